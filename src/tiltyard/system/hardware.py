"""Asks the operating system about the hardware. A missing tool or file is an empty answer, never an error."""

import subprocess
from pathlib import Path


def ask(*command: str) -> str:
    try:
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=20)
    except (OSError, subprocess.TimeoutExpired):
        return ""
    return done.stdout.decode(errors="replace").replace("\r", "").strip() if done.returncode == 0 else ""


def read(file: Path) -> str:
    try:
        return file.read_text("ascii", errors="replace").strip()
    except OSError:
        return ""
