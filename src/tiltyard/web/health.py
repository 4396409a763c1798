"""The keyless routes that an operator's tools poll, and the timing of every request."""

import logging
import time
from http import HTTPMethod

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tiltyard import metrics
from tiltyard.actions import health
from tiltyard.web.api.dependencies import TheYard

router = APIRouter(tags=["health"])


@router.get("/healthz")
async def ready(yard: TheYard) -> dict[str, str]:
    """503 while the records can't be reached."""
    await health.check_records(yard)
    return {"status": "ready"}


@router.get("/livez")
async def alive() -> dict[str, str]:
    return {"status": "alive"}


@router.get("/metrics", response_class=Response, responses={200: {"content": {"text/plain": {}}}})
async def scrape(yard: TheYard) -> Response:
    await health.count_work(yard)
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
            # The route's pattern, never the path: that may hold an invite's key, and has endless values.
            route = getattr(scope.get("route"), "path", "other")
            method = scope["method"] if scope["method"] in HTTPMethod.__members__ else "other"
            seconds = time.perf_counter() - started
            metrics.REQUESTS.labels(method, route, status).observe(seconds)
            facts = {"method": method, "route": route, "status": status, "seconds": round(seconds, 4)}
            logging.getLogger(__name__).info("request", extra=facts)
