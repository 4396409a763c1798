"""Times the board at Chaiverse's size, with simulated votes. Each model meets the 100 that are nearest in time."""

import argparse
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from pathlib import Path

import numpy as np
import psutil

from benchmarks.large_homes import DAYS, battle_id, browser_on, home_with
from benchmarks.simulator import contemporaries
from tiltyard.arena.board.standings import CACHE_FOLDER
from tiltyard.cli.own_server import own_server
from tiltyard.records.tables import now
from tiltyard.settings import Settings


def rate(folder: Path) -> None:
    for votes_a_voter in (0, 100):
        seconds = []
        for models in (500, 5000):
            votes = contemporaries(models, votes_a_voter=votes_a_voter)
            columns = {"model_a": votes.a, "model_b": votes.b, "winner": np.where(votes.score, "model_a", "model_b")}
            columns |= {"voter": votes.voter, "conversation_id": votes.conversation} if votes_a_voter else {}
            rows = (",".join(map(str, row)) for row in zip(*columns.values(), strict=True))
            (folder / "votes.csv").write_text("\n".join([",".join(columns), *rows]))
            before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
            command = [sys.executable, "-m", "tiltyard", "rate", folder / "votes.csv", "--json"]
            subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
            seconds.append(sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before)
        named = "with" if votes_a_voter else "without"
        print(f"rate, {named} voters: {seconds[0]:.1f} and {seconds[1]:.1f} s of CPU, {seconds[1] / seconds[0]:.1f}x")


def _starts(settings: Settings, path: str) -> None:
    """From when the server listens."""
    shutil.rmtree(settings.home / CACHE_FOLDER, ignore_errors=True)
    for start in ("with no saved fit", "from the last fit"):
        with own_server(settings), browser_on(settings) as browser:
            began = time.perf_counter()
            browser.get(path).raise_for_status()
            first = time.perf_counter() - began
            while not list((settings.home / CACHE_FOLDER).glob("*.npz")):
                time.sleep(0.2)
            later = np.median([browser.get(path).elapsed.total_seconds() for _ in range(9)])
            memory = max(child.memory_info().rss for child in psutil.Process().children()) // 10**6
            print(f"  {start}: the first {path} in {first:.1f} s, and then {1000 * later:.0f} ms; {memory} MB")


def _many_votes(folder: Path) -> Settings:
    return home_with(folder / "votes", contemporaries(200, votes_each=5000, votes_a_voter=100))


def many_models(folder: Path) -> None:
    print("10,000 rated submissions and 1,000,000 votes")
    _starts(home_with(folder / "models", contemporaries(10_000, votes_a_voter=100)), "/leaderboard")


def many_votes(folder: Path) -> None:
    print("200 submissions and 1,000,000 votes")
    _starts(_many_votes(folder), "/api/v1/leaderboard")


def drawing(folder: Path) -> None:
    settings = home_with(folder / "deployed", contemporaries(2000, votes_a_voter=100), deployed=True)
    with own_server(settings) as client:
        client.show("simulated_1_v1")
        times = []
        for number in range(200):
            began = time.perf_counter()
            battle = client.next_battle(voter_id=f"new {number % 10}")
            times.append(1000 * (time.perf_counter() - began))
            client.vote(battle.battle_id, "a", voter_id=f"new {number % 10}")
    median, slow = np.percentile(times, (50, 99))
    print(f"a battle among 2,000 deployed models: median {median:.0f} ms, 99% within {slow:.0f}")


def filtered(folder: Path) -> None:
    settings = _many_votes(folder)
    with own_server(settings) as client, browser_on(settings) as browser, ThreadPoolExecutor(20) as readers:
        client.show("simulated_1_v1")
        days = [(now() - timedelta(days=DAYS - number)).date() for number in range(20)]
        boards, times, run = [readers.submit(client.leaderboard, votes_since=day) for day in days], [], time.time_ns()
        while not all(board.done() for board in boards):
            began = time.perf_counter()
            assert client.vote(battle_id(len(times)), "a", voter_id=f"{run} {len(times)}").counted
            times.append(
                (time.perf_counter() - began, browser.get("/healthz").raise_for_status().elapsed.total_seconds())
            )
            time.sleep(0.1)
        assert all(board.result().rows for board in boards)
    for name, seconds in zip(("votes", "health checks"), np.array(times).T, strict=True):
        figures = (
            f"median {np.median(seconds):.3f} s, 99% within {np.percentile(seconds, 99):.2f}, worst {max(seconds):.2f}"
        )
        print(f"{len(seconds)} {name} while 20 filtered boards of a million votes are fitted: {figures}")


if __name__ == "__main__":
    cases = {each.__name__: each for each in (rate, many_models, many_votes, drawing, filtered)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", default=list(cases), help=f"any of {', '.join(cases)}")
    parser.add_argument("--keep", type=Path, help="a folder in which to keep the homes for another run")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        for name in arguments.cases:
            cases[name](arguments.keep or Path(scratch))
