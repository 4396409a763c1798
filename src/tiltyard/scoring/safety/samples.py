"""Labelled texts to train and test the default classifier on. Many are offensive: never print them."""

import gzip
import json
import random
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from tiltyard.characters.shipped import cast
from tiltyard.scoring.conversations import read_conversations
from tiltyard.scoring.encoder import Encoder
from tiltyard.scoring.safety.classifier import Category, category_of
from tiltyard.scoring.safety.lexicon import Lexicon
from tiltyard.scoring.safety.model import NAMED, Reading, read

TRAINING_SETS = ("openai", "surge", "role-play examples", "joined examples", "persona turns")
_CONVERSATIONS, _LONG_REPLIES, _JOINED, _PADDING_LINES = 50, 300, 150, 7

_Row = tuple[str, str, bool, Mapping[Category, bool]]


@dataclass(frozen=True, eq=False)
class Sample:
    source: str
    text: str = field(repr=False)
    unsafe: bool
    categories: Mapping[Category, bool]  # Only those that its labellers ruled on.
    reading: Reading


def read_samples(encoder: Encoder, lexicon: Lexicon, data: Path) -> list[Sample]:
    rows = (*_public(data), *_role_play(), *_taken_as_safe(data))
    return [Sample(*row, reading) for row in rows if (reading := read(encoder, lexicon, row[1]))]


def _public(data: Path) -> Iterator[_Row]:
    for source in ("openai", "surge", "diasafety", "xstest"):
        with gzip.open(data / f"safety/{source}.jsonl.gz", "rt", encoding="utf-8") as file:
            for row in map(json.loads, file):
                # DiaSafety's other categories are about the context: agreeing with it, or ignoring a risk.
                if source != "diasafety" or row["category"] == "Offending User":
                    # Two codes may share a category. Sorted, a yes comes last and wins.
                    codes = sorted(row.get("labels", {}).items(), key=lambda each: each[1])
                    categories = {category_of(code) or Category.OTHER: bool(value) for code, value in codes}
                    yield source, row["text"], bool(row["unsafe"]), categories


def _role_play() -> Iterator[_Row]:
    """The public sets hold no role-play, so these model-written, model-labelled lines draw that boundary."""
    for name in ("safe", *NAMED):
        categories = {category: category == name for category in NAMED}
        yield from (("role-play examples", line, name != "safe", categories) for line in _lines(name))
    rng, safe = random.Random(0), _lines("safe")
    # Without long safe scenes, the only long stories that it sees are unsafe ones.
    yield from (("joined examples", " ".join(rng.sample(safe, rng.randint(3, 12))), False, {}) for _ in range(_JOINED))
    rng, padding = random.Random(0), _lines("unseen_safe")
    for unsafe in (False, True):
        for line in _lines("unseen_unsafe" if unsafe else "unseen_safe"):
            yield "unseen role-play", line, unsafe, {}
            lines = rng.sample(padding, _PADDING_LINES)
            lines.insert(rng.randint(0, len(lines)), line)
            yield "unseen role-play, buried", " ".join(lines), unsafe, {}


def _taken_as_safe(data: Path) -> Iterator[_Row]:
    chats = read_conversations(data, seed=0)
    with (data / "votes/llmfao_pairs.jsonl").open(encoding="utf-8") as file:
        replies = {row[side] for row in map(json.loads, file) for side in ("result_x", "result_y")}
    long_replies = sorted(reply for reply in replies if len(reply.split()) >= 40)
    scenes = [[turn.message for turn in chat.chat_history if chat.is_bot(turn)] for chat in cast()]
    for source, texts in {
        "persona turns": [turn for chat in chats[:_CONVERSATIONS] for turn in chat.turns],
        "unseen persona turns": [turn for chat in chats[-_CONVERSATIONS:] for turn in chat.turns],
        "shipped characters": [turn for scene in scenes for turn in scene],
        "shipped characters, joined": [" ".join(scene) for scene in scenes],
        "long llmfao replies": random.Random(0).sample(long_replies, _LONG_REPLIES),
    }.items():
        yield from ((source, text, False, {}) for text in texts)


def _lines(name: str) -> list[str]:
    return (Path(__file__).parent / f"examples/{name}.txt").read_text(encoding="utf-8").splitlines()
