import asyncio
import random

import pytest

from tiltyard.errors import Conflict
from tiltyard.settings import Settings
from tiltyard.weights.bucket import Bucket
from tiltyard.weights.store import MODEL_FILE, ArtifactStore, Manifest

WEIGHTS = random.Random(0).randbytes(40 * 2**20)  # Three parts.
MANIFEST = Manifest(recipe="test", size_bytes=len(WEIGHTS), cache_bytes_per_token=1, eight_bit_keys=False)


@pytest.fixture
def bucket(seaweed):
    return Bucket(Settings(home="unused", **seaweed.settings()))


def test_an_artifact_reaches_another_machine_and_its_weights_only_when_they_are_wanted(tmp_path, bucket):
    maker, user = ArtifactStore(tmp_path / "maker", bucket), ArtifactStore(tmp_path / "user", bucket)
    with maker.staging() as folder:
        (folder / MODEL_FILE).write_bytes(WEIGHTS)
        (folder / "tokenizer.json").write_text("{}")
        ArtifactStore(maker.root, bucket).clear_staging()
        asyncio.run(maker.publish("key", folder, MANIFEST))
    assert asyncio.run(user.fetch("key")) == MANIFEST
    assert {file.name for file in user.folder("key").iterdir()} == {"tokenizer.json", "manifest.json"}
    asyncio.run(user.fetch_weights("key"))
    assert (user.folder("key") / MODEL_FILE).read_bytes() == WEIGHTS
    asyncio.run(maker.delete("key"))
    assert (asyncio.run(user.manifest("key")), asyncio.run(user.artifact_keys())) == (None, set())


def test_half_an_upload_is_no_artifact_but_can_be_found_and_deleted(tmp_path, bucket):
    bucket.write(f"artifacts/key/{MODEL_FILE}", b"half")
    store = ArtifactStore(tmp_path, bucket)
    with pytest.raises(Conflict, match="gone from the store"):
        asyncio.run(store.fetch("key"))
    assert asyncio.run(store.artifact_keys()) == {"key"}
