"""The graphics cards in this machine, whether or not an engine can use them."""

import json
import platform
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from tiltyard.system.hardware import ask, read

Vendor = Literal["NVIDIA", "AMD", "Intel", "Apple"]
Version = tuple[int, int]

_PCI_DEVICES = Path("/sys/bus/pci/devices")
_PCI_VENDORS: dict[str, Vendor] = {"10de": "NVIDIA", "1002": "AMD", "8086": "Intel"}
_INTEL_INTEGRATED_SLOT = "0000:00:02.0"
_AMD_INTEGRATED_BYTES = 2 * 2**30  # The most that firmware usually sets aside for an integrated Radeon.
_CIM_QUERY = "ConvertTo-Json @(Get-CimInstance Win32_VideoController | Select-Object Name, PNPDeviceID)"

# Integrated GPUs are called "Graphics" or have a number such as 780M, but Intel also calls its cards "Graphics".
_INTEGRATED = re.compile(r"Graphics|^Apple|Radeon \d{3,4}[MS]\b|Arc \d{3}[VT]\b|Adreno")
_ARC_CARD = re.compile(r"Arc (Pro )?(A\d{2,3}M?|B[5-9]\d{1,2})\b")


@dataclass(frozen=True)
class Card:
    vendor: Vendor
    name: str
    discrete: bool
    # These two are known only for an NVIDIA card whose driver answers.
    compute_capability: Version | None = None
    driver_cuda: Version | None = None


def find_cards() -> list[Card]:
    system = platform.system()
    if system == "Darwin":
        # Unlike platform.machine(), this tells the truth to a Python that runs under Rosetta.
        is_apple = ask("/usr/sbin/sysctl", "-n", "hw.optional.arm64") == "1"
        return [Card("Apple", "Apple silicon", discrete=False)] if is_apple else []
    nvidia = _from_nvidia_smi()
    listed = _from_windows() if system == "Windows" else _from_sysfs()
    return [*nvidia, *(card for card in listed if not (nvidia and card.vendor == "NVIDIA"))]


def is_discrete(name: str) -> bool:
    """A guess from the name, for when nothing says whether a GPU has memory of its own."""
    name = re.sub(r"\((TM|R)\)", "", name, flags=re.IGNORECASE)
    return bool(_ARC_CARD.search(name)) or not _INTEGRATED.search(name)


def _from_nvidia_smi() -> list[Card]:
    rows = ask("nvidia-smi", "--query-gpu=name,compute_cap", "--format=csv,noheader")
    # Only the banner names the newest CUDA that the driver runs.
    banner = re.search(r"CUDA (?:UMD )?Version: *(\S+)", ask("nvidia-smi")) if rows else None
    driver_cuda = parse_version(banner[1]) if banner else None
    return [
        Card("NVIDIA", name, True, parse_version(capability), driver_cuda)
        for name, capability in re.findall(r"^(.+), (.+)$", rows, re.MULTILINE)
    ]


def _from_windows() -> list[Card]:
    answer = ask("powershell", "-NoProfile", "-NonInteractive", "-Command", _CIM_QUERY)
    try:
        controllers = json.loads(answer)
    except ValueError:
        return []
    cards = []
    for controller in controllers:
        maker = re.search(r"VEN_(\w{4})", controller.get("PNPDeviceID") or "")
        if maker and (vendor := _PCI_VENDORS.get(maker[1].lower())):
            name = controller.get("Name") or f"{vendor} GPU"
            cards.append(Card(vendor, name, is_discrete(name)))
    return cards


def _from_sysfs() -> list[Card]:
    cards = []
    for device in sorted(_PCI_DEVICES.glob("*")):
        is_display = read(device / "class").startswith("0x03")
        if is_display and (vendor := _PCI_VENDORS.get(read(device / "vendor").removeprefix("0x"))):
            if vendor == "AMD":
                discrete = int(read(device / "mem_info_vram_total") or 0) > _AMD_INTEGRATED_BYTES
            else:
                discrete = vendor == "NVIDIA" or device.name != _INTEL_INTEGRATED_SLOT
            cards.append(Card(vendor, f"{vendor} GPU", discrete))
    return cards


def parse_version(text: str) -> Version | None:
    numbers = re.match(r"(\d+)\.(\d+)", text)
    return (int(numbers[1]), int(numbers[2])) if numbers else None
