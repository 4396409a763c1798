"""What the server and an engine's child process tell each other."""

import collections
from pathlib import Path

from pydantic import BaseModel

from tiltyard.serving.engines.base import PARALLEL_CANDIDATES, Platform
from tiltyard.settings.engine import EngineName


class Gpu(BaseModel, frozen=True):
    name: str
    memory_bytes: int
    # False for Apple's and other integrated GPUs: their memory is the machine's, and the machine is a laptop.
    discrete: bool


class Capabilities(BaseModel, frozen=True):
    engine: str
    processor: str
    instruction_sets: list[str]
    gpus: list[Gpu]
    remote: bool = False  # Then this machine's threads have no part in it.

    @property
    def gpu_memory(self) -> int:
        return sum(gpu.memory_bytes for gpu in self.gpus if gpu.discrete)

    def platform(self, threads: int) -> Platform:
        counts = collections.Counter(gpu.name for gpu in self.gpus)
        cores = [] if self.remote else [f"{threads} thread{'s' * (threads > 1)}"]
        hardware = ", ".join([*(f"{n} x {name}" for name, n in counts.items()), self.processor, *cores])
        return Platform(engine=self.engine, hardware=hardware, gpu_counts=counts)


class Tuning(BaseModel, frozen=True):
    """Where tiltyard departs from llama.cpp's defaults."""

    flash_attention: bool
    eight_bit_keys: bool
    gpu_layers: int | None  # None is as many as fit.
    saved_chats_mib: int
    unified: bool = True
    layers_that_fit: int | None = None  # Tiltyard's own count, where some don't.
    checkpoints: int = 3


class Launch(BaseModel, frozen=True):
    model: Path
    context_tokens: int
    slots: int = PARALLEL_CANDIDATES
    threads: int
    api_key: str
    tuning: Tuning | None  # None is the stock server, for comparison.


class VllmLaunch(BaseModel, frozen=True):
    arguments: list[str]
    environment: dict[str, str]
    api_key: str


class EngineArguments(BaseModel, frozen=True):
    """Without a launch, the child describes its engine and exits."""

    engine: EngineName
    program: Path | None  # None is the embedded binding.
    launch: Launch | VllmLaunch | None = None
