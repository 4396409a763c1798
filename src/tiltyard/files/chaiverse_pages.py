"""A submission's page on Chaiverse, as it is pasted: a line for each field of the record, then the log."""

import ast
import json
import re
from typing import Any

from tiltyard.errors import InvalidInput
from tiltyard.files.rows import Row, shown
from tiltyard.files.yaml_text import unique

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
