"""Finds the server that is running on a home."""

import contextlib

from tiltyard.client import Client
from tiltyard.errors import TiltyardError
from tiltyard.settings import Settings
from tiltyard.system.home import LocalAccess


def running_server(settings: Settings) -> Client | None:
    if access := LocalAccess.load(settings.home):
        client = Client(access.url, access.key)
        with contextlib.suppress(TiltyardError):
            client.routes()
            return client
    return None
