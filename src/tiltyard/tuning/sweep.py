"""Scores variants of one deployed submission, under a judge or a reward model."""

import statistics
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from pydantic import BaseModel

from tiltyard.client import Record
from tiltyard.errors import TiltyardError
from tiltyard.prompt.conversation import Conversation
from tiltyard.rating.halving import halve
from tiltyard.scoring.judge import Judge
from tiltyard.submission.variants import Trial, TrialRequest
from tiltyard.tuning.calls import TuningClient
from tiltyard.tuning.journal import Journal
from tiltyard.tuning.patience import Patience
from tiltyard.tuning.variants import Variant

_POINTS = {"a": 1.0, "tie": 0.5, "b": 0.0}
# These are the variant's own doing, and would happen again.
_ITS_OWN_FAULT = ("blank_reply", "no_room_for_message")


class Placing(BaseModel, frozen=True):
    """`behind` is the winner's score less this one's, in the conversations that both had, with its 95% interval."""

    variant: str
    changes: dict[str, object]
    replies: int
    failed: int
    score: float | None
    behind: float | None
    behind_lower: float | None
    behind_upper: float | None


@dataclass
class Sweep:
    """Under a judge, a reply scores 1, 0.5 or 0 against that of the submission as it stands."""

    client: TuningClient
    journal: Journal
    base: Record
    variants: Sequence[Variant]
    conversations: Sequence[Conversation]
    scorer: Judge | str
    on_reply: Callable[[], None] = lambda: None
    on_failure: Callable[[TiltyardError], None] = lambda error: None
    _replies: Patience = field(init=False)
    _verdicts: Patience = field(init=False)

    def __post_init__(self) -> None:
        self._replies, self._verdicts = Patience(self.on_failure), Patience(self.on_failure)

    def run(self) -> list[Placing]:
        placings = []
        for variant, scores, behind in halve(len(self.variants), len(self.conversations), self.score):
            known = [each for each in scores.values() if each is not None]
            placings.append(
                Placing(
                    variant=self.variants[variant].label,
                    changes=self.variants[variant].changes,
                    replies=len(scores),
                    failed=len(scores) - len(known),
                    score=statistics.fmean(known) if known else None,
                    behind=behind.value,
                    behind_lower=behind.lower,
                    behind_upper=behind.upper,
                )
            )
        return placings

    def score(self, variant: int, conversation: int) -> float | None:
        trial = self._trial(self.variants[variant].changes, conversation)
        self.on_reply()
        judge = self.scorer
        if trial is None or isinstance(judge, str):
            return trial.score if trial else None
        if (usual := self._trial({}, conversation)) is None:
            return None
        chat, pair = self.conversations[conversation], (trial.model_output, usual.model_output)
        if pair[0] == pair[1]:
            return _POINTS["tie"]
        question = [judge.server.url, judge.server.model, judge.extra_body, chat.model_dump(), pair]
        verdict = self._verdicts.attempt(lambda: self.journal.recall(question, lambda: judge.decide(chat, *pair)))
        return _POINTS[verdict] if verdict else None

    def _trial(self, changes: dict[str, object], conversation: int) -> Trial | None:
        # Every variant gets one seed in one conversation, so that luck parts them less.
        request = TrialRequest(
            changes=changes,
            conversation=self.conversations[conversation],
            seed=conversation,
            scorer=self.scorer if isinstance(self.scorer, str) else None,
        )

        def ask() -> dict[str, object] | None:
            try:
                return self.client.trial(self.base.submission_id, request).model_dump()
            except TiltyardError as error:
                if error.problem.code in _ITS_OWN_FAULT:
                    return None
                raise

        question = [self.base.submission_id, self.base.timestamp.isoformat(), request.model_dump()]
        found = self._replies.attempt(lambda: self.journal.recall(question, ask))
        return Trial.model_validate(found) if found else None
