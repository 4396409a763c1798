"""Runs each service as a child process on this machine."""

import math
import secrets

import psutil

from tiltyard.children import Child
from tiltyard.serving.engines.launch import Launch, Tuning, VllmLaunch
from tiltyard.serving.engines.llama_cpp import LlamaCpp
from tiltyard.serving.engines.process import start_engine
from tiltyard.serving.engines.protocol import Engine
from tiltyard.serving.engines.vllm import Vllm
from tiltyard.serving.engines.vllm_command import serve_arguments
from tiltyard.serving.fleet.deployer import Service
from tiltyard.serving.fleet.machine import Machine
from tiltyard.weights.language import saved_window
from tiltyard.weights.recipes import vllm_mode_of
from tiltyard.weights.store import MODEL_FILE, ArtifactStore

_START_SECONDS = {"llama.cpp": 60, "vllm": 900}  # vLLM compiles the model.
_SLOWEST_DISK = 20_000_000  # Bytes a second.


class LocalDeployer:
    shared = False

    def __init__(self, machine: Machine, store: ArtifactStore) -> None:
        self._machine, self._store = machine, store
        self._services: dict[str, tuple[Child, LlamaCpp | Vllm]] = {}

    async def check(self) -> None:
        """Inspecting the machine has already run the engine."""

    async def ensure(self, service: Service) -> Engine:
        service.require_engine(self._machine.settings.engine)
        if not await self.is_ready(service.artifact_key):
            await self.remove(service.artifact_key)
            self._services[service.artifact_key] = await self._start(service)
        return self._services[service.artifact_key][1]

    async def is_ready(self, artifact_key: str) -> bool:
        return artifact_key in self._services and self._services[artifact_key][0].alive

    async def remove(self, artifact_key: str) -> None:
        if running := self._services.pop(artifact_key, None):
            child, engine = running
            await child.kill()
            await engine.close()

    async def running(self) -> set[str]:
        return set(self._services)

    async def _start(self, service: Service) -> tuple[Child, LlamaCpp | Vllm]:
        await self._store.fetch_weights(service.artifact_key)
        machine, settings = self._machine, self._machine.settings
        launch = (vllm_launch if settings.engine == "vllm" else _llama_launch)(machine, service)
        time_limit = _START_SECONDS[settings.engine] + service.memory_bytes / _SLOWEST_DISK
        child, url = await start_engine(settings, launch, time_limit)
        platform = machine.capabilities.platform(machine.threads)
        if isinstance(launch, VllmLaunch):
            return child, Vllm(url, launch.api_key, service.artifact_key, platform)
        return child, LlamaCpp(url, launch.api_key, service.context_tokens, platform)


def _llama_launch(machine: Machine, service: Service) -> Launch:
    on_gpu = bool(machine.capabilities.gpus)
    return Launch(
        model=service.folder / MODEL_FILE,
        context_tokens=service.context_tokens,
        threads=machine.threads,
        api_key=secrets.token_hex(24),
        tuning=Tuning(
            # On a CPU it reads a cold prompt faster, but slows every step of a best-of-N.
            flash_attention=on_gpu,
            eight_bit_keys=service.manifest.eight_bit_keys and not on_gpu,
            gpu_layers=machine.settings.gpu_layers if on_gpu else 0,
            saved_chats_mib=math.ceil(service.saved_chats_bytes / 2**20),
        ),
    )


def vllm_launch(machine: Machine, service: Service) -> VllmLaunch:
    gpus, environment = len(machine.capabilities.gpus), {}
    share = min(1, service.memory_bytes / (machine.capabilities.gpu_memory or psutil.virtual_memory().total))
    folder, mode = service.folder, vllm_mode_of(service.manifest.recipe)
    arguments = serve_arguments(str(folder), service.artifact_key, mode, gpus=gpus, memory_share=share)
    arguments.append(f"--max-model-len={min(service.context_tokens, saved_window(folder))}")
    if not gpus:
        cache = service.context_tokens * service.manifest.cache_bytes_per_token + service.saved_chats_bytes
        # A prefix is reused in whole blocks, which on a CPU would be of 128 tokens.
        arguments += ["--enforce-eager", "--block-size=32", f"--kv-cache-memory-bytes={cache}"]
        # A CPU build crashes when a request with a seed has its prompt read in chunks.
        arguments.append("--no-enable-chunked-prefill")
        environment = {"OMP_NUM_THREADS": str(machine.threads), "VLLM_CPU_OMP_THREADS_BIND": "nobind"}
    return VllmLaunch(arguments=arguments, environment=environment, api_key=secrets.token_hex(24))
