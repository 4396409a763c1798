"""The ways in: a key, a short-lived link, or an invite."""

import re
from typing import Annotated

from fastapi import Form, Query, Request, Response

from tiltyard.actions.keys import authenticate, redeem_ticket
from tiltyard.app import App
from tiltyard.errors import Problem, Unauthorized
from tiltyard.web.api.dependencies import TheApp
from tiltyard.web.pages.rendering import page_router, render
from tiltyard.web.pages.visit import COOKIE, AnyVisit, no_such_invite, see_other, signed_in, signed_in_as

router = page_router()


@router.get("/sign-in")
async def with_ticket(
    request: Request, app: TheApp, ticket: str = "", path: Annotated[str, Query(alias="next")] = "/"
) -> Response:
    if not ticket:
        return render(request, "sign_in.html", next=path, problems=())
    key = await redeem_ticket(app.database, app.cipher, ticket)
    return await _enter(request, app, key, path, "this link is used or too old.", "Make another with: tiltyard open")


@router.post("/sign-in")
async def with_key(
    request: Request, app: TheApp, key: Annotated[str, Form()] = "", path: Annotated[str, Form(alias="next")] = "/"
) -> Response:
    return await _enter(request, app, key.strip(), path, "this key is unknown or revoked.", "Ask an admin for one.")


@router.get("/invite/")
async def without_invite() -> Response:
    raise no_such_invite()


@router.api_route("/invite/{key}", methods=["GET", "POST"])
async def with_invite(request: Request, app: TheApp, key: str) -> Response:
    """Someone who is signed in under another name is asked first."""
    try:
        invited = await authenticate(app.database, key)
    except Unauthorized:
        raise no_such_invite() from None
    if request.method == "GET" and (present := await signed_in_as(request, app)) and present.uid != invited.uid:
        return render(request, "invite_switch.html", present=present, invited=invited, problems=())
    return signed_in(request, app, key, "/arena")


@router.post("/sign-out")
async def sign_out(visit: AnyVisit) -> Response:
    response = see_other("/sign-in")
    response.delete_cookie(COOKIE)
    return response


async def _enter(request: Request, app: App, key: str | None, path: str, cause: str, fix: str) -> Response:
    try:
        caller = await authenticate(app.database, key)
    except Unauthorized:
        return render(
            request, "sign_in.html", 401, next=path, problems=[Problem(code="bad_key", message=cause, fix=fix)]
        )
    on_this_site = re.fullmatch(r"/(?:\w[!-~]*)?", path, re.ASCII)
    return signed_in(request, app, str(key), "/arena" if caller.is_invited else path if on_this_site else "/")
