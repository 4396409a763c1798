"""Routes that take users' files in, and the data out."""

from typing import Annotated

from fastapi import APIRouter, Query, Request

from tiltyard.actions import exports, imports
from tiltyard.arena.schemas import Import
from tiltyard.arena.votes.exports import Kind
from tiltyard.characters.imported import Character
from tiltyard.web.api.dependencies import LARGEST_FORM, TheApp, TheCaller, uploaded
from tiltyard.web.api.first_release import VersionedRoute

router = APIRouter(tags=["files"], route_class=VersionedRoute)

# Declared as a parameter, the upload would be stored before its sender's key was checked.
_FILES = {"type": "array", "items": {"type": "string", "contentMediaType": "application/octet-stream"}}
_FORM = {"multipart/form-data": {"schema": {"type": "object", "required": ["files"], "properties": {"files": _FILES}}}}


@router.post("/imports", max_body_size=LARGEST_FORM, openapi_extra={"requestBody": {"content": _FORM}})
async def import_files(request: Request, app: TheApp, caller: TheCaller) -> list[Import]:
    """Character cards, SillyTavern chats and vote files, of up to 1 GiB together. All are imported, or none."""
    caller.require_admin()
    async with request.form() as form:
        return await imports.import_files(app.database, app.leaderboard, caller, uploaded(form))


@router.get("/imports")
async def list_imports(app: TheApp, caller: TheCaller) -> list[Import]:
    return await imports.list_imports(app.database, caller)


@router.delete("/imports/{import_id}")
async def undo_import(app: TheApp, caller: TheCaller, import_id: str) -> Import:
    """Removes the characters or votes that it added, but for votes that another listed file also holds."""
    return await imports.undo_import(app.database, caller, import_id)


@router.get("/characters")
async def list_characters(app: TheApp) -> list[Character]:
    """The imported cards and chats, oldest first."""
    return await imports.list_characters(app.database)


@router.delete("/characters/{character_id}")
async def remove_character(app: TheApp, caller: TheCaller, character_id: str) -> Character:
    """Withdraws its prepared battles, and keeps their votes."""
    return await imports.remove_character(app.database, caller, character_id)


@router.get("/export/{kind}")
async def export(
    app: TheApp,
    caller: TheCaller,
    kind: Kind,
    cursor: Annotated[str, Query(pattern="^[vfisc][0-9]{1,15}$")] = "v0",
    system: bool = True,
) -> exports.ExportPage:
    """Pass `next_cursor` back as `cursor` until it is null. Unless `system`, no prompt has a system message."""
    return await exports.export(app.database, caller, kind, cursor, system=system)
