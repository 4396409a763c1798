"""A deleted or expired chat leaves no text, lore or hash in any table, whichever way it came in."""

import json
import re
from datetime import timedelta

import pytest

from tests.support.application import Application
from tests.support.endpoints import MockEndpoint, saying
from tests.support.players import member, prose
from tests.support.records import every_row, sql
from tests.support.servers import eventually
from tiltyard.client import Client, Conversation, TiltyardError
from tiltyard.records.tables import now

HASHED = {"replies", "chats", "assignments", "battles", "play_turns", "play_marks"}


@pytest.fixture(scope="module")
def mock():
    with MockEndpoint() as running:
        yield running


@pytest.fixture(scope="module")
def _frequent_chores():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("tiltyard.jobs.upkeep._PERIOD", 0.5)
        yield


@pytest.fixture(scope="module")
def server(tmp_path_factory, mock, _frequent_chores):
    with Application(tmp_path_factory.mktemp("home"), keep_chats_days=30) as running:
        running.models = [member(running, mock, name) for name in ("fir", "oak")]
        weights = dict.fromkeys(running.models, 1)
        running.client.set_route("app", weights, retry_battles=True)
        running.client.set_route("tonight", weights, blind=True)
        yield running


@pytest.fixture(autouse=True)
def _varied(mock):
    mock.answer = lambda body: saying(prose())


def about(word):
    return Conversation(
        memory=f"Wren keeps a {word} in the lighthouse.",
        lorebook={"entries": [{"keys": [word], "content": f"The {word} is older than the lamp."}]},
        notes=[{"text": f"Mention the {word}."}],
        user_persona=f"Sam fears the {word}.",
    ).then("user", f"How is the {word} tonight?")


def chat_in_every_way(server, mock, client, word):
    mock.answer = lambda body: saying(f"{prose()} {word}")
    for name, named in (("app", None), ("tonight", "named")):
        reply = client.chat(name, about(word), conversation_id=named)
        reply = client.chat(name, about(word), conversation_id=named, retry_of=reply.reply_id)
        client.send_feedback(reply.reply_id, "thumbs_up", f"good {word}")
        client.send_feedback(reply.reply_id, "edit", f"better {word}")
        client.chat(name, about(word).then("bot", reply.model_output).then("user", "Go on."), conversation_id=named)
    battle_id = client.battle(about(word)).battle_id
    client.vote(battle_id, "a")
    client.vote(client.continue_battle(battle_id, f"And the {word}?").battle_id, "b")
    mock.answer = lambda body: saying(prose())


def hashes(server):
    """Any number as long as a 64-bit hash, with its table."""
    found = every_row(server.home).items()
    return {(name, number) for name, rows in found for number in re.findall(r"(?<![\w.])\d{14,}\b", " ".join(rows))}


def tables_with(server, word):
    return {name for name, rows in every_row(server.home).items() if word in " ".join(rows)}


@pytest.mark.parametrize("how", ["deleted", "expired"])
def test_nothing_of_a_chat_stays_and_everything_of_another_does(server, mock, how):
    word, started = f"{how}walrus", now()
    with Client(server.url, server.new_key(how)) as client:
        before = hashes(server)
        chat_in_every_way(server, mock, client, word)
        theirs, ended = hashes(server) - before, now()
        assert {name for name, _ in theirs} >= HASHED
        server.client.chat("app", about(f"{how}heron"))
        others, tally = hashes(server) - theirs, client.tally().models
        if how == "deleted":
            client.delete_chats(everything=True)
        else:
            moments = {"old": started - timedelta(days=31), "first": started, "last": ended}
            change = "UPDATE replies SET created_at = :old WHERE created_at BETWEEN :first AND :last"
            sql(server.home, change, **{name: f"{moment:%F %T.%f}" for name, moment in moments.items()})
        eventually(lambda: "replies" not in tables_with(server, word))
        assert (tables_with(server, word), {name for name, _ in theirs & hashes(server)}) == (set(), set())
        assert others <= hashes(server)
        assert client.tally().models == tally != []


def test_battles_of_one_conversation_still_count_as_one_when_its_hash_has_gone(server):
    def conversations():
        return [row["question_id"] for row in server.client.export("votes")][-3:]

    with Client(server.url, server.new_key("ann")) as ann, Client(server.url, server.new_key("bo")) as bo:
        for client, word in ((ann, "gull"), (bo, "gull"), (ann, "tern")):
            client.vote(client.battle(about(word)).battle_id, "a")
        gull, _, tern = conversations()
        ann.delete_chats(everything=True)
        assert (conversations()[:2], tern in conversations()) == ([gull, gull], False)
        bo.delete_chats(everything=True)
    first, second, third = conversations()
    assert gull != first == second != third


def test_a_chat_whose_first_replies_have_expired_keeps_its_model(server, mock):
    def assignments():
        return set(sql(server.home, "SELECT * FROM assignments"))

    before = assignments()
    first = server.client.chat("app", about("puffin"), conversation_id="long")
    server.client.chat("app", about("puffin").then("bot", "Well.").then("user", "And?"), conversation_id="long")
    [assigned] = assignments() - before
    old = f"{now() - timedelta(days=31):%F %T.%f}"
    sql(server.home, "UPDATE replies SET created_at = :old WHERE id = :id", old=old, id=first.reply_id)
    eventually(lambda: first.model_output not in str(every_row(server.home)["replies"]))
    assert assigned in assignments()
    assert server.client.delete_chats("long") == 1
    assert assignments() == before


@pytest.mark.parametrize("word", ["narwhal", "кашалот"])
def test_an_endpoint_that_quotes_a_chat_in_its_refusal_does_not_get_it_into_the_log(server, mock, word):
    mock.answer = lambda body: (422, {}, [json.dumps({"error": "too long", "input": body["messages"][::-1]}).encode()])
    with pytest.raises(TiltyardError, match="could not finish a reply"):
        server.client.chat("tonight", Conversation().then("user", f"{word}, and my {word}?"))
    for model in server.models:
        log = server.log(model)
        assert ("too long" in log, json.dumps(word)[1:-1] in log) == (True, False)
