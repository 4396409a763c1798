"""What a developer's sweeps have found, so that nothing is asked twice."""

from sqlalchemy import delete
from sqlalchemy.orm import Session

from tiltyard.records.tables import FindingRow


def find(session: Session, developer_uid: str, key: str) -> FindingRow | None:
    return session.get(FindingRow, (developer_uid, key))


def save(
    session: Session,
    developer_uid: str,
    key: str,
    answer: object,
    submission_id: str | None = None,
    *,
    is_failure: bool = False,
) -> None:
    session.merge(
        FindingRow(
            developer_uid=developer_uid, key=key, answer=answer, submission_id=submission_id, is_failure=is_failure
        )
    )


def forget(session: Session, **wanted: object) -> None:
    session.execute(delete(FindingRow).filter_by(**wanted))
