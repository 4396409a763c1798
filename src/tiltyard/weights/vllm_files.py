"""The small files of an artifact for vLLM. Nothing is kept that could make it load code or another model."""

import json
import re
from pathlib import Path
from typing import Any

from tiltyard.weights import language
from tiltyard.weights.checkpoint import Checkpoint
from tiltyard.weights.families.catalogue import text_part
from tiltyard.weights.foreign import PROCESSOR_FILES
from tiltyard.weights.inspection import Plan
from tiltyard.weights.layout import Layout
from tiltyard.weights.source import read_json

_LOADS_SOMETHING = re.compile(
    r"_.*|auto_map|custom_pipelines|\w+_implementation|configuration_files|transformers_weights|speculators_config"
)
_TEXT_MODELS = {
    "llama": "LlamaForCausalLM",
    "mistral": "MistralForCausalLM",
    "qwen2": "Qwen2ForCausalLM",
    "qwen3": "Qwen3ForCausalLM",
    "gemma2": "Gemma2ForCausalLM",
    "gemma3_text": "Gemma3ForCausalLM",
}


def write_vllm_files(plan: Plan, layout: Layout, out: Path) -> None:
    tokenizer, weights = plan.language.tokenizer, plan.parts.weights
    # The end ids and the chat template go in the traits, which vLLM doesn't read.
    traits = plan.traits.model_copy(update={"end_ids": sorted(tokenizer.end_ids)})
    language.save_language(plan.parts.tokenizer, traits, out, files=("tokenizer.json",))
    markers = {"bos_token": tokenizer.bos, "eos_token": tokenizer.eos}
    documents = {
        "config.json": _config(read_json(weights, "config.json"), layout),
        "tokenizer_config.json": {"tokenizer_class": "PreTrainedTokenizerFast", **markers},
    }
    if not isinstance(layout.model, Checkpoint):
        documents |= {file: read_json(weights, file) for file in PROCESSOR_FILES if file in weights.files}
    for file, document in documents.items():
        (out / file).write_text(json.dumps(_harmless(document)))


def _config(document: dict[str, Any], layout: Layout) -> dict[str, Any]:
    if isinstance(layout.model, Checkpoint):
        config = layout.model.family.config
        document = {name: value for name, value in text_part(document).items() if name != "wrapper"}
        document |= {
            "architectures": [_TEXT_MODELS[config.model_type]],
            "tie_word_embeddings": config.tie_word_embeddings,
        }
    text = document.get("text_config")
    # vLLM refuses to run a Gemma in float16, where it overflows.
    dtype = "float16" if layout.is_float16 and "gemma" not in str(document.get("model_type")) else "bfloat16"
    for part in (document, text) if isinstance(text, dict) else (document,):
        part.pop("torch_dtype", None)
        part["dtype"] = dtype
        if "vocab_size" in part or not isinstance(text, dict):
            part["vocab_size"] = layout.rows
        if isinstance(pad := part.get("pad_token_id"), int) and pad >= layout.rows:
            part["pad_token_id"] = None
    return document


def _harmless(value: object) -> object:
    if isinstance(value, dict):
        return {name: _harmless(each) for name, each in value.items() if not _LOADS_SOMETHING.fullmatch(name)}
    return [_harmless(each) for each in value] if isinstance(value, list) else value
