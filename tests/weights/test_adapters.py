import shutil

import numpy as np
import pytest
from safetensors.numpy import load_file, save_file

from tests.weights import tiny
from tests.weights.served import planned, refused
from tiltyard.actions.caller import Caller
from tiltyard.actions.check import check
from tiltyard.errors import InvalidInput

Q = "base_model.model.model.layers.0.self_attn.q_proj"


@pytest.fixture
def base(tmp_path):
    return tiny.tiny_model(tmp_path / "base", "llama-biased")


def adapter_of(base, tensors=None, **settings):
    folder = tiny.tiny_adapter(base.parent / "open" / "adapter", "lora", base, **settings)
    file = folder / "adapter_model.safetensors"
    save_file({name: each for name, each in (load_file(file) | (tensors or {})).items() if each is not None}, file)
    return folder


@pytest.mark.parametrize(
    ("settings", "tensors", "code"),
    [
        ({"peft_type": "IA3"}, {}, "unsupported_adapter"),
        ({"init_lora_weights": "pissa"}, {}, "unsupported_adapter"),
        ({"layer_replication": [[0, 1]]}, {}, "unsupported_adapter"),
        ({"alpha_pattern": {"(.*)*x": 1}}, {}, "unsupported_adapter"),
        ({}, {"base_model.model.score.weight": np.zeros((1, 64), np.float32)}, "unsupported_adapter"),
        ({}, {f"{Q}.lora_magnitude_vector": np.ones(64, np.float32)}, "unsupported_adapter"),
        ({}, {f"{Q}.lora_B.weight": None}, "missing_weights"),
        ({"r": 8}, {}, "shape_mismatch"),
        ({"base_model_name_or_path": "./my-model"}, {}, "base_not_found"),
        ({"base_model_name_or_path": None}, {}, "base_not_found"),
    ],
)
def test_what_cannot_be_merged_is_refused(base, settings, tensors, code):
    assert refused(adapter_of(base, tensors, **settings)).code == code


def test_a_base_that_is_gone_is_named(base):
    adapter = adapter_of(base)
    shutil.rmtree(base)
    problem = refused(adapter)
    assert problem.code == "base_not_found"
    assert str(base) in problem.message


def test_a_changed_base_gives_a_new_artifact(base):
    adapter = adapter_of(base)
    before = planned(adapter).artifact_key
    tensors = load_file(base / "model.safetensors")
    save_file({name: 2 * tensor for name, tensor in tensors.items()}, base / "model.safetensors")
    assert planned(adapter).artifact_key != before


def test_an_adapter_may_bring_its_own_tokenizer_and_a_longer_embedding(base):
    longer = np.zeros((tiny.ROWS + 8, tiny.HIDDEN), np.float32)
    adapter = adapter_of(
        base, {f"base_model.model.{name}.weight": longer for name in ("model.embed_tokens", "lm_head")}
    )
    assert "<|stop|>" in planned(adapter).language.tokenizer.marker_ids
    (adapter / "tokenizer.json").write_text((base / "tokenizer.json").read_text().replace("<|stop|>", "<|mine|>"))
    plan = planned(adapter)
    assert "<|mine|>" in plan.language.tokenizer.marker_ids
    assert plan.parameters - planned(base).parameters == 2 * 8 * tiny.HIDDEN


def test_a_base_or_a_tokenizer_in_a_folder_must_be_allowed(base, settings):
    adapter = adapter_of(base)
    assert refused(adapter, allowed_folders=[adapter.parent]).code == "folder_not_allowed"
    assert planned(adapter, allowed_folders=[base.parent]).parts.weights.name == str(base)
    problem = refused(base, tokenizer_repo=str(adapter), allowed_folders=[base])
    assert (problem.code, problem.field) == ("folder_not_allowed", "tokenizer_repo")
    with pytest.raises(InvalidInput) as caught:
        check(settings, Caller("guest", is_admin=False), {"model_repo": "a/b", "tokenizer_repo": str(base)})
    assert (caught.value.problem.code, caught.value.problem.field) == ("folder_not_allowed", "tokenizer_repo")
