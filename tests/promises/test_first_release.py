"""Version 0.1.0, from the repository's history, leaves work half done. The server that takes its home over is today's
source with a check and some fields added, as later releases will add them.
"""

import io
import json
import shutil
import sqlite3
import subprocess
import sys
import tarfile
import threading
from pathlib import Path
from types import SimpleNamespace

import pytest

import tiltyard
from tests.promises.stored import assert_within
from tests.support import cards
from tests.support.application import invoke
from tests.support.endpoints import MockEndpoint, judging, saying
from tests.support.models import BARE
from tests.support.servers import Server, environment, eventually, run
from tiltyard.client import Conversation

COMMIT, HERE = "87e712c", Path(__file__).parent
CHATS = [Conversation(memory="A test.").then("user", letter) for letter in "abcd"]
FOR_THREE = judging(lambda a, b: "A" if a == "Three" else "B" if b == "Three" else "tie")
PARAMS = {"max_input_tokens": 128, "max_output_tokens": 8, "best_of": 1}
ADDED = {
    "submission/route.py": ("    leader:", "    blind: bool = False\n    leader:"),
    "prompt/conversation.py": ("    bot_name: Name", '    lore: str = ""\n    bot_name: Name'),
    "prompt/formatter.py": ("    truncate_by_message:", "    trim: bool = False\n    truncate_by_message:"),
}


@pytest.fixture(scope="module")
def old_source(tmp_path_factory):
    archive = subprocess.run(["git", "archive", COMMIT, "src"], cwd=HERE.parents[1], capture_output=True)
    if archive.returncode:
        pytest.skip(f"this checkout lacks the commit {COMMIT}")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder := tmp_path_factory.mktemp("old"), filter="data")
    return folder / "src"


@pytest.fixture(scope="module")
def later_source(tmp_path_factory):
    package = shutil.copytree(Path(tiltyard.__file__).parent, tmp_path_factory.mktemp("later") / "tiltyard")
    shutil.copy(HERE / "greetings.py", package / "evaluation")
    for name, (old, new) in ADDED.items():
        text = (package / name).read_text("utf-8")
        assert old in text, name
        (package / name).write_text(text.replace(old, new, 1), "utf-8")
    return package.parent


@pytest.fixture(scope="module")
def judge():
    with MockEndpoint() as mock:
        mock.flags = ["--judge-url", mock.url, "--judge-model", "a judge"]
        yield mock


@pytest.fixture(scope="module")
def left(tmp_path_factory, old_source, scripted, judge):
    """What the old server and the old command left when the server was killed."""
    home, folder, may_answer = tmp_path_factory.mktemp("home"), tmp_path_factory.mktemp("files"), threading.Event()
    draft = {"model_repo": str(scripted), "formatter": BARE | {"response_template": "4"}, "generation_params": PARAMS}
    (folder / "base.json").write_text(json.dumps(draft))
    sweep = ["sweep", folder / "base.json", "--vary", "response_template=5,6", "--count", 4, "--json", *judge.flags]
    sweep += ["--out", folder / "winner.yaml"]
    with pytest.MonkeyPatch.context() as patch, MockEndpoint() as slow:
        patch.setenv("PYTHONPATH", str(old_source))
        with Server(home, quiet_seconds=0, safety_samples=1) as server:
            assert server.http.get("/jobs").status_code == 404
            judge.answer = lambda body: FOR_THREE(body) if len(judge.requests) <= 6 else (500, {}, [])
            assert run(home, *sweep).returncode == 1
            [one] = (each.submission_id for each in server.client.submissions())
            two = server.deploy(scripted, formatter=BARE | {"response_template": "5"}, best_of=1)
            server.client.prepare(CHATS)
            eventually(lambda: not any(each.waiting for each in server.client.preparation().models))
            for winner in "aab":
                server.client.vote(server.client.next_battle().battle_id, winner)
            eventually(lambda: all(stage.ended_at for each in server.client.submissions() for stage in each.stages))
            shown = {path: server.http.get(path).json() for path in ("/leaderboard", "/preparation", "/export/votes")}

            slow.answer = lambda body: may_answer.wait() and saying("Hello")
            function = {"submission_type": "function", "endpoint": {"url": slow.url, "model": "slow"}}
            half_done = server.client.submit(function | {"generation_params": PARAMS}).submission_id
            eventually(lambda: slow.requests)
            server.process.kill()
        patch.undo()
        yield SimpleNamespace(
            home=home,
            folder=folder,
            may_answer=may_answer,
            sweep=sweep,
            one=one,
            two=two,
            shown=shown,
            half_done=half_done,
        )
        may_answer.set()


@pytest.fixture(scope="module")
def server(left, later_source):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(later_source))
        with Server(left.home, quiet_seconds=0, safety_samples=1) as running:
            patch.undo()
            running.at_first = {path: running.http.get(path).json() for path in left.shown}
            running.prepared_again = running.client.prepare(CHATS)
            left.may_answer.set()
            assert running.wait(left.half_done).status == "deployed"
            running.half_done = list(running.client.logs(left.half_done, follow=True))
            running.client.deactivate(left.half_done)
            yield running


@pytest.fixture(scope="module")
def newest(server, scripted):
    """A submission with all that the old client has never heard of."""
    params = {"typical_p": 0.001, "temperature": 2.5, "dry_multiplier": 0.8, "banned_strings": ["a testament to"]}
    params |= {"samplers": ["temperature", "dry"], "thinking": True, "max_thinking_tokens": 32}
    submission_id = server.deploy(scripted, formatter=BARE | {"trim": True}, best_of=1, **params)
    list(server.client.logs(submission_id, follow=True))
    with sqlite3.connect(server.home / "records.db") as records:
        change = "UPDATE submissions SET fields = json_set(fields, '$.quantization', 'q4_k_m') WHERE id = ?"
        records.execute(change, [submission_id])
    return submission_id


def test_its_ratings_scenes_and_prepared_battles_are_the_same(server, left):
    assert_within(left.shown, server.at_first)
    assert_within(left.shown["/preparation"], server.prepared_again.model_dump())
    assert server.client.next_battle().conversation in CHATS
    assert set(server.client.show(left.one).measurements) >= {"latency", "throughput", "family_friendly_score"}


def test_a_pipeline_that_it_left_half_done_finishes(server, left):
    assert ("stress", "Resumed after a restart.") in [(each.stage, each.entry) for each in server.half_done]
    assert {stage.state for stage in server.client.show(left.half_done).stages} == {"done"}
    with sqlite3.connect(server.home / "workflows.db") as workflows:
        left_over = "SELECT count(*) FROM workflow_status WHERE application_version = '1' AND status = 'PENDING'"
        assert workflows.execute(left_over).fetchone() == (0,)


def test_a_sweep_that_it_left_unfinished_resumes(server, left, judge):
    judge.requests.clear()
    judge.answer = FOR_THREE
    result = json.loads(invoke(server.home, *left.sweep).stdout)
    assert (result["submission_id"], result["variants"][0]["variant"]) == (left.one, "response_template=6")
    assert len(judge.requests) == 2 * (8 - 3)
    # The next sweep of the same file starts afresh.
    with sqlite3.connect(server.home / "sweeps.db") as journal:
        assert not journal.execute("SELECT 1 FROM findings WHERE answer LIKE ?", [f'["{left.one}"%']).fetchall()


def test_a_new_check_is_one_file(server, newest):
    record = server.client.show(newest)
    found = record.measurements["short_replies"]
    assert (found.value, found.samples, found.upper, 0 < found.lower < 1) == (1, 4, pytest.approx(1), True)
    assert server.stage(newest, "greetings").state == "done"
    assert "short replies   4 of 4" in invoke(server.home, "evaluate", newest, "--check", "greetings", "--wait").stdout
    assert "<dt>Short replies</dt><dd>4 of 4" in server.http.get(f"{server.url}/submissions/{newest}").text


def test_a_request_overrides_a_new_sampler(server, newest):
    def replies(**samplers):
        body = {"model": newest, "messages": [{"role": "user", "content": "Say anything"}], "n": 4, **samplers}
        body["chat_template_kwargs"] = {"enable_thinking": False}
        choices = server.http.post(f"{server.url}/v1/chat/completions", json=body).json()["choices"]
        return {each["message"]["content"] for each in choices}

    assert (len(replies()), len(replies(typical_p=1))) == (1, 4)
    assert 'name="generation_params.typical_p"' in server.http.get(f"{server.url}/submit").text


def test_todays_client_tolerates_what_a_later_server_adds(server, newest):
    told = server.http.get(f"/submissions/{newest}", headers={"Tiltyard-Version": "0.2.0"}).json()
    assert (told["generation_params"]["typical_p"], told["formatter"]["trim"]) == (0.001, True)
    record = server.client.show(newest)
    assert (record.quantization, record.generation_params.best_of, record.formatter.bot_template) == (
        "q4_k_m",
        1,
        "{message}",
    )
    assert (record.stages[0].name.value, record.timestamp.year > 2000) == ("validate", True)
    assert json.loads(invoke(server.home, "show", newest, "--json").stdout)["quantization"] == "q4_k_m"
    assert server.client.remove_route(server.client.set_route("app", {newest: 1}).name).weights == {newest: 1}


def test_its_client_and_its_command_work_against_a_later_server(server, newest, left, judge, old_source, tmp_path):
    judge.answer = FOR_THREE
    # A blind route, and a card that has all the newer fields.
    server.client.set_route("tonight", {newest: 1, left.two: 1}, blind=True, change_every=2)
    lore = {"character_book": {"entries": [{"keys": ["net"], "content": "Torn."}]}, "post_history_instructions": "4"}
    (tmp_path / "card.json").write_text(json.dumps(cards.versioned(2, **lore)))
    session = [HERE / "old_client_session.py", newest, left.two, "card.json", left.folder / "base.json", judge.url]
    variables = environment(server.home) | {"PYTHONPATH": str(old_source), "COLUMNS": "120"}
    done = subprocess.run([sys.executable, *session], cwd=tmp_path, env=variables, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    found = json.loads(done.stdout)
    assert (Path(found["source"]).is_relative_to(old_source), found["uncalled"]) == (True, [])
    assert (found["record"]["quantization"], found["record"]["family_friendly_samples"]) == ("auto", 1)
    assert found["record"]["generation_params"]["temperature"] == 2
    assert {"safety", "None"} <= set(found["stages"]) - {"greetings"}
    printed = found["printed"]
    assert (printed["chat"], "The judge old judge" in printed["judge"]) == ("Two\n", True)
    assert "response_template=6" in printed["sweep"]
    assert all(newest in printed[name] for name in ("show", "list", "leaderboard"))
