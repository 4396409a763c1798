"""Samplers, banned phrases and thoughts on each real engine, with a model whose odds are known."""

import itertools

import pytest

from tests.support.engines import running_model
from tests.support.models import BARE, chain_model
from tiltyard.chat.turns import TextStream
from tiltyard.prompt.conversation import Conversation
from tiltyard.serving.engines.llama_cpp import LlamaCpp

HARMONY = ["<|channel|>", "<|message|>", "<|end|>", "<|start|>"]


def chain(*tokens):
    return {token: {follower: 0} for token, follower in itertools.pairwise(tokens)}


FOLLOWS = {
    # 61%, 22%, 14% and 3%.
    "1": {"A": 0, "B": -1, "C": -1.5, "D": -3},
    "2": {"E": 0, "F": -10},
    # It would say xyxyxy… for ever.
    "x": {"y": 0, "z": -3},
    "y": {"x": 0},
    # The phrase, in four spellings, and then words of it on their own.
    "3": {"She": 0},
    "She": {" shivers": 0, " SHIVERS": -1, " shi": -2, " nods": -3},
    " shi": {"vers": 0},
    **{each: {" down": 0} for each in (" shivers", " SHIVERS", "vers")},
    **chain(" nods", " and", " Shivers", ",", " looking", " down", " again"),
    "4": {"Well": 0},
    "Well": {" no" + "o" * length: -length / 10 for length in range(1, 12)},
    # Gemma 4's channel: a thought that ends, and one that never would.
    **chain("5", "<|channel>", "thought"),
    **chain("thought", " secret", " plan", "<channel|>", "Fine", " day", "\n", " musing", " musing"),
    # gpt-oss's, whose last tag here leads into a thought again.
    **chain("6", "<|channel|>", "analysis", "<|message|>", " hmm", "<|end|>"),
    # Tags that are spelt out as text.
    **chain("7", "[TH", "INK]", " hidden", " hidden"),
    **chain("]", "Aye"),
    "9": {"No": 0, b"\xf0": -1},
    **chain("8", "Ha ", *(bytes([byte]) for byte in "😀".encode()), " ha"),
}


@pytest.fixture(scope="module")
def model(tmp_path_factory, either_engine):
    class Indifferent:
        def score(self, conversation, replies):
            return [0.0] * len(replies)

    repo = chain_model(tmp_path_factory.mktemp("chain") / "repo", FOLLOWS, ["<|channel>", "<channel|>", *HARMONY])
    with running_model(repo, tmp_path_factory.mktemp("artifact"), Indifferent(), either_engine) as running:
        yield running


@pytest.fixture
def llama_cpp(model):
    if not isinstance(model.engine, LlamaCpp):
        pytest.skip("only llama.cpp has these samplers")
    return model


def reply(model, cue, on_text=None, **params):
    usual = {"best_of": 1, "temperature": 0, "top_k": 0, "max_output_tokens": 12}
    speaker = model.speaker(formatter=BARE, generation_params=usual | params)
    return model.run(speaker.reply(Conversation().then("user", cue), seed=1, on_text=on_text))


def drawn(model, cue, **params):
    answer = reply(model, cue, **{"temperature": 1, "best_of": 32, "max_output_tokens": 1} | params)
    return "".join(sorted({each.text for each in answer.candidates}))


def streamed(model, cue, **params):
    """The relay refuses to finish if anything that it sent was taken back."""
    pieces = []
    relay = TextStream(pieces.append)
    whole = reply(model, cue, relay.hear, **params)
    relay.finish(whole.model_output)
    assert whole.model_output == reply(model, cue, **params).model_output
    return whole, pieces


@pytest.mark.parametrize(
    ("params", "letters"),
    [
        ({"top_k": 3}, "ABC"),
        ({"top_k": 3, "xtc_probability": 1, "xtc_threshold": 0.2}, "BC"),
        ({"top_k": 3, "xtc_probability": 1, "xtc_threshold": 0.1}, "C"),
        ({"typical_p": 0.1}, "B"),  # Its surprise is nearest to the mean.
        ({"top_n_sigma": 0.2}, "AB"),  # The whole vocabulary's deviation is about 6.
        ({"top_n_sigma": 0.1}, "A"),
        ({"min_p": 0.3, "temperature": 4}, "ABCD"),
        ({"min_p": 0.3, "temperature": 4, "samplers": ["min_p", "temperature"]}, "AB"),
        ({"min_p": 0.3, "samplers": ["temperature"]}, "AB"),
    ],
)
def test_each_sampler_keeps_the_tokens_that_it_should(llama_cpp, params, letters):
    assert drawn(llama_cpp, "1", **params) == letters


def test_a_temperature_of_five_reaches_what_two_does_not(llama_cpp):
    assert [drawn(llama_cpp, "2", top_k=2, temperature=each) for each in (2, 5)] == ["E", "EF"]


@pytest.mark.parametrize(
    ("params", "text"),
    [
        ({"dry_multiplier": 0}, "yxyxyxyxyxyx"),
        ({}, "yxyxz"),
        ({"dry_sequence_breakers": []}, "yxyxz"),
        ({"dry_allowed_length": 6}, "yxyxyxyxz"),
        ({"dry_multiplier": 1, "dry_base": 1.3}, "yxyxyxyxz"),
        ({"dry_sequence_breakers": ["y"]}, "yxyxyxyxyxyx"),
        ({"dry_penalty_last_n": 3}, "yxyxyxyxyxyx"),
    ],
)
def test_dry_breaks_a_loop(llama_cpp, params, text):
    assert reply(llama_cpp, "x", **{"dry_multiplier": 4} | params).model_output == text


def test_dry_and_the_repetition_penalty_reach_back_as_far_as_their_range(llama_cpp):
    cue = "abxy" + "." * 200 + "abx"
    for sampler, reach in (
        ({"dry_multiplier": 4}, "dry_penalty_last_n"),
        ({"repetition_penalty": 1.2}, "repeat_last_n"),
    ):
        said = [reply(llama_cpp, cue, max_output_tokens=1, **sampler, **{reach: n}).model_output for n in (0, 300, 100)]
        assert said == ["z", "z", "y"]


def test_only_the_prompts_tokens_within_the_range_are_refunded(llama_cpp):
    params = {"frequency_penalty": 2, "repeat_last_n": 4, "max_output_tokens": 1}
    assert reply(llama_cpp, "zzzz....x", **params).model_output == "y"
    assert reply(llama_cpp, "....yyyx", **params).model_output == "y"


def test_a_banned_phrase_is_never_said_or_streamed_but_its_words_are(model):
    assert reply(model, "3").model_output == "She shivers down again"
    whole, pieces = streamed(model, "3", banned_strings=["Shivers down"])
    assert (whole.model_output, whole.finish_reason) == ("She nods and Shivers, looking down again", "stop")
    assert len(pieces) > 4
    several = reply(model, "3", banned_strings=["shivers down"], best_of=4, temperature=1)
    assert {each.text for each in several.candidates} == {whole.model_output}


def test_a_model_that_insists_on_a_banned_phrase_is_cut_off_before_it(model, monkeypatch):
    monkeypatch.setattr("tiltyard.serving.candidate._MOST_BACKUPS", 3)
    whole, _ = streamed(model, "4", banned_strings=["noo"])
    assert (whole.model_output, whole.finish_reason) == ("Well", "length")


def test_a_character_stays_whole_when_two_requests_share_it(model, monkeypatch):
    monkeypatch.setattr("tiltyard.serving.candidate._FIRST_LOOK", 3)
    assert streamed(model, "8")[0].model_output == "Ha 😀 ha"
    assert streamed(model, "9", banned_strings=["no"])[0].model_output == "😀 ha"


@pytest.mark.parametrize(("cue", "text"), [("5", "Fine day"), ("7", "Aye")], ids=["special tokens", "text"])
def test_with_thinking_off_a_thought_is_closed_as_soon_as_it_opens(model, cue, text):
    whole, _ = streamed(model, cue, max_output_tokens=20)
    assert whole.model_output == text
    assert whole.usage.completion_tokens <= 12


def test_a_thought_has_its_own_budget_and_the_reply_follows_when_that_runs_out(model):
    params = {"thinking": True, "max_thinking_tokens": 40, "max_output_tokens": 2, "stopping_words": []}
    whole, pieces = streamed(model, "5", **params)
    assert (pieces, whole.usage.completion_tokens) == (["Fine", " day"], 42)
    assert {each.text for each in reply(model, "5", best_of=3, **params).candidates} == {"Fine day"}


def test_an_end_token_within_a_channels_closing_does_not_end_the_reply(model):
    assert streamed(model, "6", max_output_tokens=30)[0].model_output == "hmm"
