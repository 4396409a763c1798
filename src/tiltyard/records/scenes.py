"""The conversations of prepared battles, and each model's answers to them."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from enum import StrEnum

from pydantic_core import to_json
from sqlalchemy import Select, delete, func, select, update
from sqlalchemy.orm import Session

from tiltyard.prompt.conversation import Conversation
from tiltyard.records.tables import AnswerRow, SceneRow, SubmissionRow
from tiltyard.submission.lifecycle import Status

_IDS_AT_ONCE = 1000


class State(StrEnum):
    WANTED = "wanted"  # Every deployed model is to answer it.
    IMPROMPTU = "impromptu"  # Two models answered it while a voter waited.
    WITHDRAWN = "withdrawn"


def id_of(conversation: Conversation) -> str:
    return hashlib.sha256(to_json(conversation.identity())).hexdigest()[:32]


def add(session: Session, conversation: Conversation, state: State) -> None:
    row = session.get(SceneRow, id_of(conversation))
    if row is None:
        session.add(SceneRow(id=id_of(conversation), conversation=conversation.model_dump(mode="json"), state=state))
    elif state == State.WANTED:
        row.state = state


def withdraw_all(session: Session) -> None:
    session.execute(update(SceneRow).values(state=State.WITHDRAWN))


def move(session: Session, ids: Sequence[str], state: State, *, only_from: State | None = None) -> None:
    change = update(SceneRow).values(state=state).filter_by(**({"state": only_from} if only_from else {}))
    for start in range(0, len(ids), _IDS_AT_ONCE):
        session.execute(change.where(SceneRow.id.in_(ids[start : start + _IDS_AT_ONCE])))


def wanted_ids(session: Session) -> Sequence[str]:
    return session.scalars(select(SceneRow.id).filter_by(state=State.WANTED)).all()


def count_wanted(session: Session) -> int:
    return session.scalar(select(func.count()).where(SceneRow.state == State.WANTED)) or 0


def next_unanswered(session: Session, submission_id: str, listed: Sequence[str] | None) -> Conversation | None:
    """Of the `listed` scenes, or else of the wanted ones."""
    found = session.scalar(_unanswered(submission_id, listed).order_by(SceneRow.created_at, SceneRow.id).limit(1))
    return None if found is None else Conversation.model_validate(found.conversation)


def count_answered(session: Session, submission_id: str, listed: Sequence[str] | None) -> tuple[int, int]:
    """And how many there are."""
    total = len(listed) if listed else count_wanted(session)
    return total - (
        session.scalar(_unanswered(submission_id, listed).with_only_columns(func.count(SceneRow.id))) or 0
    ), total


def leave_unanswered(session: Session, submission_id: str) -> None:
    left = session.scalars(_unanswered(submission_id).with_only_columns(SceneRow.id)).all()
    session.add_all(AnswerRow(submission_id=submission_id, scene_id=scene_id) for scene_id in left)


def _unanswered(submission_id: str, listed: Sequence[str] | None = None) -> Select[SceneRow]:
    answered = select(AnswerRow).filter_by(submission_id=submission_id, scene_id=SceneRow.id).exists()
    return select(SceneRow).where(SceneRow.id.in_(listed) if listed else SceneRow.state == State.WANTED, ~answered)


def add_answer(session: Session, answer: AnswerRow) -> None:
    """The first stands, since it may have been shown."""
    if session.get(AnswerRow, (answer.submission_id, answer.scene_id)) is None:
        session.add(answer)


def forget_failures(session: Session) -> None:
    session.execute(delete(AnswerRow).where(AnswerRow.reply_id.is_(None)))


def answers(session: Session, submission_id: str) -> dict[str, AnswerRow]:
    """By scene, leaving out those that were withdrawn."""
    query = select(AnswerRow).filter_by(submission_id=submission_id).join(SceneRow)
    return {row.scene_id: row for row in session.scalars(query.where(SceneRow.state != State.WITHDRAWN))}


def progress(session: Session, submission_ids: Collection[str]) -> dict[str, tuple[int, int]]:
    """For each model that has begun, how many wanted scenes it has tried, and how many of those gave a reply."""
    query = select(AnswerRow.submission_id, func.count(), func.count(AnswerRow.reply_id)).join(SceneRow)
    query = query.where(SceneRow.state == State.WANTED, AnswerRow.submission_id.in_(list(submission_ids)))
    return {model: (tried, ready) for model, tried, ready in session.execute(query.group_by(AnswerRow.submission_id))}


def answerers(session: Session) -> list[str]:
    """The deployed models that have a reply to show."""
    has_one = select(AnswerRow).where(AnswerRow.submission_id == SubmissionRow.id, AnswerRow.reply_id.is_not(None))
    query = select(SubmissionRow.id).where(SubmissionRow.status == Status.DEPLOYED, has_one.exists())
    return list(session.scalars(query.order_by(SubmissionRow.number)))


def count_battles(session: Session, field: Collection[str], spent: Collection[str] = (), *, planned: bool) -> int:
    """For a voter who has seen the `spent` replies. A battle uses up two. With `planned`, unwritten ones count too."""
    wanted = wanted_ids(session) if planned else ()
    unwritten, wordings = dict.fromkeys(wanted, len(field)), defaultdict[str, Counter[str | None]](Counter)
    query = select(AnswerRow.scene_id, AnswerRow.reply_id, AnswerRow.wording).join(SceneRow)
    query = query.where(SceneRow.state != State.WITHDRAWN, AnswerRow.submission_id.in_(list(field)))
    for scene, reply, wording in session.execute(query):
        if scene in unwritten:
            unwritten[scene] -= 1
        wordings[scene][wording] += reply is not None and reply not in spent
    replies = {scene: wordings[scene].total() + unwritten.get(scene, 0) for scene in {*wordings, *unwritten}}
    # Replies that are worded alike never meet.
    return sum(min(count // 2, count - max(wordings[scene].values(), default=0)) for scene, count in replies.items())
