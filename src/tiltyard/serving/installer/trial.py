"""Tries an engine and a quantizer on models of random weights, which need no download."""

import asyncio
import secrets
import subprocess
from dataclasses import dataclass
from pathlib import Path

import gguf
import httpx2
import numpy as np

from tiltyard.errors import Unavailable
from tiltyard.serving.engines.launch import Gpu, Launch, Tuning
from tiltyard.serving.engines.process import start_engine
from tiltyard.serving.pools.machine import Machine
from tiltyard.settings import Settings

# 150 MB: too large for a processor's cache, and enough work in each step that a GPU isn't just waiting for orders.
_WIDTH, _LAYERS = 2048, 5
_HEAD = 128
_TOKENS = ["<unk>", "<s>", "</s>", *(f"<0x{byte:02X}>" for byte in range(256)), "▁a"]
_WORD = len(_TOKENS) - 1
_READ, _WRITTEN, _RUNS = 96, 32, 3
_PATIENCE = 600  # Seconds. On its first run, a GPU's driver may compile the engine's code.


@dataclass(frozen=True)
class Trial:
    gpus: list[Gpu]
    seconds: float  # For the quickest of several turns, since other programs can only slow one down.


def time_engine(settings: Settings, scratch: Path) -> Trial:
    model = scratch / "timed.gguf"
    if not model.exists():
        _write_model(model, _WIDTH, _LAYERS, gguf.GGMLQuantizationType.Q4_K)
    return asyncio.run(_time(settings, model))


def check_quantizer(program: Path, scratch: Path) -> None:
    source, result = scratch / "small.gguf", scratch / "quantized.gguf"
    _write_model(source, 256, 1, gguf.GGMLQuantizationType.F16)
    result.unlink(missing_ok=True)
    try:
        command = [str(program), str(source), str(result), "Q4_K_M", "1"]
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=_PATIENCE)
        if done.returncode == 0 and result.is_file():
            return
        said = done.stderr.decode(errors="replace")[-500:].strip()
    except (OSError, subprocess.TimeoutExpired) as error:
        said = str(error)
    raise Unavailable("engine_unusable", f"its quantizer failed.\n{said}".strip(), "Try another --build.")


async def _time(settings: Settings, model: Path) -> Trial:
    machine = await Machine.inspect(settings)
    gpus, key = machine.capabilities.gpus, secrets.token_hex(24)
    tuning = Tuning(flash_attention=bool(gpus), eight_bit_keys=False, gpu_layers=None if gpus else 0, saved_chats_mib=0)
    launch = Launch(model=model, context_tokens=512, slots=1, threads=machine.threads, api_key=key, tuning=tuning)
    turn = {"prompt": [_WORD] * _READ, "n_predict": _WRITTEN, "cache_prompt": False, "logit_bias": [[_WORD, 100]]}
    child, url = await start_engine(settings, launch, _PATIENCE)
    try:
        async with httpx2.AsyncClient(headers={"Authorization": f"Bearer {key}"}, trust_env=False) as http:
            seconds = []
            for _ in range(1 + _RUNS):  # The first only warms it up.
                answer = await http.post(f"{url}/completion", json=turn, timeout=_PATIENCE)
                if answer.raise_for_status().json()["tokens_predicted"] != _WRITTEN:
                    raise ValueError("it stopped early")
                seconds.append(answer.elapsed.total_seconds())
    except (httpx2.HTTPError, ValueError, KeyError) as error:
        await child.kill()
        message = f"it loaded a model, but couldn't reply: {error}\n{child.last_lines()}".strip()
        raise Unavailable("engine_unusable", message, "Update your GPU's driver, or try another --build.") from None
    finally:
        await child.kill()
    return Trial(gpus, min(seconds[1:]))


def _write_model(file: Path, width: int, layers: int, kind: gguf.GGMLQuantizationType) -> None:
    """A Llama with the proportions of the usual ones."""
    inner, keys = width * 7 // 2 // 256 * 256, max(_HEAD, width // 4)
    writer = gguf.GGUFWriter(file, "llama")
    writer.add_context_length(512)
    writer.add_embedding_length(width)
    writer.add_feed_forward_length(inner)
    writer.add_block_count(layers)
    writer.add_head_count(width // _HEAD)
    writer.add_head_count_kv(keys // _HEAD)
    writer.add_layer_norm_rms_eps(1e-5)
    writer.add_tokenizer_model("llama")
    writer.add_token_list(_TOKENS)
    types = gguf.TokenType
    writer.add_token_types([types.UNKNOWN, types.CONTROL, types.CONTROL, *[types.BYTE] * 256, types.NORMAL])

    shapes = {"attn_q": (width, width), "attn_k": (keys, width), "attn_v": (keys, width), "attn_output": (width, width)}
    shapes |= {"ffn_gate": (inner, width), "ffn_up": (inner, width), "ffn_down": (width, inner)}
    matrices = {name: _random_matrix(shape, kind) for name, shape in shapes.items()}
    norm = np.ones(width, np.float32)
    writer.add_tensor("token_embd.weight", _random_matrix((len(_TOKENS), width), kind), raw_dtype=kind)
    writer.add_tensor("output_norm.weight", norm)
    for layer in range(layers):
        for name in ("attn_norm", "ffn_norm"):
            writer.add_tensor(f"blk.{layer}.{name}.weight", norm)
        for name, matrix in matrices.items():
            writer.add_tensor(f"blk.{layer}.{name}.weight", matrix, raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _random_matrix(shape: tuple[int, int], kind: gguf.GGMLQuantizationType) -> np.ndarray:
    random = np.random.default_rng(0)
    if kind == gguf.GGMLQuantizationType.F16:
        return random.normal(0, 0.02, shape).astype(np.float16)
    weights, block_bytes = gguf.GGML_QUANT_SIZES[kind]
    blocks = random.integers(0, 256, (shape[0], shape[1] // weights, block_bytes), np.uint8)
    # A Q4_K block opens with its scale and its offset. These keep the weights small, and centred on zero.
    blocks[..., :4] = np.array([1e-4, 7.5e-4], np.float16).view(np.uint8)
    return blocks.reshape(shape[0], -1)
