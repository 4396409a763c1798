"""Asks an OpenAI-compatible server that may be slow, busy, broken or someone else's."""

import asyncio
import contextlib
import functools
import ssl
from collections.abc import AsyncIterator, Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal
from urllib.parse import urlsplit

import httpx2
from pydantic import BaseModel, Field, ValidationError, field_validator

from tiltyard.errors import InvalidInput, TiltyardError, Unavailable
from tiltyard.system.network import is_loopback

_MOST_BYTES = 8 * 2**20
_BUSY_WAITS = (1.0, 4.0)
_LONGEST_WAIT, _PROBE_SECONDS = 30.0, 10.0
_TEXT_PARTS = ("text", "output_text")
_PATHS = {"chat": "/chat/completions", "completions": "/completions"}


class _Message(BaseModel, frozen=True):
    content: str | None = None

    @field_validator("content", mode="before")
    @classmethod
    def _text_parts(cls, content: object) -> object:
        """Some services send a list of parts, of which the reasoning is one."""
        if not isinstance(content, list):
            return content
        parts = [{"text": part} if isinstance(part, str) else part for part in content]
        said = [part for part in parts if isinstance(part, dict) and part.get("type", "text") in _TEXT_PARTS]
        return "".join(part["text"] for part in said if isinstance(part.get("text"), str) and not part.get("thought"))


class Choice(BaseModel, frozen=True):
    message: _Message | None = None
    text: str | None = None
    finish_reason: str | None = None
    logprobs: object = None

    @property
    def content(self) -> str:
        return (self.message.content if self.message else self.text) or ""


class _Answer(BaseModel, frozen=True):
    choices: list[Choice] = Field(min_length=1)


class _Delta(_Message, frozen=True):
    reasoning_content: object = None
    reasoning: object = None


class _Piece(BaseModel, frozen=True):
    delta: _Delta | None = None
    text: str | None = None
    finish_reason: str | None = None


class _Chunk(BaseModel, frozen=True):
    choices: list[_Piece] | None = None
    error: object = None


# Hears the text so far, and whether the server sends reasoning apart from it.
Listener = Callable[[str, bool], None]


@dataclass(frozen=True)
class OpenAiServer:
    url: str
    model: str
    time_limit: float
    api_key: str | None = field(default=None, repr=False)

    async def ask(
        self, api: Literal["chat", "completions"], body: Mapping[str, object], listener: Listener | None = None
    ) -> list[Choice]:
        """Raises InvalidInput if the server refuses the request itself, and Unavailable for what may pass.

        With a `listener`, it asks for a stream. A server that answers in one piece is taken as it is.
        """
        body = {**body, "model": self.model} | ({"stream": True} if listener else {})
        try:
            async with asyncio.timeout(self.time_limit):
                for wait in (*_BUSY_WAITS, None):
                    response, data = await self._post(_PATHS[api], body, listener)
                    if wait is None or response.status_code not in (429, 503):
                        break
                    with contextlib.suppress(ValueError):
                        wait = max(0.0, min(_LONGEST_WAIT, float(response.headers.get("Retry-After", ""))))
                    await asyncio.sleep(wait)
        except TimeoutError:
            raise self._fault("endpoint_timed_out", f"gave no answer within {self.time_limit:g} s") from None
        except (httpx2.HTTPError, httpx2.InvalidURL) as error:
            raise self._fault("endpoint_unreachable", f"can't be reached ({error or type(error).__name__})") from None
        return [data] if isinstance(data, Choice) else self._choices(response.status_code, data)

    async def answers(self) -> bool:
        """Whether anything is there. The key isn't sent."""
        try:
            async with self._client(_PROBE_SECONDS) as http, http.stream("GET", f"{self.url}/models"):
                return True
        except (httpx2.HTTPError, httpx2.InvalidURL):
            return False

    def _client(self, timeout: float | None) -> httpx2.AsyncClient:
        by_proxy = not is_loopback(self.url)
        return httpx2.AsyncClient(timeout=timeout, follow_redirects=False, trust_env=by_proxy, verify=_trust())

    async def _post(
        self, path: str, body: Mapping[str, object], listener: Listener | None
    ) -> tuple[httpx2.Response, bytes | Choice]:
        # Uncompressed, so that the limit on bytes bounds memory too.
        headers = {"Accept-Encoding": "identity"} | (
            {"Authorization": f"Bearer {self.api_key}"} if self.api_key else {}
        )
        async with (
            self._client(None) as http,
            http.stream("POST", self.url + path, json=body, headers=headers) as response,
        ):
            if listener and response.is_success and "text/event-stream" in response.headers.get("Content-Type", ""):
                return response, await self._follow(response, listener)
            return response, b"".join([piece async for piece in self._pieces(response)])

    async def _pieces(self, response: httpx2.Response) -> AsyncIterator[bytes]:
        size = 0
        async for piece in response.aiter_raw():
            if (size := size + len(piece)) > _MOST_BYTES:
                raise self._fault("endpoint_bad_answer", f"sent over {_MOST_BYTES >> 20} MiB")
            yield piece

    async def _follow(self, response: httpx2.Response, listener: Listener) -> Choice:
        text, reason, reasons_apart = "", None, False
        async for line in httpx2.Response(200, content=self._pieces(response)).aiter_lines():
            if not line.startswith("data:") or not (data := line.removeprefix("data:").strip()):
                continue
            if data == "[DONE]":
                return Choice(text=text, finish_reason=reason)
            try:
                chunk = _Chunk.model_validate_json(data)
            except ValidationError:
                raise self._fault("endpoint_bad_answer", "streamed something other than JSON choices") from None
            if chunk.error:
                raise self._fault("endpoint_error", f"failed in mid-reply: {self._quoted(data)}")
            for piece in (chunk.choices or [])[:1]:
                delta, reason = piece.delta or _Delta(content=piece.text), piece.finish_reason or reason
                reasons_apart = reasons_apart or bool(delta.reasoning_content or delta.reasoning)
                if delta.content:
                    listener(text := text + delta.content, reasons_apart)
        if reason is None:
            raise self._fault("endpoint_bad_answer", "hung up in mid-reply")
        return Choice(text=text, finish_reason=reason)

    def _quoted(self, said: str) -> str:
        return (said.replace(self.api_key, "[key]") if self.api_key else said)[:300]

    def _choices(self, status: int, data: bytes) -> list[Choice]:
        if 300 <= status < 400:
            raise self._fault("endpoint_redirects", "answered with a redirect, which is not followed", InvalidInput)
        if status >= 400:
            said = self._quoted(data.decode(errors="replace"))
            passing = status >= 500 or status in (408, 429)
            kind, code = (Unavailable, "endpoint_error") if passing else (InvalidInput, "endpoint_refused")
            raise self._fault(code, f"answered {status}: {said}", kind)
        with contextlib.suppress(ValidationError):
            choices = _Answer.model_validate_json(data).choices
            if all(choice.message or choice.text is not None for choice in choices):
                return choices
        raise self._fault("endpoint_bad_answer", "didn't answer with JSON choices, as OpenAI's API does")

    def _fault(self, code: str, what: str, kind: type[TiltyardError] = Unavailable) -> TiltyardError:
        return kind(code, f"{urlsplit(self.url).netloc} {what}.", "Check that server, and the url, model and key.")


@functools.cache
def _trust() -> ssl.SSLContext:
    """Reading the certificates takes longer than a request on loopback."""
    return httpx2.create_ssl_context()
