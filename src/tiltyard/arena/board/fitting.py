"""Rates the cast votes as a scope asks, and keeps the last large fit in a file for the next start."""

import json
import logging
import tempfile
import zipfile
from collections.abc import Mapping
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array
from sqlalchemy.orm import Session

from tiltyard.arena.board.cast_votes import CastVotes
from tiltyard.rating import influence
from tiltyard.rating.fit import Fit, doubting, fit
from tiltyard.rating.ratings import Ratings
from tiltyard.rating.votes import UNKNOWN
from tiltyard.records import votes
from tiltyard.records.voters import Credit

_MATRICES, _PARTS = ("wins", "hessian", "tastes"), ("data", "indices", "indptr")


class Method(NamedTuple):
    """How to rate. With `own_taste` the voter's taste is the thing measured, so it adds no error."""

    anchor: str | None = None
    style_control: bool = False
    own_taste: bool = False


class Fitted(NamedTuple):
    """`ratings` are of the votes in `cast` that `credit` counts. `voters` is how many people those surely come from."""

    cast: CastVotes
    credit: Credit
    ratings: Ratings
    suspects: list[str]
    voters: int


def rate(cast: CastVotes, credit: Credit, owners: Mapping[str, str], how: Method, earlier: Ratings | None) -> Fitted:
    counted = cast.where(cast.are_counted(credit))
    rated = counted.coded(credit.untrusted_keys)
    if how.own_taste:
        rated = replace(rated, voter=np.full_like(rated.voter, UNKNOWN))
    found = fit(rated, style_control=how.style_control, start=earlier.strengths() if earlier else {})
    keys, suspects = counted.rows["key"], []
    if not how.own_taste and (untrusted := cast.key_codes(credit.untrusted_keys)).size:
        strengths = dict(zip(found.models, found.strengths.tolist(), strict=True))
        if suspects := influence.suspects(rated, strengths, keys, cast.owner_codes(owners), untrusted):
            found = doubting(found, rated.where(~np.isin(keys, suspects)), style_control=how.style_control)
    voters = int(rated.voter.max(initial=UNKNOWN)) + 1
    return Fitted(cast, credit, Ratings(found, anchor=how.anchor), [cast.keys[code] for code in suspects], voters)


def save(session: Session, file: Path, fitted: Fitted) -> None:
    cast, found = fitted.cast, fitted.ratings.fit._asdict()
    facts = {"models": cast.models, "keys": cast.keys, "credit": list(map(list, fitted.credit))}
    facts |= {"suspects": fitted.suspects, "rated": found.pop("models")}
    arrays = {f"{name}.{part}": getattr(found[name], part) for name in _MATRICES for part in _PARTS}
    arrays |= {name: value for name, value in found.items() if name not in _MATRICES}
    arrays |= {"rows": cast.rows, "drawn": fitted.ratings.drawn, "voters": fitted.voters}
    arrays |= {"facts": np.bytes_(json.dumps(facts).encode()), "origin": _origin(session, cast.rows["id"][-1])}
    try:
        file.parent.mkdir(exist_ok=True)
        for left_over in file.parent.glob(f"{file.name}.*"):
            left_over.unlink()
        with tempfile.NamedTemporaryFile(prefix=f"{file.name}.", dir=file.parent, delete=False) as new:
            try:
                np.savez(new, **arrays)
            except OSError:
                new.truncate(0)  # The records need the room more.
                raise
        Path(new.name).replace(file)
    except OSError as error:
        logging.getLogger(__name__).warning("The next start will be slower, since %s can't be written: %s", file, error)


def load(session: Session, file: Path, anchor: str | None) -> Fitted | None:
    """None unless this version wrote it, whole, from these records."""
    try:
        with np.load(file) as saved:
            if saved["origin"] != _origin(session, (rows := saved["rows"])["id"][-1]):
                return None
            arrays = {name: saved[name] for name in saved.files if name != "rows"}
    except (OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile):
        return None
    facts = json.loads(arrays["facts"].item())
    for name in _MATRICES:
        parts = tuple(arrays[f"{name}.{part}"] for part in _PARTS)
        arrays[name] = csr_array(parts, shape=(len(parts[-1]) - 1,) * 2)
    arrays |= {"models": facts["rated"], "decisiveness": float(arrays["decisiveness"])}
    ratings = Ratings(Fit(*(arrays[name] for name in Fit._fields)), anchor=anchor, drawn=arrays["drawn"])
    cast, credit = CastVotes(rows, facts["models"], facts["keys"]), Credit._make(map(frozenset, facts["credit"]))
    return Fitted(cast, credit, ratings, facts["suspects"], int(arrays["voters"]))


def _origin(session: Session, last_vote: int) -> str:
    return f"{version('tiltyard')} {Fit._fields} {votes.fingerprint(session, int(last_vote))}"
