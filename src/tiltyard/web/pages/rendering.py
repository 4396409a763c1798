"""Templates into pages, errors too. Everything is escaped, and a page may load nothing from another host."""

import json
from collections.abc import Callable, Coroutine
from typing import Any

import jinja2
from fastapi import APIRouter, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse
from fastapi.routing import APIRoute
from pydantic_core import to_jsonable_python

from tiltyard.errors import TiltyardError, Unauthorized, explain, retry_header
from tiltyard.submission.figures import counted, in_words
from tiltyard.web.pages.highlights import pieces
from tiltyard.web.pages.markdown import as_html
from tiltyard.web.pages.report import odds

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
    "X-Tiltyard-Page": "1",  # Tells our answers from a proxy's.
}
# The record's words need the manual. These don't.
_STATUSES = {"pending": "being checked", "deployed": "running", "inactive": "stopped", "torndown": "files deleted"}
_STAGES = {
    "validate": "Read the repo",
    "convert": "Convert and quantize",
    "deploy": "Load the model",
    "stress": "Try some replies",
    "profile": "Measure its speed",
    "safety": "Score family-friendliness",
    "drift": "Measure what quantizing lost",
}
_NO_BATTLE = "There is no battle just now", "The models aren't ready to answer. Please try again later."
# A title and a sentence for someone who was only sent a link.
_FOR_FRIENDS = {
    "bad_invite": ("This link doesn't work", "It is incomplete, or was withdrawn. Ask whoever sent it for another."),
    "vote_cap": (
        "That's enough for today",
        "You have reached the day's limit of votes. Thank you! Come back tomorrow.",
    ),
    "voter_voided": ("Your votes are switched off", "Ask whoever invited you if that is a mistake."),
    "no_fair_battle": _NO_BATTLE,
    "too_few_models": _NO_BATTLE,
    "no_such_battle": ("This battle isn't here any more", "Go on to another."),
    "votes_only": ("This page isn't part of your invitation", "Your link is for voting on battles."),
    "not_found": ("There is no such page", "Check the address."),
}
_TRY_AGAIN = "That didn't work", "It isn't your fault. Please try again in a moment."


def _figure(value: float | None, form: str = ".0f") -> str:
    return "\u2013" if value is None else format(value, form)


def _literal(value: object) -> str:
    """As it would be typed in a file, so that a line break or a space at the end shows."""
    return json.dumps(to_jsonable_python(value), ensure_ascii=False)


_templates = jinja2.Environment(
    loader=jinja2.PackageLoader(__name__), autoescape=True, trim_blocks=True, lstrip_blocks=True, auto_reload=False
)
_templates.filters |= {
    "markdown": as_html,
    "status": lambda name: _STATUSES.get(name, name),
    "stage": lambda name: _STAGES.get(name, name),
    "counted": counted,
    "figure": _figure,
    "literal": _literal,
    "odds": odds,
    "pieces": pieces,
    "duration": in_words,
    "sentence": lambda text: text[:1].upper() + text[1:],
}


def fill(template: str, **shown: object) -> str:
    return _templates.get_template(template).render(**shown)


def render(request: Request, template: str, status: int = 200, **shown: object) -> HTMLResponse:
    return HTMLResponse(fill(template, request=request, **shown), status, _HEADERS)


class _PageRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_with_pages(request: Request) -> Response:
            try:
                return await handle(request)
            except RequestValidationError as error:
                return error_page(request, explain([{**each, "loc": each["loc"][1:]} for each in error.errors()], None))
            except TiltyardError as error:
                return error_page(request, error)

        return handle_with_pages


def page_router() -> APIRouter:
    return APIRouter(route_class=_PageRoute, include_in_schema=False)


def error_page(request: Request, error: TiltyardError) -> Response:
    code, caller = error.problem.code, getattr(request.state, "caller", None)
    if isinstance(error, Unauthorized):
        wanted = f"{request.url.path}?{request.url.query}".rstrip("?") if request.method == "GET" else "/"
        if code == "bad_invite":
            response = render(request, "error_for_friend.html", 401, words=_FOR_FRIENDS[code])
        else:
            response = render(request, "sign_in.html", 401, next=wanted, problems=())
        response.headers.update({"WWW-Authenticate": "Bearer", "HX-Refresh": "true"})
        return response
    if (caller and caller.is_invited) or code == "not_found":
        words = _FOR_FRIENDS.get(code, _TRY_AGAIN)
        response = render(request, "error_for_friend.html", error.http_status, words=words, may_go_on=True)
    else:
        response = render(request, "error.html", error.http_status, problems=error.problems)
    response.headers.update(retry_header(error))
    # For htmx: the rest of the page, and whatever was typed in it, stays.
    response.headers.update({"HX-Retarget": "#notice", "HX-Reselect": "#notice", "HX-Reswap": "outerHTML show:none"})
    response.headers.update({"HX-Push-Url": "false"})
    return response
