"""The keyless routes that an operator's tools poll, and the timing of every request."""

import logging
import time
from http import HTTPMethod

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tiltyard.actions import health
from tiltyard.system import metrics
from tiltyard.web.api.dependencies import TheApp
from tiltyard.web.problems import API_PREFIXES

router = APIRouter(tags=["health"])


@router.get("/healthz")
async def ready(app: TheApp) -> dict[str, str]:
    """503 while the records can't be reached or are damaged, or the ratings are being loaded."""
    await health.check_ready(app.database, app.upkeep.has_ratings)
    return {"status": "ready"}


@router.get("/livez")
async def alive() -> dict[str, str]:
    return {"status": "alive"}


@router.get("/metrics", response_class=Response, responses={200: {"content": {"text/plain": {}}}})
async def scrape(app: TheApp) -> Response:
    await health.count_work(app.database, app.jobs.kinds)
    return Response(generate_latest(metrics.REGISTRY), media_type=CONTENT_TYPE_PLAIN_0_0_4)


class Timing:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        started, status = time.perf_counter(), 500

        async def noting(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await self._app(scope, receive, noting)
        finally:
            route = _pattern(scope)
            method = scope["method"] if scope["method"] in HTTPMethod.__members__ else "other"
            seconds = time.perf_counter() - started
            metrics.REQUESTS.labels(method, route, status).observe(seconds)
            facts = {"method": method, "route": route, "status": status, "seconds": round(seconds, 4)}
            logging.getLogger(__name__).info("request", extra=facts)


def _pattern(scope: Scope) -> str:
    """Never the path itself: that may hold an invite's key, and has endless values."""
    if (pattern := getattr(scope.get("route"), "path", None)) is None:
        return "other"
    # A route doesn't know the prefix under which its router was included.
    prefix = next((each for each in API_PREFIXES if scope["path"].startswith(f"{each}/")), "")
    return f"{prefix}{pattern.removeprefix(prefix)}"
