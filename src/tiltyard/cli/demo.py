"""The demo: a server, three variants of a tiny model, then a chat, battles, the board, an audition and its page."""

import contextlib
import time
from typing import Any

from tiltyard.cli import auditions, talk
from tiltyard.cli.own_server import open_pages, own_server
from tiltyard.cli.progress import decided, finished, watch
from tiltyard.cli.terminal import say
from tiltyard.cli.views import show_board
from tiltyard.client import Client, Record
from tiltyard.errors import Conflict, TiltyardError
from tiltyard.settings import Settings
from tiltyard.submission.lifecycle import Status

_REPO = "HuggingFaceTB/SmolLM2-135M-Instruct"
# Small limits, so that a stress check takes well under a minute on two cores.
_LIMITS = {"max_input_tokens": 320, "max_output_tokens": 48}
_AUDITION = {"scenes": 2, "turns": 4}
_QUIET_SECONDS = 3  # So that the audition starts soon after the last vote.
_VARIANTS: dict[str, dict[str, Any]] = {
    "demo-best-of-4": {"formatter": "pygmalion", "generation_params": {"best_of": 4, "temperature": 0.8, **_LIMITS}},
    "demo-own-template": {"formatter": "auto", "generation_params": {"best_of": 2, "temperature": 0.6, **_LIMITS}},
    "demo-too-hot": {"formatter": "chatml", "generation_params": {"best_of": 1, "temperature": 1.5, **_LIMITS}},
}


def run_demo(settings: Settings) -> None:
    if "quiet_seconds" not in settings.model_fields_set:
        settings = settings.model_copy(update={"quiet_seconds": _QUIET_SECONDS})
    with own_server(settings, may_ask=True) as client:
        say(f"Submitting three variants of {_REPO} to {client.url}")
        variants = _submit_variants(client)
        first = _deployed(watch(client, variants, until=lambda records: any(map(decided, records))))[0]
        say(f"\n1. Chat with {first.display_name}, while the others are checked", "bold")
        talk.chat_loop(client, first.submission_id, talk.opening(client))
        _deployed(watch(client, variants))
        say("All three are deployed.")
        say("\n2. Vote on blind battles", "bold")
        talk.battle_loop(client, talk.opening(client))
        say("\n3. The leaderboard", "bold")
        show_board(client.leaderboard())
        say("\n4. An audition, which needs no votes: each plays the same scenes, and its faults are counted", "bold")
        audition_id = auditions.hold(client, {"models": variants, **_AUDITION})
        open_pages(client, f"/auditions/{audition_id}")
        say(f"\nStill serving at {client.url}. In another terminal, try: tiltyard audition OWNER/REPO")
        say("Ctrl-C stops the demo. Everything is kept for the next demo or serve.", "dim")
        with contextlib.suppress(KeyboardInterrupt):
            say("\n5. Profiles and family-friendly scores, measured while the machine is quiet", "bold")
            watch(client, variants, until=lambda records: all(map(finished, records)))
            show_board(client.leaderboard())
            while True:
                time.sleep(3600)  # On Windows, Ctrl-C ends a sleep but not a wait for a lock.


def _deployed(records: list[Record]) -> list[Record]:
    for record in records:
        if record.failure:
            raise TiltyardError.of(TiltyardError.http_status, [record.failure])
        if record.status not in (Status.PENDING, Status.DEPLOYED):
            raise Conflict("not_deployed", f"{record.display_name} is {record.status}.", "Run the demo again.")
    return [record for record in records if record.status == Status.DEPLOYED]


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
