"""Asks an OpenAI-compatible server that may be slow, busy, broken or someone else's."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple
from urllib.parse import urlsplit

import httpx2

from tiltyard.errors import InvalidInput, TiltyardError, Unavailable
from tiltyard.serving.remote.answers import BadAnswer, Choice, FailedMidway, Reader, StreamReader, WholeReader
from tiltyard.serving.remote.connections import client_for

LONGEST_TEXT = 50_000  # Characters, unless the caller has asked for more.
_BUSY_WAITS = (1.0, 4.0)
_LONGEST_WAIT, _PROBE_SECONDS = 30.0, 10.0
_REFUSAL_BYTES = 2**14
_PATHS = {"chat": "/chat/completions", "completions": "/completions"}

# Hears the text so far, and whether the server sends reasoning apart from it.
Listener = Callable[[str, bool], Awaitable[None]]


class _Refusal(NamedTuple):
    status: int
    retry_after: str
    said: str


@dataclass(frozen=True)
class OpenAiServer:
    url: str
    model: str
    time_limit: float
    api_key: str | None = field(default=None, repr=False)

    async def ask(
        self,
        api: Literal["chat", "completions"],
        body: Mapping[str, object],
        listener: Listener | None = None,
        longest: int = LONGEST_TEXT,
    ) -> list[Choice]:
        """Raises InvalidInput if the server refuses the request itself, and Unavailable for what may pass.

        With a `listener`, it asks for a stream. A server that answers in one piece is taken as it is.
        A choice is cut at `longest` characters, and those after it may be missing.
        """
        body = {**body, "model": self.model} | ({"stream": True} if listener else {})
        try:
            async with asyncio.timeout(self.time_limit):
                for wait in (*_BUSY_WAITS, None):
                    answer = await self._post(_PATHS[api], body, listener, longest)
                    if not isinstance(answer, _Refusal):
                        return answer
                    refusal = answer
                    if wait is None or refusal.status not in (429, 503):
                        break
                    with contextlib.suppress(ValueError):
                        wait = max(0.0, min(_LONGEST_WAIT, float(refusal.retry_after)))
                    await asyncio.sleep(wait)
        except TimeoutError:
            raise self._fault("endpoint_timed_out", f"gave no answer within {self.time_limit:g} s") from None
        except (httpx2.HTTPError, httpx2.InvalidURL) as error:
            why = self._quoted(str(error)) or type(error).__name__
            raise self._fault("endpoint_unreachable", f"can't be reached ({why})") from None
        except BadAnswer as error:
            raise self._fault("endpoint_bad_answer", str(error)) from None
        except FailedMidway as error:
            raise self._fault("endpoint_error", f"failed in mid-reply: {self._quoted(str(error))}") from None
        raise self._refused(refusal)

    async def answers(self) -> bool:
        """Whether anything is there. The key isn't sent."""
        try:
            http = await client_for(self.url)
            async with asyncio.timeout(_PROBE_SECONDS), http.stream("GET", f"{self.url}/models"):
                return True
        except (httpx2.HTTPError, httpx2.InvalidURL, TimeoutError):
            return False

    async def _post(
        self, path: str, body: Mapping[str, object], listener: Listener | None, longest: int
    ) -> list[Choice] | _Refusal:
        # Uncompressed, so that the limit on bytes bounds memory too.
        headers = {"Accept-Encoding": "identity"} | (
            {"Authorization": f"Bearer {self.api_key}"} if self.api_key else {}
        )
        http = await client_for(self.url)
        async with http.stream("POST", self.url + path, json=body, headers=headers) as response:
            if not response.is_success:
                said = await anext(response.aiter_raw(_REFUSAL_BYTES), b"")
                retry_after = response.headers.get("Retry-After", "")
                return _Refusal(response.status_code, retry_after, said.decode(errors="replace"))
            streams = listener and "text/event-stream" in response.headers.get("Content-Type", "")
            reader: Reader = StreamReader(longest) if streams else WholeReader(longest)
            heard = 0
            async for piece in response.aiter_raw():
                choices = await asyncio.to_thread(reader.feed, piece)
                if listener and isinstance(reader, StreamReader) and len(reader.text) > heard:
                    heard = len(reader.text)
                    await listener(reader.text, reader.reasons_apart)
                if choices:
                    return choices
        return await asyncio.to_thread(reader.end)

    def _quoted(self, said: str) -> str:
        return (said.replace(self.api_key, "[key]") if self.api_key else said)[:300]

    def _refused(self, refusal: _Refusal) -> TiltyardError:
        if refusal.status < 400:
            return self._fault("endpoint_redirects", "answered with a redirect, which is not followed", InvalidInput)
        passing = refusal.status >= 500 or refusal.status in (408, 429)
        kind, code = (Unavailable, "endpoint_error") if passing else (InvalidInput, "endpoint_refused")
        return self._fault(code, f"answered {refusal.status}: {self._quoted(refusal.said)}", kind)

    def _fault(self, code: str, what: str, kind: type[TiltyardError] = Unavailable) -> TiltyardError:
        return kind(code, f"{urlsplit(self.url).netloc} {what}.", "Check that server, and the url, model and key.")
