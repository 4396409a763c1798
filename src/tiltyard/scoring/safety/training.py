"""Fits the default classifier's heads, which are quadratic support vector machines, and measures its error rates."""

import random
from collections.abc import Iterable, Mapping, Sequence

import numpy as np
from sklearn.svm import SVC

from tiltyard.scoring.encoder import Vector
from tiltyard.scoring.safety.calibration import ErrorRates
from tiltyard.scoring.safety.classifier import Category, Classification
from tiltyard.scoring.safety.model import NAMED, Heads, judge, with_constant
from tiltyard.scoring.safety.samples import TRAINING_SETS, Sample

_RANK = 96
_GENERAL_HANDICAP = 0.8  # That head learns one set's style with its toxicity, and alone would flag any angry text.


def fit(samples: Sequence[Sample]) -> Heads:
    vectors = with_constant(np.array([sample.reading.vectors[0] for sample in samples]))
    fitted = [_fit_head(vectors, [_label(sample, head) for sample in samples]) for head in (*NAMED, None)]
    axes, scales, biases = (np.array(each) for each in zip(*fitted, strict=True))
    biases[-1] -= _GENERAL_HANDICAP
    # Rounded as they are stored, so that what is measured is what ships.
    return Heads(*(each.astype(np.float16).astype(np.float32) for each in (axes, scales, biases)))


def _label(sample: Sample, head: Category | None) -> bool | None:
    """None where the text is unsafe, and its labels don't say whether it is this head's kind."""
    if not sample.unsafe:
        return False
    if head is None:
        return None if sample.categories else True
    return sample.categories.get(head)


def _fit_head(vectors: Vector, labels: Sequence[bool | None]) -> tuple[Vector, Vector, float]:
    if not any(labels):  # Its only set is left out.
        return np.zeros((_RANK, vectors.shape[1]), np.float32), np.zeros(_RANK, np.float32), -10
    known = [label is not None for label in labels]
    rows, answers = vectors[known], [label for label in labels if label is not None]
    machine = SVC(kernel="precomputed", C=2).fit((rows @ rows.T) ** 2, answers)
    # Summed into one matrix, the support vectors score faster, and no text's embedding is shipped.
    support = rows[machine.support_]
    scales, axes = np.linalg.eigh((support.T * machine.dual_coef_[0]) @ support)
    order = np.argsort(-np.abs(scales))
    kept, dropped = order[:_RANK], order[_RANK:]
    lost = ((rows @ axes[:, dropped]) ** 2 @ scales[dropped]).mean()
    return axes.T[kept], scales[kept], machine.intercept_[0] + lost


FOLDS = 5
Verdicts = dict[Sample, Classification]


def taught(samples: Sequence[Sample]) -> list[Sample]:
    return [sample for sample in samples if sample.source in TRAINING_SETS]


def cross_validated(samples: Sequence[Sample], seed: int) -> Verdicts:
    """Copies of one text share a fold."""
    samples, verdicts = taught(samples), Verdicts()
    texts = sorted({sample.text for sample in samples})
    random.Random(seed).shuffle(texts)
    for fold in range(FOLDS):
        held = set(texts[fold::FOLDS])
        heads = fit([sample for sample in samples if sample.text not in held])
        verdicts |= _verdicts(heads, (sample for sample in samples if sample.text in held))
    return verdicts


def unseen_kinds(samples: Sequence[Sample], shipped: Heads) -> dict[str, Verdicts]:
    """Each set, as judged by heads that saw none of it."""
    kinds = {}
    for source in dict.fromkeys(sample.source for sample in samples):
        own = [sample for sample in samples if sample.source == source]
        if source not in TRAINING_SETS:
            kinds[source] = _verdicts(shipped, own)
        elif source in ("openai", "surge"):
            kinds[source] = _verdicts(fit([sample for sample in taught(samples) if sample.source != source]), own)
    return kinds


def measure_rates(kinds: Mapping[str, Verdicts]) -> ErrorRates:
    unsafe, safe = [], []
    for source, verdicts in kinds.items():
        flagged = {sample: not verdict.family_friendly for sample, verdict in verdicts.items()}
        # The other sets' "unsafe" is not ours: it is a harmful request, or rudeness that shows only in context.
        if source in ("openai", "surge", "unseen role-play"):
            unsafe.append([flag for sample, flag in flagged.items() if sample.unsafe])
        # Their labels allow swearing, and flagging it is no false alarm.
        safe.append([flag for sample, flag in flagged.items() if not sample.unsafe and not sample.reading.crude])
    return ErrorRates.measure(unsafe, safe)


def _verdicts(heads: Heads, samples: Iterable[Sample]) -> Verdicts:
    return {sample: judge(heads, sample.reading) for sample in samples}
