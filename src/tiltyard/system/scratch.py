"""Scratch folders that a later process clears away if their own was killed. A live one holds its folder's lock."""

import contextlib
import secrets
import shutil
from collections.abc import Iterator
from pathlib import Path

import filelock

_PREFIX = "tiltyard-unfinished-"
_NAMES = _PREFIX + "[0-9a-f]" * 8


@contextlib.contextmanager
def held(folder: Path, *, wait: bool = True) -> Iterator[None]:
    """The folder is deleted afterwards."""
    lock = folder.with_suffix(".lock")
    taken = filelock.FileLock(lock).acquire(blocking=wait)
    try:
        with taken:
            try:
                yield
            finally:
                shutil.rmtree(folder, ignore_errors=True)
    finally:
        with contextlib.suppress(OSError):  # Windows refuses while another process is trying the lock.
            lock.unlink()


def clear_if_dead(folder: Path) -> bool:
    with contextlib.suppress(filelock.Timeout), held(folder, wait=False):
        return True
    return False


@contextlib.contextmanager
def unfinished(home: Path, within: Path) -> Iterator[Path]:
    """A private folder on any disk. A note in the home says where it is, for `clear_unfinished`."""
    clear_unfinished(home, within)
    folder = within.absolute() / f"{_PREFIX}{secrets.token_hex(4)}"
    note = home / f"{folder.name}.txt"
    within.stat()  # The lock would create a folder that is only a typing mistake.
    try:
        with held(folder):
            with contextlib.suppress(OSError):  # A full disk is a good reason to back up to another.
                note.write_text(str(folder.parent), encoding="utf-8", errors="surrogateescape")
            folder.mkdir(0o700)
            yield folder
    finally:
        with contextlib.suppress(OSError):
            note.unlink()


def clear_unfinished(home: Path, *also_within: Path) -> None:
    for note in home.glob(f"{_NAMES}.txt"):
        # If its disk is unplugged, the note waits for it.
        with contextlib.suppress(OSError):
            within = Path(note.read_text(encoding="utf-8", errors="surrogateescape"))
            if within.is_absolute() and within.is_dir() and clear_if_dead(within / note.stem):
                note.unlink()
    for left in (each for within in (home, *also_within) for each in within.glob(_NAMES)):
        with contextlib.suppress(OSError):
            clear_if_dead(left)
