"""The reference comes from scripts/write_reference_logits.py."""

import json

import pytest

from tests.weights import tiny
from tests.weights.served import converted, divergence, planned
from tiltyard.weights.store.artifacts import MODEL_FILE

CLOSE = 1e-4


@pytest.mark.parametrize("case", [*tiny.MODELS, *tiny.ADAPTERS])
def test_the_engine_agrees_with_transformers(tmp_path, case):
    assert divergence(converted(tiny.build(tmp_path, case), tmp_path / "out"), case) < CLOSE


@pytest.mark.parametrize(
    ("case", "slip"), [("llama-tied-llama3", {"rope_scaling": None}), ("gemma2", {"sliding_window": 17})]
)
def test_the_comparison_would_notice_a_wrong_setting(tmp_path, case, slip):
    assert divergence(converted(tiny.build(tmp_path, case, **slip), tmp_path / "out"), case) > 10 * CLOSE


@pytest.mark.parametrize("case", tiny.WRAPPERS)
def test_a_vision_models_old_and_new_tensor_names_give_the_same_artifact(tmp_path, case):
    old, new = (
        converted(tiny.build(tmp_path / str(flag), case, new_names=flag), tmp_path / f"out-{flag}") / MODEL_FILE
        for flag in (False, True)
    )
    assert old.read_bytes() == new.read_bytes()


@pytest.mark.parametrize(
    ("case", "changes", "window"),
    [
        ("mistral-yarn", {}, 4096),
        ("mistral-yarn", {"sliding_window": None, "max_position_embeddings": 1024}, 8192),
        ("qwen2-yarn", {}, 8192),
        ("qwen2-yarn", {"use_sliding_window": True}, 8),
        ("gemma2", {}, 8192),
    ],
)
def test_a_sliding_window_that_the_engine_lacks_limits_the_models_window(tmp_path, case, changes, window):
    assert planned(tiny.build(tmp_path, case, **changes)).language.window == window


def test_an_added_token_beyond_the_embedding_is_spelt_out(tmp_path):
    whole = planned(tiny.build(tmp_path / "whole", "qwen3")).language.tokenizer
    short = planned(tiny.build(tmp_path / "short", "qwen3", vocab_size=whole.size - 1)).language.tokenizer
    assert whole.prompt_ids(whole.seal("<think>")) == [whole.size - 1]
    ids = short.prompt_ids(short.seal("<think>"))
    assert max(ids) < whole.size - 1
    assert short.decode(ids) == "<think>"


def test_a_unigram_vocabulary_is_served(tmp_path):
    file = tiny.build(tmp_path, "gemma2") / "tokenizer.json"
    tokenizer = json.loads(file.read_text())
    pieces = [[text, -1.0] for text in tokenizer["model"]["vocab"]]
    unigram = {"type": "Unigram", "unk_id": 0, "byte_fallback": True, "vocab": pieces}
    file.write_text(json.dumps(tokenizer | {"model": unigram}))
    assert divergence(converted(file.parent, tmp_path / "out"), "gemma2") < CLOSE
