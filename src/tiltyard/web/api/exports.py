"""The route that takes the data out."""

from typing import Annotated

from fastapi import APIRouter, Query

from tiltyard.actions import exports
from tiltyard.arena.exports import Kind
from tiltyard.web.api.dependencies import TheCaller, TheYard

router = APIRouter(tags=["exports"])


@router.get("/export/{kind}")
async def export(
    yard: TheYard, caller: TheCaller, kind: Kind, cursor: Annotated[str, Query(pattern="^[vfi][0-9]{1,15}$")] = "v0"
) -> exports.ExportPage:
    """Pass `next_cursor` back as `cursor` until it is null."""
    return await exports.export(yard, caller, kind, cursor)
