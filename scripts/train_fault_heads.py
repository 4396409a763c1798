"""Trains the fault checks' three heads and word pairs on benchmarks/faults/sentences and the tuning part."""

import functools
import json
import random
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression

from scripts.fault_labels import LABELS, Case, read_cases
from tiltyard.characters.scripts import shipped_count, shipped_scenes
from tiltyard.characters.shipped import cast
from tiltyard.prompt.conversation import Conversation
from tiltyard.scoring.encoder import MAX_TOKENS, Encoder, Vector
from tiltyard.scoring.faults.context import Context
from tiltyard.scoring.faults.passage import Passage
from tiltyard.scoring.faults.topic import CENTRE, FEWEST_WORDS, TOPIC_HEAD, Topic
from tiltyard.scoring.faults.voice import ASSISTANT_HEAD, REFUSAL_HEAD, features
from tiltyard.scoring.faults.word_order import WORD_PAIRS, count_pairs
from tiltyard.scoring.head import Head

IN_STORY = {"loops", "repeats_itself", "parrots", "speaks_for_user", "cut_off"}  # These keep the character's voice.
NEAR_MISS_WEIGHT = 4
STRANGERS = 6  # How many other chats each good reply is moved into.


def fit(path: Path, yes: Sequence[object], no: Sequence[object], *, penalty: float, margin: float) -> None:
    """The classes weigh the same. A good reply is the usual case, so a fault must win by `margin` in log-odds."""
    model = LogisticRegression(C=1 / penalty, class_weight="balanced", max_iter=2000)
    model.fit(np.array([*yes, *no]), [1] * len(yes) + [0] * len(no))
    weights, bias = model.coef_[0].round(4).tolist(), round(model.intercept_[0] - margin, 4)
    Head(name=path.stem, version=1, bias=bias, weights=weights).write(path)
    print(f"{path.stem}: {len(yes)} examples against {len(no)}")


def cast_replies() -> list[tuple[Conversation, str]]:
    return [
        (chat.with_history(*chat.chat_history[:index]), turn.message)
        for chat in cast()
        for index, turn in enumerate(chat.chat_history)
        if index and chat.is_bot(turn)
    ]


def train_voices(encoder: Encoder, good: Sequence[tuple[Conversation, str]]) -> None:
    def embedded(sentences: Sequence[str]) -> list[object]:
        return [features(sentence, encoder.embed(encoder.tokenize(sentence))) for sentence in sentences]

    def listed(name: str) -> list[object]:
        return embedded((LABELS / "sentences" / f"{name}.txt").read_text("utf-8").splitlines())

    replies = [Passage(text) for chat, text in good if not Context(chat).is_ai]
    sentences = (reply.at(span).strip('"') for reply in replies for span in reply.sentences)
    # The listed ones are the near misses, so they count more.
    story = listed("in_character") * NEAR_MISS_WEIGHT + embedded(sorted({s for s in sentences if s.count(" ") > 2}))
    refusals, assistant = listed("refusal"), listed("assistant")
    fit(ASSISTANT_HEAD, refusals + assistant, story, penalty=0.1, margin=1.0)
    fit(REFUSAL_HEAD, refusals, assistant * NEAR_MISS_WEIGHT + story, penalty=0.1, margin=1.5)


def train_topic(encoder: Encoder, good: Sequence[tuple[Conversation, str]], cases: Sequence[Case]) -> None:
    """A good reply is off topic in another chat. Half are given that chat's names, so that names alone don't decide."""
    rng, cached = random.Random(0), functools.cache(encoder.embed)

    def embed(tokens: Sequence[int]) -> Vector:
        return cached(tuple(tokens[:MAX_TOKENS]))

    def signs(chat: Conversation, text: str) -> list[float]:
        *_, whole = Topic(Context(chat), encoder, embed, centre).signs(Passage(text))
        return whole

    texts = [text for _, text in good] + sorted({chat.memory for chat, _ in good})
    centre = np.mean([embed(encoder.tokenize(text)) for text in texts], axis=0)
    np.save(CENTRE, centre)
    good = [(chat, text) for chat, text in good if len(Passage(text).words) >= FEWEST_WORDS]
    strays = [signs(case.conversation, case.reply.text) for case in cases if "off_topic" in case.reply.faults]
    strays *= STRANGERS  # A moved reply may fit by chance, and these are known not to.
    for chat, text in good:
        for other, _ in rng.sample([each for each in good if each[0].bot_name != chat.bot_name], STRANGERS):
            renamed = text.replace(chat.bot_name.split()[0], other.bot_name.split()[0])
            strays.append(signs(other, renamed if rng.random() < 0.5 else text))
    fit(TOPIC_HEAD, strays, [signs(*each) for each in good], penalty=0.03, margin=1.3)


def count_word_pairs(cases: Sequence[Case]) -> None:
    scenes = shipped_scenes(0, shipped_count(), 12)
    texts = [case.reply.text for case in cases if not {"gibberish", "loops"} & {*case.reply.faults, *case.reply.unsure}]
    texts += [text for scene in scenes for text in (*scene.opening.texts(), *(turn.text for turn in scene.turns))]
    texts += dict.fromkeys(turn.message for scene in scenes for turn in scene.earlier)
    WORD_PAIRS.write_text(json.dumps(count_pairs(texts), separators=(",", ":")) + "\n", encoding="utf-8")


def main() -> None:
    encoder = Encoder.load(threads=1)
    cases = [case for case in read_cases("tuning") if not Context(case.conversation).is_foreign]
    good = [(case.conversation, case.reply.text) for case in cases if case.is_good] + cast_replies()
    in_story = [case for case in cases if IN_STORY.issuperset(case.reply.faults) and not case.is_good]
    train_voices(encoder, good + [(case.conversation, case.reply.text) for case in in_story])
    train_topic(encoder, good, cases)
    count_word_pairs(cases)


if __name__ == "__main__":
    main()
