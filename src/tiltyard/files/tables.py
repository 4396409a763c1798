"""The rows of a CSV, TSV or Parquet file."""

import csv
import functools
import itertools
from collections.abc import Callable, Collection, Iterator, Sequence

import pyarrow
import pyarrow.compute
import pyarrow.parquet

from tiltyard.errors import InvalidInput
from tiltyard.files.rows import LONGEST_ROW, Row, shown
from tiltyard.system.text import UserFile

_DELIMITERS = ",;\t|"
MOST_TITLE_ROWS = 100


def csv_rows(file: UserFile, is_header: Callable[[Sequence[str]], bool], header_fix: str) -> Iterator[Row]:
    """Passes over empty rows and those above the header, such as a title or Excel's `sep=;`."""
    csv.field_size_limit(LONGEST_ROW)
    for delimiter in _DELIMITERS:
        top = csv.reader(_lines(file, 0, MOST_TITLE_ROWS + 1), delimiter=delimiter, skipinitialspace=True)
        try:
            header = next(filter(is_header, top), None)
        except csv.Error as error:
            raise Row(file.name, top.line_num).fault(str(error), header_fix) from None
        if header:
            return _body(file, delimiter, tuple(header), top.line_num + 1)
    start = "".join(line[:200] for line in _lines(file, 0, 5))
    raise Row(file.name, 1).fault(
        f"no header was found, so this is not a table of votes: it starts {shown(start)}", header_fix
    )


def _body(file: UserFile, delimiter: str, header: tuple[str, ...], first: int) -> Iterator[Row]:
    # Unless it is strict, the reader lets a stray quote swallow the rows after it.
    reader = csv.reader(_lines(file, first - 1), delimiter=delimiter, skipinitialspace=True, strict=True)
    width = max(number for number, name in enumerate(header, 1) if name.strip())
    line = first
    try:
        for cells in reader:
            if any(map(str.strip, cells)):
                row = Row(file.name, line, header, cells)
                if len(cells) != width and (len(cells) < width or any(map(str.strip, cells[width:]))):
                    cause = f"the header has {width} cells and this row has {len(cells)}: {shown(cells)}"
                    fix = f"Give each column one cell, and put a cell that holds {delimiter!r} in double quotes."
                    raise row.fault(cause, fix)
                yield row
            line = first + reader.line_num
    except csv.Error as error:
        cause = f"a quote is out of place in {shown(next(_lines(file, line - 1)).rstrip())} ({error})"
        fix = 'End a quoted cell with " right before the separator, and write a quote inside it as "".'
        raise Row(file.name, line).fault(cause, fix) from None


def _lines(file: UserFile, start: int, stop: int | None = None) -> Iterator[str]:
    with file.reading() as stream:
        lines = enumerate(iter(functools.partial(stream.readline, LONGEST_ROW + 1), ""), 1)
        for number, line in itertools.islice(lines, start, stop):
            if len(line) > LONGEST_ROW:
                raise Row(file.name, number).too_long()
            yield line


_BATCH = 2048
_BUFFER = 2**20


def parquet_rows(file: UserFile, wanted: Callable[[Row], Collection[int]], most: int) -> Iterator[Row]:
    """`wanted` is given a row of all the columns' names, and picks their positions."""
    try:
        table = pyarrow.parquet.ParquetFile(file.binary(), buffer_size=_BUFFER, pre_buffer=False)
        if table.metadata.num_rows > most:
            message = f"{file.name} has {table.metadata.num_rows:,} rows, and the limit is {most:,}."
            raise InvalidInput("over_limit", message, "Give a part of it.")
        every = tuple(table.schema_arrow.names)
        names, number = tuple(every[column] for column in wanted(Row(file.name, None, every, item=1))), 0
        for batch in table.iter_batches(_BATCH, columns=names, use_threads=False):
            for cells in zip(*(_cells(batch[name]) for name in names), strict=True):
                yield Row(file.name, None, names, cells, number := number + 1)
    except (pyarrow.ArrowException, OSError, UnicodeDecodeError) as error:
        message = f"{file.name} is not valid Parquet: {str(error).strip().rstrip('.')}."
        raise InvalidInput("malformed_file", message, "Download or save it again.") from None


def _cells(column: pyarrow.Array) -> list[object]:
    """Numbers become text, as in CSV. pandas keeps whole numbers as floats once one is missing."""
    if pyarrow.types.is_floating(column.type):
        column = pyarrow.compute.if_else(pyarrow.compute.is_nan(column), None, column)
    is_plain = not (pyarrow.types.is_nested(column.type) or pyarrow.types.is_boolean(column.type))
    if pyarrow.types.is_fixed_size_binary(column.type) or isinstance(column.type, pyarrow.BaseExtensionType):
        return [None if cell is None else str(cell) for cell in column.to_pylist()]
    return list((column.cast(pyarrow.large_string()) if is_plain else column).to_pylist())
