"""Exports hold everyone's chats, so they are an admin's."""

from typing import Any

from pydantic import BaseModel
from sqlalchemy.orm import Session

from tiltyard.actions.caller import Caller
from tiltyard.arena.votes.exports import Kind, from_feedback, from_imported, from_vote
from tiltyard.records import exports, imported_votes
from tiltyard.records.database import Database

_PAGE = 200


class ExportPage(BaseModel, frozen=True):
    """A page may be empty and still have a next."""

    rows: list[dict[str, Any]]
    next_cursor: str | None


async def export(database: Database, caller: Caller, kind: Kind, cursor: str) -> ExportPage:
    """The cursor is a letter and the last id: "v" for votes, then "f" for feedback or "i" for imported packs."""
    caller.require_admin()

    def read(session: Session, after: int) -> ExportPage:
        if cursor.startswith("v"):
            votes = exports.votes_after(session, after, _PAGE)
            following = f"v{votes[-1].vote.id}" if len(votes) == _PAGE else "i0" if kind == "votes" else "f0"
            return ExportPage(rows=[row for each in votes for row in from_vote(kind, each)], next_cursor=following)
        if cursor.startswith("i"):
            if kind != "votes" or not (pack := imported_votes.pack_after(session, after)):
                return ExportPage(rows=[], next_cursor=None)
            return ExportPage(rows=list(from_imported(*pack[1:])), next_cursor=f"i{pack[0]}")
        given = exports.feedback_after(session, after, _PAGE)
        rows = [row for each in given for row in from_feedback(session, kind, each)]
        return ExportPage(rows=rows, next_cursor=f"f{given[-1].id}" if len(given) == _PAGE else None)

    return await database.read(read, int(cursor[1:]))
