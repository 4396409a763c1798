"""Closed-loop load at one to five concurrent requests that fill the window, for as long as a time budget lasts."""

import asyncio
import functools
import math
import time
from collections.abc import Sequence

from tiltyard.errors import Outage, Problem, Unavailable
from tiltyard.evaluation.checks import Check, CheckContext, Figure
from tiltyard.evaluation.timing import Timed, platform_fields, slowness, timed_request
from tiltyard.records.measurements import Measured
from tiltyard.serving.best_of import ChatModel
from tiltyard.serving.pools.traffic import Priority
from tiltyard.settings import Settings
from tiltyard.submission import figures
from tiltyard.submission.record import LoadLevel

_MOST_CLIENTS = 5
_BUDGET_SECONDS = 600


async def profile(context: CheckContext) -> None:
    earlier = await context.earlier("throughput")
    levels = list(map(LoadLevel.model_validate, earlier.details["levels"])) if earlier else []
    samples = earlier.samples if earlier else 0

    async def measure(clients: int, model: ChatModel) -> tuple[LoadLevel, list[float], ChatModel]:
        await context.job.progress(f"{clients} at once", clients - 1, _MOST_CLIENTS)
        return *await _closed_loop(model, clients), model

    for clients in range(len(levels) + 1, _MOST_CLIENTS + 1):
        if levels and _planned_seconds([*levels, levels[-1]]) > _BUDGET_SECONDS:
            await context.job.log(f"{clients} at once would take it past {_BUDGET_SECONDS} s, so it ends here.")
            return
        await context.job.progress("waiting for a quiet moment", clients - 1, _MOST_CLIENTS)
        work = functools.partial(measure, clients)
        async with context.models.timing(context.spec, Priority.PROFILE):
            level, seconds, model = await context.models.use(context.spec, Priority.PROFILE, work)
        levels.append(level)
        samples += len(seconds)
        details = {"levels": [each.model_dump() for each in levels]}
        alone = len(seconds) if clients == 1 else min(samples, _rounds(1))
        await context.save(
            Figure("throughput", max(each.throughput for each in levels), samples, details=details),
            Figure("latency_alone", levels[0].latency_mean, alone),
            platform=model.platform,
            scorer=model.reward_model.name,
        )
        await context.job.log(
            f"{clients} at once: {level.throughput:.2f} replies a second, {level.latency_mean:.2f} s each, "
            f"over {len(seconds)} replies."
        )
        gate = await context.earlier("latency") if clients == 1 else None
        if gate and gate.value is None and (warning := slowness(seconds)):
            await context.job.log(warning, "warning")


def _rounds(clients: int) -> int:
    return max(2, math.ceil(4 / clients))


def _planned_seconds(levels: Sequence[LoadLevel]) -> float:
    return sum(clients * _rounds(clients) / level.throughput for clients, level in enumerate(levels, 1))


async def _closed_loop(model: ChatModel, clients: int) -> tuple[LoadLevel, list[float]]:
    """Each client sends its next request as soon as its last is answered."""
    rounds = _rounds(clients)
    outcomes: list[Timed | Problem] = []

    async def client(number: int) -> None:
        for turn in range(rounds):
            # On a slow machine, another would end past the budget.
            if (time.perf_counter() - started) * (turn + 1) > _BUDGET_SECONDS * turn > 0:
                return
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
    return figures.load_level(clients, seconds, elapsed), seconds


def _record_fields(measured: Measured, settings: Settings) -> dict[str, object]:
    found, limit = measured.get("throughput"), settings.latency_limit
    levels = list(map(LoadLevel.model_validate, found.details["levels"])) if found else []
    return {
        "latencies": levels or None,
        "throughput_3p7s": figures.throughput_at(levels, figures.CHAIVERSE_LATENCY_LIMIT),
        "throughput_at_limit": figures.throughput_at(levels, limit) if limit else None,
        **(platform_fields(found) if found else {}),
    }


CHECK = Check("profile", profile, ("throughput", "latency_alone"), record_fields=_record_fields)
