"""Runs the server on a home folder."""

import asyncio
import contextlib
import logging
import mimetypes
import signal
import socket
import sys
from collections.abc import AsyncIterator

import uvicorn
from huggingface_hub.utils.tqdm import disable_progress_bars
from pythonjsonlogger.json import JsonFormatter
from threadpoolctl import threadpool_limits

from tiltyard.actions import keys
from tiltyard.app import open_app
from tiltyard.errors import Conflict, InvalidInput, TiltyardError
from tiltyard.settings import Settings
from tiltyard.submission.eligibility import parse_rules
from tiltyard.system import heap
from tiltyard.system.children import read_arguments
from tiltyard.system.home import LocalAccess, lock_home
from tiltyard.web.app import create_app, create_health_app

_OPEN_FILES = 4096
_ANY_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def _configure_logs(settings: Settings) -> None:
    handler = logging.StreamHandler()
    if settings.log_format == "json":
        names = {"levelname": "level", "name": "logger"}
        handler.setFormatter(JsonFormatter(["levelname", "name", "message"], rename_fields=names, timestamp=True))
        logging.getLogger("tiltyard").setLevel(logging.INFO)
    else:
        handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
    logging.basicConfig(handlers=[handler], force=True)
    logging.captureWarnings(True)
    # These two have handlers of their own, and DBOS adds one unless it finds one.
    for name in ("dbos", "huggingface_hub"):
        logging.getLogger(name).handlers, logging.getLogger(name).propagate = [handler], False


def _configure_process() -> None:
    # Windows takes these from its registry, where other programs often leave them wrong.
    for suffix, kind in {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}.items():
        mimetypes.add_type(kind, suffix)
    if sys.platform != "win32":
        import resource

        # macOS starts a process with 256 open files, and each chat takes several.
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, _OPEN_FILES), hard))
    heap.share_heaps()


def serve(settings: Settings, *, worker_only: bool = False) -> None:
    parse_rules(settings.board_rules)
    if not settings.database_url and (worker_only or not settings.run_pipeline):
        message = "only PostgreSQL lets the pipeline run in other processes than the server."
        fix = "Set database_url, or use tiltyard serve, which runs the pipeline itself."
        raise InvalidInput("invalid_settings", message, fix, field="database_url")
    _configure_logs(settings)
    disable_progress_bars()
    _configure_process()
    # A fit gains little from more threads, and theirs would spin beside the engine's.
    threadpool_limits(1, "blas")
    with contextlib.nullcontext() if settings.database_url else lock_home(settings.home), listen(settings) as listener:
        asyncio.run(_run(settings, listener, worker_only))


async def _run(settings: Settings, listener: socket.socket, worker_only: bool) -> None:
    async with open_server(settings, listener, worker_only=worker_only) as server:
        # Uvicorn raises the signal again as it leaves, which must not end the process before the engines are stopped.
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, server.handle_exit)
        doing = "Working, with metrics" if worker_only else "Serving"
        print(f"{doing} at {_url_of(listener)} from {settings.home}", flush=True)
        heap.collect_promptly()
        trimming = asyncio.create_task(heap.keep_trimming())
        await server.serve([listener])
        trimming.cancel()


@contextlib.asynccontextmanager
async def open_server(
    settings: Settings, listener: socket.socket, *, worker_only: bool = False
) -> AsyncIterator[uvicorn.Server]:
    """Starts the application, and gives the HTTP server to run. It changes no signal, log or limit of the process."""
    async with open_app(settings, serves_board=not worker_only) as app:
        api = create_health_app(app) if worker_only else create_app(app)
        server = uvicorn.Server(
            uvicorn.Config(api, log_config=None, access_log=False, lifespan="off", timeout_graceful_shutdown=2)
        )
        if worker := app.upkeep.worker:
            worker.life.add_done_callback(lambda _: setattr(server, "should_exit", True))
        if not worker_only:
            LocalAccess(url=_url_of(listener), key=await keys.operator_key(app.database, settings.home)).save(
                settings.home
            )
        yield server
        if worker and worker.life.done():
            worker.life.result()
            message = "this process fell silent, so the other workers took it for dead and have its work."
            raise Conflict("taken_for_dead", message, "Start it again. If it was only slow, raise worker_timeout.")


def _url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = _ANY_ADDRESS.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def listen(settings: Settings) -> socket.socket:
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        listener = socket.create_server((settings.host, settings.port), family=family)
    except OSError as error:
        message = f"can't listen on {settings.host}:{settings.port}: {error.strerror}."
        raise Conflict("cannot_listen", message, "Give another --port, or 0 for any free one.") from None
    # Connections inherit this; without it each small reply waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


if __name__ == "__main__":
    try:
        serve(read_arguments(Settings))
    except TiltyardError as error:
        sys.exit(str(error))
