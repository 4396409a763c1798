"""Sends requests, one at a time, until it is clear whether the model answers, and in time.

They fill the window if there is a limit to hold them to, or if that is cheap. Otherwise a few short ones are enough to
deploy it, and the profile times full ones later.
"""

import contextlib
import functools
import math
import statistics
from collections.abc import Sequence

from tiltyard.chat.budgets import most_tokens
from tiltyard.errors import Problem, TiltyardError
from tiltyard.evaluation.checks import Check, CheckContext, Figure, When
from tiltyard.evaluation.timing import LIGHTER, Timed, platform_fields, slowness, timed_request
from tiltyard.prompt.conversation import Conversation
from tiltyard.records import submissions
from tiltyard.records.measurements import Measured
from tiltyard.serving.best_of import ChatModel
from tiltyard.serving.engines.base import Platform
from tiltyard.serving.overrides import NO_OVERRIDES, Overrides
from tiltyard.serving.pools.traffic import Priority
from tiltyard.settings import Settings
from tiltyard.submission import figures
from tiltyard.submission.fields import GenerationParams
from tiltyard.submission.record import StressReport

FEWEST_REQUESTS, MOST_REQUESTS = 5, 25
_POOR, _GOOD = 0.5, 0.85
_BOUND = math.log(19)  # About 5% of wrong decisions each way.
_GREETING = Conversation().then("user", "Hello!")
_FEW = 3
_SHORT = Overrides(GenerationParams(max_output_tokens=12, best_of=1, thinking=False))
# A cheap request has at most this many tokens, and tokens times parameters. Either takes seconds on two cores.
_CHEAP_TOKENS, _CHEAP_WORK = 2048, 3e11


async def stress(context: CheckContext) -> None:
    limit, use = context.settings.latency_limit, functools.partial(context.models.use, context.spec, Priority.GATE)
    parameters = (await context.database.read(submissions.get, context.spec.submission_id)).num_parameters or 0
    tokens = most_tokens(context.spec.params)
    full_window = limit is not None or (tokens <= _CHEAP_TOKENS and tokens * parameters <= _CHEAP_WORK)
    overrides = NO_OVERRIDES if full_window else _SHORT
    outcomes: list[Timed | Problem] = []
    await context.job.progress("waiting its turn")
    async with context.models.timing(context.spec, Priority.GATE):
        await context.job.progress("warming up")
        platform, scorer = await use(_warm_up, overrides=overrides)
        await context.job.log("Warmed up." if full_window else "Warmed up. With no latency_limit, requests are short.")
        while (passed := passes([_in_time(each, limit) for each in outcomes], quickly=not full_window)) is None:
            await context.job.progress(f"request {len(outcomes) + 1}")
            request = functools.partial(timed_request, index=len(outcomes), short=not full_window)
            outcome = await use(request, overrides=overrides)
            if isinstance(outcome, Problem) and outcome.code == "blank_reply" and overrides is _SHORT:
                # It may reason before it speaks, and so need its own length.
                outcome = await use(request, overrides=(overrides := NO_OVERRIDES))
            outcomes.append(outcome)
            await _log_request(context, len(outcomes), outcome)

    seconds = [outcome.seconds for outcome in outcomes if isinstance(outcome, Timed)]
    report = StressReport(
        requests=len(outcomes),
        failures=len(outcomes) - len(seconds),
        percentiles=figures.percentiles(seconds),
        mean=statistics.fmean(seconds) if seconds else None,
        latency_limit=limit,
        passed=passed,
        full_window=full_window,
    )
    latency = Figure(
        "latency", report.mean if full_window else None, len(outcomes), details=report.model_dump(mode="json")
    )
    await context.save(latency, platform=platform, scorer=scorer)
    await context.job.log(_summary(report))
    if not passed:
        raise _failure(outcomes, limit)
    if limit is None and full_window and (warning := slowness(seconds)):
        await context.job.log(warning, "warning")


def passes(in_time: Sequence[bool], *, quickly: bool = False) -> bool | None:
    """A sequential ratio test of "half the requests are in time" against "85% are". None while it needs another."""
    if quickly and len(in_time) == _FEW and all(in_time):
        return True
    ratio = sum(math.log(_GOOD / _POOR if timely else (1 - _GOOD) / (1 - _POOR)) for timely in in_time)
    if len(in_time) >= MOST_REQUESTS or (len(in_time) >= FEWEST_REQUESTS and abs(ratio) >= _BOUND):
        return ratio > 0
    return None


async def _warm_up(model: ChatModel) -> tuple[Platform, str]:
    # If this fails, so will the requests that count.
    with contextlib.suppress(TiltyardError):
        await model.reply(_GREETING, seed=0, cold=True)
    return model.platform, model.reward_model.name


def _in_time(outcome: Timed | Problem, limit: float | None) -> bool:
    return isinstance(outcome, Timed) and outcome.seconds <= (limit or math.inf)


async def _log_request(context: CheckContext, number: int, outcome: Timed | Problem) -> None:
    if isinstance(outcome, Problem):
        await context.job.log(f"Request {number} failed: {outcome.message}", "error")
    else:
        usage = outcome.usage
        tokens = f"{usage.prompt_tokens} tokens in ({usage.cached_tokens} cached), {usage.completion_tokens} out"
        await context.job.log(f"Request {number} took {outcome.seconds:.3f} s: {tokens}.")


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
    return TiltyardError("too_slow", message, f"{LIGHTER}, or have the operator raise TILTYARD_LATENCY_LIMIT.")


def _record_fields(measured: Measured, settings: Settings) -> dict[str, object]:
    latency = measured.get("latency")
    return {"stress": latency and latency.details, **platform_fields(latency)}


CHECK = Check("stress", stress, ("latency",), When.GATE, record_fields=_record_fields)
