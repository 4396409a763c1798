import pytest
from pydantic import BaseModel

from tiltyard.errors import InvalidInput
from tiltyard.files import json_lines
from tiltyard.files.json_lines import read_json_lines


class Row(BaseModel):
    text: str


@pytest.fixture
def read(tmp_path):
    def read(content, encoding="utf-8"):
        (tmp_path / "rows.jsonl").write_bytes(content.encode(encoding))
        return [row.text for row in read_json_lines(tmp_path / "rows.jsonl", Row)]

    return read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "content",
    [
        '{"text": "café"}\n{"text": ""}',
        '\r\n{"text": "café"}\r\n \r\n{"text": ""}\r\n\r\n',
        '[\n {"text": "café"},\n {"text": ""}\n]\n',
        '{\n "text": "café"\n}\n{\n "text": ""\n}\n',
    ],
)
def test_every_layout_gives_the_same_rows(read, content, encoding):
    assert read(content, encoding) == ["café", ""]


def test_a_unicode_line_separator_stays_in_its_text(read):
    assert read('{"text": "a\u2028b"}\n') == ["a\u2028b"]


@pytest.mark.parametrize("window", [1, 2, 3, 7])
def test_rows_and_lines_do_not_depend_on_how_much_is_read_at_once(read, monkeypatch, window):
    monkeypatch.setattr(json_lines, "_WINDOW", window)
    row = '{"text": "a\\u00e9\\ud83d\\ude00 and then some more words",\n "n": [-1.5e3, null, -Infinity]}'
    assert read(f"{row}\n\n{row}") == read(f" [ {row} ,\n{row}]\n") == ["aé😀 and then some more words"] * 2
    with pytest.raises(InvalidInput, match=r"line 4: not valid JSON: .*: line 5"):
        read(f"{row}\n\n{row[:-2]}}}\n{row}")


def test_a_blank_file_has_no_rows(read):
    assert read("\n") == []


@pytest.mark.parametrize(
    ("content", "code", "place"),
    [
        ('{"text": "a"}\n\n{"text": "b"\n{"text": "c"}', "malformed_file", "line 3"),
        ('{"text": "a"}\r\r{"txt": "b"}', "missing_field", "line 3, text"),
        ('{"text": "a"}\n"b"', "invalid_field", "line 2"),
        ('[{"text": "a"}, {"text": null}]', "invalid_field", "line 1, item 2, text"),
        ("\n" + "[" * 200_000, "over_limit", "line 2, item 1"),
    ],
    ids=["cut short", "misspelt", "bare text", "array", "deep"],
)
def test_a_bad_row_is_named(read, content, code, place):
    with pytest.raises(InvalidInput) as caught:
        read(content)
    assert caught.value.problem.code == code
    assert caught.value.problem.field.endswith(f"rows.jsonl, {place}")
