"""The shapes that Chaiverse's client sends and reads, and the client itself where it is installed."""

import json
import os
import re
import subprocess
from datetime import datetime, timedelta
from pathlib import Path

import pytest

from tests.support.manual import first_python_block
from tests.support.servers import eventually
from tiltyard.client import Client, Conversation

SMALL = {"max_input_tokens": 128, "max_output_tokens": 8, "best_of": 2}


def chaiverse(server, key):
    http = server.http_with(key)
    http.base_url = f"{server.client.url}/chaiverse"
    return http


def ok(response):
    assert response.status_code == 200, response.text
    return response.json()


@pytest.fixture(scope="module")
def ann_key(server):
    return server.new_key("ann")


@pytest.fixture(scope="module")
def ann(server, ann_key):
    return chaiverse(server, ann_key)


@pytest.fixture(scope="module")
def model(ann, plain_model):
    draft = {"model_repo": str(plain_model), "reward_repo": "default", "generation_params": SMALL}
    made = ok(ann.post("/models/submit", json=draft))["submission_id"]
    eventually(lambda: ok(ann.get(f"/models/{made}"))["status"] != "pending")
    return made


def test_only_the_leaderboard_and_the_competitions_need_no_key(server):
    stranger = chaiverse(server, None)
    paths = ok(stranger.get(f"{server.client.url}/openapi.json"))["paths"]
    statuses = {
        path: stranger.request(method, server.client.url + re.sub(r"\{\w+\}", "x", path)).status_code
        for path, methods in paths.items()
        for method in methods
        if path.startswith("/chaiverse")
    }
    assert len(statuses) == 13
    open_to_all = {path: status for path, status in statuses.items() if status != 401}
    assert open_to_all == {"/chaiverse/leaderboard": 200, "/chaiverse/competitions": 200}
    assert ok(stranger.get("/competitions"))[-1]["type"] == "default"


def test_a_model_is_listed_logged_chatted_with_and_moved_by_its_owner_alone(server, ann, key, model):
    other, first = chaiverse(server, key), ok(ann.get(f"/models/{model}"))
    assert (ok(ann.get("/models/"))[model], ok(other.get("/models/"))) == ("deployed", {})
    assert set(first["logs"][0]) == {"timestamp", "level", "entry"}
    assert first["logs"][0]["timestamp"].endswith("+00:00")
    assert ok(other.get(f"/models/{model}"))["logs"] == []
    chat = {"memory": "M", "prompt": "P", "chat_history": [{"sender": "Wren", "message": "Hi"}], "bot_name": "Wren"}
    reply = ok(other.post(f"/models/{model}/chat", json=chat))
    assert reply["model_input"] == "Wren's Persona: M\n####\nP\n<START>\nWren: Hi\nWren:"
    assert len(reply["model_output"]) == 8
    for action, status in (("evaluate", "deployed"), ("deactivate", "inactive"), ("teardown", "torndown")):
        assert other.get(f"/models/{model}/{action}").status_code == 403
        assert ok(ann.get(f"/models/{model}/{action}"))["status"] == status
    ok(ann.get(f"/models/{model}/redeploy"))
    eventually(lambda: ok(ann.get("/models/"))[model] == "deployed")
    logs = ok(ann.get(f"/models/{model}"))["logs"]
    assert logs[: len(first["logs"])] == first["logs"] != logs


def test_blends_are_submitted_and_errors_name_the_clients_field(server, ann, single, picky, plain_model):
    for kind, more in (("blend", {}), ("reward_blend", {"reward_repo": "default"})):
        made = ok(ann.post(f"/models/submit_{kind}", json={"submissions": [single, picky], **more}))["submission_id"]
        assert server.client.teardown(made).submission_type == kind
    for more in ({"reward_repo": "unheard-of"}, {"reward_repo": "default", "reward_model": "other"}):
        assert (
            ann.post("/models/submit", json={"model_repo": str(plain_model), **more}).json()["field"] == "reward_repo"
        )


def test_the_keyless_leaderboard_has_every_key_and_leaks_nothing(server, mock, model, function, plain_model):
    def board(**dates):
        return ok(chaiverse(server, None).get("/leaderboard", params=dates))

    rows = board()
    assert set(rows[model]) == set(rows[function]) >= {"reward_repo", "elo_rating", "model_repo", "developer_uid"}
    assert (rows[function]["thumbs_down"], rows[function]["model_num_parameters"]) == (0, None)
    for secret in ("Persona", "{message}", mock.host, "hidden-model", plain_model.parent.name):
        assert secret not in json.dumps(rows)
    moment = datetime.fromisoformat(rows[model]["timestamp"])
    assert list(board(start_date=moment.isoformat(), end_date=moment.replace(tzinfo=None).isoformat())) == [model]
    assert model in board(start_date=moment.date().isoformat(), end_date=moment.date().isoformat())
    assert not board(end_date=(moment - timedelta(days=2)).date().isoformat())
    assert chaiverse(server, None).get("/leaderboard?end_date=2026-13-45").json()["field"] == "end_date"


def test_feedback_marks_retries_and_hides_other_peoples_words(server, ann, ann_key, key, model):
    own, other = Client(server.client.url, ann_key), Client(server.client.url, key)
    chat = Conversation(bot_name="Old_Wren").then("user", "Any ships?")
    spurned = own.chat(model, chat)
    kept = own.chat(model, chat, retry_of=spurned.reply_id)
    last = own.chat(model, chat.then("bot", kept.model_output).then("user", "Sure?"))
    for kind, text in (("thumbs_down", None), ("comment", "Salty"), ("thumbs_up", None)):
        own.send_feedback(last.reply_id, kind, text)
    other.send_feedback(other.chat(model, Conversation(user_name="Zed").then("user", "Zed's")).reply_id, "thumbs_down")

    report = ok(ann.get(f"/feedback/{model}"))
    assert (report["thumbs_up"], report["thumbs_down"]) == (1, 1)
    assert all(re.fullmatch(r"_bot_[^_]+_[^_]+_\d{13}_\d{10}", each) for each in report["feedback"])
    theirs, mine = report["feedback"].values()
    assert (mine["text"], mine["thumbs_up"], mine["public"], mine["model_name"]) == ("Salty", True, True, model)
    assert [(each["content"], each["deleted"], "_bot" in each["sender"]["uid"]) for each in mine["messages"]] == [
        ("Any ships?", False, False),
        (spurned.model_output, True, True),
        (kept.model_output, False, True),
        ("Sure?", False, False),
        (last.model_output, False, True),
    ]
    assert (theirs["public"], [each["content"] for each in theirs["messages"]]) == (False, ["", ""])
    assert "Zed" not in json.dumps(report)
    assert chaiverse(server, key).get(f"/feedback/{model}").status_code == 403


def test_the_real_client(server, plain_model, function, tmp_path):
    python = os.environ.get("TILTYARD_TEST_CHAIVERSE_PYTHON")
    if not python:
        pytest.skip("TILTYARD_TEST_CHAIVERSE_PYTHON does not name a Python with Chaiverse's client")
    script = first_python_block("reference/api.md", "Chaiverse's client")
    script += Path(__file__).with_name("real_client_session.py").read_text()
    env = {"TILTYARD_URL": server.client.url, "GUANACO_DATA_DIR": str(tmp_path), "MODEL": str(plain_model)}
    typed = f"{server.new_key('rae')}\naccept\nHello\nexit\n"
    done = subprocess.run([python, "-c", script], env=env, input=typed, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stderr
    for words in (":INFO:Now deployed", "successfully deployed", "Feedback 👍: Salty", "tiltyard Leaderboard"):
        assert words in done.stdout
