"""Models on this machine, each in a child process, which are loaded on demand within a memory budget."""

import asyncio
import contextlib
import math
import secrets
import time
from collections.abc import AsyncIterator, Collection
from dataclasses import dataclass

import psutil

from tiltyard.records import artifacts
from tiltyard.records.database import Database
from tiltyard.records.locks import Locks
from tiltyard.serving.engines.base import Engine
from tiltyard.serving.engines.launch import Launch, Tuning, VllmLaunch
from tiltyard.serving.engines.llama_cpp import LlamaCpp
from tiltyard.serving.engines.process import start_engine
from tiltyard.serving.engines.vllm import Vllm
from tiltyard.serving.engines.vllm_program import serve_arguments
from tiltyard.serving.pools.base import Deployer, ModelPool, Service
from tiltyard.serving.pools.machine import Machine
from tiltyard.serving.pools.memory import CHECKPOINTS, VLLM_CHATS_A_STEP, VLLM_TOKENS_A_STEP, Budget, Placement
from tiltyard.system.children import Child
from tiltyard.weights.convert.recipes import vllm_mode_of
from tiltyard.weights.language import saved_window
from tiltyard.weights.store.artifacts import ArtifactStore, model_file

_START_SECONDS = {"llama.cpp": 60, "vllm": 900}  # vLLM compiles the model.
_SLOWEST_DISK = 20_000_000  # Bytes a second.


@dataclass
class _Resident:
    service: Service
    placement: Placement
    loading: asyncio.Task[Engine]
    users: int = 0
    last_used: float = 0.0


class LocalPool(ModelPool):
    budget_setting = "TILTYARD_MEMORY_GB"

    def __init__(self, deployer: Deployer, database: Database, budget: Budget) -> None:
        super().__init__(deployer, database, budget)
        self._residents: dict[str, _Resident] = {}
        # First come, first served, so a model that needs room isn't starved by those that have it.
        self._queue = asyncio.Lock()
        self._released = asyncio.Event()

    @contextlib.asynccontextmanager
    async def lease(self, service: Service) -> AsyncIterator[Engine]:
        resident = await self._acquire(service, self.check_fits(service.manifest, service.cache))
        try:
            yield await asyncio.shield(resident.loading)
        finally:
            resident.users -= 1
            resident.last_used = time.monotonic()
            self._released.set()

    async def wait_for(self, service: Service) -> None:
        """A lease waits for as long as a load takes."""

    def describe_start(self, service: Service) -> str:
        return "Joined the model that is already running" if self.holds(service) else "Loaded the model"

    def timing(self, artifact_key: str | None) -> contextlib.AbstractAsyncContextManager[None]:
        return contextlib.nullcontext()

    def side_by_side(self, wanted: int) -> int:
        """One, so that a machine with room for one model isn't reloading at every reply."""
        return 1

    def fit_together(self, services: Collection[Service]) -> bool:
        largest = {each.artifact_key: each for each in sorted(services, key=lambda each: each.cache)}
        return self._has_room([self.budget.place(each.manifest, each.cache) for each in largest.values()])

    def holds(self, service: Service) -> bool:
        resident = self._residents.get(service.artifact_key)
        if resident is None or resident.service.chats != service.chats:
            return False
        held, wanted = resident.service.cache, service.cache
        return held.tokens >= wanted.tokens and held.slots >= wanted.slots

    async def keep_only(self, artifact_keys: Collection[str]) -> None:
        """A model that is still in use is left for the next call."""
        async with self._queue:
            for key in {*self._residents, *await self._deployer.running()}.difference(artifact_keys):
                if key not in self._residents or not self._residents[key].users:
                    await self._unload(key)

    async def unload(self, artifact_keys: Collection[str]) -> None:
        async with self._queue:
            for key in artifact_keys:
                if key in self._residents and not self._residents[key].users:
                    await self._unload(key)

    async def unload_idle(self, idle_seconds: float) -> None:
        since = time.monotonic() - idle_seconds
        await self.keep_only({key for key, each in self._residents.items() if each.users or each.last_used > since})

    async def close(self) -> None:
        for key in list(self._residents):
            await self._unload(key)

    async def _acquire(self, service: Service, placement: Placement) -> _Resident:
        key = service.artifact_key
        async with self._queue:
            while True:
                self._released.clear()
                resident = self._residents.get(key)
                if resident and await self._serves(resident, service):
                    break
                if not resident and self._has_room([placement, *(x.placement for x in self._residents.values())]):
                    loading = asyncio.create_task(self._load(service))
                    resident = self._residents[key] = _Resident(service, placement, loading)
                    break
                idle = [each for each in ([resident] if resident else self._residents.values()) if not each.users]
                if idle:
                    await self._unload(min(idle, key=lambda each: each.last_used).service.artifact_key)
                else:
                    await self._released.wait()
            resident.users += 1
            return resident

    def _has_room(self, placed: Collection[Placement]) -> bool:
        return sum(x.gpu for x in placed) <= self.budget.gpu and sum(x.ram for x in placed) <= self.budget.ram

    async def _serves(self, resident: _Resident, wanted: Service) -> bool:
        return self.holds(wanted) and (
            not resident.loading.done() or await self._deployer.is_ready(wanted.artifact_key)
        )

    async def _load(self, service: Service) -> Engine:
        await self._database.write(artifacts.add_deployment, service.artifact_key, service.context_tokens)
        return await self._deployer.ensure(service)

    async def _unload(self, key: str) -> None:
        """Runs to its end even for background work that a person interrupts, so the room is free when they get it."""
        stopping = asyncio.create_task(self._stop(key))
        try:
            await asyncio.shield(stopping)
        finally:
            await asyncio.wait([stopping])

    async def _stop(self, key: str) -> None:
        if resident := self._residents.get(key):
            resident.loading.cancel()
            await asyncio.gather(resident.loading, return_exceptions=True)
        await self._deployer.remove(key)
        self._residents.pop(key, None)
        await self._database.write(artifacts.end_deployments, key)


class LocalDeployer:
    def __init__(self, machine: Machine, store: ArtifactStore) -> None:
        self._machine, self._store = machine, store
        self._services: dict[str, tuple[Child, LlamaCpp | Vllm]] = {}

    def pool(self, database: Database, locks: Locks) -> ModelPool:
        return LocalPool(self, database, self._machine.budget)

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
        time_limit = _START_SECONDS[settings.engine] + service.manifest.size_bytes / _SLOWEST_DISK
        child, url = await start_engine(settings, launch, time_limit)
        platform = machine.capabilities.platform(machine.threads)
        if isinstance(launch, VllmLaunch):
            return child, Vllm(url, launch.api_key, service.artifact_key, platform)
        return child, LlamaCpp(
            url, launch.api_key, service.context_tokens, platform, slots=launch.slots, keeps_chats=bool(service.chats)
        )


def _llama_launch(machine: Machine, service: Service) -> Launch:
    on_gpu, placement = bool(machine.capabilities.gpus), machine.budget.place(service.manifest, service.cache)
    return Launch(
        model=model_file(service.folder),
        context_tokens=service.context_tokens,
        slots=service.cache.slots,
        threads=machine.threads,
        api_key=secrets.token_hex(24),
        tuning=Tuning(
            # On a CPU it reads a cold prompt faster, but slows every step of a best-of-N.
            flash_attention=on_gpu,
            eight_bit_keys=service.manifest.eight_bit_keys and not on_gpu,
            gpu_layers=machine.settings.gpu_layers if on_gpu else 0,
            layers_that_fit=placement.layers - placement.layers_on_cpu if placement.layers_on_cpu else None,
            saved_chats_mib=math.ceil(placement.spare_cache / 2**20),
            checkpoints=CHECKPOINTS,
            # Candidates share their prompt's cells, but in one cache every chat would attend to all the others'.
            unified=service.cache.unified,
        ),
    )


def vllm_launch(machine: Machine, service: Service) -> VllmLaunch:
    gpus, environment = len(machine.capabilities.gpus), {}
    placement = machine.budget.place(service.manifest, service.cache)
    share = min(
        1, (placement.gpu or placement.ram) / (machine.capabilities.gpu_memory or psutil.virtual_memory().total)
    )
    folder, mode = service.folder, vllm_mode_of(service.manifest.recipe)
    arguments = serve_arguments(str(folder), service.artifact_key, mode, service.manifest.shape, gpus, share)
    arguments.append(f"--max-model-len={min(service.context_tokens, saved_window(folder))}")
    if gpus and placement.gpu == machine.budget.gpu:
        arguments += [f"--max-num-batched-tokens={VLLM_TOKENS_A_STEP}", f"--max-num-seqs={VLLM_CHATS_A_STEP}"]
    if not gpus:
        cache = service.context_tokens * service.manifest.cache_bytes_per_token + placement.spare_cache
        # A prefix is reused in whole blocks, which on a CPU would be of 128 tokens.
        arguments += ["--enforce-eager", "--block-size=32", f"--kv-cache-memory-bytes={cache}"]
        # A CPU build crashes when a request with a seed has its prompt read in chunks.
        arguments.append("--no-enable-chunked-prefill")
        environment = {"OMP_NUM_THREADS": str(machine.threads), "VLLM_CPU_OMP_THREADS_BIND": "nobind"}
    return VllmLaunch(arguments=arguments, environment=environment, api_key=secrets.token_hex(24))
