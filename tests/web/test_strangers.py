"""Several developers on one server: their budgets, their chats, and their models."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from tests.support.application import Application, invoke
from tests.support.endpoints import API_KEY, MockEndpoint, saying
from tests.support.models import BARE
from tests.support.records import sql
from tests.support.servers import eventually
from tiltyard.client import Client, Conversation, TiltyardError
from tiltyard.records.tables import now


def said(message):
    return Conversation().then("user", message)


@pytest.fixture(scope="module")
def mock():
    with MockEndpoint() as running:
        yield running


@pytest.fixture(scope="module")
def server(tmp_path_factory, scripted, mock):
    """The battles are between a real engine and ann's endpoint, which has her key."""
    limits = {"tokens_per_minute": 2000, "max_queue": 8, "max_pending": 1, "keep_chats_days": 30}
    with Application(tmp_path_factory.mktemp("home"), allowed_hosts=mock.host, chaiverse_api=True, **limits) as running:
        running.model = running.deploy(scripted, formatter=BARE, best_of=1)
        running.ann = developer(running, "ann")
        running.paid = deploy(running.ann, function(mock, api_key=API_KEY))
        yield running


@pytest.fixture
def held(mock):
    """Until it is set, the endpoint doesn't answer."""
    release = threading.Event()
    mock.requests.clear()
    mock.answer = lambda body: release.wait() and saying("Hello")
    yield release
    release.set()


def developer(server, name):
    key = server.new_key(name)
    client = Client(server.url, key)
    client.http = server.http_with(key)
    return client


def function(mock, **endpoint):
    params = {"best_of": 1, "max_input_tokens": 64, "max_output_tokens": 8}
    endpoint |= {"url": mock.url, "model": "m"}
    return {"submission_type": "function", "endpoint": endpoint, "generation_params": params}


def deploy(client, draft):
    record = client.wait(client.submit(draft).submission_id, timeout=600)
    assert record.status == "deployed", record.failure
    return record.submission_id


def stored_text(server):
    return json.dumps(
        [list(row) for table in ("replies", "feedback") for row in sql(server.home, f"SELECT * FROM {table}")],
        default=str,
    )


def test_an_audition_its_characters_and_its_job_are_hidden_even_from_the_owner_of_its_model(server, mock):
    """The first to use this server, since auditions wait for quiet after a person's chat."""
    card, mock.answer = Conversation(bot_name="Zenobia").then("bot", "Zenobia waves."), lambda body: saying("Hello")
    dot, owner = developer(server, "dot"), developer(server, "owner")
    models = [deploy(owner, function(mock) | {"generation_params": {"best_of": 1}}) for _ in range(2)]
    held = dot.audition(models[:1], characters=[card], turns=1)
    eventually(lambda: dot.job(held.job.job_id).ended_at)
    server.client.set_route("tonight", dict.fromkeys(models, 1), blind=True)
    reply_id = dot.chat("tonight", card.then("user", "Hi")).reply_id

    audition, model = f"auditions/{held.audition_id}", f"submissions/{models[0]}"
    private = [audition, f"{audition}/scenes/1", f"{audition}/report?own_characters=true", "play?player=dot"]
    private += [f"api/v1/{audition}?transcripts=true", "api/v1/play?player=dot", f"api/v1/jobs/{held.job.job_id}"]
    for path in private:
        assert [each.http.get(f"{server.url}/{path}").status_code for each in (dot, owner)] == [200, 403], path
    shared = ["", "auditions", "play", "playground", "arena/chat", "leaderboard", model]
    shared += [f"api/v1/{path}" for path in ("auditions", "characters", "play", "jobs?ended_too=true", model)]
    shared += [f"api/v1/{model}/{part}" for part in ("events", "feedback", "flagged")]
    for path in shared:
        shown = owner.http.get(f"{server.url}/{path}", follow_redirects=True).raise_for_status().text
        assert [each for each in ("Zenobia", held.audition_id, reply_id) if each in shown] == [], path
    assert held.job.job_id not in [each.job_id for each in owner.jobs(ended_too=True)]

    for response in (
        owner.http.post(f"/play/{reply_id}/reveal"),
        owner.http.delete("/chats", params={"reply_id": reply_id}),
        *(owner.http.post(f"{server.url}/play/{reply_id}/{action}") for action in ("reveal", "delete")),
    ):
        assert response.status_code == 404, response.url
    for action in ("reveal", "delete"):
        assert owner.http.post(f"{server.url}/play/{reply_id}/{action}", data={"player": "dot"}).status_code == 403
    # The same words from another key are another chat, and close none of dot's turns.
    owner.chat("tonight", card.then("user", "Hi").then("bot", "Hello").then("user", "And?"))
    assert [(each.outcome, each.name) for each in dot.tally().latest] == [("open", None)]
    for each in models:
        owner.deactivate(each)


def test_a_flood_of_best_of_128_gets_429_on_every_way_in_and_others_are_served(server):
    flood, url = developer(server, "flood").http, server.url
    body = {"model": server.model, "prompt": "x", "best_of": 128, "max_tokens": 64}
    assert flood.post(f"{url}/v1/completions", json=body).status_code == 200
    chat = said("4").model_dump()
    for refused in (
        flood.post(f"{url}/v1/completions", json=body),
        flood.post(f"{url}/v1/completions", json=body | {"best_of": 1, "stream": True}),
        flood.post(f"{url}/v1/models/{server.model}:predict", json={"instances": ["1"]}),
        flood.post(f"{url}/chaiverse/models/{server.model}/chat", json=chat),
        flood.post(f"{url}/playground?model={server.model}", data={"message": "1"}),
        flood.post(f"/submissions/{server.model}/chat", json=chat),
        flood.post("/battles", json=chat),
        flood.get("/battles/next"),
    ):
        assert (refused.status_code, "2,000 tokens a minute" in refused.text) == (429, True), refused.url
        assert 1 <= int(refused.headers["Retry-After"]) <= 190
    assert developer(server, "calm").chat(server.model, said("4")).model_output == "One"
    assert "failed in a battle" not in server.log(server.model) + server.log(server.paid)


def test_one_key_gets_half_the_queue_and_a_full_queue_is_a_503(server, mock, held):
    path, chat = f"/submissions/{server.paid}", said("x").model_dump()
    with ThreadPoolExecutor(8) as pool:
        try:
            waiting = [pool.submit(server.ann.chat, server.paid, said("x")) for _ in range(4)]
            eventually(lambda: len(mock.requests) == 4)
            for action, body in (("chat", chat), ("trial", {"changes": {}, "conversation": chat})):
                refused = server.ann.http.post(f"{path}/{action}", json=body)
                assert (refused.json()["code"], refused.headers["Retry-After"]) == ("too_many_at_once", "5")
            calm = developer(server, "calm")
            assert calm.chat(server.model, said("4")).model_output == "One"
            waiting += [pool.submit(server.client.chat, server.paid, said("x")) for _ in range(4)]
            eventually(lambda: len(mock.requests) == 8)
            refused = calm.http.post(f"/submissions/{server.model}/chat", json=chat)
            assert (refused.status_code, refused.headers["Retry-After"]) == (503, "5")
        finally:
            held.set()
    assert [each.result().model_output for each in waiting] == ["Hello"] * 8
    assert server.ann.chat(server.paid, said("x")).model_output == "Hello"


def test_a_keys_pending_submissions_are_bounded(server, mock, held):
    pat = developer(server, "pat")
    first = pat.submit(function(mock)).submission_id
    refused = pat.http.post("/submissions", json=function(mock))
    assert (refused.json()["code"], refused.headers["Retry-After"]) == ("too_many_pending", "60")
    pat.deactivate(first)
    second = pat.submit(function(mock)).submission_id
    with pytest.raises(TiltyardError, match="has 1 pending"):
        pat.redeploy(first)
    pat.deactivate(second)
    assert [each.status for each in pat.submissions(developer_uid="pat")] == ["inactive", "inactive"]


def test_someone_elses_chats_and_what_they_cached_are_not_shown(server):
    cy, spy = developer(server, "cy"), developer(server, "spy")
    reply = cy.chat(server.model, said("a long and private opening 4"))
    assert spy.chat(server.model, said("a long and private opening 4")).usage.cached_tokens == 0
    assert server.client.chat(server.model, said("a long and private opening 4")).usage.cached_tokens > 20
    battle = cy.battle(said("private 4")).battle_id
    spy.vote(battle, "a")
    for response in (
        spy.http.post(f"{server.url}/playground", data={"do": f"thumbs_up {reply.reply_id}"}),
        spy.http.post(f"{server.url}/arena/{battle}/vote", data={"winner": "a"}, follow_redirects=True),
        spy.http.post(f"/battles/{battle}/continue", json={"message": "1"}),
    ):
        assert (response.status_code, "private" in response.text) == (404, False)


def test_deleted_chats_leave_the_records_and_the_exports_and_the_votes_stay(server):
    dee, admin = developer(server, "dee"), server.client
    battles = {}
    for name in ("walrus", "heron"):
        reply = dee.chat(server.model, said(f"{name} 4"), conversation_id=name)
        dee.send_feedback(reply.reply_id, "thumbs_up", f"good {name}")
        dee.send_feedback(reply.reply_id, "edit", f"better {name}")
        battles[name] = dee.battle(said(f"{name} 4"), conversation_id=name).battle_id
        dee.vote(battles[name], "a")

    def figures():
        return [(row.celo_rating, row.num_battles, row.thumbs_up) for row in admin.leaderboard().rows]

    def readable():
        exports = [list(admin.export(kind)) for kind in ("dpo", "kto", "votes")]
        thumbed = server.http.get(f"{server.url}/chaiverse/feedback/{server.model}").json()
        return [*map(json.dumps, (*exports, thumbed)), stored_text(server)]

    before, votes = figures(), len(list(admin.export("votes")))
    for vague in ("", "?conversation_id=", "?conversation_id=walrus&everything=true"):
        assert dee.http.delete(f"/chats{vague}").status_code == 422
    assert server.ann.delete_chats(conversation_id="walrus") == 0
    assert dee.delete_chats(conversation_id="walrus") == 3
    assert [("walrus" in text, "heron" in text) for text in readable()] == [(False, True)] * 5
    assert invoke(server.home, "delete-chats", "--all", "--developer", "dee").stdout.startswith("Deleted 3 replies")
    assert not any("heron" in text for text in readable())
    assert (figures(), len(list(admin.export("votes")))) == (before, votes)
    for gone in (
        lambda: dee.send_feedback(reply.reply_id, "retry"),
        lambda: dee.continue_battle(battles["heron"], "1"),
    ):
        with pytest.raises(TiltyardError, match=r"deleted|no battle"):
            gone()


def test_chats_expire_and_prepared_battles_do_not(server):
    prepared = server.client.next_battle()
    server.client.chat(server.model, said("stale 4"))
    sql(server.home, "UPDATE replies SET created_at = :old", old=str(now() - timedelta(days=31))[:26])
    server.client.chat(server.model, said("fresh 4"))
    eventually(lambda: "stale" not in stored_text(server))
    assert "fresh" in stored_text(server)
    assert server.client.next_battle().conversation == prepared.conversation


def test_a_stranger_spends_an_api_key_only_in_battles_or_through_a_route(server, mock):
    sam = developer(server, "sam")
    blend = {"submission_type": "blend", "submissions": [server.paid, server.model]}
    anns_blend = deploy(server.ann, blend)
    mock.requests.clear()
    for spend in (
        lambda: sam.chat(server.paid, said("x")),
        lambda: sam.chat(anns_blend, said("x")),
        lambda: sam.submit(blend),
    ):
        with pytest.raises(TiltyardError, match="at ann's expense"):
            spend()
    assert mock.requests == []
    server.ann.deactivate(anns_blend)
    battle = sam.battle(said("4"))
    assert {battle.a, battle.b} == {"Hello", "One"}
    server.client.set_route("app", {server.paid: 1})
    assert sam.chat("app", said("x")).model_output == "Hello"


def test_a_strangers_blend_does_not_block_a_teardown(server, mock):
    member, sam = deploy(server.ann, function(mock)), developer(server, "sam")
    blend = deploy(sam, {"submission_type": "blend", "submissions": [member, server.model]})
    with pytest.raises(TiltyardError, match=f"member of the blend {blend}"):
        server.client.teardown(member)
    assert server.ann.teardown(member).status == "torndown"
    assert (sam.show(blend).status, f"its member {member} became torndown" in server.log(blend)) == ("inactive", True)


def test_an_error_may_quote_half_a_surrogate_pair(server):
    body, headers = '{"changes": {"\\ud83d": 1}, "conversation": {}}', {"Content-Type": "application/json"}
    response = server.http.post(f"/submissions/{server.model}/trial", content=body, headers=headers)
    assert (response.status_code, response.json()["field"]) == (422, "\\ud83d")


def test_a_folder_that_an_admin_submitted_is_still_closed_to_others(server, scripted):
    with pytest.raises(TiltyardError, match="may not be submitted"):
        server.ann.submit({"model_repo": str(scripted)})
    # As if the operator had taken an allowed folder off the list.
    model = server.client.deactivate(server.submit(scripted)).submission_id
    sql(server.home, "UPDATE submissions SET developer_uid = 'ann' WHERE id = :id", id=model)
    with pytest.raises(TiltyardError, match="may not be submitted"):
        server.ann.redeploy(model)
