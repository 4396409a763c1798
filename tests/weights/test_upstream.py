"""llama.cpp's real converter, against transformers. `make test-converter` installs it and runs these."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import gguf
import pytest
from safetensors.numpy import load_file, save_file

from tests.support.engines import running_artifact
from tests.support.models import CHATML, byte_tokenizer, sentencepiece_tokenizer
from tests.weights import tiny
from tests.weights.served import REFERENCE, UNQUANTIZED, divergence, planned, refused
from tests.weights.test_stages import opened
from tiltyard.settings import Settings
from tiltyard.weights.convert.conversion import convert
from tiltyard.weights.convert.families.decoder import EMBEDDING, HEAD
from tiltyard.weights.convert.upstream import install_converter
from tiltyard.weights.convert.upstream.environment import COMMIT, Environment
from tiltyard.weights.store.artifacts import MODEL_FILE

HOME = os.environ.get("TILTYARD_TEST_CONVERTER")
pytestmark = pytest.mark.skipif(not HOME, reason="TILTYARD_TEST_CONVERTER names no home with a converter")

CLOSE = 1e-4
_SIZES = tiny.SIZES | {"head_dim": 32, "pad_token_id": 0, "bos_token_id": 1}
_VISION = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1, "num_attention_heads": 1}
_YARN = {"rope_type": "yarn", "rope_theta": 900.0, "factor": 8.0, "original_max_position_embeddings": 32}
_MINISTRAL3 = _SIZES | {
    "model_type": "ministral3",
    "rope_parameters": _YARN
    | {"beta_fast": 8.0, "beta_slow": 1.0, "mscale": 1.0, "mscale_all_dim": 1.0}
    | {"llama_4_scaling_beta": 0.3},
    "max_position_embeddings": 256,
}
_GEMMA4 = _SIZES | {
    "model_type": "gemma4_text",
    "num_hidden_layers": 4,
    "layer_types": ["sliding_attention", "full_attention"] * 2,
    "sliding_window": 16,
    "global_head_dim": 64,
    "final_logit_softcapping": 30.0,
    "vocab_size_per_layer_input": tiny.ROWS,
}
_QWEN3_5 = _SIZES | {
    "model_type": "qwen3_5_text",
    "num_hidden_layers": 4,
    "layer_types": ["linear_attention"] * 3 + ["full_attention"],
    "linear_key_head_dim": 32,
    "linear_value_head_dim": 32,
    "linear_num_key_heads": 2,
    "linear_num_value_heads": 4,
    "rope_parameters": {"rope_type": "default", "rope_theta": 900.0, "partial_rotary_factor": 0.5}
    | {"mrope_section": [3, 3, 2], "mrope_interleaved": True},
}
MODELS = {
    "gemma4": {
        "model_type": "gemma4",
        "text_config": _GEMMA4
        | {"hidden_size_per_layer_input": 0, "attention_k_eq_v": True, "num_global_key_value_heads": 1},
    },
    "gemma4-edge": _GEMMA4 | {"hidden_size_per_layer_input": 32, "num_kv_shared_layers": 2},
    "qwen3_5": {
        "model_type": "qwen3_5",
        "text_config": _QWEN3_5,
        "vision_config": {
            "depth": 1,
            "hidden_size": 16,
            "intermediate_size": 16,
            "num_heads": 1,
            "out_hidden_size": 64,
        },
    },
    "qwen3_moe": _SIZES
    | {"model_type": "qwen3_moe", "num_experts": 4, "num_experts_per_tok": 2, "moe_intermediate_size": 32}
    | {"norm_topk_prob": True},
    "ministral3": {"model_type": "mistral3", "text_config": _MINISTRAL3, "vision_config": _VISION | {"head_dim": 16}},
    "mixtral": _SIZES | {"model_type": "mixtral", "num_local_experts": 4, "hidden_size": 256, "intermediate_size": 256},
    "glm4": _SIZES | {"model_type": "glm4"},
    "fp8-tensors": _MINISTRAL3,
    "fp8-blocks": _SIZES | {"model_type": "qwen3"},
    "dynamic-rope": _SIZES | {"model_type": "llama", "rope_parameters": {"rope_type": "dynamic", "factor": 4.0}},
}


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    out, script = tmp_path_factory.mktemp("upstream"), Path(__file__).with_name("write_upstream_models.py")
    wanted = json.dumps({"models": MODELS, "prompts": tiny.PROMPTS}).encode()
    offline = os.environ | {"HF_HUB_OFFLINE": "1", "HF_HUB_DISABLE_TELEMETRY": "1", "OMP_NUM_THREADS": "1"}
    subprocess.run([Environment.of(Path(HOME)).python, "-I", script, out], input=wanted, env=offline, check=True)
    for case in MODELS:
        # Upstream knows neither of these by its hash.
        tokenizer = sentencepiece_tokenizer() if case.startswith(("gemma", "mixtral")) else byte_tokenizer()
        (out / case / "tokenizer.json").write_text(json.dumps(tokenizer))
        (out / case / "chat_template.jinja").write_text(CHATML)
    return out


def made(plan, out):
    out.mkdir()
    convert(plan, out, lambda done: None, threads=1)
    return out


def edited(repo, copy, **changes):
    file = shutil.copytree(repo, copy) / "config.json"
    file.write_text(json.dumps(json.loads(file.read_text()) | changes))
    return copy


def weights_in(artifact):
    return sum(int(tensor.n_bytes) for tensor in gguf.GGUFReader(artifact / MODEL_FILE).tensors)


@pytest.mark.parametrize("case", MODELS)
def test_the_engine_agrees_with_transformers_and_the_forecast_with_the_file(models, tmp_path, case):
    plan = planned(models / case, home=HOME).at(UNQUANTIZED)
    artifact = made(plan, tmp_path / "out")
    assert COMMIT in plan.recipe.name
    assert divergence(artifact, case, load_file(models / f"{case}.logits")) < CLOSE
    assert plan.manifest(0) == plan.manifest_of(artifact).model_copy(update={"size_bytes": 0})
    assert plan.artifact_bytes == weights_in(artifact)


def test_the_forecast_allows_for_sliding_and_recurrent_layers(models):
    gemma, qwen = (planned(models / case, home=HOME) for case in ("gemma4", "qwen3_5"))
    # Layers, a key and a value, two bytes, heads, and each head's size.
    assert gemma.shape.sliding_bytes_per_token == 2 * 2 * 2 * 2 * 32
    assert gemma.cache_bytes_per_token == gemma.shape.sliding_bytes_per_token + 2 * 2 * 2 * 1 * 64
    assert (qwen.cache_bytes_per_token, qwen.shape.state_bytes) == (1 * 2 * 2 * 2 * 32, 3 * 4 * 4 * 32 * 32)


@pytest.mark.parametrize(("quantization", "kind"), [("int8", "Q8_0"), ("int4", "Q4_0"), ("q4_k_m", "Q4_K")])
def test_a_mixture_is_quantized(models, tmp_path, quantization, kind):
    server = os.environ.get("TILTYARD_TEST_LLAMA_SERVER")
    quantizer = Settings(home=HOME, llama_server=server).quantizer if kind == "Q4_K" else None
    if kind == "Q4_K" and not quantizer:
        pytest.skip("there is no llama-quantize")
    plan = planned(models / "mixtral", home=HOME).quantized(quantization, quantizer)
    artifact = made(plan, tmp_path / "out")
    tensors = {tensor.name: tensor for tensor in gguf.GGUFReader(artifact / MODEL_FILE).tensors}
    experts, router, head = (
        tensors[f"{name}.weight"] for name in ("blk.0.ffn_up_exps", "blk.0.ffn_gate_inp", "output")
    )
    assert (experts.tensor_type.name, router.tensor_type.name) == (kind, "F32")
    assert head.tensor_type.name in ("Q8_0", "Q6_K")
    assert plan.artifact_bytes == pytest.approx(weights_in(artifact), rel=0.05)
    last = load_file(models / "mixtral/model.safetensors")["model.layers.0.block_sparse_moe.experts.3.w3.weight"]
    assert (gguf.dequantize(experts.data, experts.tensor_type)[3] - last).std() < 0.1 * last.std()
    # At four bits, a random model's router picks other experts, and its answers are too far off to compare.
    assert divergence(artifact, "mixtral", load_file(models / "mixtral.logits")) < 0.02 or kind != "Q8_0"


@pytest.mark.parametrize("case", ["lora-embedding", "lora"])
def test_an_adapter_is_merged_as_peft_merges_it(tmp_path, case):
    """Its base is a Llama under a name that our converter doesn't know, so the usual reference holds."""
    base = tiny.tiny_model(tmp_path / "llama", tiny.ADAPTERS[case][0])
    renamed = edited(base, tmp_path / "base", model_type="novel", architectures=["LlamaForCausalLM"], rms_norm_eps=1e-6)
    plan = planned(tiny.tiny_adapter(tmp_path / "adapter", case, renamed), home=HOME).at(UNQUANTIZED)
    assert plan.upstream
    assert divergence(made(plan, tmp_path / "out"), case, REFERENCE) < CLOSE


def test_both_converters_merge_dora_alike(tmp_path):
    base = tiny.tiny_model(tmp_path / "llama", "llama-biased")
    renamed, queries = edited(base, tmp_path / "novel", model_type="novel", architectures=["LlamaForCausalLM"]), []
    for each in (base, renamed):
        plan = planned(tiny.tiny_adapter(tmp_path / f"on-{each.name}", "lora", each, use_dora=True), home=HOME)
        tensors = gguf.GGUFReader(made(plan.at(UNQUANTIZED), tmp_path / f"out-{each.name}") / MODEL_FILE).tensors
        queries += [tensor.data for tensor in tensors if tensor.name == "blk.1.attn_q.weight"]
    assert queries[0] == pytest.approx(queries[1], abs=1e-3)


def test_a_head_is_kept_only_if_it_differs_from_a_tied_embedding(models, tmp_path):
    repo = edited(models / "glm4", tmp_path / "merge", tie_word_embeddings=True)
    artifact = made(planned(repo, home=HOME).at(UNQUANTIZED), tmp_path / "out")
    assert divergence(artifact, "glm4", load_file(models / "glm4.logits")) < CLOSE
    tensors = load_file(repo / "model.safetensors")
    save_file(tensors | {HEAD: tensors[EMBEDDING].copy()}, repo / "model.safetensors")
    assert planned(repo, home=HOME).shape.tied


def test_what_upstream_cannot_convert_is_refused_at_validation(models, tmp_path):
    unknown = refused(edited(models / "glm4", tmp_path / "a", architectures=["NovelForCausalLM"]), home=HOME)
    assert (unknown.code, "NovelForCausalLM" in unknown.message) == ("unsupported_architecture", True)
    assert "model.layers.1." in refused(edited(models / "glm4", tmp_path / "b", num_hidden_layers=1), home=HOME).message


def test_a_submission_goes_through_the_stages_and_answers_without_its_code_being_run(models, settings, tmp_path):
    # For this family, upstream's own command would trust the tokenizer's code.
    repo = edited(models / "glm4", tmp_path / "repo", auto_map={"AutoConfig": "mine.Mine"})
    (repo / "tokenizer_config.json").write_text(json.dumps({"auto_map": {"AutoTokenizer": ["mine.Mine", None]}}))
    (repo / "mine.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    settings.home.mkdir(exist_ok=True)
    (settings.home / "converter").symlink_to(Path(HOME, "converter").absolute())
    with opened(settings) as pipeline:
        model = pipeline.validated(repo)
        pipeline.convert(model)
        artifact = pipeline.store.folder(model.row.artifact_key)
        assert COMMIT in pipeline.run(pipeline.store.manifest(model.row.artifact_key)).recipe
    with running_artifact(artifact) as running:
        assert len(running.run(running.engine.next_token(tiny.PROMPTS[0], 5))) == 5
    assert not (tmp_path / "ran").exists()


def test_installing_again_changes_nothing():
    said = []
    install_converter(Path(HOME), said.append, mirror="http://127.0.0.1:9")
    assert said == [f"llama.cpp's converter ({COMMIT}) is installed already."]
