import time

import httpx2
import pytest

from tests.support.application import Application
from tests.support.models import BARE, scripted_model
from tests.support.servers import eventually
from tiltyard.client import Conversation, TiltyardError

HELLO = Conversation().then("user", "4")


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with Application(tmp_path_factory.mktemp("home")) as server:
        yield server


@pytest.fixture
def server(running):
    yield running
    for record in running.client.submissions():
        if record.status != "failed":
            running.client.teardown(record.submission_id)


def test_deactivate_redeploy_and_teardown(server, scripted):
    client = server.client
    submission_id = server.deploy(scripted, formatter=BARE)
    assert client.deactivate(submission_id).status == "inactive"
    assert not server.children()
    assert server.artifact_files()
    with pytest.raises(TiltyardError, match="tiltyard redeploy"):
        client.chat(submission_id, HELLO)

    for leave in (client.teardown, client.deactivate):
        client.redeploy(submission_id)
        assert client.wait(submission_id).status == "deployed"
        assert client.chat(submission_id, HELLO).model_output == "One"
        left = leave(submission_id)
        assert bool(server.artifact_files()) == (left.status == "inactive")

    changes = [(event.status, event.actor) for event in client.logs(submission_id) if event.status]
    trip = [("pending", "local"), ("deployed", "pipeline")]
    assert changes == [*trip, ("inactive", "local"), *trip, ("torndown", "local"), *trip, ("inactive", "local")]


def test_a_shared_model_stays_until_its_last_submission_goes(server, scripted):
    first, second = server.submit(scripted, BARE), server.submit(scripted, BARE)
    assert {server.wait(each).status for each in (first, second)} == {"deployed"}
    assert (server.log(first) + server.log(second)).count("Made artifact") == 1
    [engine] = server.children()
    server.client.teardown(first)
    assert server.client.chat(second, HELLO).model_output == "One"
    assert server.children() == [engine]


def test_teardown_while_pending_stops_and_cleans_up(home, scripted):
    # With a limit, the gate's requests are whole ones, which last long enough to be interrupted.
    with Application(home, latency_limit=600) as server:
        submission_id = server.submit(scripted, best_of=128, max_output_tokens=2048)
        eventually(lambda: server.stage(submission_id, "stress").state == "running")
        record = server.client.teardown(submission_id)
        assert (record.status, {x.name: x.state for x in record.stages}["stress"]) == ("torndown", "cancelled")
        assert not server.children()
        assert not server.artifact_files()


def test_roleplays_window_shrinks_to_what_the_model_has_room_for(server, tmp_path):
    repo = scripted_model(tmp_path / "short", max_position_embeddings=512)
    record = server.wait(server.client.submit({"model_repo": str(repo), "defaults": "roleplay"}).submission_id)
    assert (record.status, record.max_input_tokens, record.generation_params.max_input_tokens) == ("deployed", 162, 162)


def test_a_submission_never_changes_even_if_its_folder_does(server, tmp_path):
    repo = scripted_model(tmp_path / "edited")
    first = server.deploy(repo)
    (repo / "generation_config.json").write_text("{}")
    second = server.wait(server.client.resubmit(first, {"generation_params": {"top_k": 5}}).submission_id)
    assert second.submission_id == first.replace("_v1", "_v2")
    assert (second.generation_params.top_k, second.best_of) == (5, 2)
    assert second.artifact.key != server.client.show(first).artifact.key
    server.client.teardown(first)
    server.client.redeploy(first)
    assert server.wait(first).failure.code == "source_changed"


def test_when_the_client_hangs_up_generation_stops(server, scripted):
    # The gate's conversations end with a cue that stops at once; this chat's doesn't, and would run for minutes.
    formatter = BARE | {"user_template": "{message}4"}
    submission_id = server.deploy(scripted, formatter=formatter, best_of=128, max_output_tokens=2048)
    [engine] = server.children()
    endless = Conversation().then("bot", "x").model_dump()
    with pytest.raises(httpx2.ReadTimeout):
        server.http.post(f"/submissions/{submission_id}/chat", json=endless, timeout=1)
    eventually(lambda: engine.cpu_percent(interval=0.5) == 0, seconds=30)
    assert server.client.chat(submission_id, HELLO).model_output == "One"


def test_the_server_reads_ahead_while_a_person_types(server, scripted):
    submission_id = server.deploy(scripted, formatter=BARE, best_of=1)
    # "One" is one token when it is generated and three when it is read, so only reading ahead can have cached it.
    answered = HELLO.then("bot", "One").then("user", "x")

    def next_turn_was_cached():
        server.client.chat(submission_id, HELLO)
        time.sleep(1)
        return server.client.chat(submission_id, answered).usage.cached_tokens == 4

    assert eventually(next_turn_was_cached, seconds=600)
