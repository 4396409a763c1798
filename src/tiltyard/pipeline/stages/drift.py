"""How far quantizing has moved the model: the KL divergence of its next token from the unquantized model's."""

import functools
import math
import statistics

from tiltyard.characters.shipped import cast
from tiltyard.pipeline.context import StageContext
from tiltyard.pipeline.stages.convert import ensure_artifact
from tiltyard.records import measurements
from tiltyard.serving.engine_model import EngineModel
from tiltyard.serving.pools.base import context_tokens, memory_of
from tiltyard.serving.pools.traffic import Priority

_CONVERSATIONS, _TURNS, _POSITIONS, _TOP = 12, 4, 16, 200

LogProbabilities = dict[int, float]


async def drift(context: StageContext) -> None:
    resources, row = context.resources, context.row
    plan = (await context.plan()).quantized("none", resources.settings.llama_server)
    cells = context_tokens(context.submission.generation_params)
    resources.fleet.check_fits(memory_of(plan.manifest(), cells))

    async def read(artifact_key: str | None, activity: str) -> list[list[LogProbabilities]]:
        await resources.fleet.wait_for(await resources.speakers.service(row, artifact_key))
        found = []
        for index in range(_CONVERSATIONS):
            await context.progress(activity, index, _CONVERSATIONS)
            work = functools.partial(_next_tokens, index)
            found.append(await resources.speakers.use_engine(row, Priority.BACKGROUND, work, artifact_key=artifact_key))
        return found

    # One model at a time, so that a machine with room for one can do it.
    async with resources.holds.borrow(plan.artifact_key, row.id):
        original = await read(await ensure_artifact(context, "none"), "reading the unquantized model")
    quantized = await read(row.artifact_key, "reading the artifact")

    means = [statistics.fmean(map(divergence, *pair)) for pair in zip(original, quantized, strict=True)]
    value, error = statistics.fmean(means), statistics.stdev(means) / math.sqrt(len(means))
    details = {"reference": plan.recipe.name, "top": _TOP}
    saved = context.measurement(resources.platform, "kl", sum(map(len, original)), details, value, error)
    await resources.database.write(measurements.save, saved)
    await context.log(f"Drift is {value:.4f} ± {error:.4f} nats a token.")


async def _next_tokens(index: int, speaker: EngineModel) -> list[LogProbabilities]:
    conversation = cast()[index]
    ids = speaker.builder.build(conversation.with_history(*conversation.chat_history[:_TURNS])).token_ids
    return [await speaker.engine.next_token(ids[:end], _TOP) for end in range(1, len(ids) + 1)[-_POSITIONS:]]


def divergence(original: LogProbabilities, quantized: LogProbabilities) -> float:
    """Tokens that either list lacks are pooled as one outcome, which can only lower the result."""
    pairs = [(math.exp(original[token]), math.exp(quantized[token])) for token in original.keys() & quantized.keys()]
    pairs.append((1 - sum(p for p, _ in pairs), 1 - sum(q for _, q in pairs)))
    return max(0.0, sum(p * math.log(p / max(q, 1e-9)) for p, q in pairs if p > 1e-9))
