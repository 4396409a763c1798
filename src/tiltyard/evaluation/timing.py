"""One timed request, as the stress check and the profile send it."""

import time
from typing import NamedTuple

from tiltyard.characters.shipped import full_length
from tiltyard.errors import Outage, Problem, TiltyardError
from tiltyard.prompt.reply import Usage
from tiltyard.records.tables import MeasurementRow
from tiltyard.serving.best_of import ChatModel
from tiltyard.serving.engines.base import Platform


class Timed(NamedTuple):
    seconds: float
    usage: Usage


async def timed_request(model: ChatModel, index: int) -> Timed | Problem:
    conversation = full_length(index, model.params.max_input_tokens)
    started = time.perf_counter()
    try:
        reply = await model.reply(conversation, seed=index, cold=True)
    except Outage:
        raise
    except TiltyardError as error:
        return error.problem
    return Timed(time.perf_counter() - started, reply.usage)


def platform_fields(measurement: MeasurementRow | None) -> dict[str, object]:
    """The record's fields for what its timings were made on."""
    return {name: getattr(measurement, name, None) for name in Platform.model_fields}
