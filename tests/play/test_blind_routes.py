"""Blind routes through a real server. Members are mocks, so that every reply is known, and then tiny real models."""

import itertools
import json
import threading
from types import SimpleNamespace

import pytest

from tests.support.application import Application, invoke
from tests.support.endpoints import MockEndpoint, saying, streaming
from tests.support.models import scripted_model
from tests.support.players import member, outcomes, prose, streamed
from tests.support.records import open_records
from tests.support.servers import PATIENCE, eventually
from tiltyard.client import Client, Conversation, TiltyardError

OPENING = [{"role": "system", "content": "Wren keeps a lighthouse."}, {"role": "assistant", "content": "Evening."}]
_names = itertools.count()


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with MockEndpoint() as mock, Application(tmp_path_factory.mktemp("home")) as server:
        ids = {name: member(server, mock, name) for name in ("fir", "oak")}
        server.client.set_route("tonight", dict.fromkeys(ids.values(), 1), blind=True)
        yield SimpleNamespace(server=server, mock=mock, ids=ids)


@pytest.fixture
def player(site):
    """Each test has a key of its own."""
    name = f"player{next(_names)}"
    key, url = site.server.new_key(name), site.server.url
    site.mock.answer = lambda body: saying(prose())
    with site.server.http_with(key) as http, Client(url, key) as client:

        def ask(*said, model="tonight", **fields):
            turns = [{"role": ("user", "assistant")[at % 2], "content": text} for at, text in enumerate(said)]
            return http.post(f"{url}/v1/chat/completions", json={"model": model, "messages": OPENING + turns, **fields})

        def reply(*said, **fields):
            return ask(*said, **fields).raise_for_status().json()["choices"][0]["message"]["content"]

        def stream(*said, model="tonight"):
            body = {
                "model": model,
                "stream": True,
                "messages": [*OPENING, *({"role": "user", "content": x} for x in said)],
            }
            return http.stream("POST", f"{url}/v1/chat/completions", json=body)

        yield SimpleNamespace(name=name, http=http, client=client, ask=ask, reply=reply, stream=stream, url=url)


def last_author(site):
    return site.mock.requests[-1][1]["model"]


def test_members_use_their_own_settings_change_at_a_swipe_and_are_never_named(site, player):
    authors, seen = [], ""
    for _ in range(2):
        answer = player.ask("Any ships?", temperature=1.9, max_tokens=9000, seed=1, best_of=4).raise_for_status()
        sent, seen = site.mock.requests[-1][1], seen + answer.text + str(answer.headers)
        assert (sent["temperature"], sent["max_tokens"], sent["n"]) == (0.5, 64, 1)
        assert answer.json()["model"] == "tonight"
        authors.append(sent["model"])
    native = player.client.chat("tonight", Conversation().then("user", "Hi"))
    with player.stream("Any gulls?") as response:
        seen += response.read().decode() + native.model_dump_json()
    assert (sorted(authors), native.model_input) == (["fir", "oak"], "")
    assert not [name for name in ("fir", "oak", "function_") if name in seen]
    assert player.client.send_feedback(native.reply_id, "thumbs_up")


def test_what_is_kept_reaches_the_tally_the_record_the_board_compare_and_the_exports(site, player):
    said, pairs, (fir, oak) = [], [], site.ids.values()
    for turn in range(20):
        said.append(f"Turn {turn}.")
        away = []
        while (text := player.reply(*said)) and last_author(site) != "fir":
            away.append(text)
        said.append(text)
        pairs += [(text, each) for each in away]
    player.reply(*said, "Good night.")
    tally = player.client.tally()
    assert [(x.name, x.kept, x.replies) for x in tally.models] == [("fir", 20, 20), ("oak", 0, len(pairs))]
    assert "fir" in tally.verdict
    record, found = player.client.show(fir), player.client.compare(fir, oak)
    assert record.keep_rate_lower < record.keep_rate <= record.keep_rate_upper
    assert (record.celo_rating, record.num_battles, found.source) == (None, 0, "play")
    assert found.keep.chance_a_is_kept_more == found.chance_a_is_better > 0.5
    rows = [x for x in site.server.client.export("dpo") if any(y["content"] == "Turn 0." for y in x["prompt"])]
    assert [(x["chosen"][0]["content"], x["rejected"][0]["content"]) for x in rows] == pairs
    assert len({x["conversation_id"] for x in rows}) == 1
    assert [x["role"] for x in rows[-1]["prompt"][:3]] == ["user", "assistant", "user"]
    home = site.server.home
    assert "kept in play" in invoke(home, "leaderboard", "--sort", "kept").stdout
    assert "blind play" in invoke(home, "compare", fir, oak).stdout
    assert "You kept 100% of fir's replies (20 of 20)" in invoke(home, "play", "--player", player.name).stdout
    assert "Kept in play" in player.http.get(f"{player.url}/leaderboard?sort=kept").text
    assert "20 of 20" in player.http.get(f"{player.url}/play").text


def test_a_player_may_ask_who_wrote_a_reply_and_asking_before_choosing_voids_the_turn(site, player):
    first, author = player.reply("One."), last_author(site)
    second = player.reply("One.", first, "Two.")
    newer, older = player.client.tally().latest
    assert (older.name, player.client.reveal_author(older.reply_id).name) == (None, author)
    assert "won't be counted" in invoke(site.server.home, "who", "--player", player.name).stdout
    player.reply("One.", first, "Two.", second, "Three.")
    assert outcomes(player.client) == ["kept", "uncounted", "open"]
    with pytest.raises(TiltyardError, match="no reply"):
        site.server.client.reveal_author(newer.reply_id)


def test_an_endpoints_reply_streams_live_and_one_that_is_stopped_counts_as_swiped(site, player):
    heard = threading.Event()
    site.mock.answer = lambda body: streaming("A dull ", "start that ", "goes", lambda: heard.wait(PATIENCE), " on.")
    with player.stream("Any ships?") as response:
        assert next(streamed(response)).startswith("A dull")
    eventually(lambda: outcomes(player.client))
    heard.set()
    site.mock.answer = lambda body: saying(prose())
    player.reply("Any ships?", player.reply("Any ships?"), "Go on.")
    assert outcomes(player.client) == ["swiped", "kept", "open"]


@pytest.mark.parametrize(
    "pieces",
    [
        ["<thi", "nk>Hm.</th", "ink>\n\nAt ", "noon.", " "],
        [{"role": "assistant"}, {"reasoning_content": "Hm."}, "At", " noon."],
        [{"content": [{"type": "text", "text": "At noon."}]}],
    ],
)
def test_a_streamed_endpoints_reasoning_is_never_shown(site, player, pieces):
    site.mock.answer = lambda body: streaming(*pieces)
    with player.stream("When?", model=site.ids["fir"]) as response:
        assert "".join(streamed(response)) == "At noon."


@pytest.mark.parametrize("ending", [b"", b'data: {"error": {"message": "fir is out of memory"}}\n\n'])
def test_a_stream_that_breaks_off_ends_in_an_error_that_names_no_member(site, player, ending):
    site.mock.answer = lambda body: streaming("At ", "no", ending=ending)
    with player.stream("When?") as response:
        last = response.read().decode().strip().rpartition("data: ")[2]
    assert json.loads(last)["error"]["code"] == "route_failed"
    assert ("fir" not in last, site.mock.host not in last, outcomes(player.client)) == (True, True, [])


def test_another_member_answers_for_one_that_fails(site, player):
    site.mock.answer = lambda body: (500, {}, []) if body["model"] == "fir" else saying(prose())
    for _ in range(2):
        player.reply("Any ships?")
    assert {player.client.reveal_author(x.reply_id).name for x in player.client.tally().latest} == {"oak"}


def test_a_deleted_chat_leaves_its_tally_and_nothing_to_know_it_by(site, player):
    player.reply("A secret.")
    said = ["A secret.", player.reply("A secret."), "Another secret."]
    said.append(player.reply(*said))
    player.reply("Another chat.")
    secret = player.client.tally().latest[1].reply_id
    assert player.http.delete("/chats", params={"reply_id": secret}).json() == {"replies": 3}
    assert (len(player.client.tally().latest), sum(x.replies for x in player.client.tally().models)) == (1, 2)
    assert "secret" not in json.dumps([*site.server.client.export("dpo"), *site.server.client.export("kto")])
    player.client.delete_chats(everything=True)
    with open_records(site.server.home) as records, records.engine.connect() as connection:
        theirs = f"FROM play_turns WHERE developer_uid = '{player.name}'"
        assert connection.exec_driver_sql(f"SELECT count(*), count(position) {theirs}").one() == (3, 0)
        assert not connection.exec_driver_sql(f"SELECT * FROM play_marks WHERE turn_id IN (SELECT id {theirs})").all()


def test_an_apps_route_keeps_its_model_while_notes_move_and_old_messages_drop(site, player):
    site.server.client.set_route("app", dict.fromkeys(site.ids.values(), 1))
    for chat in range(6):
        history, authors = [OPENING[1]], set()
        for turn in range(4):
            history.append({"role": "user", "content": f"Chat {chat}, turn {turn}."})
            sent = history[-4:]
            sent.insert(max(1, len(sent) - 2), {"role": "system", "content": "[Keep it eerie.]"})
            history.append({"role": "assistant", "content": player.reply(model="app", messages=[OPENING[0], *sent])})
            authors.add(last_author(site))
        assert len(authors) == 1


@pytest.mark.parametrize(
    "rule", [{"leader": True, "blind": True}, {"weights": {"x": 1}, "blind": True}, {"leader": True, "change_every": 2}]
)
def test_a_blind_route_needs_members_to_change_among(site, rule):
    assert site.server.http.put("/routes/odd", json=rule).json()["code"] == "invalid_route"


def test_real_models_that_do_not_fit_together_change_every_several_turns_in_text_completion(home, tmp_path):
    repos = [scripted_model(tmp_path / f"model-{n}", rope_theta=10_000 + n) for n in range(2)]
    with Application(home, memory_gb=0.3) as server:
        url, params = f"{server.url}/v1/completions", {"best_of": 1, "max_output_tokens": 24, "stopping_words": []}
        first = server.deploy(repos[0], formatter="auto", **params)
        assert server.http.post(url, json={"prompt": "1"}).json()["model"] == first
        models = [first, server.deploy(repos[1], formatter="chatml", **params)]
        assert server.http.post(url, json={"prompt": "1"}).json()["error"]["param"] == "model"
        assert "Model ID" in invoke(home, "route", "set", "tonight", *models, "--blind").stdout
        prompt = "<|im_start|>system\nWren keeps a lighthouse.<|im_end|>\n"
        for turn in range(12):
            prompt += f"<|im_start|>user\nTurn {turn}.<|im_end|>\n<|im_start|>assistant\n"
            prompt += server.http.post(url, json={"model": "tonight", "prompt": prompt}).json()["choices"][0]["text"]
            prompt += "<|im_end|>\n"
        authors = [server.client.reveal_author(x.reply_id).submission_id for x in server.client.tally().latest]
        assert [len(list(run)) for _, run in itertools.groupby(authors)] == [6, 6]
        assert outcomes(server.client)[:-1] == ["kept"] * 11
        assert [x["content"] for x in next(server.client.export("kto"))["prompt"]] == [
            "Wren keeps a lighthouse.",
            "Turn 0.",
        ]

        server.client.set_route("mixed", dict.fromkeys([first, server.deploy(repos[1], **params)], 1), blind=True)
        refused = server.http.post(url, json={"model": "mixed", "prompt": prompt})
        assert (refused.status_code, "Chat Completion" in refused.text) == (400, True)
