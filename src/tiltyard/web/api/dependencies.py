"""What the routes have in common: the application, the caller, uploads, and noticing a hang-up."""

import asyncio
import io
from collections.abc import Coroutine
from pathlib import PureWindowsPath
from typing import Annotated, Any, TypeVar

from fastapi import Depends, HTTPException, Query, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.datastructures import FormData

from tiltyard.actions.caller import Caller
from tiltyard.actions.keys import authenticate
from tiltyard.app import App
from tiltyard.arena.schemas import LARGEST_UPLOAD
from tiltyard.errors import InvalidInput
from tiltyard.files.documents import parse_document
from tiltyard.files.macros import tidy_name
from tiltyard.files.submissions import as_draft
from tiltyard.system.text import UserFile

Result = TypeVar("Result")

LARGEST_ID = 2**63 - 1
LARGEST_FORM = LARGEST_UPLOAD + 2**20  # The files, and their parts' headers.
_LARGEST_TEXT_DRAFT = 2**20  # YAML is slow to read.
Cursor = Annotated[int | None, Query(ge=1, le=LARGEST_ID)]
Limit = Annotated[int, Query(ge=1, le=500)]


async def _app(request: Request) -> App:
    app: App = request.app.state.tiltyard
    return app


TheApp = Annotated[App, Depends(_app)]


async def _key(
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
) -> str | None:
    return bearer.credentials if bearer else None


TheKey = Annotated[str | None, Depends(_key)]


async def voter(app: TheApp, key: TheKey) -> Caller:
    return await authenticate(app.database, key)


TheVoter = Annotated[Caller, Depends(voter)]


async def caller(anyone: TheVoter) -> Caller:
    anyone.require_developer()
    return anyone


TheCaller = Annotated[Caller, Depends(caller)]


async def _submission_id(app: TheApp, _: TheCaller, submission_id: str) -> str:
    return await app.browse.resolve(submission_id)


# The path may hold a name in its place.
TheSubmission = Annotated[str, Depends(_submission_id)]


def public_url(request: Request, app: App) -> str:
    return (app.settings.public_url or str(request.base_url)).rstrip("/")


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


def uploaded(form: FormData) -> list[UserFile]:
    """A browser sends one nameless part when no file was chosen."""
    parts = [part for part in form.getlist("files") if not isinstance(part, str) and (part.filename or part.size)]
    return [UserFile(tidy_name(PureWindowsPath(part.filename or "").name) or "upload", part.file) for part in parts]


async def _draft(request: Request) -> dict[str, Any]:
    file = UserFile("the body", io.BytesIO(await request.body()))
    is_json = "json" in request.headers.get("Content-Type", "")
    if not is_json:
        file.require_at_most(_LARGEST_TEXT_DRAFT)
    try:
        document = await asyncio.to_thread(lambda: parse_document(file.text(), file.name, ".json" if is_json else ""))
    except InvalidInput as error:
        if not is_json or error.problem.code != "malformed_file":
            raise
        message = f"this is not a JSON object: {error.problem.message}"
        raise InvalidInput("malformed_body", message, "Send one, or send another format as text/plain.") from None
    return as_draft(document, file.name)


TheDraft = Annotated[dict[str, Any], Depends(_draft)]
