"""Runs each service as a child process on this machine."""

import math
import secrets

from tiltyard.children import Child
from tiltyard.serving.engines.launch import Launch, Tuning
from tiltyard.serving.engines.llama_cpp import LlamaCpp
from tiltyard.serving.engines.process import start_engine
from tiltyard.serving.engines.protocol import Engine
from tiltyard.serving.fleet.deployer import Service
from tiltyard.serving.fleet.machine import Machine
from tiltyard.weights.store import MODEL_FILE, ArtifactStore

_START_SECONDS = 60
_SLOWEST_DISK = 20_000_000  # Bytes a second.


class LocalDeployer:
    def __init__(self, machine: Machine, store: ArtifactStore) -> None:
        self._machine, self._store = machine, store
        self._services: dict[str, tuple[Child, LlamaCpp]] = {}

    async def ensure(self, service: Service) -> Engine:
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

    async def _start(self, service: Service) -> tuple[Child, LlamaCpp]:
        await self._store.fetch_weights(service.artifact_key)
        machine = self._machine
        on_gpu = bool(machine.capabilities.gpus)
        launch = Launch(
            model=service.folder / MODEL_FILE,
            context_tokens=service.context_tokens,
            threads=machine.threads,
            api_key=secrets.token_hex(24),
            tuning=Tuning(
                # On a CPU it reads a cold prompt faster, but slows every step of a best-of-N.
                flash_attention=on_gpu,
                eight_bit_keys=service.eight_bit_keys and not on_gpu,
                gpu_layers=machine.settings.gpu_layers if on_gpu else 0,
                saved_chats_mib=math.ceil(service.saved_chats_bytes / 2**20),
            ),
        )
        child, url = await start_engine(machine.settings, launch, _START_SECONDS + service.memory_bytes / _SLOWEST_DISK)
        platform = machine.capabilities.platform(machine.threads)
        return child, LlamaCpp(url, launch.api_key, service.context_tokens, platform)
