"""Records with their ratings, eligibility and ranks."""

import functools
import math
import time
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence

import numpy as np
from sqlalchemy.orm import Session

from tiltyard.arena.board.imported import ImportedRatings
from tiltyard.arena.board.rating_cache import ALL_VOTES, RatingCache, RatingSnapshot
from tiltyard.arena.board.records import DerivedFields, describe
from tiltyard.errors import Conflict
from tiltyard.rating.pairing import draw_pairs
from tiltyard.rating.ratings import Ratings, compare, ranked, shared_ranks
from tiltyard.rating.votes import Results
from tiltyard.records import outlines
from tiltyard.records.outlines import Outline
from tiltyard.records.tables import SubmissionRow
from tiltyard.records.votes import JUDGE, PERSON
from tiltyard.settings import Settings
from tiltyard.submission.board import Comparison, Rated, RatingScope, RatingSource
from tiltyard.submission.eligibility import ineligible_reason, parse_rules
from tiltyard.submission.record import Record

_READ_AT_ONCE = 500
_REST_PER_SECOND_OF_READING = 19
_USUAL_TOP = 5


class Standings:
    def __init__(
        self,
        people: RatingSnapshot,
        judges: RatingSnapshot,
        imported: Ratings | None,
        outlines: Callable[[], Mapping[str, Outline]],
        settings: Settings,
        derived: DerivedFields,
    ) -> None:
        self._imported, self._settings, self._derived = imported, settings, derived
        self.outlines = functools.cache(outlines)
        self._rules = parse_rules(settings.board_rules)
        self.ratings, self.results = people
        self.judge_ratings, self.judge_results = judges

    def record(self, row: SubmissionRow) -> Record:
        figures: dict[str, object] = {"rank": self._ranks.get(row.id)}
        if judged := self.judge_ratings.of.get(row.id):
            figures |= zip(("judge_rating", "judge_lower", "judge_upper"), judged.rounded(), strict=True)
            figures["judge_battles"] = self.judge_results[row.id].battles
        if self._imported and (imported := self._imported.of.get(row.id)):
            figures |= zip(("imported_rating", "imported_lower", "imported_upper"), imported.rounded(), strict=True)
            figures["imported_battles"] = self._imported.results[row.id].battles
        return self._unranked(row).model_copy(update=figures)

    def board(self, rows: Sequence[SubmissionRow]) -> list[Record]:
        """Best first. Those with no people's votes come last, in the judges' order."""

        def place(record: Record) -> list[float]:
            return [math.inf if rating is None else -rating for rating in (record.celo_rating, record.judge_rating)]

        return sorted(map(self.record, rows), key=place)

    def imported(self) -> list[Rated]:
        return ranked(self._imported) if self._imported else []

    def source(self, models: Collection[str]) -> RatingSource:
        """A judge stands in only where people have rated none of them."""
        is_judged = not self.judge_ratings.of.keys().isdisjoint(models)
        return "judge" if is_judged and self.ratings.of.keys().isdisjoint(models) else "people"

    def compare(self, a: str, b: str) -> Comparison:
        if self.judge_ratings.links(a, b) and not self.ratings.links(a, b):
            return compare(self.judge_ratings, a, b).model_copy(update={"source": "judge"})
        return compare(self.ratings, a, b)

    def notes(self, shown: Sequence[Record] = (), source: RatingSource = "people") -> list[str]:
        notes, anchor = self.ratings.caveats(), self._settings.anchor_model
        if source == "judge":
            notes.append(
                "Nobody has voted on these models, so they are rated by a judge's verdicts. A judge is a model, and "
                "people may disagree with it. Only people's votes give a rank."
            )
            notes += [f"Among the judge's verdicts: {caveat}" for caveat in self.judge_ratings.caveats()]
        if anchor and not self.ratings.anchor:
            notes.append(f"The anchor, {anchor}, has no votes or isn't a submission's id, so the mean is 1000 instead.")
        if len(sets := sorted({each.safety_prompt_set for each in shown if each.safety_prompt_set})) > 1:
            notes.append(
                f"The family-friendly scores come from different prompt sets ({', '.join(sets)}), so they don't all "
                "compare. Evaluate the older ones again."
            )
        if len(sets := sorted({each.prompt_set for row in shown if (each := row.measurements.get("clean_rate"))})) > 1:
            notes.append(
                f"The clean replies were counted on different scenes ({'; '.join(sets)}), so they don't all compare. "
                "Audition those models together."
            )
        if self._imported is None:
            return [*notes, "The imported votes are being rated."]
        notes += [f"Among the imported votes: {caveat}" for caveat in self._imported.caveats()]
        return notes

    def leaders(self, models: Collection[str]) -> list[str]:
        """Those that hold a rank, by the foot of their intervals, so that a lucky newcomer doesn't lead."""
        return sorted(self._eligible(models), key=lambda model: (-self.ratings.of[model].lower, model))

    @functools.cached_property
    def _ranks(self) -> dict[str, int]:
        return shared_ranks({model: self.ratings.of[model] for model in self._eligible(self.ratings.of)})

    def _eligible(self, models: Collection[str]) -> list[str]:
        return [model for model in models if model in self.ratings.of and self.is_eligible(model)]

    def is_eligible(self, model: str) -> bool:
        if not self._rules:
            return True
        outline, battles = self.outlines().get(model), self.results.get(model, Results()).battles
        figures = outline and {**outline._asdict(), **outline.measured, "num_battles": battles}
        return bool(figures and not ineligible_reason(self._rules, figures))

    def _unranked(self, row: SubmissionRow) -> Record:
        record = describe(row, self.results.get(row.id, Results()), self.ratings, self._derived)
        return record.model_copy(update={"ineligible_reason": ineligible_reason(self._rules, dict(record))})


class OutlineCache:
    def __init__(self) -> None:
        self._kept: dict[str, Outline] = {}
        self._rested_at = 0.0

    def read(self, session: Session) -> dict[str, Outline]:
        """A large one is as `refresh` last left it."""
        return self._kept if len(self._kept) > _READ_AT_ONCE else self._load(session)

    def refresh(self, session: Session) -> None:
        if len(self._kept) > _READ_AT_ONCE and time.monotonic() > self._rested_at:
            self._load(session)

    def _load(self, session: Session) -> dict[str, Outline]:
        started = time.monotonic()
        self._kept = found = outlines.every(session)
        self._rested_at = time.monotonic() + _REST_PER_SECOND_OF_READING * (time.monotonic() - started)
        return found


class Leaderboard:
    """Keeps the ratings at hand."""

    def __init__(self, settings: Settings, derived: DerivedFields) -> None:
        self._settings, self._derived = settings, derived
        self._people, self._judges = (RatingCache(settings.anchor_model, source) for source in (PERSON, JUDGE))
        self._imported, self._outlines = ImportedRatings(), OutlineCache()

    def standings(self, session: Session, scope: RatingScope = ALL_VOTES) -> Standings:
        people, judges = self._people.read(session, scope), self._judges.read(session, scope)
        imported, outlines = self._imported.read(session), functools.partial(self._outlines.read, session)
        return Standings(people, judges, imported, outlines, self._settings, self._derived)

    def leaders(self, session: Session, models: Collection[str]) -> list[str]:
        return self.standings(session).leaders(models)

    def pairs(self, session: Session, field: Sequence[str], *, for_judge: bool = False) -> Iterator[tuple[str, str]]:
        """The likeliest to be useful first. Sides are random, so they say nothing about the models."""
        if len(field) < 2:
            message = f"a battle needs two deployed models, and there {'is one' if field else 'are none'}."
            raise Conflict("too_few_models", message, "Submit another, or wait until it is deployed.")
        top = self._settings.retire_below_top or _USUAL_TOP
        ratings = (self._judges if for_judge else self._people).read(session).ratings
        return draw_pairs(field, ratings, top, np.random.default_rng())

    def refresh(self, session: Session) -> None:
        """Does what is too slow for a reader to wait for."""
        for cache in (self._people, self._judges, self._outlines):
            cache.refresh(session)

    def refresh_imported(self, session: Session) -> None:
        self._imported.refresh(session)
