import collections
import json

import pytest

from tests.support.application import Application, invoke
from tests.support.arenas import plant_wins
from tests.support.models import BARE
from tests.support.servers import eventually
from tiltyard.client import Client, Conversation, TiltyardError
from tiltyard.submission.route import Route

ANY = Conversation().then("user", "x")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Application(tmp_path_factory.mktemp("home"), retire_below_top=1) as running:
        yield running


@pytest.fixture
def field(server, scripted):
    yield lambda *cues: [server.deploy(scripted, formatter=BARE | {"response_template": cue}) for cue in cues]
    for route in server.client.routes():
        server.client.remove_route(route.name)
    for record in server.client.submissions(status="deployed"):
        server.client.deactivate(record.submission_id)


def test_conversations_are_shared_out_by_weight():
    route = Route(name="app", weights={"x": 7, "y": 2, "z": 1, "gone": 50})
    drawn = collections.Counter(route.members_for(key, {"x", "y", "z"})[0] for key in range(5000))
    assert {model: n / 5000 for model, n in drawn.items()} == pytest.approx({"x": 0.7, "y": 0.2, "z": 0.1}, abs=0.02)


def test_a_conversation_sticks_to_its_model_until_that_is_gone(server, field):
    client, (one, two) = server.client, field("4", "5")
    assert f"{one} 75%" in invoke(server.home, "route", "set", "app", f"{one}=3", two).stdout
    served = {str(n): client.chat("app", ANY, conversation_id=str(n)).submission_id for n in range(20)}
    assert set(served.values()) == {one, two}

    client.set_route("app", {one: 1})
    assert client.chat("app", ANY).submission_id == one
    client.set_route("app", {two: 1})
    later = ANY.then("bot", "One").then("user", "y")
    assert {name: client.chat("app", later, conversation_id=name).submission_id for name in served} == served
    assert client.chat("app", later).submission_id == one
    assert invoke(server.home, "chat", "app", "x").stdout == "Two\n"

    client.deactivate(one)
    assert {client.chat("app", later, conversation_id=name).submission_id for name in served} == {two}
    client.deactivate(two)
    with pytest.raises(TiltyardError, match="none of its submissions is deployed"):
        client.chat("app", ANY)


def test_the_fallback_answers_a_turn_that_fails_and_the_chat_then_returns(server, field):
    client, (fragile, steady) = server.client, field("", "5")
    client.set_route("app", {fragile: 1}, fallback=steady)
    turns = [client.chat("app", Conversation().then("user", cue), conversation_id="c") for cue in "494"]
    assert [turn.submission_id for turn in turns] == [fragile, steady, fragile]
    assert "failed on the route app" in server.log(fragile)


def test_a_route_follows_the_leader_and_the_arena_retires_a_clear_loser(server, field):
    client, (best, pinned, loser) = server.client, field("4", "5", "6")
    client.set_route("top", leader=True)
    with pytest.raises(TiltyardError, match="holds a rank yet"):
        client.chat("top", ANY)
    assert invoke(server.home, "pin", pinned).stdout == f"{pinned} is pinned.\n"
    plant_wins(server.home, 20, *[(best, pinned), (best, loser)] * 5, (pinned, best), (loser, best))
    assert client.chat("top", ANY).submission_id == best
    assert "over 99%" in invoke(server.home, "compare", best, loser).stdout
    eventually(lambda: client.show(loser).status == "inactive")
    assert "Now inactive: retired: after" in server.log(loser)
    assert client.show(pinned).status == "deployed"


def test_a_retry_served_by_another_model_becomes_a_battle(server, field):
    client, (one, two) = server.client, field("4", "5")
    client.set_route("app", {one: 1}, fallback=two)
    assert client.chat("app", ANY, retry_of=client.chat("app", ANY).reply_id).battle is None

    client.set_route("app", {one: 1}, fallback=two, retry_battles=True)
    first = client.chat("app", ANY, conversation_id="c")
    with pytest.raises(TiltyardError, match="answered another conversation"):
        client.chat("app", ANY.then("user", "more"), retry_of=first.reply_id)
    retry = client.chat("app", ANY, conversation_id="c", retry_of=first.reply_id)
    assert (retry.submission_id, {retry.battle.a, retry.battle.b}) == (two, {"One", "Two"})
    client.vote(retry.battle.battle_id, "a" if retry.battle.a == "Two" else "b", voter_id="user 1")
    assert (client.show(two).num_wins, client.show(one).retry_rate) == (1, 2 / 3)
    assert client.chat("app", ANY.then("bot", "Two").then("user", "y"), conversation_id="c").submission_id == one


def test_feedback_adds_up_on_the_record(server, field):
    [model], app = field("4"), Client(server.client.url, server.new_key("app"))
    assert (app.show(model).retry_rate, app.show(model).thumbs_up) == (None, None)
    chats = [[app.chat(model, ANY, conversation_id=str(n)).reply_id for _ in range(n)] for n in (1, 3, 4)]
    [[a], [b, c, _], [d, *_]] = chats
    given = [(a, "thumbs_up"), (a, "thumbs_up"), (b, "thumbs_up"), (b, "thumbs_down"), (c, "retry"), (c, "retry")]
    assert [app.send_feedback(*each) for each in given] == [True, False, True, True, True, False]
    assert app.send_feedback(d, "retry")
    assert app.send_feedback(d, "edit", "One!")
    assert app.send_feedback(d, "comment", "[b]Terse[/b].")

    record = app.show(model)
    assert (record.thumbs_up, record.thumbs_down, record.num_conversations) == (1, 1, 3)
    assert (record.retry_rate, record.mean_conversation_length) == (2 / 8, 2)
    assert record.retry_rate_lower < 0.25 < record.retry_rate_upper
    # Lengths of 1, 2 and 3: a standard error of 0.577, and Student's 4.303.
    assert record.mean_conversation_length_upper == pytest.approx(6.925, abs=0.01)
    entries = json.loads(invoke(server.home, "feedback", model, "--json").stdout)
    assert [each["text"] for each in entries[:3]] == ["[b]Terse[/b].", "One!", None]

    with pytest.raises(TiltyardError, match=r"text: this kind needs text"):
        app.send_feedback(d, "comment")
    with pytest.raises(TiltyardError, match="was served to local"):
        server.client.send_feedback(d, "thumbs_down")
    with pytest.raises(TiltyardError, match="Ask its owner"):
        list(app.feedback(model))


@pytest.mark.parametrize(
    ("name", "rule", "words"),
    [
        ("app", {}, "needs weights or leader"),
        ("app", {"weights": {"x": 0}}, "greater than 0"),
        ("app", {"weights": {"x": 1}}, "is not a submission"),
        ("app", {"leader": True, "fallback": "x"}, "fallback: "),
        ("name_1_v1", {"leader": True}, "letters, digits, dots or dashes"),
    ],
)
def test_a_bad_route_is_refused_with_its_cause(server, name, rule, words):
    response = server.http.put(f"/routes/{name}", json=rule)
    assert (response.status_code, words in response.text) == (422, True)


def test_the_board_is_filtered_by_group_and_date(server, field):
    [model] = field("4")
    day = server.client.show(model).timestamp.date()

    def listed(**filters):
        return model in [row.submission_id for row in server.client.leaderboard(**filters).rows]

    assert listed(ranking_group="single", start_date=day, end_date=day, style_control=True)
    assert not any(listed(**each) for each in ({"ranking_group": "blended"}, {"end_date": "2020-01-01"}))
    with pytest.raises(TiltyardError, match=r"(?s)votes_since: .*such as 2026"):
        listed(votes_since="last week")
