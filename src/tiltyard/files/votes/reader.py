"""A file of votes in any of its formats, read into columns of numbers."""

import itertools
from array import array
from collections import Counter
from collections.abc import Collection, Iterator
from pathlib import Path

import numpy as np

from tiltyard.errors import InvalidInput
from tiltyard.files.documents import parse_document
from tiltyard.files.json_lines import is_json, json_rows
from tiltyard.files.kinds import Kind, kind_of, mistaken
from tiltyard.files.rows import Row, shown
from tiltyard.files.tables import csv_rows
from tiltyard.files.votes.columns import (
    HEADER_FIX,
    STYLE_FIX,
    Columns,
    ModelNames,
    find_columns,
    read_chat,
    read_id,
    read_reply,
    read_vote_id,
)
from tiltyard.files.votes.headers import is_header
from tiltyard.files.votes.layouts import as_votes, layout_of
from tiltyard.files.votes.winners import Winners
from tiltyard.rating.imported import ImportedVotes
from tiltyard.rating.style import gaps
from tiltyard.rating.votes import Votes
from tiltyard.system.text import UserFile, opened

MOST_VOTES = 100_000_000
_MOST_LAYOUTS = 1000
_UNREADABLE = {
    b"\xd0\xcf\x11\xe0": ("a workbook in Excel's old format, or one with a password", "Save it as .xlsx or CSV."),
    b"\x1f\x8b": ("a compressed archive", "Unpack it."),
    b"\x89PNG": ("a picture", "If it is a character card, import it with: tiltyard import FILE"),
    b"GGUF": ("a model", "Submit it with: tiltyard submit FILE"),
}


def read_votes(path: Path, *, style: bool = False, remarks: list[str] | None = None) -> Votes:
    with opened(path) as file:
        return read_vote_file(file, style=style, remarks=remarks).coded()


def read_vote_file(
    file: UserFile, *, style: bool = False, most: int = MOST_VOTES, remarks: list[str] | None = None
) -> ImportedVotes:
    """Every vote in the file's order, or the first fault. `style` also measures the replies, which must be there.

    Whatever is left out is named in `remarks`.
    """
    skipped, remarks = Counter[str](), [] if remarks is None else remarks
    models, winners = ModelNames(), Winners()
    sides, scores, ids, style_gaps = array("i"), array("f"), array("Q"), array("f")
    layouts: dict[tuple[str, ...], Columns] = {}  # Each JSON object has its own fields.
    has_replies = False
    for row in as_votes(_rows(file, style, most, remarks), skipped):
        if (columns := layouts.get(row.names)) is None:
            columns = find_columns(row, style=style)
            if len(layouts) < _MOST_LAYOUTS:
                layouts[row.names] = columns
        a, b = models.read(row, columns.a), models.read(row, columns.b)
        if a == b:
            if columns.anony is not None:  # FastChat's own files hold these, which say nothing of any model.
                skipped["of a model against itself"] += 1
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
    left_out = ", ".join(f"{count:,} row{'s' * (count > 1)} {why}" for why, count in skipped.items())
    if not scores and skipped:
        message = f"{file.name} holds no votes, only {left_out}."
        raise InvalidInput("no_votes", message, "Give a file in which two models' replies are compared.")
    if not scores:
        raise InvalidInput("no_votes", f"{file.name} holds no votes.", f"Give one vote a row. {HEADER_FIX}")
    remarks += [f"{file.name}: left out {left_out}."] if skipped else []
    if style and not has_replies:
        raise InvalidInput("malformed_file", f"Every reply in {file.name} is blank.", STYLE_FIX)
    winners.settle(score := np.asarray(scores))
    (a_codes, b_codes), (voter, conversation, vote_id) = np.reshape(sides, (-1, 2)).T, np.reshape(ids, (-1, 3)).T
    measured = np.reshape(style_gaps, (-1, 2)) if style else None
    return ImportedVotes(list(models.codes), a_codes, b_codes, score, voter, conversation, vote_id, measured)


def _replies(row: Row, columns: Columns) -> list[str]:
    return [(read_chat if columns.chats else read_reply)(row, each) for each in columns.replies or ()]


def _rows(file: UserFile, style: bool, most: int, remarks: list[str]) -> Iterator[Row]:
    if file.starts_with(b"PK\x03\x04"):
        from tiltyard.files.workbooks import workbook_rows

        return workbook_rows(file, is_header, HEADER_FIX, remarks)
    for mark, (what, fix) in _UNREADABLE.items():
        if file.starts_with(mark):
            raise InvalidInput("unreadable_file", f"{file.name} is {what}, which can't be read as votes.", fix)
    if file.suffix == ".parquet" or file.starts_with(b"PAR1"):
        from tiltyard.files.tables import parquet_rows

        def wanted(row: Row) -> Collection[int]:
            return range(len(row.names)) if layout_of(row.names)[0] else find_columns(row, style=style).used()

        return parquet_rows(file, wanted, most)
    with file.reading() as stream:
        if not stream.read(4096).strip() and not stream.read(1):
            return iter(())
    if file.suffix in (".yaml", ".yml"):
        _refuse_other_kinds(file, parse_document(file.text(), file.name, file.suffix))
    if not is_json(file):
        return csv_rows(file, is_header, HEADER_FIX)
    first = list(itertools.islice(rows := json_rows(file), 1))
    for row in first:
        _refuse_other_kinds(file, dict(zip(row.names, row.cells, strict=True)))
    return itertools.chain(first, rows)


def _refuse_other_kinds(file: UserFile, document: object) -> None:
    if (kind := kind_of(document)) and kind != Kind.VOTES:
        raise mistaken(file.name, kind, "votes")
