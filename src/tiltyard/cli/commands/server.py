"""Commands that run a server."""

from typing import Annotated

import typer

from tiltyard.cli.options import Home, connect

Host = Annotated[str | None, typer.Option(help="The address to listen on.", show_default="127.0.0.1")]
Port = Annotated[int | None, typer.Option(help="The port to listen on; 0 picks a free one.", show_default="8642")]


def demo(port: Port = None, home: Home = None) -> None:
    """Start a server, submit three variants of a tiny model, then chat, vote and audition them."""
    from tiltyard.cli.demo import run_demo
    from tiltyard.settings import load_settings

    run_demo(load_settings(home, port=port))


def serve(port: Port = None, host: Host = None, home: Home = None) -> None:
    """Run the server and its pipeline."""
    from tiltyard.cli.engine import offer_engine
    from tiltyard.settings import load_settings
    from tiltyard.web import server

    server.serve(offer_engine(load_settings(home, host=host, port=port)))


def worker(
    port: Annotated[int, typer.Option(help="The port of /healthz and /metrics; 0 picks a free one.")] = 0,
    host: Host = None,
    home: Home = None,
) -> None:
    """Run the pipeline alone, sharing its work with the other processes on the same PostgreSQL database."""
    from tiltyard.settings import load_settings
    from tiltyard.web import server

    server.serve(load_settings(home, host=host, port=port, run_pipeline=True), worker_only=True)


def open_browser(home: Home = None) -> None:
    """Open the server's pages in a browser, signed in."""
    from tiltyard.cli.own_server import open_pages

    open_pages(connect(home), "/")
