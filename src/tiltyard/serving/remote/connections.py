"""The HTTP clients that all calls to endpoints share, so that a connection and its handshake serve many calls."""

import asyncio
import functools
import ssl
from collections.abc import AsyncIterator
from http.cookiejar import CookieJar, DefaultCookiePolicy

import httpx2

from tiltyard.system.network import is_loopback

# No limit on connections, or one endpoint that hangs would hold up the others. Servers commonly drop an idle one
# after 5 s, and a request sent at that moment would fail.
_LIMITS = httpx2.Limits(max_connections=None, max_keepalive_connections=20, keepalive_expiry=3)

_open: dict[tuple[asyncio.AbstractEventLoop, bool], AsyncIterator[httpx2.AsyncClient]] = {}


async def client_for(url: str) -> httpx2.AsyncClient:
    """It has no time limit of its own. A connection belongs to its event loop, so each loop has its own clients."""
    key = asyncio.get_running_loop(), not is_loopback(url)
    if key not in _open:
        _open[key] = _lend(*key)
    return await anext(_open[key])


async def _lend(loop: asyncio.AbstractEventLoop, by_proxy: bool) -> AsyncIterator[httpx2.AsyncClient]:
    """A generator, because a loop closes those as it ends."""
    # One submission's cookie must not go out with another's request.
    no_cookies = CookieJar(DefaultCookiePolicy(allowed_domains=()))
    try:
        client = httpx2.AsyncClient(
            timeout=None,
            follow_redirects=False,
            trust_env=by_proxy,
            verify=_trust(),
            limits=_LIMITS,
            cookies=no_cookies,
        )
        try:
            while True:
                yield client
        finally:
            await client.aclose()
    finally:
        del _open[loop, by_proxy]


@functools.cache
def _trust() -> ssl.SSLContext:
    """Reading the certificates takes longer than a request on loopback."""
    return httpx2.create_ssl_context()
