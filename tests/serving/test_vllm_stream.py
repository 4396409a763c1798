"""vLLM's stream, framed as its source frames it."""

import asyncio
import json

import httpx2

from tiltyard.serving.engines.base import Generated, Platform, Request
from tiltyard.serving.engines.vllm import Vllm
from tiltyard.submission.fields import GenerationParams


def test_a_line_separator_in_a_reply_does_not_end_its_event():
    choices = [{"text": "a\u2028b\x85", "token_ids": [5]}, {"text": "c", "token_ids": [6], "finish_reason": "stop"}]
    events = [*(json.dumps({"choices": [each]}, ensure_ascii=False) for each in choices), "[DONE]"]
    body, headers = (
        "".join(f"data: {each}\n\n" for each in events),
        {"content-type": "text/event-stream; charset=utf-8"},
    )
    engine, heard = Vllm("http://engine", "key", "model", Platform(engine="vLLM", hardware="none")), []
    transport = httpx2.MockTransport(lambda _: httpx2.Response(200, headers=headers, content=body.encode()))
    engine._http = httpx2.AsyncClient(base_url=engine.url, transport=transport)
    stops = {"stop_words": (), "stop_markers": (), "stop_ids": frozenset()}
    request = Request([1], GenerationParams(), n=1, seed=0, reuse_prefix=True, on_tokens=heard.append, **stops)
    assert asyncio.run(engine.generate(request)).candidates == [Generated([5, 6], hit_limit=False)]
    assert heard == [[5], [6]]
