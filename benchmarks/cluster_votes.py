"""Locks a steady rate of simulated votes on PostgreSQL, over HTTP to two API servers, and watches their memory.

It starts its own PostgreSQL from TILTYARD_TEST_CLUSTER_BIN. Run it as `python -m benchmarks.cluster_votes`.
"""

import argparse
import asyncio
import collections
import contextlib
import http.client
import json
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import psutil
from sqlalchemy import text

from benchmarks.large_homes import battle_id, fill
from benchmarks.simulator import contemporaries
from tests.support.postgres import Postgres
from tests.support.servers import Server
from tiltyard.records.database import Database
from tiltyard.settings import Settings
from tiltyard.system.home import LocalAccess

EARLIER_VOTES, CONNECTIONS, VOTERS = 50_000, 32, 2000
_SIZE = "SELECT pg_total_relation_size('votes'), pg_total_relation_size('battles'), count(*) FROM votes"


def send(server: Server, numbers: range, started: float, rate: float) -> list[tuple[int, float]]:
    """Each vote's status and delay. The delay runs from when it was due, so a backlog shows."""
    connection, outcomes = http.client.HTTPConnection(server.url.removeprefix("http://")), []
    headers = {"Authorization": f"Bearer {LocalAccess.load(server.home).key}", "Content-Type": "application/json"}
    for number in numbers:
        due = started + number / rate
        time.sleep(max(0, due - time.perf_counter()))
        body = json.dumps({"winner": "ab"[number % 3 % 2], "voter_id": f"new {number % VOTERS}"})
        connection.request("POST", f"/api/v1/battles/{battle_id(number % EARLIER_VOTES)}/vote", body.encode(), headers)
        response = connection.getresponse()
        response.read()
        outcomes.append((response.status, time.perf_counter() - due))
    return outcomes


def cpu_seconds(processes: list[psutil.Process]) -> float:
    return sum(sum(each.cpu_times()[:2]) for each in processes)


def hold(servers: list[Server], postgres: Postgres, rate: float, seconds: int) -> None:
    processes = [psutil.Process(server.process.pid) for server in servers]
    total, used, started = int(rate * seconds), cpu_seconds(processes), time.perf_counter()
    database_used = cpu_seconds(psutil.Process(postgres.pid).children())
    with ThreadPoolExecutor(CONNECTIONS) as pool:
        shares = [(servers[n % len(servers)], range(n, total, CONNECTIONS)) for n in range(CONNECTIONS)]
        sending = [pool.submit(send, *share, started, rate) for share in shares]
        for sixth in range(1, 7):
            time.sleep(max(0, started + seconds * sixth / 6 - time.perf_counter()))
            memory = ", ".join(f"{each.memory_info().rss / 1e6:.0f}" for each in processes)
            print(f"{time.perf_counter() - started:3.0f} s: the servers hold {memory} MB")
        statuses, delays = zip(*(outcome for each in sending for outcome in each.result()), strict=True)
    elapsed, (median, p99) = time.perf_counter() - started, np.percentile(delays, [50, 99]) * 1000
    print(f"{total:,} votes in {elapsed:.1f} s, by status {dict(collections.Counter(statuses))}")
    print(f"delay: median {median:.0f} ms, 99th percentile {p99:.0f} ms")
    print(f"the servers' CPU: {(cpu_seconds(processes) - used) / total * 1000:.1f} ms a vote, refits included")
    database_used = cpu_seconds(psutil.Process(postgres.pid).children()) - database_used
    print(f"PostgreSQL's CPU: {database_used / total * 1000:.1f} ms a vote")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rate", type=float, default=200)
    parser.add_argument("--seconds", type=int, default=60)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, Postgres() as postgres, contextlib.ExitStack() as stack:
        home, shared = Path(scratch), postgres.settings()
        database = stack.enter_context(contextlib.closing(Database(home, shared["database_url"])))
        earlier = contemporaries(200, votes_each=EARLIER_VOTES // 200, votes_a_voter=100)
        asyncio.run(database.write(fill, Settings(home=home), earlier))
        asyncio.run(database.write(lambda session: session.execute(text("ANALYZE"))))
        servers = [stack.enter_context(Server(home, run_pipeline=False, **shared)) for _ in range(2)]
        for server in servers:
            server.client.leaderboard()
        hold(servers, postgres, options.rate, options.seconds)
        votes, battles, count = asyncio.run(database.read(lambda session: session.execute(text(_SIZE)).one()))
        print(f"{count - EARLIER_VOTES:,} rows; {votes / count:.0f} B a vote, {battles / EARLIER_VOTES:.0f} B a battle")
        for server in servers:
            counted = sum(row.num_battles for row in server.client.leaderboard().rows) // 2
            print(f"{server.url} counts {counted - EARLIER_VOTES:,} new votes")


if __name__ == "__main__":
    main()
