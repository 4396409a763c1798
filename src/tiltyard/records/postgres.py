"""The records in PostgreSQL, with the locks that make writers take turns as SQLite's do."""

import contextlib
import zlib
from collections.abc import Iterator

from sqlalchemy import URL, Connection, Engine, NullPool, create_engine, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.orm import Session

from tiltyard.errors import Conflict, InvalidInput, Outage, TiltyardError

READERS, WRITERS = 12, 4
# Advisory locks have two parts. The first tells ours from those of other programs, and one kind from another.
_EVERYTHING, _SCOPE, _VOTE_ORDER = range(0x74790001, 0x74790004)
_CONNECTING = {"connect_timeout": "10", "keepalives_idle": "30", "tcp_user_timeout": "60000"}
_REFUSALS = {
    "password authentication failed": "Check its user and password.",
    "no password supplied": "Add the password, as in postgresql://user:password@host/name.",
    "no pg_hba.conf entry": "Allow this machine and user in the server's pg_hba.conf.",
    "does not exist": "Create it, or correct its name.",
    "permission denied": "Make the user the owner of the database.",
}


def parse_url(url: str) -> URL:
    try:
        parsed = make_url(url)
    except (ArgumentError, ValueError):
        fix = "Give it as postgresql://user:password@host:port/name, with any @ or / in the password as %40 or %2F."
        raise InvalidInput("invalid_settings", "it is not a database's address.", fix, field="database_url") from None
    return parsed.set(drivername="postgresql+psycopg", query={**_CONNECTING, **parsed.query})


def engines(url: URL) -> tuple[Engine, Engine]:
    """A reader sees one snapshot. A writer must see whatever was committed while it waited for its lock."""

    def engine(size: int, isolation: str) -> Engine:
        return create_engine(url, pool_size=size, isolation_level=isolation, pool_pre_ping=True, hide_parameters=True)

    return engine(READERS, "REPEATABLE READ"), engine(WRITERS, "READ COMMITTED")


@contextlib.contextmanager
def looking_at(url: str) -> Iterator[Session]:
    parsed = parse_url(url)
    try:
        with Session(create_engine(parsed, poolclass=NullPool)) as session:
            yield session
    except DBAPIError as error:
        raise explain_start(parsed, error) from None


def take_turn(connection: Connection, scope: str | None) -> None:
    if connection.dialect.name != "postgresql":
        return
    locks = f"pg_advisory_xact_lock({_EVERYTHING}, 0)"
    if scope is not None:
        number = zlib.crc32(scope.encode(errors="replace")) >> 1
        locks = f"pg_advisory_xact_lock_shared({_EVERYTHING}, 0), pg_advisory_xact_lock({_SCOPE}, {number})"
    # A process that freezes in its turn would otherwise stop every other.
    connection.exec_driver_sql(f"SELECT set_config('idle_in_transaction_session_timeout', '60s', true), {locks}")


def queue_vote(connection: Connection) -> None:
    """From here to the commit, so that votes' ids rise in the order of their commits."""
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_VOTE_ORDER}, 0)")


def explain_start(url: URL, error: DBAPIError) -> TiltyardError:
    said = str(error.orig).strip().splitlines()[0].rpartition("FATAL:")[2].strip()
    where = f"PostgreSQL at {url.host}:{url.port or 5432}"
    for words, fix in _REFUSALS.items():
        if words in said:
            return Conflict("database_refused", f"{where} refused: {said}.", fix, field="database_url")
    fix = "Check that it is up, and the host and port."
    return Outage("database_unreachable", f"{where} doesn't answer: {said}", fix, field="database_url")
