"""Opens the server's pages, signed in."""

import typer

from tiltyard.cli.terminal import out, say
from tiltyard.client import Client


def open_pages(client: Client, path: str) -> None:
    link = f"{client.sign_in_link()}&next={path}"
    say(f"\nThis link signs you in once, within ten minutes; tiltyard open makes another:\n{link}")
    if out.is_terminal:
        typer.launch(link)
