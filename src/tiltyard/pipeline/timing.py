"""One timed request, as the stress check and the profile send it."""

import time
from typing import NamedTuple

from tiltyard.characters.shipped import full_length
from tiltyard.errors import Outage, Problem, TiltyardError
from tiltyard.prompt.reply import Usage
from tiltyard.serving.best_of import ChatModel


class Timed(NamedTuple):
    seconds: float
    usage: Usage


async def timed_request(voice: ChatModel, index: int) -> Timed | Problem:
    conversation = full_length(index, voice.params.max_input_tokens)
    started = time.perf_counter()
    try:
        reply = await voice.reply(conversation, seed=index, cold=True)
    except Outage:
        raise
    except TiltyardError as error:
        return error.problem
    return Timed(time.perf_counter() - started, reply.usage)
