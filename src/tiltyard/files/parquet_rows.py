"""The rows of a Parquet file, with only the columns that are asked for."""

from collections.abc import Callable, Collection, Iterator

import pyarrow
import pyarrow.compute
import pyarrow.parquet

from tiltyard.errors import InvalidInput
from tiltyard.files.rows import Row
from tiltyard.text import UserFile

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
