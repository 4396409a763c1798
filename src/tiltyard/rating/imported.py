"""Votes from a file, each with an id that it has in every copy of that file and that no other vote has.

Voters, conversations and votes are known by 64-bit hashes, so no text is held for each.

A vote that names its voter and its conversation is known by what it says, in whatever file. A bare `x,y,x` could be
anyone's, so it repeats an earlier one only if its whole file is another version of that one's file.
"""

import hashlib
import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tiltyard.rating.votes import UNKNOWN, Codes, Votes

NO_ID = 0
Hashes = NDArray[np.uint64]
_VOTE_ID = re.compile(r"\s*ty([0-9a-f]{16})\s*", re.IGNORECASE)


class ImportedVotes(NamedTuple):
    """`a` and `b` index `models`. A hash that the file doesn't give is NO_ID."""

    models: Sequence[str]
    a: Codes
    b: Codes
    score: NDArray[np.float32]
    voter: Hashes
    conversation: Hashes
    id: Hashes
    style: NDArray[np.float32] | None = None

    def where(self, chosen: NDArray[Any]) -> "ImportedVotes":
        return ImportedVotes(self.models, *(getattr(self, name)[chosen] for name in _COLUMNS))

    def coded(self) -> Votes:
        style = np.zeros((len(self.a), 2), np.float32) if self.style is None else self.style
        return Votes(self.models, self.a, self.b, self.score, _codes(self.voter), _codes(self.conversation), style)


_COLUMNS = ImportedVotes._fields[1:-1]


def joined(parts: Sequence[ImportedVotes]) -> ImportedVotes:
    """Names that differ only in case are one model's, spelt as it first was."""
    spellings = {model.casefold(): model for part in reversed(parts) for model in part.models}
    places = {name: place for place, name in enumerate(spellings)}
    codes, hashes = np.empty(0, np.int32), np.empty(0, np.uint64)
    renumbered = [ImportedVotes((), codes, codes, np.empty(0, np.float32), hashes, hashes, hashes)]
    for part in parts:
        codes = np.array([places[model.casefold()] for model in part.models], np.int32)
        renumbered.append(part._replace(a=codes[part.a], b=codes[part.b]))
    columns = [np.concatenate([getattr(part, name) for part in renumbered]) for name in _COLUMNS]
    return ImportedVotes(list(spellings.values()), *columns)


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


class BareVotes(NamedTuple):
    """Those of one file, in its order: what each says, and its id."""

    file: str
    contents: Hashes
    ids: Hashes


def identify(file: str, votes: ImportedVotes, earlier: Iterable[BareVotes]) -> tuple[Hashes, BareVotes]:
    models = np.array([hashed(model.casefold()) for model in votes.models], np.uint64)
    contents = _mixed(models[votes.a], models[votes.b], (2 * votes.score).astype(np.uint64))
    contents = _mixed(contents, votes.voter, votes.conversation)
    ids = np.where(votes.id == NO_ID, _numbered(contents), votes.id)
    is_bare = (votes.id == NO_ID) & ((votes.voter == NO_ID) | (votes.conversation == NO_ID))
    keys = ids[is_bare]
    bare = BareVotes(file, contents[is_bare], _mixed(keys, keys.sum(keepdims=True)))
    versions = [each for each in earlier if _are_versions(bare, each)]
    if versions:
        longest = max(versions, key=lambda each: len(each.ids))
        _, ours, theirs = np.intersect1d(keys, _numbered(longest.contents), return_indices=True)
        bare.ids[ours] = longest.ids[theirs]
    ids[is_bare] = bare.ids
    return ids, bare


def _are_versions(new: BareVotes, old: BareVotes) -> bool:
    """One is the start or the end of the other, or the new one has the old one's name and all of its votes."""
    short, long = sorted((new.contents, old.contents), key=len)
    if not len(short):
        return False
    # A sum of hashes stands for the votes in any order.
    if short.sum() in (long[: len(short)].sum(), long[-len(short) :].sum()):
        return True
    return new.file == old.file and bool(np.isin(_numbered(old.contents), _numbered(new.contents)).all())


def _numbered(contents: Hashes) -> Hashes:
    """Equal votes are told apart as the first, the second and so on."""
    order = np.argsort(contents, kind="stable")
    repeats = np.empty_like(contents)
    repeats[order] = np.arange(len(order)) - np.searchsorted(contents[order], contents[order])
    return _mixed(contents, repeats)


def _mixed(first: Hashes, *others: Hashes) -> Hashes:
    """A hash of several, in order, by the steps of the SplitMix64 generator."""
    state = np.zeros_like(first)
    for column in (first, *others):
        state = (state ^ column) + np.uint64(0x9E3779B97F4A7C15)
        state = (state ^ (state >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
        state = (state ^ (state >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
        state ^= state >> np.uint64(31)
    return state
