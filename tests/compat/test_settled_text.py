"""What may be shown of a reply that is still being generated."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.models import added_token, byte_tokenizer, sentencepiece_tokenizer
from tiltyard.chat.turns import TextStream
from tiltyard.prompt.builder import VerbatimBuilder
from tiltyard.prompt.conversation import Conversation
from tiltyard.prompt.endings import Endings
from tiltyard.prompt.tokenizer import RepoTokenizer


def reasoner():
    description = byte_tokenizer()
    description["added_tokens"].insert(0, added_token("</think>", description["model"]["vocab"]["</think>"]))
    return RepoTokenizer(json.dumps(description))


REASONER, PLAIN = reasoner(), RepoTokenizer(json.dumps(sentencepiece_tokenizer()), bos="<s>")


def streamed(tokenizer, text, stops=(), prompt="", limit=None, continues=False):
    """The pieces sent before the end. The relay refuses to finish unless they begin the unstreamed text."""
    endings, pieces = Endings(tokenizer, stops, continues=continues), []
    ids, relay = tokenizer.text_ids(tokenizer.seal(text))[:limit], TextStream(pieces.append)
    for end in range(len(ids) + 1):
        relay.hear(endings.settled(prompt, ids[:end]))
    early, whole = "".join(pieces), endings.finish(prompt, ids, hit_limit=True).text
    relay.finish(whole)
    assert "".join(pieces) == whole
    return early, whole


@settings(max_examples=300)
@given(
    st.lists(st.sampled_from(["a", "b", " ", "\n", "😀", "é", "<", "User:", "Us", "<think>", "</s>"]), max_size=12),
    st.lists(st.sampled_from(["\n", "\n\n", "User:", "\nUser:", "ab", "b", "aba", "😀", "a😀"]), max_size=3),
    st.sampled_from([(PLAIN, ""), (PLAIN, "<think>a\n</think>"), (REASONER, ""), (REASONER, "a\nb</think>")]),
    st.integers(1, 60),
    st.booleans(),
)
def test_streamed_text_equals_unstreamed(parts, stops, model, limit, continues):
    tokenizer, reasoning = model
    streamed(tokenizer, reasoning + "".join(parts), stops, limit=limit, continues=continues)


@pytest.mark.parametrize(
    ("tokenizer", "prompt", "text", "early", "whole"),
    [
        (PLAIN, "", "\n good day \nUs", "good day", "good day \nUs"),
        (PLAIN, "", "hi <thi", "hi", "hi <thi"),
        (PLAIN, "", "<think>secret</think> yes", "yes", "yes"),
        (PLAIN, "<think>\n", "secret</think> yes", "yes", "yes"),
        (REASONER, "", "secret\nstill</think>\n\nyes", "yes", "yes"),
        (REASONER, "", "<think>secret", "", ""),
        (REASONER, "", "maybe secret", "", "maybe secret"),
        (REASONER, "<think>\n\n</think>\n\n", "yes", "yes", "yes"),
    ],
)
def test_text_is_held_back_only_while_it_is_in_doubt(tokenizer, prompt, text, early, whole):
    assert streamed(tokenizer, text, ["\nUser:"], prompt) == (early, whole)


def test_half_an_emoji_does_not_spoil_the_one_before_it():
    assert streamed(PLAIN, "😀😀", limit=-2) == ("😀", "😀")


def test_a_continuation_keeps_the_space_that_sentencepiece_would_drop():
    assert streamed(PLAIN, "time ", continues=True) == (" time", " time")


def test_a_formatted_prompt_keeps_its_markers_and_one_bos_and_loses_its_start():
    chat = Conversation().then("user", "<s>[INST]" + "x" * 50 + "yz[/INST]")
    whole, cut = (VerbatimBuilder(PLAIN, size).build(chat) for size in (100, 32))
    assert (whole.token_ids[:2], whole.token_ids[-1]) == ([1, 3], 4)
    assert cut.token_ids == [1, *whole.token_ids[-31:]]
    assert cut.truncation.newest_message_tokens == len(whole.token_ids) - 32
    assert cut.model_input.endswith("xyz[/INST]")
