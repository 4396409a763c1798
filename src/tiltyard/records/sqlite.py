"""The records as one SQLite file."""

import sqlite3
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, create_engine, event


def engines(file: Path) -> tuple[Engine, Engine]:
    """For reading and for writing."""
    # A size of 0 keeps every connection, since a new one reads the schema again. The callers' threads bound them.
    engine = create_engine(URL.create("sqlite", database=str(file)), pool_size=0, hide_parameters=True)
    event.listen(engine, "connect", _configure)
    event.listen(engine, "begin", _begin)
    return engine, engine.execution_options(writes=True)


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
