"""Closed-loop load at one to five concurrent requests."""

import asyncio
import functools
import math
import time

from tiltyard.errors import Outage, Unavailable
from tiltyard.pipeline.context import StageContext
from tiltyard.pipeline.timing import Timed, timed_request
from tiltyard.records import measurements
from tiltyard.serving.best_of import ChatModel
from tiltyard.serving.pools.traffic import Priority
from tiltyard.submission import figures
from tiltyard.submission.record import LoadLevel

_MOST_CLIENTS = 5


async def profile(context: StageContext) -> None:
    earlier = await context.earlier_measurement()
    levels = list(earlier.details["levels"]) if earlier else []
    samples = earlier.samples if earlier else 0

    async def measure(clients: int, voice: ChatModel) -> tuple[LoadLevel, int, ChatModel]:
        await context.progress(f"{clients} at once", clients - 1, _MOST_CLIENTS)
        return *await _closed_loop(voice, clients), voice

    for clients in range(len(levels) + 1, _MOST_CLIENTS + 1):
        await context.progress("waiting for a quiet moment", clients - 1, _MOST_CLIENTS)
        work = functools.partial(measure, clients)
        async with context.alone_on_service():
            level, answered, voice = await context.in_background(Priority.PROFILE, work)
        levels.append(level.model_dump())
        samples += answered
        saved = context.measurement(voice.platform, voice.reward_model.name, samples, {"levels": levels})
        await context.resources.database.write(measurements.save, saved)
        await context.log(
            f"{clients} at once: {level.throughput:.2f} replies a second, {level.latency_mean:.2f} s each, "
            f"over {answered} replies."
        )


async def _closed_loop(voice: ChatModel, clients: int) -> tuple[LoadLevel, int]:
    """Each client sends its next request as soon as its last is answered."""
    rounds = max(2, math.ceil(4 / clients))
    outcomes = []

    async def client(number: int) -> None:
        for turn in range(rounds):
            outcomes.append(await timed_request(voice, number * rounds + turn))

    started = time.perf_counter()
    try:
        async with asyncio.TaskGroup() as group:
            for number in range(clients):
                group.create_task(client(number))
    except* Outage as outages:
        raise outages.exceptions[0] from None
    elapsed = time.perf_counter() - started
    seconds = [outcome.seconds for outcome in outcomes if isinstance(outcome, Timed)]
    for outcome in outcomes:
        # An odd blank reply is the model's own doing. Any other failure would leave the level's figures wrong.
        if not isinstance(outcome, Timed) and (outcome.code != "blank_reply" or not seconds):
            raise Unavailable(outcome.code, outcome.message, outcome.fix)
    return figures.load_level(clients, seconds, elapsed), len(seconds)
