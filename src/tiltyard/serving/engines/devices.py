"""Turns the devices that llama.cpp lists into the GPUs that it will use."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from tiltyard.serving.engines.launch import Gpu


@dataclass(frozen=True)
class Device:
    label: str  # The backend and a number, such as CUDA0.
    gpu: Gpu

    @property
    def backend(self) -> str:
        return self.label.rstrip("0123456789")

    @property
    def is_metal(self) -> bool:
        return self.backend in ("MTL", "Metal")


def gpus_in_use(devices: Sequence[Device]) -> list[Gpu]:
    """As llama.cpp chooses: the first backend to list a card keeps it, and a card leaves integrated GPUs idle."""
    owners: dict[str, str] = {}
    gpus = []
    for device in devices:
        # Vulkan adds its driver's name in brackets.
        model = re.sub(r"\(.*?\)|\s", "", device.gpu.name).lower()
        if owners.setdefault(model, device.backend) == device.backend:
            gpus.append(device.gpu)
    return [gpu for gpu in gpus if gpu.discrete] or gpus


def metal_working_set(devices: Sequence[Device]) -> int:
    """llama.cpp gives Metal's recommended working set as the device's total memory."""
    return max((device.gpu.memory_bytes for device in devices if device.is_metal), default=0)
