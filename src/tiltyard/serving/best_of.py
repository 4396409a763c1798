"""Anything that replies, and the best-of-N pick that they all share."""

import asyncio
import hashlib
import math
import secrets
from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple, Protocol

from tiltyard.errors import ModelFailed, Unavailable
from tiltyard.prompt.conversation import Conversation
from tiltyard.prompt.endings import Finished
from tiltyard.prompt.reply import Candidate, Reply, Usage
from tiltyard.prompt.truncation import Truncation
from tiltyard.serving.engines.base import Platform
from tiltyard.submission.fields import GenerationParams

_ATTEMPTS = 3

OnText = Callable[[str], None]


class Scorer(Protocol):
    @property
    def name(self) -> str:
        """The scorer's name and version, recorded with each measurement."""

    def score(self, conversation: Conversation, replies: Sequence[str]) -> list[float]:
        """Score each reply, independently of the others. The conversation may be empty."""


class ChatModel(Protocol):
    @property
    def params(self) -> GenerationParams: ...
    @property
    def platform(self) -> Platform: ...
    @property
    def reward_model(self) -> Scorer: ...

    async def reply(
        self, conversation: Conversation, *, seed: int | None = None, cold: bool = False, on_text: OnText | None = None
    ) -> Reply:
        """A `cold` reply is for timing: its prompt fills the window and reuses nothing cached.

        `on_text` hears the whole reply so far, from a model that knows it before the end.
        """


class Candidates(NamedTuple):
    model_input: str
    texts: list[Finished]
    tokens: list[int]
    usage: Usage
    truncation: Truncation
    seconds: float


async def best_of(
    draw: Callable[[int, int], Awaitable[Candidates]],
    conversation: Conversation,
    reward_model: Scorer,
    seed: int | None,
    time_limit: float,
) -> Reply:
    """`draw` takes the seed and the attempt's number, and is asked again while every candidate is blank."""
    seed, seconds, cached = secrets.randbits(64) if seed is None else seed, 0.0, 0
    try:
        async with asyncio.timeout(time_limit):
            for attempt in range(_ATTEMPTS):
                drawn = await draw(seed, attempt)
                # A second try finds in the cache what the first had to read.
                seconds, cached = seconds + drawn.seconds, cached if attempt else drawn.usage.cached_tokens
                usage = drawn.usage.model_copy(update={"cached_tokens": cached})
                if any(each.text for each in drawn.texts):
                    return await pick(drawn._replace(seconds=seconds, usage=usage), conversation, reward_model)
    except TimeoutError:
        fix = "Lower best_of or the token limits, or have the operator raise TILTYARD_REPLY_TIME_LIMIT."
        raise Unavailable("reply_timed_out", f"no reply came within {time_limit:g} s.", fix) from None
    raise ModelFailed(
        "blank_reply",
        f"every candidate was blank, or only reasoning, in {_ATTEMPTS} tries.",
        "Check the response template, stopping words and banned_strings; a reasoning model may need thinking: true.",
    )


async def pick(drawn: Candidates, conversation: Conversation, reward_model: Scorer) -> Reply:
    scores = await score(reward_model, conversation, [each.text for each in drawn.texts])
    candidates = [
        Candidate(text=text, score=points, tokens=tokens, finish_reason=reason)
        for (text, reason), points, tokens in zip(drawn.texts, scores, drawn.tokens, strict=True)
    ]
    return Reply(
        reply_id=secrets.token_hex(16),
        model_input=drawn.model_input,
        model_output=max((each for each in candidates if each.text), key=lambda each: each.score).text,
        candidates=candidates,
        usage=drawn.usage,
        truncation=drawn.truncation,
        engine_seconds=drawn.seconds,
    )


async def score(scorer: Scorer, conversation: Conversation, texts: Sequence[str]) -> list[float]:
    scores = await asyncio.to_thread(scorer.score, conversation, texts)
    if not all(map(math.isfinite, scores)):
        raise ModelFailed("scorer_failed", f"{scorer.name} gave a score that is not a number.", "Use another.")
    return scores


def stream_seed(*parts: int) -> int:
    """Engines seed candidates with seed + index, so neighbouring seeds would share streams."""
    return int.from_bytes(hashlib.sha256(" ".join(map(str, parts)).encode()).digest()[:4]) >> 1
