"""Files that tiltyard writes for a user."""

import contextlib
import csv
import json
import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import TextIO

from tiltyard.errors import Conflict, InvalidInput, Outage, is_disk_full

_FORMULA_STARTS = ("=", "+", "-", "@")


def check_writable(path: Path) -> None:
    if path.is_dir() or not path.parent.is_dir() or not os.access(path.parent, os.W_OK):
        fix = "Give a file in a folder that you can write to."
        raise InvalidInput("unwritable_file", f"{path} can't be written.", fix, field="--out")


@contextlib.contextmanager
def writing(path: Path) -> Iterator[TextIO]:
    """The file is replaced only when the whole of it has been written."""
    check_writable(path)
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        # Excel needs the mark to read UTF-8.
        with partial.open("w", encoding="utf-8-sig" if path.suffix.lower() == ".csv" else "utf-8", newline="") as file:
            yield file
        partial.replace(path)
    except OSError as error:
        # In the server, a stage waits for room and doesn't fail.
        kind = Outage if is_disk_full(error) else Conflict
        fix = "Check the disk's free space and that no program has the file open, and try again."
        raise kind("write_failed", f"{path} can't be written: {error.strerror or error}.", fix) from None
    finally:
        partial.unlink(missing_ok=True)


def write_rows(file: TextIO, rows: Iterable[Mapping[str, object]], form: str) -> int:
    """As "jsonl", "json" or "csv". Gives their number."""
    table, count = csv.writer(file), 0
    for count, row in enumerate(rows, 1):
        if form == "csv":
            table.writerows([row, map(_cell, row.values())] if count == 1 else [map(_cell, row.values())])
        elif form == "json":
            file.write(("[" if count == 1 else ",\n") + json.dumps(row))
        else:
            file.write(json.dumps(row) + "\n")
    if form == "json":
        file.write("]\n" if count else "[]\n")
    return count


def _cell(value: object) -> object:
    """A spreadsheet would run text that starts like a formula."""
    if isinstance(value, dict | list):
        return json.dumps(value, ensure_ascii=False)
    return f"'{value}" if isinstance(value, str) and value.lstrip().startswith(_FORMULA_STARTS) else value
