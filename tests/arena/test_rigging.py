"""Keys that invent voters, honest apps, invites that overreach, attention checks, and names in place of ids."""

import json
import random
import threading

import pytest

from tests.support import actors
from tests.support.application import Application, invoke
from tests.support.endpoints import MockEndpoint, saying
from tests.support.players import prose
from tests.support.servers import eventually
from tiltyard.arena.battles import attention
from tiltyard.arena.board import fitting
from tiltyard.characters import shipped
from tiltyard.client import Client, Conversation, TiltyardError

POINTS = {"sound": 150, "middling": 0, "looper": -150}
ANY = Conversation().then("user", "Hello")


def answer(body):
    if actors.is_a_scene(body):
        return saying("and so on " * 60 if body["model"] == "looper" else actors.sound(body))
    return saying(f"{POINTS[body['model']]} {prose()}")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    with (
        MockEndpoint() as mock,
        Application(home, quiet_seconds=0, safety_samples=1, allowed_hosts=mock.host) as running,
    ):
        mock.answer = answer
        running.mallory, running.app = (Client(running.url, running.new_key(name)) for name in ("mallory", "app"))
        owners = {"sound": running.client, "middling": running.client, "looper": running.mallory}
        running.models = [
            running.wait(x.submit(actors.actor(mock.url, name) | {"defaults": "roleplay"}).submission_id).submission_id
            for name, x in owners.items()
        ]
        running.client.prepare(count=5)
        eventually(lambda: not any(each.waiting for each in running.client.preparation().models))
        yield running


def points(reply):
    return int(reply.split()[0])


def vote_honestly(client, voters):
    luck = random.Random(0)
    for voter, battle in [(each, client.next_battle(voter_id=each)) for each in voters]:
        winner = "a" if luck.random() < 1 / (1 + 10 ** ((points(battle.b) - points(battle.a)) / 400)) else "b"
        assert client.vote(battle.battle_id, winner, voter_id=voter).counted


def figures(board):
    kept = {"submission_id", "celo_rating", "celo_lower", "num_battles", "rank", "chance_best", "position_upper"}
    return [each.model_dump(include=kept) for each in board.rows]


def test_a_key_that_invents_voters_is_flagged_and_one_command_restores_the_honest_board(server):
    vote_honestly(server.client, [f"friend {number}" for number in range(50)])
    vote_honestly(server.app, [f"user {number}" for number in range(70)])
    honest = server.client.leaderboard()
    assert (server.client.compare("looper", "sound").difference < 0, honest.notes) == (True, [])

    battles, own = (server.mallory.next_battle() for _ in range(2000)), []
    for rival in (150, 0):
        fresh = (x for x in battles if not own or x.conversation != own[0].conversation)
        own.append(next(x for x in fresh if {points(x.a), points(x.b)} == {-150, rival}))
    for number in range(120):
        for battle in own:
            server.mallory.vote(
                battle.battle_id, "a" if points(battle.a) == -150 else "b", voter_id=f"made up {number}"
            )
    rigged, against = server.client.leaderboard(), server.client.compare("looper", "sound")
    assert (rigged.rows[0].submission_id, {each.rank for each in rigged.rows}) == (server.models[2], {1})
    assert (against.lower < 0, "look rigged" in rigged.answer, "key mallory" in rigged.notes[0]) == (True, True, True)

    first, *others = server.client.influence().rows
    assert (first.developer_uid, first.is_suspect, first.moves_name, first.moved_by > 200) == (
        "mallory",
        True,
        "looper",
        True,
    )
    assert (first.votes, first.votes_on_own_models, first.agreement <= 0.5) == (240, 240, True)
    assert not any(each.is_suspect for each in others)
    pages = [server.client.influence(by="voter", search="MADE UP 1", page=page) for page in (1, 2)]
    assert [(len(each.rows), each.total, each.pages) for each in pages] == [(25, 31, 2), (6, 31, 2)]
    assert server.client.voters(name="mallory", offset=119)[0].votes_on_own_models == 2
    assert figures(server.client.leaderboard(without_key="mallory")) == figures(honest)
    assert "suspect" in invoke(server.home, "voters", "influence").stdout

    assert invoke(server.home, "voters", "void-key", "mallory").returncode == 0
    assert figures(server.client.leaderboard()) == figures(honest)
    assert len(list(server.client.export("votes"))) == 120
    with pytest.raises(TiltyardError, match="voided"):
        server.mallory.vote(own[0].battle_id, "a", voter_id="yet another")
    server.client.change_key("mallory", "restore")
    assert figures(server.client.leaderboard()) == figures(rigged)
    server.client.change_key("mallory", "void")

    before = server.client.show("sound")
    assert json.loads(invoke(server.home, "voters", "trust", "app", "--json").stdout)["is_trusted"]
    after = server.client.show("sound")
    assert (after.celo_rating, after.celo_upper < before.celo_upper) == (before.celo_rating, True)


def test_votes_chats_and_health_do_not_wait_for_filtered_boards(server, monkeypatch):
    rate, entered, may_end = fitting.rate, threading.Event(), threading.Event()

    def stalled(cast, credit, owners, how, earlier):
        if how.style_control:
            entered.set()
            may_end.wait(600)
        return rate(cast, credit, owners, how, earlier)

    monkeypatch.setattr(fitting, "rate", stalled)
    scopes = [{"style_control": True, "votes_since": f"2020-01-{day:02}"} for day in range(1, 21)]
    readers = [threading.Thread(target=server.app.leaderboard, kwargs=scope) for scope in scopes]
    try:
        for reader in readers:
            reader.start()
        assert entered.wait(600)
        vote_honestly(server.app, ["meanwhile"])
        assert server.client.chat("sound", ANY).submission_id == server.models[0]
        assert server.http.get(f"{server.url}/healthz").is_success
        assert server.client.leaderboard().rows
        assert all(reader.is_alive() for reader in readers)
    finally:
        may_end.set()
        for reader in readers:
            reader.join()


def test_an_invite_learns_no_author_for_free_and_reaches_no_one_elses_battle_or_name(server):
    server.client.prepare([ANY], replace=True)
    eventually(lambda: not any(each.waiting for each in server.client.preparation().models))
    ivy = Client(server.url, server.http.post("/invites", json={"name": "ivy"}).json()["key"])
    offered = {}
    while len(offered) < 3:
        battle = ivy.next_battle()
        offered[frozenset((battle.a, battle.b))] = battle
    assert [ivy.vote(each.battle_id, "a").counted for each in offered.values()] == [True, False, False]
    assert server.client.voters(name="ivy")[0].votes == 1

    assert (
        server.http_with(server.http.post("/invites", json={}).json()["key"])
        .post(f"/battles/{server.app.battle(ANY).battle_id}/vote", json={"winner": "a"})
        .status_code
        == 404
    )
    for path, name in (("/invites", "app"), ("/invites", "local"), ("/keys", "ivy")):
        assert server.http.post(path, json={"name": name}).json()["code"] == "name_taken"


def test_a_reply_whose_author_an_uncounted_vote_revealed_cannot_be_voted_on(server):
    server.client.prepare([ANY], replace=True)
    extra = server.client.resubmit("middling").submission_id
    server.wait(extra)
    eventually(lambda: [each.waiting for each in server.client.preparation().models] == [0] * 4)
    offered = {}
    while len(offered) < 3 or not (chain := find_chain(offered)):
        battle = server.app.next_battle(voter_id="sly")
        offered[frozenset((battle.a, battle.b))] = battle.battle_id
    assert [server.app.vote(offered[each], "a", voter_id="sly").counted for each in chain] == [True, False, False]


def find_chain(pairs):
    """The first and the last share no reply, and the middle one has one of each."""
    return next(((x, y, z) for x in pairs for y in pairs for z in pairs if not x & z and x & y and y & z), None)


def test_a_name_that_fits_one_submission_stands_for_its_id(server, tmp_path):
    client, first = server.client, server.models[1]
    second = client.show("middling@2").submission_id
    assert [client.show(name).submission_id for name in ("Middling@v1", "middling v2")] == [first, second]
    with pytest.raises(TiltyardError, match=r"fits 2 submissions.\nGive one of middling@2, middling@1"):
        client.show("middling")
    assert client.set_route("app", {"middling@1": 1}, fallback="sound").fallback == server.models[0]
    assert client.chat("middling@1", ANY).submission_id == first
    blend = client.submit({"submission_type": "blend", "submissions": ["sound", "middling@2"], "model_name": "a/b"})
    assert server.wait(blend.submission_id).submissions == (server.models[0], second)
    assert client.deactivate("a/b").submission_id == blend.submission_id
    assert "that sound is better than middling v1" in invoke(server.home, "compare", "sound", "middling@1").stdout

    answer = client.leaderboard().answer
    assert invoke(server.home, "leaderboard").stdout.startswith(answer)
    for name in ("board.html", "board.md"):
        invoke(server.home, "export", "board", "--out", tmp_path / name)
        text = (tmp_path / name).read_text()
        assert (answer[:25] in text, "middling v2" in text, "https:" in text) == (True, True, False)


def test_attention_checks_come_from_an_auditions_broken_replies_and_move_no_rating(server, monkeypatch):
    audition = server.client.audition(["sound", "looper"], scenes=2, turns=1).audition_id
    server.client.wait_for_audition(audition)
    before = figures(server.client.leaderboard())
    said = invoke(server.home, "prepare", "--attention-checks", audition).stdout
    assert ("1 conversations" in said, "about 2 battles" in said, "there are 2" in said) == (True, True, True)
    monkeypatch.setattr(attention, "SHARE", 1)
    for voter, reads in (("careful", True), ("careless", False)):
        for _ in range(2):
            battle = server.app.next_battle(voter_id=voter)
            winner = "a" if battle.b.startswith("and so on") == reads else "b"
            reveal = server.app.vote(battle.battle_id, winner, voter_id=voter)
            assert (reveal.is_attention_check, reveal.counted) == (True, False)
    assert figures(server.client.leaderboard()) == before
    vote_honestly(server.app, ["careful", "careless"])
    found = server.client.influence(by="voter", search="care").rows
    assert {x.voter_id: (x.attention_checks_passed, x.attention_checks) for x in found} == {
        "careful": (2, 2),
        "careless": (0, 2),
    }


def test_voters_meet_mild_english_scenes_unless_the_owner_chooses_others(server):
    def met():
        eventually(lambda: not any(each.waiting for each in server.client.preparation().models))
        return {server.client.next_battle().conversation.bot_name for _ in range(15)}

    assert server.client.prepare(replace=True).conversations == 24
    assert met().isdisjoint(shipped.ADVISORIES)
    assert invoke(server.home, "prepare", "--replace", "--character", "eulalia", "--count", "2").returncode == 0
    assert met() == {"Eulalia"}
    assert set(shipped.ADVISORIES) < {each.bot_name for each in shipped.cast()}


def test_revoking_the_homes_own_key_replaces_it(server):
    assert invoke(server.home, "keys", "revoke", "local").returncode == 0
    assert server.http.get("/keys").status_code == 401
    server.connect()
    assert "/sign-in?ticket=" in invoke(server.home, "open").stdout
