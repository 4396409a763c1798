"""The official client against a real server."""

import openai
import pytest

from tests.support.endpoints import saying
from tests.support.manual import first_python_block
from tests.support.models import BARE

# The client marks text completions as deprecated.
pytestmark = pytest.mark.filterwarnings("ignore:deprecated")

IMAGE = {"type": "image_url", "image_url": {"url": "data:image/png;base64,AAAA"}}
TOOLS = [{"type": "function", "function": {"name": "now"}}]


@pytest.fixture(scope="module")
def endless(server, plain_model):
    """It runs past line breaks, and at temperature 0 never meets its stopping word."""
    return server.deploy(plain_model, formatter=BARE, best_of=1, max_output_tokens=30_000, stopping_words=["QR"])


def ask(client, model, message, **fields):
    return client.chat.completions.create(model=model, messages=[{"role": "user", "content": message}], **fields)


def pieces(stream):
    return [choice.delta.content for chunk in stream for choice in chunk.choices if choice.delta.content]


def give(server, key, reply_id, kind="thumbs_up"):
    return server.http_with(key).post("/feedback", json={"reply_id": reply_id, "kind": kind})


def test_models_are_the_routes_and_the_deployed_submissions(server, client, single, tmp_path):
    server.client.set_route("listed", {single: 1})
    undeployed = server.submit(tmp_path / "nothing")
    listed = {model.id for model in client.models.list()}
    assert listed & {single, "listed", undeployed} == {single, "listed"}
    assert (client.models.retrieve(single).owned_by, client.models.retrieve("listed").ready) == ("local", True)
    with pytest.raises(openai.InternalServerError, match="503"):
        client.models.retrieve(undeployed)
    with pytest.raises(openai.ConflictError):
        ask(client, undeployed, "4")


@pytest.mark.parametrize(
    ("cue", "fields", "text", "reason"),
    [
        ("1", {"stop": "<|stop|>"}, "Hello there", "stop"),
        ("2", {"stop": ["<|stop|>"]}, "Bye", "stop"),
        ("3", {"stop": ["User:", ""]}, "Good day", "stop"),
        ("3", {"stop": ["User:"], "max_tokens": 2}, "Good day Us", "length"),
        ("7", {}, "Hi 😀", "stop"),
        ("7", {"max_completion_tokens": 3}, "Hi", "length"),
        ("8", {}, "After the gap", "stop"),
    ],
)
def test_streamed_text_equals_unstreamed(client, single, cue, fields, text, reason):
    whole = ask(client, single, cue, **fields)
    openai.types.chat.ChatCompletion.model_validate(whole.to_dict())
    assert (whole.choices[0].message.content, whole.choices[0].finish_reason) == (text, reason)
    chunks = list(ask(client, single, cue, stream=True, **fields))
    for chunk in chunks:
        openai.types.chat.ChatCompletionChunk.model_validate(chunk.to_dict())
    assert ("".join(pieces(chunks)), chunks[-1].choices[0].finish_reason) == (text, reason)
    assert chunks[0].choices[0].delta.role == "assistant"


def test_best_of_one_streams_live_and_best_of_four_after_the_pick(server, client, key, single, picky):
    for model, count, tokens in ((single, 12, 12), (picky, 1, 32)):
        *chunks, last = ask(client, model, "x", seed=5, stream=True, stream_options={"include_usage": True})
        assert len(pieces(chunks)) == count
        assert "".join(pieces(chunks)) == ask(client, model, "x", seed=5).choices[0].message.content
        assert (last.choices, last.usage.completion_tokens, last.usage.total_tokens) == ([], tokens, tokens + 1)
        assert {(chunk.id, chunk.model) for chunk in chunks} == {(last.id, model)}
        assert give(server, key, last.id).json() == {"counted": True}
    assert len(pieces(ask(client, picky, "x", stream=True, extra_body={"best_of": 1}))) == 8


def test_n_choices_differ_repeat_with_a_seed_and_count_as_one_reply(server, client, key, picky):
    before = server.client.show(picky).num_conversations
    whole = ask(client, picky, "x", n=3, seed=1)
    texts = [choice.message.content for choice in whole.choices]
    assert (len(set(texts)), whole.usage.prompt_tokens, whole.usage.completion_tokens) == (3, 1, 96)
    assert server.client.show(picky).num_conversations == before + 1
    assert [give(server, key, each.reply_id).json()["counted"] for each in whole.choices] == [True, False, False]
    with client.chat.completions.stream(model=picky, messages=[{"role": "user", "content": "x"}], n=3, seed=1) as live:
        assert [choice.message.content for choice in live.until_done().current_completion_snapshot.choices] == texts


def test_an_overridden_reply_counts_for_nothing(server, client, key, single):
    def figures():
        record = server.client.show(single)
        return record.num_conversations, record.thumbs_down or 0, record.retry_rate

    before, greedy = figures(), ask(client, single, "x", temperature=0)
    assert len(set(greedy.choices[0].message.content)) == 1
    for reply in (greedy, ask(client, single, "x", stop="y"), client.completions.create(model=single, prompt="x")):
        for kind in ("thumbs_down", "retry"):
            assert give(server, key, reply.id, kind).json() == {"counted": False}
    assert figures() == before
    restated = ask(client, single, "x", temperature=1, max_tokens=12, stop="\n")
    give(server, key, restated.id, "thumbs_down")
    assert figures()[:2] == (before[0] + 1, before[1] + 1)


def test_a_retry_becomes_a_battle_only_between_replies_that_count(server, client, single, picky):
    server.client.set_route("rivals", {single: 1, picky: 1}, retry_battles=True)
    for first, second, battles in (({}, {}, True), ({"top_p": 0.9}, {}, False), ({}, {"top_p": 0.9}, False)):
        earlier = ask(client, "rivals", "x", **first)
        retry = ask(client, "rivals", "x", extra_body={"retry_of": earlier.id}, **second)
        assert {earlier.model, retry.model} == {single, picky}
        assert bool(retry.choices[0].battle) == battles


def test_a_text_completion_takes_markers_and_keeps_its_leading_whitespace(client, single):
    done = client.completions.create(model=single, prompt=["<|im_start|>4", "8"], n=2)
    assert [choice.text for choice in done.choices] == ["One"] * 2 + ["\n\n \nAfter the gap"] * 2
    assert (done.object, done.usage.prompt_tokens) == ("text_completion", 3)
    stream = client.completions.create(model=single, prompt="8", stream=True)
    assert [chunk.choices[0].text for chunk in stream] == ["\n\n \nAfter", " the gap", ""]


def test_more_and_longer_candidates_than_the_engine_was_sized_for_take_turns(client, single):
    reply = ask(client, single, "4", max_tokens=2000, extra_body={"best_of": 16})
    assert (reply.choices[0].message.content, reply.usage.completion_tokens) == ("One", 32)


def test_functions_and_blends_answer_and_take_overrides(server, client, key, mock, single, picky, function):
    mock.answer = lambda body: saying("<think>hm</think> Hello, Sam: hi")
    assert pieces(ask(client, function, "x", stream=True, temperature=0.25, stop=", Sam:")) == ["Hello"]
    assert (mock.requests[-1][1]["temperature"], mock.requests[-1][1]["stop"]) == (0.25, [", Sam:"])
    assert client.completions.create(model=function, prompt="Once").usage.estimated
    assert mock.requests[-1][1]["messages"] == [{"role": "user", "content": "Once"}]
    for kind in ("blend", "reward_blend"):
        draft = {"submission_type": kind, "submissions": [single, picky]}
        blend = server.client.wait(server.client.submit(draft).submission_id).submission_id
        live = pieces(ask(client, blend, "x", stream=True, max_tokens=5, extra_body={"best_of": 1}))
        assert list(map(len, live)) == ([1] * 5 if kind == "blend" else [5])
        assert client.completions.create(model=blend, prompt="4").choices[0].text == "One"
        counted = [give(server, key, ask(client, blend, "x", top_p=top_p).id).json()["counted"] for top_p in (1, 0.5)]
        assert counted == [True, False]


def test_an_error_has_its_status_before_a_stream_and_ends_one_that_has_begun(server, client, mock, endless, function):
    with pytest.raises(openai.APIStatusError, match=r"424 .*every candidate was blank"):
        ask(client, endless, "9", stream=True)
    mock.answer = lambda body: saying("From the fallback")
    server.client.set_route("safe", {endless: 1}, fallback=function)
    assert pieces(ask(client, "safe", "9", stream=True)) == ["From the fallback"]
    stream = ask(client, "safe", "$", stream=True)
    assert [next(stream).choices[0].delta.content for _ in range(2)] == ["", "musing"]
    with pytest.raises(openai.APIError) as failure:
        list(stream)
    assert failure.value.code == "reply_withdrawn"


def test_hanging_up_stops_the_reply_and_frees_its_room(server, client, key, endless):
    # Each reply reserves nearly the whole cache, so a second one starts only when the first has let go.
    with ask(client, endless, "x", temperature=0, stream=True) as stream:
        abandoned = next(stream).id
    assert ask(client, endless, "4").choices[0].message.content == "One"
    assert give(server, key, abandoned).status_code == 404


@pytest.mark.parametrize(
    ("fields", "param", "words"),
    [
        ({"tools": TOOLS}, "tools", "Builtin Tools"),
        ({"response_format": {"type": "json_object"}}, "response_format", "not supported"),
        ({"logit_bias": {"5": 100}}, "logit_bias", "not supported"),
        ({"messages": [{"role": "user", "content": [IMAGE]}]}, "messages.0.content", "image_url"),
        ({"messages": [{"role": "tool", "content": "4"}]}, "messages.0.role", "Tools are not"),
        ({"messages": [{"role": "assistant", "tool_calls": TOOLS}]}, "messages.0.tool_calls", "not supported"),
        ({"messages": []}, "messages", "oldest first"),
        ({"top_p": -1}, "top_p", "above 0"),
        ({"stop": ["x" * 201]}, "stop", "200"),
        ({"max_completion_tokens": 0}, "max_completion_tokens", "1 or more"),
        ({"n": 17, "stream": True}, "n", "TILTYARD_MAX_BEST_OF"),
        ({"best_of": 17}, "best_of", "TILTYARD_MAX_BEST_OF"),
    ],
)
def test_bad_input_is_a_bad_request_that_names_the_field(client, single, fields, param, words):
    with pytest.raises(openai.BadRequestError, match=words) as failure:
        ask(client, single, "4", extra_body=fields)
    assert (failure.value.param, failure.value.type) == (param, "invalid_request_error")


@pytest.mark.parametrize("limit", [-1, 5000, 30_001])
def test_a_limit_beyond_the_windows_or_the_servers_is_lowered(client, single, limit):
    assert ask(client, single, "4", max_tokens=limit).choices[0].message.content == "One"


def test_other_errors_have_openais_shape(client, single):
    with pytest.raises(openai.AuthenticationError) as failure:
        client.with_options(api_key="wrong").models.list()
    assert failure.value.code == "invalid_api_key"
    with pytest.raises(openai.NotFoundError) as failure:
        ask(client, "gpt-4", "4", stream=True)
    assert (failure.value.code, failure.value.param) == ("model_not_found", "model")
    with pytest.raises(openai.NotFoundError) as failure:
        client.embeddings.create(model=single, input="4")
    assert failure.value.code == "not_found"


def test_what_front_ends_send_is_accepted(client, single):
    sliders = {"temperature": 1, "top_p": 1, "frequency_penalty": 0, "presence_penalty": 0, "max_tokens": 300}
    tavern_chat = sliders | {"logit_bias": {}, "n": None, "logprobs": True, "top_logprobs": 5, "stop": ["\nSam:"]}
    open_webui = {"tools": TOOLS, "tool_choice": "none", "reasoning_effort": "low", "user": {"id": "1"}, "seed": None}
    for fields in (tavern_chat, open_webui, {"tools": [], "response_format": {"type": "text"}, "stream_options": None}):
        assert pieces(ask(client, single, "4", stream=True, extra_body=fields)) == ["One"]
    tavern_text = sliders | {"seed": -1, "top_k": 0, "min_p": 0.05, "repetition_penalty": 1.1, "rep_pen_range": 0}
    tavern_text |= {"n": 1, "best_of": 1, "logit_bias": [], "grammar_string": "", "json_schema": {}, "logprobs": 10}
    assert client.completions.create(model=single, prompt="4", extra_body=tavern_text).choices[0].text == "One"


def test_the_manuals_app_gives_feedback(server, key, picky, monkeypatch, capsys):
    server.client.set_route("app", {picky: 1})
    before, code = server.client.show(picky).thumbs_up or 0, first_python_block("reference/api.md", "OpenAI's API")
    for name, value in {"TILTYARD_URL": server.client.url, "TILTYARD_KEY": key, "no_proxy": "127.0.0.1"}.items():
        monkeypatch.setenv(name, value)
    exec(code, {"input": lambda _: "y"})
    assert len(code.splitlines()) <= 10
    assert len(capsys.readouterr().out.strip()) == 8
    assert server.client.show(picky).thumbs_up == before + 1


@pytest.mark.parametrize("stream", [False, True])
def test_a_requests_bans_reach_the_model(client, single, stream):
    def said(cue, **extra):
        asked = {"model": single, "stream": stream, "temperature": 0, "max_tokens": 3, "extra_body": extra}
        texts, chats = client.completions.create(prompt=cue, **asked), [{"role": "user", "content": cue}]
        chat = client.chat.completions.create(messages=chats, **asked)
        if not stream:
            return {texts.choices[0].text, chat.choices[0].message.content}
        return {"".join(x.choices[0].text for x in texts), "".join(x.choices[0].delta.content or "" for x in chat)}

    assert said("1") == {"Hello there"}
    [other] = said("1", banned_strings=["THERE"], dry_multiplier=0.8, dry_sequence_breakers='["\\n"]')
    assert (other.startswith("Hello"), "there" in other) == (True, False)


def test_a_formatted_prompt_that_opens_a_thought_gets_the_budget_and_then_its_reply(client, single):
    answer = client.completions.create(model=single, prompt="<think>", extra_body={"max_thinking_tokens": 40})
    assert (len(answer.choices[0].text.strip()), answer.usage.completion_tokens) == (12, 52)
