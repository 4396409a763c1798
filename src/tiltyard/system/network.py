"""This machine's own addresses and ports, and how a client names its version."""

import socket
from urllib.parse import urlsplit

VERSION_HEADER = "Tiltyard-Version"


def is_loopback(url: str) -> bool:
    return urlsplit(url).hostname in ("127.0.0.1", "::1", "localhost")


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])
