"""Reading records and the board. Any key may read a record; a log and flagged replies are the owner's."""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import TypeVar

from sqlalchemy.orm import Session

from tiltyard.actions.caller import Caller
from tiltyard.arena.board.pages import PAGE_SIZE, BoardPage, PageQuery, filtered, read_page
from tiltyard.arena.board.rating_cache import ALL_VOTES
from tiltyard.arena.board.standings import Leaderboard
from tiltyard.arena.schemas import InfluencePage, InfluenceQuery
from tiltyard.arena.votes import influence, verdicts
from tiltyard.errors import Conflict
from tiltyard.evaluation import safety
from tiltyard.evaluation.side_by_side import Auditioned, SideBySide, auditioned, reveal, side_by_side
from tiltyard.rating.keeps import compare_keeps
from tiltyard.rating.verdict import Verdict
from tiltyard.records import events, jobs, names, plays, submissions, voters
from tiltyard.records.database import Database
from tiltyard.records.tables import SubmissionRow
from tiltyard.submission.board import Board, BoardQuery, Comparison, RatingScope
from tiltyard.submission.lifecycle import Status
from tiltyard.submission.names import looks_like_an_id
from tiltyard.submission.record import Event, FlaggedReply, Record, RecordPage

Result = TypeVar("Result")

_FOLLOW_PERIOD = 0.3


async def owned(database: Database, caller: Caller, submission_id: str) -> SubmissionRow:
    """Refuses anyone but its owner or an admin."""
    row = await database.read(submissions.get, submission_id)
    caller.require_owner(row.developer_uid)
    return row


@dataclass(frozen=True)
class Browsing:
    """Whatever may wait for a fit runs on threads of its own, and filtered boards take turns on one."""

    database: Database
    leaderboard: Leaderboard
    _usual: ThreadPoolExecutor = field(default_factory=lambda: ThreadPoolExecutor(4))
    _filtered: ThreadPoolExecutor = field(default_factory=lambda: ThreadPoolExecutor(1))

    async def resolve(self, given: str, field: str = "submission_id") -> str:
        """The id that a name stands for. Whoever uses an id finds out whether it exists."""
        return given if looks_like_an_id(given) else await self.database.read(names.resolve, given, field)

    async def labels(self) -> Mapping[str, str]:
        return await self.database.read(self.leaderboard.labels.read)

    async def show(self, submission_id: str) -> Record:
        return await self._read(
            lambda session: self.leaderboard.standings(session).record(submissions.get(session, submission_id))
        )

    async def own_statuses(self, caller: Caller) -> dict[str, Status]:
        return await self.database.read(submissions.statuses, caller.uid)

    async def statuses(self) -> dict[str, Status]:
        """Oldest first."""
        return await self.database.read(submissions.statuses, None)

    async def previous_version(self, submission_id: str) -> Record | None:
        """The same developer's last submission of the same source."""
        row = await self.database.read(submissions.previous_version, submission_id)
        return await self.show(row.id) if row else None

    async def board_page(self, caller: Caller, query: PageQuery, size: int = PAGE_SIZE) -> BoardPage:
        return await self._read(
            lambda session: read_page(session, self.leaderboard, query, caller.uid, size), caller, query
        )

    async def own_verdict(self, caller: Caller) -> Verdict:
        def read(session: Session) -> Verdict:
            standings = self.leaderboard.standings(session, RatingScope(voter="me"), caller.uid)
            return standings.verdict(standings.ratings.of)

        return await self._read(read)

    async def list_submissions(
        self, status: Status | None, developer_uid: str | None, cursor: int | None, limit: int
    ) -> RecordPage:
        def read(session: Session) -> RecordPage:
            rows = submissions.page(session, status, developer_uid, cursor, limit + 1)
            records = list(map(self.leaderboard.standings(session).record, rows[:limit]))
            return RecordPage(rows=records, next_cursor=rows[limit - 1].number if len(rows) > limit else None)

        return await self._read(read)

    async def board(self, caller: Caller, query: BoardQuery) -> Board:
        def read(session: Session) -> Board:
            standings = self.leaderboard.standings(session, query.scope, caller.uid)
            records = standings.board(submissions.ever_deployed(session, query.status, query.developer_uid))
            chosen = {each.submission_id for each in filtered(standings, query)}
            rows, source = [each for each in records if each.submission_id in chosen], standings.source(chosen)
            return Board(
                rows=rows,
                judges=verdicts.summaries(session),
                imported=standings.imported(),
                notes=query.mistakes() + standings.notes(rows, source),
                source=source,
                answer=standings.verdict(chosen).text,
                imported_answer=standings.imported_answer(),
            )

        return await self._read(read, caller, query)

    async def compare(self, caller: Caller, a: str, b: str, scope: RatingScope) -> Comparison:
        def read(session: Session) -> Comparison:
            one, other = names.resolve(session, a, "a"), names.resolve(session, b, "b")
            keep = compare_keeps(plays.rounds(session, one, other)) if one != other else None
            standings = self.leaderboard.standings(session, scope, caller.uid)
            shared = {"keep": keep, "name_a": standings.label(one), "name_b": standings.label(other)}
            try:
                return standings.compare(one, other).model_copy(update=shared)
            except Conflict:
                if keep is None:
                    raise
            figures = keep.model_dump(include={"difference", "lower", "upper"})
            figures |= {"chance_a_is_better": keep.chance_a_is_kept_more, "votes_to_settle": keep.replies_to_settle}
            return Comparison(model_a=one, model_b=other, source="play", **shared, **figures)

        return await self._read(read, caller, scope)

    async def side_by_side(self, caller: Caller, a: str, b: str) -> SideBySide:
        def read(session: Session) -> SideBySide:
            models = names.resolve(session, a, "a"), names.resolve(session, b, "b")
            return side_by_side(session, self.leaderboard, models, caller.uid, is_admin=caller.is_admin)

        return await self._read(read)

    async def reveal_replies(self, caller: Caller, a: str, b: str) -> None:
        await self.database.write(reveal, (await self.resolve(a, "a"), await self.resolve(b, "b")), caller.uid)

    async def auditioned(self, caller: Caller, submission_id: str) -> Auditioned | None:
        return await self.database.read(auditioned, (submission_id,), None if caller.is_admin else caller.uid)

    async def influence(self, caller: Caller, query: InfluenceQuery) -> InfluencePage:
        caller.require_admin()
        return await self.database.read_on(self._filtered, lambda x: influence.read_page(x, self.leaderboard, query))

    async def _read(
        self, query: Callable[[Session], Result], caller: Caller | None = None, scope: RatingScope = ALL_VOTES
    ) -> Result:
        if caller and (scope.without_key or scope.without_voter):
            caller.require_admin()
            if scope.without_key:
                await self.database.read(voters.developer, scope.without_key)
        is_usual = scope.scope in (ALL_VOTES, RatingScope(voter="me"))
        return await self.database.read_on(self._usual if is_usual else self._filtered, query)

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
