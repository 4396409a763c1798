"""Writes an artifact for vLLM: one safetensors file with any adapter merged in, and the small files beside it.

Nothing is kept that could make vLLM load code or another model.
"""

import json
import math
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from tiltyard.weights import language
from tiltyard.weights.convert.checkpoint import Checkpoint, Reader
from tiltyard.weights.convert.families.catalogue import text_part
from tiltyard.weights.convert.plan import Plan
from tiltyard.weights.convert.raw_model import PROCESSOR_FILES, harmless, with_vocabulary_size
from tiltyard.weights.convert.vllm_layout import Layout, Packed
from tiltyard.weights.sources.base import Progress, broken, read_json

_CHUNK = 1 << 20  # Numbers in hand at once.


def repack(layout: Layout, path: Path, progress: Progress) -> None:
    header: dict[str, object] = {"__metadata__": {"format": "pt"}}
    end = 0
    for tensor in layout.tensors:
        start, end = end, end + tensor.size
        header[tensor.saved_as] = {"dtype": tensor.dtype, "shape": tensor.shape, "data_offsets": (start, end)}
    text = json.dumps(header).encode()
    text += b" " * (-len(text) % 8)
    done = 0
    with path.open("wb") as file:
        file.write(len(text).to_bytes(8, "little") + text)
        for tensor in layout.tensors:
            changed = tensor.name in layout.model.updates or tensor.dtype != layout.model.tensors[tensor.name].dtype
            file.writelines(_computed(layout, tensor) if changed else _copied(layout, tensor))
            done += math.prod(tensor.shape)
            progress(done)


def _copied(layout: Layout, tensor: Packed) -> Iterator[bytes]:
    stored, step = layout.model.tensors[tensor.name], 4 * _CHUNK
    for start in range(0, tensor.size, step):
        count = min(step, tensor.size - start)
        if len(data := stored.source.read(stored.file, stored.offset + start, count)) < count:
            raise broken(stored.source, stored.file, f"it is cut off in {stored.name}")
        yield data


def _computed(layout: Layout, tensor: Packed) -> Iterator[bytes]:
    import ml_dtypes  # It takes a second to load.

    kind = {"BF16": ml_dtypes.bfloat16, "F16": np.float16, "F32": np.float32}[tensor.dtype]
    reader = Reader(layout.model.tensors[tensor.name], layout.model.updates.get(tensor.name))
    rows, step = tensor.shape[0], max(1, _CHUNK // math.prod(tensor.shape[1:]))
    for start in range(0, rows, step):
        yield reader.rows(start, min(rows, start + step)).astype(kind).tobytes()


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
        (out / file).write_text(json.dumps(harmless(document)))


def _config(document: dict[str, Any], layout: Layout) -> dict[str, Any]:
    if isinstance(layout.model, Checkpoint):
        config = layout.model.family.config
        document = {name: value for name, value in text_part(document).items() if name != "wrapper"}
        document |= {
            "architectures": [_TEXT_MODELS[config.model_type]],
            "tie_word_embeddings": config.tie_word_embeddings,
        }
    else:
        document = layout.model.with_its_tying(document)
    text = document.get("text_config")
    # vLLM refuses to run a Gemma in float16, where it overflows.
    dtype = "float16" if layout.is_float16 and "gemma" not in str(document.get("model_type")) else "bfloat16"
    for part in (document, text) if isinstance(text, dict) else (document,):
        part.pop("torch_dtype", None)
        part["dtype"] = dtype
    return with_vocabulary_size(document, layout.rows)
