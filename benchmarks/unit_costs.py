"""What one battle and one artifact cost outside the engine, on PostgreSQL and S3. The capacity plan is built on these.

The models are a mock server that answers at once. Run it as `python -m benchmarks.unit_costs`.
"""

import asyncio
import itertools
import os
import tempfile
import time
from pathlib import Path

import psutil
import psycopg

from benchmarks.cluster_votes import cpu_seconds
from tests.support.endpoints import MockEndpoint, saying
from tests.support.models import REAL_MODEL
from tests.support.postgres import Postgres
from tests.support.seaweed import Seaweed
from tests.support.servers import Server
from tiltyard.characters.shipped import cast, full_length
from tiltyard.settings import Settings
from tiltyard.weights.store.artifacts import MODEL_FILE, ArtifactStore, Manifest
from tiltyard.weights.store.bucket import Bucket

BATTLES, ARTIFACT_BYTES = 40, 10**9


def battles(home: Path) -> None:
    words = itertools.cycle(" ".join(turn.message for each in cast() for turn in each.chat_history).split())
    with Postgres() as postgres, MockEndpoint() as endpoint, Server(home, **(shared := postgres.settings())) as server:
        endpoint.answer = lambda body: saying(*(" ".join(itertools.islice(words, 48)) for _ in range(body.get("n", 1))))
        for name in ("one", "two"):
            fields = {"submission_type": "function", "endpoint": {"url": endpoint.url, "model": name}}
            server.client.wait(server.client.submit(fields | {"tokenizer_repo": REAL_MODEL}).submission_id)
        sides = {
            "the server": [psutil.Process(server.process.pid)],
            "PostgreSQL": psutil.Process(postgres.pid).children(),
        }
        before = {name: cpu_seconds(processes) for name, processes in sides.items()}
        for number in range(BATTLES):
            server.client.battle(full_length(number, 1024))
        for name, processes in sides.items():
            print(f"{name}: {(cpu_seconds(processes) - before[name]) / BATTLES / 2 * 1000:.0f} ms of CPU a reply")
        with psycopg.connect(shared["database_url"]) as connection:
            [(size,)] = connection.execute("SELECT pg_total_relation_size('replies') / count(*) FROM replies")
        print(f"a stored reply: {size / 1000:.1f} kB")


def artifact(folder: Path) -> None:
    with Seaweed(folder / "seaweed") as seaweed:
        bucket = Bucket(Settings(home=folder, **seaweed.settings()))
        bucket.write("warm-up", os.urandom(2**25))
        maker, user = ArtifactStore(folder / "maker", bucket), ArtifactStore(folder / "user", bucket)
        manifest = Manifest(recipe="random", size_bytes=ARTIFACT_BYTES, cache_bytes_per_token=1, eight_bit_keys=False)
        with maker.staging() as staged:
            with (staged / MODEL_FILE).open("wb") as file:
                file.writelines(os.urandom(10**6) for _ in range(ARTIFACT_BYTES // 10**6))
            for way, move in (("up", maker.publish("key", staged, manifest)), ("down", user.fetch_weights("key"))):
                seconds, growth = asyncio.run(watch(move))
                print(f"1 GB {way}: {seconds:.1f} s, and memory rose by {growth / 1e6:.0f} MB at most")


async def watch(move) -> tuple[float, int]:
    process, started, task = psutil.Process(), time.perf_counter(), asyncio.create_task(move)
    before = peak = process.memory_info().rss
    while not (await asyncio.wait([task], timeout=0.05))[0]:
        peak = max(peak, process.memory_info().rss)
    task.result()
    return time.perf_counter() - started, peak - before


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        battles(Path(scratch, "home"))
        artifact(Path(scratch))
