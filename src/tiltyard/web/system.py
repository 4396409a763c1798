"""Evens out what differs between operating systems for a long-running server."""

import contextlib
import ctypes
import mimetypes
import os
import platform
import sys

_OPEN_FILES = 4096
_M_ARENA_MAX = -8


def even_out_the_system() -> None:
    # Windows takes these from its registry, where other programs often leave them wrong.
    for suffix, kind in {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}.items():
        mimetypes.add_type(kind, suffix)
    if sys.platform != "win32":
        import resource

        # macOS starts a process with 256 open files, and each chat takes several.
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, _OPEN_FILES), hard))
    # glibc gives threads heaps of their own, whose free space adds up for hours under load.
    if platform.libc_ver()[0] == "glibc" and "MALLOC_ARENA_MAX" not in os.environ:
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 2)
