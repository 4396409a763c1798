"""A server that lasts as long as one command, and the way into its pages."""

import contextlib
import subprocess
import sys
from collections.abc import Iterator

import typer

from tiltyard.cli.engine import offer_engine
from tiltyard.cli.running import running_server
from tiltyard.cli.terminal import out, say
from tiltyard.client import Client
from tiltyard.errors import Unavailable
from tiltyard.settings import Settings
from tiltyard.system.children import OWN_GROUP


@contextlib.contextmanager
def own_server(settings: Settings, *, may_ask: bool = False) -> Iterator[Client]:
    """The server that is running on this home, or else a new one that ends with the block.

    An idle graphics card is mentioned. With `may_ask`, a user at a terminal is asked whether to install its engine.
    """
    if client := running_server(settings):
        yield client
        return
    settings = offer_engine(settings, may_ask=may_ask)
    command = [sys.executable, "-P", "-m", "tiltyard.web.server"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, **OWN_GROUP) as process:
        assert process.stdin
        assert process.stdout
        try:
            process.stdin.write(settings.model_dump_json(exclude_unset=True).encode() + b"\n")
            process.stdin.flush()
            process.stdout.readline()
            if (client := running_server(settings)) is None:
                raise Unavailable("no_server", "the server didn't start.", "The lines above say why.")
            yield client
        finally:
            process.terminate()
            process.wait()


def open_pages(client: Client, path: str) -> None:
    link = f"{client.sign_in_link()}&next={path}"
    say(f"\nThis link signs you in once, within ten minutes; tiltyard open makes another:\n{link}")
    if out.is_terminal:
        typer.launch(link)
