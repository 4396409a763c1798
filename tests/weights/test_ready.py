import shutil

import pytest

from tests.weights import tiny
from tests.weights.served import converted, divergence, planned, refused
from tiltyard.errors import InvalidInput
from tiltyard.files.submissions import read_draft
from tiltyard.weights.store.artifacts import MODEL_FILE


@pytest.fixture
def base(tmp_path):
    return tiny.build(tmp_path, "qwen3")


@pytest.fixture
def repo(tmp_path, base):
    (tmp_path / "ready").mkdir()
    (converted(base, tmp_path / "made") / MODEL_FILE).rename(tmp_path / "ready" / "a.gguf")
    (tmp_path / "ready" / "README.md").write_text(f"---\nbase_model:\n- {base}\n---\n# A card")
    (tmp_path / "ready" / "mmproj-a.gguf").write_bytes(b"for images")
    return tmp_path / "ready"


def test_a_ready_file_is_served_with_the_tokenizer_of_its_cards_base(tmp_path, repo, base):
    plan, source = planned(repo), planned(base)
    assert (plan.architecture, plan.language.window) == ("qwen3", 8192)
    assert plan.cache_bytes_per_token == source.cache_bytes_per_token
    assert plan.parameters == source.parameters - (tiny.ROWS - source.language.tokenizer.size) * tiny.HIDDEN
    assert divergence(converted(repo, tmp_path / "out", plan.recipe), "qwen3") < 1e-4


def test_several_files_are_listed_until_one_is_picked(repo):
    shutil.copy(repo / "a.gguf", repo / "b.gguf")
    problem = refused(repo)
    assert (problem.code, problem.fix) == ("several_model_files", "Set model_file to one of: a.gguf, b.gguf.")
    assert refused(repo, model_file="../made/model.gguf").code == "model_file_not_found"
    assert [file for file in planned(repo, model_file="b.gguf").files if file.endswith(".gguf")] == ["b.gguf"]
    assert read_draft(str(repo / "b.gguf")) == {"model_repo": str(repo), "model_file": "b.gguf"}


@pytest.mark.parametrize("kept", [0, 30, 3000, -100])
def test_a_cut_off_file_is_named(repo, kept):
    (repo / "a.gguf").write_bytes((repo / "a.gguf").read_bytes()[:kept])
    problem = refused(repo)
    assert problem.code == "broken_file"
    assert "a.gguf" in problem.message
    assert "cut off" in problem.message


def test_a_part_of_a_split_file_is_refused(repo):
    (repo / "a.gguf").rename(repo / "a-00001-of-00002.gguf")
    assert refused(repo).code == "split_model_file"


def test_the_tokenizer_must_exist_and_be_the_files_own(tmp_path, repo, base):
    assert refused(repo, tokenizer_repo=str(tiny.build(tmp_path, "gemma2"))).code == "tokenizer_mismatch"
    (repo / "README.md").unlink()
    assert refused(repo).code == "no_tokenizer"
    (repo / "tokenizer.json").write_text((base / "tokenizer.json").read_text().replace("<|im_end|>", "<|other|>"))
    assert "<|im_end|>" in refused(repo).message
    assert planned(repo, tokenizer_repo=str(base)).parts.tokenizer.name == str(base)


def test_a_ready_file_is_not_quantized_again(repo):
    with pytest.raises(InvalidInput, match="ready GGUF"):
        planned(repo).quantized("none", None)
