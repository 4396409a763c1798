"""What tiltyard fetches into the hub's cache, on a real server with a hub on loopback."""

import shutil

import huggingface_hub
import pytest

from tests.support.application import Application, invoke
from tests.support.models import BARE
from tests.support.remembered import remembering
from tests.support.servers import eventually
from tests.weights import tiny
from tests.weights.test_hub_away import cache, hub, point_at  # noqa: F401
from tiltyard.client import Conversation
from tiltyard.jobs import runner
from tiltyard.scoring.encoder import Encoder
from tiltyard.weights import disk


@pytest.fixture(scope="module", autouse=True)
def encoder():
    """It comes from the real hub, so it is loaded before the mock takes that place."""
    with remembering():
        Encoder.load(1)


@pytest.fixture
def models(hub, cache, tmp_path, monkeypatch):  # noqa: F811
    for name, value in hub.environment(cache).items():
        monkeypatch.setenv(name, value)
    hub.repos["b/model"] = tiny.tiny_model(tmp_path / "b", "qwen3")
    return hub


def weights_in(folder):
    return sorted(file.parts[-4] for file in folder.glob("*/snapshots/*/*.safetensors") if file.exists())


def test_only_what_tiltyard_fetched_is_deleted_and_the_model_still_answers(home, models, cache):  # noqa: F811
    huggingface_hub.hf_hub_download("b/model", "model.safetensors")
    with Application(home) as server:
        fetched, _ = server.deploy("a/model", formatter=BARE), server.deploy("b/model")
        [download] = server.client.downloads().items
        size = (models.repos["a/model"] / "model.safetensors").stat().st_size
        assert (download.repo, download.size_bytes, download.is_converted) == ("a/model", size, True)
        assert "tiltyard downloads delete" in invoke(home, "downloads").stdout
        assert server.http_with(server.new_key("guest")).delete("/downloads").status_code == 403
        assert invoke(home, "downloads", "delete").returncode == 0
        assert weights_in(cache) == ["models--b--model"]
        assert not [blob for blob in cache.glob("models--a--model/blobs/*") if blob.stat().st_size == size]
        assert server.client.chat(fetched, Conversation().then("user", "Hi")).model_output

        huggingface_hub.hf_hub_download("a/model", "model.safetensors")
        assert server.client.delete_downloads().items == []
        assert len(weights_in(cache)) == 2

        # The hub's trouble doesn't end a model that has a record.
        server.client.teardown(fetched)
        models.refusal = (503, {})
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(runner, "_RETRY_DELAYS", ())
            refused = invoke(home, "redeploy", fetched, "--wait")
        assert (refused.returncode, "is torndown" in refused.stdout, "503" in refused.stderr) == (1, True, True)
        models.refusal = None
        server.client.redeploy(fetched)
        assert ((record := server.wait(fetched)).status, record.failure) == ("deployed", None)


def test_models_that_fit_the_disk_only_one_at_a_time_take_turns(home, models, cache, monkeypatch):  # noqa: F811
    sizes = [(folder / "model.safetensors").stat().st_size for folder in models.repos.values()]
    usual, seen = shutil.disk_usage(home.parent), []

    def usage(folder):
        seen.append(weights_in(cache))
        taken = sum(file.stat().st_size for file in cache.glob("*/snapshots/*/*.safetensors"))
        return usual._replace(free=int(1.7 * max(sizes)) - taken)

    monkeypatch.setattr(disk.shutil, "disk_usage", usage)
    with Application(home, keep_downloads=False) as server:
        both = [server.submit("a/model", formatter=BARE), server.submit("b/model")]
        assert [server.wait(each).failure for each in both] == [None, None]
        eventually(lambda: not weights_in(cache))
    assert max(map(len, seen)) <= 1


def test_an_audition_that_would_fill_the_disk_says_so_at_once(home, models, cache, monkeypatch):  # noqa: F811
    size = max((folder / "model.safetensors").stat().st_size for folder in models.repos.values())
    usual = shutil.disk_usage(home.parent)
    monkeypatch.setattr(disk.shutil, "disk_usage", lambda folder: usual._replace(free=int(1.7 * size)))
    small = ("--set", "formatter=pygmalion", "--set", "max_input_tokens=128", "--set", "max_output_tokens=4")
    with Application(home):
        said = invoke(home, "audition", "a/model", "b/model", "--scenes", 1, "--turns", 1, *small).stderr
    assert "These models need" in said
    assert "tiltyard downloads delete" in said
