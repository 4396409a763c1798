"""Rests a function submission that keeps failing, so that voters don't wait for it in battle after battle."""

import asyncio
import contextlib
import logging
import math
import time
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from tiltyard.errors import Conflict, ModelFailed, Outage, Unavailable
from tiltyard.serving.spec import ServingSpec

_FAILURES = 3
_FIRST_REST, _LONGEST_REST = 60.0, 900.0  # Seconds.
_PATIENCE = 30.0  # Seconds. People give up on one that hangs long before its time limit does.


class _Streak(NamedTuple):
    failures: int = 0
    rest: float = 0.0
    until: float = -math.inf


class Resting:
    """What this process has seen. Any reply ends a rest, and after a rest one failure starts a longer one."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._streaks: dict[str, _Streak] = {}
        self._members: dict[str, list[str]] = {}

    def awake(self, field: Sequence[str]) -> Sequence[str]:
        """Those that may be drawn for a battle. A blend rests while any of its members does."""
        waits = [max(map(self._wait, self._members.get(each, [each]))) for each in field]
        awake = [each for each, wait in zip(field, waits, strict=True) if wait <= 0]
        if len(awake) < 2 <= len(field):
            message = f"a battle needs two models, and {len(field) - len(awake)} of {len(field)} rest after failing."
            fix = f"Try again in {math.ceil(sorted(waits)[1])} s. The submissions' logs say what went wrong."
            raise Conflict("no_fair_battle", message, fix)
        return awake

    def note_blend(self, spec: ServingSpec) -> None:
        self._members[spec.submission_id] = [each.submission_id for each in spec.members]

    @contextlib.contextmanager
    def watching(self, submission_id: str, *, as_submitted: bool) -> Iterator[None]:
        """A refusal counts only `as_submitted`, or anyone could rest a rival by asking for samplers that it refuses."""
        started = self._clock()
        try:
            yield
        except (ModelFailed, Unavailable) as error:
            if not isinstance(error, Outage) and (as_submitted or isinstance(error, Unavailable)):
                self._fail(submission_id, error.problem.message)
            raise
        except asyncio.CancelledError:
            if self._clock() - started >= _PATIENCE:
                self._fail(submission_id, "it was given up on before it answered.")
            raise
        self._streaks.pop(submission_id, None)

    def _wait(self, submission_id: str) -> float:
        return self._streaks.get(submission_id, _Streak()).until - self._clock()

    def _fail(self, submission_id: str, why: str) -> None:
        # Calls that were already under way say nothing new.
        if self._wait(submission_id) > 0:
            return
        streak = self._streaks.get(submission_id, _Streak())
        if (failures := streak.failures + 1) < _FAILURES:
            self._streaks[submission_id] = _Streak(failures)
            return
        rest = min(2 * streak.rest or _FIRST_REST, _LONGEST_REST)
        self._streaks[submission_id] = _Streak(failures, rest, self._clock() + rest)
        logging.getLogger(__name__).warning("%s is left out of battles for %.0f s: %s", submission_id, rest, why)
