"""The real encoder, opened once for all of the scoring tests."""

import os
from pathlib import Path

import pytest

from tiltyard.scoring.encoder import Encoder


@pytest.fixture(scope="session")
def encoder() -> Encoder:
    return Encoder.load(threads=1)


@pytest.fixture
def public_data() -> Path:
    folder = os.environ.get("TILTYARD_TEST_DATA")
    if not folder:
        pytest.skip("TILTYARD_TEST_DATA does not name the folder of public data")
    return Path(folder)
