"""Jobs. A developer sees and stops their own, and an admin anyone's."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from sqlalchemy.orm import Session

from tiltyard.actions.caller import Caller
from tiltyard.errors import Conflict, Forbidden
from tiltyard.jobs.runner import JobKind, Queue
from tiltyard.jobs.upkeep import Upkeep
from tiltyard.records import jobs
from tiltyard.records.database import Database
from tiltyard.records.tables import JobRow
from tiltyard.submission.jobs import UNFINISHED, Job, JobPage, JobState


def own_job(session: Session, caller: Caller, job_id: int) -> JobRow:
    row = jobs.get(session, job_id)
    if not caller.owns(row.developer_uid or ""):
        raise Forbidden("not_yours", f"job {job_id} is someone else's.", "Ask its owner or an admin.")
    return row


@dataclass(frozen=True)
class Jobs:
    database: Database
    kinds: Mapping[str, JobKind]
    upkeep: Upkeep

    async def page(self, caller: Caller, cursor: int | None, limit: int, *, ended_too: bool) -> JobPage:
        rows = await self.database.read(
            jobs.page, None if caller.is_admin else caller.uid, ended_too, cursor, limit + 1
        )
        shown = list(map(Job.model_validate, rows[:limit]))
        return JobPage(rows=shown, next_cursor=shown[-1].job_id if len(rows) > limit else None)

    async def show(self, caller: Caller, job_id: int) -> Job:
        return Job.model_validate(await self.database.read(own_job, caller, job_id))

    async def cancel(self, caller: Caller, job_id: int) -> Job:
        def cancel(session: Session, row: JobRow) -> None:
            jobs.end(row, JobState.CANCELLED)
            self.kinds[row.kind].on_end(session, row, caller.uid)

        return await self._change(caller, job_id, cancel)

    async def pause(self, caller: Caller, job_id: int) -> Job:
        return await self._change(caller, job_id, lambda session, row: jobs.pause(row))

    async def resume(self, caller: Caller, job_id: int) -> Job:
        return await self._change(caller, job_id, lambda session, row: jobs.resume(row))

    async def _change(self, caller: Caller, job_id: int, change: Callable[[Session, JobRow], None]) -> Job:
        def write(session: Session) -> Job:
            row = own_job(session, caller, job_id)
            if self.kinds[row.kind].queue == Queue.MEASURE:
                # Or an owner could stop a measurement while it flatters their model.
                caller.require_admin()
            if row.state not in UNFINISHED:
                raise Conflict("job_ended", f"job {job_id} is {row.state}.", "See those that are left: tiltyard jobs")
            change(session, row)
            return Job.model_validate(row)

        job = await self.database.write(write)
        await self.upkeep.catch_up()
        return job
