"""How far quantizing has moved the model: the KL divergence of its next token from the unquantized model's."""

import functools
import math
import statistics

from tiltyard.characters.shipped import cast
from tiltyard.evaluation.checks import Check, CheckContext, Figure, When
from tiltyard.rating.engagement import student
from tiltyard.records.measurements import Measured
from tiltyard.serving.engine_model import EngineModel
from tiltyard.serving.pools.traffic import Priority
from tiltyard.serving.spec import ServingSpec
from tiltyard.settings import Settings

_CONVERSATIONS, _TURNS, _POSITIONS, _TOP = 12, 4, 16, 200

LogProbabilities = dict[int, float]


async def drift(context: CheckContext) -> None:
    async def read(spec: ServingSpec, activity: str) -> list[list[LogProbabilities]]:
        await context.models.wait_for(spec)
        found = []
        for index in range(_CONVERSATIONS):
            await context.job.progress(activity, index, _CONVERSATIONS)
            work = functools.partial(_next_tokens, index)
            found.append(await context.models.use_engine(spec, Priority.BACKGROUND, work))
        return found

    # One model at a time, so that a machine with room for one can do it.
    async with context.artifacts.borrow(context.job, context.spec, "none") as (unquantized, recipe):
        original = await read(unquantized, "reading the unquantized model")
    quantized = await read(context.spec, "reading the artifact")

    means = [statistics.fmean(map(divergence, *pair)) for pair in zip(original, quantized, strict=True)]
    value, error = statistics.fmean(means), statistics.stdev(means) / math.sqrt(len(means))
    margin, details = student(len(means)) * error, {"reference": recipe, "top": _TOP}
    interval = max(0.0, value - margin), value + margin
    figure = Figure("drift", value, sum(map(len, original)), *interval, standard_error=error, details=details)
    await context.save(figure, platform=context.models.platform, scorer="kl")
    await context.job.log(f"Drift is {value:.4f} ± {error:.4f} nats a token.")


async def _next_tokens(index: int, model: EngineModel) -> list[LogProbabilities]:
    conversation = cast()[index]
    ids = model.builder.build(conversation.with_history(*conversation.chat_history[:_TURNS])).token_ids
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
