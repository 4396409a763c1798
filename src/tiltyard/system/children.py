"""Child processes that end with their parent, even when it is killed.

A child reads its arguments as one line of standard input, and exits as soon as that pipe closes.
"""

import asyncio
import contextlib
import io
import os
import signal
import subprocess
import sys
import threading
from collections.abc import AsyncIterator
from pathlib import Path
from typing import TypedDict, TypeVar

import psutil
from pydantic import BaseModel

Arguments = TypeVar("Arguments", bound=BaseModel)

_LOG_BYTES = 16_384


class _Grouping(TypedDict, total=False):
    start_new_session: bool
    creationflags: int


# A group of its own leaves Ctrl-C to the parent.
if sys.platform == "win32":
    OWN_GROUP = _Grouping(creationflags=subprocess.CREATE_NEW_PROCESS_GROUP)
else:
    OWN_GROUP = _Grouping(start_new_session=True)


class Child:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        self._process = process
        self._log = b""
        self._draining = asyncio.create_task(self._drain())

    @classmethod
    async def start(cls, module: str, arguments: BaseModel) -> "Child":
        pipe = subprocess.PIPE
        # -P keeps the working folder off the import path.
        process = await asyncio.create_subprocess_exec(
            sys.executable, "-P", "-m", module, stdin=pipe, stdout=pipe, stderr=pipe, **OWN_GROUP
        )
        assert process.stdin
        process.stdin.write(arguments.model_dump_json().encode() + b"\n")
        return cls(process)

    @property
    def alive(self) -> bool:
        return self._process.returncode is None

    async def lines(self) -> AsyncIterator[bytes]:
        assert self._process.stdout
        async for line in self._process.stdout:
            yield line

    async def wait(self) -> int:
        await asyncio.shield(self._draining)
        return await self._process.wait()

    async def kill(self) -> None:
        """With any processes that it has started."""
        if not self._draining.done() or self.alive:
            _kill_family(self._process.pid)
        await self.wait()
        assert self._process.stdin
        self._process.stdin.close()

    def last_lines(self) -> str:
        return "\n".join(self._log.decode(errors="replace").splitlines()[-8:])

    async def _drain(self) -> None:
        assert self._process.stderr
        while chunk := await self._process.stderr.read(4096):
            self._log = (self._log + chunk)[-_LOG_BYTES:]


def read_arguments(kind: type[Arguments]) -> Arguments:
    """Called once, by the child."""
    arguments = kind.model_validate_json(sys.stdin.buffer.readline())
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    # On Windows, a read that waits on standard input hangs every library that looks at it as it loads, as SciPy does.
    lifeline = os.dup(sys.stdin.fileno())
    with Path(os.devnull).open("rb") as nothing:
        os.dup2(nothing.fileno(), sys.stdin.fileno())
    threading.Thread(target=_exit_with_parent, args=[lifeline], daemon=True).start()
    return arguments


def _exit_with_parent(lifeline: int) -> None:
    while os.read(lifeline, 1):
        pass
    _kill_family(os.getpid())
    os._exit(1)


def _kill_family(leader: int) -> None:
    with contextlib.suppress(ProcessLookupError, PermissionError, psutil.NoSuchProcess):
        if sys.platform == "win32":
            for process in (*psutil.Process(leader).children(recursive=True), psutil.Process(leader)):
                with contextlib.suppress(psutil.Error):
                    process.kill()
        else:
            os.killpg(leader, signal.SIGKILL)
