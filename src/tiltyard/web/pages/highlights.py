"""Cuts a reply into pieces at the edges of its marks, since marks may overlap and HTML's elements may not."""

import itertools
from typing import NamedTuple

from tiltyard.submission.auditions import PlayedTurn


class Piece(NamedTuple):
    text: str
    faults: list[str]
    is_stock: bool


def pieces(turn: PlayedTurn) -> list[Piece]:
    edges = {0, len(turn.reply), *(edge for x in (*turn.faults, *turn.stock_phrases) for edge in (x.start, x.end))}
    return [
        Piece(
            turn.reply[start:end],
            [mark.name for mark in turn.faults if mark.start <= start < mark.end],
            any(mark.start <= start < mark.end for mark in turn.stock_phrases),
        )
        for start, end in itertools.pairwise(sorted(edges))
    ]
