"""What the engine is, what it can hold, how to get a faster one, and whether the services it needs answer."""

import asyncio
import platform
import shutil
from collections.abc import Callable
from pathlib import Path

import psutil
from pydantic import BaseModel

from tiltyard.cli.engine import unused_card_hint, wanted_cards
from tiltyard.errors import Problem, TiltyardError
from tiltyard.serving.engines.launch import Gpu
from tiltyard.serving.pools.choice import choose_deployer
from tiltyard.serving.pools.machine import Machine
from tiltyard.weights.store.artifacts import ArtifactStore
from tiltyard.weights.store.bucket import Bucket
from tiltyard.weights.store.installation import check_postgres

_BITS_PER_PARAMETER = {"int4": 4.9, "q5_k_m": 5.7, "q6_k": 6.6, "int8": 8.5, "none": 16.0}
# An 8,000-token chat's cache in Mistral's 12B and 24B models, and the engine's working space.
_BESIDE_THE_WEIGHTS, _VLLM_BYTES = 2_000_000_000, 800_000_000


class Diagnosis(BaseModel):
    engine: str
    processor: str
    threads: int
    instruction_sets: list[str]
    gpus: list[Gpu]
    unused_cards: list[str]
    quantizer: Path | None
    memory_budget_bytes: int
    memory_free_bytes: int
    disk_free_bytes: int
    largest_model_parameters: dict[str, int]
    advice: list[str]
    problems: list[Problem]


def diagnose(machine: Machine) -> Diagnosis:
    home = machine.settings.home
    room = machine.memory_budget - _BESIDE_THE_WEIGHTS - (_VLLM_BYTES if machine.settings.engine == "vllm" else 0)
    unused = [] if machine.capabilities.gpus else wanted_cards(machine.settings)
    return Diagnosis(
        **dict(machine.capabilities),
        unused_cards=unused,
        quantizer=machine.settings.quantizer,
        threads=machine.threads,
        memory_budget_bytes=machine.memory_budget,
        memory_free_bytes=psutil.virtual_memory().available,
        disk_free_bytes=shutil.disk_usage(next(each for each in (home, *home.parents) if each.exists())).free,
        largest_model_parameters={name: int(max(0, room) * 8 / bits) for name, bits in _BITS_PER_PARAMETER.items()},
        advice=_advice(machine, unused),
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


def _advice(machine: Machine, unused_cards: list[str]) -> list[str]:
    settings, capabilities = machine.settings, machine.capabilities
    if settings.engine == "vllm":
        slowly = "vLLM has no NVIDIA GPU here, so it serves models only unquantized, and slowly."
        return [] if capabilities.gpus else [slowly]
    if settings.gpu_layers == 0:
        return ["gpu_layers is 0, so no GPU is used."]
    if unused_cards:
        return [unused_card_hint(settings, unused_cards)]
    advice = []
    is_x86 = platform.machine().lower() in ("x86_64", "amd64")
    if is_x86 and not capabilities.gpus and "AVX2" not in capabilities.instruction_sets:
        advice.append("This engine doesn't use AVX2. If the processor has it, another build is several times faster.")
    if settings.quantizer is None:
        advice.append("For more accurate 4-bit models, get llama.cpp's quantizer with: tiltyard engine install")
    return advice
