"""Erases replies, and the hashes by which their chats were known. The rows stay, so that the votes on them do."""

import secrets
from collections.abc import Collection, Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import case, delete, select, update
from sqlalchemy.orm import Session

from tiltyard.records import plays
from tiltyard.records.tables import AssignmentRow, BattleRow, ChatRow, FeedbackRow, ReplyRow, RouteRow, now

_IS_KEPT = ReplyRow.erased_at.is_(None)


class Erasable(NamedTuple):
    id: str
    developer_uid: str
    conversation_key: int | None
    text: str


def erasable(session: Session, /, until: datetime, limit: int, **wanted: object) -> list[Erasable]:
    """`wanted` holds values of columns. Prepared battles and the checks' samples are nobody's, and are never erased."""
    query = select(ReplyRow.id, ReplyRow.developer_uid, ReplyRow.conversation_key, ReplyRow.reply).filter_by(**wanted)
    query = query.where(_IS_KEPT, ReplyRow.developer_uid.is_not(None), ReplyRow.created_at <= until).limit(limit)
    rows = session.execute(query)
    return [Erasable(name, str(uid), key, reply.get("model_output", "")) for name, uid, key, reply in rows]


def erase(session: Session, rows: Sequence[Erasable], reply_keys: Collection[int]) -> None:
    """A conversation's key goes with its last reply. `reply_keys` are those that were hashed from these replies."""
    ids, keys = [row.id for row in rows], {row.conversation_key for row in rows if row.conversation_key is not None}
    plays.forget(session, ids)
    blank: dict[str, object] = {"conversation": {}, "reply": {}, "conversation_key": None, "erased_at": now()}
    session.execute(update(ReplyRow).where(ReplyRow.id.in_(ids)).values(blank))
    theirs = FeedbackRow.reply_id.in_(ids)
    session.execute(delete(FeedbackRow).where(theirs, FeedbackRow.kind.in_(["edit", "comment"])))
    session.execute(update(FeedbackRow).where(theirs).values(text=None))

    # Version 0.1.0 left the key on an erased reply.
    found = session.execute(select(ReplyRow.conversation_key, _IS_KEPT).where(ReplyRow.conversation_key.in_(keys)))
    ended = keys - {key for key, is_kept in found if is_kept}
    session.execute(update(ChatRow).where(ChatRow.conversation_key.in_(ended)).values(conversation_key=0))
    # Naming the routes lets it use the primary key.
    on_any_route = delete(AssignmentRow).where(AssignmentRow.route.in_(select(RouteRow.name)))
    session.execute(on_any_route.where(AssignmentRow.conversation_key.in_([*ended, *reply_keys])))
    _rename_battles(session, ids)


def _rename_battles(session: Session, reply_ids: Sequence[str]) -> None:
    """Ratings need to know which battles shared a conversation, so each key gives way to one random number."""
    key = BattleRow.conversation_key
    keys = set(session.scalars(select(key).where(BattleRow.reply_a.in_(reply_ids) | BattleRow.reply_b.in_(reply_ids))))
    if not keys:
        return
    a_kept, b_kept = (
        select(ReplyRow.id).where(ReplyRow.id == side, _IS_KEPT).exists()
        for side in (BattleRow.reply_a, BattleRow.reply_b)
    )
    if ended := keys.difference(session.scalars(select(key).where(key.in_(keys), a_kept | b_kept).distinct())):
        renamed = case({old: secrets.randbits(63) for old in ended}, value=key)
        session.execute(update(BattleRow).where(key.in_(ended)).values(conversation_key=renamed))
