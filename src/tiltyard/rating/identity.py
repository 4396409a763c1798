"""Gives each vote of a file an id that it has in every copy of that file, and that no other vote has.

A vote that names its voter and its conversation is known by what it says, in whatever file. A bare `x,y,x` could be
anyone's, so it repeats an earlier one only if its whole file is another version of that one's file.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from tiltyard.rating.outside import NO_ID, Hashes, OutsideVotes, hashed


class BareVotes(NamedTuple):
    """Those of one file, in its order: what each says, and its id."""

    file: str
    contents: Hashes
    ids: Hashes


def identify(file: str, votes: OutsideVotes, earlier: Iterable[BareVotes]) -> tuple[Hashes, BareVotes]:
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
