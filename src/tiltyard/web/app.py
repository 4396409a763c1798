"""The ASGI application."""

from importlib.metadata import version

from fastapi import Depends, FastAPI
from starlette.types import ASGIApp

from tiltyard.app import App
from tiltyard.web import health
from tiltyard.web.api import arena, auditions, chats, files, jobs, keys, submissions
from tiltyard.web.api.dependencies import caller, voter
from tiltyard.web.compat import kserve
from tiltyard.web.compat.chaiverse import routes as chaiverse
from tiltyard.web.compat.errors import OpenAiError
from tiltyard.web.compat.openai import routes as openai
from tiltyard.web.middleware import RequestGuard
from tiltyard.web.pages.site import add_pages
from tiltyard.web.problems import ProblemBody, handle_errors

_LARGEST_BODY = 16 * 2**20


class _Api(FastAPI):
    def build_middleware_stack(self) -> ASGIApp:
        return RequestGuard(super().build_middleware_stack(), self.state.tiltyard.settings)


def create_health_app(app: App) -> FastAPI:
    """All that a worker serves."""
    api = _Api(
        title="tiltyard",
        version=version("tiltyard"),
        # FastAPI's own documentation pages load their scripts from other hosts.
        docs_url=None,
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
        max_body_size=_LARGEST_BODY,
    )
    api.state.tiltyard = app
    handle_errors(api)
    api.add_middleware(health.Timing)
    api.include_router(health.router)
    return api


def create_app(app: App) -> FastAPI:
    api = create_health_app(app)
    for router in (
        *(part.router for part in (submissions, chats, arena, auditions, jobs, keys, files)),
        arena.open_to_invites,
    ):
        guard = voter if router is arena.open_to_invites else caller
        api.include_router(
            router, prefix="/api/v1", dependencies=[Depends(guard)], responses={"default": {"model": ProblemBody}}
        )
    keyed = [Depends(caller)]
    api.include_router(openai.router, prefix="/v1", dependencies=keyed, responses={"default": {"model": OpenAiError}})
    api.include_router(kserve.router, prefix="/v1", dependencies=keyed)
    if app.settings.chaiverse_api:
        api.include_router(chaiverse.router, prefix="/chaiverse", dependencies=keyed)
        api.include_router(chaiverse.keyless, prefix="/chaiverse")
    add_pages(api)
    return api
