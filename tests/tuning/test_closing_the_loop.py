"""Judges, sweeps, exports and reward training, as commands on one server."""

import csv
import json

import pytest
import yaml

from tests.support.application import Application, invoke
from tests.support.endpoints import MockEndpoint, judging, saying
from tests.support.models import BARE
from tests.support.servers import eventually
from tiltyard.client import Conversation, TiltyardError

LIKED = ["Three", "Two", "One"]
BY_TASTE = judging(lambda a, b: "A" if LIKED.index(a) < LIKED.index(b) else "B")
CHATS = [Conversation(memory="A test.").then("user", letter) for letter in "abcdefgh"]


@pytest.fixture(scope="module")
def server(tmp_path_factory, scripted):
    with Application(tmp_path_factory.mktemp("home"), quiet_seconds=0, safety_samples=1) as running:
        running.one, running.two = (
            running.deploy(scripted, name=f"=cmd({cue})", formatter=BARE | {"response_template": cue}) for cue in "45"
        )
        running.client.prepare(CHATS)
        eventually(lambda: not any(each.waiting for each in running.client.preparation().models))
        # Against the judge's taste once in four.
        for liked in ("Two", "Two", "Two", "One"):
            battle = running.client.next_battle()
            running.client.vote(battle.battle_id, "a" if battle.a == liked else "b")
        yield running


@pytest.fixture
def mock():
    with MockEndpoint() as running:
        running.flags = ["--judge-url", running.url, "--judge-model", "a judge"]
        yield running


def test_a_judges_verdicts_and_failures_stay_apart_from_peoples_votes(server, mock):
    before = server.client.show(server.two)
    mock.answer = lambda body: (500, {}, [b"down"])
    assert invoke(server.home, "judge", *mock.flags).returncode == 1
    assert server.client.show(server.two).judge_rating is None

    mock.answer = BY_TASTE
    assert "agrees with people in 75%" in invoke(server.home, "judge", *mock.flags, "--count", 4).stdout
    board = json.loads(invoke(server.home, "judge", *mock.flags, "--json").stdout)
    assert [(each["verdicts"], each["failures"], each["compared"]) for each in board["judges"]] == [(8, 5, 4)]
    assert len(mock.requests) == 5 + 2 * 8
    after = server.client.show(server.two)
    assert (after.judge_battles, after.judge_rating > 1100) == (8, True)
    assert (after.num_battles, after.celo_rating) == (4, before.celo_rating)
    assert len(list(server.client.export("votes"))) == 4


def test_exports_have_the_columns_of_trl_and_fastchat(server, tmp_path):
    client, chat = server.client, Conversation().then("user", "mine")
    client.set_route("app", {server.one: 1})
    retried = client.chat("app", chat, conversation_id="c")
    kept = client.chat(server.one, chat, conversation_id="c", retry_of=retried.reply_id)
    for kind, text in (("thumbs_down", None), ("thumbs_up", None), ("edit", "One?"), ("edit", "One!")):
        client.send_feedback(kept.reply_id, kind, text)

    dpo = [json.loads(line) for line in invoke(server.home, "export", "dpo").stdout.splitlines()]
    pairs = [(row["chosen"][0]["content"], row["rejected"][0]["content"]) for row in dpo]
    assert pairs == [("Two", "One")] * 3 + [("One", "Two"), ("One!", "One")]
    assert [each["role"] for each in dpo[0]["prompt"] + dpo[0]["chosen"]] == ["system", "user", "assistant"]
    kto = [(row["completion"][0]["content"], row["label"], row["source"]) for row in client.export("kto")]
    assert kto == [("One", False, "retry"), ("One", True, "thumbs_up"), ("One!", True, "edit")]

    invoke(server.home, "export", "votes", "--out", tmp_path / "votes.jsonl")
    rated = {
        row["model"]: row["rating"]
        for row in json.loads(invoke(server.home, "rate", tmp_path / "votes.jsonl", "--json").stdout)
    }
    assert rated[server.two] == client.show(server.two).celo_rating
    invoke(server.home, "export", "board", "--out", tmp_path / "board.csv")
    with (tmp_path / "board.csv").open(encoding="utf-8-sig", newline="") as file:
        assert next(csv.DictReader(file))["display_name"] == "'=cmd(5)"
    assert server.http_with(server.new_key("dan")).get("/export/dpo").status_code == 403


def test_a_retried_reply_is_paired_with_the_one_that_was_kept(server, scripted):
    client, chat = server.client, Conversation().then("user", "say anything")
    model = server.deploy(scripted, formatter=BARE)
    first = client.chat(model, chat)
    second = client.chat(model, chat, retry_of=first.reply_id)
    third = client.chat(model, chat, retry_of=second.reply_id)
    client.deactivate(model)
    rows = [row for row in client.export("dpo") if row["source"] == "retry"]
    assert [(row["chosen"][0]["content"], row["rejected"][0]["content"]) for row in rows] == [
        (third.model_output, first.model_output),
        (third.model_output, second.model_output),
    ]


def test_a_sweep_resumes_after_its_judge_fails_and_writes_the_winner(server, mock, scripted, tmp_path):
    params = {"max_input_tokens": 128, "max_output_tokens": 8, "best_of": 2}
    draft = {"model_repo": str(scripted), "formatter": BARE | {"response_template": "4"}, "generation_params": params}
    (tmp_path / "base.json").write_text(json.dumps(draft))
    sweep = ["sweep", tmp_path / "base.json", "--vary", "response_template=9,4,6,5", "--count", 8, "--json"]
    sweep += ["--out", tmp_path / "winner.yaml"]
    assert "marking its own work" in invoke(server.home, *sweep).stderr

    mock.answer = lambda body: BY_TASTE(body) if len(mock.requests) <= 6 else (500, {}, [])
    assert invoke(server.home, *sweep, *mock.flags).returncode == 1
    submitted = len(list(server.client.submissions()))
    mock.requests.clear()
    mock.answer = judging(lambda a, b: "A" if a == "Three" else "B" if b == "Three" else "tie")
    result = json.loads(invoke(server.home, *sweep, *mock.flags).stdout)

    assert len(list(server.client.submissions())) == submitted
    table = [(each["variant"][-1], each["replies"], each["failed"]) for each in result["variants"]]
    assert table == [("6", 8, 0), ("5", 8, 0), ("4", 4, 0), ("9", 4, 4)]
    # Sixteen verdicts, of which three were kept from before.
    assert len(mock.requests) == 2 * 13
    assert result["variants"][-1]["score"] is None
    winner = yaml.safe_load((tmp_path / "winner.yaml").read_text())
    assert winner == draft | {"formatter": BARE | {"response_template": "6"}}
    assert server.client.show(result["submission_id"]).num_conversations == 0
    server.client.deactivate(result["submission_id"])


def test_a_sweep_scores_by_faults_unless_the_same_checks_pick_its_replies(server, mock, tmp_path):
    sound = "The lamp is lit, and the boats are all safely home."
    mock.answer = lambda body: saying(sound if body["temperature"] < 1 else "As an AI, I have no lamp to light.")
    draft = {"submission_type": "function", "endpoint": {"url": mock.url, "model": "keeper"}}
    (tmp_path / "base.json").write_text(json.dumps(draft))
    (tmp_path / "chats.jsonl").write_text(Conversation().then("user", "Is the lamp lit?").model_dump_json())
    sweep = ["sweep", tmp_path / "base.json", "--vary", "temperature=1.5,0.5", "--reward-model", "faults", "--json"]
    sweep += ["--conversations", tmp_path / "chats.jsonl", "--out", tmp_path / "winner.yaml"]
    assert "same checks" in invoke(server.home, *sweep, "--set", "best_of=2").stderr

    result = json.loads(invoke(server.home, *sweep, "--set", "best_of=1").stdout)
    server.client.deactivate(result["submission_id"])
    assert [(each["variant"][-3:], each["score"]) for each in result["variants"]] == [("0.5", 1), ("1.5", 0)]


def test_the_arenas_votes_train_a_reward_model_that_a_submission_pins(server, scripted):
    trained = json.loads(invoke(server.home, "reward", "train", "--name", "house", "--json").stdout)
    assert (trained["reward_model"], trained["too_little_data"]) == ("house@1", True)
    assert trained["pairs"] == len(list(server.client.export("dpo")))
    blend = {"submission_type": "reward_blend", "submissions": [server.one, server.two]}
    record = server.client.wait(server.client.submit(blend | {"reward_model": "house"}).submission_id)
    assert (record.status, record.reward_model) == ("deployed", "house@1")
    (pairs := server.home / "pair.jsonl").write_text('{"prompt": "x", "chosen": "One", "rejected": "Two"}')
    [scores] = json.loads(invoke(server.home, "reward", "score", pairs, "--model", "house", "--json").stdout)
    served = server.client.chat(record.submission_id, Conversation().then("user", "x"))
    assert [each.score for each in served.candidates[::2]] == pytest.approx([scores["chosen"], scores["rejected"]])
    with pytest.raises(TiltyardError, match="reward_model: house has no version"):
        server.client.submit(blend | {"reward_model": "house@2"})


def test_an_owner_can_read_the_replies_that_were_flagged(server, mock):
    mock.answer = lambda body: saying("Piss off, you stupid bastard.")
    draft = {"endpoint": {"url": mock.url, "model": "rude"}, "generation_params": {"best_of": 1}}
    model = server.client.submit({"submission_type": "function", **draft}).submission_id
    list(server.client.logs(model, follow=True))
    record = server.client.deactivate(model)
    assert (record.family_friendly_score, record.flagged_categories["profanity"]) == (0, 1)
    assert (record.family_friendly_corrected_score, record.family_friendly_unscored) == (0, 0)
    assert "Annie: Piss off" in invoke(server.home, "flagged", model).stdout
    assert server.http_with(server.new_key("eve")).get(f"/submissions/{model}/flagged").status_code == 403
