"""Speaks to llama.cpp's server."""

import asyncio
import collections
import contextlib
import time
from collections.abc import AsyncIterator, Callable
from typing import Any

import httpx2
from pydantic import BaseModel

from tiltyard.errors import Unavailable
from tiltyard.serving.engines.base import PARALLEL_CANDIDATES, Generated, Generation, Platform, Request

_ERASING_SECONDS = 10
# It has every sampler in the schema, under the same name unless this says otherwise.
_FIELD_NAMES = {"repetition_penalty": "repeat_penalty"}


class LlamaCpp:
    def __init__(
        self,
        url: str,
        api_key: str,
        context_tokens: int,
        platform: Platform,
        *,
        slots: int = PARALLEL_CANDIDATES,
        keeps_chats: bool = False,
    ) -> None:
        self.platform, self._keeps_chats = platform, keeps_chats
        self._http = httpx2.AsyncClient(
            base_url=url,
            headers={"Authorization": f"Bearer {api_key}"},
            timeout=None,
            trust_env=False,
            verify=False,  # It is plain HTTP on loopback, and reading the certificates is slow.
            # The server drops idle connections, and a request sent at that moment would fail.
            limits=httpx2.Limits(max_keepalive_connections=0),
        )
        self._capacity = Capacity(context_tokens, slots)
        self._tidying: asyncio.Task[None] | None = None
        self._last_prompt: list[int] = []

    async def generate(self, request: Request) -> Generation:
        cells = len(request.token_ids) + request.n * request.params.max_output_tokens
        async with self._admitted(cells, request.n) as spare_slots:
            started = time.perf_counter()
            await self._put_away_other_chats(request.token_ids, request.n)
            if request.on_tokens and request.n == 1:
                candidate, cached_tokens = await self._stream(request, request.on_tokens)
                return Generation([candidate], cached_tokens, time.perf_counter() - started)
            answer = await self._complete(completion_body(request))
            choices = answer if request.n > 1 else [answer]
            spare_slots += [choice["id_slot"] for choice in choices[1:]]
        candidates = [Generated(choice["tokens"], choice["stop_type"] == "limit") for choice in choices]
        cached_tokens = max(0, choices[0]["timings"]["cache_n"])
        return Generation(candidates, cached_tokens, time.perf_counter() - started)

    async def read(self, token_ids: list[int]) -> None:
        async with self._admitted(len(token_ids) + 1, 1):
            await self._put_away_other_chats(token_ids, 1)
            await self._read(token_ids)

    async def next_token(self, token_ids: list[int], top: int) -> dict[int, float]:
        # A byte of a split character would be reported without its probabilities, so the draw is kept to plain ASCII.
        body = {"prompt": token_ids, "n_predict": 1, "n_probs": top, "temperature": 0, "grammar": "root ::= [ -~]+"}
        async with self._admitted(len(token_ids) + 1, 1):
            [position] = (await self._complete(body))["completion_probabilities"]
        return {token["id"]: token["logprob"] for token in position["top_logprobs"]}

    async def close(self) -> None:
        if self._tidying:
            await self._tidying
        await self._http.aclose()

    async def _put_away_other_chats(self, token_ids: list[int], slots: int) -> None:
        """A one-token request makes the server move its idle chats to RAM.

        Otherwise candidates overwrite them unsaved, and this chat lands behind their cells and attends to those too.
        """
        last, self._last_prompt = self._last_prompt, token_ids
        # With over a tenth in common, the server reuses the last chat's slot, and saves it itself.
        shared = len(token_ids) // 10 + 1
        if not self._keeps_chats and self._capacity.slots_in_use == slots and token_ids[:shared] != last[:shared]:
            await self._read(token_ids[:1])

    async def _read(self, token_ids: list[int]) -> None:
        await self._complete({"prompt": token_ids, "n_predict": 0, "response_fields": ["timings"]})

    async def _complete(self, body: dict[str, object]) -> Any:
        try:
            response = await self._http.post("/completion", json=body)
            if response.status_code == 500:
                # Old chats in the slots that candidates take over can fill the cache. Failing has emptied those slots.
                response = await self._http.post("/completion", json=body)
        except httpx2.TransportError as error:
            raise _engine_error(f"it stopped answering ({error or type(error).__name__})") from None
        if response.is_error:
            raise _engine_error(f"it answered {response.status_code}: {response.text[:300]}")
        return response.json()

    async def _stream(self, request: Request, on_tokens: Callable[[list[int]], None]) -> tuple[Generated, int]:
        try:
            try:
                return await stream_candidate(self._http, request, on_tokens)
            except StreamBroken as error:
                if error.heard:
                    raise
                return await stream_candidate(self._http, request, on_tokens)  # As in `_complete`.
        except StreamBroken as error:
            raise _engine_error(str(error)) from None
        except httpx2.HTTPError as error:
            raise _engine_error(f"it stopped answering ({error or type(error).__name__})") from None

    @contextlib.asynccontextmanager
    async def _admitted(self, cells: int, slots: int) -> AsyncIterator[list[int]]:
        """Slots added to the list are erased afterwards, without holding up the reply."""
        spare_slots: list[int] = []
        await self._capacity.take(cells, slots)
        try:
            if self._tidying:
                await asyncio.wait([self._tidying])
            yield spare_slots
        finally:
            self._capacity.give_back(cells, slots)
            # Another request may have taken these slots. The server would then put the erasure off until it next
            # frees a slot, and with every request waiting for the erasure, it might never do so.
            if spare_slots and not self._capacity.slots_in_use:
                self._tidying = asyncio.create_task(self._erase(spare_slots))

    async def _erase(self, slots: list[int]) -> None:
        """One copy of a chat is enough. The others would pin stale cells, which every later token has to attend to."""
        with contextlib.suppress(httpx2.TransportError):
            for slot in slots:
                await self._http.post(f"/slots/{slot}", params={"action": "erase"}, timeout=_ERASING_SECONDS)


def _engine_error(reason: str) -> Unavailable:
    return Unavailable("engine_error", f"the engine failed: {reason}.", "Try again; a dead engine is restarted.")


def completion_body(request: Request) -> dict[str, object]:
    params = request.params
    samplers = params.spelt_out(len(request.token_ids) + params.max_output_tokens)
    del samplers["banned_strings"]  # It has no such sampler. The caller backs up, and sends `banned_ids`.
    if "penalties" not in params.steps_on():
        samplers["repeat_last_n"] = 0
    return {
        "prompt": request.token_ids,
        "n_cmpl": request.n,
        "n_predict": params.max_output_tokens,
        "seed": request.seed,
        "cache_prompt": request.reuse_prefix,
        "return_tokens": True,
        "response_fields": ["tokens", "stop_type", "timings", "id_slot"],
        **{_FIELD_NAMES.get(name, name): value for name, value in samplers.items()},
        "logit_bias": [*_prompt_refunds(request), *((token_id, False) for token_id in request.banned_ids)],
        # A control token has no text, and so can't stop anything, unless it is preserved.
        "preserved_tokens": [*request.stop_markers, *request.tag_markers],
        "stop": [*request.stop_words, *request.stop_markers],
    }


def _prompt_refunds(request: Request) -> list[tuple[int, float]]:
    """llama.cpp charges presence and frequency for the prompt's tokens too, and vLLM doesn't. This pays that back."""
    params = request.params
    if not params.presence_penalty and not params.frequency_penalty:
        return []
    prompt = request.token_ids[: len(request.token_ids) - request.written]
    if params.repeat_last_n > 0:
        # A refund lasts for the whole request. For a token that left the range meanwhile, it would become a reward.
        prompt = prompt[max(0, len(request.token_ids) + params.max_output_tokens - 1 - params.repeat_last_n) :]
    return [
        (token_id, (params.presence_penalty + count * params.frequency_penalty) * params.repetition_penalty)
        for token_id, count in collections.Counter(prompt).items()
    ]


class Capacity:
    def __init__(self, cells: int, slots: int = PARALLEL_CANDIDATES) -> None:
        self._cells, self._slots, self._all_slots = cells, slots, slots
        self._queue = asyncio.Lock()
        self._freed = asyncio.Event()

    @property
    def slots_in_use(self) -> int:
        return self._all_slots - self._slots

    async def take(self, cells: int, slots: int) -> None:
        async with self._queue:
            while self._cells < cells or self._slots < slots:
                self._freed.clear()
                await self._freed.wait()
            self._cells -= cells
            self._slots -= slots

    def give_back(self, cells: int, slots: int) -> None:
        self._cells += cells
        self._slots += slots
        self._freed.set()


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
    """Also gives the number of cached tokens. Leaving closes the connection, which stops the engine.

    The stream gives only the text of a character that is split over tokens, which is then encoded again. It would
    also hold back text that may begin a stopping word, so those are looked for here instead.
    """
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
