"""Errors in the shapes of OpenAI's API and KServe's."""

from collections.abc import Mapping

from fastapi.responses import JSONResponse
from pydantic import BaseModel

from tiltyard.errors import Problem

CRASH = Problem(
    code="internal_error",
    message="the server hit an unexpected error.",
    fix="Try again. If it happens again, report it with the server's log.",
)
_TYPES = {401: "authentication_error", 403: "permission_error", 424: "server_error", 429: "rate_limit_error"}
_NO_MODEL = {"code": "model_not_found", "field": "model", "fix": "Give an id from /v1/models."}


class _Detail(BaseModel, frozen=True):
    message: str
    type: str
    param: str | None
    code: str


class OpenAiError(BaseModel, frozen=True):
    error: _Detail


def openai_error(status: int, problem: Problem) -> OpenAiError:
    if problem.code == "no_such_submission":
        problem = problem.model_copy(update=_NO_MODEL)
    elif problem.code == "bad_key":
        problem = problem.model_copy(update={"code": "invalid_api_key"})
    kind = _TYPES.get(status, "server_error" if status >= 500 else "invalid_request_error")
    message = str(problem).replace("\n", " ")
    return OpenAiError(error=_Detail(message=message, type=kind, param=problem.field, code=problem.code))


def compat_error(path: str, status: int, problem: Problem, headers: Mapping[str, str]) -> JSONResponse:
    body = openai_error(status, problem)
    # OpenAI's clients would otherwise repeat every 409 and 500, and only these two may pass.
    retry = {"X-Should-Retry": "true" if status in (429, 503) else "false"}
    content = {"error": body.error.message} if path.endswith(":predict") else body.model_dump()
    return JSONResponse(content, 400 if status == 422 else status, {**headers, **retry})
