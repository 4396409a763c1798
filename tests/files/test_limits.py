import io
import json

import pytest

from tests.support.cards import CARD, encoded, png, versioned
from tiltyard.errors import InvalidInput
from tiltyard.files import json_lines
from tiltyard.files.documents import parse_document
from tiltyard.files.imports import read_imports
from tiltyard.files.votes import columns
from tiltyard.submission.draft import check_draft
from tiltyard.system.text import UserFile


def doubling(form):
    return "a0: &a0 {x: y}\n" + "".join(f"a{n + 1}: &a{n + 1} {form.replace('@', f'*a{n}')}\n" for n in range(50))


def nested(depth):
    return "[" * depth + "]" * depth


def imported(data, most=10_000):
    return read_imports([UserFile("file", io.BytesIO(data if isinstance(data, bytes) else data.encode()))], most)[
        0
    ].content


EXPANDING = {
    "aliases": (doubling("[@, @]"), "limit of 1,000,000 characters"),
    "merges": (doubling("{<<: [@, @]}"), "limit of 1,000,000 characters"),
    "a long text": (f"a: &a {'x' * 5000}\nb: [{'*a,' * 300}]", "limit of 1,000,000 characters"),
    "a loop": ("endpoint: &a {extra_body: *a}", "limit of 1,000,000 characters"),
    "yaml": (f"a: {nested(100_000)}", "limit of 64 levels"),
    "yaml through an alias": (f"a: &a {nested(40)}\nb: {'[' * 40}*a{']' * 40}", "limit of 64 levels"),
    "json": (f'{{"a": {nested(100_000)}}}', "limit of 64 levels"),
    "json just over": (f'{{"a": {nested(64)}}}', "limit of 64 levels"),
    "toml": (f"a = {nested(100_000)}", "limit of 64 levels"),
    "a toml key": (f"a = 1\n{'b.' * 100_000}c = 1", "limit of 64 levels"),
    "a page": (f"submission_id: x\nformatter: {{'a': {nested(100)}}}", "limit of 64 levels"),
}


@pytest.mark.parametrize("kind", EXPANDING)
def test_a_document_that_expands_hugely_is_refused_with_the_limit(kind):
    with pytest.raises(InvalidInput, match=EXPANDING[kind][1]):
        parse_document(EXPANDING[kind][0], "file")


def test_ordinary_aliases_and_nests_are_read():
    assert parse_document("a: &a {x: y}\nb: {<<: *a, z: *a}", "file")["b"] == {"x": "y", "z": {"x": "y"}}
    for text in (f'{{"a": {nested(63)}}}', f"a: {nested(63)}", f"a = {nested(63)}"):
        assert parse_document(text, "file") == {"a": json.loads(nested(63))}


def test_a_draft_that_came_as_no_file_has_the_same_limit(settings):
    with pytest.raises(InvalidInput, match="limit of 64 levels"):
        check_draft({"endpoint": {"extra_body": {"a": json.loads(nested(500))}}}, settings)


@pytest.mark.parametrize("kind", [b"zTXt", b"iTXt"])
def test_a_png_chunk_that_expands_hugely_is_refused_and_a_large_card_is_not(kind):
    with pytest.raises(InvalidInput, match="limit of 16 MiB a chunk"):
        imported(png(kind, chara=b"A" * 17 * 2**20))
    assert imported(png(kind, chara=encoded(versioned(2, creator_notes="x" * 2**21)))) == imported(json.dumps(CARD))


@pytest.mark.parametrize("depth", [70, 100_000])
def test_a_card_that_nests_deeply_is_refused(depth):
    with pytest.raises(InvalidInput, match=r"line 1: .* limit of 64 levels"):
        imported(json.dumps(CARD)[:-1] + f', "extensions": {nested(depth)}}}')


def test_too_many_bytes_votes_or_models_are_refused(monkeypatch):
    with pytest.raises(InvalidInput, match="the limit for its kind is 16 MiB"):
        UserFile("file", io.BytesIO(bytes(2**24 + 1))).text()
    with pytest.raises(InvalidInput, match="line 4: this vote is over the limit of 2"):
        imported("left,right,winner\n" + "x,y,a\n" * 3, most=2)
    monkeypatch.setattr(columns, "MOST_MODELS", 5000)
    with pytest.raises(InvalidInput, match="line 2502: 'x2500' is over the limit of 5,000 models"):
        imported("left,right,winner\n" + "".join(f"x{n},y{n},a\n" for n in range(3000)))
    monkeypatch.setattr(json_lines, "LONGEST_ROW", 1000)
    with pytest.raises(InvalidInput, match="line 2: this row is over the limit"):
        imported('\n{"left": "' + "x" * 5000)
