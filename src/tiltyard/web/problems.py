"""Every error leaves as an RFC 9457 problem, except where another API's clients expect their own shape."""

import logging
import typing
from http import HTTPStatus

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import Response
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from tiltyard.errors import InvalidInput, NotFound, Outage, Problem, TiltyardError, explain, is_disk_full, retry_header
from tiltyard.web.compat.errors import CRASH, compat_error
from tiltyard.web.pages.rendering import error_page

API_PREFIXES = ("/api/v1", "/v1", "/chaiverse")


class ProblemBody(BaseModel):
    """`detail`, `code`, `field` and `fix` describe the first of `errors`."""

    type: str = "about:blank"
    title: str
    status: int
    detail: str
    code: str
    field: str | None
    fix: str
    errors: list[Problem]


def handle_errors(app: FastAPI) -> None:
    @app.exception_handler(TiltyardError)
    def known(request: Request, error: TiltyardError) -> Response:
        response = problem_response(request.scope["path"], error.http_status, error.problems)
        response.headers.update(retry_header(error))
        return response

    @app.exception_handler(RequestValidationError)
    def invalid(request: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        if first["type"] == "json_invalid" or (
            tuple(first["loc"]) == ("body",) and not isinstance(first["input"], dict)
        ):
            where = (
                f" ({first['ctx']['error']} at character {first['loc'][1]})" if first["type"] == "json_invalid" else ""
            )
            fix = "Send one JSON object, with Content-Type: application/json."
            return known(request, InvalidInput("malformed_body", f"the body is not a JSON object{where}.", fix))
        errors = [{**each, "loc": each["loc"][1:]} for each in error.errors()]
        return known(request, explain(errors, _input_model(request)))

    @app.exception_handler(HTTPException)
    def refused(request: Request, error: HTTPException) -> Response:
        code = HTTPStatus(error.status_code).name.lower()
        if error.status_code in (404, 405) and _wants_a_page(request):
            return error_page(request, NotFound("not_found", "there is no such page.", "Check the address."))
        problem = Problem(code=code, message=error.detail, fix="See /openapi.json.")
        response = problem_response(request.scope["path"], error.status_code, (problem,))
        response.headers.update(error.headers or {})
        return response

    @app.exception_handler(OSError)
    def unwritten(request: Request, error: OSError) -> Response:
        return (error_page if _wants_a_page(request) else known)(request, full_disk(error))

    @app.exception_handler(Exception)
    def crashed(request: Request, error: Exception) -> Response:
        if _wants_a_page(request):
            return error_page(request, TiltyardError.of(500, [CRASH]))
        return problem_response(request.scope["path"], 500, (CRASH,))


def _wants_a_page(request: Request) -> bool:
    is_browser = "text/html" in request.headers.get("Accept", "") or "HX-Request" in request.headers
    return is_browser and not request.url.path.startswith(API_PREFIXES)


def full_disk(error: OSError) -> Outage:
    """Any other error is raised again."""
    # With no room for its trial file, `tempfile` says that it has no folder.
    if not is_disk_full(error) and "No usable temporary directory" not in str(error):
        raise error
    logging.getLogger(__name__).warning("A disk is full: %s", error)
    fix = "Have the operator free some space in the home and the temporary folder, and try again."
    return Outage("disk_full", "the server's disk is full.", fix)


def _input_model(request: Request) -> type[BaseModel] | None:
    hints = typing.get_type_hints(request.scope["endpoint"])
    kind = hints.get("body") or hints.get("query")
    return kind if isinstance(kind, type) and issubclass(kind, BaseModel) else None


def problem_response(path: str, status: int, problems: tuple[Problem, ...]) -> Response:
    problems = tuple(map(_encodable, problems))
    first = problems[0]
    headers = {"WWW-Authenticate": "Bearer"} if status == 401 else {}
    if path.startswith("/v1/"):
        return compat_error(path, status, first, headers)
    body = ProblemBody(
        title=HTTPStatus(status).phrase,
        status=status,
        detail=f"{first.field}: {first.message}" if first.field else first.message,
        code=first.code,
        field=first.field,
        fix=first.fix,
        errors=list(problems),
    )
    return Response(body.model_dump_json(), status, headers, media_type="application/problem+json")


def _encodable(problem: Problem) -> Problem:
    """It may quote half of a surrogate pair, which JSON can spell and UTF-8 can't."""
    return Problem(**{name: text and text.encode(errors="backslashreplace").decode() for name, text in problem})
