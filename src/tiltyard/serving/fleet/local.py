"""Runs each service as a child process on this machine."""

import asyncio
import secrets

from tiltyard.children import Child
from tiltyard.errors import Unavailable
from tiltyard.serving.engines import embedded
from tiltyard.serving.engines.llama_cpp import LlamaCpp
from tiltyard.serving.engines.protocol import Engine
from tiltyard.serving.fleet.deployer import Service
from tiltyard.weights.store import MODEL_FILE

_START_SECONDS = 60
_SLOWEST_DISK = 20_000_000  # Bytes a second.


class LocalDeployer:
    def __init__(self, threads: int) -> None:
        self._threads = threads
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
        launch = embedded.Launch(
            model=service.folder / MODEL_FILE,
            context_tokens=service.context_tokens,
            threads=self._threads,
            api_key=secrets.token_hex(24),
        )
        child = await Child.start(embedded.__name__, launch)
        try:
            async with asyncio.timeout(_START_SECONDS + service.memory_bytes / _SLOWEST_DISK):
                line = await anext(child.lines())
            listening = embedded.Listening.model_validate_json(line)
        except BaseException as error:
            await child.kill()
            if not isinstance(error, TimeoutError | StopAsyncIteration):
                raise
            what = "never got ready" if isinstance(error, TimeoutError) else "stopped while it was starting"
            fix = "Its last lines should say why. If memory is short, lower max_input_tokens or close other programs."
            raise Unavailable("engine_start_failed", f"the engine {what}.\n{child.last_lines()}".strip(), fix) from None
        return child, LlamaCpp(listening.url, launch.api_key, service.context_tokens, listening.platform)
