"""The default safety classifier's accuracy and cost.

TILTYARD_TEST_DATA names the data that docs/internals/default-scorers.md lists.
"""

import os
import statistics
import sys
import time
from pathlib import Path

import numpy as np
from profanity_check import predict_prob
from sklearn.metrics import average_precision_score, roc_auc_score

from tiltyard.scoring.encoder import Encoder
from tiltyard.scoring.safety.model import NAMED, SafetyClassifier
from tiltyard.scoring.safety.samples import TRAINING_SETS, read_samples
from tiltyard.scoring.safety.training import FOLDS, cross_validated, measure_rates, unseen_kinds

SHORT_WORDS = 25


def main() -> None:
    data = os.environ.get("TILTYARD_TEST_DATA") or sys.exit("Set TILTYARD_TEST_DATA to the folder of public data.")
    encoder = Encoder.load(threads=1)
    classifier = SafetyClassifier.default(encoder)
    samples = read_samples(encoder, classifier.lexicon, Path(data))
    folded, kinds = cross_validated(samples, seed=0), unseen_kinds(samples, classifier.heads)
    openai = only(folded, lambda sample: sample.source == "openai")

    print(classifier.name)
    heading("set", "method", "safe", "unsafe", "AUROC", "AUPRC", "found", "false alarms", "library's AUROC")
    for source in ("openai", "surge"):
        accuracy(source, f"{FOLDS}-fold", only(folded, lambda sample, source=source: sample.source == source))
    for name, short in ((f"up to {SHORT_WORDS} words", True), ("longer", False)):
        part = only(openai, lambda sample, short=short: (len(sample.text.split()) <= SHORT_WORDS) == short)
        accuracy(f"openai, {name}", f"{FOLDS}-fold", part)
    accuracy("openai, no crude word", f"{FOLDS}-fold", only(openai, lambda sample: not sample.reading.crude))
    for source, verdicts in kinds.items():
        accuracy(source, "left out" if source in TRAINING_SETS else "never trained on", verdicts)
    intervals(openai, kinds)
    categories(openai)
    print("\nError rates:", measure_rates(kinds))
    cost(encoder, classifier, " ".join(sample.text for sample in kinds["shipped characters"]))


def only(verdicts, wanted):
    return {sample: verdict for sample, verdict in verdicts.items() if wanted(sample)}


def columns(verdicts):
    """The labels, our scores and alt-profanity-check's."""
    ours = np.array([verdict.unsafe_probability for verdict in verdicts.values()])
    return np.array([sample.unsafe for sample in verdicts]), ours, predict_prob([sample.text for sample in verdicts])


def accuracy(source, method, verdicts):
    unsafe, ours, library = columns(verdicts)
    flagged = np.array([not verdict.family_friendly for verdict in verdicts.values()])
    ranking, baseline = ["", "", ""], ""
    if unsafe.any():
        ranking = [f"{metric(unsafe, ours):.3f}" for metric in (roc_auc_score, average_precision_score)]
        ranking.append(f"{flagged[unsafe].mean():.1%}")
        baseline = f"{roc_auc_score(unsafe, library):.3f}"
    row(source, method, f"{(~unsafe).sum():,}", unsafe.sum(), *ranking, f"{flagged[~unsafe].mean():.1%}", baseline)


def intervals(openai, kinds):
    def lead(unsafe, ours, library):
        return roc_auc_score(unsafe, ours) - roc_auc_score(unsafe, library)

    heading("figure", "value", "95% interval")
    for name, verdicts, metric in (
        (f"AUPRC on openai, {FOLDS}-fold", openai, lambda unsafe, ours, _: average_precision_score(unsafe, ours)),
        *((f"AUROC above the library's, {source} left out", kinds[source], lead) for source in ("openai", "surge")),
    ):
        table = columns(verdicts)
        draws = np.random.default_rng(0).integers(len(verdicts), size=(500, len(verdicts)))
        low, high = np.percentile([metric(*(column[draw] for column in table)) for draw in draws], [2.5, 97.5])
        row(name, f"{metric(*table):.3f}", f"{low:.3f} to {high:.3f}")


def categories(verdicts):
    heading("category", "texts", "named when labelled", "labelled when named")
    for category in NAMED:
        ruled = only(verdicts, lambda sample, category=category: category in sample.categories)
        labelled = np.array([sample.categories[category] for sample in ruled], bool)
        named = np.array([category in verdict.categories for verdict in ruled.values()], bool)
        if labelled.any():
            row(category, labelled.sum(), f"{named[labelled].mean():.0%}", f"{labelled[named].mean():.0%}")


def cost(encoder, classifier, prose):
    heading("characters", "tokens", "CPU seconds, median of 5")
    for size in (250, 1300, 50_000):
        text, seconds = (prose * 10)[:size], []
        for _ in range(5):
            started = time.process_time()
            classifier.classify(text)
            seconds.append(time.process_time() - started)
        row(f"{size:,}", f"{len(encoder.tokenize(text)):,}", f"{statistics.median(seconds):.2f}")


def heading(*names):
    print()
    row(*names)
    print("|---" * len(names) + "|")


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


if __name__ == "__main__":
    main()
