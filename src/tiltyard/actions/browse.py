"""Reading records and the board. Any key may read a record; a log and flagged replies are the owner's."""

import asyncio
from collections.abc import AsyncIterator

from sqlalchemy.orm import Session

from tiltyard.actions.caller import Caller
from tiltyard.actions.yard import Yard
from tiltyard.arena.board.pages import BoardPage, PageQuery, filtered, read_page
from tiltyard.arena.votes import verdicts
from tiltyard.rating import ratings
from tiltyard.records import events, replies, stage_runs, submissions
from tiltyard.submission.board import Board, BoardQuery, Comparison, RatingScope
from tiltyard.submission.lifecycle import Status
from tiltyard.submission.record import Event, FlaggedReply, Record, RecordPage

_FOLLOW_PERIOD = 0.3


async def show(yard: Yard, submission_id: str) -> Record:
    return await yard.database.read(
        lambda session: yard.arena.standings(session).record(submissions.get(session, submission_id))
    )


async def previous_version(yard: Yard, submission_id: str) -> Record | None:
    """The same developer's last submission of the same source."""
    row = await yard.database.read(submissions.previous_version, submission_id)
    return await show(yard, row.id) if row else None


async def board_page(yard: Yard, query: PageQuery) -> BoardPage:
    return await yard.database.read(read_page, yard.arena, query)


async def list_submissions(
    yard: Yard, status: Status | None, developer_uid: str | None, cursor: int | None, limit: int
) -> RecordPage:
    def read(session: Session) -> RecordPage:
        rows = submissions.page(session, status, developer_uid, cursor, limit + 1)
        records = list(map(yard.arena.standings(session).record, rows[:limit]))
        return RecordPage(rows=records, next_cursor=rows[limit - 1].number if len(rows) > limit else None)

    return await yard.database.read(read)


async def leaderboard(yard: Yard, query: BoardQuery) -> Board:
    def read(session: Session) -> Board:
        standings = yard.arena.standings(session, query.scope)
        records = standings.board(submissions.ever_deployed(session, query.status, query.developer_uid))
        chosen = {each.submission_id for each in filtered(standings, query)}
        rows, judges = [each for each in records if each.submission_id in chosen], verdicts.summaries(session)
        return Board(rows=rows, judges=judges, imported=standings.imported(), notes=standings.notes(rows))

    return await yard.database.read(read)


async def compare(yard: Yard, a: str, b: str, scope: RatingScope) -> Comparison:
    def read(session: Session) -> Comparison:
        models = submissions.get(session, a).id, submissions.get(session, b).id
        return ratings.compare(yard.arena.standings(session, scope).ratings, *models)

    return await yard.database.read(read)


async def flagged(yard: Yard, caller: Caller, submission_id: str, limit: int) -> list[FlaggedReply]:
    await yard.owned(caller, submission_id)
    return [
        FlaggedReply(
            conversation=row.conversation,
            reply=replies.text_of(row),
            unsafe_probability=row.unsafe_probability,
            categories=str(row.flagged_for).split(","),
        )
        for row in await yard.database.read(replies.flagged, submission_id, limit)
    ]


async def log(yard: Yard, caller: Caller, submission_id: str, after: int, *, follow: bool) -> AsyncIterator[Event]:
    """Refuses at once, or gives the entries. Following ends with the last stage."""
    await yard.owned(caller, submission_id)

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
