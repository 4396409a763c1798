"""Repos on a mock hub. Each is opened in a child process, since huggingface_hub reads its address only once."""

import asyncio
import os
import shutil
import subprocess
import sys

import pytest

from tests.support.models import scripted_model
from tests.support.servers import Server, eventually
from tests.weights.gguf_files import rewritten
from tests.weights.mock_hub import TOKEN, MockHub
from tests.weights.served import converted, planned
from tiltyard.client import Client
from tiltyard.errors import Unavailable
from tiltyard.weights.convert.process import Conversion, run_conversion
from tiltyard.weights.sources.origin import Origin
from tiltyard.weights.store.artifacts import MODEL_FILE

_INSPECT_EACH = """
import sys
from tiltyard.errors import InvalidInput
from tiltyard.weights.convert.plan import inspect
from tiltyard.weights.sources.origin import Origin
for repo in sys.argv[1:]:
    try:
        print(inspect(Origin(repo=repo)).architecture)
    except InvalidInput as error:
        print(error.problem.code)
"""


@pytest.fixture
def hub(tmp_path_factory, monkeypatch):
    with MockHub() as running:
        for name in [name for name in os.environ if name.startswith(("HF_", "HUGGING"))]:
            monkeypatch.delenv(name)
        for name, value in running.environment(tmp_path_factory.mktemp("hub-cache")).items():
            monkeypatch.setenv(name, value)
        yield running
        running.shutdown()


def convert_from_hub(origin, same_on_disk, out):
    """The mock's ETags are SHA-256 digests, so the key is that of the same files in folders."""
    job = Conversion(
        origin=origin, recipe=same_on_disk.recipe, artifact_key=same_on_disk.artifact_key, convert_into=out
    )
    assert TOKEN not in repr(job)
    asyncio.run(run_conversion(job, lambda done, total: asyncio.sleep(0)))


def weights_downloaded(hub):
    return [each for each in hub.downloads if each.endswith((".gguf", ".safetensors"))]


def test_each_repo_is_judged_before_any_weights_move(hub, scripted, tmp_path):
    cut = scripted_model(tmp_path / "cut") / "model.safetensors"
    cut.write_bytes(cut.read_bytes()[:-1])
    (tmp_path / "adapter_config.json").write_text('{"peft_type": "LORA", "base_model_name_or_path": "a/missing"}')
    hub.repos |= {"a/fine": scripted, "a/gated": scripted, "a/cut": cut.parent, "a/orphan": tmp_path}
    hub.gated.add("a/gated")
    # A split GGUF file, whose card's base is gated.
    whole = converted(scripted, tmp_path / "made") / MODEL_FILE
    hub.repos["a/split"] = rewritten(whole, tmp_path / "split" / "a.gguf", split_max_tensors=8)
    (hub.repos["a/split"] / "README.md").write_text("---\nbase_model: a/gated\n---")
    verdicts = {
        "a/split": "llama",
        "a/fine": "LlamaForCausalLM",
        "a/gated": "repo_gated",
        "a/missing": "repo_not_found",
        "a/cut": "broken_file",
        "a/orphan": "base_not_found",
    }
    printed = subprocess.check_output([sys.executable, "-c", _INSPECT_EACH, *verdicts], text=True, timeout=600)
    assert printed.split() == list(verdicts.values())
    assert not weights_downloaded(hub)


def test_a_token_opens_a_gated_repo_and_only_its_model_is_fetched(hub, tmp_path):
    repo = hub.repos["a/gated"] = scripted_model(tmp_path / "model")
    shutil.copy(repo / "model.safetensors", repo / "consolidated.safetensors")
    hub.gated.add("a/gated")
    convert_from_hub(Origin(repo="a/gated", token=TOKEN), planned(repo), tmp_path)
    assert (tmp_path / MODEL_FILE).exists()
    assert weights_downloaded(hub) == ["a/gated/model.safetensors"]


def test_only_the_chosen_gguf_is_fetched_and_a_failed_download_can_be_retried(hub, scripted, tmp_path):
    repo = converted(scripted, tmp_path / "made")
    hub.repos |= {"a/ready": tmp_path / "ready", "a/base": scripted}
    hub.repos["a/ready"].mkdir()
    for name in ("a.gguf", "b.gguf"):
        shutil.copy(repo / MODEL_FILE, hub.repos["a/ready"] / name)
    origin = Origin(repo="a/ready", model_file="b.gguf", tokenizer_repo="a/base")
    plan = planned(hub.repos["a/ready"], model_file="b.gguf", tokenizer_repo=str(scripted))
    hub.failing.add("b.gguf")
    with pytest.raises(Unavailable, match="hub can't be reached"):
        convert_from_hub(origin, plan, tmp_path)
    hub.failing.clear()
    convert_from_hub(origin, plan, tmp_path)
    assert (tmp_path / MODEL_FILE).read_bytes() == (repo / MODEL_FILE).read_bytes()
    assert weights_downloaded(hub) == ["a/ready/b.gguf"]


def test_a_submitted_token_is_never_shown_and_opens_the_repo_for_its_owner_alone(hub, scripted, home):
    hub.repos["a/gated"] = scripted
    hub.gated.add("a/gated")
    with Server(home) as server:
        ann = Client(server.client.url, server.new_key("ann"))

        def validated(record):
            stage = eventually(lambda: (each := ann.show(record.submission_id).stages[0]).ended_at and each)
            return stage.failure.code if stage.failure else "done"

        first = ann.submit({"model_repo": "a/gated", "hf_auth_token": TOKEN})
        assert validated(first) == "done"
        assert validated(ann.resubmit(first.submission_id)) == "done"
        assert validated(server.client.resubmit(first.submission_id)) == "repo_gated"

        hub.repos["a/private"] = scripted
        hub.private.add("a/private")
        assert validated(ann.submit({"model_repo": "a/private", "hf_token": TOKEN})) == "done"
        bob, draft = server.new_key("bob"), {"model_repo": "a/private"}
        assert validated(Client(server.client.url, bob).submit(draft)) == "repo_not_found"
        preview = server.http_with(bob).post("/preview", json={"submission": draft, "conversation": {}})
        assert preview.json()["code"] == "repo_not_found"
        assert TOKEN not in server.http.get("/submissions").text + server.log(first.submission_id)
    assert not any(TOKEN.encode() in file.read_bytes() for file in home.rglob("*") if file.is_file())
