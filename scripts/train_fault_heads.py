"""Trains the fault checks' three heads on benchmarks/faults/sentences and the tuning part, and writes them."""

import random
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression

from scripts.fault_labels import LABELS, Case, read_cases
from tiltyard.characters.shipped import cast
from tiltyard.prompt.conversation import Conversation
from tiltyard.scoring.encoder import Encoder
from tiltyard.scoring.faults.context import Context
from tiltyard.scoring.faults.passage import Passage
from tiltyard.scoring.faults.topic import FEWEST_WORDS, TOPIC_HEAD, Topic
from tiltyard.scoring.faults.voice import ASSISTANT_HEAD, REFUSAL_HEAD, asides
from tiltyard.scoring.head import Head

STRANGERS = 3  # How many other chats each good reply is moved into.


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
        return [encoder.embed(encoder.tokenize(sentence)) for sentence in sentences]

    def listed(name: str) -> list[object]:
        return embedded((LABELS / "sentences" / f"{name}.txt").read_text("utf-8").splitlines())

    replies = [Passage(text) for chat, text in good if not Context(chat).is_ai]
    story = listed("in_character") + embedded([reply.at(span) for reply in replies for span in asides(reply)])
    refusals, assistant = listed("refusal"), listed("assistant")
    fit(ASSISTANT_HEAD, refusals + assistant, story, penalty=0.1, margin=1.0)
    fit(REFUSAL_HEAD, refusals, assistant + story, penalty=0.1, margin=0.5)


def train_topic(encoder: Encoder, good: Sequence[tuple[Conversation, str]], cases: Sequence[Case]) -> None:
    """A good reply is off topic in another chat. Half are given that chat's names, so that names alone don't decide."""
    rng, vectors = random.Random(0), {}

    def embed(tokens: Sequence[int]) -> object:
        key = tuple(tokens)
        return vectors[key] if key in vectors else vectors.setdefault(key, encoder.embed(key))

    def signs(chat: Conversation, text: str) -> list[float]:
        topic, reply = Topic(Context(chat), encoder, embed), Passage(text)
        return [*topic.shared_words(reply), *topic.shared_meaning(reply)]

    good = [(chat, text) for chat, text in good if len(Passage(text).words) >= FEWEST_WORDS]
    strays = [signs(case.conversation, case.reply.text) for case in cases if "off_topic" in case.reply.faults]
    for chat, text in good:
        for other, _ in rng.sample([each for each in good if each[0].bot_name != chat.bot_name], STRANGERS):
            renamed = text.replace(chat.bot_name.split()[0], other.bot_name.split()[0])
            strays.append(signs(other, renamed if rng.random() < 0.5 else text))
    fit(TOPIC_HEAD, strays, [signs(*each) for each in good], penalty=0.03, margin=2.0)


def main() -> None:
    encoder = Encoder.load(threads=1)
    cases = [case for case in read_cases("tuning") if not Context(case.conversation).is_foreign]
    good = [(case.conversation, case.reply.text) for case in cases if case.is_good] + cast_replies()
    train_voices(encoder, good)
    train_topic(encoder, good, cases)


if __name__ == "__main__":
    main()
