"""Exports hold everyone's chats, so they are an admin's."""

from typing import Any

from pydantic import BaseModel
from sqlalchemy.orm import Session

from tiltyard.actions.caller import Caller
from tiltyard.arena.votes.exports import (
    Kind,
    for_training,
    from_feedback,
    from_imported,
    from_imported_chat,
    from_swipes,
    from_vote,
)
from tiltyard.records import exports, imported_votes, imports, plays
from tiltyard.records.database import Database

_PAGE = 200
_Page = tuple[list[dict[str, Any]], str | None]


class ExportPage(BaseModel, frozen=True):
    """A page may be empty and still have a next."""

    rows: list[dict[str, Any]]
    next_cursor: str | None


async def export(database: Database, caller: Caller, kind: Kind, cursor: str, *, system: bool = True) -> ExportPage:
    """The cursor is a letter and the last id.

    After votes ("v") come imported votes ("i"), or else feedback ("f"), swipes ("s") and imported chats ("c").
    """
    caller.require_admin()

    def read(session: Session, after: int) -> ExportPage:
        rows, following = _READERS[cursor[0]](session, kind, after)
        shaped = rows if kind == "votes" else [for_training(row, system=system) for row in rows]
        return ExportPage(rows=shaped, next_cursor=following)

    return await database.read(read, int(cursor[1:]))


def _votes(session: Session, kind: Kind, after: int) -> _Page:
    votes = exports.votes_after(session, after, _PAGE)
    following = f"v{votes[-1].vote.id}" if len(votes) == _PAGE else "i0" if kind == "votes" else "f0"
    return [row for each in votes for row in from_vote(kind, each)], following


def _imported_votes(session: Session, kind: Kind, after: int) -> _Page:
    if kind != "votes" or not (pack := imported_votes.pack_after(session, after)):
        return [], None
    return list(from_imported(*pack[1:])), f"i{pack[0]}"


def _feedback(session: Session, kind: Kind, after: int) -> _Page:
    given = exports.feedback_after(session, after, _PAGE)
    rows = [row for each in given for row in from_feedback(session, kind, each)]
    return rows, f"f{given[-1].id}" if len(given) == _PAGE else "s0"


def _swipes(session: Session, kind: Kind, after: int) -> _Page:
    turns = [] if kind == "votes" else plays.counted_after(session, after, _PAGE)
    rows = [row for each in turns for row in from_swipes(session, kind, each)]
    return rows, f"s{turns[-1].id}" if len(turns) == _PAGE else "c0"


def _imported_chats(session: Session, kind: Kind, after: int) -> _Page:
    if kind == "votes" or not (found := imports.character_after(session, after)):
        return [], None
    return list(from_imported_chat(kind, found[1])), f"c{found[0]}"


_READERS = {"v": _votes, "i": _imported_votes, "f": _feedback, "s": _swipes, "c": _imported_chats}
