"""What the engine is, what it can hold, how to get a faster one, and whether the services it needs answer."""

import asyncio
import platform
import shutil
from collections.abc import Callable

import psutil
from pydantic import BaseModel

from tiltyard.errors import Problem, TiltyardError
from tiltyard.serving.engines.launch import Gpu
from tiltyard.serving.pools.base import context_tokens
from tiltyard.serving.pools.choice import choose_deployer
from tiltyard.serving.pools.machine import Machine
from tiltyard.submission.fields import GenerationParams
from tiltyard.weights.store.artifacts import ArtifactStore
from tiltyard.weights.store.bucket import Bucket
from tiltyard.weights.store.installation import check_postgres

_BITS_PER_PARAMETER = {"int4": 5.0, "int8": 8.5, "none": 16.0}
_CACHE_BYTES_PER_TOKEN = 163_840  # Of Mistral's 12B and 24B models.
_USE_IT = "and set TILTYARD_LLAMA_SERVER to its llama-server."


class Diagnosis(BaseModel):
    engine: str
    processor: str
    threads: int
    instruction_sets: list[str]
    gpus: list[Gpu]
    memory_budget_bytes: int
    memory_free_bytes: int
    disk_free_bytes: int
    largest_model_parameters: dict[str, int]
    advice: list[str]
    problems: list[Problem]


def diagnose(machine: Machine) -> Diagnosis:
    home = machine.settings.home
    context = context_tokens(GenerationParams())
    room = machine.memory_budget - _CACHE_BYTES_PER_TOKEN * context - 10**9
    return Diagnosis(
        **dict(machine.capabilities),
        threads=machine.threads,
        memory_budget_bytes=machine.memory_budget,
        memory_free_bytes=psutil.virtual_memory().available,
        disk_free_bytes=shutil.disk_usage(next(each for each in (home, *home.parents) if each.exists())).free,
        largest_model_parameters={
            name: int(max(0, room) * 8 / bits / 1.05) for name, bits in _BITS_PER_PARAMETER.items()
        },
        advice=_advice(machine),
        problems=_problems(machine),
    )


def _problems(machine: Machine) -> list[Problem]:
    settings, found = machine.settings, {}
    checks: list[tuple[object, Callable[[], None]]] = [
        (settings.database_url, lambda: check_postgres(settings)),
        (settings.s3_url, lambda: Bucket(settings).check()),
        (settings.deployer != "local", lambda: asyncio.run(_check_deployer(machine))),
    ]
    for is_used, check in checks:
        try:
            if is_used:
                check()
        except TiltyardError as error:
            found[error.problem.code, error.problem.field] = error.problem
    return list(found.values())


async def _check_deployer(machine: Machine) -> None:
    store = ArtifactStore(machine.settings.home / "artifacts")
    await choose_deployer(machine, store, "doctor").check()


def _advice(machine: Machine) -> list[str]:
    if machine.capabilities.gpus:
        return []
    if machine.settings.engine == "vllm":
        return ["vLLM has no NVIDIA GPU here, so it serves models only unquantized, and slowly."]
    if machine.settings.gpu_layers == 0:
        return ["gpu_layers is 0, so no GPU is used."]
    advice = [f"With a GPU, install llama.cpp's CUDA, ROCm or Vulkan build, {_USE_IT}"]
    if platform.machine().lower() in ("x86_64", "amd64") and "AVX2" not in machine.capabilities.instruction_sets:
        advice.append("This engine was built without AVX2, so it is several times slower than it could be.")
    elif machine.settings.llama_server:
        return advice
    return [*advice, f"Without one, build llama.cpp on this machine (cmake -B build && cmake --build build), {_USE_IT}"]
