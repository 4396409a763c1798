"""Templates into pages, errors too. Everything is escaped, and a page may load nothing from another host."""

import json
from collections.abc import Callable, Coroutine
from typing import Any

import jinja2
from fastapi import APIRouter, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse
from fastapi.routing import APIRoute
from markdown_it import MarkdownIt
from markupsafe import Markup
from pydantic_core import to_jsonable_python

from tiltyard.errors import TiltyardError, Unauthorized, explain
from tiltyard.submission.figures import in_words
from tiltyard.web.pages.highlights import pieces
from tiltyard.web.pages.report import odds
from tiltyard.web.problems import retry_header

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
# No HTML, links, images or headings: a reply can't send a voter elsewhere, or shout over its rival.
_markdown = MarkdownIt("zero", {"breaks": True}).enable(
    ["emphasis", "backticks", "fence", "list", "blockquote", "newline", "escape"]
)


def _figure(value: float | None, form: str = ".0f") -> str:
    return "\u2013" if value is None else format(value, form)


def _literal(value: object) -> str:
    """As it would be typed in a file, so that a line break or a space at the end shows."""
    return json.dumps(to_jsonable_python(value), ensure_ascii=False)


_templates = jinja2.Environment(
    loader=jinja2.PackageLoader(__name__), autoescape=True, trim_blocks=True, lstrip_blocks=True, auto_reload=False
)
_templates.filters |= {
    "markdown": lambda text: Markup(_markdown.render(text)),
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
                return _error_page(
                    request, explain([{**each, "loc": each["loc"][1:]} for each in error.errors()], None)
                )
            except TiltyardError as error:
                return _error_page(request, error)

        return handle_with_pages


def page_router() -> APIRouter:
    return APIRouter(route_class=_PageRoute, include_in_schema=False)


def _error_page(request: Request, error: TiltyardError) -> Response:
    if isinstance(error, Unauthorized):
        wanted = f"{request.url.path}?{request.url.query}".rstrip("?") if request.method == "GET" else "/"
        response = render(request, "sign_in.html", 401, next=wanted, problems=())
        response.headers.update({"WWW-Authenticate": "Bearer", "HX-Refresh": "true"})
        return response
    response = render(request, "error.html", error.http_status, problems=error.problems)
    response.headers.update(retry_header(error))
    # For htmx: the rest of the page, and whatever was typed in it, stays.
    response.headers.update({"HX-Retarget": "#notice", "HX-Reselect": "#notice", "HX-Reswap": "outerHTML"})
    return response
