"""Fits the default reward head, and measures it on prompts and conversations that it never saw."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression

from tiltyard.scoring.conversations import read_conversations
from tiltyard.scoring.encoder import Encoder
from tiltyard.scoring.head import Head
from tiltyard.scoring.reward.features import Features, Scene, describe
from tiltyard.scoring.reward.pairs import VOTES, Pair, constructed_pairs, voted_pairs

_TRAINING_CONVERSATIONS = 150
_HELD_OUT_CONVERSATIONS = 80
# The votes are on answers to tasks, not chat; more weight on them softens the penalties for faults.
_VOTES_SHARE = 1 / 3

Floats = NDArray[np.float64]


def train(encoder: Encoder, data: Path, seed: int) -> tuple[Head, list[str]]:
    """The head, and the lines of its report."""
    conversations = read_conversations(data, seed)
    votes = list(voted_pairs(data))
    taught = list(constructed_pairs(conversations[:_TRAINING_CONVERSATIONS], seed))
    unseen = list(constructed_pairs(conversations[-_HELD_OUT_CONVERSATIONS:], seed))
    vote_gaps, taught_gaps, unseen_gaps = (feature_gaps(encoder, pairs) for pairs in (votes, taught, unseen))
    head = fit(vote_gaps, taught_gaps)

    # With only 13 prompts, each is held out in turn.
    prompts = np.array([pair.group for pair in votes])
    margins = np.empty(len(votes))
    for prompt in np.unique(prompts):
        held = prompts == prompt
        margins[held] = fit(vote_gaps[~held], taught_gaps).logits(vote_gaps[held])

    report = ["| held-out pairs | n | reward model | the longer reply wins |", "|---|---|---|---|"]
    report.append(_row(VOTES, votes, margins, seed))
    report.append(_row("constructed, all", unseen, head.logits(unseen_gaps), seed))
    for kind in dict.fromkeys(pair.kind for pair in unseen):
        rows = [index for index, pair in enumerate(unseen) if pair.kind == kind]
        report.append(_row(f"constructed, {kind}", [unseen[i] for i in rows], head.logits(unseen_gaps[rows]), seed))
    weights = (f"{name} {weight:+.2f}" for name, weight in zip(Features._fields, head.weights, strict=True))
    return head, [*report, "", "Weights: " + ", ".join(weights)]


def feature_gaps(encoder: Encoder, pairs: Sequence[Pair]) -> Floats:
    """The chosen reply's features less the rejected one's, a row for each pair."""

    @cache
    def scene(context: tuple[str, ...]) -> Scene:
        return Scene.read(encoder, context)

    @cache
    def features(context: tuple[str, ...], reply: str) -> Floats:
        return np.array(describe(encoder, scene(context), reply))

    return np.array([features(pair.context, pair.chosen) - features(pair.context, pair.rejected) for pair in pairs])


def fit(voted: Floats, constructed: Floats) -> Head:
    """Bradley-Terry by logistic regression. The two sources weigh by `_VOTES_SHARE`, not by their sizes."""
    gaps = np.vstack([voted, constructed])
    weights = len(gaps) * np.repeat(
        [_VOTES_SHARE / len(voted), (1 - _VOTES_SHARE) / len(constructed)], [len(voted), len(constructed)]
    )
    # Each pair is shown both ways round, since the solver needs two classes.
    model = LogisticRegression(fit_intercept=False, max_iter=1000)
    model.fit(np.vstack([gaps, -gaps]), np.repeat([1, 0], len(gaps)), sample_weight=np.tile(weights, 2))
    return Head(name="default-reward", version=1, bias=0, weights=model.coef_[0].round(4).tolist())


def _row(title: str, pairs: Sequence[Pair], margins: Floats, seed: int) -> str:
    longer = np.array([len(pair.chosen) - len(pair.rejected) for pair in pairs], float)
    return f"| {title} | {len(pairs):,} | {_accuracy(pairs, margins, seed)} | {_accuracy(pairs, longer, seed)} |"


def _accuracy(pairs: Sequence[Pair], margins: Floats, seed: int) -> str:
    """Equal scores earn half. The 95% interval resamples whole groups, whose pairs are not independent."""
    _, group = np.unique([pair.group for pair in pairs], return_inverse=True)
    right, count = np.bincount(group, (np.sign(margins) + 1) / 2), np.bincount(group)
    draws = np.random.default_rng(seed).integers(len(count), size=(2000, len(count)))
    lower, upper = np.percentile(right[draws].sum(axis=1) / count[draws].sum(axis=1), [2.5, 97.5])
    return f"{right.sum() / count.sum():.3f} ({lower:.3f}-{upper:.3f})"
