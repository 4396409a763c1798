"""Runs llama-quantize under a keeper process, which kills it as soon as the job that started it is gone."""

import os
import subprocess
import sys
import threading
from pathlib import Path

from tiltyard.errors import Unavailable


def quantize(program: Path, source: Path, target: Path, threads: int) -> None:
    arguments = [str(program), "--allow-requantize", str(source), str(target), "Q4_K_M", str(threads)]
    pipe = subprocess.PIPE
    keeper_command = [sys.executable, "-P", "-m", __name__, *arguments]
    with subprocess.Popen(keeper_command, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT) as keeper:
        assert keeper.stdout
        log = keeper.stdout.read().decode(errors="replace")
        status = keeper.wait()
    if status:
        message = "\n".join([f"{program} stopped with status {status}.", *log.splitlines()[-8:]])
        raise Unavailable("conversion_crashed", message, "Check the server's memory and disk, then resubmit.")


def _keep(command: list[str]) -> int:
    process = subprocess.Popen(command, stdin=subprocess.DEVNULL)

    def kill_when_orphaned() -> None:
        os.read(sys.stdin.fileno(), 1)
        process.kill()

    threading.Thread(target=kill_when_orphaned, daemon=True).start()
    return process.wait()


if __name__ == "__main__":
    sys.exit(_keep(sys.argv[1:]))
