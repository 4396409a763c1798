"""The ASGI application."""

from importlib.metadata import version

from fastapi import Depends, FastAPI
from starlette.types import ASGIApp

from tiltyard.actions.yard import Yard
from tiltyard.web import health
from tiltyard.web.api import arena, chats, files, keys, submissions
from tiltyard.web.api.dependencies import caller, voter
from tiltyard.web.compat import kserve
from tiltyard.web.compat.chaiverse import routes as chaiverse
from tiltyard.web.compat.errors import OpenAiError
from tiltyard.web.compat.openai import routes as openai
from tiltyard.web.middleware import RequestGuard
from tiltyard.web.pages.site import add_pages
from tiltyard.web.problems import ProblemBody, handle_errors

_LARGEST_BODY = 16 * 2**20


class _App(FastAPI):
    def build_middleware_stack(self) -> ASGIApp:
        return RequestGuard(super().build_middleware_stack(), self.state.yard.settings)


def create_health_app(yard: Yard) -> FastAPI:
    """All that a worker serves."""
    app = _App(
        title="tiltyard",
        version=version("tiltyard"),
        # FastAPI's own documentation pages load their scripts from other hosts.
        docs_url=None,
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
        max_body_size=_LARGEST_BODY,
    )
    app.state.yard = yard
    handle_errors(app)
    app.add_middleware(health.Timing)
    app.include_router(health.router)
    return app


def create_app(yard: Yard) -> FastAPI:
    app = create_health_app(yard)
    for router in (
        *(part.router for part in (submissions, chats, arena, keys, files)),
        arena.open_to_invites,
    ):
        guard = voter if router is arena.open_to_invites else caller
        app.include_router(
            router, prefix="/api/v1", dependencies=[Depends(guard)], responses={"default": {"model": ProblemBody}}
        )
    keyed = [Depends(caller)]
    app.include_router(openai.router, prefix="/v1", dependencies=keyed, responses={"default": {"model": OpenAiError}})
    app.include_router(kserve.router, prefix="/v1", dependencies=keyed)
    if yard.settings.chaiverse_api:
        app.include_router(chaiverse.router, prefix="/chaiverse", dependencies=keyed)
        app.include_router(chaiverse.keyless, prefix="/chaiverse")
    add_pages(app)
    return app
