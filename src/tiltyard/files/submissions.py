"""A draft submission from the command line: a repo, a folder or a file, with `--set` changes."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tiltyard.errors import InvalidInput, field_paths
from tiltyard.files.documents import read_document
from tiltyard.submission.draft import REPO_FIELDS, revised
from tiltyard.submission.fields import Submission

_FILE_SUFFIXES = (".yaml", ".yml", ".json", ".toml", ".txt")
_LISTS = ("stopping_words", "weights", "submissions")
_FULL_PATHS = {path.rpartition(".")[2]: path for path in field_paths(Submission)}


def read_draft(source: str, assignments: Sequence[str] = ()) -> dict[str, Any]:
    path = Path(source).expanduser()
    if path.suffix.lower() == ".gguf" and path.is_file():
        draft = {"model_repo": str(path.parent.resolve()), "model_file": path.name}
    elif path.is_file() or (path.suffix.lower() in _FILE_SUFFIXES and not path.is_dir()):
        draft = _anchored(read_document(path), path.parent)
    else:
        draft = {"model_repo": str(path.resolve()) if path.is_dir() else source}
    return revised(_anchored(draft, Path.cwd()), parse_assignments(assignments))


def parse_assignments(assignments: Sequence[str]) -> dict[str, Any]:
    """`temperature=0.9` is short for `generation_params.temperature=0.9`."""
    changes: dict[str, Any] = {}
    for assignment in assignments:
        key, equals, text = assignment.partition("=")
        if not equals:
            fix = "Write it as KEY=VALUE, such as temperature=0.9."
            raise InvalidInput("invalid_field", f"{assignment!r} has no value.", fix, field="--set")
        parent, _, child = _FULL_PATHS.get(key.strip(), key.strip()).partition(".")
        value = _value(text, key)
        changes = revised(changes, {parent: {child: value} if child else value})
    return _anchored(changes, Path.cwd())


def _value(text: str, key: str) -> object:
    if text in ("null", "~"):
        return None
    if text.startswith(('["', "[]", '{"', '"')) or (text.startswith("[") and key.endswith(_LISTS)):
        try:
            return json.loads(text)
        except (ValueError, RecursionError):
            fix = """Write a list as JSON, such as '["\\n", "User:"]'."""
            raise InvalidInput("invalid_field", f"{text!r} is not valid JSON.", fix, field=key) from None
    # A shell passes \n on as two characters.
    return text.replace("\\n", "\n") if key.endswith(("_template", "stopping_words")) else text


def _anchored(draft: dict[str, Any], base: Path) -> dict[str, Any]:
    """The server has another working folder, so a relative folder is made whole here."""
    return draft | {
        field: str((base / Path(repo).expanduser()).resolve())
        for field in REPO_FIELDS
        if isinstance(repo := draft.get(field), str) and repo.startswith((".", "~"))
    }
