"""How vLLM is started, the same on this machine and in a pod. Here it runs from an engine's child process."""

import collections
import os
import platform
import re
import shutil
import subprocess
import sys
import threading
from pathlib import Path

from tiltyard.serving.engines.external import announce_when_healthy, without_secrets
from tiltyard.serving.engines.launch import Capabilities, Gpu, VllmLaunch
from tiltyard.system.network import free_port
from tiltyard.weights.shape import Shape

ENVIRONMENT = {
    "VLLM_NO_USAGE_STATS": "1",
    "DO_NOT_TRACK": "1",
    # The artifact is whole, so nothing in it can send vLLM to the hub.
    "HF_HUB_OFFLINE": "1",
    # A submission may have this many, and vLLM's own limit is 4.
    "VLLM_MAX_STOP_STRINGS": "64",
}


def serve_arguments(
    folder: str, artifact_key: str, mode: str | None, shape: Shape | None, gpus: int, memory_share: float
) -> list[str]:
    arguments = ["serve", folder, f"--served-model-name={artifact_key}", f"--gpu-memory-utilization={memory_share:.4f}"]
    # Otherwise a repo's generation_config.json would set samplers, and its files would choose how it is loaded.
    arguments += ["--generation-config=vllm", "--load-format=safetensors", "--config-format=hf", "--tokenizer-mode=hf"]
    arguments += ["--no-trust-remote-code", "--language-model-only", "--disable-uvicorn-access-log"]
    arguments += ["--enable-prefix-caching", "--enable-prompt-tokens-details", "--max-logprobs=-1"]
    across = max(n for n in range(1, max(1, gpus) + 1) if gpus % n == 0 and (shape is None or _divides(n, shape)))
    if across > 1:
        arguments.append(f"--tensor-parallel-size={across}")
    if gpus > across:
        arguments.append(f"--pipeline-parallel-size={gpus // across}")
    if mode:
        arguments.append(f"--quantization={mode}")
    return arguments


def _divides(gpus: int, shape: Shape) -> bool:
    """Whether vLLM can split each layer over them. Any number of GPUs can take whole layers in turn."""
    whole = all(size % gpus == 0 for size in (shape.heads, shape.inner))
    return whole and max(shape.kv_heads, gpus) % min(shape.kv_heads, gpus) == 0


_CAUSE = re.compile(r"\b\w*(?:Error|Exception): .*|\bValue error, .*|\berror: .*")


def describe(program: Path) -> Capabilities:
    said = _output(str(program), "--version")
    version = re.search(r"^\d+\.\d+\.\d+\S*$", said, re.MULTILINE)
    if version is None:
        sys.exit(f"It doesn't answer --version as vllm does.\n{said[-300:]}")
    gpus = [] if version[0].endswith("cpu") else _gpus()
    return Capabilities(engine=f"vLLM {version[0]}", processor=platform.machine(), instruction_sets=[], gpus=gpus)


def serve(program: Path, launch: VllmLaunch) -> None:
    port, pipe = free_port(), subprocess.PIPE
    command = [str(program), *launch.arguments, "--host=127.0.0.1", f"--port={port}"]
    # The key goes by variable, since anyone on the machine can read a command line.
    env = _environment() | launch.environment | {"VLLM_API_KEY": launch.api_key}
    server = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=pipe, stderr=subprocess.STDOUT, env=env)
    causes: collections.deque[str] = collections.deque(maxlen=4)

    def relay() -> None:
        for raw in server.stdout or ():
            line = raw.decode(errors="replace")
            print(line, end="", file=sys.stderr, flush=True)
            if (cause := _CAUSE.search(line)) and cause[0][:400] not in causes:
                causes.append(cause[0][:400])

    relaying = threading.Thread(target=relay, daemon=True)
    relaying.start()
    announce_when_healthy(server, port)
    status = server.wait()
    relaying.join(2)
    # Its own last lines are a traceback that points at an earlier one, so the causes are said again.
    sys.exit("\n".join(causes) or status or 1)


def _gpus() -> list[Gpu]:
    visible = os.environ.get("CUDA_VISIBLE_DEVICES")
    if visible == "" or not shutil.which("nvidia-smi"):
        return []
    query = [
        "--query-gpu=name,memory.total",
        "--format=csv,noheader,nounits",
        *([f"--id={visible}"] if visible else []),
    ]
    cards = re.findall(r"^(.+), (\d+)$", _output("nvidia-smi", *query), re.MULTILINE)
    return [Gpu(name=name, memory_bytes=int(mib) * 2**20, discrete=True) for name, mib in cards]


def _output(*command: str) -> str:
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, env=_environment(), timeout=600)
    return (done.stdout + done.stderr).decode(errors="replace")


def _environment() -> dict[str, str]:
    # Its processes would otherwise meet on the machine's outside address.
    loopback = {"VLLM_HOST_IP": "127.0.0.1", "GLOO_SOCKET_IFNAME": "lo0" if sys.platform == "darwin" else "lo"}
    return without_secrets() | ENVIRONMENT | loopback
