"""Replies as OpenAI's server-sent events."""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine
from typing import Any, NamedTuple

from fastapi import Request
from fastapi.sse import EventSourceResponse, format_sse_event
from pydantic import BaseModel
from starlette.types import Receive, Scope, Send

from tiltyard.arena.feedback import ServedReply
from tiltyard.errors import TiltyardError
from tiltyard.web.api.dependencies import while_connected
from tiltyard.web.compat.errors import CRASH, openai_error
from tiltyard.web.compat.openai_responses import Choice, Wording

Work = Callable[[Callable[[int, str, str], None]], Coroutine[Any, Any, list[ServedReply]]]


class _Piece(NamedTuple):
    choice: int
    model: str
    text: str


class Stream(EventSourceResponse):
    """It begins with the first text, so that an error before then has its own status."""

    def __init__(self, request: Request, work: Work, wording: Wording, *, include_usage: bool) -> None:
        super().__init__(self._events(), headers={"Cache-Control": "no-cache", "X-Accel-Buffering": "no"})
        self._request, self._work, self._wording, self._include_usage = request, work, wording, include_usage
        self._pieces = asyncio.Queue[_Piece | None]()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        self._task = asyncio.create_task(self._work(lambda *piece: self._pieces.put_nowait(_Piece(*piece))))
        self._task.add_done_callback(lambda _: self._pieces.put_nowait(None))
        try:
            self._first = await while_connected(self._request, self._pieces.get())
            if self._first is None:
                self._task.result()
            await super().__call__(scope, receive, send)
        finally:
            self._task.cancel()  # Frees the engine if the client has hung up.

    async def _events(self) -> AsyncIterator[bytes]:
        piece, wording = self._first, self._wording
        model = piece.model if piece else ""

        def chunk(choice: Choice) -> bytes:
            return _event(wording.completion(model, [choice], **({"usage": None} if self._include_usage else {})))

        # OpenAI's client puts the choices together only if it first meets them in order.
        for index in range(len(wording.asks) if wording.is_chat else 0):
            yield chunk(wording.choice(index, "", opens=True))
        while piece:
            yield chunk(wording.choice(piece.choice, piece.text, opens=False))
            piece = await self._pieces.get()
        try:
            replies = self._task.result()
        except TiltyardError as error:
            yield _event(openai_error(error.http_status, error.problem))
            return
        except Exception:
            yield _event(openai_error(500, CRASH))
            raise
        for index, reply in enumerate(replies):
            yield chunk(wording.choice(index, "", opens=False, ends=reply))
        if self._include_usage:
            yield _event(wording.completion(model, [], usage=wording.usage(replies)))
        yield format_sse_event(data_str="[DONE]")


def _event(body: BaseModel) -> bytes:
    # As ASCII, since some readers take U+2028 for the end of a line.
    return format_sse_event(data_str=body.model_dump_json(exclude_unset=True, ensure_ascii=True))
