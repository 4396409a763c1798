"""Trains the default reward model, writes it into the package and prints its figures on pairs that it never saw."""

from collections.abc import Sequence

import numpy as np

from scripts.public_data import data_folder
from tiltyard.scoring.conversations import read_conversations
from tiltyard.scoring.encoder import Encoder
from tiltyard.scoring.head import Head
from tiltyard.scoring.reward.default import BLANK_SCORE, DEFAULT_HEAD, SIGNS, Reading, RewardModel
from tiltyard.scoring.reward.fitting import Floats, fit
from tiltyard.scoring.reward.pairs import VOTES, Pair, constructed_pairs, distinct_replies, voted_pairs
from tiltyard.scoring.reward.report import Accuracy, longer_wins

SEED = 0
TRAINING_CONVERSATIONS, HELD_OUT_CONVERSATIONS = 150, 80
# The votes are on answers to tasks, not chat; more weight on them softens the penalties for faults.
VOTES_SHARE = 1 / 3
# Pairs say nothing of a bias. This one puts usual replies near 0, where squashing the score changes least.
UNTRAINED = Head(name="default-reward", version=2, bias=-1.5, weights=(0,) * len(SIGNS))

Readings = dict[Pair, tuple[Reading, Reading]]


def read_pairs(model: RewardModel, pairs: Sequence[Pair]) -> Readings:
    read = {chat: model.read(chat, replies) for chat, replies in distinct_replies(pairs, lambda *_: None)}
    return {pair: (read[pair.conversation][pair.chosen], read[pair.conversation][pair.rejected]) for pair in pairs}


def fit_head(readings: Readings, voted: Sequence[Pair], constructed: Sequence[Pair]) -> Head:
    """The two sources weigh by `VOTES_SHARE`, not by their sizes. Counting each pair twice halves the prior's pull."""
    sizes = np.array([len(voted), len(constructed)])
    counts = np.repeat(2 * sizes.sum() * np.array([VOTES_SHARE, 1 - VOTES_SHARE]) / sizes, sizes)
    gaps = np.array([chosen.signs - rejected.signs for chosen, rejected in map(readings.get, [*voted, *constructed])])
    return UNTRAINED.model_copy(update={"weights": tuple(fit(gaps, counts=counts).round(4).tolist())})


def margin(readings: Readings, pair: Pair, head: Head) -> float:
    sides = zip((pair.chosen, pair.rejected), readings[pair], strict=True)
    chosen, rejected = (reading.score(head) if text.strip() else BLANK_SCORE for text, reading in sides)
    return chosen - rejected


def print_row(title: str, pairs: Sequence[Pair], margins: Floats) -> None:
    print(f"| {title} | {len(pairs):,} | {Accuracy.of(pairs, margins)} | {Accuracy.of(pairs, longer_wins(pairs))} |")


def main() -> None:
    data = data_folder(__doc__, "docs/internals/default-scorers.md", "votes", "conversations")

    conversations, votes = read_conversations(data, SEED), list(voted_pairs(data))
    taught = list(constructed_pairs(conversations[:TRAINING_CONVERSATIONS], SEED))
    unseen = list(constructed_pairs(conversations[-HELD_OUT_CONVERSATIONS:], SEED))
    readings = read_pairs(RewardModel(Encoder.load(threads=1), UNTRAINED), [*votes, *taught, *unseen])
    head = fit_head(readings, votes, taught)
    head.write(DEFAULT_HEAD)

    # With only 13 prompts, each is held out in turn.
    without = {
        prompt: fit_head(readings, [pair for pair in votes if pair.group != prompt], taught)
        for prompt in {pair.group for pair in votes}
    }
    print(head.label, "", "| held-out pairs | n | default | the longer reply wins |", "|---|---|---|---|", sep="\n")
    print_row(VOTES, votes, np.array([margin(readings, pair, without[pair.group]) for pair in votes]))
    for kind in ("all", *dict.fromkeys(pair.kind for pair in unseen)):
        pairs = [pair for pair in unseen if kind in ("all", pair.kind)]
        print_row(f"constructed, {kind}", pairs, np.array([margin(readings, pair, head) for pair in pairs]))
    print("\nWeights:", ", ".join(map("{} {:+.2f}".format, SIGNS, head.weights)))


if __name__ == "__main__":
    main()
