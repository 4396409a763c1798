"""One timed request, as the stress check and the profile send it."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from tiltyard.characters.shipped import full_length
from tiltyard.errors import Outage, Problem, TiltyardError
from tiltyard.prompt.conversation import Conversation
from tiltyard.prompt.reply import Usage
from tiltyard.records.tables import MeasurementRow
from tiltyard.serving.best_of import ChatModel
from tiltyard.serving.engines.base import Platform
from tiltyard.submission import figures

LIGHTER = "Lower best_of, max_input_tokens or max_output_tokens"
_SHORT = ("Who are you?", "Where are we?", "What happens now?", "Tell me a secret.")


class Timed(NamedTuple):
    seconds: float
    usage: Usage


async def timed_request(model: ChatModel, index: int, *, short: bool = False) -> Timed | Problem:
    conversation = Conversation().then("user", _SHORT[index % len(_SHORT)])
    conversation = conversation if short else full_length(index, model.params.max_input_tokens)
    started = time.perf_counter()
    try:
        reply = await model.reply(conversation, seed=index, cold=True)
    except Outage:
        raise
    except TiltyardError as error:
        return error.problem
    return Timed(time.perf_counter() - started, reply.usage)


def slowness(seconds: Sequence[float]) -> str | None:
    if (most := figures.percentiles(seconds)[70]) <= figures.CHAIVERSE_LATENCY_LIMIT:
        return None
    return f"It is slow: 3 in 10 replies take over {most:.1f} s. {LIGHTER} to speed it up."


def platform_fields(measurement: MeasurementRow | None) -> dict[str, object]:
    """The record's fields for what its timings were made on."""
    return {name: getattr(measurement, name, None) for name in Platform.model_fields}
