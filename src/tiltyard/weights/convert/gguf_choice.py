"""Which of a repo's GGUF files to serve. A model may be split over several."""

import re
from collections.abc import Sequence

from tiltyard.errors import InvalidInput
from tiltyard.weights.convert.ready_gguf import format_named, read_gguf_header, stored_format
from tiltyard.weights.sources.base import Source

_PART = re.compile(r"(.*)-(\d{5})-of-(?!0000[01])(\d{5})(\.gguf)", re.IGNORECASE)
_ANY_FORMAT = re.compile(r"(?<![a-z0-9])(i?q\d|b?f16|f32)", re.IGNORECASE)
_MOST_HEADERS = 10


def pick_files(source: Source, model_file: str | None, quantization: str = "auto") -> list[str]:
    """One model's parts, in order. Empty where the repo is to be converted."""
    files = sorted(file for file in source.files if file.lower().endswith(".gguf") and "mmproj" not in file.lower())
    models = list(dict.fromkeys(_parts(file)[0] for file in files))
    if model_file is not None:
        # A split model may also be named without any part's number.
        named = [first for first in models if first == _parts(model_file)[0]] or [
            first for first in models if _whole_name(first) == model_file
        ]
        if not named:
            raise _choose("model_file_not_found", f"{source.name} has no GGUF model named {model_file}.", models)
        return _all_parts(source, named[0])
    has_weights = any(file.endswith(".safetensors") for file in source.files)
    if not files or (has_weights and ("config.json" in source.files or "adapter_config.json" in source.files)):
        return []
    if len(models) > 1 and (wanted := format_named(quantization)):
        if not (fitting := _of_format(source, models, wanted)):
            raise _choose("model_file_not_found", f"{source.name} has no GGUF file in {wanted}.", models)
        models = fitting
    if len(models) > 1:
        raise _choose("several_model_files", f"{source.name} holds {len(models)} GGUF models to choose from.", models)
    return _all_parts(source, models[0])


def _of_format(source: Source, models: list[str], wanted: str) -> list[str]:
    """By their names, so that Q6_K_L isn't taken for Q6_K. Headers are read only of files whose names don't say."""
    pattern = re.compile(rf"(?<![a-z0-9]){wanted}(?![a-z0-9]|_(?:[a-z]{{1,2}}|\d)(?![a-z0-9]))", re.IGNORECASE)
    silent = [first for first in models if first in source.files and not _ANY_FORMAT.search(first)][:_MOST_HEADERS]
    return [first for first in models if pattern.search(first)] or [
        first
        for first in silent
        if stored_format(read_gguf_header(source, first).fields.get("general.file_type")) == wanted
    ]


def _parts(file: str) -> list[str]:
    if not (part := _PART.fullmatch(file)):
        return [file]
    return [f"{part[1]}-{n:05}-of-{part[3]}{part[4]}" for n in range(1, int(part[3]) + 1)]


def _whole_name(file: str) -> str:
    return _PART.sub(r"\1\4", file)


def _all_parts(source: Source, first: str) -> list[str]:
    parts = _parts(first)
    if missing := [part for part in parts if part not in source.files]:
        message = f"{source.name} lacks {missing[0]}, one of the {len(parts)} parts of {_whole_name(first)}."
        raise InvalidInput("missing_weights", message, "Put every part in the same folder.", field="model_file")
    return parts


def _choose(code: str, message: str, files: Sequence[str]) -> InvalidInput:
    fix = f"Set model_file to one of: {', '.join(files[:60])}." if files else "Leave model_file out."
    if code == "several_model_files":
        fix += " A quantization such as q4_k_m also picks the file of that format."
    return InvalidInput(code, message, fix, field="model_file")
