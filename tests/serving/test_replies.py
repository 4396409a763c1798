"""Replies from a scripted model on each real engine."""

import asyncio
import dataclasses
import json

import pytest

from tests.support.engines import running_model
from tests.support.models import BARE, added_token, byte_tokenizer, scripted_model
from tiltyard.errors import TiltyardError
from tiltyard.prompt.conversation import Conversation
from tiltyard.serving.engines.llama_cpp import LlamaCpp


@pytest.fixture(scope="module")
def model(scripted, tmp_path_factory, default_reward, either_engine):
    with running_model(scripted, tmp_path_factory.mktemp("artifact"), default_reward, either_engine) as running:
        yield running


def speaker(model, formatter=BARE, **params):
    return model.speaker(formatter=formatter, generation_params={"best_of": 2, "max_output_tokens": 12, **params})


def reply(model, message, seed=1, cold=False, **params):
    return model.run(speaker(model, **params).reply(Conversation().then("user", message), seed=seed, cold=cold))


def texts(answer):
    return [candidate.text for candidate in answer.candidates]


def test_without_a_stop_a_reply_runs_to_the_limit_and_never_samples_padding_rows(model):
    answer = reply(model, "1")
    assert answer.model_output.startswith("Hello there")
    assert len(answer.model_output) == len("Hello there") + 9
    assert {(each.tokens, each.finish_reason) for each in answer.candidates} == {(12, "length")}
    assert (answer.usage.prompt_tokens, answer.usage.completion_tokens) == (1, 24)


@pytest.mark.parametrize(
    ("cue", "stop", "text", "tokens"),
    [
        pytest.param("1", "<|stop|>", "Hello there", 3, id="a special token, by its id"),
        pytest.param("2", "<|stop|>", "Bye", 3, id="a special token, spelt out as text"),
        pytest.param("3", "User:", "Good day", 3, id="across tokens"),
        pytest.param("3", "ay", "Good d", 2, id="inside a token"),
        pytest.param("4", "\n", "One", 2, id="config.json's end id"),
        pytest.param("5", "\n", "Two", 2, id="generation_config.json's end id"),
        pytest.param("6", "\n", "Three", 2, id="the tokenizer's end id"),
        pytest.param("7", "\n", "Hi 😀", 6, id="an end of turn, after an emoji in four tokens"),
    ],
)
def test_generation_stops_and_the_text_is_cut_exactly_there(model, cue, stop, text, tokens):
    answer = reply(model, cue, stopping_words=[stop])
    assert answer.model_output == text
    assert {(each.tokens, each.finish_reason) for each in answer.candidates} == {(tokens, "stop")}


@pytest.mark.parametrize("limit", [2, 3, 4])
def test_an_emoji_cut_by_the_limit_leaves_whole_characters(model, limit):
    [candidate] = reply(model, "7", max_output_tokens=limit, best_of=1).candidates
    assert (candidate.text, candidate.finish_reason) == ("Hi", "length")


def test_when_every_candidate_starts_with_the_stopping_word_the_text_after_the_blank_lines_is_the_reply(model):
    assert reply(model, "8").model_output == "After the gap"


@pytest.mark.parametrize("cue", ["9", "#"], ids=["ends at once", "has no room left after its thought is closed"])
def test_nothing_to_show_is_a_reported_failure(model, cue):
    with pytest.raises(TiltyardError) as failure:
        reply(model, cue, max_output_tokens=4)
    assert failure.value.problem.code == "blank_reply"


def test_reasoning_that_is_only_closed_is_not_shown(model):
    assert reply(model, "$", stopping_words=[]).model_output == "Answer"


def test_reasoning_is_not_shown_when_a_stopping_word_cuts_it_before_its_closing_tag(tmp_path, default_reward):
    repo = scripted_model(tmp_path / "reasoner")
    tokenizer = byte_tokenizer()
    tokenizer["added_tokens"].insert(0, added_token("</think>", tokenizer["model"]["vocab"]["</think>"], special=False))
    (repo / "tokenizer.json").write_text(json.dumps(tokenizer))
    with running_model(repo, tmp_path, default_reward) as reasoner:
        assert reply(reasoner, "$", stopping_words=["\n"]).model_output == "Answer"


def test_reasoning_that_the_template_opens_is_not_shown(model):
    opened = BARE | {"response_template": "<think>\n"}
    answer = reply(model, "x", formatter=opened, thinking=True, max_thinking_tokens=40, stopping_words=[])
    assert {(len(each.text), each.tokens) for each in answer.candidates} == {(12, 52)}


def test_a_seed_gives_eight_streams_that_repeat_and_a_retry_gives_others(model):
    first, again, retry = (texts(reply(model, "x", seed=seed, best_of=8)) for seed in (7, 7, 8))
    assert len(set(first)) == 8
    assert again == first
    assert not set(retry) & set(first)


def test_without_a_seed_a_retry_gives_other_streams(model):
    assert not set(texts(reply(model, "x", seed=None))) & set(texts(reply(model, "x", seed=None)))


def test_best_of_64_on_eight_slots_gives_64_candidates_and_the_highest_score_wins(model):
    answer = reply(model, "x", best_of=64)
    assert len(set(texts(answer))) == 64
    assert len({each.score for each in answer.candidates}) > 1
    assert answer.model_output == max(answer.candidates, key=lambda each: each.score).text


def test_a_blank_candidate_never_beats_one_with_text(model):
    class LovesSilence:
        def score(self, conversation, replies):
            return [-len(text) for text in replies]

    half_the_letters = speaker(model, best_of=8, stopping_words=list("KLMNOPQR"))
    chat = Conversation().then("user", "x")
    answer = model.run(dataclasses.replace(half_the_letters, reward_model=LovesSilence()).reply(chat, seed=1))
    assert "" in texts(answer)
    assert answer.model_output


def test_the_last_of_64_stopping_words_stops_the_engine(model):
    answer = reply(model, "3", stopping_words=[*(f"word {n}" for n in range(63)), "User:"])
    assert {(each.text, each.tokens) for each in answer.candidates} == {("Good day", 3)}


def test_presence_and_frequency_penalties_count_the_reply_and_not_the_prompt(model):
    for penalty in ("presence_penalty", "frequency_penalty"):
        assert set(texts(reply(model, "QQQQ%", temperature=0, max_output_tokens=1, **{penalty: 2}))) == {"Q"}
        assert len(set(reply(model, "x", temperature=0, **{penalty: 2}).model_output)) == 12
    assert len(set(reply(model, "x", temperature=0).model_output)) == 1


def test_the_repetition_penalty_counts_the_prompt(model):
    assert (
        reply(model, "Q" + "x" * 200 + "%", temperature=0, max_output_tokens=1, repetition_penalty=1.2).model_output
        == "R"
    )


def test_temperature_comes_before_min_p_as_in_vllm(model):
    # R is 0.41 times as likely as Q, and 0.64 times at temperature 2.
    cool, hot = (
        set(texts(reply(model, "%", best_of=32, max_output_tokens=1, min_p=0.5, temperature=t))) for t in (1, 2)
    )
    assert (cool, hot) == ({"Q"}, {"Q", "R"})


def test_a_next_turn_reuses_the_prefix_but_a_timed_request_does_not(model):
    opening = "a long opening " * 10
    reply(model, opening)
    assert reply(model, opening + "more").usage.cached_tokens >= len(opening) - 1 - model.slack
    assert reply(model, opening + "more", cold=True).usage.cached_tokens == 0


def test_requests_that_together_overflow_the_cache_take_turns(model):
    async def together():
        wide = speaker(model, max_input_tokens=2000, best_of=1)
        return await asyncio.gather(*(wide.reply(Conversation().then("user", letter * 3000)) for letter in "abcd"))

    assert [answer.usage.prompt_tokens for answer in model.run(together())] == [2000] * 4
    # What they leave behind fills the cache, in slots that the next request's candidates need.
    assert len(reply(model, "another chat " * 20, best_of=8).candidates) == 8


def test_a_slot_is_never_erased_beside_a_request_that_may_have_taken_it(model, monkeypatch):
    """llama.cpp would put the erasure off until a slot is next freed, which may be never."""
    if not isinstance(model.engine, LlamaCpp):
        pytest.skip("only llama.cpp has slots")
    post, in_flight, beside_erasures = model.engine._http.post, [], []

    async def watched(path, **options):
        if path.startswith("/slots"):
            beside_erasures.append(len(in_flight))
            return await post(path, **options)
        in_flight.append(path)
        try:
            return await post(path, **options)
        finally:
            in_flight.pop()

    async def together():
        talkers = [speaker(model, best_of=2, max_output_tokens=length) for length in (2, 20, 40, 60)]
        await asyncio.gather(*(each.reply(Conversation().then("user", "1")) for each in talkers))

    monkeypatch.setattr(model.engine._http, "post", watched)
    for _ in range(3):
        model.run(together())
    assert set(beside_erasures) == {0}


def test_several_chats_each_keep_their_prefix(model):
    openings = [f"{name} begins a long chat. " * 10 for name in ("Ann", "Bob", "Cleo", "Dan")]
    for best_of in (8, 2, 1):
        for opening in openings:
            reply(model, f"{opening}{best_of}x", best_of=best_of)
        for opening in openings:
            answer = reply(model, f"{opening}{best_of}x and more", best_of=best_of)
            assert answer.usage.cached_tokens > len(opening) - model.slack


def test_reading_ahead_leaves_only_the_new_message_to_read_even_when_the_cut_moves(model):
    talker = speaker(model, max_input_tokens=256, best_of=8)
    chat, cuts = Conversation().then("user", "so it begins, x"), set()
    for turn in range(14):
        answer = model.run(talker.reply(chat))
        assert turn == 0 or answer.usage.prompt_tokens - answer.usage.cached_tokens <= 15 + model.slack
        cuts.add(answer.truncation.history_tokens)
        model.run(talker.read_ahead(chat, answer.model_output))
        chat = chat.then("bot", answer.model_output).then("user", f"and message {turn % 10} x")
    assert len(cuts) > 2
