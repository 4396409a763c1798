"""What OpenAI's clients are sent, whole or as server-sent events."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Coroutine, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from fastapi import Request
from fastapi.sse import EventSourceResponse, format_sse_event
from pydantic import BaseModel
from starlette.types import Receive, Scope, Send

from tiltyard.chat.requests import ChatRequest
from tiltyard.chat.schemas import Battle, ServedReply
from tiltyard.errors import TiltyardError
from tiltyard.prompt.truncation import Truncation
from tiltyard.web.api.dependencies import while_connected
from tiltyard.web.compat.errors import CRASH, openai_error


class Said(BaseModel, frozen=True):
    role: Literal["assistant"] | None = None
    content: str | None = None


class Choice(BaseModel, frozen=True):
    """It has one of `message`, `delta` and `text`. The fields from `reply_id` on are tiltyard's own."""

    index: int
    message: Said | None = None
    delta: Said | None = None
    text: str | None = None
    logprobs: None
    finish_reason: Literal["stop", "length"] | None
    reply_id: str | None = None
    submission_id: str | None = None
    truncation: Truncation | None = None
    battle: Battle | None = None


class PromptDetails(BaseModel, frozen=True):
    cached_tokens: int


class TokenUsage(BaseModel, frozen=True):
    prompt_tokens: int
    completion_tokens: int
    total_tokens: int
    prompt_tokens_details: PromptDetails
    estimated: bool


class Completion(BaseModel, frozen=True):
    """Sent without the fields that are not set."""

    id: str
    object: Literal["chat.completion", "chat.completion.chunk", "text_completion"]
    created: int
    model: str
    choices: list[Choice]
    usage: TokenUsage | None = None


@dataclass(frozen=True)
class Wording:
    """Words the replies to one request, whole or in chunks."""

    chat_requests: Sequence[ChatRequest]
    is_chat: bool
    streams: bool
    created: int = field(default_factory=lambda: int(time.time()))

    def completion(self, model: str, choices: list[Choice], **usage: TokenUsage | None) -> Completion:
        chat: Literal["chat.completion.chunk", "chat.completion"]
        chat = "chat.completion.chunk" if self.streams else "chat.completion"
        kind = chat if self.is_chat else "text_completion"
        return Completion(
            id=self.chat_requests[0].reply_id, object=kind, created=self.created, model=model, choices=choices, **usage
        )

    def choice(self, index: int, text: str, *, opens: bool, ends: ServedReply | None = None) -> Choice:
        fields: dict[str, object] = {"index": index, "logprobs": None, "finish_reason": None}
        if self.is_chat:
            said = {"role": "assistant", "content": text} if opens else {"content": text} if text else {}
            fields["delta" if self.streams else "message"] = said
        else:
            fields["text"] = text
        if ends:
            fields |= ends.model_dump(include={"reply_id", "submission_id", "truncation", "battle"})
            fields["finish_reason"] = ends.finish_reason
        return Choice.model_validate(fields)

    def usage(self, replies: Sequence[ServedReply]) -> TokenUsage:
        """A prompt counts once however many choices it has, and every candidate's tokens count."""
        prompts = [reply.usage for each, reply in zip(self.chat_requests, replies, strict=True) if not each.spare]
        read = sum(each.prompt_tokens for each in prompts)
        written = sum(reply.usage.completion_tokens for reply in replies)
        return TokenUsage(
            prompt_tokens=read,
            completion_tokens=written,
            total_tokens=read + written,
            prompt_tokens_details=PromptDetails(cached_tokens=sum(each.cached_tokens for each in prompts)),
            estimated=any(reply.usage.estimated for reply in replies),
        )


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
        for index in range(len(wording.chat_requests) if wording.is_chat else 0):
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
