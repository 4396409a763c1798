"""What a stage is handed: its submission, the server's resources, and ways to report."""

import asyncio
import contextlib
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from typing import Any, TypeVar

from sqlalchemy.orm import Session

from tiltyard.characters.shipped import PROMPT_SET
from tiltyard.pipeline.resources import Resources
from tiltyard.records import events, measurements, stage_runs, submissions
from tiltyard.records.tables import MeasurementRow, SubmissionRow
from tiltyard.serving.best_of import ChatModel
from tiltyard.serving.engines.base import Platform
from tiltyard.serving.pools.traffic import Priority
from tiltyard.submission.fields import Submission
from tiltyard.submission.lifecycle import Stage
from tiltyard.weights.convert.plan import Plan, inspect
from tiltyard.weights.sources.base import refusal
from tiltyard.weights.sources.origin import Origin

Result = TypeVar("Result")


@dataclass(frozen=True)
class StageContext:
    resources: Resources
    row: SubmissionRow
    stage: Stage

    @property
    def submission(self) -> Submission:
        return submissions.fields_of(self.row)

    @property
    def origin(self) -> Origin:
        row, token = self.row, self.resources.tokens.decrypt(self.row.encrypted_hf_token)
        return Origin.of(
            self.submission, self.resources.settings, by_admin=row.by_admin, commit=row.model_commit, token=token
        )

    async def plan(self) -> Plan:
        plan = await asyncio.to_thread(inspect, self.origin)
        if self.row.model_commit not in (None, plan.commit):
            raise refusal("source_changed", f"the files of {plan.parts.repo.name} have changed.", "Resubmit it.")
        return plan

    async def log(self, entry: str, level: events.Level = "info") -> None:
        await self.resources.database.write_within(self.row.id, events.add, self.row.id, entry, level, self.stage)

    async def progress(self, activity: str, done: int | None = None, total: int | None = None) -> None:
        def update(session: Session) -> None:
            run = stage_runs.get(session, self.row.id, self.row.run, self.stage)
            run.activity, run.done, run.total = activity, done, total

        await self.resources.database.write_within(self.row.id, update)

    def alone_on_service(self) -> contextlib.AbstractAsyncContextManager[None]:
        """For timing. Submissions on other workers may share its service, and their timing would disturb its own."""
        if self.row.artifact_key and self.resources.fleet.deployer.shared:
            return self.resources.holds.hold(f"times {self.row.artifact_key}")
        return contextlib.nullcontext()

    async def in_background(
        self, priority: Priority, work: Callable[[ChatModel], Coroutine[Any, Any, Result]]
    ) -> Result:
        await self.resources.preparer.idle.wait()
        return await self.resources.speakers.use(self.row, priority, work)

    async def earlier_measurement(self) -> MeasurementRow | None:
        return await self.resources.database.read(
            lambda session: measurements.latest(submissions.get(session, self.row.id), self.stage)
        )

    def measurement(
        self,
        platform: Platform,
        scorer: str,
        samples: int,
        details: dict[str, Any],
        value: float | None = None,
        error: float | None = None,
    ) -> MeasurementRow:
        return MeasurementRow(
            submission_id=self.row.id,
            stage=self.stage,
            run=self.row.run,
            value=value,
            error=error,
            samples=samples,
            details=details,
            scorer=scorer,
            prompt_set=PROMPT_SET,
            **platform.model_dump(),
        )
