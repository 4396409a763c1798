"""Two API servers and two workers, each with a home of its own, through one fault after another."""

import collections
import contextlib
import itertools
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import httpx2
import psycopg

from tests.support.models import BARE, scripted_model
from tests.support.servers import Process, Server, eventually, has_ended
from tiltyard.client import Conversation


def ask(settings, query, *values):
    with psycopg.connect(settings["database_url"]) as connection:
        return connection.execute(query, values or None).fetchall()


def count(settings, table_and_condition):
    return ask(settings, f"SELECT count(*) FROM {table_and_condition}")[0][0]


def busy_worker_ids(settings):
    query = "SELECT DISTINCT executor_id FROM dbos.workflow_status WHERE status = 'PENDING' AND queue_name = 'admit'"
    return {name for (name,) in ask(settings, query)}


class Voters:
    """Each sends its vote again, to the other server, until it is acknowledged."""

    def __init__(self, servers, battle_id):
        self.acknowledged, self.statuses = set(), collections.Counter()
        self._servers, self._path = servers, f"/battles/{battle_id}/vote"
        self._numbers, self._stop, self._pool = itertools.count(), threading.Event(), ThreadPoolExecutor(4)
        self._running = [self._pool.submit(self._vote) for _ in range(4)]

    def _vote(self):
        servers = itertools.cycle(self._servers)
        while not self._stop.wait(0.1):
            voter = f"voter {next(self._numbers)}"
            # Two acknowledgements each, as after a double click.
            for _ in range(2):
                while (status := self._send(next(servers), voter)) == 503:
                    time.sleep(0.2)
                assert status == 200
            self.acknowledged.add(voter)

    def _send(self, server, voter):
        status = server.http.post(self._path, json={"winner": "a", "voter_id": voter}).status_code
        self.statuses[status] += 1
        return status

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._stop.set()
        for each in self._running:
            each.result()


def test_fifty_submissions_finish_exactly_once_and_no_vote_is_lost(tmp_path, postgres, seaweed):
    shared = postgres.settings() | seaweed.settings() | {"worker_timeout": 10, "quiet_seconds": 0, "safety_samples": 1}
    repos = [scripted_model(tmp_path / f"model-{number}") for number in range(4)]
    for repo in repos:
        (repo / "generation_config.json").write_text(f'{{"note": "{repo.name}"}}')
    with contextlib.ExitStack() as stack:
        servers = [stack.enter_context(Server(tmp_path / f"api{n}", run_pipeline=False, **shared)) for n in range(2)]
        victim, survivor = (stack.enter_context(Process("worker", tmp_path / f"work{n}", **shared)) for n in range(2))
        rivals = [servers[0].deploy(repos[0], formatter=BARE | {"response_template": cue}) for cue in "45"]
        battle = servers[1].client.battle(Conversation().then("user", "Hello"))

        with Voters(servers, battle.battle_id) as voters:
            seaweed.stop()
            with ThreadPoolExecutor(50) as pool:
                made = list(pool.map(lambda n: servers[n % 2].submit(repos[1 + n % 3], best_of=1), range(50)))
            eventually(lambda: count(shared, "events WHERE entry LIKE 'Waiting for an outage%'") >= 2)
            seaweed.start()

            eventually(lambda: count(shared, "submissions WHERE status = 'deployed'") >= 8)
            assert len(busy_worker_ids(shared)) == 2
            children = victim.children()
            victim.process.kill()
            eventually(lambda: all(map(has_ended, children)))

            eventually(lambda: count(shared, "submissions WHERE status = 'deployed'") >= 16)
            postgres.crash()
            eventually(lambda: voters.statuses[503] >= 8)
            assert httpx2.get(f"{survivor.url}/healthz", trust_env=False).status_code == 503
            postgres.start()
            assert count(shared, "submissions WHERE status = 'pending'") > 0
            eventually(lambda: not count(shared, "submissions WHERE status = 'pending'"))
        eventually(lambda: not count(shared, "jobs WHERE state IN ('waiting', 'running')"))

        assert len(set(made)) == 50
        resumed = 0
        for submission_id in made:
            record, log = servers[0].client.show(submission_id), list(servers[1].client.logs(submission_id))
            assert (record.status, record.family_friendly_samples, len(record.latencies)) == ("deployed", 1, 5)
            done = [event.stage for event in log if event.entry.startswith("Done in")]
            assert done == [stage.name for stage in record.stages]
            assert [event.status for event in log if event.status] == ["pending", "deployed"]
            resumed += any(event.entry.startswith("Resumed") for event in log)
        assert resumed
        assert count(shared, "artifacts") == 4
        assert count(shared, "workers") == 1
        assert survivor.process.poll() is None

        stored = ask(shared, "SELECT app_id FROM votes JOIN voters ON voters.id = voter_id")
        assert sorted(voter for (voter,) in stored) == sorted(voters.acknowledged)
        for server, rival in itertools.product(servers, rivals):
            assert server.client.show(rival).num_battles == len(voters.acknowledged) > 20


def test_a_worker_that_freezes_loses_its_work_and_ends_when_it_wakes(home, postgres, scripted):
    shared = postgres.settings() | {"worker_timeout": 5, "quiet_seconds": 0, "safety_samples": 100_000}
    with Server(home, run_pipeline=False, **shared) as server, Process("worker", home, **shared) as frozen:
        submission_id = server.deploy(scripted, best_of=1)
        eventually(lambda: server.client.show(submission_id).family_friendly_samples)
        with Process("worker", home, **shared):
            # In the midst of a write it would stop everyone until PostgreSQL ended its session, a minute later.
            with psycopg.connect(shared["database_url"]) as connection:
                connection.execute("SELECT pg_advisory_xact_lock(x'74790001'::int, 0)")
                frozen.process.send_signal(signal.SIGSTOP)
                connection.execute("SELECT pg_terminate_backend(pid) FROM pg_locks WHERE NOT granted")
            try:
                eventually(lambda: "Resumed after a restart" in server.log(submission_id))
            finally:
                frozen.process.send_signal(signal.SIGCONT)
            assert frozen.process.wait(600) == 1
            samples = server.client.show(submission_id).family_friendly_samples
            eventually(lambda: server.client.show(submission_id).family_friendly_samples > samples + 5)
