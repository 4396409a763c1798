"""Times the pages, over HTTP, on a throwaway home with 100 running, simulated models and 4,000 votes.

A vote is cast before each round, so the first page of a round pays for a new fit. Each page takes its turn at that.
"""

import tempfile
import time
from pathlib import Path

import numpy as np

from benchmarks.large_homes import browser_on, home_with
from benchmarks.simulator import contemporaries
from tiltyard.cli.own_server import own_server

ROUNDS = 30
MODEL, OTHER = "simulated_1_v1", "simulated_1_v2"
PATHS = (
    *("/", "/leaderboard", "/leaderboard?sort=friendly", f"/compare?a={MODEL}&b={OTHER}", f"/submissions/{MODEL}"),
    *("/arena/next", "/submit", "/playground", "/auditions", "/admin", "/admin/voters?by=voter", "/admin/routes"),
)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        settings = home_with(
            Path(scratch), contemporaries(100, votes_each=40, reach=49, votes_a_voter=100), deployed=True
        )
        with own_server(settings) as client, browser_on(settings) as browser:
            times = {path: [] for path in PATHS}
            for number in range(ROUNDS):
                client.vote(client.next_battle().battle_id, "a")
                for path in np.roll(PATHS, number):
                    started = time.perf_counter()
                    browser.get(path).raise_for_status()
                    times[path].append(1000 * (time.perf_counter() - started))
    for path, ms in times.items():
        print(f"{path}: median {np.median(ms):.0f} ms, 90% within {np.percentile(ms, 90):.0f}, worst {max(ms[1:]):.0f}")


if __name__ == "__main__":
    main()
