"""Opens the records, brings them up to date, and runs each query in a transaction off the event loop."""

import asyncio
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

import alembic.command
import alembic.config
import alembic.util
from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.orm import Session

from tiltyard.errors import Conflict
from tiltyard.home import make_home

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class Database:
    def __init__(self, home: Path) -> None:
        make_home(home)
        self.engine = create_engine(URL.create("sqlite", database=str(home / "records.db")), max_overflow=-1)
        event.listen(self.engine, "connect", _configure)
        event.listen(self.engine, "begin", _begin)
        self._writer = self.engine.execution_options(writes=True)
        self._migrate(home)

    async def read(
        self,
        query: Callable[Concatenate[Session, Arguments], Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        return await asyncio.to_thread(_transact, self.engine, lambda session: query(session, *args, **kwargs))

    async def write(
        self,
        query: Callable[Concatenate[Session, Arguments], Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        return await asyncio.to_thread(_transact, self._writer, lambda session: query(session, *args, **kwargs))

    def close(self) -> None:
        self.engine.dispose()

    def _migrate(self, home: Path) -> None:
        config = alembic.config.Config()
        config.set_main_option("script_location", f"{__package__}:migrations")
        with self._writer.begin() as connection:
            config.attributes["connection"] = connection
            try:
                alembic.command.upgrade(config, "head")
            except alembic.util.CommandError as error:
                message = f"the records in {home} are in a format that this version doesn't know ({error})."
                raise Conflict("newer_home", message, "Upgrade tiltyard, or use another home.") from None


def _transact(engine: Engine, work: Callable[[Session], Result]) -> Result:
    with Session(engine, expire_on_commit=False) as session, session.begin():
        return work(session)


def _configure(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None
    for pragma in ("busy_timeout=30000", "journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _begin(connection: Connection) -> None:
    # A writer takes the lock first: upgrading a read to a write fails at once if another has written since.
    connection.exec_driver_sql("BEGIN IMMEDIATE" if connection.get_execution_options().get("writes") else "BEGIN")
