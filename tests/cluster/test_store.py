import asyncio
import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.scoring.tastes import votes
from tiltyard.backups.restoring import restore
from tiltyard.backups.saving import back_up
from tiltyard.errors import Conflict
from tiltyard.records.database import Database
from tiltyard.scoring.encoder import Encoder
from tiltyard.scoring.reward.catalogue import RewardModels
from tiltyard.scoring.reward.store import RewardStore
from tiltyard.scoring.reward.training import train
from tiltyard.settings import Settings
from tiltyard.weights.store.artifacts import MODEL_FILE, ArtifactStore, Manifest
from tiltyard.weights.store.bucket import Bucket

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


def test_a_reward_model_trained_on_one_machine_is_used_on_another_and_backed_up(tmp_path, seaweed):
    shared, encoder = seaweed.settings(), Encoder.load(threads=1)
    trainer = Settings(home=tmp_path / "trainer", **shared)
    model = train(encoder, votes("word", 4))
    stores = [RewardStore(tmp_path / name, Bucket(trainer)) for name in ("trainer", "other")]
    assert [store.add("house", *model) for store in stores] == ["house@1", "house@2"]
    served = RewardModels(tmp_path / "server", lambda: encoder, 1, bucket=Bucket(trainer))
    assert served.load(served.pin("house")).name == "house@2"

    Database(trainer.home).close()
    back_up(trainer, tmp_path / "backup.zip", artifacts=True, secrets=False)
    elsewhere = Settings(home=tmp_path / "elsewhere", **seaweed.settings())
    restore(elsewhere, tmp_path / "backup.zip")
    assert RewardStore(elsewhere.home, Bucket(elsewhere)).versions("house") == [1, 2]


def test_a_listing_goes_past_its_first_page(bucket):
    names = {f"{number:04}" for number in range(1001)}
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda name: bucket.write(f"many/{name}", b""), names))
    assert set(bucket.files("many")) == names


def test_parts_grow_so_that_a_huge_file_needs_no_more_than_s3_allows(bucket, monkeypatch):
    monkeypatch.setattr("tiltyard.weights.store.bucket._MOST_PARTS", 2)
    bucket.write("huge", WEIGHTS)
    assert bucket._objects.head("huge")["e_tag"].strip('"').endswith("-2")
    assert bucket.read("huge") == WEIGHTS
