"""A full disk, for the test's own process."""

import contextlib
import resource

import pytest


@contextlib.contextmanager
def no_room(beyond=1):
    """No file can grow past that many bytes."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    with pytest.MonkeyPatch.context() as patch:
        # Or an import would leave a cut .pyc file behind.
        patch.setattr("sys.dont_write_bytecode", True)
        patch.setenv("PYTHONDONTWRITEBYTECODE", "1")
        resource.setrlimit(resource.RLIMIT_FSIZE, (beyond, before[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, before)
