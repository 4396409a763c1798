"""The one place where a user's file becomes text."""

import contextlib
import functools
import io
import math
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path, PurePath
from typing import IO, TextIO

import charset_normalizer

from tiltyard.errors import InvalidInput

LARGEST_DOCUMENT = 16 * 2**20
_BLOCK = 2**20


class UserFile:
    """A file on disk or an upload. It can be read again from its start, and is never held whole."""

    def __init__(self, name: str, data: IO[bytes]) -> None:
        self.name, self.suffix, self._data = name, PurePath(name).suffix.lower(), data
        self.size = data.seek(0, io.SEEK_END)

    def binary(self) -> IO[bytes]:
        self._data.seek(0)
        return self._data

    def starts_with(self, *marks: bytes) -> bool:
        return self.binary().read(16).startswith(marks)

    def require_at_most(self, limit: int) -> None:
        if self.size > limit:
            message = f"{self.name} has {self.size:,} bytes, and the limit for its kind is {limit >> 20} MiB."
            raise InvalidInput("over_limit", message, "Check that it is the right file.")

    def text(self) -> str:
        self.require_at_most(LARGEST_DOCUMENT)
        with self.reading() as stream:
            return stream.read()

    @contextlib.contextmanager
    def reading(self) -> Iterator[TextIO]:
        """From the start, with every line break as \\n."""
        self._stream.seek(0)
        try:
            yield self._stream
        except UnicodeDecodeError as error:
            near = bytes(error.object[max(error.start - 30, 0) : error.end + 30])
            message = f"{self.name} starts as {error.encoding} and goes on as something else, near {near!r}."
            raise InvalidInput("unreadable_file", message, "Save all of it as UTF-8.") from None

    @functools.cached_property
    def _stream(self) -> TextIO:
        # ASCII reads the same in every encoding, so the sample is the first block with more, ended between characters.
        blocks = iter(functools.partial(self.binary().read, _BLOCK), b"")
        sample = next((block for block in blocks if not block.isascii()), b"")
        rest = self._data.read(_BLOCK)
        end = next((end for end in range(2, len(rest), 2) if rest[end - 2 : end].isascii()), len(rest))
        # The library's own ranking judges prose, and reads valid UTF-8 with a few Chinese characters as Windows-1252.
        matches = charset_normalizer.from_bytes(
            sample + rest[:end], cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=math.inf
        )
        match = min(matches, key=lambda each: "utf_8" not in each.could_be_from_charset, default=None)
        if match is None:
            raise InvalidInput("unreadable_file", f"{self.name} is not text.", "Save it as UTF-8.")
        return io.TextIOWrapper(self._data, "utf_8_sig" if "utf_8" in match.could_be_from_charset else match.encoding)


@contextlib.contextmanager
def opened(path: Path) -> Iterator[UserFile]:
    with contextlib.ExitStack() as files:
        try:
            data: IO[bytes] = files.enter_context(path.open("rb"))
            if not data.seekable():
                pipe, data = data, files.enter_context(tempfile.TemporaryFile())
                shutil.copyfileobj(pipe, data)
        except OSError as error:
            message = f"{path} can't be read: {error.strerror}."
            raise InvalidInput("unreadable_file", message, "Check the path.") from None
        yield UserFile(str(path), data)


def read_text(path: Path) -> str:
    with opened(path) as file:
        return file.text()
