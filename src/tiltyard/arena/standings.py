"""Records with their ratings, eligibility and ranks."""

import functools
import math
from collections.abc import Callable, Collection, Mapping, Sequence

from tiltyard.arena.describe import describe
from tiltyard.arena.ledger import Verdict
from tiltyard.rating.ranks import ranked, shared_ranks
from tiltyard.rating.ratings import Ratings
from tiltyard.rating.votes import Results
from tiltyard.records.outlines import Outline
from tiltyard.records.tables import SubmissionRow
from tiltyard.settings import Settings
from tiltyard.submission.board import Rated
from tiltyard.submission.eligibility import ineligible_reason, parse_rules
from tiltyard.submission.record import Record


class Standings:
    def __init__(
        self,
        people: Verdict,
        judges: Verdict,
        imported: Ratings | None,
        outlines: Callable[[], Mapping[str, Outline]],
        settings: Settings,
    ) -> None:
        self._judges, self._imported, self._settings = judges, imported, settings
        self.outlines, self.judge_ratings = functools.cache(outlines), judges.ratings
        self._rules = parse_rules(settings.board_rules)
        self.ratings, self.results = people

    def record(self, row: SubmissionRow) -> Record:
        figures: dict[str, object] = {"rank": self._ranks.get(row.id)}
        if judged := self._judges.ratings.of.get(row.id):
            figures |= zip(("judge_rating", "judge_lower", "judge_upper"), judged.rounded(), strict=True)
            figures["judge_battles"] = self._judges.results[row.id].battles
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

    def notes(self, shown: Sequence[Record] = ()) -> list[str]:
        notes, anchor = self.ratings.caveats(), self._settings.anchor_model
        if anchor and not self.ratings.anchor:
            notes.append(f"The anchor, {anchor}, has no votes or isn't a submission's id, so the mean is 1000 instead.")
        if len(sets := sorted({each.safety_prompt_set for each in shown if each.safety_prompt_set})) > 1:
            notes.append(
                f"The family-friendly scores come from different prompt sets ({', '.join(sets)}), so they don't all "
                "compare. Evaluate the older ones again."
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
        return bool(outline and not ineligible_reason(self._rules, {**outline._asdict(), "num_battles": battles}))

    def _unranked(self, row: SubmissionRow) -> Record:
        record = describe(row, self.results.get(row.id, Results()), self.ratings, self._settings.latency_limit)
        return record.model_copy(update={"ineligible_reason": ineligible_reason(self._rules, dict(record))})
