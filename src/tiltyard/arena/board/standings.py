"""Records with their ratings, eligibility and ranks."""

import functools
import time
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence

import numpy as np
from sqlalchemy.orm import Session

from tiltyard.arena.board.imported import ImportedRatings
from tiltyard.arena.board.rating_cache import ALL_VOTES, RatingCache, RatingSnapshot
from tiltyard.arena.board.records import DerivedFields, describe
from tiltyard.errors import Conflict, Unavailable
from tiltyard.rating.pairing import draw_pairs
from tiltyard.rating.ratings import Ratings, compare, ranked
from tiltyard.rating.verdict import Verdict, Whose, verdict
from tiltyard.rating.votes import Results, VoteLog
from tiltyard.records import outlines
from tiltyard.records.names import Labels
from tiltyard.records.outlines import Outline
from tiltyard.records.tables import SubmissionRow
from tiltyard.records.votes import JUDGE, PERSON
from tiltyard.settings import Settings
from tiltyard.submission.board import Comparison, Rated, RatingScope, RatingSource
from tiltyard.submission.eligibility import ineligible_reason, parse_rules
from tiltyard.submission.record import Record

_READ_AT_ONCE = 500
_REST_PER_SECOND_OF_READING = 19
_USUAL_TOP, _MANY_VOTERS = 5, 5
CACHE_FOLDER = "cache"
_UNRATED = RatingSnapshot(Ratings(VoteLog().votes()), {}, [], 0)


class Standings:
    def __init__(
        self,
        people: RatingSnapshot,
        judges: RatingSnapshot,
        imported: Ratings | None,
        outlines: Callable[[], Mapping[str, Outline]],
        labels: Callable[[], Mapping[str, str]],
        settings: Settings,
        derived: DerivedFields,
        scope: RatingScope = ALL_VOTES,
    ) -> None:
        self._people, self._imported, self._settings, self._derived = people, imported, settings, derived
        self.outlines, self._labels, self._scope = functools.cache(outlines), functools.cache(labels), scope
        self._rules = parse_rules(settings.board_rules)
        self.ratings, self.results, self.suspects = people.ratings, people.results, people.suspects
        self.judge_ratings, self.judge_results = judges.ratings, judges.results

    def label(self, model: str) -> str:
        return self._labels().get(model, model)

    def record(self, row: SubmissionRow) -> Record:
        figures: dict[str, object] = {"rank": self._ranks.get(row.id), "unique_name": self.label(row.id)}
        if row.id in self.ratings.of:
            figures |= self.ratings.place(row.id)._asdict()
        if judged := self.judge_ratings.of.get(row.id):
            figures |= zip(("judge_rating", "judge_lower", "judge_upper"), judged.rounded(), strict=True)
            figures["judge_battles"] = self.judge_results[row.id].battles
        if self._imported and (imported := self._imported.of.get(row.id)):
            figures |= zip(("imported_rating", "imported_lower", "imported_upper"), imported.rounded(), strict=True)
            figures["imported_battles"] = self._imported.results[row.id].battles
        return self._unranked(row).model_copy(update=figures)

    def board(self, rows: Sequence[SubmissionRow]) -> list[Record]:
        """By group, and best first. Those with no people's votes come last, in the judges' order."""
        ordered = sorted(rows, key=lambda row: (self.ratings.order(row.id), self.judge_ratings.order(row.id)))
        return list(map(self.record, ordered))

    def verdict(self, models: Collection[str]) -> Verdict:
        if self.source(models) == "judge":
            return verdict(self.judge_ratings, models, self.label, "judge")
        whose: Whose = "you" if self._scope.voter else "few" if self._people.voters < _MANY_VOTERS else "many"
        found = verdict(self.ratings, list(filter(self.is_eligible, models)) or models, self.label, whose)
        if self.suspects:
            return found._replace(
                text=f"{found.text} Some votes look rigged, so don't rely on this yet.", is_settled=False
            )
        return found

    def imported(self) -> list[Rated]:
        return ranked(self._imported) if self._imported else []

    def imported_answer(self) -> str:
        return verdict(self._imported, self._imported.of).text if self._imported and self._imported.of else ""

    def source(self, models: Collection[str]) -> RatingSource:
        """A judge stands in only where people have rated none of them."""
        is_judged = not self._scope.voter and not self.judge_ratings.of.keys().isdisjoint(models)
        return "judge" if is_judged and self.ratings.of.keys().isdisjoint(models) else "people"

    def compare(self, a: str, b: str) -> Comparison:
        if not self._scope.voter and self.judge_ratings.links(a, b) and not self.ratings.links(a, b):
            return compare(self.judge_ratings, a, b).model_copy(update={"source": "judge"})
        return compare(self.ratings, a, b)

    def notes(self, shown: Sequence[Record] = (), source: RatingSource = "people") -> list[str]:
        notes, anchor = self.ratings.caveats(self.label), self._settings.anchor_model
        notes += [
            f"The votes sent with the key {key} favour or bury a model as nobody else's do. They are counted, but the "
            "ranges allow for their being made up. An admin can void that key, or trust it."
            for key in self.suspects
        ]
        if source == "judge":
            notes.append(
                "Nobody has voted on these models, so they are rated by a judge's verdicts. A judge is a model, and "
                "people may disagree with it. Only people's votes give a rank."
            )
            notes += [f"Among the judge's verdicts: {caveat}" for caveat in self.judge_ratings.caveats(self.label)]
        if anchor and not self.ratings.anchor:
            notes.append(
                f"The anchor, {anchor}, has no votes or doesn't name one submission, so the mean is 1000 instead."
            )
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
        return self.ratings.ranks(self.is_eligible)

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
        self.people, self._judges = (
            RatingCache(settings.anchor_model, source, file=settings.home / CACHE_FOLDER / f"{source}-ratings.npz")
            for source in (PERSON, JUDGE)
        )
        self._imported, self._outlines, self.labels = ImportedRatings(), OutlineCache(), Labels()

    def standings(self, session: Session, scope: RatingScope = ALL_VOTES, asker: str = "") -> Standings:
        """It may wait for a fit. The `asker` is who "me" is."""
        judged = RatingScope(**scope.model_dump(exclude={"voter", "without_key", "without_voter"}))
        people, judges = self.people.read(session, scope, asker), self._judges.read(session, judged)
        return self._standings(session, people, judges, self._imported.read(session), scope)

    def leaders(self, session: Session, models: Collection[str]) -> list[str]:
        if (people := self.people.at_hand(session)) is None:
            raise Unavailable("starting", "the votes are still being loaded.", "Try again shortly.")
        return self._standings(session, people, _UNRATED, None, ALL_VOTES).leaders(models)

    def pairs(self, session: Session, field: Sequence[str], *, for_judge: bool = False) -> Iterator[tuple[str, str]]:
        """The likeliest to be useful first. Sides are random, so they say nothing about the models."""
        require_two(field)
        top = self._settings.retire_below_top or _USUAL_TOP
        known = (self._judges if for_judge else self.people).at_hand(session) or _UNRATED
        return draw_pairs(field, known.ratings, top, np.random.default_rng())

    def refresh(self, session: Session) -> None:
        """Does what is too slow for a reader to wait for."""
        for cache in (self.people, self._judges, self._outlines):
            cache.refresh(session)

    def save(self, session: Session) -> None:
        for cache in (self.people, self._judges):
            cache.save(session)

    def _standings(
        self,
        session: Session,
        people: RatingSnapshot,
        judges: RatingSnapshot,
        imported: Ratings | None,
        scope: RatingScope,
    ) -> Standings:
        outlines, labels = functools.partial(self._outlines.read, session), functools.partial(self.labels.read, session)
        return Standings(people, judges, imported, outlines, labels, self._settings, self._derived, scope)

    def refresh_imported(self, session: Session) -> None:
        self._imported.refresh(session)


def require_two(field: Sequence[str]) -> None:
    if len(field) < 2:
        message = f"a battle needs two deployed models, and there {'is one' if field else 'are none'}."
        raise Conflict("too_few_models", message, "Submit another, or wait until it is deployed.")
