"""A config that ties the head to the embedding, beside a checkpoint that holds both."""

import hashlib

import pytest
from safetensors.numpy import load_file, save_file

from tests.weights import tiny
from tests.weights.served import converted, divergence, planned, refused
from tests.weights.test_for_vllm import GRANITE, edit, made
from tiltyard.weights.convert import heads
from tiltyard.weights.convert.families.decoder import EMBEDDING, HEAD
from tiltyard.weights.sources.folder import Folder
from tiltyard.weights.sources.origin import Origin


def merge(folder, case="qwen3", changed_row=None):
    file = tiny.build(folder, case) / "model.safetensors"
    tensors = load_file(file)
    head = tensors[EMBEDDING].copy()
    if changed_row is not None:
        head[changed_row] += 1
    save_file(tensors | {HEAD: head}, file)
    return file.parent


def earlier_key(plan):
    return hashlib.sha256(
        f"{plan.content_hash} {plan.recipe.name} {plan.traits.model_dump_json()}".encode()
    ).hexdigest()


def test_a_different_head_is_used_under_a_new_key(tmp_path):
    repo = edit(tiny.build(tmp_path, "llama-biased"), tie_word_embeddings=True)
    assert divergence(converted(repo, tmp_path / "out"), "llama-biased") < 1e-4
    assert not earlier_key(planned(repo)).startswith(planned(repo).artifact_key)


@pytest.mark.parametrize("engine", ["llama.cpp", "vllm"])
def test_an_equal_head_stays_tied_and_keeps_its_key(tmp_path, engine):
    plan, plain = (
        planned(merge(tmp_path / "merge"), engine=engine),
        planned(tiny.build(tmp_path, "qwen3"), engine=engine),
    )
    assert plan.manifest() == plain.manifest()
    assert earlier_key(plan).startswith(plan.artifact_key)


@pytest.mark.parametrize("family", [{}, GRANITE], ids=["a known family", "another"])
def test_vllm_is_told_to_use_a_different_head(tmp_path, family):
    repo = edit(merge(tmp_path, changed_row=100), **family | {"tie_word_embeddings": True})
    plan, tensors, config = made(repo, tmp_path / "out")
    assert (config["tie_word_embeddings"], (tensors[HEAD] != tensors[EMBEDDING]).any()) == (False, True)
    assert not earlier_key(plan).startswith(plan.artifact_key)


def test_a_family_that_the_engine_always_ties_is_refused(tmp_path):
    assert HEAD in refused(merge(tmp_path, "gemma2", changed_row=100)).fix


class OnTheHub(Folder):
    commit, downloaded, bytes_read = "c" * 40, False, 0

    def is_local(self, file):
        return self.downloaded

    def read(self, file, start, count):
        self.bytes_read += count
        return super().read(file, start, count)


@pytest.mark.parametrize(("row", "sampled"), [(0, True), (tiny.ROWS - 1, True), (20, False)])
def test_a_hubs_head_is_sampled_and_then_compared_whole_once_downloaded(tmp_path, monkeypatch, row, sampled):
    source = OnTheHub(merge(tmp_path, changed_row=row))
    monkeypatch.setattr(Origin, "open", lambda origin: source)
    monkeypatch.setattr(heads, "_RUN", 4 * tiny.HIDDEN)
    before = planned("a/merge")
    assert before.shape.tied != sampled
    assert source.bytes_read < tiny.ROWS * tiny.HIDDEN * 4 / 2
    source.downloaded = True
    assert planned("a/merge").artifact_key == before.artifact_key
    assert not before.manifest_of(converted("a/merge", tmp_path / "out")).shape.tied
