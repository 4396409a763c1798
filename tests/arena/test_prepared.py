import json

import pytest

from tests.support.application import Application, invoke
from tests.support.models import BARE, scripted_model
from tests.support.records import sql
from tests.support.servers import Server, eventually
from tiltyard.client import Client, Conversation, TiltyardError

CAP = 6


@pytest.fixture(scope="module")
def server(tmp_path_factory, scripted):
    with Application(tmp_path_factory.mktemp("home"), quiet_seconds=0, daily_vote_cap=CAP, safety_samples=1) as running:
        running.models = {
            running.deploy(scripted, name=f"<i>{word}</i>", formatter=BARE | {"response_template": cue}): word
            for cue, word in (("4", "One"), ("5", "Two"), ("6", "Three"))
        }
        yield running


def prepare(server, *messages):
    server.client.prepare([Conversation().then("user", message) for message in messages], replace=True)
    eventually(lambda: not any(each.waiting for each in server.client.preparation().models))


def invite(server, name):
    return server.http.post("/invites", json={"name": name}).json()


def test_before_anything_is_prepared_a_shipped_scene_is_answered_on_the_spot(tmp_path, scripted):
    with Server(tmp_path) as fresh:
        with pytest.raises(TiltyardError, match="two deployed models"):
            fresh.client.next_battle()
        for cue in "45":
            fresh.deploy(scripted, formatter=BARE | {"response_template": cue})
        first = fresh.client.next_battle()
        assert ({first.a, first.b}, bool(first.conversation.memory)) == ({"One", "Two"}, True)
        assert fresh.client.vote(first.battle_id, "a").counted
        assert fresh.client.next_battle().conversation != first.conversation
        # What was acknowledged is on the disk.
        fresh.process.kill()
    with Application(tmp_path) as again:
        assert [row.num_battles for row in again.client.leaderboard().rows] == [1, 1]


def test_with_room_for_one_model_each_is_loaded_once(tmp_path):
    with Application(tmp_path / "home", quiet_seconds=0, safety_samples=1, memory_gb=0.3) as small:
        for cue in "45":
            repo = scripted_model(tmp_path / cue, rms_norm_eps=float(cue) * 1e-6)
            model = small.deploy(repo, formatter=BARE | {"response_template": cue})
            list(small.client.logs(model, follow=True))
        [(before,)] = sql(small.home, "SELECT count(*) FROM deployments")
        prepare(small, *"uvwxyz")
        # The one that is loaded already may go first.
        assert sql(small.home, "SELECT count(*) FROM deployments")[0][0] - before in (1, 2)
        for _ in range(6):
            small.client.vote(small.client.next_battle().battle_id, "tie")
        # The one that is loaded already may go first.
        assert sql(small.home, "SELECT count(*) FROM deployments")[0][0] - before in (1, 2)


def test_a_voter_never_meets_a_reply_whose_model_was_revealed(server):
    prepare(server, "x", "y")
    held_back = {server.client.next_battle(voter_id="eve").battle_id for _ in range(20)}
    scenes = []
    for _ in range(2):
        battle = server.client.next_battle(voter_id="eve")
        reveal = server.client.vote(battle.battle_id, "a", voter_id="eve")
        assert (server.models[reveal.model_a], server.models[reveal.model_b], reveal.counted) == (battle.a, battle.b, 1)
        scenes.append(battle.conversation.chat_history[0].message)
    assert sorted(scenes) == ["x", "y"]
    assert server.http.get("/battles/next", params={"voter_id": "eve"}).status_code == 409
    assert len(held_back) > 2
    assert not any(server.client.vote(each, "b", voter_id="eve").counted for each in held_back)
    assert set(server.http.get("/battles/next").json()) == {"battle_id", "a", "b", "conversation"}


def test_the_cap_refuses_the_excess_and_an_admin_can_void_the_rest(server):
    prepare(server, *"abcdefg")
    before = server.client.leaderboard()
    for _ in range(CAP):
        battle = server.client.next_battle(voter_id="keen")
        server.client.vote(battle.battle_id, "a", voter_id="keen")
    assert not server.client.vote(battle.battle_id, "a", voter_id="keen").counted
    path = f"/battles/{server.client.next_battle(voter_id='keen').battle_id}/vote"
    refused = server.http.post(path, json={"winner": "a", "voter_id": "keen"})
    assert (refused.status_code, refused.json()["code"]) == (429, "vote_cap")
    assert 80_000 < int(refused.headers["Retry-After"]) <= 86_400

    def rated(board):
        return [(row.submission_id, row.num_battles, row.celo_rating) for row in board.rows]

    counted = server.client.leaderboard()
    [keen] = json.loads(invoke(server.home, "voters", "list", "keen", "--json").stdout)
    assert keen["votes"] == CAP
    assert invoke(server.home, "voters", "void", keen["number"]).returncode == 0
    assert rated(server.client.leaderboard()) == rated(before) != rated(counted)
    assert server.http.post(path, json={"winner": "a", "voter_id": "keen"}).json()["code"] == "voter_voided"
    server.client.restore_voter(keen["number"])
    assert rated(server.client.leaderboard()) == rated(counted)


def test_an_invite_votes_as_itself(server):
    prepare(server, "invited")
    fay = Client(server.client.url, invite(server, "fay")["key"])
    battle = fay.next_battle()
    with pytest.raises(TiltyardError, match="as itself"):
        fay.vote(battle.battle_id, "a", voter_id="someone else")
    assert fay.vote(battle.battle_id, "a").counted


def test_an_invite_link_leads_to_the_arena_until_it_is_withdrawn(server):
    link, browser = invoke(server.home, "invite", "gus").stdout.strip(), server.http_with(None)
    assert browser.get(link).headers["Location"] == "/arena"
    server.http.post("/keys/gus/revoke").raise_for_status()
    assert "was withdrawn" in browser.get(link).text


def test_own_conversations_are_prepared_from_a_file_and_a_newcomer_catches_up(server, scripted, tmp_path):
    chats = [Conversation().then("user", message).model_dump_json() for message in "19"]
    (tmp_path / "mine.jsonl").write_text("\n".join(chats))
    done = json.loads(invoke(server.home, "prepare", tmp_path / "mine.jsonl", "--replace", "--wait", "--json").stdout)
    assert (done["conversations"], [each["ready"] for each in done["models"]]) == (2, [2, 2, 2])

    # After "9" it is blank.
    newcomer = server.deploy(scripted, formatter=BARE)
    eventually(lambda: not server.client.preparation().models[-1].waiting)
    state = server.client.preparation().models[-1]
    assert (state.submission_id, state.ready, state.failed) == (newcomer, 1, 1)
    server.client.deactivate(newcomer)
    assert all(server.client.next_battle().a in server.models.values() for _ in range(10))
