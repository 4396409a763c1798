"""Each submission's own log."""

from typing import Literal

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from tiltyard.records.tables import EventRow
from tiltyard.submission.record import Event

Level = Literal["info", "warning", "error"]


def add(session: Session, submission_id: str, entry: str, level: Level = "info", stage: str | None = None) -> None:
    session.add(EventRow(submission_id=submission_id, entry=entry, level=level, stage=stage))


def last_id(session: Session) -> int:
    return session.scalar(select(func.max(EventRow.id))) or 0


def after(session: Session, submission_id: str, event_id: int) -> list[Event]:
    query = select(EventRow).where(EventRow.submission_id == submission_id, EventRow.id > event_id)
    return [Event.model_validate(row, from_attributes=True) for row in session.scalars(query.order_by(EventRow.id))]
