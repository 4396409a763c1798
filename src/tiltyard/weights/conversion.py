"""Makes an artifact. For llama.cpp that is safetensors to GGUF, a few rows at a time and without torch."""

import collections
import contextlib
import functools
import math
import os
import shutil
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

import gguf
import numpy as np
from numpy.typing import NDArray

from tiltyard.weights import language
from tiltyard.weights.checkpoint import Checkpoint, Reader
from tiltyard.weights.encoding import encode
from tiltyard.weights.families.decoder import EMBEDDING, HEAD
from tiltyard.weights.inspection import Plan
from tiltyard.weights.layout import WEIGHTS_FILE
from tiltyard.weights.quantizer import quantize
from tiltyard.weights.ready import Ready
from tiltyard.weights.recipes import Kind, Recipe, VllmRecipe
from tiltyard.weights.source import Progress
from tiltyard.weights.store import MODEL_FILE
from tiltyard.weights.vllm_files import write_vllm_files
from tiltyard.weights.vocabulary import write_vocabulary

_CHUNK = 1 << 18  # Numbers in hand at once, so that each pass finds them in the processor's cache.
_MOST_THREADS = 8


class _Tensor(NamedTuple):
    name: str
    shape: tuple[int, ...]
    kind: Kind


def convert(plan: Plan, out: Path, progress: Progress, threads: int | None = None) -> None:
    """Fills `out` with the model and the files that its prompts need. Progress is counted in parameters."""
    if isinstance(plan.recipe, VllmRecipe):
        from tiltyard.weights.repacking import repack

        layout = plan.layout
        repack(layout, out / WEIGHTS_FILE, progress)
        write_vllm_files(plan, layout, out)
        return
    threads, target = threads or os.cpu_count() or 1, out / MODEL_FILE
    if isinstance(plan.model, Checkpoint):
        first = out / "first.gguf" if plan.recipe.quantizer else target
        _write_model(plan, plan.recipe, plan.model, first, progress, min(threads, _MOST_THREADS))
        if plan.recipe.quantizer:
            quantize(plan.recipe.quantizer, first, target, threads)
            first.unlink()
    elif isinstance(plan.model, Ready):
        file = plan.parts.repo.fetch(plan.model.file)
        # The hub's cache never rewrites a file, so it can be shared. A folder's owner may.
        if plan.parts.repo.commit:
            with contextlib.suppress(OSError):
                target.hardlink_to(file.resolve())
        if not target.exists():
            shutil.copyfile(file, target)
    language.save_language(plan.parts.tokenizer, plan.traits, out)


def _write_model(plan: Plan, recipe: Recipe, model: Checkpoint, path: Path, progress: Progress, threads: int) -> None:
    family, tokenizer = model.family, plan.language.tokenizer
    # Rows that only pad the embedding are left out, so they can never be sampled.
    rows = min(family.config.vocab_size, tokenizer.size)
    tensors = []
    for name, stored in model.tensors.items():
        shape = (rows, stored.shape[1]) if name in (EMBEDDING, HEAD) else stored.shape
        tensors.append(_Tensor(name, shape, recipe.kind(shape, stored.dtype, is_head=name == plan.head)))

    writer = gguf.GGUFWriter(path, gguf.MODEL_ARCH_NAMES[family.architecture])
    usual = collections.Counter(tensor.kind for tensor in tensors if len(tensor.shape) == 2).most_common(1)[0][0]
    writer.add_file_type(gguf.LlamaFileType[f"MOSTLY_{usual.name}"])
    writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
    family.write_settings(writer)
    write_vocabulary(writer, plan.parts.tokenizer.fetch("tokenizer.json"), tokenizer, rows)
    computed = family.computed_tensors()
    for name, values in computed.items():
        writer.add_tensor_info(name, values.shape, values.dtype, values.nbytes)
    names = gguf.get_tensor_name_map(family.architecture, family.config.num_hidden_layers)
    for name, shape, kind in tensors:
        size = math.prod(gguf.quant_shape_to_byte_shape(shape, kind))
        engine_name = str(names.get_name(name, try_suffixes=(".weight", ".bias")))
        writer.add_tensor_info(engine_name, shape, np.dtype(np.float32), size, kind)
    with contextlib.closing(writer):
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_ti_data_to_file()

    done = 0
    with path.open("ab") as file, ThreadPoolExecutor(threads) as pool:
        for values in computed.values():
            writer.write_padding(file, file.tell())
            file.write(values.data)
        for tensor in tensors:
            writer.write_padding(file, file.tell())
            pending: collections.deque[Future[NDArray[Any]]] = collections.deque()
            for chunk in _chunks(model, tensor):
                pending.append(pool.submit(chunk))
                if len(pending) > 2 * threads:
                    file.write(pending.popleft().result().data)
            file.writelines(future.result().data for future in pending)
            done += math.prod(tensor.shape)
            progress(done)
        writer.write_padding(file, file.tell())


def _chunks(model: Checkpoint, tensor: _Tensor) -> Iterator[Callable[[], NDArray[Any]]]:
    reader, rows = Reader(model.tensors[tensor.name], model.updates.get(tensor.name)), tensor.shape[0]
    unit = model.family.config.head_size if ".self_attn." in tensor.name else 1
    step = unit * max(1, _CHUNK // (unit * math.prod(tensor.shape[1:])))

    def work(start: int) -> NDArray[Any]:
        return encode(model.family.adapt(tensor.name, reader.rows(start, min(rows, start + step))), tensor.kind)

    return (functools.partial(work, start) for start in range(0, rows, step))
