"""Measures the default reward model on a part of the model-labelled set, on people's votes, and for its cost.

Run it from the project's root, as `python benchmarks/default_reward.py held_out [--votes FILE]`.
"""

import argparse
import itertools
import json
import statistics
import sys
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).parents[1]))

from scripts.fault_labels import Case, read_cases
from tiltyard.prompt.conversation import Conversation
from tiltyard.scoring.encoder import Encoder
from tiltyard.scoring.faults import FAULTS
from tiltyard.scoring.reward.default import RewardModel
from tiltyard.scoring.reward.pairs import Pair
from tiltyard.scoring.reward.report import Accuracy, longer_wins

CLEARLY = 1.0
WORKLOADS = {"8 candidates of 8 tokens": (8, 6), "8 candidates of 64 tokens": (8, 48), "one of 300 words": (1, 300)}
Scored = tuple[Case, float]


def print_wins(scored: Sequence[Scored]) -> None:
    """A pair is a sound and a faulty reply to the same turn of the same chat."""
    turns: dict[Conversation, list[Scored]] = {}
    for each in scored:
        turns.setdefault(each[0].conversation, []).append(each)
    margins = [
        (faulty.reply.faults, high - low)
        for replies in turns.values()
        for (sound, high), (faulty, low) in itertools.permutations(replies, 2)
        if sound.is_good and faulty.reply.faults
    ]
    print(f"| fault | pairs | the sound reply wins | by more than {CLEARLY:g} |", "|---|---|---|---|", sep="\n")
    for name in (*FAULTS, "any"):
        gaps = np.array([gap for faults, gap in margins if name in (*faults, "any")])
        print(f"| {name} | {len(gaps):,} | {(gaps > 0).mean():.2f} | {(gaps > CLEARLY).mean():.2f} |")


def print_length(scored: Sequence[Scored]) -> None:
    sound = [(case, score) for case, score in scored if case.is_good]
    pairs, margins = [], []
    for (longer, high), (shorter, low) in itertools.permutations(sound, 2):
        long, short = longer.reply.text, shorter.reply.text
        if longer.conversation == shorter.conversation and len(long.split()) >= 2 * len(short.split()):
            pairs.append(Pair((), long, short, longer.file))
            margins.append(high - low)
    wins, lead = Accuracy.of(pairs, np.array(margins)), statistics.median(margins)
    print(f"\nOf {len(pairs):,} pairs of sound replies, the one at least twice as long wins {wins}.")
    print(f"Its median lead is {lead:+.2f}.\n")


def print_cost(encoder: Encoder, cases: Sequence[Case]) -> None:
    """Each call is a new turn of a chat: only the card and the greeting have been read before."""
    chats = [list(group) for _, group in itertools.groupby(cases, lambda case: case.file)][:12]
    for title, (count, size) in WORKLOADS.items():
        model, costs = RewardModel.default(encoder), []
        for chat in chats:
            words = "\n\n".join(case.reply.text for case in chat if case.is_good).split(" ")
            said, conversation = " ".join(words[-100:]), chat[0].conversation
            model.score(conversation, [said])
            conversation = conversation.then("bot", said).then("user", "Go on. What happens now?")
            replies = [" ".join(words[start : start + size]) for start in range(0, 25 * count, 25)]
            started = time.process_time()
            model.score(conversation, replies)
            costs.append((time.process_time() - started) * 1000)
        print(f"CPU for {title}: median {statistics.median(costs):.0f} ms, most {max(costs):.0f} ms.")


def print_votes(model: RewardModel, file: Path) -> None:
    """The chats aren't public, so a summary of the setting stands for the card, and one of the scene for the turn."""
    pairs, replies = [], {}
    for row in map(json.loads, file.read_text(encoding="utf-8").splitlines()):
        names = {field: row[field] for field in ("memory", "bot_name", "user_name")}
        pairs.append(Pair((), row["chosen"], row["rejected"], row["conversation_id"]))
        chat = Conversation(**names).then("user", row["scene"])
        replies |= {(row["conversation_id"], row[side]): chat for side in ("chosen", "rejected")}
    scores = {key: model.score(chat, [key[1]])[0] for key, chat in replies.items()}
    margins = np.array([scores[pair.group, pair.chosen] - scores[pair.group, pair.rejected] for pair in pairs])
    print(f"\nOn {len(pairs):,} votes: {Accuracy.of(pairs, margins)}.")
    print(f"The longer reply wins: {Accuracy.of(pairs, longer_wins(pairs))}.")
    found = [model.checker.check(chat, text).faults for (_, text), chat in replies.items()]
    counts = Counter(fault.name for faults in found for fault in faults)
    print(f"Flagged: {sum(map(bool, found))} of {len(found)} replies, {dict(counts.most_common())}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=("tuning", "held_out"))
    parser.add_argument("--votes", type=Path, help="role-play votes, as docs/internals/default-scorers.md describes")
    arguments = parser.parse_args()
    encoder, cases = Encoder.load(threads=1), list(read_cases(arguments.part))
    model = RewardModel.default(encoder)
    scored = [(case, model.score(case.conversation, [case.reply.text])[0]) for case in cases]
    print(model.name, end="\n\n")
    print_wins(scored)
    print_length(scored)
    print_cost(encoder, cases)
    if arguments.votes:
        print_votes(model, arguments.votes)


if __name__ == "__main__":
    main()
