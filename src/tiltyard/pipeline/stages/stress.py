"""Sends full-length conversations, one at a time, until the gate reaches a verdict."""

import contextlib
import functools
import math
import statistics

from tiltyard.errors import Problem, TiltyardError
from tiltyard.pipeline import gate
from tiltyard.pipeline.context import StageContext
from tiltyard.pipeline.timing import Timed, timed_request
from tiltyard.prompt.conversation import Conversation
from tiltyard.records import measurements
from tiltyard.serving.best_of import ChatModel
from tiltyard.serving.engines.base import Platform
from tiltyard.serving.pools.traffic import Priority
from tiltyard.submission import figures
from tiltyard.submission.record import StressReport

_GREETING = Conversation().then("user", "Hello!")
_LIGHTER = "Lower best_of, max_input_tokens or max_output_tokens"


async def stress(context: StageContext) -> None:
    resources, limit = context.resources, context.resources.settings.latency_limit
    use = functools.partial(resources.speakers.use, context.row, Priority.GATE)
    outcomes: list[Timed | Problem] = []
    await context.progress("waiting its turn")
    async with context.alone_on_service(), resources.fleet.traffic.chore():
        await context.progress("warming up")
        platform, scorer = await use(_warm_up)
        await context.log("Warmed up.")
        while (passed := gate.verdict([_in_time(outcome, limit) for outcome in outcomes])) is None:
            await context.progress(f"request {len(outcomes) + 1}")
            outcomes.append(await use(functools.partial(timed_request, index=len(outcomes))))
            await _log_request(context, len(outcomes), outcomes[-1])

    seconds = [outcome.seconds for outcome in outcomes if isinstance(outcome, Timed)]
    report = StressReport(
        requests=len(outcomes),
        failures=len(outcomes) - len(seconds),
        percentiles=figures.percentiles(seconds),
        mean=statistics.fmean(seconds) if seconds else None,
        latency_limit=limit,
        passed=passed,
    )
    measurement = context.measurement(platform, scorer, report.requests, report.model_dump(mode="json"), report.mean)
    await resources.database.write(measurements.save, measurement)
    await context.log(_summary(report))
    if not passed:
        raise _failure(outcomes, limit)
    if limit is None and report.percentiles[70] > figures.CHAIVERSE_LATENCY_LIMIT:
        slow = f"It is slow: 3 in 10 replies take over {report.percentiles[70]:.1f} s. {_LIGHTER} to speed it up."
        await context.log(slow, "warning")


async def _warm_up(voice: ChatModel) -> tuple[Platform, str]:
    # If this fails, so will the requests that count.
    with contextlib.suppress(TiltyardError):
        await voice.reply(_GREETING, seed=0, cold=True)
    return voice.platform, voice.reward_model.name


def _in_time(outcome: Timed | Problem, limit: float | None) -> bool:
    return isinstance(outcome, Timed) and outcome.seconds <= (limit or math.inf)


async def _log_request(context: StageContext, number: int, outcome: Timed | Problem) -> None:
    if isinstance(outcome, Problem):
        await context.log(f"Request {number} failed: {outcome.message}", "error")
    else:
        usage = outcome.usage
        tokens = f"{usage.prompt_tokens} tokens in ({usage.cached_tokens} cached), {usage.completion_tokens} out"
        await context.log(f"Request {number} took {outcome.seconds:.3f} s: {tokens}.")


def _summary(report: StressReport) -> str:
    lines = [f"{report.requests} requests", f"{report.failures} failed requests"]
    lines += [f"{level}th percentile: {seconds:.3f} s" for level, seconds in report.percentiles.items()]
    return "\n".join(lines if report.mean is None else [*lines, f"mean time: {report.mean:.3f} s"])


def _failure(outcomes: list[Timed | Problem], limit: float | None) -> TiltyardError:
    failed = [outcome for outcome in outcomes if isinstance(outcome, Problem)]
    late = sum(not _in_time(outcome, limit) for outcome in outcomes) - len(failed)
    if len(failed) >= late:
        message = f"{len(failed)} of {len(outcomes)} requests failed. The last: {failed[-1].message}"
        return TiltyardError("too_many_errors", message, failed[-1].fix)
    message = f"{late} of {len(outcomes)} requests took longer than the limit of {limit:g} s."
    return TiltyardError("too_slow", message, f"{_LIGHTER}, or have the operator raise TILTYARD_LATENCY_LIMIT.")
