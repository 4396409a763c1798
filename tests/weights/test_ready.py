import asyncio
import shutil

import pytest
from obstore.store import MemoryStore

from tests.weights import tiny
from tests.weights.gguf_files import rewritten
from tests.weights.served import converted, divergence, planned, refused
from tiltyard.errors import InvalidInput
from tiltyard.files.submissions import read_draft
from tiltyard.settings import Settings
from tiltyard.weights.convert.recipes import INT8, READY
from tiltyard.weights.store.artifacts import MODEL_FILE, ArtifactStore, model_file, weight_bytes
from tiltyard.weights.store.bucket import Bucket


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
    assert (problem.code, "one of: a.gguf, b.gguf." in problem.fix) == ("several_model_files", True)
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


def test_a_quantization_picks_the_file_of_its_format(tmp_path, repo, base):
    eight = converted(base, tmp_path / "eight", INT8) / MODEL_FILE
    shutil.copy(eight, repo / "b.gguf")
    for name in ("m-Q6_K.gguf", "m-Q6_K_L.gguf", "m.i1-Q4_K_M.gguf", "m-IQ4_XS.gguf", "m.i1-IQ4_XS.gguf"):
        shutil.copy(repo / "a.gguf", repo / name)
    picked = [planned(repo, quantization=each).model.file for each in ("q6_k", "int4", "q8_0")]
    assert picked == ["m-Q6_K.gguf", "m.i1-Q4_K_M.gguf", "b.gguf"]
    assert "one of: m-IQ4_XS.gguf, m.i1-IQ4_XS.gguf." in refused(repo, quantization="iq4_xs").fix
    assert "no GGUF file in q5_k_m" in refused(repo, quantization="q5_k_m").message
    plan = planned(eight.parent)
    assert plan.quantized("q8_0", None).artifact_key == plan.artifact_key
    with pytest.raises(InvalidInput, match="can't be made q6_k"):
        plan.quantized("q6_k", None)


@pytest.fixture
def parts(repo):
    rewritten(repo / "a.gguf", repo / "s.gguf", split_max_tensors=10)
    return [repo / f"s-0000{n}-of-00003.gguf" for n in (1, 2, 3)]


def test_a_split_file_is_served_whichever_part_is_named(tmp_path, repo, parts):
    whole = planned(repo, model_file="a.gguf")
    (repo / "a.gguf").unlink()
    plans = [planned(repo, model_file=name) for name in (None, "s.gguf", parts[0].name, parts[2].name)]
    assert len({plan.artifact_key for plan in plans}) == 1
    assert (plans[0].parameters, plans[0].shape) == (whole.parameters, whole.shape)
    artifact = converted(repo, tmp_path / "out", READY)
    assert plans[0].artifact_bytes == weight_bytes(artifact) == sum(part.stat().st_size for part in parts)
    assert divergence(artifact, "qwen3") < 1e-4


def test_every_part_comes_back_from_a_bucket(tmp_path, repo, parts):
    bucket = Bucket(Settings(home=tmp_path, s3_url="s3://a", s3_access_key_id="a", s3_secret_access_key="b"))
    bucket._objects = MemoryStore()
    maker, server = (ArtifactStore(tmp_path / name, bucket) for name in ("maker", "server"))
    artifact = converted(repo, tmp_path / "out", READY, model_file="s.gguf")
    asyncio.run(maker.publish("key", artifact, planned(repo, model_file="s.gguf").manifest_of(artifact)))
    asyncio.run(server.fetch_weights("key"))
    fetched = sorted(server.folder("key").glob("*.gguf"))
    assert [file.read_bytes() for file in fetched] == [part.read_bytes() for part in parts]
    assert model_file(server.folder("key")) == fetched[0]


def test_a_missing_or_misnamed_part_is_named(repo, parts):
    parts[0].rename(repo / "renamed.gguf")
    assert f"lacks {parts[0].name}" in refused(repo, model_file=parts[1].name).message
    assert refused(repo, model_file="renamed.gguf").code == "split_model_file"


def test_a_named_tokenizer_must_be_the_files_own(tmp_path, repo, base):
    assert refused(repo, tokenizer_repo=str(tiny.build(tmp_path, "gemma2"))).code == "tokenizer_mismatch"
    assert planned(repo, tokenizer_repo=str(base)).parts.tokenizer.name == str(base)


@pytest.mark.parametrize("fault", ["no card", "gone", "forbidden", "no tokenizer", "another model's"])
def test_the_files_vocabulary_is_used_where_the_base_has_none_to_lend(repo, base, fault):
    lent, file = planned(repo), base / "tokenizer.json"
    assert lent.parts.tokenizer.name == str(base)
    {
        "no card": (repo / "README.md").unlink,
        "gone": lambda: shutil.rmtree(base),
        "no tokenizer": file.unlink,
        "another model's": lambda: file.write_text(file.read_text().replace("<|im_end|>", "<|other|>")),
    }.get(fault, list)()
    plan = planned(repo, allowed_folders=() if fault == "forbidden" else None)
    assert plan.parts.tokenizer.name == "the vocabulary of a.gguf"
    built, real, text = plan.language.tokenizer, lent.language.tokenizer, "<|im_start|>the é<|im_end|>"
    assert built.prompt_ids(built.seal(text)) == real.prompt_ids(real.seal(text))


def test_a_ready_file_is_not_quantized_again(repo):
    with pytest.raises(InvalidInput, match="ready GGUF"):
        planned(repo).quantized("none", None)
