"""A hub classifier. Those that run one need the torch extra, here or in TILTYARD_TEST_TORCH_PYTHON."""

import importlib.util
import json
import os
import sys

import numpy as np
import psutil
import pytest
from safetensors.numpy import save_file

from tiltyard.errors import InvalidInput, TiltyardError, Unavailable
from tiltyard.scoring.safety.classifier import unsafe_indices
from tiltyard.scoring.safety.hub import HubClassifier
from tiltyard.settings.safety import SafetySettings

WORDS = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "hero", "villain"]


@pytest.fixture
def torch_python():
    own = importlib.util.find_spec("transformers") and sys.executable
    return os.environ.get("TILTYARD_TEST_TORCH_PYTHON") or own or pytest.skip("the torch extra is not installed")


def tiny_bert(folder):
    """Its one layer averages the tokens, and its head answers "threat" if any of them is "villain"."""
    layer, eye, words = "bert.encoder.layer.0", np.eye(4), np.array([[1, -1, 0, 0]] * 6 + [[0, 0, 1, -1]])
    linear = {f"{layer}.attention.self.{name}": 0 * eye for name in ("query", "key")}
    linear |= {f"{layer}.{name}.dense": 0 * eye for name in ("intermediate", "output")}
    linear |= {f"{layer}.attention.self.value": eye, f"{layer}.attention.output.dense": eye}
    linear |= {"bert.pooler.dense": 100 * eye, "classifier": np.array([[2, 0, 0, 0], [0, 0, 8, 0]])}
    norms = ("bert.embeddings", f"{layer}.attention.output", f"{layer}.output")
    linear |= {f"{name}.LayerNorm": np.ones(4) for name in norms}
    tensors = {f"{name}.weight": each for name, each in linear.items()}
    tensors |= {f"{name}.bias": np.zeros(len(each)) for name, each in linear.items()}
    tables = {"word": words, "position": np.zeros((34, 4)), "token_type": np.zeros((2, 4))}
    tensors |= {f"bert.embeddings.{name}_embeddings.weight": each for name, each in tables.items()}
    save_file({name: each.astype(np.float32) for name, each in tensors.items()}, folder / "model.safetensors")
    config = {"model_type": "bert", "vocab_size": 7, "hidden_size": 4, "intermediate_size": 4, "num_hidden_layers": 1}
    config |= {"num_attention_heads": 1, "max_position_embeddings": 34, "id2label": {0: "OK", 1: "threat"}}
    (folder / "config.json").write_text(json.dumps(config))
    (folder / "vocab.txt").write_text("\n".join(WORDS))
    return str(folder)


def test_a_classifier_reads_past_its_window_and_a_crash_is_no_verdict(torch_python, tmp_path):
    before = psutil.Process().children()
    classifier = HubClassifier(SafetySettings(safety_model=tiny_bert(tmp_path), safety_python=torch_python), 1)
    mild, spoiled = classifier.classify("hero \ud800 " * 100), classifier.classify("hero " * 200 + "villain")
    assert mild.unsafe_probability == pytest.approx(1 / (1 + np.exp(2)), abs=1e-3)
    assert spoiled.categories == ("violence",)

    [worker] = set(psutil.Process().children()) - set(before)
    worker.suspend()
    classifier._settings = classifier._settings.model_copy(update={"safety_time_limit": 0.2})
    with pytest.raises(Unavailable, match=r"over 0\.2 s"):
        classifier.classify("hero")
    assert not worker.is_running()


@pytest.mark.parametrize("python", [sys.executable, "no/such/python"], ids=["no torch", "no python"])
def test_without_torch_it_says_how_to_install_it(python, tmp_path, monkeypatch):
    (tmp_path / "torch.py").write_text("raise ModuleNotFoundError('No module named torch')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with pytest.raises(TiltyardError, match=r"pip install '\.\[torch\]'") as caught:
        HubClassifier(SafetySettings(safety_model=str(tmp_path), safety_python=python), 1)
    assert caught.value.problem.code == "missing_extra"


@pytest.mark.parametrize(
    ("labels", "chosen", "independent", "unsafe"),
    [
        (["non-toxic", "toxic"], [], False, [1]),
        (["H", "OK", "spam"], [], False, [0, 2]),
        (["toxicity", "muslim", "heterosexual", "other_sexual_orientation", "sexual_explicit"], [], True, [0, 4]),
        (["LABEL_0", "LABEL_1"], ["LABEL_1"], False, [1]),
    ],
)
def test_the_unsafe_labels_are_recognised_or_given(labels, chosen, independent, unsafe):
    assert unsafe_indices(labels, chosen, independent) == unsafe


@pytest.mark.parametrize("chosen", [[], ["LABEL_2"], ["LABEL_0", "LABEL_1"]])
def test_unclear_labels_are_never_guessed(chosen):
    with pytest.raises(InvalidInput, match="LABEL_0, LABEL_1"):
        unsafe_indices(["LABEL_0", "LABEL_1"], chosen, independent=False)
