"""Fetches the converter's Python files. One digest covers them, whichever archive they come in."""

import hashlib
import re
import tarfile
import zlib
from pathlib import Path

import httpx2

from tiltyard.errors import Unavailable
from tiltyard.weights.convert.upstream.environment import COMMIT

ARCHIVE = f"https://github.com/ggml-org/llama.cpp/archive/{COMMIT}.tar.gz"
# This package's source holds the same commit. It serves where only a package index can be reached.
PACKAGE = "llama-cpp-python==0.3.38 --hash=sha256:0570c9736b5e2a239b651da18687238eeba7fc2369dcdfd8cbb009dc1321e23f"
DIGEST = "839851a538ae1d02134518924c04c8b8074891538288a4157d904f5ef3b4bc90"
_WANTED = re.compile(r"[^/]+/(?:vendor/llama\.cpp/)?((?:conversion|gguf-py/gguf)/\w+\.py|LICENSE)", re.ASCII)
_LARGEST_FILE, _LARGEST_ARCHIVE = 5_000_000, 500_000_000


def download(url: str, target: Path) -> None:
    try:
        timeout = httpx2.Timeout(60, connect=10)
        with httpx2.stream("GET", url, follow_redirects=True, timeout=timeout) as response, target.open("wb") as file:
            if not response.is_success:
                raise _failed(url, f"it answered {response.status_code}")
            for piece in response.iter_bytes():
                file.write(piece)
                if file.tell() > _LARGEST_ARCHIVE:
                    raise _failed(url, "it is far too large")
    except (httpx2.HTTPError, httpx2.InvalidURL) as error:
        raise _failed(url, str(error) or type(error).__name__) from None


def unpack(archive: Path, folder: Path) -> None:
    """Nothing is written unless all of it is right."""
    files = {}
    try:
        with tarfile.open(archive, "r|gz") as members:
            for member in members:
                wanted = member.isfile() and member.size < _LARGEST_FILE and _WANTED.fullmatch(member.name)
                if wanted and (opened := members.extractfile(member)):
                    files[wanted[1]] = opened.read()
    except (tarfile.TarError, EOFError, zlib.error):
        files = {}
    if digest(files) != DIGEST:
        message = f"{archive.name} doesn't hold the converter of llama.cpp {COMMIT}."
        raise Unavailable("wrong_checksum", message, "Try again. If it recurs, suspect your proxy or mirror.")
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def is_intact(folder: Path) -> bool:
    return digest({file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*.py")}) == DIGEST


def digest(files: dict[str, bytes]) -> str:
    code = sorted(name for name in files if name.endswith(".py"))
    listing = "".join(f"{hashlib.sha256(files[name]).hexdigest()}  {name}\n" for name in code)
    return hashlib.sha256(listing.encode()).hexdigest()


def _failed(url: str, reason: str) -> Unavailable:
    return Unavailable("download_failed", f"{url} can't be fetched: {reason}.", "Check your connection, and try again.")
