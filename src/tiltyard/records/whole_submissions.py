"""Many submissions at once, each with everything that its record shows."""

from collections.abc import Collection, Sequence

from sqlalchemy import Select, select
from sqlalchemy.orm import Session, selectinload

from tiltyard.records.tables import SubmissionRow
from tiltyard.submission.lifecycle import Status


def _select_whole(status: Status | None = None, developer_uid: str | None = None) -> Select[SubmissionRow]:
    """Newest first."""
    parts = (SubmissionRow.artifact, SubmissionRow.stage_runs, SubmissionRow.measurements, SubmissionRow.warnings)
    query = select(SubmissionRow).options(*map(selectinload, (*parts, SubmissionRow.engagement)))
    query = query.order_by(SubmissionRow.number.desc())
    if status:
        query = query.where(SubmissionRow.status == status)
    if developer_uid:
        query = query.where(SubmissionRow.developer_uid == developer_uid)
    return query


def page(
    session: Session, status: Status | None, developer_uid: str | None, before: int | None, limit: int
) -> Sequence[SubmissionRow]:
    query = _select_whole(status, developer_uid).limit(limit)
    return session.scalars(query.where(SubmissionRow.number < before) if before else query).all()


def ever_deployed(session: Session, status: Status | None, developer_uid: str | None) -> Sequence[SubmissionRow]:
    query = _select_whole(status, developer_uid).where(SubmissionRow.first_deployed_at.is_not(None))
    return session.scalars(query).all()


def with_ids(session: Session, submission_ids: Collection[str]) -> Sequence[SubmissionRow]:
    return session.scalars(_select_whole().where(SubmissionRow.id.in_(list(submission_ids)))).all()
