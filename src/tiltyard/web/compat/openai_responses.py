"""What OpenAI's clients are sent."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from pydantic import BaseModel

from tiltyard.arena.asks import Ask
from tiltyard.arena.ballot import Battle
from tiltyard.arena.feedback import ServedReply
from tiltyard.prompt.truncation import Truncation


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

    asks: Sequence[Ask]
    is_chat: bool
    streams: bool
    created: int = field(default_factory=lambda: int(time.time()))

    def completion(self, model: str, choices: list[Choice], **usage: TokenUsage | None) -> Completion:
        chat: Literal["chat.completion.chunk", "chat.completion"]
        chat = "chat.completion.chunk" if self.streams else "chat.completion"
        kind = chat if self.is_chat else "text_completion"
        return Completion(
            id=self.asks[0].reply_id, object=kind, created=self.created, model=model, choices=choices, **usage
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
        prompts = [reply.usage for ask, reply in zip(self.asks, replies, strict=True) if not ask.spare]
        read = sum(each.prompt_tokens for each in prompts)
        written = sum(reply.usage.completion_tokens for reply in replies)
        return TokenUsage(
            prompt_tokens=read,
            completion_tokens=written,
            total_tokens=read + written,
            prompt_tokens_details=PromptDetails(cached_tokens=sum(each.cached_tokens for each in prompts)),
            estimated=any(reply.usage.estimated for reply in replies),
        )
