"""Installs the last commit as a stranger would, outside the checkout, and takes the demo to a reply and a vote.

    python scripts/check_installs.py [CHECK ...]

It needs git and uv on the PATH, and the network. The first demo downloads the models; the others go without the hub.
"""

import os
import socket
import subprocess
import sys
import tempfile
import threading
import time
import zipfile
from collections.abc import Callable
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[1]
PLATFORMS = ("x86_64-pc-windows-msvc", "aarch64-apple-darwin", "aarch64-manylinux_2_28", "x86_64-manylinux_2_28")
PYTHONS = ("3.11", "3.12", "3.13", "3.14")
# One chat message, then battles on ready-made scenes. A second and a third stand by for one with identical replies.
TYPED = "Hello! What did you bake today?\n/quit\n" + "\na\n" * 3 + "/quit\n"
MILESTONES = {"You: Annie:": "a reply", "A was ": "a vote"}
DEMO_SECONDS = 900
BIN = "Scripts" if sys.platform == "win32" else "bin"


class Checks:
    def __init__(self, scratch: Path) -> None:
        self._scratch = scratch
        self._env = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "TILTYARD_"))}
        self._env |= {"HF_HOME": str(scratch / "hub"), "HF_HUB_CACHE": str(scratch / "hub" / "models")}
        self._env |= {"UV_TOOL_DIR": str(scratch / "tools"), "UV_TOOL_BIN_DIR": str(scratch / "commands")}
        self._env |= {"UV_PYTHON": sys.executable, "MACOSX_DEPLOYMENT_TARGET": "14.0", "PYTHONUNBUFFERED": "1"}
        # On a busy machine, an engine's threads spend their time waiting for each other.
        self._env |= {"TILTYARD_THREADS": "1"}
        self._source = scratch / "source"
        self._run("git", "clone", "--quiet", CHECKOUT, self._source)
        self._run("uv", "build", "--quiet", "--out-dir", scratch, self._source)
        [self._wheel] = scratch.glob("*.whl")
        self._url = f"git+{self._source.as_uri()}"

    def contents(self) -> str:
        tracked = set(self._run("git", "-C", self._source / "src", "ls-files").splitlines())
        with zipfile.ZipFile(self._wheel) as wheel:
            packed = {name for name in wheel.namelist() if ".dist-info/" not in name}
        if packed != tracked:
            sys.exit(f"The wheel lacks {sorted(tracked - packed)}, and has besides {sorted(packed - tracked)}.")
        return f"the {len(packed)} files of src/, in {self._wheel.stat().st_size / 1e6:.1f} MB"

    def pip_wheel(self) -> str:
        return self._demo(self._with_pip("pip-wheel", self._wheel), {})

    def uv_git(self) -> str:
        self._run("uv", "tool", "install", "--quiet", "--no-build", "--no-binary-package=tiltyard", self._url)
        return self._demo(self._scratch / "tools" / "tiltyard", {"HF_HUB_OFFLINE": "1"})

    def uv_wheel_oldest(self) -> str:
        venv, oldest = self._scratch / "uv-wheel", ["--resolution=lowest-direct", "-r", self._source / "pyproject.toml"]
        self._run("uv", "venv", "--quiet", venv)
        self._run("uv", "pip", "install", "--quiet", "--python", venv, "--only-binary=:all:", *oldest, self._wheel)
        return self._demo(venv, {"HF_HUB_OFFLINE": "1"})

    def pip_git(self) -> str:
        with socket.socket() as refusing:  # It has a port, and never listens.
            refusing.bind(("127.0.0.1", 0))
            gone = {"HF_ENDPOINT": f"http://127.0.0.1:{refusing.getsockname()[1]}"}
            return self._demo(self._with_pip("pip-git", self._url), gone)

    def platforms(self) -> str:
        for platform in PLATFORMS:
            for python in PYTHONS:
                target = [f"--python-platform={platform}", f"--python-version={python}", "--only-binary=:all:"]
                self._run("uv", "pip", "compile", "--quiet", *target, self._source / "pyproject.toml")
        return f"wheels exist for {', '.join(PLATFORMS)} on Python {', '.join(PYTHONS)}"

    def _with_pip(self, name: str, package: str | Path) -> Path:
        venv = self._scratch / name
        self._run(sys.executable, "-m", "venv", venv)
        self._run(venv / BIN / "pip", "install", "--quiet", "--no-compile", "--only-binary=:all:", package)
        return venv

    def _demo(self, venv: Path, without_hub: dict[str, str]) -> str:
        if list(venv.glob("**/site-packages/torch")):
            sys.exit("It installed torch.")
        cut_off = without_hub if (self._scratch / "hub").exists() else {}
        command = [venv / BIN / "tiltyard", "demo", "--home", self._scratch / f"home-{venv.name}", "--port", "0"]
        pipe, started, waiting = subprocess.PIPE, time.monotonic(), dict(MILESTONES)
        reached, lines = [f"with {', '.join(cut_off) or 'the hub'}"], []
        with subprocess.Popen(
            command, stdin=pipe, stdout=pipe, encoding="utf-8", env=self._env | cut_off, cwd=self._scratch
        ) as demo:
            assert demo.stdin
            assert demo.stdout
            limit = threading.Timer(DEMO_SECONDS, demo.kill)
            limit.start()
            try:
                demo.stdin.write(TYPED)
                demo.stdin.close()
                for line in demo.stdout:
                    lines.append(line)
                    for text in [text for text in waiting if text in line]:
                        reached.append(f"{waiting.pop(text)} at {time.monotonic() - started:.0f} s")
                    if not waiting:
                        return ", ".join(reached)
            finally:
                limit.cancel()
                demo.kill()  # Its server and engines end with it.
        sys.exit(f"{''.join(lines[-20:])}The demo ended before {' and '.join(waiting.values())}.")

    def _run(self, *command: str | Path) -> str:
        return subprocess.check_output(command, env=self._env, cwd=self._scratch, encoding="utf-8")


CHECKS: dict[str, Callable[[Checks], str]] = {
    "contents": Checks.contents,
    "pip-wheel": Checks.pip_wheel,
    "uv-git": Checks.uv_git,
    "uv-wheel-oldest": Checks.uv_wheel_oldest,
    "pip-git": Checks.pip_git,
    "platforms": Checks.platforms,
}


def main(names: list[str]) -> None:
    if not set(names) <= set(CHECKS):
        sys.exit(f"Give any of {', '.join(CHECKS)}.")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        checks = Checks(Path(scratch))
        for name in names or CHECKS:
            print(f"{name}: {CHECKS[name](checks)}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
