"""A failed stage leaves a code, a message and a fix, and no process or half artifact."""

import json

import pytest

from tests.support.application import Application
from tests.support.models import BARE, REAL_MODEL, scripted_model
from tests.support.servers import eventually


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Application(tmp_path_factory.mktemp("home"), memory_gb=0.3) as running:
        yield running


def failure_of(server, submission_id, stage, code):
    record = server.wait(submission_id)
    assert (record.status, record.failure.code) == ("failed", code)
    assert record.failure.message
    assert record.failure.fix
    names, states = [each.name for each in record.stages], [each.state for each in record.stages]
    at = names.index(stage)
    assert states == ["done"] * at + ["failed"] + ["cancelled"] * len(names[at + 1 :])
    assert {"profile", "safety"} <= set(names[at + 1 :])
    assert record.failure.fix in server.log(submission_id)
    eventually(lambda: not server.children() and not server.artifact_files())
    return record


def test_a_folder_that_is_not_there(server, tmp_path):
    failure_of(server, server.submit(tmp_path / "nothing"), "validate", "repo_not_found")


def test_limits_beyond_the_models_window(server, tmp_path):
    repo = scripted_model(tmp_path / "short", max_position_embeddings=100)
    assert "92 or less" in failure_of(server, server.submit(repo), "validate", "window_too_small").failure.fix


def test_templates_that_leave_no_room(server, scripted):
    submission_id = server.submit(scripted, formatter={"response_template": "cue " * 50})
    failure_of(server, submission_id, "validate", "no_room_for_message")


def test_a_model_that_does_not_fit_in_memory(server):
    failure_of(
        server,
        server.submit(REAL_MODEL),
        "validate",
        "not_enough_memory",
    )


def test_a_conversion_that_fails(server, tmp_path):
    repo = scripted_model(tmp_path / "endless", eos_token_id=None)
    for file in ("generation_config.json", "tokenizer_config.json"):
        (repo / file).unlink()
    (repo / "tokenizer.json").write_text((repo / "tokenizer.json").read_text().replace("<|im_end|>", "<|other|>"))
    failure_of(server, server.submit(repo), "convert", "no_end_token")


def test_an_engine_that_crashes_at_every_start_is_tried_three_times(server, tmp_path):
    repo = scripted_model(tmp_path / "unloadable")
    tokenizer = json.loads((repo / "tokenizer.json").read_text())
    tokenizer["model"]["merges"] = []
    (repo / "tokenizer.json").write_text(json.dumps(tokenizer))
    submission_id = server.submit(repo)
    assert "merges" in failure_of(server, submission_id, "deploy", "engine_start_failed").failure.message
    assert server.log(submission_id).count("Trying again") == 2


def test_a_model_whose_replies_are_all_blank(server, scripted):
    record = failure_of(server, server.submit(scripted, BARE | {"response_template": "9"}), "stress", "too_many_errors")
    assert (record.stress.requests, record.stress.failures, record.stress.mean) == (5, 5, None)


def test_a_model_slower_than_the_operators_limit(home, scripted):
    with Application(home, latency_limit=1e-6) as strict:
        record = failure_of(strict, strict.submit(scripted), "stress", "too_slow")
    assert (record.stress.requests, record.stress.failures, record.stress.passed) == (5, 0, False)


def test_a_stage_that_runs_past_its_time_limit(home, scripted):
    with Application(home, stage_time_limit=1e-6) as strict:
        failure_of(strict, strict.submit(scripted), "validate", "stage_timed_out")
