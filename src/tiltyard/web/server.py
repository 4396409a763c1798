"""Runs the server on a home folder."""

import asyncio
import contextlib
import signal
import socket
import sys

import uvicorn
from huggingface_hub.utils.tqdm import disable_progress_bars
from threadpoolctl import threadpool_limits

from tiltyard.actions import keys
from tiltyard.actions.caller import OPERATOR
from tiltyard.actions.yard import Yard, open_yard
from tiltyard.children import take_orders
from tiltyard.errors import Conflict, InvalidInput, TiltyardError, Unauthorized
from tiltyard.home import LocalAccess, only_user
from tiltyard.settings import Settings
from tiltyard.submission.eligibility import parse_rules
from tiltyard.web.app import create_app, create_health_app
from tiltyard.web.logs import set_up_logs
from tiltyard.web.system import even_out_the_system

_ANY_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def serve(settings: Settings, *, worker_only: bool = False) -> None:
    parse_rules(settings.board_rules)
    if not settings.database_url and (worker_only or not settings.run_pipeline):
        message = "only PostgreSQL lets the pipeline run in other processes than the server."
        fix = "Set database_url, or use tiltyard serve, which runs the pipeline itself."
        raise InvalidInput("invalid_settings", message, fix, field="database_url")
    set_up_logs(settings)
    disable_progress_bars()
    even_out_the_system()
    # A fit gains little from more threads, and theirs would spin beside the engine's.
    threadpool_limits(1, "blas")
    with contextlib.nullcontext() if settings.database_url else only_user(settings.home), _listen(settings) as listener:
        asyncio.run(_run(settings, listener, worker_only))


async def _run(settings: Settings, listener: socket.socket, worker_only: bool) -> None:
    host, port = listener.getsockname()[:2]
    host = _ANY_ADDRESS.get(host, host)
    url = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
    async with open_yard(settings, serves_board=not worker_only) as yard:
        app = create_health_app(yard) if worker_only else create_app(yard)
        server = uvicorn.Server(
            uvicorn.Config(app, log_config=None, access_log=False, lifespan="off", timeout_graceful_shutdown=2)
        )
        # Uvicorn raises the signal again as it leaves, which must not end the process before the engines are stopped.
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, server.handle_exit)
        if worker := yard.reconciler.worker:
            worker.life.add_done_callback(lambda _: setattr(server, "should_exit", True))
        if not worker_only:
            LocalAccess(url=url, key=await _operator_key(yard)).save(settings.home)
        print(f"{'Working, with metrics' if worker_only else 'Serving'} at {url} from {settings.home}", flush=True)
        await server.serve([listener])
        if worker and worker.life.done():
            worker.life.result()
            message = "this process fell silent, so the other workers took it for dead and have its work."
            raise Conflict("taken_for_dead", message, "Start it again. If it was only slow, raise worker_timeout.")


async def _operator_key(yard: Yard) -> str:
    if earlier := LocalAccess.load(yard.settings.home):
        with contextlib.suppress(Unauthorized):
            await keys.authenticate(yard.database, earlier.key)
            return earlier.key
    return (await keys.create_key(yard.database, OPERATOR, keys.KeyRequest(name=OPERATOR.uid, admin=True))).key


def _listen(settings: Settings) -> socket.socket:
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
        serve(take_orders(Settings))
    except TiltyardError as error:
        sys.exit(str(error))
