"""A file of votes in any of its formats, read into columns of numbers."""

from array import array
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from tiltyard.errors import InvalidInput
from tiltyard.files.json_lines import is_json, json_rows
from tiltyard.files.rows import Row, shown
from tiltyard.files.tables import csv_rows
from tiltyard.files.votes.columns import (
    HEADER_FIX,
    STYLE_FIX,
    Columns,
    ModelNames,
    find_columns,
    is_header,
    read_chat,
    read_id,
    read_reply,
    read_vote_id,
)
from tiltyard.files.votes.winners import Winners
from tiltyard.rating.imported import ImportedVotes
from tiltyard.rating.style import gaps
from tiltyard.rating.votes import Votes
from tiltyard.system.text import UserFile, opened

MOST_VOTES = 100_000_000
_MOST_LAYOUTS = 1000


def read_votes(path: Path, *, style: bool = False) -> Votes:
    with opened(path) as file:
        return read_vote_file(file, style=style).coded()


def read_vote_file(file: UserFile, *, style: bool = False, most: int = MOST_VOTES) -> ImportedVotes:
    """Every vote in the file's order, or the first fault. `style` also measures the replies, which must be there."""
    models, winners = ModelNames(), Winners()
    sides, scores, ids, style_gaps = array("i"), array("f"), array("Q"), array("f")
    layouts: dict[tuple[str, ...], Columns] = {}  # Each JSON object has its own fields.
    has_replies = False
    for row in vote_rows(file, style=style, most=most):
        if (columns := layouts.get(row.names)) is None:
            columns = find_columns(row, style=style)
            if len(layouts) < _MOST_LAYOUTS:
                layouts[row.names] = columns
        a, b = models.read(row, columns.a), models.read(row, columns.b)
        if a == b:
            if columns.anony is not None:  # FastChat's own files hold these, which say nothing of any model.
                continue
            raise row.fault(f"{shown(a)} is set against itself", "Name two different models, or remove the vote.")
        if len(scores) == most:
            raise row.fault(f"this vote is over the limit of {most:,}", "Give a part of the file.", "over_limit")
        sides.extend((models.codes[a], models.codes[b]))
        scores.append(winners.score(row, a, b, row.cells[columns.winner]))
        ids.extend((read_id(row, columns.voter), read_id(row, columns.conversation), read_vote_id(row, columns.id)))
        if columns.replies:
            reply_a, reply_b = _replies(row, columns)
            style_gaps.extend(gaps(reply_a, reply_b))
            has_replies = has_replies or bool((reply_a + reply_b).strip())
    if not scores:
        raise InvalidInput("no_votes", f"{file.name} holds no votes.", f"Give one vote a row. {HEADER_FIX}")
    if style and not has_replies:
        raise InvalidInput("malformed_file", f"Every reply in {file.name} is blank.", STYLE_FIX)
    winners.settle(score := np.asarray(scores))
    (a_codes, b_codes), (voter, conversation, vote_id) = np.reshape(sides, (-1, 2)).T, np.reshape(ids, (-1, 3)).T
    measured = np.reshape(style_gaps, (-1, 2)) if style else None
    return ImportedVotes(list(models.codes), a_codes, b_codes, score, voter, conversation, vote_id, measured)


def _replies(row: Row, columns: Columns) -> list[str]:
    return [(read_chat if columns.chats else read_reply)(row, each) for each in columns.replies or ()]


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
        from tiltyard.files.tables import parquet_rows

        return parquet_rows(file, lambda row: find_columns(row, style=style).used(), most)
    with file.reading() as stream:
        if not stream.read(4096).strip() and not stream.read(1):
            return iter(())
    return json_rows(file) if is_json(file) else csv_rows(file, is_header, HEADER_FIX)
