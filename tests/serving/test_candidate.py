"""Candidates that take several requests, from an engine that ignores its stopping words."""

import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.models import added_token, byte_tokenizer
from tiltyard.chat.turns import TextStream
from tiltyard.prompt.banned import BannedPhrases
from tiltyard.prompt.endings import Endings, finish_text
from tiltyard.prompt.reasoning import STYLES
from tiltyard.prompt.tokenizer import RepoTokenizer
from tiltyard.serving.candidate import CandidateWriter
from tiltyard.serving.engines.base import Generated
from tiltyard.submission.fields import GenerationParams


def tokenizer_with(tags=(), words=(), *, special=True):
    description = byte_tokenizer()
    vocab = description["model"]["vocab"]
    vocab["<unused>"] = vocab.pop("</think>")
    added = [("<|im_end|>", True), *((tag, special) for tag in dict.fromkeys(tags)), *((word, False) for word in words)]
    description["added_tokens"] = [
        added_token(text, len(vocab) + n, special=flag) for n, (text, flag) in enumerate(added)
    ]
    return RepoTokenizer(json.dumps(description))


def written(endings, params, draw, prompt=""):
    """`draw` takes a step, and gives the tokens that the model would go on with."""
    writer = CandidateWriter(prompt, params, endings, BannedPhrases(params.banned_strings), runs_on=False)
    relay = TextStream(lambda piece: None)
    while not writer.is_done:
        step = writer.next_step()
        assert 0 < step.tokens <= params.generated_tokens - len(step.written)
        ids = draw(step)[: step.tokens]
        for end in range(len(ids) if step.may_stream else 0):
            relay.hear(writer.settled(ids[: end + 1]))
        writer.take(step, Generated(ids, len(ids) == step.tokens))
        relay.hear("" if writer.is_done else writer.settled())
    relay.finish(writer.finished().text)
    return writer.finished().text


@pytest.mark.parametrize("style", STYLES, ids=lambda style: style.opens)
@pytest.mark.parametrize("kind", ["text", "added tokens", "special tokens"])
def test_no_familys_thought_is_shown_whether_it_ends_or_has_to_be_closed(style, kind):
    tokenizer = tokenizer_with(style.tags if kind != "text" else (), special=kind == "special tokens")
    endings = Endings(tokenizer, ["\n"], chat_template=None if style.is_anyones else style.opens + style.closes)

    for thinking, thought in ((False, "pause\n" * 50), (True, "pause\n" * 50), (True, f"pause{style.ending}Go left.")):

        def draw(step, thought=thought):
            so_far = tokenizer.decode(step.written)
            script = style.opening + thought
            rest = script.removeprefix(so_far) if script.startswith(so_far) else ""
            if style.closes in so_far:
                rest = "\nGo left."[len(so_far.rpartition(style.closes)[2].lstrip("\n")) + ("Go" in so_far[-9:]) :]
            return tokenizer.text_ids(tokenizer.seal(rest))

        params = GenerationParams(thinking=thinking, max_thinking_tokens=120, max_output_tokens=100, best_of=1)
        assert written(endings, params, draw) == "Go left."


@pytest.mark.parametrize(
    "text",
    [
        "[THINK]Stall him.[/THINK]Not today.",
        "Stall him.</think>\n\nNot today.",
        "<|channel>thought\nStall him.<channel|>Not today.",
        "<|channel|>analysis<|message|>Stall.<|end|><|start|>assistant<|channel|>final<|message|>Not today.<|return|>",
        "<|START_THINKING|>Stall him.<|END_THINKING|><|START_TEXT|>Not today.<|END_TEXT|>",
        "Here are my reasoning steps:\nStall him.\n[BEGIN FINAL RESPONSE]\nNot today.\n[END FINAL RESPONSE]",
        "Not <seed:think>stall</seed:think>today.<think>And then",
    ],
)
def test_another_servers_text_loses_its_reasoning(text):
    assert finish_text("", text, [], hit_limit=False).text == "Not today."


def test_a_characters_own_thoughts_stay():
    text = "Here are my reasoning steps: <thought>He lies.</thought>"
    assert finish_text("", text, [], hit_limit=False).text == text


WORDS = ["a", "B", " ", "\n", "ab", " a", "b a", "A b", "ß", "ss", "\u2019", "a<", "User", ":"]
WORDY = tokenizer_with(words=[word for word in WORDS if len(word.encode()) > 1])


@settings(max_examples=80)
@given(
    st.lists(
        st.sampled_from(["ab", "a b", " a", "b ", "aab", "sss", "a'", "<a", "user a", "b\na"]), min_size=1, max_size=3
    ),
    st.integers(),
    st.booleans(),
)
def test_no_banned_phrase_gets_through_and_nothing_streamed_is_taken_back(phrases, seed, continues):
    luck, ids = random.Random(seed), [WORDY.text_ids(word)[0] for word in WORDS]
    params = GenerationParams(banned_strings=phrases, max_output_tokens=12, best_of=1)

    def draw(step):
        return luck.choices([each for each in ids if each not in step.banned_ids] or ids, k=step.tokens)

    text = written(Endings(WORDY, ["User:"], continues=continues), params, draw)
    assert not [phrase for phrase in phrases if phrase in text.casefold().replace("\u2019", "'")]
