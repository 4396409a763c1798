"""Who is looking at a page, what they sent, and the page that they get back."""

import hashlib
import hmac
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from starlette.datastructures import FormData

from tiltyard.actions.caller import Caller
from tiltyard.actions.keys import authenticate
from tiltyard.app import App
from tiltyard.errors import Forbidden, TiltyardError
from tiltyard.web.api.dependencies import TheApp, TheKey
from tiltyard.web.pages.rendering import render
from tiltyard.web.problems import retry_header

COOKIE = "tiltyard"
_SIGNED_IN_SECONDS = 30 * 24 * 3600


@dataclass(frozen=True)
class Visit:
    request: Request
    app: App
    caller: Caller
    csrf: str
    form: FormData

    def text(self, name: str) -> str:
        """A field of the form. Browsers send each line break as two characters."""
        value = self.form.get(name)
        return value.replace("\r\n", "\n") if isinstance(value, str) else ""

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


async def _visit(request: Request, app: TheApp, bearer: TheKey) -> Visit:
    key = _key(request, app, bearer)
    caller, form = await authenticate(app.database, key), await request.form()
    csrf = hashlib.sha256(f"csrf {key}".encode()).hexdigest()
    # Another site can make a browser send its cookie, but can't read this from a page.
    if (
        request.method != "GET"
        and not bearer
        and not hmac.compare_digest(str(form.get("csrf")).encode(), csrf.encode())
    ):
        raise Forbidden("stale_form", "this form didn't come from your own page.", "Reload the page and try again.")
    return Visit(request, app, caller, csrf, form)


AnyVisit = Annotated[Visit, Depends(_visit)]


async def _developers_visit(visit: AnyVisit) -> Visit:
    visit.caller.require_developer()
    return visit


TheVisit = Annotated[Visit, Depends(_developers_visit)]


def see_other(path: str) -> Response:
    return RedirectResponse(path, 303)


def signed_in(request: Request, app: App, key: str, path: str) -> Response:
    response, secure = see_other(path), request.url.scheme == "https"
    response.set_cookie(COOKIE, app.cipher.seal("cookie", key), _SIGNED_IN_SECONDS, secure=secure, httponly=True)
    return response
