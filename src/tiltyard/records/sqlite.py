"""The records as one SQLite file."""

import sqlite3
import threading
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.orm import Session

from tiltyard.errors import Outage

RESTORE = "Stop the server, move records.db out of the home, and restore a backup: tiltyard restore BACKUP.zip"
_STEPS_BETWEEN_LOOKS = 100_000
_CONNECTIONS_KEPT = 6  # Each holds half a megabyte.


def engines(file: Path) -> tuple[Engine, Engine]:
    """For reading and for writing."""
    # A new connection reads the schema again, so some are kept. The callers' threads bound the others.
    url = URL.create("sqlite", database=str(file))
    engine = create_engine(url, pool_size=_CONNECTIONS_KEPT, max_overflow=-1, hide_parameters=True)
    event.listen(engine, "connect", _configure)
    event.listen(engine, "begin", _begin)
    return engine, engine.execution_options(writes=True)


def is_damage(error: BaseException | None) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def damaged(cause: str) -> Outage:
    return Outage("records_damaged", f"records.db is damaged ({cause}).", RESTORE)


def first_damage(session: Session, give_up: threading.Event) -> str | None:
    """Reads every page."""
    connection = session.connection().connection.driver_connection
    assert isinstance(connection, sqlite3.Connection)
    connection.set_progress_handler(give_up.is_set, _STEPS_BETWEEN_LOOKS)
    try:
        found: str = session.connection().exec_driver_sql("PRAGMA quick_check(1)").scalar_one()
    finally:
        connection.set_progress_handler(None, 0)
    return None if found == "ok" else found.splitlines()[-1]


def _configure(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None
    # Without fullfsync, macOS leaves a commit in the drive's cache.
    for pragma in ("busy_timeout=30000", "journal_mode=WAL", "synchronous=FULL", "fullfsync=ON", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")
    # In KiB. The usual 2 MB for each connection fill slowly as the file grows, and the system caches it anyway.
    connection.execute("PRAGMA cache_size=-256")


def _begin(connection: Connection) -> None:
    # A writer takes the lock first: upgrading a read to a write fails at once if another has written since.
    connection.exec_driver_sql("BEGIN IMMEDIATE" if connection.get_execution_options().get("writes") else "BEGIN")
