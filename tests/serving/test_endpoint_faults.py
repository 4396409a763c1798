import asyncio
import itertools
import time

import pytest

from tests.support.endpoints import API_KEY, MockEndpoint, saying
from tiltyard.errors import TiltyardError, Unavailable
from tiltyard.serving.remote.openai_api import OpenAiServer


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
        (500, [b"oops"], "endpoint_error", True),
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
