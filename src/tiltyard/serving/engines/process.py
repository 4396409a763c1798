"""Starts llama.cpp in a child process, embedded or external, and is that child's program."""

import asyncio
import os
import sys

from tiltyard.children import Child, take_orders
from tiltyard.errors import InvalidInput, Unavailable
from tiltyard.serving.engines import external
from tiltyard.serving.engines.launch import Capabilities, Launch, Orders
from tiltyard.settings import Settings


async def describe_engine(settings: Settings) -> Capabilities:
    child = await Child.start(__name__, Orders(program=settings.llama_server))
    try:
        line = await anext(child.lines(), None)
    finally:
        await child.kill()
    if line is None:
        message = f"{settings.llama_server or 'the embedded engine'} can't be run.\n{child.last_lines()}"
        fix = "Give the path of a llama-server that runs on this machine."
        raise InvalidInput("engine_unusable", message, fix, field="llama_server")
    found = Capabilities.model_validate_json(line)
    return found.model_copy(update={"gpus": []}) if settings.gpu_layers == 0 else found


async def start_engine(settings: Settings, launch: Launch, time_limit: float) -> tuple[Child, str]:
    """The process and its address, once it answers."""
    child = await Child.start(__name__, Orders(program=settings.llama_server, launch=launch))
    try:
        async with asyncio.timeout(time_limit):
            return child, (await anext(child.lines())).decode().strip()
    except BaseException as error:
        await child.kill()
        if not isinstance(error, TimeoutError | StopAsyncIteration):
            raise
        what = "never got ready" if isinstance(error, TimeoutError) else "stopped while it was starting"
        fix = "Its last lines should say why. If memory is short, lower max_input_tokens or close other programs."
        raise Unavailable("engine_start_failed", f"the engine {what}.\n{child.last_lines()}".strip(), fix) from None


def _obey(orders: Orders) -> None:
    if orders.launch and orders.launch.tuning:
        # OpenMP's threads spin for milliseconds at every step, and beside one busy process that ruins them all.
        # Much less than this, and they sleep so often that a virtual machine is slow to wake them.
        os.environ.setdefault("GOMP_SPINCOUNT", "30000")
    if orders.program is None:
        from tiltyard.serving.engines import embedded

        if orders.launch:
            embedded.serve(orders.launch)
        else:
            print(embedded.describe().model_dump_json(), flush=True)
    elif orders.launch:
        external.serve(orders.program.expanduser(), orders.launch)
    else:
        print(external.describe(orders.program.expanduser()).model_dump_json(), flush=True)


if __name__ == "__main__":
    try:
        _obey(take_orders(Orders))
    except OSError as error:
        sys.exit(str(error))
