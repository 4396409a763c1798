"""Trains a linear reward model on a user's pairs, and measures it on conversations that it never saw."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tiltyard.prompt.conversation import Conversation
from tiltyard.scoring.encoder import Encoder
from tiltyard.scoring.reward.default import RewardModel
from tiltyard.scoring.reward.fitting import BLOCKS, Fitter, Table, folds, tune
from tiltyard.scoring.reward.linear import LinearWeights
from tiltyard.scoring.reward.pairs import Pair, Progress
from tiltyard.scoring.reward.report import Report, telling

_FEW_CONVERSATIONS, _MANY_PAIRS = 20, 200


class Trained(NamedTuple):
    weights: LinearWeights
    report: Report


def train(encoder: Encoder, given: Sequence[Pair], progress: Progress = lambda *_: None) -> Trained:
    """Nested cross-validation: a pair is scored by a model that was neither fitted nor tuned on its conversation."""
    pairs, default, by_default = telling(given), RewardModel.default(encoder), list[float]()

    def score_by_default(conversation: Conversation, replies: list[str]) -> None:
        """Now, while the default's encoder still remembers these texts."""
        by_default.extend(default.score(conversation, replies))

    table = Table(default.encoder, pairs, progress, score_by_default)
    every, margins = np.ones(len(pairs), bool), np.zeros(len(pairs))
    # Where many pairs share a few conversations, training would miss a fifth of them: hold each out alone.
    few = table.groups.max() < _FEW_CONVERSATIONS and len(pairs) >= _MANY_PAIRS
    outer = folds(table.groups, every, _FEW_CONVERSATIONS) if few else folds(table.groups, every)
    for done, held in enumerate(outer):
        progress("Cross-validating", done / (len(outer) + 1))
        margins[held] = table.margins(Fitter(table, ~held).weights(tune(table, ~held)), held)
    freedoms = tune(table, every)

    scores = np.array(by_default)
    default_margins = scores[table.chosen] - scores[table.rejected]
    report = Report.of(
        given, pairs if outer else [], margins, default_margins, dict(zip(BLOCKS, freedoms, strict=True))
    )
    return Trained(table.named(Fitter(table, every).weights(freedoms)), report)
