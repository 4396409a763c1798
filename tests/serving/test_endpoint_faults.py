import asyncio
import itertools
import json
import time
from types import SimpleNamespace

import pytest

from tests.support.endpoints import API_KEY, MockEndpoint, saying, streaming
from tiltyard.errors import TiltyardError, Unavailable
from tiltyard.prompt.conversation import Conversation
from tiltyard.serving.remote.openai_api import OpenAiServer
from tiltyard.serving.remote.remotes import Remotes
from tiltyard.serving.spec import ServingSpec
from tiltyard.submission.draft import check_draft


@pytest.fixture
def mock():
    with MockEndpoint() as running:
        yield running


def ask(mock, time_limit=600):
    return asyncio.run(OpenAiServer(mock.url, "m", time_limit, API_KEY).ask("chat", {}))


@pytest.mark.parametrize(
    ("status", "pieces", "code", "may_pass"),
    [
        (200, [b"<html>"], "endpoint_bad_answer", True),
        (200, [b'{"choices": []}'], "endpoint_bad_answer", True),
        (200, [b'{"choices": [{"index": 0}]}'], "endpoint_bad_answer", True),
        (200, [b'{"choices": [{"text": 5}]}'], "endpoint_bad_answer", True),
        (200, [b"[" * 100_000], "endpoint_bad_answer", True),
        (200, itertools.repeat(b" " * 65536), "endpoint_bad_answer", True),
        (
            200,
            [b'{"choices": [{"text": "Hi", "logprobs": [' + b"[]," * 150_000 + b"[]]}]}"],
            "endpoint_bad_answer",
            True,
        ),
        (500, [b"oops"], "endpoint_error", True),
        (500, itertools.repeat(b"oops" * 1000), "endpoint_error", True),
        (429, [], "endpoint_error", True),
        (401, [f"Wrong key {API_KEY}".encode()], "endpoint_refused", False),
        (307, [], "endpoint_redirects", False),
    ],
)
def test_a_faulty_answer_is_a_named_failure(mock, status, pieces, code, may_pass):
    mock.answer = lambda body: (status, {"Retry-After": "0", "Location": mock.url}, pieces)
    with pytest.raises(TiltyardError) as caught:
        ask(mock)
    assert (caught.value.problem.code, isinstance(caught.value, Unavailable)) == (code, may_pass)
    assert API_KEY not in str(caught.value)
    assert len(mock.requests) == (3 if status == 429 else 1)


def test_a_busy_server_is_asked_again(mock):
    answers = iter([(429, {"Retry-After": "0"}, []), saying("At last")])
    mock.answer = lambda body: next(answers)
    assert ask(mock)[0].content == "At last"


def test_an_answer_that_trickles_for_ever_is_cut_at_the_time_limit(mock):
    mock.answer = lambda body: (200, {}, (time.sleep(0.02) or b" " for _ in itertools.count()))
    with pytest.raises(Unavailable, match="no answer within"):
        ask(mock, time_limit=0.2)


def test_a_server_that_is_gone_is_named():
    with MockEndpoint() as stopped:
        pass
    with pytest.raises(Unavailable, match=f"{stopped.host} can't be reached"):
        ask(stopped)


def test_a_reply_in_parts_is_its_text_without_its_reasoning(mock):
    thought = {"type": "thinking", "thinking": [{"type": "text", "text": "Stall him."}]}
    parts = [thought, {"type": "text", "text": "Not "}, {"type": "reasoning", "text": "Hm."}, {"text": "today."}]
    mock.answer = lambda body: (200, {}, [json.dumps({"choices": [{"message": {"content": parts}}]}).encode()])
    assert ask(mock)[0].content == "Not today."


def test_calls_share_a_connection_but_no_cookies():
    async def ask_thrice(mock):
        for _ in range(3):
            await OpenAiServer(mock.url, "m", 600).ask("chat", {})

    [data] = saying("Hello")[2]
    with MockEndpoint(keeps_alive=True) as mock:
        mock.answer = lambda body: (200, {"Content-Length": str(len(data)), "Set-Cookie": "who=ann"}, [data])
        asyncio.run(ask_thrice(mock))
    assert mock.callers == [(mock.callers[0][0], None)] * 3


def model_of(mock, settings, **params):
    draft = {"submission_type": "function", "endpoint": {"url": mock.url, "model": "m"}}
    submission = check_draft(draft | {"generation_params": {"best_of": 1, **params}}, settings)
    remotes = Remotes(settings, SimpleNamespace(decrypt=lambda secret: None))
    scorer = SimpleNamespace(score=lambda conversation, texts: [0.0] * len(texts))
    return remotes.model(ServingSpec("id", submission, "ann", by_admin=True), scorer)


def replies(mock, settings, count=1, **params):
    model = model_of(mock, settings, **params)
    return [asyncio.run(model.reply(Conversation().then("user", "Well?"))).model_output for _ in range(count)]


def test_an_endpoint_is_sent_the_samplers_that_are_on_with_their_settings(mock, settings):
    replies(mock, settings, dry_multiplier=0.8, xtc_threshold=0.2, repeat_last_n=64, samplers=["temperature", "dry"])
    [(_, body)] = mock.requests
    assert {name: value for name, value in body.items() if name.startswith(("dry", "xtc", "repe", "typ"))} == {
        "dry_multiplier": 0.8,
        "dry_base": 1.75,
        "dry_allowed_length": 2,
        "dry_sequence_breakers": ["\n", ":", '"', "*"],
        "dry_penalty_last_n": 1024 + 64,
    }
    assert body["samplers"].index("temperature") < body["samplers"].index("dry")


def test_a_server_that_refuses_the_switch_for_thinking_is_not_sent_it_again(mock, settings):
    mock.answer = lambda body: (400, {}, [b"no"]) if "chat_template_kwargs" in body else saying("Fine")
    assert replies(mock, settings, count=2) == ["Fine", "Fine"]
    assert [body.get("chat_template_kwargs") for _, body in mock.requests] == [{"enable_thinking": False}, None, None]


def test_an_endpoints_thought_has_room_of_its_own(mock, settings):
    mock.answer = lambda body: saying("[THINK]Stall\nhim.[/THINK]Not today, and not ever.")
    params = {"thinking": True, "max_thinking_tokens": 100, "max_output_tokens": 2, "stopping_words": ["\n"]}
    assert replies(mock, settings, **params) == ["Not toda"]
    [(_, body)] = mock.requests
    assert (body["max_tokens"], body["chat_template_kwargs"], "stop" in body) == (102, {"enable_thinking": True}, False)


def test_an_endpoint_that_ignores_a_ban_is_asked_again_and_then_cut_short(mock, settings):
    said = itertools.chain(["It's A Trap!", "Run."], itertools.repeat("Oh, it\u2019s a trap."))
    mock.answer = lambda body: saying(next(said))
    assert replies(mock, settings, count=2, banned_strings=["it's a trap"]) == ["Run.", "Oh,"]
    assert [body["banned_strings"] for _, body in mock.requests] == [["it's a trap"]] * 5


def without_end(opening, text):
    return itertools.chain([opening], itertools.repeat(json.dumps(text * 1000)[1:-1].encode()))


STREAM = {"Content-Type": "text/event-stream"}
FLOODS = {
    "six megabytes each": lambda body, text: saying(*[text * (6_000_000 // len(json.dumps(text)))] * min(body["n"], 2)),
    "endless": lambda body, text: (200, {}, without_end(b'{"choices": [{"message": {"content": "', text)),
    "endless event": lambda body, text: (200, STREAM, without_end(b'data: {"choices": [{"text": "', text)),
    "endless events": lambda body, text: (200, STREAM, itertools.repeat(next(streaming(text)[2]))),
}


@pytest.mark.parametrize("text", ['On, "and" on, ', "\N{HORSE}, \N{CYRILLIC SMALL LETTER YA}"])
@pytest.mark.parametrize("flood", FLOODS)
def test_a_flood_is_cut_to_the_submissions_limit_and_costs_no_more(mock, settings, flood, text):
    mock.answer, heard, best_of = lambda body: FLOODS[flood](body, text), [], 1 if "event" in flood else 2
    model = model_of(mock, settings, best_of=best_of, max_output_tokens=10)
    reply = asyncio.run(model.reply(Conversation().then("user", "Well?"), on_text=heard.append))
    cut = (text * 80)[:80].rstrip()
    assert [(each.text, each.finish_reason) for each in reply.candidates] == [(cut, "length")] * best_of
    assert (reply.usage.completion_tokens, heard[-1:]) == (10 * best_of, [cut] if best_of == 1 else [])


def test_an_estimate_does_not_cut_a_reply_that_may_be_within_the_limit(mock, settings):
    words = "\N{CYRILLIC SMALL LETTER YA}" * 40  # Forty tokens by the estimate, and ten for many a tokenizer.
    mock.answer = lambda body: saying(words)
    assert replies(mock, settings, max_output_tokens=10) == [words]
