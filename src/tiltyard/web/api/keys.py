"""Routes for an admin to manage keys and invites."""

from fastapi import APIRouter, Request
from pydantic import BaseModel

from tiltyard.actions import keys
from tiltyard.web.api.dependencies import TheApp, TheCaller, TheKey, public_url
from tiltyard.web.api.first_release import VersionedRoute

router = APIRouter(tags=["keys"], route_class=VersionedRoute)


@router.post("/keys", status_code=201)
async def create_key(app: TheApp, caller: TheCaller, body: keys.KeyRequest) -> keys.NewKey:
    return await keys.create_key(app.database, caller, body)


@router.post("/invites", status_code=201)
async def invite(request: Request, app: TheApp, caller: TheCaller, body: keys.InviteRequest) -> keys.Invite:
    return await keys.invite(app.database, caller, body, public_url(request, app))


class SignInLink(BaseModel, frozen=True):
    path: str


@router.post("/sign-in-links", status_code=201)
async def sign_in_link(app: TheApp, key: TheKey) -> SignInLink:
    """Opens the pages as the caller. It works once, within ten minutes, and keeps the key out of the address bar."""
    return SignInLink(path=f"/sign-in?ticket={keys.issue_ticket(app.cipher, str(key))}")


@router.get("/keys")
async def list_keys(app: TheApp, caller: TheCaller) -> list[keys.KeySummary]:
    return await keys.list_keys(app.database, caller)


@router.post("/keys/{id_or_name}/revoke")
async def revoke_keys(app: TheApp, caller: TheCaller, id_or_name: str) -> list[keys.KeySummary]:
    return await keys.revoke_keys(app.database, caller, id_or_name, app.settings.home)
