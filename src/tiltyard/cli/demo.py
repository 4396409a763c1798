"""The demo: a server, three variants of a tiny model, then a chat, battles and the board."""

import contextlib
import subprocess
import sys
import threading
from collections.abc import Iterator
from typing import Any

from tiltyard.cli import talk, views
from tiltyard.cli.progress import watch
from tiltyard.cli.terminal import complain, say
from tiltyard.client import Client
from tiltyard.errors import TiltyardError, Unavailable
from tiltyard.home import LocalAccess, make_home
from tiltyard.settings import Settings
from tiltyard.submission.lifecycle import Status

_REPO = "HuggingFaceTB/SmolLM2-135M-Instruct"
# Small limits, so that three stress checks end within about a minute on two cores.
_LIMITS = {"max_input_tokens": 384, "max_output_tokens": 48}
_VARIANTS: dict[str, dict[str, Any]] = {
    "demo-best-of-4": {"formatter": "pygmalion", "generation_params": {"best_of": 4, "temperature": 0.8, **_LIMITS}},
    "demo-own-template": {"formatter": "auto", "generation_params": {"best_of": 2, "temperature": 0.6, **_LIMITS}},
    "demo-too-hot": {"formatter": "chatml", "generation_params": {"best_of": 1, "temperature": 1.5, **_LIMITS}},
}


def run_demo(settings: Settings) -> bool:
    with _server(settings) as client:
        say(f"Submitting three variants of {_REPO} to {client.url}")
        records = watch(client, _submit_variants(client))
        for record in records:
            if record.status != Status.DEPLOYED:
                complain(f"{record.display_name} is {record.status}. {record.failure or ''}")
                return False
        say("All three are deployed. The profile and the family-friendly score run whenever you pause.")
        say(f"\n1. Chat with {records[0].display_name}", "bold")
        talk.chat_loop(client, records[0].submission_id, talk.opening())
        say("\n2. Vote on blind battles", "bold")
        talk.battle_loop(client, talk.opening())
        say("\n3. The leaderboard", "bold")
        views.show_board(client.leaderboard())
        say(f"\nStill serving at {client.url}. In another terminal, try: tiltyard submit OWNER/REPO --wait")
        say("Ctrl-C stops the demo. Everything is kept for the next demo or serve.", "dim")
        with contextlib.suppress(KeyboardInterrupt):
            threading.Event().wait()
    return True


def _submit_variants(client: Client) -> list[str]:
    """A second demo picks up the first one's variants, with their votes."""
    usable = (each for each in client.submissions() if each.model_repo == _REPO and each.status != Status.FAILED)
    earlier = {each.model_name: each for each in usable}
    submission_ids = []
    for name, fields in _VARIANTS.items():
        record = earlier.get(name) or client.submit({"model_repo": _REPO, "model_name": name, **fields})
        if record.status in (Status.INACTIVE, Status.TORNDOWN):
            client.redeploy(record.submission_id)
        submission_ids.append(record.submission_id)
    return submission_ids


@contextlib.contextmanager
def _server(settings: Settings) -> Iterator[Client]:
    """The server that is running on this home, or else a new one that ends with the demo."""
    if client := _running(settings):
        yield client
        return
    make_home(settings.home)
    command = [sys.executable, "-P", "-m", "tiltyard.web.server"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, start_new_session=True) as process:
        assert process.stdin
        assert process.stdout
        try:
            process.stdin.write(settings.model_dump_json().encode() + b"\n")
            process.stdin.flush()
            process.stdout.readline()
            if (client := _running(settings)) is None:
                raise Unavailable("no_server", "the demo's server didn't start.", "The lines above say why.")
            yield client
        finally:
            process.terminate()
            process.wait()


def _running(settings: Settings) -> Client | None:
    if access := LocalAccess.load(settings.home):
        client = Client(access.url, access.key)
        with contextlib.suppress(TiltyardError):
            client.leaderboard()
            return client
    return None
