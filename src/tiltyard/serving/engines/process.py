"""Starts an engine in a child process, and is that child's program."""

import asyncio
import os
import sys
from pathlib import Path

from tiltyard.errors import InvalidInput, Unavailable
from tiltyard.serving.engines import external, vllm_program
from tiltyard.serving.engines.launch import Capabilities, EngineArguments, Launch, VllmLaunch
from tiltyard.settings import Settings
from tiltyard.system.children import Child, read_arguments
from tiltyard.system.libraries import missing_library_fix


async def describe_engine(settings: Settings) -> Capabilities:
    arguments = _arguments(settings, None)
    child = await Child.start(__name__, arguments)
    try:
        line = await anext(child.lines(), None)
    finally:
        await child.kill()
    if line is None:
        raise _unusable(settings, arguments.program, child.last_lines())
    found = Capabilities.model_validate_json(line)
    keeps_to_cpu = settings.engine == "llama.cpp" and settings.gpu_layers == 0
    return found.model_copy(update={"gpus": [], "shared_gpu_memory": 0}) if keeps_to_cpu else found


def _unusable(settings: Settings, program: Path | None, last_lines: str) -> InvalidInput:
    field: str | None
    if settings.engine == "vllm":
        field, fix = "vllm_program", "Give the path of a vllm that runs on this machine."
    elif program is None:
        field, fix = None, "Install another engine with: tiltyard engine install"
    elif settings.uses_installed_engine:
        field, fix = None, "Run tiltyard engine install again, or go back with: tiltyard engine uninstall"
    else:
        field, fix = "llama_server", "Give the path of a llama-server that runs on this machine."
    if library_fix := missing_library_fix(last_lines):
        field, fix, last_lines = None, library_fix, last_lines.splitlines()[-1]
    message = f"{program or 'the embedded engine'} can't be run.\n{last_lines}"
    return InvalidInput("engine_unusable", message, fix, field=field)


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
    except (OSError, ImportError) as error:
        sys.exit(str(error))
