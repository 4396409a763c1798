"""Members for blind routes, whose every reply is unlike the others, and a player who sends what front ends send."""

import itertools
import json
import math
import random
import threading

from tests.support.actors import is_a_scene
from tests.support.endpoints import MockEndpoint, saying
from tests.support.servers import eventually
from tiltyard.client import Conversation

_WORDS = [a + b + c for a in "bdfgklmnprst" for b in "aeiou" for c in ("ck", "ll", "mp", "nd", "st")]
_numbers = itertools.count()


def prose():
    return " ".join(random.Random(next(_numbers)).choices(_WORDS, k=24)).capitalize() + "."


class Stage(MockEndpoint):
    """Members that answer chats at once, but only as many turns of auditions as have been allowed."""

    def __init__(self):
        super().__init__()
        self._allowed, self._changed = 0, threading.Condition()
        self.answer = self._answer

    def allow(self, turns=math.inf):
        with self._changed:
            self._allowed = len(scene_requests(self)) + turns
            self._changed.notify_all()

    def holds_a_turn(self):
        return len(scene_requests(self)) > self._allowed

    def _answer(self, body):
        if is_a_scene(body):
            with self._changed:
                self._changed.wait_for(lambda: len(scene_requests(self)) <= self._allowed)
        return saying(prose())

    def __exit__(self, *_):
        self.allow()
        super().__exit__()


def blind_pair(server, mock):
    """Two members, on the route "tonight"."""
    models = [member(server, mock, name) for name in ("fir", "oak")]
    server.client.set_route("tonight", dict.fromkeys(models, 1), blind=True)
    return models


def member(server, mock, name, **fields):
    draft = {"submission_type": "function", "endpoint": {"url": mock.url, "model": name}, "model_name": name}
    params = {"best_of": 1, "temperature": 0.5, "max_input_tokens": 4096}
    record = server.wait(server.client.submit(draft | {"generation_params": params} | fields).submission_id)
    assert record.status == "deployed", record.failure
    return record.submission_id


class Player:
    """One chat on a blind route. A request that fails changes nothing here, so the next `ask` repeats it."""

    def __init__(self, route):
        self.route, self.kept, self.heard = route, [], []
        self.chat = Conversation(memory="Wren keeps a lighthouse.").then("user", "Any ships?")
        self._swipes = random.Random(0)

    def ask(self, client):
        self.heard.append(reply := client.chat(self.route, self.chat))
        if self._swipes.random() < 0.6:
            self.kept.append(reply.reply_id)
            self.chat = self.chat.then("bot", reply.model_output).then("user", f"Turn {len(self.kept)}.")

    def assert_counted(self, client, query):
        """Each reply that arrived is stored, and each kept one counted once. `query` runs SQL on the records."""
        answered = list(self.kept)
        self.ask(client)
        stored = dict(query("SELECT reply_id, kept FROM plays"))
        assert {each.reply_id for each in self.heard} <= stored.keys()
        assert {reply_id for reply_id, kept in stored.items() if kept} == set(answered) != set()
        tally = client.tally().models
        counted = sum(kept is not None for kept in stored.values())
        assert (sum(each.kept for each in tally), sum(each.replies for each in tally)) == (len(answered), counted)


def scene_requests(mock):
    return [[each["content"] for each in body["messages"][2:]] for _, body in list(mock.requests) if is_a_scene(body)]


def assert_played_whole(client, audition_id, mock, scenes, turns):
    """Every turn is there once, and was asked with the very replies that were saved before it."""
    eventually(lambda: client.show_audition(audition_id).job.ended_at)
    report, asked = client.show_audition(audition_id, transcripts=True), scene_requests(mock)
    assert (report.job.state, report.job.warnings) == ("done", [])
    assert {each.clean_rate.n for each in report.models} == {scenes * turns}
    for transcript in report.transcripts:
        assert [each.turn for each in transcript.turns] == list(range(1, turns + 1))
        assert [text for each in transcript.turns for text in (each.user, each.reply)][:-1] in asked


def outcomes(client):
    """Oldest first."""
    return [each.outcome for each in reversed(client.tally().latest)]


def streamed(response):
    lines = (line.removeprefix("data: ") for line in response.iter_lines() if line.startswith("data: {"))
    for chunk in map(json.loads, lines):
        for choice in chunk.get("choices", ()):
            if text := choice.get("text") or choice.get("delta", {}).get("content"):
                yield text
