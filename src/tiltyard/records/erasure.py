"""Erases the words of people's chats. Their rows stay, so votes, thumbs and ratings do too."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import Select, delete, select, update
from sqlalchemy.orm import Session

from tiltyard.records.database import Database
from tiltyard.records.tables import FeedbackRow, ReplyRow, now

_BATCH = 500  # Other writers get a turn between batches.
# Prepared battles and safety samples are nobody's.
_KEPT = select(ReplyRow.id).where(ReplyRow.erased_at.is_(None), ReplyRow.developer_uid.is_not(None)).limit(_BATCH)


async def erase_chats(database: Database, developer_uid: str, conversation_key: int | None) -> int:
    theirs = _KEPT.where(ReplyRow.developer_uid == developer_uid, ReplyRow.created_at <= now())
    return await _erase_all(
        database, theirs if conversation_key is None else theirs.where(ReplyRow.conversation_key == conversation_key)
    )


async def erase_before(database: Database, moment: datetime) -> int:
    return await _erase_all(database, _KEPT.where(ReplyRow.created_at < moment))


async def _erase_all(database: Database, query: Select[str]) -> int:
    erased = 0
    while batch := await database.read(lambda session: session.scalars(query).all()):
        await database.write(_erase, batch)
        erased += len(batch)
    return erased


def _erase(session: Session, reply_ids: Sequence[str]) -> None:
    session.execute(
        update(ReplyRow).where(ReplyRow.id.in_(reply_ids)).values(conversation={}, reply={}, erased_at=now())
    )
    theirs = FeedbackRow.reply_id.in_(reply_ids)
    session.execute(delete(FeedbackRow).where(theirs, FeedbackRow.kind.in_(["edit", "comment"])))
    session.execute(update(FeedbackRow).where(theirs).values(text=None))
