"""The admin's page for finding rigged votes, and voiding them."""

from typing import Literal

from fastapi import Response
from pydantic import BaseModel, Field

from tiltyard.actions import voters
from tiltyard.arena.schemas import InfluenceQuery
from tiltyard.errors import parse
from tiltyard.web.pages.rendering import page_router
from tiltyard.web.pages.visit import AdminVisit, see_other

router = page_router()


class _OfKey(BaseModel, frozen=True):
    do: voters.KeyChange
    name: str


class _OfVoter(BaseModel, frozen=True):
    do: Literal["void", "restore"]
    number: int = Field(ge=1, lt=2**63)


@router.get("/admin/voters")
async def show(visit: AdminVisit) -> Response:
    query = visit.asked(InfluenceQuery)
    return visit.page("admin_voters.html", query=query, found=await visit.app.browse.influence(visit.caller, query))


@router.post("/admin/voters")
async def act(visit: AdminVisit) -> Response:
    database, given = visit.app.database, dict(visit.form)
    if "number" in given:
        voter = parse(_OfVoter, given)
        await voters.set_voided(database, visit.caller, voter.number, voided=voter.do == "void")
    else:
        key = parse(_OfKey, given)
        await voters.change_key(database, visit.caller, key.name, key.do)
    return see_other(f"/admin/voters?{visit.request.url.query}")
