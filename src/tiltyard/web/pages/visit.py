"""Who is looking at a page, what they sent, and the page that they get back."""

import contextlib
import hashlib
import hmac
from dataclasses import dataclass
from typing import Annotated, TypeVar

from fastapi import Depends, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from pydantic import BaseModel
from starlette.datastructures import FormData

from tiltyard.actions.caller import Caller
from tiltyard.actions.keys import authenticate, was_invite
from tiltyard.app import App
from tiltyard.arena.schemas import NextMessage
from tiltyard.errors import Forbidden, InvalidInput, TiltyardError, Unauthorized, parse, retry_header
from tiltyard.web.api.dependencies import TheApp, TheKey, public_url
from tiltyard.web.pages.rendering import render

Model = TypeVar("Model", bound=BaseModel)

COOKIE = "tiltyard"
_SIGNED_IN_SECONDS = 30 * 24 * 3600


@dataclass(frozen=True)
class Visit:
    request: Request
    app: App
    caller: Caller
    key_id: str
    csrf: str
    form: FormData

    def text(self, name: str) -> str:
        """A field of the form. Browsers send each line break as two characters."""
        value = self.form.get(name)
        return value.replace("\r\n", "\n") if isinstance(value, str) else ""

    def texts(self, name: str) -> list[str]:
        return [each for each in self.form.getlist(name) if isinstance(each, str)]

    def message(self) -> str:
        """What was typed into a chat."""
        if not (typed := self.text("message").strip()):
            raise InvalidInput("missing_field", "your message is empty.", "Type something, and send it again.")
        return parse(NextMessage, {"message": typed}).message

    def asked(self, model: type[Model]) -> Model:
        """From the address. Empty values and unknown names, such as a shared link's trackers, are passed over."""
        given = self.request.query_params.items()
        return parse(model, {name: value for name, value in given if value and name in model.model_fields})

    @property
    def public_url(self) -> str:
        return public_url(self.request, self.app)

    def leave_for(self, path: str) -> Response:
        """For a form that is sent in place, when what follows is another kind of page."""
        return Response(headers={"HX-Redirect": path}) if "HX-Request" in self.request.headers else see_other(path)

    def page(self, template: str, error: TiltyardError | None = None, /, **shown: object) -> HTMLResponse:
        problems, status = (error.problems, error.http_status) if error else ((), 200)
        page = render(self.request, template, status, caller=self.caller, csrf=self.csrf, problems=problems, **shown)
        page.headers.update(retry_header(error) if error else {})
        return page


def _key(request: Request, app: App, bearer: str | None) -> str | None:
    return bearer or app.cipher.unseal("cookie", request.cookies.get(COOKIE, ""), _SIGNED_IN_SECONDS)


async def admit_admin(request: Request, app: TheApp, bearer: TheKey) -> None:
    """Refuses anyone else before their form is read."""
    (await authenticate(app.database, _key(request, app, bearer))).require_admin()


async def signed_in_as(request: Request, app: App) -> Caller | None:
    with contextlib.suppress(Unauthorized):
        return await authenticate(app.database, _key(request, app, None))
    return None


async def _visit(request: Request, app: TheApp, bearer: TheKey) -> Visit:
    key = _key(request, app, bearer)
    try:
        caller = request.state.caller = await authenticate(app.database, key)
    except Unauthorized:
        if key and await was_invite(app.database, key):
            raise no_such_invite() from None
        raise
    form = await request.form()
    csrf = hashlib.sha256(f"csrf {key}".encode()).hexdigest()
    # Another site can make a browser send its cookie, but can't read this from a page.
    if (
        request.method != "GET"
        and not bearer
        and not hmac.compare_digest(str(form.get("csrf")).encode(), csrf.encode())
    ):
        raise Forbidden("stale_form", "this form didn't come from your own page.", "Reload the page and try again.")
    return Visit(request, app, caller, str(key).rpartition("_")[0], csrf, form)


AnyVisit = Annotated[Visit, Depends(_visit)]


async def _developers_visit(visit: AnyVisit) -> Visit:
    visit.caller.require_developer()
    return visit


TheVisit = Annotated[Visit, Depends(_developers_visit)]


async def _admins_visit(visit: TheVisit) -> Visit:
    visit.caller.require_admin()
    return visit


AdminVisit = Annotated[Visit, Depends(_admins_visit)]


def no_such_invite() -> Unauthorized:
    return Unauthorized("bad_invite", "this link is incomplete, or was withdrawn.", "Ask for another.")


def see_other(path: str) -> Response:
    return RedirectResponse(path, 303)


def signed_in(request: Request, app: App, key: str, path: str) -> Response:
    response, secure = see_other(path), request.url.scheme == "https"
    response.set_cookie(COOKIE, app.cipher.seal("cookie", key), _SIGNED_IN_SECONDS, secure=secure, httponly=True)
    return response
