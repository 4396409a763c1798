"""What the checks found, with what each was measured on."""

from sqlalchemy import select
from sqlalchemy.orm import Session

from tiltyard.records.tables import MeasurementRow, SubmissionRow
from tiltyard.submission.lifecycle import Stage


def save(session: Session, measurement: MeasurementRow) -> None:
    """A measurement that accrues replaces its own earlier state, and never that of another run."""
    same = select(MeasurementRow.id).filter_by(
        submission_id=measurement.submission_id, stage=measurement.stage, run=measurement.run
    )
    if (existing := session.scalar(same)) is not None:
        measurement.id = existing
    session.merge(measurement)


def latest(row: SubmissionRow, stage: Stage) -> MeasurementRow | None:
    return next((each for each in reversed(row.measurements) if each.stage == stage), None)
