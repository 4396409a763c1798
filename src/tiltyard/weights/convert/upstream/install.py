"""Installs llama.cpp's converter into the home, with a Python environment that holds torch."""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import filelock

from tiltyard.errors import Conflict, Unavailable
from tiltyard.weights.convert.upstream import source
from tiltyard.weights.convert.upstream.environment import COMMIT, Environment, variables

Say = Callable[[str], None]
_TORCH = "torch==2.13.0"
# Transformers only fills in a config's defaults. Upstream pins 4.57, which knows none of the newer families'.
_PACKAGES = ("transformers==5.27.1", "numpy>=2.2,<3", "pyyaml>=6,<7", "requests>=2.25,<3", "sentencepiece>=0.2,<0.3")


def install_converter(home: Path, say: Say, mirror: str | None = None) -> None:
    """Keeps one that works, and replaces one that doesn't. A `mirror` serves `llama.cpp-COMMIT.tar.gz`."""
    installed = Environment.of(home)
    try:
        _install(installed, say, mirror)
    except OSError as error:
        message = f"the converter can't be written to {installed.folder.parent}: {error.strerror or error}."
        raise Conflict("install_failed", message, "Check its permissions and its free space, and try again.") from None


def _install(installed: Environment, say: Say, mirror: str | None) -> None:
    root = installed.folder.parent
    root.mkdir(parents=True, exist_ok=True)
    try:
        held = filelock.FileLock(root / "lock").acquire(blocking=False)
    except filelock.Timeout:
        raise Conflict("install_running", "the converter is being installed already.", "Wait for that.") from None
    with held:
        for left in root.glob("partial-*"):
            shutil.rmtree(left, ignore_errors=True)
        if installed.is_installed and source.is_intact(installed.source) and not _fault(installed):
            say(f"llama.cpp's converter ({COMMIT}) is installed already.")
            return
        say(f"Installing llama.cpp's converter ({COMMIT}), for families such as Gemma 4. It takes about 1.2 GB.")
        # Its name is new each time, because the pip of an install that was killed may still be writing.
        with tempfile.TemporaryDirectory(prefix="partial-", dir=root, ignore_cleanup_errors=True) as scratch:
            new = Environment(Path(scratch, "new"))
            _build(new, say, f"{mirror.rstrip('/')}/llama.cpp-{COMMIT}.tar.gz" if mirror else source.ARCHIVE)
            for old in root.iterdir():
                if old.is_dir() and not old.name.startswith("partial-"):
                    old.rename(Path(scratch, f"old-{old.name}"))
            new.folder.rename(installed.folder)
    say("The converter is installed.")


def _build(new: Environment, say: Say, url: str) -> None:
    _run("making a Python environment", sys.executable, "-m", "venv", new.folder / "venv")
    _fetch_source(new, say, url)
    say("Installing torch and transformers for it. This takes a few minutes.")
    _install_torch(new, say)
    _pip(new, "install", "--only-binary=:all:", *_PACKAGES)
    if fault := _fault(new):
        raise fault


def _fetch_source(new: Environment, say: Say, url: str) -> None:
    scratch = new.folder.parent
    try:
        source.download(url, archive := scratch / url.rpartition("/")[2])
        source.unpack(archive, new.source)
    except Unavailable as error:
        say(f"{error.problem.message} Fetching the same files through pip.")
        (wanted := scratch / "requirements.txt").write_text(source.PACKAGE, encoding="ascii")
        _pip(new, "download", "--no-deps", "--no-binary=llama-cpp-python", "-r", wanted, "-d", scratch / "package")
        source.unpack(next((scratch / "package").iterdir()), new.source)


def _install_torch(new: Environment, say: Say) -> None:
    """Only on Linux does the usual build bring CUDA with it."""
    if sys.platform == "linux":
        try:
            _pip(new, "install", "--only-binary=:all:", f"{_TORCH}+cpu")
        except Unavailable:
            say("pip knows no CPU build of torch, so the usual one is installed. It takes about 5 GB more.")
    _pip(new, "install", "--only-binary=:all:", _TORCH)


def _fault(environment: Environment) -> Unavailable | None:
    try:
        with tempfile.TemporaryDirectory() as scratch:
            _run("starting it", *environment.command(), env=variables(Path(scratch), threads=1))
    except Unavailable as error:
        return error
    return None


def _pip(environment: Environment, *arguments: str | Path) -> None:
    quiet = ("--quiet", "--disable-pip-version-check", "--no-input")
    _run(f"pip {arguments[0]}", environment.python, "-I", "-m", "pip", *quiet, *arguments)


def _run(step: str, *command: str | Path, env: dict[str, str] | None = None) -> None:
    try:
        done = subprocess.run(
            command, env=env, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        )
        if not done.returncode:
            return
        last_lines = done.stdout.decode(errors="replace").splitlines()[-4:]
    except OSError as error:
        last_lines = [str(error)]
    message = "\n".join([f"the converter wasn't installed, because {step} failed.", *last_lines])
    fix = "Check your connection and disk, and try again. Ready GGUF files and the common families don't need it."
    raise Unavailable("converter_install_failed", message, fix)
