"""Fine-tunes a transformers model on pairs, with the Bradley-Terry loss. Importing this needs the `torch` extra."""

import math
import random
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
import transformers

from tiltyard.errors import TiltyardError
from tiltyard.scoring.reward.checkpoints import blaming
from tiltyard.scoring.reward.classifier import Classifier
from tiltyard.scoring.reward.fitting import folds, numbered
from tiltyard.scoring.reward.pairs import Pair, Progress
from tiltyard.scoring.reward.report import Report, margins_of, telling
from tiltyard.serving.best_of import Scorer

_LEARNING_RATE = 3e-5
_PAIRS_A_STEP = 8
# Reward models overfit after one pass, but a few hundred pairs are too few steps to learn anything in.
_WANTED_STEPS, _MOST_EPOCHS = 60, 3


def fine_tune(
    base: Path, name: str, threads: int, given: Sequence[Pair], default: Scorer, progress: Progress = lambda *_: None
) -> tuple[Classifier, Report]:
    """A fifth of the pairs, in whole conversations, is held out and never trained on."""
    pairs = telling(given)
    held = next(iter(folds(numbered([pair.group for pair in pairs]), np.ones(len(pairs), bool))[::-1]), None)
    unseen = [pair for number, pair in enumerate(pairs) if held is not None and held[number]]
    taught = [pair for number, pair in enumerate(pairs) if held is None or not held[number]]

    torch.manual_seed(0)  # Of the new head.
    with blaming("--base"):
        classifier = Classifier.open(base, name, threads, as_base=True)
    epochs = min(math.ceil(_WANTED_STEPS * _PAIRS_A_STEP / len(taught)), _MOST_EPOCHS)
    _teach(classifier, taught, epochs, progress)
    margins, default_margins = (margins_of(scorer, unseen, progress) for scorer in (classifier, default))
    settings = {"epochs": epochs, "learning_rate": _LEARNING_RATE, "batch_size": _PAIRS_A_STEP}
    return classifier, Report.of(given, unseen, margins, default_margins, settings)


def _teach(classifier: Classifier, pairs: Sequence[Pair], epochs: int, progress: Progress) -> None:
    """Dropout stays off: with it, a pair's two replies would be scored by two different models."""
    shuffler, parameters = random.Random(0), list(classifier.model.parameters())
    order = [pair for _ in range(epochs) for pair in shuffler.sample(pairs, len(pairs))]
    batches = [order[start : start + _PAIRS_A_STEP] for start in range(0, len(order), _PAIRS_A_STEP)]
    optimizer = torch.optim.AdamW(parameters, lr=_LEARNING_RATE, fused=True)
    schedule = transformers.get_linear_schedule_with_warmup(optimizer, len(batches) // 10, len(batches))
    for done, batch in enumerate(batches):
        progress("Fine-tuning", done / len(batches))
        for pair in batch:
            margin = classifier.reward(pair.context, pair.chosen) - classifier.reward(pair.context, pair.rejected)
            (torch.nn.functional.softplus(-margin) / len(batch)).backward()
        if not torch.nn.utils.clip_grad_norm_(parameters, 1.0).isfinite():
            raise TiltyardError("training_diverged", f"{classifier.name} overflowed in training.", "Try another base.")
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
