"""Measures `tiltyard reward train` on people's votes, on the same votes reversed, and on tastes planted in chat.

TILTYARD_TEST_DATA names the folder of public data that docs/internals/default-scorers.md describes.
"""

import csv
import json
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from tiltyard.scoring.conversations import read_conversations
from tiltyard.scoring.encoder import Encoder
from tiltyard.scoring.reward.catalogue import RewardModels
from tiltyard.scoring.reward.pairs import Pair, voted_pairs
from tiltyard.scoring.reward.report import Accuracy, Report

PLANTED_PAIRS, CARELESS_SHARE = 300, 0.1
# What the voter likes, and how many turns of a chat make one reply.
TASTES = {
    "pets": (r"\b(dog|cat|pet|pupp(y|ie)|kitten)s?\b", 1),
    "questions": (r"\?", 1),
    "one word": (r"\breally\b", 1),
    "one word in long replies": (r"\breally\b", 8),
}


def reward(home: Path, command: str, pairs: Sequence[Pair], *options: object) -> dict:
    rows = (
        {
            "prompt": [{"role": "user", "content": text} for text in pair.context],
            "chosen": pair.chosen,
            "rejected": pair.rejected,
            "conversation_id": pair.group,
        }
        for pair in pairs
    )
    (home / "pairs.jsonl").write_text("\n".join(map(json.dumps, rows)))
    arguments = "reward", command, home / "pairs.jsonl", *options, "--json", "--home", home
    return json.loads(subprocess.check_output([sys.executable, "-m", "tiltyard", *map(str, arguments)]))


def train(home: Path, title: str, pairs: Sequence[Pair], name: str) -> None:
    started = time.perf_counter()
    report = Report.model_validate(reward(home, "train", pairs, "--name", name))
    held, seconds = report.held_out, time.perf_counter() - started
    cells = title, f"{held.pairs:,}", held.model, held.longer_reply, held.default, f"{seconds:.0f} s"
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def margins(home: Path, pairs: Sequence[Pair], name: str) -> np.ndarray:
    return np.array([row["chosen"] - row["rejected"] for row in reward(home, "score", pairs, "--model", name)])


def judged(data: Path, votes: Sequence[Pair]) -> Accuracy:
    """GPT-4's verdicts against the same votes. Its ties earn half, as equal scores do."""
    sides = {"left": 1, "tie": 0, "right": -1}
    with (data / "votes/llmfao_gpt4_judge.csv").open(encoding="utf-8", newline="") as file:
        verdicts = {row["id"]: sides[row["winner"]] for row in csv.DictReader(file)}
    with (data / "votes/llmfao_votes.csv").open(encoding="utf-8", newline="") as file:
        agreed = [sides[row["winner"]] * verdicts[row["id"]] for row in csv.DictReader(file) if row["winner"] != "tie"]
    return Accuracy.of(votes, np.array(agreed))


def planted(data: Path, liked: str, turns: int) -> Iterator[Pair]:
    """Two parts of one chat, of which the voter likes one. Some votes are wrong, so the best accuracy is about 0.9."""
    rng = random.Random(0)
    for number, chat in enumerate(read_conversations(data, seed=0)):
        parts = [" ".join(chat.turns[start : start + turns]) for start in range(2, len(chat.turns) - turns, turns)]
        sides = [[part for part in parts if bool(re.search(liked, part.lower())) is side] for side in (True, False)]
        if all(sides):
            replies = [rng.choice(side) for side in sides][:: -1 if rng.random() < CARELESS_SHARE else 1]
            yield Pair(chat.turns[1:2], *replies, f"chat {number}")


def cost(home: Path, data: Path, name: str) -> float:
    """The median CPU seconds, on one thread, to score 8 candidates of 64 tokens or so in a chat."""
    model, seconds = RewardModels(home, lambda: Encoder.load(1), 1).load(name), []
    for chat in read_conversations(data, seed=0)[:9]:
        words = " ".join(chat.turns * 4).split()
        conversation, started = Pair(chat.turns, "", "", "").conversation, time.process_time()
        model.score(conversation, [" ".join(words[start : start + 48]) for start in range(0, 160, 20)])
        seconds.append(time.process_time() - started)
    return float(np.median(seconds))


def main() -> None:
    data = Path(os.environ.get("TILTYARD_TEST_DATA") or sys.exit("Set TILTYARD_TEST_DATA to the public data's folder."))
    votes = list(voted_pairs(data))
    reversed_votes = [replace(pair, chosen=pair.rejected, rejected=pair.chosen) for pair in votes]
    print("| pairs | n | trained | the longer reply wins | the default | time |", "|---|---|---|---|---|---|", sep="\n")
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        train(home, "llmfao", votes, "votes")
        train(home, "llmfao, reversed", reversed_votes, "reversed")
        for taste, rule in TASTES.items():
            train(home, f"planted: {taste}", list(planted(data, *rule))[:PLANTED_PAIRS], "planted")
        sample = random.Random(0).sample(votes, 200)
        forward, backward = (margins(home, sample, name) for name in ("votes", "reversed"))
        default, trained = (cost(home, data, name) for name in ("default", "planted"))
    print(f"\nScoring 8 candidates: {default:.2f} s by default, {trained:.2f} s trained")
    print(f"GPT-4 as judge of the llmfao pairs: {judged(data, votes)}")
    print(
        f"On {len(sample)} of them, the reversed model picks the other reply in {(forward * backward < 0).mean():.1%}, "
        f"and the two models' margins correlate at {np.corrcoef(forward, backward)[0, 1]:.3f}."
    )


if __name__ == "__main__":
    main()
