"""Makes an artifact. For llama.cpp that is safetensors to GGUF, a few rows at a time and without torch.

Prompts reach the engine as ids and replies are decoded by the repo's tokenizer, so the GGUF's vocabulary needs only
each token's text, to see stopping words.
"""

import collections
import contextlib
import functools
import json
import math
import os
import re
import shutil
import subprocess
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

import gguf
import numpy as np
from numpy.typing import NDArray

from tiltyard.errors import Unavailable
from tiltyard.prompt.tokenizer import RepoTokenizer
from tiltyard.weights import language
from tiltyard.weights.convert.checkpoint import Checkpoint, Reader
from tiltyard.weights.convert.families.decoder import EMBEDDING, HEAD, Floats
from tiltyard.weights.convert.plan import Plan
from tiltyard.weights.convert.ready_gguf import Ready
from tiltyard.weights.convert.recipes import Kind, Recipe, VllmRecipe
from tiltyard.weights.convert.vllm_files import repack, write_vllm_files
from tiltyard.weights.convert.vllm_layout import WEIGHTS_FILE
from tiltyard.weights.sources.base import Progress, Source, read_json, refusal
from tiltyard.weights.store.artifacts import MODEL_FILE, part_names

_CHUNK = 1 << 18  # Numbers in hand at once, so that each pass finds them in the processor's cache.
_MOST_THREADS = 8
_SHARE_BEFORE_THE_QUANTIZER = 0.2  # Of the time.


class _Tensor(NamedTuple):
    name: str
    shape: tuple[int, ...]
    kind: Kind


def convert(plan: Plan, out: Path, progress: Progress, threads: int | None = None) -> None:
    """Fills `out` with the model and the files that its prompts need. Progress is counted in parameters."""
    plan = plan.downloaded()
    if isinstance(plan.recipe, VllmRecipe):
        layout = plan.layout
        repack(layout, out / WEIGHTS_FILE, progress)
        write_vllm_files(plan, layout, out)
        return
    threads, target = threads or os.cpu_count() or 1, out / MODEL_FILE
    if isinstance(plan.model, Ready):
        for file, name in zip(plan.model.files, part_names(len(plan.model.files)), strict=True):
            _copy(plan.parts.repo, file, out / name)
    else:
        first = out / "first.gguf" if plan.recipe.quantizer else target
        whole, share = plan.parameters, _SHARE_BEFORE_THE_QUANTIZER if plan.recipe.quantizer else 1

        def written(done: int) -> None:
            progress(int(share * done))

        def quantized(part: float) -> None:
            progress(int(whole * (share + (1 - share) * part)))

        if isinstance(plan.model, Checkpoint):
            _write_model(plan, plan.recipe, plan.model, first, written, min(threads, _MOST_THREADS))
        else:
            assert plan.upstream
            plan.upstream.write(plan.recipe, _vocabulary(plan, plan.upstream.rows), first, written, threads)
        if plan.recipe.quantizer:
            quantize(plan.recipe.quantizer, first, target, plan.recipe.format, threads, quantized)
            first.unlink()
    language.save_language(plan.parts.tokenizer, plan.traits, out)


def _copy(source: Source, file: str, target: Path) -> None:
    path = source.fetch(file)
    # The hub's cache never rewrites a file, so it can be shared. A folder's owner may.
    if source.commit:
        with contextlib.suppress(OSError):
            target.hardlink_to(path.resolve())
    if not target.exists():
        shutil.copyfile(path, target)


def _vocabulary(plan: Plan, rows: int) -> dict[str, tuple[object, int]]:
    """Each of its GGUF fields, with its type."""
    writer = gguf.GGUFWriter(None, "none")
    write_vocabulary(writer, plan.parts.tokenizer, plan.language.tokenizer, rows)
    return {key: (each.value, each.type) for key, each in writer.kv_data[0].items() if key.startswith("tokenizer.")}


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
    write_vocabulary(writer, plan.parts.tokenizer, tokenizer, rows)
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


_BLOCK = np.dtype([("scale", "<f2"), ("values", "V32")])
_SIGN = np.uint32(1 << 31)
# Adding a whole half would round 0.49999997 up.
_ALMOST_HALF = np.nextafter(np.float32(0.5), np.float32(0)).view(np.uint32)


def encode(rows: Floats, kind: Kind) -> NDArray[Any]:
    if kind == Kind.Q8_0:
        return _q8_0(rows)
    if kind == Kind.BF16:
        import ml_dtypes  # It takes a second to load.

        return rows.astype(ml_dtypes.bfloat16).view(np.uint16)
    return np.ascontiguousarray(gguf.quantize(rows, kind))


def _q8_0(rows: Floats) -> NDArray[np.uint8]:
    """The same bytes as `gguf.quantize`, in fewer and cheaper passes."""
    blocks = rows.reshape(-1, 32)
    # Floats without their signs are ordered as their bits are, and integers compare faster.
    work = blocks.view(np.uint32) & ~_SIGN
    largest = np.maximum.reduceat(work.reshape(-1), np.arange(0, work.size, 32))
    scales = largest.view(np.float32) / np.float32(127)
    with np.errstate(over="ignore", invalid="ignore"):
        inverses = np.divide(1, scales, out=np.zeros_like(scales), where=scales != 0)
        scaled = blocks * inverses[:, None]
        # Half a step away from zero, then the cast's truncation, is rounding as the engine does it.
        np.bitwise_and(scaled.view(np.uint32), _SIGN, out=work)
        work |= _ALMOST_HALF
        scaled += work.view(np.float32)
        encoded = np.empty(len(blocks), _BLOCK)
        encoded["scale"] = scales
        encoded["values"] = scaled.astype(np.int8).view("V32")[:, 0]
    return encoded.view(np.uint8)


_BYTE = re.compile(r"<0x[0-9A-F]{2}>")


def write_vocabulary(writer: gguf.GGUFWriter, source: Source, tokenizer: RepoTokenizer, rows: int) -> None:
    description = read_json(source, "tokenizer.json")
    model = description["model"]
    byte_level = "ByteLevel" in json.dumps(description.get("decoder"))
    if "merges" in model:
        vocab = model["vocab"]
    elif isinstance(model["vocab"], list) and not byte_level:
        vocab = {text: token_id for token_id, (text, _) in enumerate(model["vocab"])}
    else:
        message = f"the tokenizer is of the kind {model.get('type')}, which can't be converted."
        raise refusal("unsupported_tokenizer", message, "Submit a model with a BPE or SentencePiece tokenizer.")

    tokens = {token_id: (f"[UNUSED{token_id}]", gguf.TokenType.UNUSED) for token_id in range(rows)}
    for text, token_id in vocab.items():
        is_byte = not byte_level and _BYTE.fullmatch(text)
        tokens[token_id] = (text, gguf.TokenType.BYTE if is_byte else gguf.TokenType.NORMAL)
    for added in description.get("added_tokens", []):
        is_marker = added["content"] in tokenizer.marker_ids
        if not is_marker and not byte_level and added["content"] in vocab:
            continue  # As an ordinary piece, its "▁" is shown as a space.
        tokens[added["id"]] = (added["content"], gguf.TokenType.CONTROL if is_marker else gguf.TokenType.USER_DEFINED)

    writer.add_tokenizer_model("gpt2" if byte_level else "llama")
    writer.add_tokenizer_pre("gpt-2" if byte_level else "default")
    writer.add_token_list([tokens[token_id][0] for token_id in range(rows)])
    writer.add_token_types([tokens[token_id][1] for token_id in range(rows)])
    if byte_level:
        writer.add_token_merges([merge if isinstance(merge, str) else " ".join(merge) for merge in model["merges"]])
    writer.add_add_bos_token(False)
    writer.add_add_space_prefix(False)
    ends = [token_id for token_id in tokenizer.end_ids if token_id < rows]
    if not ends:
        fix = "Set eos_token_id in config.json."
        raise refusal("no_end_token", "the model names no end-of-sequence token.", fix)
    # Left out, this would default to an ordinary token, and replies would end there.
    writer.add_eos_token_id(min(ends))


def quantize(
    program: Path, source: Path, target: Path, form: str, threads: int, progress: Callable[[float], None]
) -> None:
    command = [str(program), "--allow-requantize", str(source), str(target), form.upper(), str(threads)]
    last_lines: collections.deque[str] = collections.deque(maxlen=8)
    streams: dict[str, Any] = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, text=True, errors="replace", **streams) as running:
        for line in running.stdout or ():
            last_lines.append(line.rstrip())
            if tensors := re.match(r"\[\s*(\d+)/\s*([1-9]\d*)\]", line):
                progress(int(tensors[1]) / int(tensors[2]))
    if running.returncode:
        message = "\n".join([f"{program} stopped with status {running.returncode}.", *last_lines])
        raise Unavailable("conversion_crashed", message, "Check the server's memory and disk, then resubmit.")
