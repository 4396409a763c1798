"""A submission as its author wrote it, and how it becomes a checked one."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from tiltyard.errors import InvalidInput, Problem, TiltyardError
from tiltyard.prompt.formatter import PRESETS
from tiltyard.settings import Settings
from tiltyard.submission.fields import Submission
from tiltyard.validation import parse

# Kept as written, so that a resubmission that changes `defaults` or `formatter` fills the gaps afresh.
Draft = Mapping[str, Any]

REPO_FIELDS = ("model_repo", "tokenizer_repo")
_ROLEPLAY = {
    "min_p": 0.05,
    "top_k": 0,
    "stopping_words": (),
    "max_input_tokens": 8192,
    "max_output_tokens": 350,
    "best_of": 1,
}
_HUB_REPO = re.compile(r"(?!.*(\.\.|--))\w[\w.-]{0,95}/\w[\w.-]{0,95}", re.ASCII)
_HUB_PAGE = re.compile(r"https?://(?:huggingface\.co|hf\.co)/([^/]+/[^/]+)/?")
_TOKEN_FIELDS = ("hf_token", "hf_auth_token")
_UNSUPPORTED_FIELDS = {"reward_repo": "Remove it to use the default reward model."}
_UNSUPPORTED_VALUES = {
    "submission_type": ("function", "blend", "reward_blend"),
}


def check_draft(draft: Draft, settings: Settings) -> Submission:
    """Everything that can be checked without looking at the repo."""
    given = without_nulls(split_token(draft)[0])
    _refuse(list(_unsupported(given)))
    submission = parse(Submission, _filled(given, settings))
    _refuse(list(_over_limits(submission, settings)))
    repos = {field: getattr(submission, field) for field in REPO_FIELDS}
    return submission.model_copy(update={field: repo_name(text, field) for field, text in repos.items() if text})


def split_token(draft: Draft) -> tuple[dict[str, Any], str | None]:
    """The draft as it may be stored and shown, and its hub token, which no message repeats."""
    tokens = {str(draft[field]).strip() for field in _TOKEN_FIELDS if draft.get(field)}
    if len(tokens) > 1 or not all(re.fullmatch(r"[!-~]{1,4096}", token) for token in tokens):
        fix = "Give one token, as huggingface.co shows it."
        raise InvalidInput("invalid_field", "it is malformed, or differs from hf_auth_token.", fix, field="hf_token")
    return {name: value for name, value in draft.items() if name not in _TOKEN_FIELDS}, next(iter(tokens), None)


def resubmitted(draft: Draft, token: str | None, changes: Draft) -> dict[str, Any]:
    """One repo's revision, file and tokenizer mean nothing in another."""
    earlier = dict(draft) if any(field in changes for field in _TOKEN_FIELDS) else {**draft, "hf_token": token}
    if changes.get("model_repo", draft["model_repo"]) != draft["model_repo"]:
        earlier |= dict.fromkeys(("revision", "model_file", "tokenizer_repo"))
    return revised(earlier, changes)


def window_is_open(draft: Draft) -> bool:
    """Whether `max_input_tokens` is roleplay's default, which shrinks to what the model has room for."""
    given = without_nulls(draft)
    return given.get("defaults") == "roleplay" and "max_input_tokens" not in given.get("generation_params", {})


def revised(draft: Draft, changes: Draft) -> dict[str, Any]:
    """The draft with some fields changed. A null puts a field back to its default."""
    result = dict(draft)
    for name, value in changes.items():
        old = result.get(name)
        if name == "formatter" and isinstance(old, str) and old in PRESETS:
            old = PRESETS[old].model_dump()
        result[name] = {**old, **value} if isinstance(old, Mapping) and isinstance(value, Mapping) else value
    return result


def without_nulls(draft: Draft) -> dict[str, Any]:
    return {
        name: without_nulls(value) if isinstance(value, Mapping) else value
        for name, value in draft.items()
        if value is not None
    }


def _filled(given: dict[str, Any], settings: Settings) -> dict[str, Any]:
    roleplay = given.get("defaults") == "roleplay"
    formatter = given.get("formatter", "auto" if roleplay else "pygmalion")
    gaps: dict[str, object] = {}
    if roleplay:
        gaps = _ROLEPLAY | {"max_input_tokens": min(8192, settings.max_input_tokens)}
    elif formatter == "auto":
        gaps = {"stopping_words": ()}
    params = given.get("generation_params", {})
    return given | {"formatter": formatter, "generation_params": gaps | params if isinstance(params, dict) else params}


def repo_name(text: str, field: str) -> str:
    name = text.strip()
    if page := _HUB_PAGE.fullmatch(name):
        name = page[1]
    if name.isprintable() and (_HUB_REPO.fullmatch(name) or Path(name).is_absolute()):
        return name
    raise InvalidInput(
        "invalid_repo",
        f"{name[:100]!r} is neither a Hugging Face repo nor a folder's full path.",
        "Give owner/name, such as HuggingFaceTB/SmolLM2-135M-Instruct.",
        field=field,
    )


def _unsupported(given: Draft) -> Iterator[Problem]:
    def problem(field: str, what: str, fix: str) -> Problem:
        return Problem(code="not_supported", field=field, message=f"{what} is not supported in this version.", fix=fix)

    for field, fix in _UNSUPPORTED_FIELDS.items():
        if field in given:
            yield problem(field, "this field", fix)
    for field, values in _UNSUPPORTED_VALUES.items():
        if given.get(field) in values:
            yield problem(field, given[field], str(Submission.model_fields[field].description))
    if given.get("reward_model", "default") != "default":
        yield problem("reward_model", "a reward model other than default", "Give default, or leave it out.")


def _over_limits(submission: Submission, settings: Settings) -> Iterator[Problem]:
    for field, setting in (
        ("max_input_tokens", "max_input_tokens"),
        ("max_output_tokens", "max_output_tokens"),
        ("best_of", "max_best_of"),
    ):
        value, limit = getattr(submission.generation_params, field), getattr(settings, setting)
        if value > limit:
            yield Problem(
                code="over_limit",
                field=f"generation_params.{field}",
                message=f"{value} is over the limit of {limit}.",
                fix=f"Give {limit} or less, or have the operator raise TILTYARD_{setting.upper()}.",
            )


def _refuse(problems: list[Problem]) -> None:
    if problems:
        raise TiltyardError.of(InvalidInput.http_status, problems)
