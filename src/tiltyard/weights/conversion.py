"""Safetensors to GGUF, one tensor at a time and without torch."""

import math
import shutil
from pathlib import Path

import gguf
import ml_dtypes  # noqa: F401  Teaches NumPy, and so safetensors, to read bfloat16.
import numpy as np
from safetensors import SafetensorError, safe_open

from tiltyard.weights import language
from tiltyard.weights.families import llama
from tiltyard.weights.inspection import Plan
from tiltyard.weights.source import Progress, Source, broken
from tiltyard.weights.store import MODEL_FILE
from tiltyard.weights.vocabulary import write_vocabulary

Kind = gguf.GGMLQuantizationType


def convert(source: Source, plan: Plan, out: Path, progress: Progress) -> None:
    """Fills `out` with the model and the files that its prompts need. Progress is counted in parameters."""
    config = plan.config
    tokenizer = language.read_language(source).tokenizer
    # Rows that only pad the embedding are left out, so they can never be sampled.
    rows = min(config.vocab_size, tokenizer.size)
    shapes = {
        name: (rows, shape[1]) if name in ("model.embed_tokens.weight", "lm_head.weight") else shape
        for name, shape in llama.shapes(config).items()
    }
    names = gguf.get_tensor_name_map(llama.ARCHITECTURE, config.num_hidden_layers)

    writer = gguf.GGUFWriter(out / MODEL_FILE, gguf.MODEL_ARCH_NAMES[llama.ARCHITECTURE])
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)
    writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
    llama.write_settings(writer, config)
    write_vocabulary(writer, source.fetch("tokenizer.json"), tokenizer, rows)
    for name, shape in shapes.items():
        size = math.prod(gguf.quant_shape_to_byte_shape(shape, _kind(shape)))
        engine_name = str(names.get_name(name, try_suffixes=(".weight", ".bias")))
        writer.add_tensor_info(engine_name, shape, np.dtype(np.float32), size, _kind(shape))
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_ti_data_to_file()

    done = 0
    for name, shape in shapes.items():
        try:
            # Opened for each tensor, so that pages already read don't stay mapped.
            with safe_open(source.fetch(plan.shards[name]), "numpy") as shard:
                tensor = shard.get_tensor(name)[: shape[0]].astype(np.float32)
        except SafetensorError as error:
            raise broken(source, plan.shards[name], str(error)) from None
        writer.write_tensor_data(gguf.quantize(llama.adapt(name, tensor, config), _kind(shape)))
        done += tensor.size
        progress(done)
    writer.close()
    for file in language.FILES:
        if file in source.files:
            shutil.copyfile(source.fetch(file), out / file)


def _kind(shape: tuple[int, ...]) -> Kind:
    if len(shape) == 1:
        return Kind.F32
    return Kind.F16 if shape[-1] % gguf.GGML_QUANT_SIZES[Kind.Q8_0][0] else Kind.Q8_0
