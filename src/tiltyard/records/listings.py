"""Submissions by name alone, for lists that need no records."""

from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import Session

from tiltyard.records.tables import SubmissionRow
from tiltyard.submission.lifecycle import Status


def deployed(session: Session) -> list[tuple[str, str, datetime]]:
    """Each one's id, developer and time, newest first."""
    query = select(SubmissionRow.id, SubmissionRow.developer_uid, SubmissionRow.created_at)
    found = session.execute(query.where(SubmissionRow.status == Status.DEPLOYED).order_by(SubmissionRow.number.desc()))
    return [(model, developer, created_at) for model, developer, created_at in found]


def statuses(session: Session, developer_uid: str) -> dict[str, Status]:
    query = select(SubmissionRow.id, SubmissionRow.status).filter_by(developer_uid=developer_uid)
    return {model: Status(status) for model, status in session.execute(query.order_by(SubmissionRow.number))}
