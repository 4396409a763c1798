"""One set of named fields, as YAML, JSON, TOML or a submission's page pasted from Chaiverse."""

import ast
import json
import re
import tomllib
from pathlib import Path
from typing import Any

import yaml

from tiltyard.errors import InvalidInput
from tiltyard.files.json_lines import JSON_START
from tiltyard.files.rows import Row, shown
from tiltyard.files.yaml_text import load_yaml, unique
from tiltyard.submission.json_limits import DEEPEST, require_shallow, too_deep
from tiltyard.system.text import read_text

_KINDS = {".json": "JSON", ".toml": "TOML"}
_TOML_START = re.compile(r'(?:\s++|#.*+)*+(?:\[[\w. "-]++\]|[\w."-]++[ \t]*+=)')
# tomllib's time and memory grow with the square of a dotted key's length.
_LONG_TOML_KEY = re.compile(
    rf"""(?:^|[{{,\[])(?:[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+\.){{{DEEPEST}}}""", re.MULTILINE
)


def read_document(path: Path) -> dict[str, Any]:
    return parse_document(read_text(path), str(path), path.suffix.lower())


def parse_document(text: str, name: str, suffix: str = "") -> dict[str, Any]:
    """`name` says where the text came from. Unless the suffix says otherwise, its start shows its kind."""
    if not text.strip():
        raise InvalidInput("malformed_file", f"{name} is empty.", "Save it again.")
    may_be_json = suffix not in (".yaml", ".yml") and JSON_START.match(text)
    kind = _KINDS.get(suffix) or ("JSON" if may_be_json else "TOML" if _TOML_START.match(text) else "YAML")
    try:
        document = _load(text, name, kind)
    except RecursionError:
        raise too_deep(name) from None
    except json.JSONDecodeError as error:
        fix = "Give plain JSON, with no comments, code fences or trailing commas."
        raise _malformed(name, kind, f"{error.msg} {_place(text, error.pos)}", fix) from None
    except tomllib.TOMLDecodeError as error:
        fix = 'Write each field once, as name = value, with text in straight double quotes: model_name = "mine".'
        number = re.search(r"line (\d+)", str(error))
        line = text.split("\n")[int(number[1]) - 1 if number else -1]
        raise _malformed(name, kind, f"{error}: {line[:120]!r}", fix) from None
    except yaml.MarkedYAMLError as error:
        where = _place(text, error.problem_mark.index if error.problem_mark else 0)
        fix = 'Use plain spaces to indent and after each colon, and put text that holds "{" or ": " in double quotes.'
        raise _malformed(name, kind, f"{error.problem} {where}", fix) from None
    except (yaml.YAMLError, ValueError) as error:
        raise _malformed(name, kind, str(error).splitlines()[0], "Remove it.") from None
    if not isinstance(document, dict) or not all(isinstance(field, str) for field in document):
        raise InvalidInput("malformed_file", f"{name} holds no named fields.", "Write each as name: value.")
    require_shallow(document, name)
    return document


def _load(text: str, name: str, kind: str) -> object:
    if kind == "JSON":
        return json.loads(text, object_pairs_hook=unique)
    if kind == "TOML":
        if _LONG_TOML_KEY.search(text):
            raise too_deep(name)
        return tomllib.loads(text)
    if is_page(text):
        return read_page(text, name)
    rest, copied = lift_dicts(text)
    document = load_yaml(rest) or {}
    return unique([*document.items(), *copied]) if isinstance(document, dict) else document


def _place(text: str, position: int) -> str:
    """Quoted with escapes, so that a tab or a no-break space shows."""
    lines = text[:position].split("\n")
    line = lines[-1][-60:] + text[position:].partition("\n")[0][:60]
    return f"at line {len(lines)}, column {len(lines[-1]) + 1}: {line!r}"


def _malformed(name: str, kind: str, reason: str, fix: str) -> InvalidInput:
    return InvalidInput("malformed_file", f"{name} is not valid {kind}: {reason}.", fix)


_LOG = re.compile(r"^[^\S\n]*+Resubmit model\s*?$", re.MULTILINE)
_ID = re.compile(r"^submission_id:", re.MULTILINE)
_COPIED_DICT = re.compile(r"^(generation_params|formatter):[^\S\n]++(\{'.*\})[^\S\n]*+$", re.MULTILINE)
_DICTS = ("generation_params", "formatter")
# The other lines are what Chaiverse measured, or copies of these.
_FIELDS = ("submission_id", "submission_type", "model_repo", "model_name", "reward_model", "submissions", *_DICTS)
_LONGEST_DICT = 100_000
_FIX = "Copy the page again, from its top down to Resubmit model, with each field on one line."


def is_page(text: str) -> bool:
    return bool(_LOG.search(text) or _ID.search(text))


def read_page(text: str, name: str) -> dict[str, Any]:
    given = []
    for number, line in enumerate(_LOG.split(text, 1)[0].split("\n"), 1):
        field, colon, written = (part.strip() for part in line.partition(":"))
        if colon and field in _FIELDS and written not in ("", "None"):
            value = _literal(written) if field in (*_DICTS, "submissions") else written
            if value is None:
                raise Row(name, number).fault(f"{field} is cut short, or isn't Python's: {shown(written)}", _FIX)
            given.append((field, value))
    draft = unique(given)
    kind = re.match("(function|blend|reward_blend)_", draft.pop("submission_id", ""))
    if kind and "model_repo" not in draft:
        draft.setdefault("submission_type", kind[1])
    if draft.get("submission_type") == "function":
        message = f"{name} is the page of a function, and doesn't say where it runs."
        fix = "Write it as YAML, with the url and model of an OpenAI-compatible server under endpoint."
        raise InvalidInput("missing_field", message, fix, field="endpoint")
    # Every page of a model has both, and the defaults would stand in for them unnoticed.
    if "model_repo" in draft and (missing := [field for field in _DICTS if field not in draft]):
        raise InvalidInput("malformed_file", f"{name} is a Chaiverse page without its {missing[0]} line.", _FIX)
    return draft


def lift_dicts(text: str) -> tuple[str, list[tuple[str, object]]]:
    """Blanks the lines that were copied from a page into YAML, where '\\n' is no line break, and gives their fields."""
    fields: list[tuple[str, object]] = []

    def lift(line: re.Match[str]) -> str:
        if (value := _literal(line[2])) is None:
            return line[0]
        fields.append((line[1], value))
        return " " * len(line[0])

    return _COPIED_DICT.sub(lift, text), fields


def _literal(text: str) -> object:
    """Never run. Going through JSON leaves only what a draft may hold."""
    try:
        return json.loads(json.dumps(ast.literal_eval(text))) if len(text) <= _LONGEST_DICT else None
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        return None
