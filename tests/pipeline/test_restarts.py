import pytest

from tests.support.models import BARE, REAL_MODEL
from tests.support.servers import Server, eventually, has_ended
from tiltyard.client import Conversation

pytestmark = pytest.mark.restarts


def kill(server):
    children = server.children()
    assert children
    server.process.kill()
    eventually(lambda: all(map(has_ended, children)))


def test_a_killed_server_leaves_no_converter_or_engine_and_resumes_where_it_was(home):
    with Server(home) as server:
        submission_id = server.submit(REAL_MODEL, max_input_tokens=32, max_output_tokens=4, best_of=1)
        eventually(lambda: any(file.name == "model.gguf" for file in server.artifact_files()))
        assert server.stage(submission_id, "convert").state == "running"
        kill(server)
    with Server(home) as server:
        record = server.wait(submission_id)
        assert record.status == "deployed"
        assert {file.parent.name for file in server.artifact_files()} == {record.artifact.key}
        started = [(event.stage, event.entry) for event in server.client.logs(submission_id)]
        assert started.count(("validate", "Started.")) == 1
        assert ("convert", "Resumed after a restart.") in started
        assert server.client.chat(submission_id, Conversation().then("user", "Hello?")).model_output


def test_a_stopped_server_resumes_a_safety_run_without_losing_or_repeating_a_reply(home, scripted):
    with Server(home, quiet_seconds=0, safety_samples=100_000) as server:
        submission_id = server.deploy(scripted, best_of=1)
        before = eventually(lambda: server.client.show(submission_id).family_friendly_samples)
        children = server.children()
    assert server.process.returncode == 0
    assert all(map(has_ended, children))
    with Server(home, quiet_seconds=0, safety_samples=before + 60) as server:
        log = "\n".join(event.entry for event in server.client.logs(submission_id, follow=True))
        assert server.client.show(submission_id).family_friendly_samples == before + 60
    assert log.count("Resumed after a restart.") == 1
    assert log.count("5 at once") == 1


def test_a_dead_engine_is_started_again_and_none_outlives_its_server(home, scripted, either_engine):
    with Server(home, **either_engine) as server:
        submission_id = server.deploy(scripted, formatter=BARE)
        assert ("llama-server" in server.client.show(submission_id).engine) == ("llama_server" in either_engine)
        engine = server.children()
        engine[-1].kill()
        eventually(lambda: not any(process.is_running() for process in engine))
        assert server.client.chat(submission_id, Conversation().then("user", "4")).model_output == "One"
        kill(server)
