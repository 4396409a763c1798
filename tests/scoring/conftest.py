"""The real encoder, opened once for all of the scoring tests."""

import pytest

from tiltyard.scoring.encoder import Encoder


@pytest.fixture(scope="session")
def encoder() -> Encoder:
    return Encoder.load(threads=1)
