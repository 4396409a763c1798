"""Keeps the memory of a process that runs for weeks level."""

import asyncio
import ctypes
import gc
import os
import platform

_M_ARENA_MAX = -8
_YOUNG_OBJECTS = 2000
_TRIM_SECONDS = 20


def _glibc() -> ctypes.CDLL | None:
    return ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def share_heaps() -> None:
    """glibc gives threads heaps of their own, whose free space adds up for hours under load."""
    if (glibc := _glibc()) and "MALLOC_ARENA_MAX" not in os.environ:
        glibc.mallopt(_M_ARENA_MAX, 2)


def collect_promptly() -> None:
    """For when the start is over. At the threshold that speeds up a start, garbage waits for over an hour."""
    # Python puts off a full collection until the old objects have grown by a quarter. With the imports' objects set
    # aside, and the rest counted again, that is a quarter of very few.
    gc.freeze()
    gc.collect()
    gc.set_threshold(_YOUNG_OBJECTS)


async def keep_trimming() -> None:
    """By itself, glibc returns only the free space at a heap's end."""
    if glibc := _glibc():
        while True:
            await asyncio.sleep(_TRIM_SECONDS)
            await asyncio.to_thread(glibc.malloc_trim, 0)
