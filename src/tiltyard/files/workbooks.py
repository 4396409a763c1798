"""The rows of an Excel workbook's one sheet that has the wanted header."""

import datetime
import itertools
import warnings
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from typing import Any
from xml.etree.ElementTree import ParseError

import openpyxl

from tiltyard.errors import InvalidInput
from tiltyard.files.containers import unzipped
from tiltyard.files.macros import listed
from tiltyard.files.rows import Row
from tiltyard.files.tables import MOST_TITLE_ROWS
from tiltyard.system.text import UserFile

_LARGEST_UNPACKED = 2**29
_MOST_COLUMNS, _MOST_ROWS = 256, 2**20


def workbook_rows(
    file: UserFile, is_header: Callable[[Sequence[str]], bool], header_fix: str, remarks: list[str]
) -> Iterator[Row]:
    with unzipped(file) as archive:
        names, size = archive.namelist(), sum(each.file_size for each in archive.infolist())
    if "xl/workbook.xml" not in names:
        what = "a character card" if "card.json" in names else f"an archive of {listed(names) or 'nothing'}"
        fix = "Give an .xlsx workbook or a CSV file, or unpack the archive."
        raise InvalidInput("unreadable_file", f"{file.name} is {what}, and not a workbook.", fix)
    if size > _LARGEST_UNPACKED:
        message = f"{file.name} unpacks to {size:,} bytes, and the limit is {_LARGEST_UNPACKED >> 20} MiB."
        raise InvalidInput("over_limit", message, "Save the sheet as CSV.")
    try:
        # It warns of every feature of Excel's that it doesn't read.
        with warnings.catch_warnings(action="ignore"):
            sheets = openpyxl.load_workbook(file.binary(), read_only=True, data_only=True, keep_links=False).worksheets
        headed = {
            sheet: found
            for sheet in sheets
            if (
                found := next((x for x in itertools.islice(_rows(sheet), MOST_TITLE_ROWS + 1) if is_header(x[1])), None)
            )
        }
        if len(headed) != 1:
            titles = listed(each.title for each in headed or sheets)
            cause = f"each of the sheets {titles} has the header" if headed else f"no header was found in {titles}"
            fix = "Put all the rows on one sheet, or save each as CSV." if headed else header_fix
            raise InvalidInput("malformed_file", f"{cause}.", fix, field=file.name)
        [(sheet, (start, header))] = headed.items()
        if others := [each.title for each in sheets if each is not sheet and any(any(x) for _, x in _rows(each))]:
            remarks.append(f"{file.name}: left out the sheets without such a header: {listed(others)}.")
        width = max(number for number, name in enumerate(header, 1) if name)
        for number, cells in itertools.islice(_rows(sheet), start, None):
            if any(map(str.strip, cells)):
                yield Row(file.name, None, tuple(header[:width]), (cells + [""] * width)[:width], number)
    except (zipfile.BadZipFile, zlib.error, ParseError, LookupError, ValueError, TypeError, OSError, EOFError):
        message = f"{file.name} is a workbook that is damaged."
        raise InvalidInput("malformed_file", message, "Save it again, or save the sheet as CSV.") from None


def _rows(sheet: Any) -> Iterator[tuple[int, list[str]]]:
    sheet.reset_dimensions()  # Many programs write them wrong.
    rows = itertools.islice(sheet.iter_rows(values_only=True), _MOST_ROWS)
    return ((number, list(map(_text, row[:_MOST_COLUMNS]))) for number, row in enumerate(rows, 1))


def _text(cell: object) -> str:
    if isinstance(cell, datetime.datetime):
        return cell.isoformat(" ").removesuffix(" 00:00:00")
    return "" if cell is None else str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)
