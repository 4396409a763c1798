"""Imported votes, in packs. They are in no table that people's votes are read from."""

from collections.abc import Iterator

import numpy as np
from sqlalchemy import select
from sqlalchemy.orm import Session

from tiltyard.rating.imported import BareVotes, Hashes, ImportedVotes
from tiltyard.records.tables import ImportedVotesRow, ImportRow

_PACK = 5000
_HASH = np.dtype("<u8")
_VOTE = np.dtype(
    [("a", "<i4"), ("b", "<i4"), ("score", "<f4"), ("voter", _HASH), ("conversation", _HASH), ("id", _HASH)]
)
_COLUMNS = _VOTE.names or ()
_IDS_ONLY = ""
_HAS_VOTES = ImportedVotesRow.models != _IDS_ONLY


def packed(import_id: str, votes: ImportedVotes) -> Iterator[ImportedVotesRow]:
    for start in range(0, len(votes.a), _PACK):
        pack = np.empty(min(_PACK, len(votes.a) - start), _VOTE)
        for name in _COLUMNS:
            pack[name] = getattr(votes, name)[start : start + _PACK]
        used, (pack["a"], pack["b"]) = np.unique([pack["a"], pack["b"]], return_inverse=True)
        models = "\n".join(votes.models[each] for each in used)
        yield ImportedVotesRow(import_id=import_id, models=models, votes=pack.tobytes())


def packed_known(import_id: str, ids: Hashes) -> Iterator[ImportedVotesRow]:
    for start in range(0, len(ids), _PACK):
        pack = ids[start : start + _PACK].astype(_HASH)
        yield ImportedVotesRow(import_id=import_id, models=_IDS_ONLY, votes=pack.tobytes())


def hand_over(session: Session, giver: ImportRow, heir: ImportRow) -> int:
    """Moves the votes that the heir's file also holds, and gives their number."""
    packs = select(ImportedVotesRow.votes).filter_by(import_id=heir.id, models=_IDS_ONLY)
    bare = np.split(np.frombuffer(heir.bare_votes, _HASH), 2)[1]
    held, count = np.sort(np.concatenate([bare, *(np.frombuffer(x, _HASH) for x in session.scalars(packs))])), 0
    given = select(ImportedVotesRow.id).filter_by(import_id=giver.id).where(_HAS_VOTES).order_by(ImportedVotesRow.id)
    for pack_id in session.scalars(given).all() if len(held) else ():
        row = session.get_one(ImportedVotesRow, pack_id)
        pack = np.frombuffer(row.votes, _VOTE)
        moves = held.take(np.searchsorted(held, pack["id"]), mode="clip") == pack["id"]
        if moves.all():
            row.import_id = heir.id
        elif moves.any():
            session.add_all(packed(heir.id, _unpacked(row.models, row.votes).where(moves)))
            row.votes = pack[~moves].tobytes()
        count += int(moves.sum())
        session.flush()
    heir.added, heir.known = heir.added + count, heir.known - count
    return count


def every(session: Session) -> list[ImportedVotes]:
    query = select(ImportedVotesRow.models, ImportedVotesRow.votes).where(_HAS_VOTES).order_by(ImportedVotesRow.id)
    return [_unpacked(models, votes) for models, votes in session.execute(query)]


def pack_after(session: Session, pack_id: int) -> tuple[int, str, ImportedVotes] | None:
    """Its id, its file's name and its votes."""
    query = select(ImportedVotesRow, ImportRow.file).join(ImportRow).where(ImportedVotesRow.id > pack_id, _HAS_VOTES)
    for row, file in session.execute(query.order_by(ImportedVotesRow.id).limit(1)):
        return row.id, file, _unpacked(row.models, row.votes)
    return None


def packed_bare(bare: BareVotes) -> bytes:
    return np.concatenate([bare.contents, bare.ids]).astype(_HASH).tobytes()


def bare_votes(session: Session) -> list[BareVotes]:
    found = session.execute(select(ImportRow.file, ImportRow.bare_votes).filter_by(kind="votes"))
    return [BareVotes(file, *np.split(np.frombuffer(data, _HASH), 2)) for file, data in found]


def _unpacked(models: str, votes: bytes) -> ImportedVotes:
    pack = np.frombuffer(votes, _VOTE)
    return ImportedVotes(models.split("\n"), *(pack[name] for name in _COLUMNS))
