"""Where each stage of a trip through the pipeline stands."""

from collections.abc import Iterable

from sqlalchemy import func, select, update
from sqlalchemy.orm import Session

from tiltyard.records.tables import StageRunRow, SubmissionRow, now
from tiltyard.submission.lifecycle import Stage, StageState

_UNFINISHED = (StageState.WAITING, StageState.RUNNING)


def plan(session: Session, submission_id: str, run: int, stages: Iterable[Stage]) -> None:
    session.add_all(
        StageRunRow(submission_id=submission_id, run=run, name=stage, state=StageState.WAITING) for stage in stages
    )


def get(session: Session, submission_id: str, run: int, stage: Stage) -> StageRunRow:
    return session.scalars(select(StageRunRow).filter_by(submission_id=submission_id, run=run, name=stage)).one()


def latest(row: SubmissionRow) -> list[StageRunRow]:
    """The newest run of each stage, in the pipeline's order."""
    newest = {each.name: each for each in row.stage_runs}
    return [newest[stage] for stage in Stage if stage in newest]


def unfinished(session: Session, submission_id: str, run: int) -> set[str]:
    query = select(StageRunRow.name).filter_by(submission_id=submission_id, run=run)
    return set(session.scalars(query.where(StageRunRow.state.in_(_UNFINISHED))))


def unfinished_runs(session: Session) -> list[tuple[str, int, str]]:
    """Each one's submission, its number and the submission's status, oldest submission first."""
    left = select(StageRunRow.submission_id).where(StageRunRow.state.in_(_UNFINISHED))
    query = select(SubmissionRow.id, SubmissionRow.run, SubmissionRow.status).where(SubmissionRow.id.in_(left))
    return list(session.execute(query.order_by(SubmissionRow.number)))


def count_unfinished(session: Session) -> dict[tuple[str, str], int]:
    query = select(StageRunRow.name, StageRunRow.state, func.count()).where(StageRunRow.state.in_(_UNFINISHED))
    return {(name, state): n for name, state, n in session.execute(query.group_by(StageRunRow.name, StageRunRow.state))}


def cancel_unfinished(session: Session, submission_id: str) -> None:
    query = update(StageRunRow).filter_by(submission_id=submission_id).where(StageRunRow.state.in_(_UNFINISHED))
    session.execute(query.values(state=StageState.CANCELLED, ended_at=now()))
