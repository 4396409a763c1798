"""One candidate from llama.cpp, token by token.

Its stream leaves out the ids of a character that is split over tokens, and gives only the text, which is then encoded
again. It would also hold back text that may begin a stopping word, so those are looked for here instead.
"""

from collections.abc import Callable

import httpx2
from pydantic import BaseModel

from tiltyard.serving.engines.completion import completion_body
from tiltyard.serving.engines.protocol import Generated, Request


class StreamBroken(Exception):
    """`heard` says whether any tokens had been passed on."""

    def __init__(self, reason: str, *, heard: bool) -> None:
        super().__init__(reason)
        self.heard = heard


class _Timings(BaseModel, frozen=True):
    cache_n: int = 0


class _Event(BaseModel, frozen=True):
    content: str = ""
    tokens: list[int] = []
    tokens_predicted: int = 0
    timings: _Timings = _Timings()
    stop_type: str | None = None
    error: object = None


async def stream_candidate(
    http: httpx2.AsyncClient, request: Request, on_tokens: Callable[[list[int]], None]
) -> tuple[Generated, int]:
    """Also gives the number of cached tokens. Leaving closes the connection, which stops the engine."""
    body = completion_body(request) | {"stream": True, "stop": [], "timings_per_token": True}
    stops = (*request.stop_words, *request.stop_markers)
    token_ids, text, drawn = list[int](), "", 0
    async with http.stream("POST", "/completion", json=body) as response:
        if response.is_error:
            await response.aread()
            raise StreamBroken(f"it answered {response.status_code}: {response.text[:300]}", heard=False)
        async for sent in httpx2.EventSource(response):
            event = _Event.model_validate_json(sent.data)
            if event.error:
                raise StreamBroken(f"it reported {event.error!s:.300}", heard=bool(token_ids))
            if not event.stop_type:
                whole = event.tokens_predicted == drawn + len(event.tokens)
                fresh = event.tokens if whole else await _encode(http, event.content)
                token_ids += fresh
                text, drawn = text + event.content, event.tokens_predicted
                on_tokens(fresh)
            if event.stop_type or any(word in text for word in stops):
                return Generated(token_ids, event.stop_type == "limit"), max(0, event.timings.cache_n)
    raise StreamBroken("its stream broke off", heard=bool(token_ids))


async def _encode(http: httpx2.AsyncClient, text: str) -> list[int]:
    # Behind a line break, since a SentencePiece vocabulary may put a space before a text's first word.
    lead, whole = [
        (await http.post("/tokenize", json={"content": each})).raise_for_status().json()["tokens"]
        for each in ("\n", f"\n{text}")
    ]
    return list(whole[len(lead) :])
