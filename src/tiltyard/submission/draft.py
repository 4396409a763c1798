"""A submission as its author wrote it, and how it becomes a checked one."""

import itertools
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import parse_qs, unquote

from tiltyard.errors import InvalidInput, Problem, TiltyardError, parse
from tiltyard.prompt.formatter import PRESETS, preset_name, turn_openers
from tiltyard.settings import Settings
from tiltyard.submission.fields import Submission
from tiltyard.submission.json_limits import require_shallow, unstorable
from tiltyard.submission.secrets import TOKEN_FIELDS, Secrets, split_secrets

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
_HUB_PAGE = re.compile(
    r"(?:https?://)?(?:www\.)?(?:huggingface|hf)\.co/(?P<repo>[^/?#]+/[^/?#]+)"
    r"(?:/(?P<view>tree|blob|resolve|commit)/(?P<revision>refs/pr/\d+|[^/?#]+)(?:/(?P<path>[^?#]*))?)?"
    r"/?(?:\?(?P<query>[^#]*))?(?:#.*)?"
)
_MOST_STOPPING_WORDS = 64


class Address(NamedTuple):
    """What a page of the hub, or a plain name, points to."""

    repo: str
    revision: str | None = None
    model_file: str | None = None


def check_draft(draft: Draft, settings: Settings) -> Submission:
    """Everything that can be checked without looking at the repo."""
    require_shallow(dict(draft), None)
    written = split_secrets(draft)[0]
    _refuse(list(itertools.islice(unstorable(written), 10)))
    given = without_nulls(written)
    _refuse(list(misplaced_fields(given)))
    submission = _with_turn_openers(parse(Submission, _filled(_with_address(given), settings)))
    _refuse([*mismatches(submission), *_over_limits(submission, settings)])
    repos = {field: getattr(submission, field) for field in REPO_FIELDS}
    return submission.model_copy(update={field: repo_name(text, field) for field, text in repos.items() if text})


def resubmitted(draft: Draft, secrets: Secrets, changes: Draft) -> dict[str, Any]:
    """One repo's revision, file and tokenizer mean nothing in another, and one server's key is no other's."""
    earlier = dict(draft)
    if not any(field in changes for field in TOKEN_FIELDS):
        earlier["hf_token"] = secrets.hf_token
    if changes.get("model_repo", draft.get("model_repo")) != draft.get("model_repo"):
        earlier |= dict.fromkeys(("revision", "model_file", "tokenizer_repo"))
    old, new = draft.get("endpoint"), revised(draft, changes).get("endpoint")
    if isinstance(old, Mapping) and isinstance(new, Mapping) and old.get("url") == new.get("url"):
        earlier["endpoint"] = {**old, "api_key": secrets.api_key}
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
        if name == "formatter" and isinstance(old, str) and preset_name(old) in PRESETS:
            old = PRESETS[preset_name(old)].model_dump()
        result[name] = {**old, **value} if isinstance(old, Mapping) and isinstance(value, Mapping) else value
    return result


def without_nulls(draft: Draft) -> dict[str, Any]:
    return {
        name: without_nulls(value) if isinstance(value, Mapping) and name != "extra_body" else value
        for name, value in draft.items()
        if value is not None
    }


def _filled(given: dict[str, Any], settings: Settings) -> dict[str, Any]:
    roleplay = given.get("defaults") == "roleplay"
    kind, endpoint = given.get("submission_type", "basic"), given.get("endpoint")
    takes_text = kind == "basic" or (isinstance(endpoint, dict) and endpoint.get("api") == "completions")
    has_template = kind == "basic" or "tokenizer_repo" in given
    formatter = given.get("formatter", "pygmalion" if takes_text and not (roleplay and has_template) else "auto")
    gaps: dict[str, object] = {}
    if roleplay:
        gaps = _ROLEPLAY | {"max_input_tokens": min(8192, settings.max_input_tokens)}
    elif isinstance(formatter, str) and preset_name(formatter) == "auto":
        gaps = {"stopping_words": ()}
    if kind == "function":
        gaps |= {"top_k": 0}  # It isn't in OpenAI's API, so it is sent only on request.
    params = given.get("generation_params", {})
    return given | {"formatter": formatter, "generation_params": gaps | params if isinstance(params, dict) else params}


def _with_turn_openers(submission: Submission) -> Submission:
    params = submission.generation_params
    if not (openers := turn_openers(submission.formatter)):
        return submission
    words = tuple(dict.fromkeys((*params.stopping_words, *openers)))[:_MOST_STOPPING_WORDS]
    return submission.model_copy(update={"generation_params": params.model_copy(update={"stopping_words": words})})


def _with_address(given: dict[str, Any]) -> dict[str, Any]:
    """The revision and the file that an address names fill those fields, unless they are given too."""
    if not isinstance(text := given.get("model_repo"), str):
        return given
    address = read_address(text, "model_repo")
    return without_nulls({"revision": address.revision, "model_file": address.model_file}) | given


def read_address(text: str, field: str) -> Address:
    if not (page := _HUB_PAGE.fullmatch(text.strip())):
        return Address(text.strip())
    path = unquote(page["path"] or "").rstrip("/")
    file = parse_qs(page["query"] or "").get("show_file_info", [path])[0]
    is_gguf = file.lower().endswith(".gguf")
    if page["view"] == "tree" and path and not is_gguf:
        fix = "Give the address of the repo's top folder, or of a GGUF file in it."
        raise InvalidInput("invalid_repo", f"{path[:100]!r} is a folder within a repo.", fix, field=field)
    return Address(page["repo"], page["revision"] and unquote(page["revision"]), file if is_gguf else None)


def repo_name(text: str, field: str) -> str:
    name, revision, _ = read_address(text, field)
    if field == "tokenizer_repo" and revision not in (None, "main"):
        message = f"a tokenizer is read from the main branch, and this address names {revision!r:.100}."
        raise InvalidInput("invalid_repo", message, "Give owner/name, or a folder that holds it.", field=field)
    if name.isprintable() and (_HUB_REPO.fullmatch(name) or Path(name).is_absolute()):
        return name
    raise InvalidInput(
        "invalid_repo",
        f"{name[:100]!r} is neither a Hugging Face repo nor a folder's full path.",
        "Give owner/name, such as HuggingFaceTB/SmolLM2-135M-Instruct.",
        field=field,
    )


def reward_folder(reference: str) -> str | None:
    """The folder that a `reward_model` names, if it names one, without the digest that pins it."""
    folder = re.sub(r"@[0-9a-f]{12}\Z", "", reference.strip())
    return folder if Path(folder).is_absolute() else None


def _over_limits(submission: Submission, settings: Settings) -> Iterator[Problem]:
    for field, setting in (
        ("max_input_tokens", "max_input_tokens"),
        ("max_output_tokens", "max_output_tokens"),
        ("best_of", "max_best_of"),
        *([("max_thinking_tokens", "max_output_tokens")] if submission.generation_params.thinking else []),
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


_GENERATING = {"defaults", "formatter", "generation_params", "reward_model", "tokenizer_repo"}
_TAKES = {
    "basic": {"model_repo", "revision", "model_file", "quantization", *_GENERATING},
    "function": {"endpoint", "function", *_GENERATING},
    "blend": {"submissions", "weights"},
    "reward_blend": {"submissions", "reward_model"},
}
_NEEDS = {"basic": "model_repo", "function": "endpoint", "blend": "submissions", "reward_blend": "submissions"}


def misplaced_fields(given: Mapping[str, object]) -> Iterator[Problem]:
    kind = given.get("submission_type", "basic")
    if not isinstance(kind, str) or kind not in _TAKES:
        return
    if "reward_repo" in given:
        yield Problem(code="unknown_field", field="reward_repo", message="it has a new name.", fix="Use reward_model.")
    for field in given:
        owners = [other for other, takes in _TAKES.items() if field in takes]
        if owners and kind not in owners:
            fix = f"Remove it, or set submission_type to {' or '.join(owners)}."
            yield _invalid(field, f"a {kind} submission doesn't take this.", fix)


def mismatches(submission: Submission) -> Iterator[Problem]:
    endpoint, members = submission.endpoint, submission.submissions or ()
    if not submission.source:
        field = _NEEDS[submission.submission_type]
        fix = str(Submission.model_fields[field].description)
        yield Problem(code="missing_field", field=field, message="this field is required.", fix=fix)
    if endpoint and submission.function:
        yield _invalid("function", "a submission has an endpoint or a function, not both.", "Remove one.")
    if len(set(members)) < len(members):
        yield _invalid("submissions", "one is named twice.", "Name each once, and use weights.")
    if submission.weights is not None and len(submission.weights) != len(members):
        yield _invalid("weights", f"there are {len(submission.weights)}.", f"Give {len(members)}, one for each.")
    if submission.submission_type != "function":
        return
    if not (endpoint and endpoint.api == "completions"):
        if submission.formatter != "auto":
            fix = "Remove it, or set endpoint.api to completions."
            yield _invalid("formatter", "it would be ignored: this is sent messages, not a prompt.", fix)
    elif submission.formatter == "auto" and not submission.tokenizer_repo:
        yield _invalid("formatter", "auto needs a chat template.", "Give a tokenizer_repo that has one, or a preset.")


def _invalid(field: str, message: str, fix: str) -> Problem:
    return Problem(code="invalid_field", field=field, message=message, fix=fix)
