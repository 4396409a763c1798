"""The operator's own `llama-server`, run from an engine's child process so that it ends when that does."""

import contextlib
import os
import platform
import re
import subprocess
import sys
import time
from pathlib import Path

import httpx2

from tiltyard.serving.engines.launch import Capabilities, Gpu, Launch
from tiltyard.system.network import free_port

_DEVICE = re.compile(r"^\s+(\w+): (.+) \(([1-9]\d*) MiB, \d+ MiB free\)", re.MULTILINE)
_INTEGRATED = re.compile(r"^(MTL|Metal)|Graphics")


def describe(program: Path) -> Capabilities:
    def output(*flags: str) -> str:
        done = subprocess.run([program, *flags], stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
        return (done.stdout + done.stderr).decode(errors="replace")

    version = re.search(r"version: (.+)", output("--version"))
    if version is None:
        sys.exit("It doesn't answer --version as llama-server does.")
    # It names its instruction sets only on the way to loading a model.
    start = output("--model", os.devnull, "--host", "127.0.0.1", "--port", str(free_port()), "--offline", "--verbose")
    processor = re.search(r"- CPU\s*: (.+?) \(\d+ MiB", start)
    return Capabilities(
        engine=f"llama.cpp (llama-server {version[1].strip()})",
        processor=processor[1] if processor else platform.machine(),
        instruction_sets=re.findall(r"(\w+) = 1 ", "".join(re.findall(r"system_info:.*?\|(.*)", start))),
        gpus=[
            Gpu(name=name, memory_bytes=int(mib) * 2**20, discrete=not _INTEGRATED.search(f"{device} {name}"))
            for device, name, mib in _DEVICE.findall(output("--list-devices"))
        ],
    )


def serve(program: Path, launch: Launch) -> None:
    port = free_port()
    command = [str(program), "--model", str(launch.model), "--host", "127.0.0.1", "--port", str(port), *_flags(launch)]
    # The key goes by variable, since anyone on the machine can read a command line.
    env = without_secrets() | {"LLAMA_API_KEY": launch.api_key}
    server = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=sys.stderr, env=env)
    announce_when_healthy(server, port)
    sys.exit(server.wait() or 1)


def without_secrets() -> dict[str, str]:
    """The environment for an engine, which reads strangers' files."""
    return {name: value for name, value in os.environ.items() if not name.startswith(("TILTYARD_", "HF_TOKEN", "AWS_"))}


def announce_when_healthy(server: subprocess.Popen[bytes], port: int) -> None:
    url = f"http://127.0.0.1:{port}"
    with httpx2.Client(trust_env=False) as http:
        while server.poll() is None:
            with contextlib.suppress(httpx2.TransportError):
                if http.get(f"{url}/health").is_success:
                    print(url, flush=True)
                    return
            time.sleep(0.05)


def _flags(launch: Launch) -> list[str]:
    flags: list[object] = ["--offline", "--no-webui", "--threads", launch.threads]
    flags += ["--parallel", launch.slots, "--ctx-size", launch.context_tokens]
    if tuning := launch.tuning:
        flags += ["--kv-unified"] if tuning.unified else []
        flags += ["--cache-ram", tuning.saved_chats_mib, "--slot-save-path", launch.model.parent]
        flags += ["--cache-type-k", "q8_0" if tuning.eight_bit_keys else "f16"]
        flags += ["--flash-attn", "on" if tuning.flash_attention else "off"]
        # It would leave 1 GiB of each card free, and so move layers off a card that the model was chosen to fit.
        flags += ["--ctx-checkpoints", tuning.checkpoints, "--fit-target", 256]
        flags += ["--gpu-layers", "auto" if tuning.gpu_layers is None else tuning.gpu_layers]
    return list(map(str, flags))
