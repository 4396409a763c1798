"""What the routes have in common."""

import asyncio
from collections.abc import Coroutine
from typing import Annotated, Any, TypeVar

from fastapi import Depends, HTTPException, Query, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from tiltyard.actions.caller import Caller
from tiltyard.actions.keys import authenticate
from tiltyard.actions.yard import Yard

Result = TypeVar("Result")

LARGEST_ID = 2**63 - 1
Cursor = Annotated[int | None, Query(ge=1, le=LARGEST_ID)]
Limit = Annotated[int, Query(ge=1, le=500)]


async def _yard(request: Request) -> Yard:
    yard: Yard = request.app.state.yard
    return yard


TheYard = Annotated[Yard, Depends(_yard)]


async def _key(
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
) -> str | None:
    return bearer.credentials if bearer else None


TheKey = Annotated[str | None, Depends(_key)]


async def voter(yard: TheYard, key: TheKey) -> Caller:
    return await authenticate(yard.database, key)


TheVoter = Annotated[Caller, Depends(voter)]


async def caller(anyone: TheVoter) -> Caller:
    anyone.require_developer()
    return anyone


TheCaller = Annotated[Caller, Depends(caller)]


async def while_connected(request: Request, work: Coroutine[Any, Any, Result]) -> Result:
    """Cancels the work, and so frees the engine, if the client hangs up."""

    async def hang_up() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    task, watcher = asyncio.create_task(work), asyncio.create_task(hang_up())
    try:
        await asyncio.wait([task, watcher], return_when=asyncio.FIRST_COMPLETED)
    finally:
        watcher.cancel()
        unfinished = task.cancel()
    if unfinished:
        raise HTTPException(408, "The client hung up.")
    return task.result()
