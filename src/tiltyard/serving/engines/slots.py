"""Admission to llama.cpp's slots and its one shared cache, which fails every request in it when it overflows."""

import asyncio

from tiltyard.serving.engines.protocol import PARALLEL_CANDIDATES


class Capacity:
    def __init__(self, cells: int) -> None:
        self._cells, self._slots = cells, PARALLEL_CANDIDATES
        self._queue = asyncio.Lock()
        self._freed = asyncio.Event()

    @property
    def slots_in_use(self) -> int:
        return PARALLEL_CANDIDATES - self._slots

    async def take(self, cells: int, slots: int) -> None:
        async with self._queue:
            while self._cells < cells or self._slots < slots:
                self._freed.clear()
                await self._freed.wait()
            self._cells -= cells
            self._slots -= slots

    def give_back(self, cells: int, slots: int) -> None:
        self._cells += cells
        self._slots += slots
        self._freed.set()
