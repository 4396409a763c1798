"""Trains the default reward model, writes it into the package and prints its figures on pairs that it never saw."""

from collections.abc import Sequence

import numpy as np

from scripts.public_data import data_folder
from tiltyard.scoring.conversations import read_conversations
from tiltyard.scoring.encoder import Encoder
from tiltyard.scoring.head import Head
from tiltyard.scoring.reward.default import DEFAULT_HEAD
from tiltyard.scoring.reward.features import Features, Scene, describe, embed_reply
from tiltyard.scoring.reward.fitting import Floats, fit
from tiltyard.scoring.reward.pairs import VOTES, Pair, constructed_pairs, voted_pairs
from tiltyard.scoring.reward.report import Accuracy, distinct_replies, longer_wins

SEED = 0
TRAINING_CONVERSATIONS, HELD_OUT_CONVERSATIONS = 150, 80
# The votes are on answers to tasks, not chat; more weight on them softens the penalties for faults.
VOTES_SHARE = 1 / 3


def feature_gaps(encoder: Encoder, pairs: Sequence[Pair]) -> Floats:
    """The chosen reply's features less the rejected one's, a row for each pair."""
    rows = {}
    for context, replies in distinct_replies(pairs, lambda *_: None):
        scene = Scene.read(encoder, context)
        rows |= {(context, reply): np.array(describe(scene, reply, embed_reply(encoder, reply))) for reply in replies}
    return np.array([rows[pair.context, pair.chosen] - rows[pair.context, pair.rejected] for pair in pairs])


def fit_head(voted: Floats, constructed: Floats) -> Head:
    """The two sources weigh by `VOTES_SHARE`, not by their sizes. Counting each pair twice halves the prior's pull."""
    sizes = np.array([len(voted), len(constructed)])
    counts = np.repeat(2 * sizes.sum() * np.array([VOTES_SHARE, 1 - VOTES_SHARE]) / sizes, sizes)
    weights = fit(np.vstack([voted, constructed]), counts=counts)
    return Head(name="default-reward", version=1, bias=0, weights=weights.round(4).tolist())


def print_row(title: str, pairs: Sequence[Pair], margins: Floats) -> None:
    print(f"| {title} | {len(pairs):,} | {Accuracy.of(pairs, margins)} | {Accuracy.of(pairs, longer_wins(pairs))} |")


def main() -> None:
    data = data_folder(__doc__, "docs/internals/default-scorers.md", "votes", "conversations")

    encoder, conversations = Encoder.load(threads=1), read_conversations(data, SEED)
    votes = list(voted_pairs(data))
    taught = list(constructed_pairs(conversations[:TRAINING_CONVERSATIONS], SEED))
    unseen = list(constructed_pairs(conversations[-HELD_OUT_CONVERSATIONS:], SEED))
    vote_gaps, taught_gaps, unseen_gaps = (feature_gaps(encoder, pairs) for pairs in (votes, taught, unseen))
    head = fit_head(vote_gaps, taught_gaps)
    head.write(DEFAULT_HEAD)

    # With only 13 prompts, each is held out in turn.
    prompts, margins = np.array([pair.group for pair in votes]), np.empty(len(votes))
    for held in (prompts == prompt for prompt in np.unique(prompts)):
        margins[held] = fit_head(vote_gaps[~held], taught_gaps).logits(vote_gaps[held])

    print(head.label, "", "| held-out pairs | n | default | the longer reply wins |", "|---|---|---|---|", sep="\n")
    print_row(VOTES, votes, margins)
    print_row("constructed, all", unseen, head.logits(unseen_gaps))
    for kind in dict.fromkeys(pair.kind for pair in unseen):
        rows = [index for index, pair in enumerate(unseen) if pair.kind == kind]
        print_row(f"constructed, {kind}", [unseen[index] for index in rows], head.logits(unseen_gaps[rows]))
    print("\nWeights:", ", ".join(map("{} {:+.2f}".format, Features._fields, head.weights)))


if __name__ == "__main__":
    main()
