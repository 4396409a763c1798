import math
import sqlite3

import pytest

from tests.support.application import Application, invoke
from tests.support.endpoints import MockEndpoint
from tests.support.servers import eventually
from tests.weights.served import converted
from tests.weights.tiny import tiny_model
from tiltyard.evaluation.drift import divergence
from tiltyard.weights.convert.recipes import Recipe


def test_divergence_matches_a_hand_worked_case_and_pools_what_is_missing():
    def logs(*chances):
        return dict(enumerate(map(math.log, chances)))

    expected = 0.5 * math.log(0.5 / 0.9) + 0.5 * math.log(0.5 / 0.1)
    assert divergence(logs(0.5, 0.5), logs(0.9, 0.1)) == pytest.approx(expected)
    assert divergence(logs(0.5, 0.3, 0.2), logs(0.9)) == pytest.approx(expected)


def test_evaluate_draws_new_replies_and_measures_drift_without_keeping_the_unquantized_model(home, tmp_path):
    draft = {
        "model_repo": str(tiny_model(tmp_path / "random", "llama-biased")),
        "generation_params": {"max_input_tokens": 128, "max_output_tokens": 8, "best_of": 1},
    }
    with Application(home, quiet_seconds=0) as server:
        client = server.client
        fine, coarse = (client.submit(draft | {"quantization": each}).submission_id for each in ("int8", "int4"))
        for submission_id in (fine, coarse):
            list(client.logs(submission_id, follow=True))
        client.evaluate(fine, drift=True)
        shown = invoke(home, "evaluate", coarse, "--drift", "--wait")
        assert "nats a token" in shown.stdout
        list(client.logs(fine, follow=True))

        records = [client.show(each) for each in (fine, coarse)]
        assert 0 < 10 * records[0].drift < records[1].drift
        states = {stage.name: stage.state for stage in records[0].stages}
        assert set(states.values()) == {"done"}
        assert states.keys() >= {"validate", "convert", "deploy", "stress", "profile", "safety", "drift"}
        assert len(states) == len(records[0].stages)
        assert records[0].family_friendly_samples == 6
        assert "from the model at 16 bits, which is too little to notice" in records[0].measurements["drift"].summary
        kept = {record.artifact.key for record in records}
        eventually(lambda: {file.parent.name for file in server.artifact_files()} == kept)
    with sqlite3.connect(home / "records.db") as database:
        query = "SELECT count(DISTINCT reply ->> 'model_output') FROM replies WHERE submission_id = ?"
        assert [database.execute(query, [each]).fetchone()[0] for each in (fine, coarse)] == [12, 6]


def test_with_no_limit_short_requests_deploy_it_and_full_ones_follow_within_a_budget(home, monkeypatch):
    monkeypatch.setattr("tiltyard.evaluation.profile._BUDGET_SECONDS", 1e-6)
    monkeypatch.setattr("tiltyard.submission.figures.CHAIVERSE_LATENCY_LIMIT", 1e-6)
    with MockEndpoint() as mock, Application(home, quiet_seconds=0, safety_samples=1) as server:
        draft = {"submission_type": "function", "endpoint": {"url": mock.url, "model": "m"}, "defaults": "roleplay"}
        submission_id = server.client.submit(draft).submission_id
        log = "\n".join(event.entry for event in server.client.logs(submission_id, follow=True))
        record = server.client.show(submission_id)
    sizes = [(len(str(body["messages"])) > 20_000, body["max_tokens"]) for _, body in mock.requests]
    assert sizes[:5] == [(False, 12)] * 4 + [(True, 350)]
    assert (record.stress.requests, record.stress.full_window, record.stress.passed) == (3, False, True)
    assert (record.measurements["latency"].value, record.measurements["latency_alone"].samples) == (None, 1)
    assert ([each.batch_size for each in record.latencies], "so it ends here" in log) == ([1], True)
    assert record.full_window_seconds == record.latencies[0].latency_mean
    assert [each[:11] for each in record.warnings] == ["It is slow:"]


def test_a_ready_file_has_drift_from_a_named_reference(home, tmp_path):
    source, stranger = tiny_model(tmp_path / "source", "llama-biased"), tiny_model(tmp_path / "other", "gemma2")
    ready = converted(source, tmp_path / "ready", Recipe(format="q4_0"))
    with Application(home, quiet_seconds=0, safety_samples=1) as server:
        model, finer = server.deploy(ready), server.deploy(source)

        def measured(*flags):
            invoke(home, "evaluate", model, *flags, "--wait")
            return server.stage(model, "drift").failure or server.client.show(model).measurements["drift"]

        assert "--reference" in measured("--drift").fix
        assert measured("--reference", stranger).code == "tokenizer_mismatch"
        from_source, from_finer = measured("--reference", source), measured("--reference", finer)
        assert from_source.value == pytest.approx(from_finer.value, rel=0.2)
        assert from_source.value > 0.02
        assert ("from source at 16 bits" in from_source.summary, finer in from_finer.summary) == (True, True)
        guest = server.http_with(server.new_key("guest"))
        assert guest.post(f"/submissions/{model}/evaluate", json={"reference": str(source)}).status_code == 403
