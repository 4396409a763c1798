"""Damaged input gets a result or a named error, and soon. scripts/fuzz.py runs these for much longer."""

import contextlib
import datetime
import gzip
import io
import json
import os
import struct
import tempfile
import time
import zipfile
from pathlib import Path

import hypothesis
import numpy as np
import pytest
import safetensors.numpy
from hypothesis import strategies as st

from tests.files.test_other_tools import PERSONAS, SHEET, workbook
from tests.files.test_presets import CONTEXT, INSTRUCT, SAMPLERS
from tests.prompt.test_rendering import sentencepiece
from tests.support import cards
from tests.support.mirror import tar_of
from tests.support.models import CHATML
from tiltyard.characters.scripts import own_scene
from tiltyard.errors import TiltyardError, parse
from tiltyard.files.documents import parse_document
from tiltyard.files.imports import read_imports
from tiltyard.files.presets import read_presets
from tiltyard.prompt import template_limits
from tiltyard.prompt.builder import PromptBuilder
from tiltyard.prompt.conversation import Conversation
from tiltyard.prompt.formatter import PRESETS
from tiltyard.serving.installer.archives import unpack
from tiltyard.settings import Settings
from tiltyard.submission.auditions import AuditionRequest
from tiltyard.submission.draft import check_draft
from tiltyard.submission.eligibility import ineligible_reason, parse_rules
from tiltyard.system.text import UserFile
from tiltyard.weights.convert.checkpoint import read_header
from tiltyard.weights.convert.ready_gguf import read_gguf_header

EXAMPLES = int(os.environ.get("TILTYARD_TEST_FUZZ", 0))
fuzz = hypothesis.settings(max_examples=EXAMPLES or 25, derandomize=not EXAMPLES)
SETTINGS, TOKENIZER, CHAT = Settings(home="unused"), sentencepiece(), Conversation(memory="m").then("user", "hi")

SPLINTERS = [
    *(each.encode() for each in "\0\n\r\t \"'\\,;:=#&*!|<>{}[]()-.%0²\ufeff\u2028"),
    *b"null true NaN 1e999 -1 [] {} {{ }} \\ud83d \\u0000 \\x !!set !!int 0x 2026-13-45 <<: --- sep=".split(),
    *(b"9" * 5000, b"[" * 3000, b" " * 30_000, b"\xff" * 8, b"\xff\xfe", b"\0" * 8, b"\xed\xa0\xbd"),
]
_EDITS = st.lists(
    st.tuples(
        st.integers(0, 9999), st.integers(0, 12), st.sampled_from(SPLINTERS) | st.binary(max_size=4), st.booleans()
    ),
    min_size=1,
    max_size=3,
)
ODD = st.sampled_from(
    [None, True, -1, 0, 2**70, 1e308, float("nan"), "", " ", "\0", "\ud83d", "{", [], [[]], {}, {"": []}]
)


def _edited(data, edits):
    for place, cut, splinter, overwrite in edits:
        at = place % (len(data) + 1)
        data = data[:at] + splinter + data[at + (len(splinter) if overwrite else cut) :]
    return data


def damaged(*seeds):
    return st.builds(
        _edited, st.sampled_from([each.encode() if isinstance(each, str) else each for each in seeds]), _EDITS
    )


def damaged_text(*seeds):
    return damaged(*seeds).map(lambda data: data.decode(errors="replace"))


@st.composite
def retyped(draw, value):
    """The same JSON, with one value of another kind."""
    if not (isinstance(value, dict | list) and value and draw(st.integers(0, 5))):
        return draw(ODD)
    name, copy = draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value)))), value.copy()
    copy[name] = draw(retyped(value[name]))
    return copy


@contextlib.contextmanager
def survives():
    started = time.process_time()
    with contextlib.suppress(TiltyardError):
        try:
            yield
        except TiltyardError as error:
            for problem in error.problems:
                problem.model_dump_json()  # As the server must, to send it.
            raise
    assert time.process_time() - started < 10, "as good as a hang"


class Bytes:
    name = "a/b"

    def __init__(self, data):
        self.data = data

    def size(self, file):
        return len(self.data)

    def read(self, file, start, count):
        return self.data[start : start + count]


PARAMS = {"temperature": 0.9, "stopping_words": ["\n"], "best_of": 4}
FORMATTER = {"bot_template": "{bot_name}: {{{message}}}\n", "truncate_by_message": False}
DRAFTS = [
    {"model_repo": "a/b", "hf_token": "t", "defaults": "roleplay", "generation_params": PARAMS, "formatter": FORMATTER},
    {"submission_type": "function", "endpoint": {"url": "http://[::1]:1/v1", "model": "m", "extra_body": {"a": 1}}},
    {"submission_type": "blend", "submissions": ["a", "b"], "weights": [1, 2]},
]
DOCUMENTS = [
    *map(json.dumps, DRAFTS),
    "submission_id: a-b_1_v1\n\ndeveloper_uid: c\n\nmodel_repo: a/b\n\n"
    f"generation_params: {PARAMS}\n\nformatter: {FORMATTER}",
    "model_repo: a/b\nformatter: &f\n  bot_template: |\n    {message}\ngeneration_params: {top_k: 16, best_of: 2}\n",
    'model_repo = "a/b"\n[generation_params]\nstopping_words = ["\\n"]\n',
]
CARD = cards.versioned(
    3, alternate_greetings=["{{random:a,b}}"], character_book={"entries": [{"content": "c", "constant": True}]}
)
LINES = [json.loads(line) for line in cards.chat("Hi", "Hello", "Well?").splitlines()]
SAID = [{"role": "user", "content": "q"}, {"role": "assistant", "content": "a"}]
VOTES = [
    {"model_a": "x", "model_b": "y", "winner": "model_a", "judge": 1, "question_id": "q", "conversation_a": SAID}
] * 2


def json_lines(values):
    return "\n".join(map(json.dumps, values if isinstance(values, list) else [values])).encode()


def packed(members, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, method)
    return data.getvalue()


def damaged_zip(members):
    """The archive itself, or one member inside a sound archive, since a checksum would stop the first kind early."""
    methods = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA)
    inside = (damaged(data).map(lambda new, x=name: packed(members | {x: new})) for name, data in members.items())
    return damaged(*(packed(members, each) for each in methods)) | st.one_of(*inside)


def members_of(data):
    """Without a workbook's theme, which nothing reads, and its dates, which would change the seeded examples."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if "theme" not in name and "core" not in name}


WORKBOOK = members_of(workbook(Votes=[*SHEET, ["elm", 7, 7.0, True, "=A1", datetime.date(2026, 1, 2)]]))
ENTRY = {"key": ["hi", "/h(i|o)+/i"], "keysecondary": ["m"], "selective": True, "selectiveLogic": 2, "order": 5}
ENTRY |= {"content": "@@depth 1\n@@role user\n{{char}} waves.", "position": 4, "depth": 1, "role": 1, "scanDepth": 3}
ENTRY |= {"probability": 90, "group": "a,b", "groupWeight": 2, "sticky": 1, "cooldown": 1, "delay": 0, "priority": 1}
WORLD = {"token_budget": 50, "entries": {"0": ENTRY, "1": ENTRY | {"constant": True, "content": "hi", "position": 0}}}
AGNAI_CHAT = {"treeLeafId": "1", "messages": [{"_id": "1", "msg": "Hi", "name": "Zoë", "userId": None, "parent": None}]}
PRESET = {"instruct": INSTRUCT, "context": CONTEXT, "preset": SAMPLERS, "sysprompt": {"content": "Be {{char}}."}}
AUDITION = {"models": ["a/b"], "turns": 13, "rubric": {"wit": "Funny?"}, "variants": [{"label": "a", "changes": {}}]}
AUDITION["characters"] = [CHAT.then("bot", '*Nods.* "So?"').model_dump(mode="json") | {"notes": [{"text": "n"}]}]
BUILD = {"llama-server": "#!/bin/sh", "lib/libggml.so": "code " * 50}
TAR = gzip.decompress(tar_of(BUILD)).rstrip(b"\0") + bytes(1536)


def damaged_json(value):
    return damaged(json.dumps(value)) | retyped(value).map(json_lines)


FILES = {
    "charx": damaged_zip({"card.json": json.dumps(CARD), "assets/icon.png": b"x"}),
    "workbooks": damaged_zip(WORKBOOK),
    "agnai": damaged_json(AGNAI_CHAT),
    "cards": damaged(
        json.dumps(CARD), *(cards.png(kind, ccv3=cards.encoded(CARD)) for kind in (b"tEXt", b"zTXt", b"iTXt"))
    )
    | retyped(CARD).map(json_lines),
    "chats": damaged(json_lines(LINES)) | retyped(LINES).map(json_lines),
    "votes": damaged(
        'sep=;\nModel A;Model B;Winner\n"x";y;tie\nx;007;left\n', "left\tright\twinner\nx\ty\tx\n", json.dumps(VOTES)
    )
    | retyped(VOTES).map(json_lines),
}


def _text(text):
    return struct.pack("<Q", len(text)) + text


GGUF = b"".join(
    (
        b"GGUF" + struct.pack("<IQQ", 3, 1, 3),
        _text(b"general.alignment") + struct.pack("<II", 4, 32),
        _text(b"words") + struct.pack("<IIQ", 9, 8, 2) + _text(b"a") + _text(b"b"),
        _text(b"nest") + struct.pack("<IIQIQf", 9, 9, 1, 6, 1, 0.5),
        _text(b"w") + struct.pack("<IQQIQ", 2, 2, 2, 0, 0) + bytes(64),
    )
)
TENSORS = {"w": {"dtype": "F32", "shape": [2, 2], "data_offsets": [0, 16]}}

_ATOMS = st.sampled_from(["messages", "messages[0]", "'ab'", "'%s{}'", "0", "-1", "7", "10**9", "1e308", "range(9999)"])
_OPERATORS = st.sampled_from(["+", "-", "*", "**", "%", "//", "~", "in", "==", "<", "and", ","])
_FILTERS, _METHODS = (
    st.sampled_from(sorted(template_limits.FILTERS)),
    st.sampled_from([*sorted(template_limits.METHODS), "format"]),
)
EXPRESSIONS = st.recursive(
    _ATOMS,
    lambda inner: st.one_of(
        st.builds("({} {} {})".format, inner, _OPERATORS, inner),
        st.builds("({}|{}({}))".format, inner, _FILTERS, inner | st.just("")),
        st.builds("({}).{}({})".format, inner, _METHODS, inner | st.just("")),
    ),
    max_leaves=6,
)


def test_the_undamaged_seeds_are_good():
    assert [check_draft(parse_document(each, "f"), SETTINGS).source for each in DOCUMENTS][3:] == ["a/b"] * 3
    for data in (json_lines(CARD), json_lines(LINES)):
        assert len(read_imports([UserFile("f", io.BytesIO(data))], 100)[0].content) == 1
    assert read_imports([UserFile("f", io.BytesIO(json_lines(VOTES)))], 100)[0].content.models
    assert read_gguf_header(Bytes(GGUF), "f").parameters == 4
    assert read_imports([UserFile("f", io.BytesIO(packed(WORKBOOK)))], 100)[0].content.models
    assert read_imports([UserFile("f", io.BytesIO(json_lines(AGNAI_CHAT)))], 100)[0].content
    assert "Zoë waves." in prompt_with(json_lines(WORLD | {"entries": [ENTRY | {"probability": 100}]})).model_input
    assert read_presets([("f", PRESET)])[0].keys() == {"formatter", "generation_params"}
    assert parse(AuditionRequest, AUDITION).characters


@fuzz
@hypothesis.given(damaged_text(*DOCUMENTS), st.sampled_from(["", ".yaml", ".toml", ".json"]))
def test_submission_files_and_pasted_pages(text, suffix):
    with survives():
        check_draft(parse_document(text, "f", suffix), SETTINGS).model_dump_json()


@fuzz
@hypothesis.given(st.sampled_from(DRAFTS).flatmap(retyped).filter(lambda draft: isinstance(draft, dict)))
def test_drafts(draft):
    with survives():
        check_draft(draft, SETTINGS).model_dump_json()


@fuzz
@hypothesis.given(damaged_text("{bot_name}: {{{message}}}\n"))
def test_formatter_templates(template):
    with survives():
        formatter = check_draft({"model_repo": "a/b", "formatter": {"bot_template": template}}, SETTINGS).formatter
        PromptBuilder(formatter, TOKENIZER, 256).build(CHAT.then("bot", "yes")).model_dump_json()


@fuzz
@hypothesis.given(damaged_text(CHATML) | EXPRESSIONS.map(lambda each: CHATML + "{{ " + each + " }}"))
@hypothesis.example(CHATML + "{{ '\\ud83d' }}")
def test_chat_templates(source):
    with survives():
        PromptBuilder("auto", TOKENIZER, 256, source).build(CHAT).model_dump_json()


@pytest.mark.parametrize("kind", FILES)
@fuzz
@hypothesis.given(data=st.data())
def test_imported_files(kind, data):
    file = UserFile("f", io.BytesIO(data.draw(FILES[kind])))
    with survives():
        found = read_imports([file], 100)[0].content
        for character in found if isinstance(found, list) else ():
            character.model_dump_json()


def prompt_with(companion):
    files = [UserFile("f", io.BytesIO(data)) for data in (json_lines({"first_mes": "So.", "name": "Zoë"}), companion)]
    chat = read_imports(files, 100)[0].content[0].conversation
    return PromptBuilder(PRESETS["chatml"], TOKENIZER, 256).build(chat.then("user", "hi"))


@fuzz
@hypothesis.given(damaged_json(WORLD) | damaged_json(PERSONAS))
def test_lorebooks_and_personas_as_far_as_the_prompt(data):
    with survives():
        prompt_with(data).model_dump_json()


@fuzz
@hypothesis.given(damaged_json(PRESET))
def test_presets_as_far_as_the_prompt(data):
    with survives():
        changes, _ = read_presets([("f", parse_document(data.decode(errors="replace"), "f", ".json"))])
        formatter = check_draft({"model_repo": "a/b", **changes}, SETTINGS).formatter
        PromptBuilder(formatter, TOKENIZER, 256).build(CHAT).model_dump_json()


@fuzz
@hypothesis.given(damaged_json(AUDITION))
def test_auditions_as_far_as_the_scripts_of_their_own_characters(data):
    with survives():
        request = parse(AuditionRequest, parse_document(data.decode(errors="replace"), "f", ".json"))
        for character in request.characters:
            own_scene(character, 0, request.turns).model_dump_json()


@fuzz
@hypothesis.given(
    st.tuples(st.just("a.zip"), damaged_zip(BUILD))
    | st.tuples(st.just("a.tar.gz"), damaged(gzip.compress(TAR, mtime=0)) | damaged(TAR).map(gzip.compress))
)
def test_the_installers_archives(archive):
    name, data = archive
    with tempfile.TemporaryDirectory() as scratch:
        (file := Path(scratch, name)).write_bytes(data)
        with survives():
            unpack(file, Path(scratch, "out"))
        assert {each.name for each in Path(scratch).iterdir()} <= {name, "out"}


@fuzz
@hypothesis.given(damaged_text("best_of>8, num_battles<=100.5", "chaiverse"))
def test_board_rules(text):
    with survives():
        ineligible_reason(parse_rules(text), {"best_of": 9, "num_battles": 1})


@fuzz
@hypothesis.given(damaged(GGUF))
def test_gguf_headers(data):
    with survives():
        read_gguf_header(Bytes(data), "f")


@fuzz
@hypothesis.given(
    damaged(safetensors.numpy.save({"w": np.ones((2, 2), np.float32)}))
    | retyped(TENSORS).map(lambda header: _text(json.dumps(header).encode()) + bytes(16))
)
def test_safetensors_headers(data):
    with survives():
        read_header(Bytes(data), "f")
