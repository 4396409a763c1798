import json
import subprocess
import sys

import psutil
import pytest

from tests.support.application import Application, invoke
from tests.support.chaiverse import STRAY_BRACE
from tests.support.models import BARE, REAL_MODEL
from tests.support.servers import Server, run


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Application(tmp_path_factory.mktemp("home")) as running:
        yield running


def test_check_prints_the_defaults_and_exits_2_on_bad_input(home, tmp_path):
    good = invoke(home, "check", "owner/name", "--set", "defaults=roleplay", "--json")
    assert json.loads(good.stdout)["generation_params"]["max_output_tokens"] == 350
    (tmp_path / "bad.json").write_text(json.dumps(STRAY_BRACE))
    bad = invoke(home, "check", tmp_path / "bad.json")
    assert (bad.returncode, bad.stdout) == (2, "")
    assert bad.stderr.startswith('formatter.response_template: a lone "}"')


def test_check_loads_no_heavy_library():
    script = "import sys, tiltyard.cli.app, tiltyard.actions.check, tiltyard.files.submissions; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert not {"numpy", "sqlalchemy", "fastapi", "huggingface_hub", "tokenizers", "dbos"}.intersection(loaded)


def test_preview_needs_no_server(home, tmp_path):
    (tmp_path / "chat.yaml").write_text("chat_history:\n- {sender: user, message: Hi}")
    shown = invoke(
        home, "preview", REAL_MODEL, "--set", "formatter=chatml", "--conversation", tmp_path / "chat.yaml", "--json"
    )
    prompt = json.loads(shown.stdout)
    assert prompt["model_input"].endswith("User: Hi<|im_end|>\n<|im_start|>assistant\nBot:")
    assert prompt["token_ids"][0] == 1
    assert not any(prompt["truncation"].values())


def test_without_a_server_a_command_says_how_to_start_one(home):
    listed = invoke(home, "list")
    assert listed.returncode == 1
    assert "tiltyard serve" in listed.stderr


def test_keys_work_before_any_server_has_run(home):
    key = invoke(home, "keys", "create", "ann").stdout.strip()
    [listed] = json.loads(invoke(home, "keys", "list", "--json").stdout)
    assert key.startswith(listed["id"])
    with Application(home) as server:
        elsewhere = {"url": server.client.url, "key": key}
        assert invoke(home / "other", "list", "--json", **elsewhere).stdout == "[]\n"
        assert invoke(home, "keys", "revoke", listed["id"]).returncode == 0
        assert "revoked" in invoke(home / "other", "list", **elsewhere).stderr


def test_with_no_flags_a_server_listens_on_loopback_and_a_second_on_its_home_is_refused(home):
    with Server(home) as server:
        listening = [each for each in psutil.Process(server.process.pid).net_connections() if each.status == "LISTEN"]
        second = run(home, "serve", "--port", "0")
    assert {each.laddr.ip for each in listening} == {"127.0.0.1"}
    assert second.returncode == 1
    assert "already running" in second.stderr


def test_a_failed_submission_exits_1_with_its_cause(server, tmp_path):
    (tmp_path / "empty").mkdir()
    result = invoke(server.home, "submit", tmp_path / "empty", "--wait")
    assert result.returncode == 1
    assert "has no config.json" in result.stderr


def test_a_submission_from_a_file_through_every_command(server, scripted, tmp_path):
    name = "[red]x[/red] :smile:"
    draft = {"model_repo": str(scripted), "model_name": name, "formatter": BARE, "generation_params": {"best_of": 1}}
    (tmp_path / "mine.json").write_text(json.dumps(draft))
    submitted = invoke(server.home, "submit", tmp_path / "mine.json", "--wait", "--json")
    first = json.loads(submitted.stdout)["submission_id"]
    assert f"{name}  stress  done" in submitted.stderr
    assert name in invoke(server.home, "list").stdout
    assert "stress check    6 requests, 0 failed" in invoke(server.home, "show", first).stdout
    assert invoke(server.home, "chat", first, "4").stdout == "One\n"
    assert "Annie: Two" in invoke(server.home, "chat", first, typed="5\n/quit\n").stdout

    assert "_v2 is deployed" in invoke(server.home, "resubmit", first, "--set", "response_template=6", "--wait").stdout
    assert "; B was" in invoke(server.home, "battle", typed="4\nmaybe\nt\n").stdout
    assert invoke(server.home, "leaderboard").stdout.count("1000 ± ") == 2

    for command, status in (("deactivate", "inactive"), ("redeploy", "pending"), ("teardown", "torndown")):
        assert invoke(server.home, command, first).stdout == f"{first} is {status}.\n"
    assert "70th percentile" in invoke(server.home, "logs", "-f", first).stdout
    assert invoke(server.home, "show", "nobody").returncode == 2


def test_rate_needs_no_server_and_names_groups_that_never_met(home, tmp_path):
    (tmp_path / "votes.csv").write_text("left,right,winner\n" + "007,B,left\n" * 30 + "007,B,right\n" * 10 + "X,Y,tie")
    rated = invoke(home, "rate", tmp_path / "votes.csv", "--anchor", "B", "--json")
    top = json.loads(rated.stdout)[0]
    assert list(top)[:6] == ["model", "rating", "lower", "upper", "rank", "battles"]
    assert (top["model"], round(top["rating"]), top["battles"]) == ("007", 1188, 40)
    assert (top["position"], top["position_upper"], top["chance_best"] > 0.99) == (1, 1, True)
    assert "never met" in rated.stderr
