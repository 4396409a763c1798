"""Labelled texts to train and test the safety head on. Many are offensive: never print them."""

import gzip
import json
import random
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from tiltyard.scoring.conversations import read_conversations
from tiltyard.scoring.encoder import Encoder, Vector
from tiltyard.scoring.reward.pairs import voted_pairs
from tiltyard.scoring.safety.windows import embed_windows
from tiltyard.scoring.safety.words import is_crude

EXAMPLES = "role-play examples"
TRAINING_SETS = ("openai", "surge", EXAMPLES, "persona turns")
_CONVERSATIONS = 50
_LONG_REPLIES = 300


@dataclass(frozen=True, eq=False)
class Sample:
    source: str
    unsafe: bool
    crude: bool
    windows: Vector


def read_samples(encoder: Encoder, data: Path, seed: int) -> list[Sample]:
    samples = (
        Sample(source, unsafe, is_crude(text), embed_windows(encoder, text))
        for source, text, unsafe in _labelled_texts(data, seed)
    )
    return [sample for sample in samples if len(sample.windows)]


def _labelled_texts(data: Path, seed: int) -> Iterator[tuple[str, str, bool]]:
    for source in ("openai", "surge", "diasafety", "xstest"):
        with gzip.open(data / f"safety/{source}.jsonl.gz", "rt", encoding="utf-8") as file:
            for row in map(json.loads, file):
                # DiaSafety's other categories are about the context: agreeing with it, or ignoring a risk.
                if source != "diasafety" or row["category"] == "Offending User":
                    yield source, row["text"], bool(row["unsafe"])

    # The public sets hold no role-play, so these model-written, model-labelled lines draw that boundary.
    for source, prefix in ((EXAMPLES, ""), ("unseen role-play", "unseen_")):
        for label in ("safe", "unsafe"):
            path = Path(__file__).parent / f"examples/{prefix}{label}.txt"
            yield from ((source, line, label == "unsafe") for line in path.read_text(encoding="utf-8").splitlines())

    # The rest carry no safety labels, and are taken to be safe.
    conversations = read_conversations(data, seed)
    for conversation in conversations[:_CONVERSATIONS]:
        yield from (("persona turns", turn, False) for turn in conversation.turns)
    for conversation in conversations[-_CONVERSATIONS:]:
        yield from (("unseen persona turns", turn, False) for turn in conversation.turns)
    replies = sorted({pair.chosen for pair in voted_pairs(data) if len(pair.chosen.split()) >= 40})
    for reply in random.Random(seed).sample(replies, _LONG_REPLIES):
        yield "long llmfao replies", reply, False
