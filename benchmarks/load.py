"""Fifty clients chat and vote on one server with its default limits, while its memory and open files are watched.

The engine is real and the model is the tests' tiny one, so this loads the server more than the engine.
Run it as `python -m benchmarks.load`.
"""

import argparse
import collections
import contextlib
import random
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx2
import numpy as np
import psutil

from tests.support.models import BARE, scripted_model
from tests.support.servers import Server
from tiltyard.client import Conversation

PEOPLE, FLOODERS, TURNS = 40, 10, 8


class Visitor:
    def __init__(self, server: Server, key: str, until: float) -> None:
        self.http, self.url, self.until = server.http_with(key), server.url, until
        self.outcomes: list[tuple[str, str, float]] = []

    def post(self, kind: str, path: str, body: dict) -> dict | None:
        """A person waits as long as they are told to. A flood waits for a second."""
        started = time.monotonic()
        try:
            response = self.http.post(path, json=body)
        except httpx2.TransportError as error:
            self.outcomes.append((kind, type(error).__name__, 0))
            return None
        wait, outcome = response.headers.get("Retry-After"), str(response.status_code)
        if not response.is_success:
            outcome += f" {response.json().get('error', response.json())['code']}{'' if wait else ', no Retry-After'}"
        self.outcomes.append((kind, outcome, time.monotonic() - started))
        if response.is_success:
            return response.json()
        time.sleep(1 if kind == "flood" else int(wait or 1))
        return None

    def chat_and_vote(self, models: list[str], seed: int) -> None:
        draw, chat = random.Random(seed), Conversation()
        while time.monotonic() < self.until:
            asked = chat.then("user", "".join(draw.choices("abcdefg ", k=40)))
            if draw.random() < 0.5:
                reply = self.post("chat", f"/submissions/{draw.choice(models)}/chat", asked.model_dump())
                said = reply and reply["model_output"]
            else:
                battle = self.post("battle", "/battles", asked.model_dump())
                said = battle and battle["a"]
                if battle:
                    self.post("vote", f"/battles/{battle['battle_id']}/vote", {"winner": draw.choice("ab")})
            chat = asked.then("bot", said) if said and len(chat.chat_history) < 2 * TURNS else Conversation()

    def flood(self, model: str) -> None:
        while time.monotonic() < self.until:
            self.post("flood", f"{self.url}/v1/completions", {"model": model, "prompt": "x", "best_of": 128})


def report_use(server: Server, seconds: float) -> None:
    def use(processes: list[psutil.Process]) -> str:
        memory, files = sum(each.memory_info().rss for each in processes), sum(each.num_fds() for each in processes)
        return (
            f"{memory / 1e6:.0f} MB, {files} files, {sum(sum(each.cpu_times()[:2]) for each in processes):.0f} s of CPU"
        )

    print(
        f"{seconds:3.0f} s: server {use([psutil.Process(server.process.pid)])}; engine {use(server.children())}",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=600)
    seconds = parser.parse_args().seconds
    with (
        tempfile.TemporaryDirectory() as scratch,
        Server(Path(scratch, "home")) as server,
        contextlib.ExitStack() as stack,
    ):
        repo = scripted_model(Path(scratch, "model"))
        models = [server.deploy(repo, formatter=BARE) for _ in range(3)]
        keys = [server.new_key(f"person-{n}") for n in range(PEOPLE)] + [server.new_key("flood")] * FLOODERS
        visitors = [Visitor(server, key, 0) for key in keys]
        pool, started = stack.enter_context(ThreadPoolExecutor(len(visitors))), time.monotonic()
        running = []
        for n, visitor in enumerate(visitors):
            visitor.until = started + seconds
            running.append(
                pool.submit(visitor.chat_and_vote, models, n) if n < PEOPLE else pool.submit(visitor.flood, models[0])
            )
        for tenth in range(1, 11):
            time.sleep(max(0, started + seconds * tenth / 10 - time.monotonic()))
            report_use(server, time.monotonic() - started)
        for each in running:
            each.result()
        delays = collections.defaultdict(list)
        for kind, outcome, delay in (each for visitor in visitors for each in visitor.outcomes):
            delays[kind, outcome].append(delay)
        for (kind, outcome), found in sorted(delays.items()):
            median, p99 = np.percentile(found, [50, 99])
            print(f"{kind}, {outcome}: {len(found):,}, median {median:.2f} s, 99th percentile {p99:.2f} s")
        served = [sum(outcome == "200" for _, outcome, _ in visitor.outcomes) for visitor in visitors[:PEOPLE]]
        print(f"each person was served {min(served)} to {max(served)} times")
        print(f"the board counts {sum(row.num_battles for row in server.client.leaderboard().rows) // 2:,} votes")


if __name__ == "__main__":
    main()
