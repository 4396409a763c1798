"""Workers, their heartbeats, and what they hold."""

from collections.abc import Collection

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from tiltyard.records.tables import LockRow, WorkerRow


def add(session: Session, worker_id: str) -> None:
    session.add(WorkerRow(id=worker_id))


def is_alive(session: Session, worker_id: str) -> bool:
    return session.get(WorkerRow, worker_id) is not None


def beats(session: Session) -> dict[str, int]:
    return {row.id: row.beats for row in session.scalars(select(WorkerRow))}


def beat(session: Session, worker_id: str) -> dict[str, int]:
    """Gives every worker's count."""
    if row := session.get(WorkerRow, worker_id):
        row.beats += 1
    return beats(session)


def remove(session: Session, worker_ids: Collection[str]) -> None:
    session.execute(delete(WorkerRow).where(WorkerRow.id.in_(worker_ids)))


def take(session: Session, name: str, worker_id: str) -> bool:
    if row := session.get(LockRow, name):
        return row.worker_id == worker_id
    if alive := is_alive(session, worker_id):
        session.add(LockRow(name=name, worker_id=worker_id))
    return alive


def release(session: Session, name: str, worker_id: str) -> None:
    session.execute(delete(LockRow).filter_by(name=name, worker_id=worker_id))


def held(session: Session) -> dict[str, str]:
    """The worker that has each lock."""
    return {row.name: row.worker_id for row in session.scalars(select(LockRow))}
