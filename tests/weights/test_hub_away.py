"""A hub that is gone, busy or unusual, and the cache that stands in for it."""

import hashlib
import shutil
import socket

import filelock
import pytest
from huggingface_hub import constants, file_download, hf_api

from tests.weights.mock_hub import COMMIT, EARLIER, PAGE, TOKEN, MockHub
from tiltyard.errors import Outage, TiltyardError
from tiltyard.weights.convert.plan import inspect
from tiltyard.weights.sources.hub import CachedRepo, HubRepo
from tiltyard.weights.sources.origin import Origin


@pytest.fixture
def point_at(monkeypatch):
    def point(url):
        monkeypatch.setattr(constants, "ENDPOINT", url)
        monkeypatch.setattr(hf_api.api, "endpoint", url)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", url + "/{repo_id}/resolve/{revision}/{filename}")

    return point


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
    monkeypatch.setattr(constants, "HF_HUB_DISABLE_IMPLICIT_TOKEN", True)
    return tmp_path / "cache"


@pytest.fixture
def hub(cache, point_at, scripted):
    with MockHub() as running:
        running.repos["a/model"] = scripted
        point_at(running.url)
        yield running
        running.shutdown()


@pytest.fixture(params=["offline mode", "no network"])
def disconnect(request, monkeypatch, point_at):
    with socket.socket() as refusing:
        refusing.bind(("127.0.0.1", 0))
        if request.param == "offline mode":
            yield lambda: monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
        else:
            yield lambda: point_at(f"http://127.0.0.1:{refusing.getsockname()[1]}")


def download(origin):
    plan = inspect(origin)
    for source, file, _ in plan.missing_files:
        source.fetch(file)
    return plan


def fault(origin):
    with pytest.raises(TiltyardError) as caught:
        inspect(origin)
    return caught.value


def test_a_downloaded_model_makes_the_same_artifact_without_the_hub(hub, disconnect):
    online = download(Origin(repo="a/model"))
    disconnect()
    for revision in ("main", COMMIT):
        offline = inspect(Origin(repo="a/model", revision=revision))
        assert isinstance(offline.parts.repo, CachedRepo)
        assert (offline.commit, offline.artifact_key, offline.missing_files) == (COMMIT, online.artifact_key, [])


def test_what_was_never_downloaded_is_blamed_on_the_connection(hub, disconnect):
    inspect(Origin(repo="a/model"))
    disconnect()
    for repo, lack in (("a/model", "lacks model.safetensors"), ("a/other", "no copy of a/other")):
        problem = fault(Origin(repo=repo)).problem
        assert (problem.code, lack in problem.message) == ("hub_unreachable", True)


def test_offline_only_an_admin_may_use_a_copy_that_took_a_token(hub, disconnect):
    hub.gated.add("a/model")
    download(Origin(repo="a/model", token=TOKEN))
    disconnect()
    assert "no copy of a/model that you may use" in str(fault(Origin(repo="a/model", token="hf_another")))
    assert inspect(Origin(repo="a/model", use_login=True)).commit == COMMIT


def test_a_cache_without_links_gives_the_hubs_digests(cache):
    snapshot = cache / "models--a--model" / "snapshots" / COMMIT
    snapshot.mkdir(parents=True)
    for name in ("config.json", "model.safetensors"):
        (snapshot / name).write_bytes(b"hello\n")
    repo = CachedRepo("a/model", COMMIT, use_login=True)
    assert repo.facts("config.json").digest == "ce013625030ba8dba906f756967f9e9ca394464a"  # git hash-object
    assert repo.facts("model.safetensors").digest == hashlib.sha256(b"hello\n").hexdigest()


@pytest.mark.parametrize(
    ("status", "headers", "code"),
    [
        (429, {}, "hub_rate_limited"),
        (503, {}, "hub_unreachable"),
        (401, {"X-Error-Message": "Invalid credentials in Authorization header"}, "hub_token_refused"),
        (401, {}, "repo_not_found"),
        (402, {"X-Error-Code": "EgressLimitReached"}, "hub_allowance_used"),
    ],
)
def test_a_hub_that_answers_is_never_passed_over_for_an_older_copy(hub, status, headers, code):
    download(Origin(repo="a/model"))
    hub.refusal = status, headers
    error = fault(Origin(repo="a/model"))
    assert (error.problem.code, isinstance(error, Outage)) == (code, status == 429)


def test_a_portals_page_is_no_connection(hub):
    download(Origin(repo="a/model"))
    hub.refusal = 200, {}
    assert isinstance(inspect(Origin(repo="a/model")).parts.repo, CachedRepo)


def test_a_renamed_repo_is_followed(hub):
    hub.renamed["a/former"] = "a/model"
    assert download(Origin(repo="a/former")).artifact_key == inspect(Origin(repo="a/model")).artifact_key
    assert "a/model/model.safetensors" in hub.downloads


@pytest.mark.parametrize("describes_commits", [True, False])
def test_a_commit_is_read_even_from_a_mirror_that_describes_only_branches(hub, tmp_path, describes_commits):
    hub.describes_commits, hub.earlier["a/model"] = describes_commits, tmp_path / "earlier"
    (tmp_path / "earlier").mkdir()
    (tmp_path / "earlier" / "config.json").write_text("{}")
    by_branch = inspect(Origin(repo="a/model"))
    assert download(Origin(repo="a/model", revision=COMMIT)).artifact_key == by_branch.artifact_key
    earlier = HubRepo("a/model", EARLIER, use_login=False)
    assert (earlier.commit, earlier.files, earlier.fetch("config.json").read_text()) == (EARLIER, {"config.json"}, "{}")
    assert fault(Origin(repo="a/model", revision="f" * 40)).problem.code == "revision_not_found"


def test_a_model_is_found_behind_a_page_of_other_files(hub, scripted, tmp_path):
    crowded = hub.repos["a/crowded"] = shutil.copytree(scripted, tmp_path / "crowded")
    for number in range(PAGE):
        (crowded / f"{number}.log").touch()
    assert inspect(Origin(repo="a/crowded")).architecture == "LlamaForCausalLM"


def test_a_broken_transfer_can_be_retried(hub, monkeypatch):
    def break_off(*_, **__):
        raise RuntimeError("CAS service error")  # As hf_xet raises it.

    monkeypatch.setattr(file_download, "http_get", break_off)
    assert fault(Origin(repo="a/model")).http_status == 503


def test_a_killed_download_is_cleared_and_a_live_one_is_not(hub, cache):
    blobs = cache / "models--a--model" / "blobs"
    blobs.mkdir(parents=True)
    for name in ("dead.1234abcd.incomplete", "live.1234abcd.incomplete"):
        (blobs / name).touch()
    with filelock.FileLock(cache / ".locks" / "models--a--model" / "live.lock"):
        HubRepo("a/model", "main", use_login=False).fetch("config.json")
    assert [file.name for file in blobs.glob("*.incomplete")] == ["live.1234abcd.incomplete"]
