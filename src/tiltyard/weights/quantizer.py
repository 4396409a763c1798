"""Runs llama-quantize. A conversion job is killed with all that it has started, so this can't outlive one."""

import subprocess
from pathlib import Path

from tiltyard.errors import Unavailable


def quantize(program: Path, source: Path, target: Path, threads: int) -> None:
    command = [str(program), "--allow-requantize", str(source), str(target), "Q4_K_M", str(threads)]
    done = subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if done.returncode:
        last_lines = done.stdout.decode(errors="replace").splitlines()[-8:]
        message = "\n".join([f"{program} stopped with status {done.returncode}.", *last_lines])
        raise Unavailable("conversion_crashed", message, "Check the server's memory and disk, then resubmit.")
