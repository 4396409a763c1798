"""The arena's long-lived parts."""

import dataclasses
from collections.abc import Iterator, Sequence

import numpy as np
from sqlalchemy.orm import Session

from tiltyard.arena.imported_ledger import ImportedLedger
from tiltyard.arena.ledger import ALL_VOTES, Ledger
from tiltyard.arena.roster import Roster
from tiltyard.arena.standings import Standings
from tiltyard.errors import Conflict
from tiltyard.rating.pairing import draw_pairs
from tiltyard.records.database import Database
from tiltyard.serving.speakers import Speakers
from tiltyard.settings import Settings
from tiltyard.submission.board import RatingScope

_USUAL_TOP = 5


@dataclasses.dataclass(frozen=True)
class Arena:
    settings: Settings
    database: Database
    speakers: Speakers
    ledger: Ledger
    judges_ledger: Ledger
    roster: Roster = dataclasses.field(default_factory=Roster)
    imported_ledger: ImportedLedger = dataclasses.field(default_factory=ImportedLedger)

    def standings(self, session: Session, scope: RatingScope = ALL_VOTES) -> Standings:
        people, judges = self.ledger.read(session, scope), self.judges_ledger.read(session, scope)
        imported = self.imported_ledger.read(session)
        return Standings(people, judges, imported, lambda: self.roster.read(session), self.settings)

    def pairs(self, session: Session, field: Sequence[str], *, for_judge: bool = False) -> Iterator[tuple[str, str]]:
        """The likeliest to be useful first. Sides are random, so they say nothing about the models."""
        if len(field) < 2:
            message = f"a battle needs two deployed models, and there {'is one' if field else 'are none'}."
            raise Conflict("too_few_models", message, "Submit another, or wait until it is deployed.")
        top = self.settings.retire_below_top or _USUAL_TOP
        ledger = self.judges_ledger if for_judge else self.ledger
        return draw_pairs(field, ledger.read(session).ratings, top, np.random.default_rng())
