"""Opens the records, brings them up to date, and runs each query in a transaction off the event loop."""

import asyncio
import functools
import logging
import sqlite3
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

import alembic.command
import alembic.config
import alembic.util
from sqlalchemy.exc import DBAPIError, OperationalError
from sqlalchemy.orm import Session

from tiltyard.errors import Conflict, Outage, TiltyardError
from tiltyard.records import postgres, sqlite
from tiltyard.system.home import make_home

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
Query = Callable[[Session], Any]

RECORDS_FILE = "records.db"
_LARGEST = 100


class Batches:
    """Queries that arrive together share one transaction.

    A query may refuse with a `TiltyardError`, which spares the others, but only before it has changed anything.
    """

    def __init__(self, transact: Callable[[Query], Awaitable[Any]]) -> None:
        self._transact = transact
        self._waiting: list[tuple[Query, asyncio.Future[Any]]] = []
        self._draining: asyncio.Task[None] | None = None

    async def run(self, query: Callable[[Session], Result]) -> Result:
        answer: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._waiting.append((query, answer))
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        return await answer

    async def _drain(self) -> None:
        while batch := self._waiting[:_LARGEST]:
            del self._waiting[:_LARGEST]
            try:
                outcomes = await self._transact(lambda session: [_outcome(session, query) for query, _ in batch])
            except Exception as error:
                outcomes = [error] * len(batch)
            for (_, answer), outcome in zip(batch, outcomes, strict=True):
                if not answer.cancelled():
                    (answer.set_exception if isinstance(outcome, Exception) else answer.set_result)(outcome)


def _outcome(session: Session, query: Query) -> object:
    try:
        return query(session)
    except TiltyardError as error:
        return error


class Database:
    """`url` is a PostgreSQL database's. Without one, the records are a file in the home."""

    def __init__(self, home: Path, url: str | None = None) -> None:
        make_home(home)
        self.url = postgres.parse_url(url) if url else None
        self.engine, self._writer = postgres.engines(self.url) if self.url else sqlite.engines(home / RECORDS_FILE)
        # Apart, so that writers who are waiting their turn can't use up the readers' threads.
        self._reading, self._writing = ThreadPoolExecutor(postgres.READERS), ThreadPoolExecutor(postgres.WRITERS)
        self._damage: str | None = None
        self.lookups = Batches(self.read)
        # One scope for all, so that votes' ids rise in the order of their commits.
        self.ballots = Batches(functools.partial(self.write_within, "votes"))
        try:
            self._migrate(str(self.url.database) if self.url else str(home))
        except (DBAPIError, Conflict) as error:
            self.close()  # Windows can't delete an open file, and a restore's scratch folder holds this one.
            if isinstance(error, Conflict):
                raise
            if self.url:
                raise postgres.explain_start(self.url, error) from None
            fix = "Check the disk's space and the folder's permissions, or restore a backup."
            fix = sqlite.RESTORE if sqlite.is_damage(error.orig) else fix
            raise Conflict("records_unusable", f"{home / RECORDS_FILE} can't be used: {error.orig}.", fix) from None

    async def read(
        self,
        query: Callable[Concatenate[Session, Arguments], Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        return await self.read_on(self._reading, lambda session: query(session, *args, **kwargs))

    async def read_on(self, threads: ThreadPoolExecutor, query: Callable[[Session], Result]) -> Result:
        """For reads that may be slow, and so must not use up the threads that votes and chats need."""

        def transact() -> Result:
            with Session(self.engine, expire_on_commit=False) as session, session.begin():
                return query(session)

        return await self._run(threads, transact)

    async def write(
        self,
        query: Callable[Concatenate[Session, Arguments], Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        """Runs alone, so whatever it reads stays true until it commits."""
        return await self.write_within(None, query, *args, **kwargs)

    async def write_within(
        self,
        scope: str | None,
        query: Callable[Concatenate[Session, Arguments], Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        """On PostgreSQL it may run beside writers of other scopes, so it must change nothing that those rely on."""

        def transact() -> Result:
            with Session(self._writer, expire_on_commit=False) as session, session.begin():
                postgres.take_turn(session.connection(), scope)
                return query(session, *args, **kwargs)

        # What is written now would be lost with the restore, and could spread the damage.
        self.require_sound()
        return await self._run(self._writing, transact)

    def require_sound(self) -> None:
        if self._damage:
            raise sqlite.damaged(self._damage)

    async def look_for_damage(self) -> None:
        """In the pages that no query has needed yet. PostgreSQL looks after its own."""
        give_up = threading.Event()
        try:
            if not self.url and (found := await self.read(sqlite.first_damage, give_up)):
                self._note_damage(found)
        finally:
            give_up.set()

    def close(self) -> None:
        self.engine.dispose()
        self._writer.dispose()

    async def _run(self, threads: ThreadPoolExecutor, transact: Callable[[], Result]) -> Result:
        try:
            return await asyncio.get_running_loop().run_in_executor(threads, transact)
        except (DBAPIError, sqlite3.Error) as error:
            cause = error.orig if isinstance(error, DBAPIError) else error
            if sqlite.is_damage(cause):
                raise self._note_damage(str(cause)) from None
            if not (isinstance(error, OperationalError) or getattr(error, "connection_invalidated", False)):
                raise
            logging.getLogger(__name__).warning("The records are out of reach: %s", str(cause).partition("\n")[0])
            message = "the records can't be reached, or their disk is full."
            raise Outage("records_unavailable", message, "Try again shortly. The server's log has the cause.") from None

    def _note_damage(self, cause: str) -> Outage:
        error = sqlite.damaged(cause)
        if not self._damage:
            self._damage = cause
            logging.getLogger(__name__).error("%s %s", error.problem.message, error.problem.fix)
        return error

    def _migrate(self, place: str) -> None:
        config = alembic.config.Config()
        config.set_main_option("script_location", f"{__package__}:migrations")
        with self._writer.begin() as connection:
            postgres.take_turn(connection, None)
            config.attributes["connection"] = connection
            try:
                alembic.command.upgrade(config, "head")
            except alembic.util.CommandError as error:
                message = f"the records in {place} are in a format that this version doesn't know ({error})."
                raise Conflict("newer_home", message, "Upgrade tiltyard, or use another home.") from None
