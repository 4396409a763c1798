"""Speaks to vLLM's server, whether it is a child process or a service in a cluster."""

import contextlib
import secrets
import time
from collections.abc import Callable, Iterator

import httpx2
from pydantic import BaseModel, ValidationError

from tiltyard.errors import Conflict, InvalidInput, Unavailable
from tiltyard.serving.engines.base import Generated, Generation, Platform, Request
from tiltyard.submission.samplers import Samplers

SAMPLERS = {"temperature", "top_p", "min_p", "top_k", "presence_penalty", "frequency_penalty", "repetition_penalty"}
_COMPLETIONS = "/v1/completions"
_HOTTEST = 2
_MOST_STOPS = 64  # As the server is started. Any others are found in the text afterwards.
_NEVER = -100  # The lowest bias that it takes.


class _Logprobs(BaseModel):
    top_logprobs: list[dict[str, float]]


class _Choice(BaseModel):
    token_ids: list[int] | None = None
    finish_reason: str | None = None
    logprobs: _Logprobs | None = None


class _PromptDetails(BaseModel):
    cached_tokens: int | None = None


class _Usage(BaseModel):
    prompt_tokens_details: _PromptDetails | None = None


class _Answer(BaseModel):
    choices: list[_Choice]
    usage: _Usage | None = None


class Vllm:
    def __init__(self, url: str, api_key: str, model: str, platform: Platform) -> None:
        self.platform, self.url, self._model = platform, url, model
        # Whether the last request got through. It stands in for a look at the cluster before each chat.
        self.reachable = True
        self._http = httpx2.AsyncClient(
            base_url=url,
            headers={"Authorization": f"Bearer {api_key}"},
            timeout=httpx2.Timeout(None, connect=10),
            trust_env=False,
            # A cluster spreads connections over the replicas, not requests.
            limits=httpx2.Limits(max_keepalive_connections=0),
        )

    async def generate(self, request: Request) -> Generation:
        started, body = time.perf_counter(), completion_body(request)
        answer = await (self._stream(body, request.on_tokens) if request.on_tokens else self._complete(body))
        if odd := [each.finish_reason for each in answer.choices if each.finish_reason not in ("stop", "length")]:
            raise _engine_error(f"it broke off a candidate ({odd[0]})")
        candidates = [Generated(each.token_ids or [], each.finish_reason == "length") for each in answer.choices]
        details = answer.usage and answer.usage.prompt_tokens_details
        # Candidates read the prompt from one another, which vLLM may count though nothing came from an earlier request.
        cached_tokens = (details.cached_tokens or 0) if details and request.reuse_prefix else 0
        return Generation(candidates * (request.n // len(candidates)), cached_tokens, time.perf_counter() - started)

    async def read(self, token_ids: list[int]) -> None:
        await self._complete({"prompt": token_ids, "max_tokens": 1})

    async def next_token(self, token_ids: list[int], top: int) -> dict[int, float]:
        body = {"prompt": token_ids, "max_tokens": 1, "logprobs": top, "return_tokens_as_token_ids": True}
        [choice] = (await self._complete(body | {"temperature": 0})).choices
        assert choice.logprobs
        return {int(name.removeprefix("token_id:")): value for name, value in choice.logprobs.top_logprobs[0].items()}

    async def answers(self) -> bool:
        try:
            response = await self._http.get("/v1/models", timeout=10)
        except httpx2.TransportError:
            return False
        if response.status_code == 401:
            fix = "Give every process the key that is in kserve_secret. After changing it, restart the models' pods."
            raise Conflict("engine_refused", f"{self.url} refused the key.", fix, field="kserve_api_key")
        self.reachable = response.is_success and self._model in response.text
        return self.reachable

    async def close(self) -> None:
        await self._http.aclose()

    async def _complete(self, body: dict[str, object]) -> _Answer:
        with self._explained():
            response = await self._http.post(_COMPLETIONS, json=body | {"model": self._model})
            await self._require_success(response)
            return _Answer.model_validate_json(response.content)

    async def _stream(self, body: dict[str, object], on_tokens: Callable[[list[int]], None]) -> _Answer:
        body = body | {"model": self._model, "stream": True, "stream_options": {"include_usage": True}}
        token_ids: list[int] = []
        reason = usage = None
        with self._explained():
            async with self._http.stream("POST", _COMPLETIONS, json=body) as response:
                await self._require_success(response)
                # Not by lines: vLLM leaves U+2028 and its like unescaped, and httpx2 would end a line there.
                async for event in httpx2.EventSource(response):
                    if event.data == "[DONE]":
                        continue
                    piece = _Answer.model_validate_json(event.data)
                    usage = piece.usage or usage
                    for choice in piece.choices:
                        reason = choice.finish_reason or reason
                        if choice.token_ids:
                            token_ids += choice.token_ids
                            on_tokens(choice.token_ids)
        return _Answer(choices=[_Choice(token_ids=token_ids, finish_reason=reason)], usage=usage)

    async def _require_success(self, response: httpx2.Response) -> None:
        # A 400 is this request's own fault.
        self.reachable = response.is_success or response.status_code == 400
        if not response.is_success:
            await response.aread()
            raise _engine_error(f"it answered {response.status_code}: {response.text[:300]}")

    @contextlib.contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except httpx2.TransportError as error:
            self.reachable = False
            raise _engine_error(f"it stopped answering ({str(error) or type(error).__name__})") from None
        except ValidationError as error:
            raise _engine_error(f"it answered {str(error.errors()[0]['input'])[:300]}") from None


def sampler_values(samplers: Samplers) -> dict[str, object]:
    """Refuses what vLLM lacks. Phrases are banned above the engine, so it needs no sampler for that."""
    if samplers.temperature > _HOTTEST:
        message, fix = f"vLLM takes at most {_HOTTEST}.", "Lower it, or serve the model with llama.cpp."
        raise InvalidInput("unsupported_sampler", message, fix, field="generation_params.temperature")
    return samplers.model_copy(update={"banned_strings": ()}).values_for("vLLM", SAMPLERS)


def completion_body(request: Request) -> dict[str, object]:
    params = request.params
    bans = {"logit_bias": {str(token_id): _NEVER for token_id in request.banned_ids}} if request.banned_ids else {}
    return sampler_values(params) | {
        **bans,
        "prompt": request.token_ids,
        # vLLM refuses several greedy candidates, which would all be the same.
        "n": request.n if params.temperature else 1,
        "max_tokens": params.max_output_tokens,
        "seed": request.seed,
        "stop": request.stop_words[:_MOST_STOPS],
        # These alone end a reply, whatever vLLM takes for the model's end.
        "stop_token_ids": sorted(request.stop_ids),
        "ignore_eos": True,
        "skip_special_tokens": True,
        "return_token_ids": True,
        "cache_salt": None if request.reuse_prefix else secrets.token_hex(16),
    }


def _engine_error(reason: str) -> Unavailable:
    return Unavailable("engine_error", f"the engine failed: {reason}.", "Try again; a dead engine is restarted.")
