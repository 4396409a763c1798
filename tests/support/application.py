"""The real application and the real commands, inside the test's own process."""

import asyncio
import contextlib
import io
import os
import subprocess
import sys
import threading
from concurrent.futures import Future
from typing import ClassVar

import psutil
import pytest

from tests.support.remembered import remembering
from tests.support.servers import PATIENCE, SERVER_SETTINGS, Operator, environment, has_ended
from tiltyard.cli.app import main
from tiltyard.settings import load_settings
from tiltyard.web.server import listen, open_server


@contextlib.contextmanager
def _variables(home, **settings):
    """The TILTYARD_ variables that a child process would have."""
    wanted = environment(home, **settings)
    with pytest.MonkeyPatch.context() as patch:
        for name in os.environ.keys() - wanted.keys():
            patch.delenv(name)
        for name, value in wanted.items() - os.environ.items():
            patch.setenv(name, value)
        yield patch


def invoke(home, *arguments, typed="", **settings):
    """As `servers.run`, but a crash is raised. Not for `serve`, which takes over the process's signals and logs."""
    stdin, stdout, stderr = (io.TextIOWrapper(io.BytesIO(text.encode()), "utf-8") for text in (typed, "", ""))
    command, status = ["tiltyard", *map(str, arguments)], 0
    with _variables(home, **settings) as patch:
        patch.setenv("COLUMNS", "120")
        for name, value in {"argv": command, "stdin": stdin, "stdout": stdout, "stderr": stderr}.items():
            patch.setattr(sys, name, value)
        try:
            main()
        except SystemExit as leaving:
            status = leaving.code or 0
    if not isinstance(status, int):
        print(status, file=stderr)
        status = 1
    stdout.seek(0)
    stderr.seek(0)
    return subprocess.CompletedProcess(command, status, stdout.read(), stderr.read())


class Application(Operator):
    """A server in a thread, on a real port. Its engines and converters are child processes, as they always are.

    DBOS allows a process only one, so one that is opened inside another stops the outer for as long as it lasts.
    """

    _open: ClassVar[list["Application"]] = []

    def __init__(self, home, **settings):
        self.home = home
        with _variables(home, **SERVER_SETTINGS | settings):
            self._settings = load_settings(port=0)

    def __enter__(self):
        with contextlib.ExitStack() as stack:
            stack.enter_context(remembering())
            for outer in self._open[-1:]:
                outer._stop()
                stack.callback(outer._start)
            self._listener = stack.enter_context(listen(self._settings))
            self._start()
            stack.callback(self._stop)
            self._open.append(self)
            stack.callback(self._open.remove, self)
            self.connect()
            stack.enter_context(self.client)
            stack.callback(self.http.close)
            self.url, self._closing = self.client.url, stack.pop_all()
        return self

    def __exit__(self, *_):
        assert self._open[-1] is self, "an Application that was opened inside this one is still open"
        self._closing.close()

    def children(self):
        """Those that this process has gained since the application started."""
        family = []
        for child in psutil.Process().children():
            if child not in self._strangers:
                with contextlib.suppress(psutil.NoSuchProcess):
                    family += [child, *child.children(recursive=True)]
        return [each for each in family if not has_ended(each)]

    def _start(self):
        self._strangers = set(psutil.Process().children())
        started, self._ended = Future(), Future()

        async def serve():
            # Uvicorn closes the socket that it is given, and the port must outlast a stop.
            with self._listener.dup() as listener:
                async with open_server(self._settings, listener) as server:
                    started.set_result(server)
                    await server.serve([listener])

        def live():
            try:
                self._ended.set_result(asyncio.run(serve()))
            except BaseException as error:
                (self._ended if started.done() else started).set_exception(error)

        threading.Thread(target=live, name="application", daemon=True).start()
        self._server = started.result(PATIENCE)

    def _stop(self):
        self._server.should_exit = True
        self._ended.result(PATIENCE)
