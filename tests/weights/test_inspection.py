import json

import numpy as np
import pytest
from safetensors.numpy import load_file, save_file

from tests.support.models import scripted_model
from tiltyard.errors import InvalidInput
from tiltyard.weights.convert.plan import inspect
from tiltyard.weights.sources.origin import Origin


def planned(repo):
    return inspect(Origin(repo=str(repo)))


def refusal(folder):
    with pytest.raises(InvalidInput) as caught:
        planned(folder)
    return caught.value.problem


def test_the_real_model_is_counted_from_its_header(real_repo):
    plan = planned(real_repo.name)
    assert (plan.architecture, plan.parameters) == ("LlamaForCausalLM", 134_515_008)


def test_an_artifact_is_keyed_by_content_and_not_by_name(tmp_path):
    first, same = scripted_model(tmp_path / "a"), scripted_model(tmp_path / "b")
    (same / "README.md").write_text("Only the card differs.")
    assert planned(first).artifact_key == planned(same).artifact_key
    tensors = load_file(same / "model.safetensors")
    save_file(tensors | {"model.norm.weight": 2 * tensors["model.norm.weight"]}, same / "model.safetensors")
    assert planned(first).artifact_key != planned(same).artifact_key


@pytest.mark.parametrize(
    ("config", "code"),
    [
        ({"model_type": "novel"}, "needs_the_converter"),
        ({"model_type": "novel", "hidden_size": None}, "unsupported_architecture"),
        ({"quantization_config": {"quant_method": "fp8"}}, "needs_the_converter"),
        ({"quantization_config": {"quant_method": "gptq"}}, "already_quantized"),
        ({"rope_scaling": {"rope_type": "longrope"}}, "unsupported_setting"),
        ({"rope_scaling": {"rope_type": "yarn", "factor": 2, "beta_fast": 8}}, "unsupported_setting"),
        ({"rope_parameters": {"llama_4_scaling_beta": 0.1}}, "unsupported_setting"),
        ({"partial_rotary_factor": 0.5}, "unsupported_setting"),
        ({"model_type": "qwen3", "attention_bias": True}, "unsupported_setting"),
        ({"model_type": "qwen2", "rope_scaling": {"rope_type": "llama3", "factor": 8}}, "unsupported_setting"),
        ({"model_type": "gemma2", "attn_logit_softcapping": None}, "unsupported_setting"),
        ({"model_type": "gemma3_text", "layer_types": ["full_attention", "sliding_attention"]}, "unsupported_setting"),
        ({"auto_map": {"AutoModelForCausalLM": "mine.Model"}}, "custom_code"),
        ({"model_type": "bert", "architectures": ["BertForMaskedLM"]}, "not_a_chat_model"),
        ({"architectures": ["LlamaForSequenceClassification"]}, "not_a_chat_model"),
        ({"hidden_act": "relu"}, "unsupported_setting"),
        ({"intermediate_size": 64}, "shape_mismatch"),
        ({"num_hidden_layers": 2}, "missing_weights"),
        ({"hidden_size": "wide"}, "broken_file"),
    ],
)
def test_a_config_that_cannot_be_served_is_refused(tmp_path, config, code):
    assert refusal(scripted_model(tmp_path / "odd", **config)).code == code


def test_pickled_weights_are_refused(tmp_path):
    folder = scripted_model(tmp_path / "odd")
    (folder / "model.safetensors").rename(folder / "pytorch_model.bin")
    assert refusal(folder).code == "pickle_only"


def test_a_cut_off_file_is_named(tmp_path):
    file = scripted_model(tmp_path / "odd") / "model.safetensors"
    file.write_bytes(file.read_bytes()[:-100])
    assert "model.safetensors" in refusal(file.parent).message


def test_only_what_the_index_names_is_used_and_a_missing_shard_is_named(tmp_path):
    folder = scripted_model(tmp_path / "odd")
    tensors = load_file(folder / "model.safetensors")
    (folder / "model.safetensors").rename(folder / "consolidated.safetensors")
    weight_map = {name: f"part-{n % 2}.safetensors" for n, name in enumerate(tensors)}
    for shard in set(weight_map.values()):
        part = {name: tensor for name, tensor in tensors.items() if weight_map[name] == shard}
        save_file(part | {"stray": np.zeros(3, np.int8)}, folder / shard)
    (folder / "model.safetensors.index.json").write_text(json.dumps({"weight_map": weight_map}))
    assert {file for file in planned(folder).files if "safetensors" in file} == set(weight_map.values())
    (folder / "part-1.safetensors").unlink()
    assert "the shard part-1.safetensors" in refusal(folder).message
