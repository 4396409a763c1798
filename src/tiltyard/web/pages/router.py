"""A router whose errors are pages."""

from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute

from tiltyard.errors import TiltyardError, Unauthorized
from tiltyard.validation import explain
from tiltyard.web.pages.rendering import render
from tiltyard.web.problems import retry_header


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
