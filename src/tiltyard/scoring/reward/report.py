"""How often a reward model prefers the chosen reply, and whether there was enough data to believe it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Self

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel

from tiltyard.errors import InvalidInput
from tiltyard.scoring.reward.fitting import Floats, numbered, standard_error
from tiltyard.scoring.reward.pairs import Pair, Progress, distinct_replies
from tiltyard.serving.best_of import Scorer

# Told what is being done, and the share of it that is finished.


def score_pairs(scorer: Scorer, pairs: Sequence[Pair], progress: Progress = lambda *_: None) -> NDArray[np.float64]:
    """A row for each pair: the chosen reply's score, then the rejected one's."""
    scores = {
        conversation: dict(zip(replies, scorer.score(conversation, replies), strict=True))
        for conversation, replies in distinct_replies(pairs, progress)
    }
    rows = [[scores[pair.conversation][side] for side in (pair.chosen, pair.rejected)] for pair in pairs]
    return np.array(rows).reshape(-1, 2)


def margins_of(scorer: Scorer, pairs: Sequence[Pair], progress: Progress = lambda *_: None) -> NDArray[np.float64]:
    scores = score_pairs(scorer, pairs, progress)
    return scores[:, 0] - scores[:, 1]


class Accuracy(BaseModel, frozen=True):
    """Equal scores earn half. The interval is 95%."""

    accuracy: float
    lower: float
    upper: float

    @classmethod
    def of(cls, pairs: Sequence[Pair], margins: Floats) -> Self:
        """Korn and Graubard's interval: an exact binomial one, on the number of independent pairs that these are worth.

        Resampling conversations would give no width at all when every pair is right, and too little when they are few.
        """
        from scipy.special import betaincinv, ndtri, stdtrit

        groups, credits = numbered([pair.group for pair in pairs]), _credits(margins)
        share, sizes = float(credits.mean()), np.bincount(groups)
        if len(sizes) < 2:
            return cls(accuracy=share, lower=0, upper=1)
        if 0 < share < 1:
            worth = min(share * (1 - share) / max(standard_error(groups, credits) ** 2, 1e-12), len(pairs))
        else:
            worth = len(pairs) ** 2 / (sizes**2).sum()  # No variance to go by: take a conversation's pairs as one.
        worth *= (ndtri(0.975) / stdtrit(len(sizes) - 1, 0.975)) ** 2
        right, wrong = share * worth, (1 - share) * worth
        return cls(
            accuracy=share,
            lower=betaincinv(right, wrong + 1, 0.025) if right else 0,
            upper=betaincinv(right + 1, wrong, 0.975) if wrong else 1,
        )

    def __str__(self) -> str:
        return f"{self.accuracy:.3f} ({self.lower:.3f}-{self.upper:.3f})"


def longer_wins(pairs: Sequence[Pair]) -> Floats:
    return np.array([len(pair.chosen) - len(pair.rejected) for pair in pairs], float)


def clearly_beats(pairs: Sequence[Pair], margins: Floats, other: Floats) -> bool:
    """Whether the 95% interval of the difference in accuracy, taken pair by pair, lies above zero."""
    from scipy.special import stdtrit

    groups, gains = numbered([pair.group for pair in pairs]), _credits(margins) - _credits(other)
    return bool(groups.max() and gains.mean() > stdtrit(groups.max(), 0.975) * standard_error(groups, gains))


def _credits(margins: Floats) -> Floats:
    credits: Floats = (np.sign(margins) + 1) / 2
    return credits


_ENOUGH_PAIRS, _ENOUGH_CONVERSATIONS = 100, 10
_WIDEST_INTERVAL = 0.25


class HeldOut(BaseModel, frozen=True):
    pairs: int
    conversations: int
    model: Accuracy
    longer_reply: Accuracy
    default: Accuracy


class Report(BaseModel, frozen=True):
    """`identical` counts the pairs left out for having the same reply twice. One conversation has no `held_out`."""

    pairs: int
    conversations: int
    identical: int
    held_out: HeldOut | None
    too_little_data: bool
    warnings: tuple[str, ...]
    hyperparameters: dict[str, float]

    @classmethod
    def of(
        cls,
        given: Sequence[Pair],
        unseen: Sequence[Pair],
        margins: Floats,
        default_margins: Floats,
        hyperparameters: Mapping[str, float],
    ) -> Self:
        """The margins are those of the `unseen` pairs, under the new model and under the default."""
        pairs, held_out, doubts = telling(given), None, []
        if unseen:
            held_out = HeldOut(
                pairs=len(unseen),
                conversations=_conversations(unseen),
                model=Accuracy.of(unseen, margins),
                longer_reply=Accuracy.of(unseen, longer_wins(unseen)),
                default=Accuracy.of(unseen, default_margins),
            )
            if held_out.model.lower <= 0.5:
                doubts.append("on held-out conversations it is not clearly better than a coin toss.")
            elif not clearly_beats(unseen, margins, default_margins):
                doubts.append("on held-out conversations it is not clearly better than the default.")
        lacks = [f"too little data: {lack}" for lack in _lacks(pairs, held_out)][:1]
        return cls(
            pairs=len(pairs),
            conversations=_conversations(pairs),
            identical=len(given) - len(pairs),
            held_out=held_out,
            too_little_data=bool(lacks),
            warnings=(*lacks, *doubts),
            hyperparameters=dict(hyperparameters),
        )


def telling(pairs: Sequence[Pair]) -> list[Pair]:
    """The pairs whose replies differ."""
    if kept := [pair for pair in pairs if pair.chosen.strip() != pair.rejected.strip()]:
        return kept
    reason = "every pair has the same reply on both sides" if pairs else "there are no pairs"
    fix = "Give rows of {prompt, chosen, rejected}, or collect votes in the arena. A few hundred make a start."
    raise InvalidInput("too_little_data", f"too little data: {reason}.", fix)


def _lacks(pairs: Sequence[Pair], held_out: HeldOut | None) -> Iterator[str]:
    if held_out is None:
        yield "every pair is of one conversation, so none can be held out. Add pairs with other prompts."
        return
    if len(pairs) < _ENOUGH_PAIRS or _conversations(pairs) < _ENOUGH_CONVERSATIONS:
        yield (
            f"{len(pairs):,} pairs from {_conversations(pairs):,} conversations. "
            f"Collect at least {_ENOUGH_PAIRS} pairs from {_ENOUGH_CONVERSATIONS} conversations."
        )
    if (width := held_out.model.upper - held_out.model.lower) > _WIDEST_INTERVAL:
        yield f"the accuracy's interval is {width:.2f} wide. Collect pairs from more conversations."


def _conversations(pairs: Sequence[Pair]) -> int:
    return len({pair.group for pair in pairs})
