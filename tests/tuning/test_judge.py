import asyncio

import pytest

from tests.support.endpoints import API_KEY, MockEndpoint, judging, llama_cpp_endpoint
from tiltyard.client import Conversation
from tiltyard.errors import Unavailable
from tiltyard.scoring.judge import Judge, read_verdict
from tiltyard.submission.fields import Endpoint

CHAT = Conversation().then("user", "Hi")


def decide(url, extra_body, a, b):
    judge = Judge.at(Endpoint(url=url, model="scripted", extra_body=extra_body), API_KEY, 600)
    return asyncio.run(judge.decide(CHAT, a, b))


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [
        ("A", "a"),
        ("**B**", "b"),
        ("Tie.", "tie"),
        ("[[B]]", "b"),
        ("Reply A is better, since B wanders.", "a"),
        ("B.\n\nIt stays in character.", "b"),
        ("<think>A?</think> The answer is B.", "b"),
        ("Reply A: flat.\nReply B: lively.\nVerdict: B", "b"),
        ("Reply A: flat.\nReply B: lively, though", None),
        ("A good reply stays in character.", None),
        ("<think>A", None),
        ("A, B or tie", None),
        ("", None),
    ],
)
def test_a_verdict_is_read_only_where_it_is_plain(answer, verdict):
    if verdict:
        assert read_verdict(answer) == verdict
    else:
        with pytest.raises(Unavailable, match="gave no verdict"):
            read_verdict(answer)


def test_both_orders_are_asked_and_a_flip_is_a_tie():
    with MockEndpoint() as mock:
        judge = mock.url, {"temperature": None}
        mock.answer = judging(lambda a, b: "A" if a == "good" else "B")
        assert [decide(*judge, *pair) for pair in (("good", "bad"), ("bad", "good"))] == ["a", "b"]
        mock.answer = judging(lambda a, b: "A")
        assert decide(*judge, "good", "bad") == "tie"
        assert "temperature" not in mock.requests[0][1]


def test_a_real_server_that_rambles_gives_no_verdict_until_it_is_constrained(scripted, tmp_path):
    with llama_cpp_endpoint(scripted, tmp_path) as url:
        with pytest.raises(Unavailable, match="gave no verdict"):
            decide(url, {"max_tokens": 8}, "x", "y")
        assert decide(url, {"grammar": 'root ::= "B"'}, "x", "y") == "tie"
