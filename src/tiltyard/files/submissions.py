"""A draft submission from the command line: a repo, a folder or a file, with `--set` changes."""

import contextlib
import csv
import itertools
import json
import math
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tiltyard.errors import InvalidInput, field_paths
from tiltyard.files.documents import read_document
from tiltyard.files.kinds import Kind, kind_of, mistaken
from tiltyard.files.presets import read_presets
from tiltyard.files.rows import Warn
from tiltyard.submission.draft import REPO_FIELDS, read_address, revised
from tiltyard.submission.fields import Submission
from tiltyard.submission.tuning import Variant

_FILE_SUFFIXES = (".yaml", ".yml", ".json", ".toml", ".txt")
# A later part of a split model, or a vision model's projector.
_NO_MODEL_OF_ITS_OWN = re.compile(r"-(?!00001)\d{5}-of-\d{5}\.gguf$|mmproj", re.IGNORECASE)
_LISTS = ("stopping_words", "weights", "submissions")
_FOR_PRESETS = {"defaults": "roleplay"}
_FULL_PATHS = {path.rpartition(".")[2]: path for path in field_paths(Submission)}


def read_draft(
    source: str, assignments: Sequence[str] = (), presets: Sequence[Path] = (), warn: Warn = list
) -> dict[str, Any]:
    path = Path(source).expanduser()
    if path.suffix.lower() == ".gguf" and path.is_file():
        draft = {"model_repo": str(path.parent.resolve()), "model_file": path.name}
    elif path.is_file() or (path.suffix.lower() in _FILE_SUFFIXES and not path.is_dir()):
        draft = _anchored(as_draft(read_document(path), str(path), warn), path.parent)
    else:
        _refuse_unmerged(path)
        draft = {"model_repo": str(path.resolve()) if path.is_dir() else source}
    gaps = _FOR_PRESETS if presets else {}
    return revised(gaps | _anchored(draft, Path.cwd()), read_changes(assignments, presets, warn))


def read_changes(assignments: Sequence[str], presets: Sequence[Path], warn: Warn) -> dict[str, Any]:
    """`--set` has the last word."""
    changes, remarks = read_presets((str(path), read_document(path)) for path in presets) if presets else ({}, [])
    warn(remarks)
    return revised(changes, parse_assignments(assignments))


def as_draft(document: dict[str, Any], name: str, warn: Warn = list) -> dict[str, Any]:
    """A preset is the start of one. Another kind of file is refused as what it is, and not field by field."""
    kind = kind_of(document)
    if kind == Kind.PRESET:
        changes, remarks = read_presets([(name, document)])
        warn(remarks)
        return _FOR_PRESETS | changes
    if kind and kind != Kind.SUBMISSION:
        raise mistaken(name, kind, "a submission")
    return document


def _refuse_unmerged(folder: Path) -> None:
    """A merged folder holds its recipe too, beside the weights."""
    recipe = folder / "mergekit_config.yml"
    if recipe.is_file() and not any(each.suffix in (".safetensors", ".gguf", ".bin") for each in folder.iterdir()):
        raise mistaken(str(recipe), Kind.RECIPE, "a model")


def read_candidates(source: str) -> list[str | dict[str, Any]]:
    """What a path holds: a submission, a model, a training run's checkpoints, or GGUF files. Any other name stays."""
    path = Path(source).expanduser()
    is_file = path.suffix.lower() in (*_FILE_SUFFIXES, ".gguf") and read_address(source, "MODEL").repo == source.strip()
    if not (path.exists() or path.is_absolute() or is_file):
        return [source]
    if not path.exists():
        raise InvalidInput("unreadable_file", f"{path} doesn't exist.", "Check the path.", field="MODEL")
    if not path.is_dir():
        return [read_draft(source)]
    inside = sorted(
        path.resolve().iterdir(), key=lambda each: [part.zfill(20) for part in re.split(r"(\d+)", each.name)]
    )
    models: list[str | dict[str, Any]] = [
        {"model_repo": str(each), "model_name": f"{each.parent.name[:60]}/{each.name[:39]}"}
        for each in inside
        if _holds_a_model(each)
    ]
    # A run's own folder often holds its final model too.
    if _holds_a_model(path):
        return [*models, read_draft(source)]
    files = (each for each in inside if each.suffix.lower() == ".gguf" and not _NO_MODEL_OF_ITS_OWN.search(each.name))
    return models or [read_draft(str(each)) for each in files] or [read_draft(source)]


def _holds_a_model(folder: Path) -> bool:
    has_config = any((folder / name).is_file() for name in ("config.json", "adapter_config.json"))
    return has_config and any(each.suffix in (".safetensors", ".bin") for each in folder.iterdir())


def read_variants(options: Sequence[str], most: int) -> list[Variant]:
    """Every combination of `--vary KEY=A,B,C`."""
    axes: dict[str, list[str]] = {}
    for option in options:
        key, equals, text = (part.strip(" ") for part in option.partition("="))
        if not equals or key in axes or "\n" in text:
            message, fix = f"{option!r} has no values, or repeats a key.", "Write it as temperature=0.7,0.9,1.1"
            raise InvalidInput("invalid_field", message, fix, field="--vary")
        axes[key] = [f"{key}={value}" for value in dict.fromkeys(_choices(text))]
    if not 2 <= (count := math.prod(map(len, axes.values()))) <= most:
        message, fix = f"that makes {count} variants.", f"Give 2 to {most}, such as temperature=0.7,0.9,1.1"
        raise InvalidInput("invalid_field", message, fix, field="--vary")
    return [
        Variant(label=" ".join(each), changes=parse_assignments(each)) for each in itertools.product(*axes.values())
    ]


def _choices(text: str) -> list[str]:
    """Lists are written as JSON, commas and all."""
    with contextlib.suppress(ValueError, RecursionError):
        if all(isinstance(each, list) for each in json.loads(f"[{text}]")):
            return [json.dumps(each, ensure_ascii=False) for each in json.loads(f"[{text}]")]
    return next(csv.reader([text], skipinitialspace=True), [])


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
        for field in (*REPO_FIELDS, "reward_model")
        if isinstance(repo := draft.get(field), str) and repo.startswith((".", "~"))
    }
