"""Where each stage of a trip through the pipeline stands."""

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from tiltyard.records.tables import StageRunRow, now
from tiltyard.submission.lifecycle import Stage, StageState

UNFINISHED = (StageState.WAITING, StageState.RUNNING)


def plan(session: Session, submission_id: str, run: int) -> None:
    session.add_all(
        StageRunRow(submission_id=submission_id, run=run, name=stage, state=StageState.WAITING) for stage in Stage
    )


def get(session: Session, submission_id: str, run: int, stage: Stage) -> StageRunRow:
    return session.scalars(select(StageRunRow).filter_by(submission_id=submission_id, run=run, name=stage)).one()


def any_unfinished(session: Session, submission_id: str, run: int) -> bool:
    query = select(StageRunRow.id).filter_by(submission_id=submission_id, run=run)
    return session.scalar(query.where(StageRunRow.state.in_(UNFINISHED)).limit(1)) is not None


def cancel_unfinished(session: Session, submission_id: str) -> None:
    query = update(StageRunRow).filter_by(submission_id=submission_id).where(StageRunRow.state.in_(UNFINISHED))
    session.execute(query.values(state=StageState.CANCELLED, ended_at=now()))
