"""What every engine takes and gives."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from pydantic import BaseModel

from tiltyard.submission.fields import GenerationParams

# Candidates that an engine generates side by side. More are made in several rounds.
PARALLEL_CANDIDATES = 8


@dataclass(frozen=True)
class Request:
    token_ids: list[int]
    params: GenerationParams
    n: int
    seed: int
    stop_words: tuple[str, ...]
    stop_markers: tuple[str, ...]
    stop_ids: frozenset[int]  # Those of the markers, and every other id that ends a reply.
    reuse_prefix: bool
    # With an `n` of 1, hears each run of new token ids as it is generated.
    on_tokens: Callable[[list[int]], None] | None = None
    written: int = 0  # How many of the last `token_ids` are the candidate's own, from earlier requests.
    banned_ids: frozenset[int] = frozenset()
    tag_markers: tuple[str, ...] = ()  # Those that are only a part of a stop word.


class Generated(NamedTuple):
    token_ids: list[int]
    hit_limit: bool


class Generation(NamedTuple):
    candidates: list[Generated]
    cached_tokens: int
    seconds: float


class Platform(BaseModel, frozen=True):
    """What a measurement was made on."""

    engine: str
    hardware: str
    gpu_counts: dict[str, int] = {}


class Engine(Protocol):
    platform: Platform

    async def generate(self, request: Request) -> Generation:
        """`n` is at most `PARALLEL_CANDIDATES`. Cancelling the call stops the generation."""

    async def read(self, token_ids: list[int]) -> None:
        """Caches a prompt that is likely to be needed soon."""

    async def next_token(self, token_ids: list[int], top: int) -> dict[int, float]:
        """The log probabilities of the likeliest next tokens, before any sampler."""
