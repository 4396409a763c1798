"""One set of named fields, as YAML, JSON, TOML or a pasted Chaiverse page."""

import json
import re
import tomllib
from pathlib import Path
from typing import Any

import yaml

from tiltyard.errors import InvalidInput
from tiltyard.files import chaiverse_pages
from tiltyard.files.json_lines import JSON_START
from tiltyard.files.yaml_text import load_yaml, unique
from tiltyard.submission.nesting import DEEPEST, require_shallow, too_deep
from tiltyard.text import read_text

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
    if chaiverse_pages.is_page(text):
        return chaiverse_pages.read_page(text, name)
    rest, copied = chaiverse_pages.lift_dicts(text)
    document = load_yaml(rest) or {}
    return unique([*document.items(), *copied]) if isinstance(document, dict) else document


def _place(text: str, position: int) -> str:
    """Quoted with escapes, so that a tab or a no-break space shows."""
    lines = text[:position].split("\n")
    line = lines[-1][-60:] + text[position:].partition("\n")[0][:60]
    return f"at line {len(lines)}, column {len(lines[-1]) + 1}: {line!r}"


def _malformed(name: str, kind: str, reason: str, fix: str) -> InvalidInput:
    return InvalidInput("malformed_file", f"{name} is not valid {kind}: {reason}.", fix)
