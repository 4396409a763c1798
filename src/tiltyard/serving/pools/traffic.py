"""Who may use the machine's cores now: people, then gates, then background work."""

import asyncio
import contextlib
import enum
import time
from collections.abc import AsyncIterator, Callable, Coroutine
from typing import Any, TypeVar

Result = TypeVar("Result")
Work = Callable[[], Coroutine[Any, Any, Result]]

# After this long, a gate's request goes ahead of people who arrive later, so a busy server still admits models.
_GATE_WAIT = 30.0


class Priority(enum.Enum):
    PERSON = enum.auto()  # Runs beside other people.
    LOAD = enum.auto()  # So does this, but nobody is about to type another message.
    GATE = enum.auto()  # Runs alone, so that its timing is the model's own.
    # On a CPU the rest run alone, and start over if anyone else turns up. A GPU has capacity to spare and may never
    # be quiet, so there a profile takes turns as a gate does, and other background work runs beside people.
    PROFILE = enum.auto()
    BACKGROUND = enum.auto()
    REQUESTED = enum.auto()  # Background work that someone is waiting for. See `requested_work`.


class Traffic:
    def __init__(self, quiet_seconds: float, *, on_gpu: bool = False, gate_wait: float = _GATE_WAIT) -> None:
        self._on_gpu = on_gpu
        self._quiet_seconds, self._gate_wait = quiet_seconds, gate_wait
        self._changed = asyncio.Event()
        self._foreground = 0
        self._quiet_from = self._people_gone_from = 0.0
        self._people = self._people_waiting = 0
        self._gate_turn = asyncio.Lock()
        self._gate_holds = False
        self._chore_turn = asyncio.Lock()
        self._background_turn, self._requested_turn = asyncio.Lock(), asyncio.Lock()
        self._background: asyncio.Task[Any] | None = None

    @property
    def busy(self) -> bool:
        return self._foreground > 0

    async def run(self, priority: Priority, work: Work[Result]) -> Result:
        if priority in (Priority.PROFILE, Priority.BACKGROUND) and self._on_gpu:
            await self._until(lambda: not self._requested_turn.locked())
        if priority not in (Priority.PERSON, Priority.LOAD, Priority.GATE) and not self._on_gpu:
            return await self._in_background(work, is_requested=priority == Priority.REQUESTED)
        alone = priority in (Priority.GATE, Priority.PROFILE)
        async with self._in_foreground(by_person=priority == Priority.PERSON):
            return await (self._as_gate(work) if alone else self._as_person(work))

    async def until_free(self) -> None:
        """For work that takes this machine's cores in some other program."""
        await self._until(lambda: self._on_gpu or not self._foreground)

    @contextlib.asynccontextmanager
    async def chore(self) -> AsyncIterator[None]:
        """A whole conversion, load or gate. Chores take turns, and background work waits for them."""
        async with self._chore_turn, self._in_foreground():
            yield

    @contextlib.asynccontextmanager
    async def requested_work(self) -> AsyncIterator[None]:
        """A whole sweep, say. These take turns, so that models aren't swapped at every reply, and checks wait."""
        try:
            async with self._requested_turn:
                if self._background:
                    self._background.cancel()  # One of a check's requests may take minutes.
                yield
        finally:
            self._notify()

    @contextlib.asynccontextmanager
    async def _in_foreground(self, *, by_person: bool = False) -> AsyncIterator[None]:
        self._foreground += 1
        try:
            if background := self._background:
                if not background.cancelling():
                    background.cancel()
                await asyncio.wait([background])
            yield
        finally:
            self._foreground -= 1
            self._quiet_from = time.monotonic() + self._quiet_seconds
            if by_person:
                self._people_gone_from = self._quiet_from
            self._notify()

    async def _as_person(self, work: Work[Result]) -> Result:
        self._people_waiting += 1
        try:
            await self._until(lambda: not self._gate_holds)
        finally:
            self._people_waiting -= 1
            self._notify()
        self._people += 1
        try:
            return await work()
        finally:
            self._people -= 1

    async def _as_gate(self, work: Work[Result]) -> Result:
        async with self._gate_turn:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(self._gate_wait):
                    await self._until(lambda: not self._people and not self._people_waiting)
            self._gate_holds = True
            try:
                await self._until(lambda: not self._people)
                return await work()
            finally:
                self._gate_holds = False

    async def _in_background(self, work: Work[Result], *, is_requested: bool) -> Result:
        def wait() -> float:
            return (self._people_gone_from if is_requested else self._quiet_from) - time.monotonic()

        while True:
            # The turn isn't held while waiting, or a check would keep requested work waiting as long as itself.
            while self._foreground or wait() > 0 or (not is_requested and self._requested_turn.locked()):
                await self._until(
                    lambda: not (self._foreground or (not is_requested and self._requested_turn.locked()))
                )
                await asyncio.sleep(wait())
            async with self._background_turn:
                if self._foreground or wait() > 0:
                    continue
                task = asyncio.create_task(work())
                self._background = task
                try:
                    await asyncio.wait([task])
                finally:
                    if task.cancel():
                        await asyncio.wait([task])
                    self._background = None
                if not task.cancelled():
                    return task.result()

    async def _until(self, condition: Callable[[], bool]) -> None:
        while not condition():
            await self._changed.wait()

    def _notify(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()
