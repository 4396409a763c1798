"""Requests as front ends send them, read without a server."""

import openai
import pytest
from fastapi import FastAPI
from fastapi.testclient import TestClient

from tiltyard.errors import InvalidInput, TooMany, parse
from tiltyard.serving.overrides import Overrides
from tiltyard.submission.fields import GenerationParams
from tiltyard.web.compat.openai.requests import ChatCompletionRequest, CompletionRequest
from tiltyard.web.problems import handle_errors


def conversation(*messages, **fields):
    listed = [dict(zip(("role", "content", "name"), each, strict=False)) for each in messages]
    return parse(ChatCompletionRequest, {"model": "m", "messages": listed, **fields}).chat_requests()[0].conversation


def turns(chat):
    return [(turn.sender, turn.message) for turn in chat.chat_history]


def test_leading_system_messages_are_the_memory_and_later_ones_keep_their_place():
    parts = [{"type": "text", "text": "Any"}, {"type": "text", "text": "ships?"}]
    chat = conversation(
        ("system", "Be Wren."), ("developer", "Be brief."), ("user", parts), ("assistant", None), ("system", "[Night]")
    )
    assert (chat.memory, chat.bot_name, chat.user_name) == ("Be Wren.\n\nBe brief.", "Bot", "User")
    assert turns(chat) == [("user", "Any\nships?"), ("bot", ""), ("user", "[Night]")]


def test_names_come_from_the_messages_and_examples_are_the_prompt():
    messages = [
        ("system", "Hello?", "example_user"),
        ("system", "Ahoy.", "example_assistant"),
        ("assistant", "Evening.", "Wren"),
        ("user", "Hi", "Sam"),
        ("assistant", "Squawk.", "Gull"),
    ]
    chat = conversation(*messages)
    assert (chat.memory, chat.prompt) == ("", "Sam: Hello?\nWren: Ahoy.")
    assert turns(chat) == [("bot", "Evening."), ("user", "Hi"), ("bot", "Gull: Squawk.")]
    assert turns(conversation(*messages, bot_name="Gull"))[::2] == [("bot", "Wren: Evening."), ("bot", "Squawk.")]


@pytest.mark.parametrize("roles", [("system", "system"), ("user", "assistant")])
def test_examples_name_nobody_and_stay_between_their_headings(roles):
    pair = [(roles[0], "Busy?", "example_user"), (roles[1], "Always.", "example_assistant")]
    chat = conversation(("system", "[One]"), *pair, ("system", "[Two]"), *pair, ("system", "[Go]"), ("user", "Hi"))
    assert (chat.memory, chat.prompt) == ("[One]", "User: Busy?\nBot: Always.\n[Two]\nUser: Busy?\nBot: Always.\n[Go]")
    assert (chat.bot_name, chat.user_name, turns(chat)) == ("Bot", "User", [("user", "Hi")])


def test_a_null_among_the_stops_and_a_limit_that_means_none_are_taken(settings):
    assert overridden(stop=["\nSam:", None]).stopping_words == ("\nSam:",)
    assert "max_output_tokens" not in overridden(max_tokens=-1).model_fields_set
    capped = Overrides(GenerationParams(max_output_tokens=4096)).capped(settings)
    assert [capped.fitted(GenerationParams(), room).max_output_tokens for room in (8192, 2048)] == [2048, 1024]


def test_a_memory_that_is_too_long_in_all_is_blamed_on_the_messages():
    with pytest.raises(InvalidInput) as failure:
        conversation(("system", "a" * 600_000), ("system", "b" * 600_000))
    assert failure.value.problem.field == "messages"


def test_a_longer_reply_takes_its_room_from_the_prompt():
    longer, own = Overrides(GenerationParams(max_output_tokens=1500)), GenerationParams(temperature=0.5)
    assert longer.fitted(own, 4096) == own.model_copy(update={"max_output_tokens": 1500})
    assert longer.fitted(own, 2048).max_input_tokens == 548


def test_a_limit_on_the_rate_is_openais_error_and_says_when_to_retry():
    app, refusal = FastAPI(), TooMany("busy", "too many.", "Wait.")
    refusal.retry_after = 7
    handle_errors(app)

    @app.get("/v1/models")
    def refuse():
        raise refusal

    client = openai.OpenAI(base_url="http://testserver/v1", api_key="k", http_client=TestClient(app), max_retries=0)
    with pytest.raises(openai.RateLimitError) as failure:
        client.models.list()
    assert (failure.value.type, failure.value.code) == ("rate_limit_error", "busy")
    assert [failure.value.response.headers[name] for name in ("retry-after", "x-should-retry")] == ["7", "true"]


def overridden(prompt="Hi", **fields):
    params = parse(CompletionRequest, {"model": "m", "prompt": prompt, **fields}).chat_requests()[0].overrides.params
    return params.model_copy(update={} if "top_k" in fields else {"top_k": 0})


def test_sillytaverns_values_for_off_turn_nothing_on():
    off = {"typical_p": 1, "typical": 1, "nsigma": 0, "top_n_sigma": 0, "rep_pen": 1, "repeat_last_n": 0}
    off |= {"dry_multiplier": 0, "dry_base": 0, "dry_sequence_breakers": "", "dry_penalty_last_n": 0}
    off |= {"xtc_probability": 0, "xtc_threshold": 0.1, "banned_strings": [], "sampler_order": [6, 0, 1, 3, 4, 2, 5]}
    assert overridden(**off).turned_on() == {}


@pytest.mark.parametrize(
    ("sent", "meant"),
    [
        ({"dry_multiplier": 1, "dry_sequence_breakers": '["\\n", "Wren"]'}, {"dry_sequence_breakers": ("\n", "Wren")}),
        ({"dry_multiplier": 1, "dry_sequence_breakers": "*,:"}, {"dry_sequence_breakers": ("*", ":")}),
        ({"rep_pen": 1.1, "rep_pen_range": 512}, {"repetition_penalty": 1.1, "repeat_last_n": 512}),
        ({"top_p": 0, "top_k": 0}, {"top_k": 1, "top_p": 1}),
        ({"nsigma": 1.5, "typical": 0.9}, {"top_n_sigma": 1.5, "typical_p": 0.9}),
        ({"banned_strings": ["a wink", " ", ""]}, {"banned_strings": ("a wink",)}),
        ({"chat_template_kwargs": {"enable_thinking": True, "other": 1}}, {"thinking": True}),
        ({"prompt": "[INST]Hi[/INST][THINK]", "thinking_budget_tokens": 64}, {"generated_tokens": 128}),
    ],
)
def test_samplers_are_read_as_front_ends_spell_them(sent, meant):
    params = overridden(**sent)
    assert {name: getattr(params, name) for name in meant} == meant


@pytest.mark.parametrize(
    "order",
    [
        {"samplers": ["penalties", "dry", "top_k", "tfs_z", "typ_p", "min_p", "xtc", "temperature", "adaptive_p"]},
        {"sampler_priority": ["repetition_penalty", "top_a", "min_p", "temperature", "no_repeat_ngram"]},
        {"sampler_order": [6, 0, 1, 3, 4, 2, 5]},
        {"temperature_last": True},
    ],
)
def test_each_front_ends_way_to_put_temperature_last(order):
    assert overridden(temperature=3, min_p=0.1, **order).steps_on() == ["min_p", "temperature"]


@pytest.mark.parametrize("sent", [{"dry_multiplier": -1}, {"banned_strings": [1]}, {"samplers": ["warp"]}])
def test_a_bad_sampler_is_refused_by_name(sent):
    with pytest.raises(InvalidInput) as failure:
        overridden(**sent)
    assert failure.value.problem.field.startswith(*sent)
