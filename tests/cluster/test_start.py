"""What is wrong with the settings is named at the start, and by `doctor`."""

import asyncio
import json

import httpx2
import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.support.models import BARE
from tests.support.programs import free_ports
from tests.support.servers import Server, run
from tiltyard.client import Conversation
from tiltyard.errors import TiltyardError
from tiltyard.settings import Settings
from tiltyard.weights.store.installation import Storage, check_postgres


@pytest.fixture
def shared(home, postgres, seaweed):
    settings = postgres.settings() | seaweed.settings()
    asyncio.run(Storage.open(Settings(home=home, **settings))).database.close()
    return settings


def test_each_wrong_setting_is_named(home, shared, postgres, seaweed):
    url, [closed] = shared["database_url"], free_ports(1)
    for change, code, field in [
        ({"database_url": url.replace(postgres.password, "wrong")}, "database_refused", "database_url"),
        ({"database_url": url + "_misspelt"}, "database_refused", "database_url"),
        ({"database_url": url.replace(f":{postgres.port}", f":{closed}")}, "database_unreachable", "database_url"),
        ({"database_url": "postgresql://user:pass@host:port/name"}, "invalid_settings", "database_url"),
        ({"secret_key": None}, "invalid_settings", "secret_key"),
        ({"secret_key": "another" * 8}, "wrong_secret_key", "secret_key"),
        ({"s3_secret_access_key": "wrong"}, "s3_refused", "s3_access_key_id"),
        ({"s3_access_key_id": None}, "invalid_settings", "s3_access_key_id"),
        ({"s3_url": "s3://misspelt"}, "s3_no_bucket", "s3_url"),
        ({"s3_endpoint": f"http://127.0.0.1:{closed}"}, "s3_unreachable", None),
        ({"s3_url": None}, "wrong_store", "s3_url"),
        (seaweed.settings(), "wrong_store", "s3_url"),
        (postgres.settings(), "store_in_use", "s3_url"),
    ]:
        with pytest.raises(TiltyardError) as refusal:
            asyncio.run(Storage.open(Settings(home=home, **shared | change)))
        assert (refusal.value.problem.code, refusal.value.problem.field) == (code, field)
        assert postgres.password not in str(refusal.value)
        if code != "s3_no_bucket":
            with pytest.raises(TiltyardError) as diagnosed:
                check_postgres(Settings(home=home, **shared | change))
            assert diagnosed.value.problem.code == code


def test_serve_worker_and_doctor_say_so_and_fail(home, shared, postgres):
    assert run(home, "doctor", **shared).returncode == 0
    wrong = shared | {"database_url": shared["database_url"].replace(postgres.password, "wrong")}
    for command in (["serve", "--port", 0], ["worker"]):
        done = run(home, *command, **wrong)
        assert (done.returncode, "password authentication failed" in done.stderr) == (1, True)
    done = run(home, "doctor", "--json", **wrong | {"s3_secret_access_key": "wrong"})
    found = [problem["code"] for problem in json.loads(done.stdout)["problems"]]
    assert (done.returncode, found) == (1, ["database_refused", "s3_refused"])


def test_metrics_and_json_logs_tell_of_stages_queues_latency_and_votes(home, tmp_path, shared, scripted):
    with (tmp_path / "log").open("w") as log, Server(home, stderr=log, log_format="json", **shared) as server:
        models = [server.deploy(scripted, formatter=BARE | {"response_template": cue}) for cue in "45"]
        server.client.vote(server.client.battle(Conversation().then("user", "Hi")).battle_id, "a")
        scraped = httpx2.get(f"{server.url}/metrics", trust_env=False).text
    samples = [sample for family in text_string_to_metric_families(scraped) for sample in family.samples]

    def total(name, **labels):
        return sum(each.value for each in samples if each.name == name and labels.items() <= each.labels.items())

    assert total("tiltyard_votes_total") == total("tiltyard_workers") == 1
    assert total("tiltyard_submissions", status="deployed") == total("tiltyard_stages", stage="safety") == 2
    assert total("tiltyard_stage_seconds_count", stage="convert", outcome="done") == 2
    assert total("tiltyard_request_seconds_count", route="/api/v1/battles/{battle_id}/vote", status="200") == 1
    lines = [json.loads(line) for line in (tmp_path / "log").read_text().splitlines()]
    assert [line["submission_id"] for line in lines if line.get("stage") == "stress"] == models
    assert {"timestamp", "level", "logger", "message"} <= lines[0].keys()
