"""A server whose models are a mock's, for tests of the pages. Their names and replies are hostile and long."""

import contextlib
import itertools

from tests.support.application import Application
from tests.support.browser import tab
from tests.support.endpoints import MockEndpoint, saying
from tests.support.players import prose
from tests.support.servers import eventually
from tiltyard.client import Conversation

HOSTILE = "<img src=x onerror=alert(1)>"
_numbers = itertools.count()


def long_reply(body):
    opening = f"* waves * {HOSTILE} [{next(_numbers)}](javascript:alert(1)) *turns away.*Then"
    return saying("\n\n".join([opening, *(prose() for _ in range(12))]))


class Yard(Application):
    def add(self, model, name=None, **params):
        draft = {"submission_type": "function", "defaults": "roleplay", "model_name": name or f"{model} {HOSTILE}"}
        draft |= {"endpoint": {"url": self.mock.url, "model": model}, "generation_params": params}
        record = self.wait(self.client.submit(draft).submission_id)
        assert record.status == "deployed", record.failure
        return record.submission_id

    def prepare(self, count):
        chat = Conversation(memory=HOSTILE)
        for turn in range(6):
            chat = chat.then("user", f"early {turn} {prose()}").then("bot", prose())
        self.client.prepare(
            [chat.then("user", f"asked {next(_numbers)} {HOSTILE}") for _ in range(count)], replace=True
        )
        eventually(lambda: not any(each.waiting for each in self.client.preparation().models))

    def invite(self, name):
        return self.http.post("/invites", json={"name": name}).json()["link"]

    def votes(self, name):
        return sum(each.votes for each in self.client.voters(name=name))

    def open(self, path, **device):
        return tab(self.browser, f"{self.client.sign_in_link()}&next={path}", **device)


@contextlib.contextmanager
def yard_of(browser, home, *models, **settings):
    with MockEndpoint() as mock, Yard(home, **{"quiet_seconds": 0, "safety_samples": 1} | settings) as yard:
        mock.answer, yard.mock, yard.browser = long_reply, mock, browser
        yard.models = [yard.add(model) for model in models]
        yield yard
