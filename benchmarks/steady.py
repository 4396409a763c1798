"""One server takes a steady load of chats, battles, votes and board reads, and its memory should stay level.

Two models are the tests' tiny one on the real engine, and two are a mock endpoint that never says the same thing twice.
Run it as `python -m benchmarks.steady`.
"""

import argparse
import collections
import random
import string
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx2
import numpy as np
import psutil

from tests.support.endpoints import MockEndpoint, saying, streaming
from tests.support.models import BARE, scripted_model
from tests.support.servers import Server
from tiltyard.characters import shipped
from tiltyard.client import Conversation

PEOPLE, TURNS, SAMPLE_SECONDS = 20, 8, 5
WORDS = sorted({word for scene in shipped.scenes() for text in scene.texts() for word in text.split()})


def sentence(draw: random.Random) -> str:
    """One word is new each time, as names and typos are, so that a cache of words is never done."""
    return " ".join([*draw.choices(WORDS, k=12), "".join(draw.choices(string.ascii_lowercase, k=7))]) + "."


def endpoint_answer(body: dict) -> tuple:
    draw = random.Random(body["seed"])
    if body.get("stream"):
        return streaming(*(f"{word} " for word in sentence(draw).split()))
    return saying(*(sentence(draw) for _ in range(body["n"])))


class Person:
    def __init__(self, server: Server, models: list[str], number: int) -> None:
        self.http, self.url = server.http_with(server.new_key(f"person-{number}")), server.url
        self.models, self.draw, self.chat = models, random.Random(number), Conversation()
        self.outcomes = collections.Counter[str]()

    def send(self, kind: str, path: str, body: dict | None = None) -> httpx2.Response | None:
        try:
            response = self.http.post(path, json=body) if body else self.http.get(path)
        except httpx2.TransportError as error:
            self.outcomes[f"{kind}, {type(error).__name__}"] += 1
            return None
        self.outcomes[f"{kind}, {response.status_code}"] += 1
        return response if response.is_success else None

    def act(self) -> None:
        asked, model = self.chat.then("user", sentence(self.draw)), self.draw.choice(self.models)
        kind, said = self.draw.choices(["chat", "stream", "battle", "board"], [3, 1, 4, 2])[0], None
        if kind == "board":
            self.send(kind, self.draw.choice(["/leaderboard", f"{self.url}/leaderboard", f"{self.url}/metrics"]))
            return
        if kind == "stream":
            body = {"model": model, "messages": asked.messages(), "stream": True}
            self.send(kind, f"{self.url}/v1/chat/completions", body)
            return
        if kind == "chat" and (reply := self.send(kind, f"/submissions/{model}/chat", asked.model_dump())):
            said = reply.json()["model_output"]
        if kind == "battle" and (battle := self.send(kind, "/battles", asked.model_dump())):
            said = battle.json()["a"]
            self.send("vote", f"/battles/{battle.json()['battle_id']}/vote", {"winner": self.draw.choice("ab")})
        self.chat = asked.then("bot", said) if said and len(asked.chat_history) < 2 * TURNS else Conversation()

    def visit(self, until: float, pause: float) -> None:
        """Pauses are random, so that requests sometimes pile up."""
        due = time.monotonic()
        while (due := due + self.draw.expovariate(1 / pause)) < until and time.monotonic() < until:
            time.sleep(max(0, due - time.monotonic()))
            self.act()


def deploy_models(server: Server, mock: MockEndpoint, folder: Path) -> list[str]:
    repo = scripted_model(folder)
    models = [server.deploy(repo, formatter=BARE) for _ in range(2)]
    for best_of in (1, 2):
        fields = {"endpoint": {"url": mock.url, "model": "m"}, "generation_params": {"best_of": best_of}}
        record = server.wait(server.client.submit({"submission_type": "function", **fields}).submission_id)
        assert record.status == "deployed", record.failure
        models.append(record.submission_id)
    return models


def watch(server: Server, mock: MockEndpoint, seconds: float) -> np.ndarray:
    """Rows of minutes, resident megabytes, and those of them that are not pages of files."""
    process, started, samples = psutil.Process(server.process.pid), time.monotonic(), []
    for number in range(1, int(seconds / SAMPLE_SECONDS) + 1):
        time.sleep(max(0, started + number * SAMPLE_SECONDS - time.monotonic()))
        mock.requests.clear()
        mock.callers.clear()
        memory = process.memory_info()
        samples.append((number * SAMPLE_SECONDS / 60, memory.rss / 1e6, (memory.rss - memory.shared) / 1e6))
        if number * SAMPLE_SECONDS % 60 == 0:
            cpu = sum(process.cpu_times()[:2])
            use = f"{process.num_threads()} threads, {process.num_fds()} files, {cpu:.0f} s of CPU"
            print(
                f"{samples[-1][0]:3.0f} min: {samples[-1][1]:.1f} MB, {samples[-1][2]:.1f} its own, {use}", flush=True
            )
    return np.array(samples)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=60, help="how long to measure, after the warm-up")
    parser.add_argument("--warm-up", type=float, default=10, help="in minutes")
    parser.add_argument("--rate", type=float, default=4, help="chats, battles and board reads a second")
    given = parser.parse_args()
    seconds = 60 * (given.warm_up + given.minutes)
    with (
        tempfile.TemporaryDirectory() as scratch,
        MockEndpoint() as mock,
        Server(Path(scratch, "home"), daily_vote_cap=10**6) as server,
        ThreadPoolExecutor(PEOPLE) as pool,
    ):
        mock.answer = endpoint_answer
        models = deploy_models(server, mock, Path(scratch, "model"))
        people = [Person(server, models, number) for number in range(PEOPLE)]
        visits = [pool.submit(each.visit, time.monotonic() + seconds, PEOPLE / given.rate) for each in people]
        samples = watch(server, mock, seconds)
        for each in visits:
            each.result()
    for outcome, count in sorted(sum((each.outcomes for each in people), collections.Counter()).items()):
        print(f"{outcome}: {count:,}")
    minutes, resident, own = samples[samples[:, 0] >= given.warm_up].T
    # A busy machine takes back the pages of libraries, which would hide growth in the resident size.
    for name, megabytes in (("resident", resident), ("its own, without pages of files", own)):
        first, last = np.median(megabytes[minutes < minutes[0] + 1]), np.median(megabytes[minutes > minutes[-1] - 1])
        slope = np.polyfit(minutes, megabytes, 1)[0]
        print(f"{name}: {first:.1f} MB after the warm-up, {last:.1f} MB at the end, {slope:+.3f} MB a minute")


if __name__ == "__main__":
    main()
