"""Speaks to llama.cpp's server."""

import asyncio
import collections
import contextlib
from collections.abc import AsyncIterator
from typing import Any

import httpx2

from tiltyard.errors import Unavailable
from tiltyard.serving.engines.protocol import Generated, Generation, Platform, Request


class LlamaCpp:
    def __init__(self, url: str, api_key: str, context_tokens: int, platform: Platform) -> None:
        self.platform = platform
        self._http = httpx2.AsyncClient(
            base_url=url,
            headers={"Authorization": f"Bearer {api_key}"},
            timeout=None,
            trust_env=False,
            # The server drops idle connections, and a request sent at that moment would fail.
            limits=httpx2.Limits(max_keepalive_connections=0),
        )
        self._free_cells = context_tokens
        self._queue = asyncio.Lock()
        self._freed = asyncio.Event()

    async def generate(self, request: Request) -> Generation:
        cells = len(request.token_ids) + request.n * request.params.max_output_tokens
        answer = await self._complete(_body(request), cells)
        choices = answer if request.n > 1 else [answer]
        candidates = [Generated(choice["tokens"], choice["stop_type"] == "limit") for choice in choices]
        return Generation(candidates, cached_tokens=max(0, choices[0]["timings"]["cache_n"]))

    async def next_token(self, token_ids: list[int], top: int) -> dict[int, float]:
        # A byte of a split character would be reported without its probabilities, so the draw is kept to plain ASCII.
        body = {"prompt": token_ids, "n_predict": 1, "n_probs": top, "temperature": 0, "grammar": "root ::= [ -~]+"}
        [position] = (await self._complete(body, len(token_ids) + 1))["completion_probabilities"]
        return {token["id"]: token["logprob"] for token in position["top_logprobs"]}

    async def close(self) -> None:
        await self._http.aclose()

    async def _complete(self, body: dict[str, object], cells: int) -> Any:
        async with self._reserved(cells):
            try:
                response = await self._http.post("/completion", json=body)
            except httpx2.TransportError as error:
                raise _engine_error(f"it stopped answering ({error or type(error).__name__})") from None
        if response.is_error:
            raise _engine_error(f"it answered {response.status_code}: {response.text[:300]}")
        return response.json()

    @contextlib.asynccontextmanager
    async def _reserved(self, cells: int) -> AsyncIterator[None]:
        """The slots share one cache, and when it overflows the server fails every request in it."""
        async with self._queue:
            while self._free_cells < cells:
                self._freed.clear()
                await self._freed.wait()
            self._free_cells -= cells
        try:
            yield
        finally:
            self._free_cells += cells
            self._freed.set()


def _body(request: Request) -> dict[str, object]:
    params = request.params
    penalised = params.repetition_penalty != 1 or params.presence_penalty or params.frequency_penalty
    return {
        "prompt": request.token_ids,
        "n_cmpl": request.n,
        "n_predict": params.max_output_tokens,
        "seed": request.seed,
        "cache_prompt": request.reuse_prefix,
        "return_tokens": True,
        "response_fields": ["tokens", "stop_type", "timings"],
        # vLLM's order, but for top_k, which picks the same tokens wherever it stands and is cheapest first.
        "samplers": ["penalties", "top_k", "temperature", "min_p", "top_p"],
        "temperature": params.temperature,
        "top_k": max(0, params.top_k),
        "top_p": params.top_p,
        "min_p": params.min_p,
        "repeat_penalty": params.repetition_penalty,
        "presence_penalty": params.presence_penalty,
        "frequency_penalty": params.frequency_penalty,
        "repeat_last_n": len(request.token_ids) + params.max_output_tokens if penalised else 0,
        "logit_bias": _prompt_refunds(request),
        # A control token has no text, and so can't stop anything, unless it is preserved.
        "preserved_tokens": request.stop_markers,
        "stop": [*request.stop_words, *request.stop_markers],
    }


def _prompt_refunds(request: Request) -> list[tuple[int, float]]:
    """llama.cpp charges presence and frequency for the prompt's tokens too, and vLLM doesn't. This pays that back."""
    params = request.params
    if not params.presence_penalty and not params.frequency_penalty:
        return []
    return [
        (token_id, (params.presence_penalty + count * params.frequency_penalty) * params.repetition_penalty)
        for token_id, count in collections.Counter(request.token_ids).items()
    ]


def _engine_error(reason: str) -> Unavailable:
    return Unavailable("engine_error", f"the engine failed: {reason}.", "Try again; a dead engine is restarted.")
