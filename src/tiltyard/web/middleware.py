"""What a request meets before any route: the checks of its Host and Origin, and the wording of its size limit."""

import ipaddress
import re

from fastapi import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tiltyard.errors import Forbidden, Problem
from tiltyard.settings import Settings
from tiltyard.web.problems import problem_response

# An orchestrator polls these by whatever name it likes, and they hold nobody's data.
_POLLED = ("/healthz", "/livez", "/metrics")
_ADDRESS = re.compile(r"(?:https?://)?(?P<address>(?P<name>\[[0-9a-f:.]+\]|[\w.-]+)(?::\d{1,5})?)(?:/.*)?", re.ASCII)
_TOO_LARGE = Problem(
    code="over_limit",
    message="the request is over the limit of 16 MiB, or of 1 GiB for an import.",
    fix="Send a part at a time.",
)


class RequestGuard:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app, self._any_name = app, "*" in settings.server_names
        names = ("localhost", settings.host, settings.public_url or "", *settings.server_names)
        self._own = {_part(each, "name") for each in names}
        self._public_address = _part(settings.public_url or "", "address")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        headers = Request(scope).headers
        if scope["path"] not in _POLLED and (refusal := self.refusal(headers.get("host", ""), headers.get("origin"))):
            await problem_response(scope["path"], refusal.http_status, refusal.problems)(scope, receive, send)
            return
        reworded = False

        # Starlette sends its 413 as plain text, from outside the error handlers.
        async def rewording(message: Message) -> None:
            nonlocal reworded
            if message.get("status") == 413:
                reworded = True
                await problem_response(scope["path"], 413, (_TOO_LARGE,))(scope, receive, send)
            elif not reworded:
                await send(message)

        await self._app(scope, receive, rewording)

    def refusal(self, host: str, origin: str | None) -> Forbidden | None:
        """Another site can point a name of its own at this server, but not an IP address."""
        name = _part(host, "name")
        if "/" in host or not name or not (self._any_name or name in self._own or _is_ip(name)):
            fix = "Use its IP address, or have the operator set TILTYARD_PUBLIC_URL or TILTYARD_SERVER_NAMES."
            return Forbidden("foreign_host", f"this server doesn't answer to the name {host[:100]!r}.", fix)
        # A proxy may have changed the Host, but leaves the Origin.
        if origin is not None and _part(origin, "address") not in {_part(host, "address"), self._public_address} - {""}:
            fix = "Call it from your own server. Behind a proxy, have the operator set TILTYARD_PUBLIC_URL."
            return Forbidden("foreign_origin", f"a page at {origin[:100]!r} may not call this server.", fix)
        return None


def _part(text: str, part: str) -> str:
    found = _ADDRESS.fullmatch(text.lower())
    return re.sub(r"(\.|:80|:443)$", "", found[part]) if found else ""


def _is_ip(name: str) -> bool:
    try:
        return bool(ipaddress.ip_address(name.strip("[]")))
    except ValueError:
        return False
