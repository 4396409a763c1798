"""The formats that a file of votes may have."""

from collections.abc import Iterator

from tiltyard.errors import InvalidInput
from tiltyard.files.csv_rows import csv_rows
from tiltyard.files.json_lines import is_json, json_rows
from tiltyard.files.rows import Row
from tiltyard.files.vote_columns import HEADER_FIX, find_columns, is_header
from tiltyard.text import UserFile

_PACKED = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x1f\x8b")  # Zip, which newer workbooks are; older workbooks; gzip.


def is_parquet(file: UserFile) -> bool:
    return file.suffix == ".parquet" or file.starts_with(b"PAR1")


def require_unpacked(file: UserFile) -> None:
    if file.starts_with(*_PACKED):
        message = f"{file.name} is a workbook or an archive, which can't be read."
        raise InvalidInput("unreadable_file", message, "Save the sheet as CSV, or unpack the archive.")


def vote_rows(file: UserFile, *, style: bool, most: int) -> Iterator[Row]:
    require_unpacked(file)
    if is_parquet(file):
        from tiltyard.files.parquet_rows import parquet_rows  # pyarrow is slow to load.

        return parquet_rows(file, lambda row: find_columns(row, style=style).used(), most)
    with file.reading() as stream:
        if not stream.read(4096).strip() and not stream.read(1):
            return iter(())
    return json_rows(file) if is_json(file) else csv_rows(file, is_header, HEADER_FIX)
