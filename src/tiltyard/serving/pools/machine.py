"""What this machine and its engine can do, and the defaults that follow from that."""

from dataclasses import dataclass

import psutil

from tiltyard.serving.engines.launch import Capabilities, Gpu
from tiltyard.serving.engines.process import describe_engine
from tiltyard.serving.pools.memory import Budget
from tiltyard.settings import Settings

_MEMORY_SHARE, _GPU_MEMORY_SHARE = 0.8, 0.95
POD_MEMORY_SHARE = 0.92
_GPU_DEFAULTS = {"safety_samples": 5000}


@dataclass(frozen=True)
class Machine:
    settings: Settings
    capabilities: Capabilities

    @classmethod
    async def inspect(cls, settings: Settings) -> "Machine":
        capabilities = _of_a_pod(settings) if settings.deployer == "kserve" else await describe_engine(settings)
        defaults = _GPU_DEFAULTS if capabilities.gpu_memory else {}
        unset = {name: value for name, value in defaults.items() if name not in settings.model_fields_set}
        return cls(settings.model_copy(update=unset), capabilities)

    @property
    def threads(self) -> int:
        """Physical cores, since generation gains nothing from their second threads."""
        physical, process = psutil.cpu_count(logical=False) or 1, psutil.Process()
        allowed = len(process.cpu_affinity()) if hasattr(process, "cpu_affinity") else physical
        return self.settings.threads or min(physical, allowed)

    @property
    def budget(self) -> Budget:
        found, chosen = self.capabilities, int((self.settings.memory_gb or 0) * 1e9)
        cards = [gpu for gpu in found.gpus if gpu.discrete]
        if found.remote:
            return Budget(0, int(POD_MEMORY_SHARE * found.gpu_memory), len(cards))
        ram = int(_MEMORY_SHARE * psutil.virtual_memory().total)
        if not cards:
            return Budget(chosen or ram, cards=len(found.gpus))
        gpu = sum(map(_usable, cards))
        return Budget(max(ram, chosen - gpu), min(gpu, chosen or gpu), len(cards), self.settings.gpu_layers)

    @property
    def memory_budget(self) -> int:
        """What a model may take and still run at full speed."""
        return self.budget.gpu or self.budget.ram


def _usable(card: Gpu) -> int:
    return int(_GPU_MEMORY_SHARE * card.memory_bytes)


def _of_a_pod(settings: Settings) -> Capabilities:
    # A label can't hold the spaces of a GPU's name.
    name, memory = str(settings.kserve_gpu_type).replace("-", " "), int((settings.kserve_gpu_memory_gb or 0) * 1e9)
    gpus = [Gpu(name=name, memory_bytes=memory, discrete=True)] * settings.kserve_gpu_count
    engine = f"vLLM ({settings.kserve_image})"
    return Capabilities(engine=engine, processor="KServe", instruction_sets=[], gpus=gpus, remote=True)
