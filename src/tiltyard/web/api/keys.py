"""Routes for an admin to manage keys and invites."""

from fastapi import APIRouter, Request
from pydantic import BaseModel

from tiltyard.actions import keys, tickets
from tiltyard.web.api.dependencies import TheCaller, TheKey, TheYard

router = APIRouter(tags=["keys"])


@router.post("/keys", status_code=201)
async def create_key(yard: TheYard, caller: TheCaller, body: keys.KeyRequest) -> keys.NewKey:
    return await keys.create_key(yard.database, caller, body)


@router.post("/invites", status_code=201)
async def invite(request: Request, yard: TheYard, caller: TheCaller, body: keys.InviteRequest) -> keys.Invite:
    return await keys.invite(yard.database, caller, body, yard.settings.public_url or str(request.base_url))


class SignInLink(BaseModel, frozen=True):
    path: str


@router.post("/sign-in-links", status_code=201)
async def sign_in_link(yard: TheYard, key: TheKey) -> SignInLink:
    """Opens the pages as the caller. It works once, within ten minutes, and keeps the key out of the address bar."""
    return SignInLink(path=f"/sign-in?ticket={tickets.issue(yard, str(key))}")


@router.get("/keys")
async def list_keys(yard: TheYard, caller: TheCaller) -> list[keys.KeySummary]:
    return await keys.list_keys(yard.database, caller)


@router.post("/keys/{id_or_name}/revoke")
async def revoke_keys(yard: TheYard, caller: TheCaller, id_or_name: str) -> list[keys.KeySummary]:
    return await keys.revoke_keys(yard.database, caller, id_or_name)
