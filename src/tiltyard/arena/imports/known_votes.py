"""Sifts files for the votes that aren't here yet, whether imported or cast in the arena and then exported."""

import functools

import numpy as np
from sqlalchemy.orm import Session

from tiltyard.errors import InvalidInput
from tiltyard.rating.fit import MOST_CONTEMPORARIES, require_fittable
from tiltyard.rating.imported import BareVotes, Hashes, ImportedVotes, arena_vote_id, identify, joined
from tiltyard.records import imported_votes, votes

# Over all imports, since the server rates them together.
MOST_VOTES = 10_000_000
MOST_MODELS = 20_000


class KnownVotes:
    def __init__(self, session: Session) -> None:
        self._session = session

    def add(self, file: str, given: ImportedVotes) -> tuple[ImportedVotes, Hashes, BareVotes, list[str]]:
        """The new votes, the ids of the others that aren't bare, what the file will be recognised by, and notes."""
        ids, bare = identify(file, given, self._files)
        known = [each.id for each in self._imported] + ([self._arena_ids] if given.id.any() else [])
        unknown = _first_unknown(ids, np.concatenate([ids[:0], *known]))
        new, others = given._replace(id=ids).where(unknown), np.delete(ids, unknown)
        notes = []
        if len(bare.ids) and len(new.a) == len(ids) and any(each.file == file for each in self._files):
            notes.append(f"An earlier {file} holds other votes, and both count. If this corrects it, undo it.")
        self._files.append(bare)
        self._imported.append(new)
        count, models = sum(len(each.a) for each in self._imported), {x for each in self._imported for x in each.models}
        if count > MOST_VOTES or len(models) > MOST_MODELS:
            message = f"with it, imports would pass the limit of {MOST_VOTES:,} votes or {MOST_MODELS:,} models."
            fix = "Undo an earlier import, or rate this file by itself with: tiltyard rate"
            raise InvalidInput("over_limit", message, fix, field=file)
        if len(models) > MOST_CONTEMPORARIES:
            require_fittable(joined(self._imported).coded(), file)
        return new, others[~np.isin(others, bare.ids)], bare, notes

    @functools.cached_property
    def _files(self) -> list[BareVotes]:
        return imported_votes.bare_votes(self._session)

    @functools.cached_property
    def _imported(self) -> list[ImportedVotes]:
        return imported_votes.every(self._session)

    @functools.cached_property
    def _arena_ids(self) -> Hashes:
        return np.fromiter((arena_vote_id(*each) for each in votes.ballots(self._session)), np.uint64)


def _first_unknown(ids: Hashes, known: Hashes) -> np.ndarray:
    """Their positions, in order. Two exports that were pasted into one file give an id twice."""
    _, firsts = np.unique(np.concatenate([known, ids]), return_index=True)
    return np.sort(firsts[firsts >= len(known)]) - len(known)
