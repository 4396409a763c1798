import math
import sqlite3

import pytest

from tests.support.application import Application, invoke
from tests.support.servers import eventually
from tests.weights.tiny import tiny_model
from tiltyard.evaluation.drift import divergence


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
        kept = {record.artifact.key for record in records}
        eventually(lambda: {file.parent.name for file in server.artifact_files()} == kept)
    with sqlite3.connect(home / "records.db") as database:
        query = "SELECT count(DISTINCT reply ->> 'model_output') FROM replies WHERE submission_id = ?"
        assert [database.execute(query, [each]).fetchone()[0] for each in (fine, coarse)] == [12, 6]
