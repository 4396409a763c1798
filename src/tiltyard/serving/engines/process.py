"""Starts an engine in a child process, and is that child's program."""

import asyncio
import os
import sys

from tiltyard.errors import InvalidInput, Unavailable
from tiltyard.serving.engines import external, vllm_program
from tiltyard.serving.engines.launch import Capabilities, EngineArguments, Launch, VllmLaunch
from tiltyard.settings import Settings
from tiltyard.system.children import Child, read_arguments


async def describe_engine(settings: Settings) -> Capabilities:
    arguments = _arguments(settings, None)
    child = await Child.start(__name__, arguments)
    try:
        line = await anext(child.lines(), None)
    finally:
        await child.kill()
    if line is None:
        message = f"{arguments.program or 'the embedded engine'} can't be run.\n{child.last_lines()}"
        name, field = ("vllm", "vllm_program") if settings.engine == "vllm" else ("llama-server", "llama_server")
        fix = f"Give the path of a {name} that runs on this machine."
        raise InvalidInput("engine_unusable", message, fix, field=field)
    found = Capabilities.model_validate_json(line)
    keeps_to_cpu = settings.engine == "llama.cpp" and settings.gpu_layers == 0
    return found.model_copy(update={"gpus": []}) if keeps_to_cpu else found


async def start_engine(settings: Settings, launch: Launch | VllmLaunch, time_limit: float) -> tuple[Child, str]:
    """The process and its address, once it answers."""
    child = await Child.start(__name__, _arguments(settings, launch))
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


def _arguments(settings: Settings, launch: Launch | VllmLaunch | None) -> EngineArguments:
    program = settings.vllm_program if settings.engine == "vllm" else settings.llama_server
    return EngineArguments(engine=settings.engine, program=program and program.expanduser(), launch=launch)


def _run(arguments: EngineArguments) -> None:
    program, launch = arguments.program, arguments.launch
    if isinstance(launch, Launch) and launch.tuning:
        # OpenMP's threads spin for milliseconds at every step, and beside one busy process that ruins them all.
        # Much less than this, and they sleep so often that a virtual machine is slow to wake them.
        os.environ.setdefault("GOMP_SPINCOUNT", "30000")
    if program is None:
        from tiltyard.serving.engines import embedded

        if isinstance(launch, Launch):
            embedded.serve(launch)
        else:
            print(embedded.describe().model_dump_json(), flush=True)
    elif isinstance(launch, Launch):
        external.serve(program, launch)
    elif launch:
        vllm_program.serve(program, launch)
    else:
        describe = vllm_program.describe if arguments.engine == "vllm" else external.describe
        print(describe(program).model_dump_json(), flush=True)


if __name__ == "__main__":
    try:
        _run(read_arguments(EngineArguments))
    except OSError as error:
        sys.exit(str(error))
