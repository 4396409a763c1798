"""Conversations with a model, feedback on their replies, and the running sums of both."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from sqlalchemy import select
from sqlalchemy.orm import Session

from tiltyard.records.replies import is_rated
from tiltyard.records.tables import ChatRow, EngagementRow, FeedbackRow, ReplyRow

_THUMBS = ("thumbs_up", "thumbs_down")
_KEPT = ReplyRow.erased_at.is_(None)


def get(session: Session, chat_id: int) -> ChatRow:
    return session.get_one(ChatRow, chat_id)


def count_reply(session: Session, submission_id: str, conversation_key: int, *, afresh: bool) -> int:
    """Gives the chat's id."""
    same = select(ChatRow).filter_by(submission_id=submission_id, conversation_key=conversation_key)
    chat = None if afresh else session.scalar(same.order_by(ChatRow.id.desc()).limit(1))
    sums = _sums(session, submission_id)
    if chat is None:
        session.add(chat := ChatRow(submission_id=submission_id, conversation_key=conversation_key))
        session.flush()
        sums.chats += 1
    sums.replies_squared += 2 * chat.replies + 1
    sums.replies_by_retries += chat.retries
    sums.replies += 1
    chat.replies += 1
    return chat.id


def add_feedback(session: Session, reply: ReplyRow, kind: str, text: str | None) -> bool:
    """Whether it counts. A reply has one thumb, the latest, and is retried at most once."""
    earlier = session.scalars(select(FeedbackRow).filter_by(reply_id=reply.id).order_by(FeedbackRow.id)).all()
    rivals = [each for each in earlier if each.kind in (_THUMBS if kind in _THUMBS else (kind,))]
    if rivals and (rivals[-1].kind, rivals[-1].text) == (kind, text):
        return False
    session.add(FeedbackRow(reply_id=reply.id, submission_id=reply.submission_id, kind=kind, text=text))
    if not is_rated(reply):
        return False
    sums = _sums(session, reply.submission_id)
    if kind in _THUMBS:
        last = rivals[-1].kind if rivals else None
        sums.thumbs_up += (kind == "thumbs_up") - (last == "thumbs_up")
        sums.thumbs_down += (kind == "thumbs_down") - (last == "thumbs_down")
    elif kind == "retry" and not rivals and reply.chat_id is not None:
        chat = get(session, reply.chat_id)
        sums.retries_squared += 2 * chat.retries + 1
        sums.replies_by_retries += chat.replies
        sums.retries += 1
        chat.retries += 1
    return True


def feedback_page(session: Session, submission_id: str, before: int | None, limit: int) -> Sequence[FeedbackRow]:
    query = select(FeedbackRow).filter_by(submission_id=submission_id).order_by(FeedbackRow.id.desc()).limit(limit)
    return session.scalars(query.where(FeedbackRow.id < before) if before else query).all()


def _sums(session: Session, submission_id: str) -> EngagementRow:
    """Locked, since different conversations are saved side by side."""
    return session.get_one(EngagementRow, submission_id, with_for_update=True)


def latest_replies(session: Session, submission_id: str, limit: int) -> Sequence[ReplyRow]:
    """Those that count, newest first."""
    thumbed = select(FeedbackRow.reply_id).where(
        FeedbackRow.submission_id == submission_id, FeedbackRow.kind.in_(_THUMBS)
    )
    query = select(ReplyRow).where(ReplyRow.id.in_(thumbed), ReplyRow.purpose == "chat", _KEPT)
    return session.scalars(query.order_by(ReplyRow.created_at.desc()).limit(limit)).all()


def feedback_on(session: Session, rows: Sequence[ReplyRow]) -> Mapping[str, list[FeedbackRow]]:
    """By reply, oldest first."""
    found = defaultdict[str, list[FeedbackRow]](list)
    query = select(FeedbackRow).where(FeedbackRow.reply_id.in_([row.id for row in rows]))
    for each in session.scalars(query.order_by(FeedbackRow.id)):
        found[each.reply_id].append(each)
    return found


def retried_in_chats(session: Session, rows: Sequence[ReplyRow]) -> Mapping[int | None, list[ReplyRow]]:
    found = defaultdict[int | None, list[ReplyRow]](list)
    retry = select(FeedbackRow).where(FeedbackRow.reply_id == ReplyRow.id, FeedbackRow.kind == "retry")
    chats = {row.chat_id for row in rows if row.chat_id}
    for each in session.scalars(select(ReplyRow).where(ReplyRow.chat_id.in_(chats), retry.exists(), _KEPT)):
        found[each.chat_id].append(each)
    return found
