"""Closed-loop load at one to five concurrent requests."""

import asyncio
import functools
import math
import time

from tiltyard.errors import Outage, Unavailable
from tiltyard.evaluation.checks import Check, CheckContext, Figure
from tiltyard.evaluation.timing import Timed, platform_fields, timed_request
from tiltyard.records.measurements import Measured
from tiltyard.serving.best_of import ChatModel
from tiltyard.serving.pools.traffic import Priority
from tiltyard.settings import Settings
from tiltyard.submission import figures
from tiltyard.submission.record import LoadLevel

_MOST_CLIENTS = 5


async def profile(context: CheckContext) -> None:
    earlier = await context.earlier("throughput")
    levels = list(earlier.details["levels"]) if earlier else []
    samples = earlier.samples if earlier else 0

    async def measure(clients: int, model: ChatModel) -> tuple[LoadLevel, int, ChatModel]:
        await context.job.progress(f"{clients} at once", clients - 1, _MOST_CLIENTS)
        return *await _closed_loop(model, clients), model

    for clients in range(len(levels) + 1, _MOST_CLIENTS + 1):
        await context.job.progress("waiting for a quiet moment", clients - 1, _MOST_CLIENTS)
        work = functools.partial(measure, clients)
        async with context.models.timing(context.spec, Priority.PROFILE):
            level, answered, model = await context.models.use(context.spec, Priority.PROFILE, work)
        levels.append(level.model_dump())
        samples += answered
        peak = Figure("throughput", max(each["throughput"] for each in levels), samples, details={"levels": levels})
        await context.save(peak, platform=model.platform, scorer=model.reward_model.name)
        await context.job.log(
            f"{clients} at once: {level.throughput:.2f} replies a second, {level.latency_mean:.2f} s each, "
            f"over {answered} replies."
        )


async def _closed_loop(model: ChatModel, clients: int) -> tuple[LoadLevel, int]:
    """Each client sends its next request as soon as its last is answered."""
    rounds = max(2, math.ceil(4 / clients))
    outcomes = []

    async def client(number: int) -> None:
        for turn in range(rounds):
            outcomes.append(await timed_request(model, number * rounds + turn))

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


def _record_fields(measured: Measured, settings: Settings) -> dict[str, object]:
    found, limit = measured.get("throughput"), settings.latency_limit
    levels = list(map(LoadLevel.model_validate, found.details["levels"])) if found else []
    return {
        "latencies": levels or None,
        "throughput_3p7s": figures.throughput_at(levels, figures.CHAIVERSE_LATENCY_LIMIT),
        "throughput_at_limit": figures.throughput_at(levels, limit) if limit else None,
        **(platform_fields(found) if found else {}),
    }


CHECK = Check("profile", profile, ("throughput",), record_fields=_record_fields)
