"""A row of a user's table, whatever the format, which knows where it came from."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from tiltyard.errors import InvalidInput

LONGEST_ROW = 64 * 2**20  # characters; a row may hold a whole chat, or a card with its pictures
_SHOWN = 80  # characters

# Hears what a file holds that isn't used.
Warn = Callable[[Iterable[str]], object]


class Row(NamedTuple):
    """A cell is text, or also None, a boolean, a list or a dict. Numbers are text, as they were written."""

    file: str
    line: int | None  # Parquet has none.
    names: tuple[str, ...] = ()
    cells: Sequence[object] = ()
    item: int | None = None  # Its number in a Parquet table, or in a JSON array, which may be all on one line.

    @property
    def where(self) -> str:
        if self.line is None:
            return f"row {self.item}"
        return f"line {self.line}, item {self.item}" if self.item else f"line {self.line}"

    @property
    def place(self) -> str:
        return f"{self.file}, {self.where}"

    def fault(self, cause: str, fix: str, code: str = "malformed_file") -> InvalidInput:
        return InvalidInput(code, f"{cause}.", fix, field=self.place)

    def too_long(self) -> InvalidInput:
        cause = f"this row is over the limit of {LONGEST_ROW:,} characters"
        return self.fault(cause, "Look for a quote that is never closed, or split the row.", "over_limit")


def shown(value: object) -> str:
    """Short, and quoted with escapes so that odd characters show."""
    text = repr(value)
    return text if len(text) <= _SHOWN else f"{text[:_SHOWN]}…"
