"""Makes a small home in today's format, for the tests of later releases: python -m scripts.write_home_fixture NAME

Its votes and swipes are simulated, and its keys open nothing else.
"""

import contextlib
import itertools
import json
import shutil
import sqlite3
import sys
import tempfile
import threading
from pathlib import Path

from tests.promises.stored import everything_shown
from tests.scoring.tastes import votes
from tests.support import cards
from tests.support.endpoints import MockEndpoint, saying
from tests.support.models import REAL_MODEL
from tests.support.players import Player
from tests.support.servers import Server, eventually, run
from tiltyard.client import Client, Conversation
from tiltyard.scoring.encoder import Encoder
from tiltyard.scoring.reward.store import RewardStore
from tiltyard.scoring.reward.training import train

HOMES = Path(__file__).parents[1] / "tests" / "promises" / "homes"
LORE = {"entries": [{"keys": ["evening"], "content": "The quay floods."}]}


def submit_each_kind(server: Server, url: str) -> list[str]:
    client = server.client
    models = [server.deploy(REAL_MODEL, name="Zoë's", max_input_tokens=32, max_output_tokens=3, best_of=1)]
    for name in ("calm", "brisk"):
        endpoint = {"url": url, "model": name, "api_key": "not-a-real-key"}
        fields = {"submission_type": "function", "endpoint": endpoint, "generation_params": {"best_of": 1}}
        models.append(client.wait(client.submit(fields | {"reward_model": "house"}).submission_id).submission_id)
    models.append(client.submit({"submission_type": "blend", "submissions": models[1:]}).submission_id)
    client.submit({"model_repo": "Xenova/all-MiniLM-L6-v2"})  # It fails.
    for model in models:
        list(client.logs(model, follow=True))
    return models


def play(server: Server, models: list[str], scratch: Path) -> None:
    client, chat = server.client, Conversation(bot_name="Wren").then("user", "Any ships?")
    (scratch / "card.json").write_text(json.dumps(cards.versioned(3, character_book=LORE)))
    (scratch / "simulated.csv").write_text("model_a,model_b,winner\n007,NA,a\nNA,007,tie\n")
    client.import_files([scratch / "card.json", scratch / "simulated.csv"])
    client.prepare(count=2)
    eventually(lambda: not any(each.waiting for each in client.preparation().models))
    for number, winner in enumerate(("a", "b", "tie", "both_bad", "a")):
        client.vote(client.battle(chat).battle_id, winner, voter_id=f"simulated {number % 3}")
    client.void_voter(client.voters()[-1].number)
    verdict = {"judge": "simulated judge", "winner": "a"}
    server.http.post(f"/battles/{client.next_battle().battle_id}/verdict", json=verdict).raise_for_status()
    client.set_route("app", {models[1]: 1})
    reply = client.chat("app", chat, conversation_id="one")
    client.send_feedback(reply.reply_id, "thumbs_up")
    client.chat("app", chat, conversation_id="one", retry_of=reply.reply_id)
    for name, change in (("simulated-app", "trust"), ("simulated-rigger", "void")):
        with Client(client.url, server.new_key(name)) as app:
            app.vote(app.next_battle(voter_id="simulated").battle_id, "a", voter_id="simulated")
        client.change_key(name, change)
    run(server.home, "invite", "simulated-friend", "--from", "A simulated host", "--show-board").check_returncode()
    client.pin(models[1])
    client.teardown(models[0])


def audition(server: Server, models: list[str], endpoint: MockEndpoint) -> int:
    """One that is judged and ends, and one that is paused. Gives that one's job."""
    client, usual, paused = server.client, endpoint.answer, threading.Event()
    own = [client.characters()[0].greeting()]
    judging = {"judge_endpoint": {"url": endpoint.url, "model": "judge"}, "rubric": {"wit": "Is it funny?"}}
    endpoint.answer = lambda body: saying("Dry. Score: 3") if body["model"] == "judge" else usual(body)
    first = client.audition(models, characters=own, turns=2, **judging)
    assert client.wait_for_audition(first.audition_id).job.state == "done"
    endpoint.answer = lambda body: paused.wait() and usual(body)
    longer = client.audition(models[:1], characters=own, turns=3)
    eventually(lambda: client.job(longer.job.job_id).total)
    client.pause_job(longer.job.job_id)
    paused.set()
    return longer.job.job_id


def play_blind(server: Server, models: list[str]) -> dict[str, object]:
    """Gives the next message of a chat whose last turn is still open."""
    server.client.set_route("tonight", dict.fromkeys(models, 1), blind=True)
    player = Player("tonight")
    while len(player.kept) < 3:
        player.ask(server.client)
    server.client.reveal_author(player.kept[0])
    server.client.chat("tonight", player.chat, conversation_id="deleted")
    server.client.delete_chats("deleted")
    return player.chat.model_dump()


def main(name: str) -> None:
    target = HOMES / name
    with tempfile.TemporaryDirectory() as folder, MockEndpoint() as endpoint:
        home, turns = Path(folder, "home"), itertools.count()
        endpoint.answer = lambda body: saying(f"There are {next(turns)} ships.")
        RewardStore(home).add("house", *train(Encoder.load(threads=1), votes("word", 4)))
        (home / "tiltyard.toml").write_text("daily_vote_cap = 100\n")
        with Server(home, quiet_seconds=0, safety_samples=1) as server:
            models = submit_each_kind(server, endpoint.url)
            play(server, models, Path(folder))
            expected = {
                "endpoint": endpoint.url,
                "paused_job": audition(server, models[1:3], endpoint),
                "next_message": play_blind(server, models[1:3]),
                "key": server.new_key("simulated"),
                "with_api_key": models[1],
                "shown": everything_shown(server),
            }
        for file in home.glob("*.db"):
            with contextlib.closing(sqlite3.connect(file)) as connection:
                connection.execute("VACUUM")
        shutil.copytree(
            home, target / "home", ignore=shutil.ignore_patterns("*.lock", "local.json", "downloads.json", "artifacts")
        )
        (target / "expected.json").write_text(json.dumps(expected) + "\n", "utf-8")
        run(home, "backup", target / "backup.zip").check_returncode()


if __name__ == "__main__":
    main(sys.argv[1])
