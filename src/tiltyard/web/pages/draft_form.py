"""A draft as the submit page's text fields, and back. What has no field of its own goes in `rest`, as YAML."""

import ast
import contextlib
import json
import re
from collections.abc import Mapping
from typing import Any

from tiltyard.errors import InvalidInput
from tiltyard.files.documents import parse_document
from tiltyard.files.rows import Warn
from tiltyard.files.submissions import as_draft
from tiltyard.files.yaml_text import as_yaml
from tiltyard.prompt.formatter import PRESETS, TEMPLATE_FIELDS, preset_name
from tiltyard.submission.draft import Draft, revised, without_nulls
from tiltyard.submission.fields import GenerationParams
from tiltyard.submission.samplers import listed

OWN_TEMPLATES = "own"
CHOICES = {
    "defaults": ("chaiverse", "roleplay"),
    "quantization": ("auto", "int8", "q6_k", "q5_k_m", "q4_k_m", "iq4_xs", "int4", "none", "q8_0"),
    "formatter": ("auto", *PRESETS, OWN_TEMPLATES),
}
_PLAIN = ("model_repo", "model_name", "revision", "model_file", "tokenizer_repo", "reward_model", "hf_token")
_TEMPLATES = tuple(f"formatter.{name}" for name in TEMPLATE_FIELDS)
_BY_MESSAGE = "formatter.truncate_by_message"
_LISTS = tuple(f"generation_params.{name}" for name in ("stopping_words", "dry_sequence_breakers", "banned_strings"))
PARAMS = tuple(f"generation_params.{name}" for name in GenerationParams.model_fields)
# Those that few submissions set are folded away.
MORE_PARAMS = tuple(name for name in PARAMS if name.partition(".")[2] not in GenerationParams().model_dump())
FIELDS = (*_PLAIN, *CHOICES, *_TEMPLATES, _BY_MESSAGE, *PARAMS, "rest")

Form = Mapping[str, str]


def to_draft(form: Form) -> dict[str, Any]:
    draft: dict[str, Any] = {name: form[name].strip() for name in (*_PLAIN, *CHOICES) if form[name].strip()}
    if form["formatter"] == OWN_TEMPLATES:
        draft["formatter"] = {_last(name): _unescaped(form[name]) for name in _TEMPLATES}
        draft["formatter"]["truncate_by_message"] = bool(form[_BY_MESSAGE])
    if params := {_last(name): _value(name, form[name]) for name in PARAMS if form[name].strip()}:
        draft["generation_params"] = params
    return revised(draft, read_pasted(form["rest"], "rest")) if form["rest"].strip() else draft


def to_form(draft: Draft) -> dict[str, str]:
    rest, form = without_nulls(draft), dict.fromkeys(FIELDS, "")
    if isinstance(preset := rest.get("formatter"), str):
        rest["formatter"] = preset_name(preset)
    for name in (*_PLAIN, *CHOICES):
        if isinstance(value := rest.get(name), str) and value in CHOICES.get(name, [value]):
            form[name] = rest.pop(name)
    own = rest.get("formatter")
    fits = isinstance(own, dict) and all(f"formatter.{name}" in FIELDS for name in own)
    form |= templates_of(form["formatter"], rest.pop("formatter") if fits else {})
    form["formatter"] = OWN_TEMPLATES if fits else form["formatter"]
    if isinstance(params := rest.get("generation_params"), dict):
        for name in PARAMS:
            value = params.pop(_last(name), "")
            form[name] = (
                value if isinstance(value, str) and (name not in _LISTS or not value) else _typed(_as_list(name, value))
            )
    rest = {name: value for name, value in rest.items() if value != {}}
    return form | {"rest": as_yaml(rest) if rest else ""}


def templates_of(preset: str, changes: Mapping[str, object] = {}) -> dict[str, str]:
    formatter = PRESETS.get(preset, PRESETS["pygmalion"]).model_dump() | dict(changes)
    shown = {name: str(formatter[_last(name)]).replace("\\", "\\\\").replace("\n", "\\n") for name in _TEMPLATES}
    by_message = str(formatter["truncate_by_message"]).lower() in ("true", "yes", "on", "1", "y", "t")
    return {name: text.replace("\r", "\\r") for name, text in shown.items()} | {_BY_MESSAGE: "on" * by_message}


def read_pasted(text: str, field: str, warn: Warn = list) -> dict[str, Any]:
    try:
        return as_draft(parse_document(text, "This"), "This", warn)
    except InvalidInput as error:
        problem = error.problem
        cause = f"{problem.field}: {problem.message}" if problem.field else problem.message
        raise InvalidInput(problem.code, cause, problem.fix, field=field) from None


def filled(form: Form, pasted: Draft) -> dict[str, str]:
    """What a file sets replaces what was typed, and the rest stays. Its style is its own, even if it names none."""
    theirs = to_form(pasted)
    own_prompt = ("formatter", *_TEMPLATES, _BY_MESSAGE)
    taken = {name: value for name, value in theirs.items() if value and name not in own_prompt}
    taken |= {name: theirs[name] for name in own_prompt if "formatter" in pasted}
    if form["rest"].strip() and theirs["rest"]:
        taken["rest"] = as_yaml(revised(read_pasted(form["rest"], "rest"), read_pasted(theirs["rest"], "pasted")))
    return {**form, **taken, "defaults": theirs["defaults"]}


def _value(name: str, text: str) -> object:
    """A list is typed with commas between its items, or with quotes as in JSON or Python."""
    if name not in _LISTS:
        return text.strip()
    text = text.strip()
    if text == "[]" or re.match(r"""\[?\s*["']""", text):
        for read in (json.loads, ast.literal_eval):
            with contextlib.suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
                items = read(text if text.startswith("[") else f"[{text}]")
                if isinstance(items, list) and all(isinstance(each, str) for each in items):
                    return items
        fix = 'Put commas between its items, or write it as JSON, such as ["\\n", "User:"], or [] for none.'
        raise InvalidInput("invalid_field", "a quote or a bracket isn't closed.", fix, field=name)
    return [_unescaped(each.strip()) for each in text.split(",") if each.strip()] or [text]


def _as_list(name: str, value: object) -> object:
    """A text for a list is one item, though SillyTavern's hold JSON."""
    if name not in _LISTS or not isinstance(value, str):
        return value
    return [value] if name.endswith("stopping_words") else listed(value)


def _typed(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)


def _unescaped(text: str) -> str:
    return re.sub(r"\\([nr\\])", lambda found: {"n": "\n", "r": "\r", "\\": "\\"}[found[1]], text)


def _last(name: str) -> str:
    return name.rpartition(".")[2]
