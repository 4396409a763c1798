"""Reading records and the board. Any key may read a record; a log and flagged replies are the owner's."""

import asyncio
from collections.abc import AsyncIterator
from dataclasses import dataclass

from sqlalchemy.orm import Session

from tiltyard.actions.caller import Caller
from tiltyard.arena.board.pages import BoardPage, PageQuery, filtered, read_page
from tiltyard.arena.board.standings import Leaderboard
from tiltyard.arena.votes import verdicts
from tiltyard.errors import Conflict
from tiltyard.evaluation import safety
from tiltyard.rating.keeps import compare_keeps
from tiltyard.records import events, jobs, plays, submissions
from tiltyard.records.database import Database
from tiltyard.records.tables import SubmissionRow
from tiltyard.submission.board import Board, BoardQuery, Comparison, RatingScope
from tiltyard.submission.lifecycle import Status
from tiltyard.submission.record import Event, FlaggedReply, Record, RecordPage

_FOLLOW_PERIOD = 0.3


async def owned(database: Database, caller: Caller, submission_id: str) -> SubmissionRow:
    """Refuses anyone but its owner or an admin."""
    row = await database.read(submissions.get, submission_id)
    caller.require_owner(row.developer_uid)
    return row


@dataclass(frozen=True)
class Browsing:
    database: Database
    leaderboard: Leaderboard

    async def show(self, submission_id: str) -> Record:
        return await self.database.read(
            lambda session: self.leaderboard.standings(session).record(submissions.get(session, submission_id))
        )

    async def own_statuses(self, caller: Caller) -> dict[str, Status]:
        return await self.database.read(submissions.statuses, caller.uid)

    async def previous_version(self, submission_id: str) -> Record | None:
        """The same developer's last submission of the same source."""
        row = await self.database.read(submissions.previous_version, submission_id)
        return await self.show(row.id) if row else None

    async def board_page(self, query: PageQuery) -> BoardPage:
        return await self.database.read(read_page, self.leaderboard, query)

    async def list_submissions(
        self, status: Status | None, developer_uid: str | None, cursor: int | None, limit: int
    ) -> RecordPage:
        def read(session: Session) -> RecordPage:
            rows = submissions.page(session, status, developer_uid, cursor, limit + 1)
            records = list(map(self.leaderboard.standings(session).record, rows[:limit]))
            return RecordPage(rows=records, next_cursor=rows[limit - 1].number if len(rows) > limit else None)

        return await self.database.read(read)

    async def board(self, query: BoardQuery) -> Board:
        def read(session: Session) -> Board:
            standings = self.leaderboard.standings(session, query.scope)
            records = standings.board(submissions.ever_deployed(session, query.status, query.developer_uid))
            chosen = {each.submission_id for each in filtered(standings, query)}
            rows, judges = [each for each in records if each.submission_id in chosen], verdicts.summaries(session)
            notes = standings.notes(rows, source := standings.source(chosen))
            return Board(rows=rows, judges=judges, imported=standings.imported(), notes=notes, source=source)

        return await self.database.read(read)

    async def compare(self, a: str, b: str, scope: RatingScope) -> Comparison:
        def read(session: Session) -> Comparison:
            models = submissions.get(session, a).id, submissions.get(session, b).id
            keep = compare_keeps(plays.rounds(session, *models)) if a != b else None
            try:
                return self.leaderboard.standings(session, scope).compare(*models).model_copy(update={"keep": keep})
            except Conflict:
                if keep is None:
                    raise
            figures = keep.model_dump(include={"difference", "lower", "upper"})
            figures |= {"chance_a_is_better": keep.chance_a_is_kept_more, "votes_to_settle": keep.replies_to_settle}
            return Comparison(model_a=a, model_b=b, source="play", keep=keep, **figures)

        return await self.database.read(read)

    async def flagged(self, caller: Caller, submission_id: str, limit: int) -> list[FlaggedReply]:
        await owned(self.database, caller, submission_id)
        return await self.database.read(safety.flagged, submission_id, limit)

    async def log(self, caller: Caller, submission_id: str, after: int, *, follow: bool) -> AsyncIterator[Event]:
        """Refuses at once, or gives the entries. Following ends with the last stage."""
        await owned(self.database, caller, submission_id)

        def read(session: Session, last: int) -> tuple[list[Event], bool]:
            run = submissions.get(session, submission_id).run
            left = jobs.unfinished(session, submission_id=submission_id, run=run)
            return events.after(session, submission_id, last), bool(left)

        async def entries(last: int) -> AsyncIterator[Event]:
            while True:
                fresh, unfinished = await self.database.read(read, last)
                for event in fresh:
                    last = event.id
                    yield event
                if not (follow and unfinished):
                    return
                await asyncio.sleep(_FOLLOW_PERIOD)

        return entries(after)
