"""Lets small queries that arrive together share one transaction, so that a busy server spends less on each."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from sqlalchemy.orm import Session

from tiltyard.errors import TiltyardError

Result = TypeVar("Result")
Query = Callable[[Session], Any]

_LARGEST = 100


class Batches:
    """A query may refuse with a `TiltyardError`, which spares the others, but only before it has changed anything."""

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
