"""The builds in the pinned release of llama.cpp, and which of them suit a machine."""

import platform
from collections.abc import Sequence
from dataclasses import dataclass

from tiltyard.errors import InvalidInput
from tiltyard.system.cards import Card, Version, find_cards, parse_version

# To move the pin, check the tables below against that release's files and .github/workflows/release.yml.
RELEASE = "b12359"

_OLDEST_CARD = {12: (5, 0), 13: (7, 5)}  # The lowest compute capability for each major version of CUDA.
# The cards for which a build holds machine code, each with the CUDA that first could. For any other card the driver
# compiles the build's PTX, which it can do only if it is at least as new as the build's CUDA.
_MACHINE_CODE = {(8, 6): (11, 1), (8, 9): (11, 8), (12, 0): (12, 8), (10, 3): (12, 9), (12, 1): (12, 9)}
_UBUNTU_22, _UBUNTU_24 = (2, 35), (2, 39)  # The glibc of the systems that the Linux builds are made on.
_ARCHITECTURES = {"x86_64": "x64", "amd64": "x64", "aarch64": "arm64"}


@dataclass(frozen=True)
class Host:
    system: str  # As platform.system() has it.
    architecture: str  # As the archives have it.
    glibc: Version | None
    cards: Sequence[Card]

    @classmethod
    def inspect(cls) -> "Host":
        cards, machine = find_cards(), platform.machine().lower()
        architecture = (
            "arm64" if any(card.vendor == "Apple" for card in cards) else _ARCHITECTURES.get(machine, machine)
        )
        library, version = platform.libc_ver()
        return cls(platform.system(), architecture, parse_version(version) if library == "glibc" else None, cards)


@dataclass(frozen=True)
class Build:
    name: str
    platform: str  # The end of its archive's name.
    glibc: Version | None = None
    cuda: Version | None = None

    @property
    def archives(self) -> list[str]:
        """CUDA's own libraries come in a second archive, so the user needs only the driver."""
        if self.platform.startswith("win-"):
            names = [f"llama-{RELEASE}-bin-{self.platform}.zip", f"cudart-llama-bin-{self.platform}.zip"]
        else:
            names = [f"{prefix}llama-{RELEASE}-bin-{self.platform}.tar.gz" for prefix in ("", "cudart-")]
        return names if self.cuda else names[:1]


# Each list starts with its fastest build.
_BUILDS = {
    ("Linux", "x64"): [
        Build("cuda-13", "ubuntu-cuda-13.5-x64", _UBUNTU_24, cuda=(13, 5)),
        Build("cuda-12", "ubuntu-cuda-12.8-x64", _UBUNTU_24, cuda=(12, 8)),
        Build("rocm", "ubuntu-rocm-10.0-x64", _UBUNTU_24),
        Build("vulkan", "ubuntu-vulkan-x64", _UBUNTU_22),
        Build("cpu", "ubuntu-x64", _UBUNTU_22),
    ],
    ("Linux", "arm64"): [
        Build("cuda-13", "ubuntu-cuda-13.5-arm64", _UBUNTU_24, cuda=(13, 5)),
        Build("vulkan", "ubuntu-vulkan-arm64", _UBUNTU_24),
        Build("cpu", "ubuntu-arm64", _UBUNTU_24),
    ],
    ("Windows", "x64"): [
        Build("cuda-13", "win-cuda-13.5-x64", cuda=(13, 5)),
        Build("cuda-12", "win-cuda-12.4-x64", cuda=(12, 4)),
        Build("rocm", "win-rocm-10.0-x64"),
        Build("vulkan", "win-vulkan-x64"),
        Build("cpu", "win-cpu-x64"),
    ],
    ("Windows", "arm64"): [
        Build("cuda-13", "win-cuda-13.5-arm64", cuda=(13, 5)),
        Build("vulkan", "win-vulkan-arm64"),
        Build("cpu", "win-cpu-arm64"),
    ],
    ("Darwin", "arm64"): [Build("metal", "macos-arm64")],
    ("Darwin", "x64"): [Build("cpu", "macos-x64")],
}
_BUILD_IT = "Build llama.cpp yourself, and set llama_server to the path of its llama-server."


def builds_to_try(host: Host, wanted: str | None = None) -> list[Build]:
    """The best build first, then those to fall back on. A wanted build is tried whether or not it seems to suit."""
    offered = _BUILDS.get((host.system, host.architecture))
    if offered is None:
        raise InvalidInput("no_build", f"llama.cpp has no build for {host.system} on {host.architecture}.", _BUILD_IT)
    if wanted is not None:
        if chosen := [build for build in offered if build.name == wanted.lower()]:
            return chosen
        fix = f"Give one of {', '.join(build.name for build in offered)}, or leave it out."
        raise InvalidInput("no_build", f"there is no {wanted} build for this system.", fix, field="--build")
    if suitable := [build for build in offered if _loads(build, host) and _suits(build, host.cards)]:
        return suitable
    needed = _dotted(offered[-1].glibc or _UBUNTU_22)
    message = f"llama.cpp's builds need glibc {needed}, and this system has {_dotted(host.glibc)}."
    raise InvalidInput("no_build", message, _BUILD_IT)


def why_not_cuda(host: Host) -> str | None:
    """What keeps an NVIDIA card from its fastest builds, if anything does."""
    cards = [card for card in host.cards if card.vendor == "NVIDIA"]
    builds = [build for build in _BUILDS.get((host.system, host.architecture), []) if build.cuda]
    if not cards or not builds:
        return None
    if not any(card.driver_cuda for card in cards):
        return "nvidia-smi doesn't answer, so CUDA can't be used. Install NVIDIA's newest driver, and restart."
    if not any(_loads(build, host) for build in builds):
        return f"The CUDA builds need glibc {_dotted(builds[-1].glibc)}, and this system has {_dotted(host.glibc)}."
    if any(_suits(build, cards) for build in builds):
        return None
    if any(card.compute_capability and card.compute_capability < _OLDEST_CARD[12] for card in cards):
        return "An NVIDIA card here is too old for the CUDA builds."
    return "NVIDIA's driver is too old for the CUDA builds. Update it, and run this again."


def _loads(build: Build, host: Host) -> bool:
    return build.glibc is None or (host.glibc is not None and host.glibc >= build.glibc)


def _suits(build: Build, cards: Sequence[Card]) -> bool:
    if build.cuda:
        nvidia = [card for card in cards if card.vendor == "NVIDIA"]
        return bool(nvidia) and all(_runs_cuda(card, build.cuda) for card in nvidia)
    # The ROCm build needs AMD's own toolkit, of one version, whereas every driver has Vulkan.
    return bool(cards) if build.name == "vulkan" else build.name != "rocm"


def _runs_cuda(card: Card, cuda: Version) -> bool:
    capability, driver = card.compute_capability, card.driver_cuda
    if capability is None or driver is None or capability < _OLDEST_CARD[cuda[0]]:
        return False
    has_machine_code = capability in _MACHINE_CODE and cuda >= _MACHINE_CODE[capability]
    return driver >= ((cuda[0], 0) if has_machine_code else cuda)


def _dotted(version: Version | None) -> str:
    return ".".join(map(str, version)) if version else "none"
