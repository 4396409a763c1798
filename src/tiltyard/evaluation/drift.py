"""How far quantizing has moved the model: the KL divergence of its next token from a reference's."""

import contextlib
import functools
import math
import statistics
from collections.abc import AsyncIterator
from dataclasses import replace
from pathlib import Path

from pydantic import BaseModel

from tiltyard.characters.shipped import cast
from tiltyard.errors import InvalidInput
from tiltyard.evaluation.checks import Check, CheckContext, Figure, When
from tiltyard.rating.engagement import student
from tiltyard.records.measurements import Measured
from tiltyard.serving.engine_model import EngineModel
from tiltyard.serving.pools.traffic import Priority
from tiltyard.serving.spec import ServingSpec, read_spec
from tiltyard.settings import Settings

_CONVERSATIONS, _TURNS, _POSITIONS, _TOP = 12, 4, 16, 200

# A rule of thumb, from where llama.cpp's formats usually fall for models of 7 to 24B.
_MEANINGS = (
    (0.02, "too little to notice"),
    (0.08, "slight, and usual at 4 bits"),
    (0.2, "enough to notice; try a larger format"),
    (math.inf, "bad; use a larger format"),
)

LogProbabilities = dict[int, float]


class Reference(BaseModel, frozen=True):
    """A submission, or a repo or folder. With neither, a model is compared with its own source."""

    submission_id: str | None = None
    model_repo: str | None = None
    model_file: str | None = None
    by_admin: bool = False
    by_owner: bool = False


async def drift(context: CheckContext) -> None:
    language = await context.models.language(context.spec)
    builder = language.prompt_builder(context.spec.submission, context.spec.params.max_input_tokens)
    prompts = [builder.build(x.with_history(*x.chat_history[:_TURNS])).token_ids for x in cast()[:_CONVERSATIONS]]

    async def read(spec: ServingSpec, activity: str) -> list[list[LogProbabilities]]:
        await context.models.wait_for(spec)
        found = []
        for index in range(_CONVERSATIONS):
            await context.job.progress(activity, index, _CONVERSATIONS)
            work = functools.partial(_next_tokens, prompts[index])
            found.append(await context.models.use_engine(spec, Priority.BACKGROUND, work))
        return found

    # One model at a time, so that a machine with room for one can do it.
    async with _reference(context) as (reference, name):
        await _require_same_tokens(context, reference, name)
        original = await read(reference, "reading the reference")
    quantized = await read(context.spec, "reading the artifact")

    means = [statistics.fmean(map(divergence, *pair)) for pair in zip(original, quantized, strict=True)]
    value, error = statistics.fmean(means), statistics.stdev(means) / math.sqrt(len(means))
    margin, details = student(len(means)) * error, {"reference": name, "top": _TOP}
    interval = max(0.0, value - margin), value + margin
    summary = f"{value:.4f} ± {error:.4f} nats a token from {name}, which is {meaning(value)}"
    figure = Figure("drift", value, sum(map(len, original)), *interval, error, summary, details)
    await context.save(figure, platform=context.models.platform, scorer="kl")
    await context.job.log(f"Drift is {summary}.")


def meaning(drift: float) -> str:
    return next(words for limit, words in _MEANINGS if drift < limit)


@contextlib.asynccontextmanager
async def _reference(context: CheckContext) -> AsyncIterator[tuple[ServingSpec, str]]:
    """The model to compare with, and its name: the one that was asked for, or else this one unquantized."""
    named, spec = Reference.model_validate(await context.arguments()), context.spec
    if named.submission_id:
        other = await context.database.read(read_spec, named.submission_id, deployed=True)
        yield replace(spec, artifact_key=other.artifact_key), named.submission_id
        return
    if named.model_repo:
        fields = {"model_repo": named.model_repo, "model_file": named.model_file, "revision": "main"}
        submission = spec.submission.model_copy(update=fields | {"tokenizer_repo": None})
        # It is read with the rights of whoever named it.
        token = spec.encrypted_hf_token if named.by_owner else None
        spec = replace(
            spec, submission=submission, model_commit=None, by_admin=named.by_admin, encrypted_hf_token=token
        )
    plan = await context.artifacts.plan(spec)
    if plan.is_ready and not named.model_repo:
        message = "its author quantized it, so there is no original here to compare it with."
        fix = "Name the repo that it was made from with --reference."
        raise InvalidInput("already_quantized", message, fix, field="reference")
    quantization = "ready" if plan.is_ready else "none"
    # Eight bits are close enough to judge fewer by, on a machine that can't hold sixteen.
    too_large = not plan.is_ready and not context.artifacts.fits(plan.quantized("none", None), spec)
    if too_large and plan.artifact_key != context.spec.artifact_key:
        quantization = "int8"
    async with context.artifacts.borrow(context.job, spec, quantization) as (borrowed, _):
        source = named.model_file or Path(named.model_repo or "").name or "the model"
        yield borrowed, source + {"none": " at 16 bits", "int8": " at 8 bits"}.get(quantization, "")


async def _require_same_tokens(context: CheckContext, reference: ServingSpec, name: str) -> None:
    ours, theirs = [(await context.models.language(each)).tokenizer for each in (context.spec, reference)]
    text = " ".join(cast()[0].texts())
    if ours.text_ids(text) != theirs.text_ids(text) or ours.marker_ids.items() - theirs.marker_ids.items():
        fix = "Name the model that this one was quantized from."
        raise InvalidInput("tokenizer_mismatch", f"{name} has another tokenizer.", fix, field="reference")


async def _next_tokens(ids: list[int], model: EngineModel) -> list[LogProbabilities]:
    return [await model.engine.next_token(ids[:end], _TOP) for end in range(1, len(ids) + 1)[-_POSITIONS:]]


def divergence(original: LogProbabilities, quantized: LogProbabilities) -> float:
    """Tokens that either list lacks are pooled as one outcome, which can only lower the result."""
    pairs = [(math.exp(original[token]), math.exp(quantized[token])) for token in original.keys() & quantized.keys()]
    pairs.append((1 - sum(p for p, _ in pairs), 1 - sum(q for _, q in pairs)))
    return max(0.0, sum(p * math.log(p / max(q, 1e-9)) for p, q in pairs if p > 1e-9))


def _record_fields(measured: Measured, settings: Settings) -> dict[str, object]:
    found = measured.get("drift")
    return {"drift": found and found.value, "drift_standard_error": found and found.standard_error}


CHECK = Check("drift", drift, ("drift",), When.ON_REQUEST, needs_weights=True, record_fields=_record_fields)
