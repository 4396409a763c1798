"""Votes from a file. Voters, conversations and votes are known by 64-bit hashes, so no text is held for each."""

import hashlib
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tiltyard.rating.votes import UNKNOWN, Codes, Votes

NO_ID = 0
Hashes = NDArray[np.uint64]
_VOTE_ID = re.compile(r"\s*ty([0-9a-f]{16})\s*", re.IGNORECASE)


class OutsideVotes(NamedTuple):
    """`a` and `b` index `models`. A hash that the file doesn't give is NO_ID."""

    models: Sequence[str]
    a: Codes
    b: Codes
    score: NDArray[np.float32]
    voter: Hashes
    conversation: Hashes
    id: Hashes
    style: NDArray[np.float32] | None = None

    def where(self, chosen: NDArray[Any]) -> "OutsideVotes":
        return OutsideVotes(self.models, *(getattr(self, name)[chosen] for name in _COLUMNS))

    def coded(self) -> Votes:
        style = np.zeros((len(self.a), 2), np.float32) if self.style is None else self.style
        return Votes(self.models, self.a, self.b, self.score, _codes(self.voter), _codes(self.conversation), style)


_COLUMNS = OutsideVotes._fields[1:-1]


def joined(parts: Sequence[OutsideVotes]) -> OutsideVotes:
    """Names that differ only in case are one model's, spelt as it first was."""
    spellings = {model.casefold(): model for part in reversed(parts) for model in part.models}
    places = {name: place for place, name in enumerate(spellings)}
    codes, hashes = np.empty(0, np.int32), np.empty(0, np.uint64)
    renumbered = [OutsideVotes((), codes, codes, np.empty(0, np.float32), hashes, hashes, hashes)]
    for part in parts:
        codes = np.array([places[model.casefold()] for model in part.models], np.int32)
        renumbered.append(part._replace(a=codes[part.a], b=codes[part.b]))
    columns = [np.concatenate([getattr(part, name) for part in renumbered]) for name in _COLUMNS]
    return OutsideVotes(list(spellings.values()), *columns)


def hashed(text: str) -> int:
    return int.from_bytes(hashlib.blake2b(text.encode(errors="surrogatepass"), digest_size=8).digest())


def arena_vote_id(battle_id: str, voter_id: int) -> int:
    return hashed(f"{battle_id} {voter_id}")


def format_vote_id(number: int) -> str:
    """The letters keep a spreadsheet from taking it for a number."""
    return f"ty{number:016x}"


def parse_vote_id(text: str) -> int:
    return int(found[1], 16) if (found := _VOTE_ID.fullmatch(text)) else NO_ID


def _codes(hashes: Hashes) -> Codes:
    order = np.argsort(hashes)
    ordered, codes = hashes[order], np.empty(len(hashes), np.int32)
    # NO_ID sorts first, and is the only hash that starts no new code.
    codes[order] = np.cumsum(np.concatenate([ordered[:1] != NO_ID, ordered[1:] != ordered[:-1]]), dtype=np.int32)
    return codes + np.int32(UNKNOWN)
