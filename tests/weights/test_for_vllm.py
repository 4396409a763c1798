"""Artifacts for vLLM. That the real engine loads them is in tests/cluster/test_vllm.py."""

import json

import ml_dtypes  # noqa: F401  It teaches NumPy bfloat16.
import numpy as np
import pytest
from safetensors.numpy import load_file, save_file

from tests.weights import tiny
from tests.weights.served import planned, refused
from tiltyard.errors import InvalidInput
from tiltyard.weights.convert.conversion import convert
from tiltyard.weights.convert.families.decoder import EMBEDDING, HEAD
from tiltyard.weights.language import read_language
from tiltyard.weights.sources.folder import Folder
from tiltyard.weights.store.artifacts import weight_bytes

GRANITE = {"model_type": "granite", "architectures": ["GraniteForCausalLM"], "tie_word_embeddings": False}
QUERY = "model.layers.0.self_attn.q_proj"


def edit(repo, **changes):
    file = repo / "config.json"
    file.write_text(json.dumps(json.loads(file.read_text()) | changes))
    return repo


def made(repo, out):
    plan = planned(repo, engine="vllm")
    out.mkdir()
    convert(plan, out, lambda done: None)
    return plan, load_file(out / "model.safetensors"), json.loads((out / "config.json").read_text())


@pytest.mark.parametrize("family", [{}, GRANITE], ids=["a known family", "another"])
def test_an_adapter_is_merged_and_padding_rows_are_dropped(tmp_path, family):
    base = edit(tiny.tiny_model(tmp_path / "base", "llama-biased"), **family)
    adapter = tiny.tiny_adapter(tmp_path / "adapter", "lora", base)
    plan, tensors, config = made(adapter, tmp_path / "out")
    before, factors = load_file(base / "model.safetensors"), load_file(adapter / "adapter_model.safetensors")
    a, b = (factors[f"base_model.model.{QUERY}.lora_{name}.weight"] for name in "AB")
    assert tensors.keys() == before.keys()
    assert tensors[f"{QUERY}.weight"].astype(float) == pytest.approx(before[f"{QUERY}.weight"] + 2 * b @ a, abs=0.004)
    assert np.array_equal(tensors[f"{QUERY}.bias"], before[f"{QUERY}.bias"])
    size = plan.language.tokenizer.size
    assert len(tensors[EMBEDDING]) == len(tensors[HEAD]) == config["vocab_size"] == size < tiny.ROWS
    assert plan.artifact_bytes == sum(each.nbytes for each in tensors.values()) < weight_bytes(tmp_path / "out")


def test_only_a_vision_models_text_part_is_kept(tmp_path):
    _, tensors, config = made(tiny.build(tmp_path, "mistral3-vision"), tmp_path / "out")
    assert (config["architectures"], config["tie_word_embeddings"]) == (["MistralForCausalLM"], False)
    assert {name.split(".")[0] for name in tensors} == {"model", "lm_head"}


def test_the_key_names_the_engine_and_the_mode_and_memory_follows_the_mode(tmp_path):
    repo = tiny.build(tmp_path, "llama-linear")
    plans = [planned(repo, engine="vllm").quantized(name, None) for name in ("none", "int8", "int4")]
    assert [plan.recipe.name.split("/")[1] for plan in plans] == ["16bit", "fp8_per_tensor", "nvfp4_weight_only"]
    assert len({plan.artifact_key for plan in (*plans, planned(repo).quantized("none", None))}) == 4
    whole, eight, four = (plan.manifest().loaded_bytes for plan in plans)
    in_layers = 2 * (2 * 64 * 64 + 2 * 32 * 64 + 3 * 64 * 96)
    assert (whole - eight, whole - four) == (in_layers, in_layers * 11.5 / 8)


@pytest.mark.parametrize("change", [GRANITE, {"rope_scaling": {"type": "dynamic", "factor": 2.0}}])
def test_what_the_gguf_converter_refuses_is_passed_on_to_vllm(tmp_path, change):
    repo = edit(tiny.build(tmp_path, "llama-linear"), **{"architectures": ["LlamaForCausalLM"]} | change)
    assert refused(repo).code == "needs_the_converter"
    plan, _, config = made(repo, tmp_path / "out")
    assert config.items() >= change.items()
    assert (plan.cache_bytes_per_token, read_language(Folder(tmp_path / "out")).window) == (2 * 2 * 2 * 2 * 16, 8192)


def test_compressed_tensors_are_kept_as_they_are_and_other_formats_refused(tmp_path):
    repo = edit(tiny.build(tmp_path, "llama-linear"), architectures=["LlamaForCausalLM"])
    parameters, tensors = planned(repo).parameters, load_file(repo / "model.safetensors")
    del tensors[f"{QUERY}.weight"]
    packed = {f"{QUERY}.weight_packed": np.arange(512, dtype=np.int32).reshape(64, 8)}
    packed[f"{QUERY}.weight_scale"] = tiny.noise("scale", (64, 1), 1)
    save_file(tensors | packed, repo / "model.safetensors")
    settings = {"quant_method": "compressed-tensors", "config_groups": {"all": {"weights": {"num_bits": 4}}}}
    plan, kept, config = made(edit(repo, quantization_config=settings), tmp_path / "out")
    assert all(kept[name].tobytes() == tensor.tobytes() for name, tensor in packed.items())
    assert (plan.recipe.name, plan.parameters) == ("vllm/compressed-tensors/1", parameters)
    assert config["quantization_config"] == settings
    with pytest.raises(InvalidInput, match="can't be made int8"):
        plan.quantized("int8", None)
    assert refused(edit(repo, quantization_config={"quant_method": "hqq"}), engine="vllm").code == "already_quantized"


def test_nothing_that_names_code_reaches_vllm(tmp_path):
    repo = tiny.build(tmp_path, "llama-linear")
    edit(repo, **GRANITE, _attn_implementation_internal="their/code", inner=[{"auto_map": {"AutoConfig": "their.C"}}])
    (repo / "their.py").write_text("their = 1")
    described = {"eos_token": "<|stop|>", "chat_template": "mine", "auto_map": {"AutoTokenizer": ["their.T", None]}}
    (repo / "tokenizer_config.json").write_text(json.dumps(described))
    plan, *_ = made(repo, tmp_path / "out")
    assert not [file.name for file in (tmp_path / "out").iterdir() if b"their" in file.read_bytes()]
    language = read_language(Folder(tmp_path / "out"))
    assert (language.chat_template, language.tokenizer.end_ids) == ("mine", plan.language.tokenizer.end_ids)
    assert refused(edit(repo, auto_map={"AutoModelForCausalLM": "their.M"}), engine="vllm").code == "custom_code"


def test_another_familys_missing_shard_and_a_gguf_file_are_refused(tmp_path):
    repo = edit(tiny.build(tmp_path, "llama-linear"), **GRANITE)
    index = {"weight_map": {EMBEDDING: "model.safetensors", HEAD: "second.safetensors"}}
    (repo / "model.safetensors.index.json").write_text(json.dumps(index))
    assert "lacks the shard second.safetensors" in refused(repo, engine="vllm").message
    (repo / "a.gguf").touch()
    assert refused(repo, engine="vllm", model_file="a.gguf").code == "wrong_engine"
