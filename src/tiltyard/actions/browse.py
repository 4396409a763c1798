"""Reading records, logs and the leaderboard. Any key may read a record; a log is its owner's."""

import asyncio
from collections.abc import AsyncIterator

from sqlalchemy.orm import Session

from tiltyard.actions.caller import Caller
from tiltyard.actions.yard import Yard
from tiltyard.arena.standings import Standings
from tiltyard.records import events, stage_runs, submissions
from tiltyard.submission.lifecycle import Status
from tiltyard.submission.record import Board, Event, Record, RecordPage

_FOLLOW_PERIOD = 0.3


async def show(yard: Yard, submission_id: str) -> Record:
    return await yard.database.read(
        lambda session: Standings(session, yard.settings).record(submissions.get(session, submission_id))
    )


async def list_submissions(
    yard: Yard, status: Status | None, developer_uid: str | None, cursor: int | None, limit: int
) -> RecordPage:
    def read(session: Session) -> RecordPage:
        rows = submissions.page(session, status, developer_uid, cursor, limit + 1)
        records = list(map(Standings(session, yard.settings).record, rows[:limit]))
        return RecordPage(rows=records, next_cursor=rows[limit - 1].number if len(rows) > limit else None)

    return await yard.database.read(read)


async def leaderboard(yard: Yard, status: Status | None, developer_uid: str | None, eligible: bool | None) -> Board:
    def read(session: Session) -> list[Record]:
        return Standings(session, yard.settings).board(submissions.ever_deployed(session, status, developer_uid))

    rows = await yard.database.read(read)
    return Board(rows=[row for row in rows if eligible in (None, row.ineligible_reason is None)])


async def log(yard: Yard, caller: Caller, submission_id: str, after: int, *, follow: bool) -> AsyncIterator[Event]:
    """Refuses at once, or gives the entries. Following ends with the last stage."""
    caller.require_owner((await yard.database.read(submissions.get, submission_id)).developer_uid)

    def read(session: Session, last: int) -> tuple[list[Event], set[str]]:
        run = submissions.get(session, submission_id).run
        return events.after(session, submission_id, last), stage_runs.unfinished(session, submission_id, run)

    async def entries(last: int) -> AsyncIterator[Event]:
        while True:
            fresh, unfinished = await yard.database.read(read, last)
            for event in fresh:
                last = event.id
                yield event
            if not (follow and unfinished):
                return
            await asyncio.sleep(_FOLLOW_PERIOD)

    return entries(after)
