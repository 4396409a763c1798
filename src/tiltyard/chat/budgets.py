"""What each key's holder may ask of this process: tokens in a minute, and places in its queue."""

import collections
import contextlib
import math
import time
from collections.abc import Awaitable, Callable, Iterator
from typing import Protocol

from pydantic_core import to_json

from tiltyard.errors import TiltyardError, TooMany, Unavailable
from tiltyard.prompt.conversation import Conversation
from tiltyard.prompt.reply import Reply
from tiltyard.serving.engines.base import PARALLEL_CANDIDATES
from tiltyard.settings import Settings
from tiltyard.submission.fields import GenerationParams

_QUEUE_SECONDS = 5
_TURN, _CHARACTERS_A_TOKEN = 30, 100


class Spender(Protocol):
    @property
    def uid(self) -> str: ...
    @property
    def is_admin(self) -> bool: ...


def too_many(code: str, message: str, fix: str, retry_after: float) -> TooMany:
    error = TooMany(code, message, fix)
    error.retry_after = int(retry_after)
    return error


def most_tokens(params: GenerationParams) -> int:
    return params.max_input_tokens + params.best_of * params.generated_tokens


class Budgets:
    def __init__(self, settings: Settings, clock: Callable[[], float] = time.monotonic) -> None:
        self._a_minute, self.room, self._clock = settings.tokens_per_minute, settings.max_queue, clock
        self._paid_off_at: dict[str, float] = {}
        self.places = collections.Counter[str]()

    def for_request(self, caller: Spender) -> "RequestBudget":
        return RequestBudget(self, caller.uid, is_admin=caller.is_admin)

    def refusal(self, uid: str, *, is_admin: bool) -> TiltyardError | None:
        free = self.room - self.places.total()
        if not is_admin and (wait := self.wait_for(uid)) >= 0:
            message = f"{uid} has used up the budget of {self._a_minute:,} tokens a minute."
            fix = "Wait, lower best_of, or have the operator raise TILTYARD_TOKENS_PER_MINUTE."
            return too_many("token_budget", message, fix, wait + 1)
        fix = "Try again shortly, or have the operator raise TILTYARD_MAX_QUEUE."
        # Nobody takes more than they leave, so a flood leaves room for others.
        if not is_admin and self.places[uid] >= max(free, 1):
            return too_many("too_many_at_once", f"{uid} has a full share of the queue.", fix, _QUEUE_SECONDS)
        return Unavailable("overloaded", "too many requests are waiting.", fix) if free <= 0 else None

    def wait_for(self, uid: str) -> float:
        """Seconds. A minute's worth may be owed, and whoever owes less is served, so no request is ever too large."""
        return self._paid_off_at.get(uid, 0) - self._clock() - 60

    def charge(self, uid: str, tokens: int) -> None:
        owed_from = max(self._paid_off_at.get(uid, 0), self._clock())
        self._paid_off_at[uid] = owed_from + 60 * tokens / self._a_minute


class RequestBudget:
    """One request. It is admitted or refused whole, however many replies it takes."""

    def __init__(self, budgets: Budgets, uid: str, *, is_admin: bool) -> None:
        self._budgets, self.uid, self.is_admin = budgets, uid, is_admin
        self._asked, self._places = False, 0
        self._refusal: TiltyardError | None = None

    def admit(self) -> None:
        """Call it right before `hold` or `spend`, with no wait in between."""
        if not self._asked:
            self._asked, self._refusal = True, self._budgets.refusal(self.uid, is_admin=self.is_admin)
        if self._refusal:
            raise self._refusal

    @contextlib.contextmanager
    def hold(self, places: int = 1) -> Iterator[None]:
        # Capped, or one large request would shut everyone else out.
        places = min(places, math.ceil(self._budgets.room / 4) - self._places)
        self._places += places
        self._budgets.places[self.uid] += places
        try:
            yield
        finally:
            self._places -= places
            self._budgets.places[self.uid] -= places

    async def spend(self, params: GenerationParams, asked: Conversation, reply: Awaitable[Reply]) -> Reply:
        """The most that it could take is charged first, and stands if it fails or is abandoned."""
        most = most_tokens(params)
        # What is cut off is still tokenized and stored.
        sent = (
            len(asked.memory)
            + len(asked.prompt)
            + len(to_json(asked.additions()))
            + sum(len(turn.sender + turn.message) + _TURN for turn in asked.chat_history)
        )
        self._charge(most + sent // _CHARACTERS_A_TOKEN)
        with self.hold(math.ceil(params.best_of / PARALLEL_CANDIDATES)):
            made = await reply
        self._charge(made.usage.prompt_tokens - made.usage.cached_tokens + made.usage.completion_tokens - most)
        return made

    def _charge(self, tokens: int) -> None:
        if not self.is_admin:
            self._budgets.charge(self.uid, tokens)
