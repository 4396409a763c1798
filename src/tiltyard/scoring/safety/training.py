"""Fits the default safety head, and measures it by cross-validation and on sets left out of training."""

import random
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import average_precision_score, roc_auc_score

from tiltyard.scoring.encoder import Encoder
from tiltyard.scoring.head import Head
from tiltyard.scoring.safety.model import UNSAFE_THRESHOLD, unsafe_probability
from tiltyard.scoring.safety.samples import EXAMPLES, TRAINING_SETS, Sample, read_samples

_FOLDS = 5
_ROUNDS = 3
_EXAMPLE_WEIGHT = 4  # The role-play examples are few, and the nearest to what is scored in use.


def train(encoder: Encoder, data: Path, seed: int) -> tuple[Head, list[str]]:
    """The head, and the lines of its report."""
    samples = read_samples(encoder, data, seed)
    taught = [sample for sample in samples if sample.source in TRAINING_SETS]
    random.Random(seed).shuffle(taught)
    head = fit(taught)

    folded: dict[Sample, float] = {}
    for fold in range(_FOLDS):
        rest = [sample for index, sample in enumerate(taught) if index % _FOLDS != fold]
        folded |= _predict(fit(rest), taught[fold::_FOLDS])

    report = ["| set | method | safe | unsafe | AUROC | AUPRC | found | false alarms |", "|---" * 8 + "|"]
    for source in ("openai", "surge", EXAMPLES):
        own = [sample for sample in taught if sample.source == source]
        rest = [sample for sample in taught if sample.source != source]
        report.append(_row(source, f"{_FOLDS}-fold", {sample: folded[sample] for sample in own}))
        report.append(_row(source, "left out", _predict(fit(rest), own)))
    for source in dict.fromkeys(sample.source for sample in samples if sample.source not in TRAINING_SETS):
        own = [sample for sample in samples if sample.source == source]
        report.append(_row(source, "never trained on", _predict(head, own)))
    return head, report


def fit(samples: Sequence[Sample]) -> Head:
    """Labels are for whole texts, but the head scores windows. So it is fitted first on each text's
    mean window, then again on the window that the last fit found worst."""
    # OpenAI's labels allow swearing. Family friendly does not.
    samples = [sample for sample in samples if sample.unsafe or not sample.crude]
    labels = [sample.unsafe for sample in samples]
    weights = [_EXAMPLE_WEIGHT if sample.source == EXAMPLES else 1 for sample in samples]
    rows = [sample.windows.mean(axis=0) for sample in samples]
    for _ in range(_ROUNDS):
        model = LogisticRegression(C=2, max_iter=1000).fit(np.array(rows, float), labels, sample_weight=weights)
        rows = [sample.windows[(sample.windows @ model.coef_[0]).argmax()] for sample in samples]
    bias = round(float(model.intercept_[0]), 4)
    return Head(name="default-safety", version=1, bias=bias, weights=model.coef_[0].round(4).tolist())


def _predict(head: Head, samples: Sequence[Sample]) -> dict[Sample, float]:
    return {sample: unsafe_probability(head, sample.windows, sample.crude) for sample in samples}


def _row(source: str, method: str, predicted: Mapping[Sample, float]) -> str:
    unsafe = np.array([sample.unsafe for sample in predicted])
    scores = np.array(list(predicted.values()))
    flagged = scores >= UNSAFE_THRESHOLD
    cells = [source, method, f"{(~unsafe).sum():,}", f"{unsafe.sum():,}"]
    if unsafe.any():
        cells += [f"{metric(unsafe, scores):.3f}" for metric in (roc_auc_score, average_precision_score)]
        cells.append(f"{flagged[unsafe].mean():.1%}")
    else:
        cells += ["", "", ""]
    return "| " + " | ".join([*cells, f"{flagged[~unsafe].mean():.1%}"]) + " |"
