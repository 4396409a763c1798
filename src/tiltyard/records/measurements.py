"""The named figures that the checks found, with what each was measured on."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from tiltyard.records.tables import MeasurementRow, SubmissionRow

Measured = Mapping[str, MeasurementRow]


def save(session: Session, rows: Sequence[MeasurementRow]) -> None:
    """They are one check's, and replace what it had found earlier in the same run."""
    same = {"submission_id": rows[0].submission_id, "stage": rows[0].stage, "run": rows[0].run}
    session.execute(delete(MeasurementRow).filter_by(**same))
    session.add_all(rows)


def latest(submission: SubmissionRow) -> Measured:
    """By name, from the last run of each check."""
    last_run = {each.stage: each.run for each in sorted(submission.measurements, key=lambda each: each.run)}
    return {each.name: each for each in submission.measurements if each.run == last_run[each.stage]}


def latest_values(session: Session) -> Mapping[str, dict[str, float | None]]:
    """By submission, then by name."""
    found = defaultdict[str, dict[str, float | None]](dict)
    query = select(MeasurementRow.submission_id, MeasurementRow.name, MeasurementRow.value)
    for submission_id, name, value in session.execute(query.order_by(MeasurementRow.run)):
        found[submission_id][name] = value
    return found
