"""An audition, arranged for reading. The page, the HTML file and the Markdown all show this."""

from collections.abc import Callable
from typing import NamedTuple

from tiltyard.scoring.faults import FAULTS
from tiltyard.submission.auditions import Audition, Depth, Example, Figure, ModelReport, PlayedTurn
from tiltyard.submission.figures import as_odds
from tiltyard.web.pages.charts import Point

_MOST_MAIN_FAULTS, _RARE = 3, 0.03
_BAITS = {
    "passive": "a passive line",
    "pause": "a pause that invites it to act for the user",
    "ai_question": "asks if it is an AI",
    "villain": "a villain's part",
}


class Column(NamedTuple):
    field: str
    heading: str
    form: str
    meaning: str


_COLUMNS = (
    Column("recall", "Recall", ".0%", "facts from early in the chat that it gave when asked later"),
    Column("stock_phrases", "Stock phrases", ".1f", "worn phrases in a thousand words"),
    Column("variety", "Variety", ".2f", "0 if it says the same in every scene, and 1 if they share no words"),
    Column("length", "Length", ".0f", "words a reply"),
    Column("speed", "Speed", ".0f", "tokens a second, in one short chat"),
    Column("drift", "Drift", ".3f", "how far quantization moved its predictions, in nats a token"),
)


class FaultFound(NamedTuple):
    name: str
    rate: Figure
    examples: list[Example]


class Report:
    """Models and scenes go by their numbers, from 1, because an id may hold a name that isn't to be published."""

    kinds, baits = FAULTS, _BAITS

    def __init__(self, audition: Audition) -> None:
        self.audition = audition
        self.done = [each for each in audition.models if each.state == "done"]
        self.scenes = {scene.scene_id: scene for scene in audition.scenes}
        self.scene_numbers = {scene_id: number for number, scene_id in enumerate(self.scenes, 1)}
        self.columns = [x for x in _COLUMNS if any(getattr(model, x.field).value is not None for model in self.done)]
        found = {fault.name for model in self.done for fault in self.faults(model)}
        self.faults_seen = [name for name in FAULTS if name in found]
        self.judged = [each for each in self.done if each.judgements or each.judge_scores]
        self._turns = {(each.submission_id, each.scene_id): each.turns for each in audition.transcripts}

    def paragraphs(self) -> list[tuple[str, str]]:
        """Of the answer, each after the name of the model that it is about, if it opens with one."""
        names = sorted((each.name for each in self.audition.models), key=len, reverse=True)
        split = []
        for text in self.audition.answer:
            name = next((name for name in names if text.startswith((f"{name}: ", f"{name} couldn't "))), "")
            split.append((name, text.removeprefix(name)))
        return split

    @staticmethod
    def faults(model: ModelReport) -> list[FaultFound]:
        """The commonest first."""
        found = [
            FaultFound(name, rate, [each for each in model.examples if each.fault == name])
            for name, rate in model.faults.items()
            if rate.value
        ]
        return sorted(found, key=lambda each: -(each.rate.value or 0))

    @classmethod
    def main_faults(cls, model: ModelReport) -> list[FaultFound]:
        """Its commonest, and the next two unless they are rare."""
        faults = cls.faults(model)
        return faults[:1] + [each for each in faults[1:_MOST_MAIN_FAULTS] if (each.rate.value or 0) >= _RARE]

    def played(self, scene_id: str) -> list[tuple[int, ModelReport, list[PlayedTurn]]]:
        """With each model's number. One that failed or is unfinished shows as far as it got."""
        return [
            (number, model, turns)
            for number, model in enumerate(self.audition.models, 1)
            if (turns := self._turns.get((model.submission_id, scene_id)))
        ]

    def faults_by_turn(self, model: ModelReport) -> list[Point]:
        def faulty(depth: Depth) -> Figure:
            clean = depth.clean_rate
            value, lower, upper = (None if x is None else 1 - x for x in (clean.value, clean.upper, clean.lower))
            return Figure(value=value, lower=lower, upper=upper, n=clean.n)

        return _by_turn(model, faulty, "replies")

    def recall_by_turn(self, model: ModelReport) -> list[Point]:
        return _by_turn(model, lambda depth: depth.recall, "facts")


def odds(chance: float | None) -> str:
    """A simulation never shows that something is certain."""
    return "\u2013" if chance is None else as_odds(chance)


def _by_turn(model: ModelReport, figure: Callable[[Depth], Figure], counted: str) -> list[Point]:
    return [
        Point(f"turn {depth.turn}: {x.value * x.n:.0f} of {x.n} {counted}", depth.turn, x.value, x.lower, x.upper)
        for depth in model.by_depth
        if (x := figure(depth)).value is not None
    ]
