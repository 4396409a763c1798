"""Every tool's output here is SYNTHETIC: written from its documented format, and not captured from real hardware."""

import asyncio
import json
import os
import platform
import shlex
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from tiltyard.errors import InvalidInput
from tiltyard.serving.engines import external
from tiltyard.serving.engines.process import describe_engine
from tiltyard.serving.installer.builds import Host, builds_to_try, why_not_cuda
from tiltyard.system import cards, cores

ROOT = Path(__file__).parents[2]
OLD_BANNER = "| NVIDIA-SMI 570.86.15     Driver Version: 570.86.15     CUDA Version: {}     |"
NEW_BANNER = "| NVIDIA-SMI 615.71.09     KMD Version: 615.71.09     CUDA UMD Version: {}     |"
INTEL_IGPU = ("0000:00:02.0", "0x8086", None)


def write(file, text):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(f"{text}\n")
    return file


@pytest.fixture
def host(monkeypatch, tmp_path):
    def inspect(system, *, machine="x86_64", glibc="2.39", smi="", banner="", pci=(), cim=(), apple=""):
        def ask(program, *arguments):
            controllers = [{"Name": name, "PNPDeviceID": device} for name, device in cim]
            answers = {"nvidia-smi": smi if arguments else banner, "powershell": json.dumps(controllers, indent=4)}
            return answers.get(program, apple)

        write(tmp_path / "pci/0000:00:1f.3/class", "0x040300")  # A sound card.
        write(tmp_path / "pci/0000:00:1f.3/vendor", "0x8086")
        for slot, vendor, memory in pci:
            write(tmp_path / "pci" / slot / "class", "0x030000")
            write(tmp_path / "pci" / slot / "vendor", vendor)
            if memory:
                write(tmp_path / "pci" / slot / "mem_info_vram_total", memory)
        monkeypatch.setattr(cards, "ask", ask)
        monkeypatch.setattr(cards, "_PCI_DEVICES", tmp_path / "pci")
        monkeypatch.setattr(platform, "system", lambda: system)
        monkeypatch.setattr(platform, "machine", lambda: machine)
        monkeypatch.setattr(platform, "libc_ver", lambda: ("glibc", glibc) if system == "Linux" and glibc else ("", ""))
        return Host.inspect()

    return inspect


@pytest.mark.parametrize(
    ("system", "card", "banner", "best", "warning"),
    [
        ("Windows", "RTX 3060, 8.6", NEW_BANNER.format("13.3"), "win-cuda-13.5-x64", None),
        ("Windows", "RTX 4070, 8.9", OLD_BANNER.format("12.2"), "win-cuda-12.4-x64", None),
        ("Linux", "RTX 5080, 12.0", OLD_BANNER.format("12.8"), "ubuntu-cuda-12.8-x64", None),
        # Turing has only PTX, which a driver older than the build can't compile.
        ("Linux", "RTX 2070, 7.5", NEW_BANNER.format("13.4"), "ubuntu-cuda-12.8-x64", None),
        ("Linux", "RTX 2070, 7.5", NEW_BANNER.format("13.5"), "ubuntu-cuda-13.5-x64", None),
        ("Linux", "RTX 2070, 7.5", OLD_BANNER.format("12.4"), "ubuntu-vulkan-x64", "driver is too old"),
        ("Windows", "GTX 1080 Ti, 6.1", NEW_BANNER.format("13.5"), "win-cuda-12.4-x64", None),
        ("Linux", "RTX 4090, 8.9\nTesla P40, 6.1", OLD_BANNER.format("13.0"), "ubuntu-cuda-12.8-x64", None),
        ("Windows", "GTX 780, 3.5", OLD_BANNER.format("11.4"), "win-vulkan-x64", "card here is too old"),
    ],
)
def test_an_nvidia_card_gets_the_newest_cuda_that_it_and_its_driver_run(host, system, card, banner, best, warning):
    found = host(system, smi=f"NVIDIA GeForce {card}", banner=banner, pci=[("0000:01:00.0", "0x10de", None)])
    assert len(found.cards) == len(card.splitlines())
    assert builds_to_try(found)[0].platform == best
    assert [build.name for build in builds_to_try(found)[-2:]] == ["vulkan", "cpu"]
    assert warning in why_not_cuda(found) if warning else why_not_cuda(found) is None


def test_an_older_linux_gets_vulkan_and_is_told_why(host):
    found = host("Linux", glibc="2.35", smi="NVIDIA GeForce RTX 3060, 8.6", banner=OLD_BANNER.format("13.0"))
    assert builds_to_try(found)[0].name == "vulkan"
    assert why_not_cuda(found) == "The CUDA builds need glibc 2.39, and this system has 2.35."


def test_an_nvidia_card_without_its_driver_is_still_found(host):
    found = host("Linux", pci=[INTEL_IGPU, ("0000:01:00.0", "0x10de", None)])
    assert [(card.vendor, card.discrete) for card in found.cards] == [("Intel", False), ("NVIDIA", True)]
    assert "Install NVIDIA's newest driver" in why_not_cuda(found)


@pytest.mark.parametrize(
    ("device", "discrete"),
    [
        (("0000:03:00.0", "0x1002", 17163091968), True),
        (("0000:c4:00.0", "0x1002", 536870912), False),
        (("0000:03:00.0", "0x8086", None), True),
        (INTEL_IGPU, False),
    ],
)
def test_amd_and_intel_get_vulkan_on_linux(host, device, discrete):
    found = host("Linux", pci=[device])
    assert [card.discrete for card in found.cards] == [discrete]
    assert builds_to_try(found)[0].archives == ["llama-b12359-bin-ubuntu-vulkan-x64.tar.gz"]


@pytest.mark.parametrize(
    ("name", "vendor", "discrete"),
    [
        ("AMD Radeon RX 7800 XT", "1002", True),
        ("AMD Radeon RX 7600M XT", "1002", True),
        ("AMD Radeon(TM) 780M", "1002", False),
        ("AMD Radeon(TM) Graphics", "1002", False),
        ("Intel(R) Arc(TM) B580 Graphics", "8086", True),
        ("Intel(R) Arc(TM) A770M Graphics", "8086", True),
        ("Intel(R) Arc(TM) Graphics", "8086", False),
        ("Intel(R) Arc(TM) 140V GPU (16GB)", "8086", False),
        ("Intel(R) UHD Graphics 770", "8086", False),
    ],
)
def test_amd_and_intel_get_vulkan_on_windows(host, name, vendor, discrete):
    screens = [("Parsec Virtual Display Adapter", r"ROOT\DISPLAY\0000"), ("Remote Display", None)]
    found = host("Windows", machine="AMD64", cim=[*screens, (name, rf"PCI\VEN_{vendor}&DEV_747E&REV_C8\6&2A")])
    assert [(card.name, card.discrete) for card in found.cards] == [(name, discrete)]
    assert builds_to_try(found)[0].archives == ["llama-b12359-bin-win-vulkan-x64.zip"]


@pytest.mark.parametrize(
    ("system", "facts", "expected"),
    [
        ("Darwin", {"machine": "arm64", "apple": "1"}, "macos-arm64"),
        ("Darwin", {"machine": "x86_64", "apple": "1"}, "macos-arm64"),  # Under Rosetta.
        ("Darwin", {}, "macos-x64"),
        ("Linux", {"machine": "aarch64"}, "ubuntu-arm64"),
        ("Windows", {"machine": "AMD64"}, "win-cpu-x64"),
    ],
)
def test_a_machine_without_a_card_has_one_build(host, system, facts, expected):
    assert [build.platform for build in builds_to_try(host(system, **facts))] == [expected]


def test_a_named_build_is_tried_alone_with_its_cuda_libraries(host):
    [build] = builds_to_try(host("Windows"), "cuda-12")
    assert build.archives == ["llama-b12359-bin-win-cuda-12.4-x64.zip", "cudart-llama-bin-win-cuda-12.4-x64.zip"]


@pytest.mark.parametrize(
    ("facts", "wanted", "words"),
    [
        ({}, "metal", "--build: there is no metal build for this system.\nGive one of cuda-13, cuda-12, rocm"),
        ({"glibc": "2.31"}, None, "need glibc 2.35, and this system has 2.31"),
        ({"glibc": ""}, None, "this system has none"),
        ({"machine": "riscv64"}, None, "no build for Linux on riscv64"),
    ],
)
def test_no_build_is_refused_with_the_reason(host, facts, wanted, words):
    with pytest.raises(InvalidInput, match=words):
        builds_to_try(host("Linux", **facts), wanted)


def described(tmp_path, *devices, log=""):
    listing = "\n  ".join(["Available devices:", *devices])
    script = f"""#!/bin/sh
case $1 in
--version) echo 'version: 1.0.0 (build 1, commit 0)' ;;
--list-devices) echo {shlex.quote(listing)} ;;
*) echo {shlex.quote(log)} >&2 ;;
esac"""
    write(tmp_path / "llama-server", script).chmod(0o755)
    return external.describe(tmp_path / "llama-server")


def test_cards_that_two_backends_list_are_counted_once(tmp_path):
    card = "NVIDIA GeForce RTX 3060 (12288 MiB, 11000 MiB free)"
    found = described(
        tmp_path,
        *(f"{label}: {card}" for label in ("CUDA0", "CUDA1", "Vulkan0", "Vulkan1")),
        "ROCm0: AMD Radeon RX 6600 (8192 MiB, 8000 MiB free)",
        "Vulkan2: AMD Radeon RX 6600 (RADV NAVI23) (8192 MiB, 8000 MiB free)",
        "Vulkan3: Intel(R) UHD Graphics 770 (16000 MiB, 15000 MiB free)",
    )
    assert [gpu.free_bytes // 2**20 for gpu in found.gpus] == [11000, 11000, 8000]
    assert (found.gpu_memory, found.shared_gpu_memory) == (32 * 2**30, 0)


def test_an_arc_card_is_discrete_and_vulkans_word_beats_a_name(tmp_path):
    assert described(tmp_path, "Vulkan0: Intel(R) Arc(tm) B580 Graphics (BMG G21) (12216 MiB, 9 MiB free)").gpu_memory
    log = "ggml_vulkan: 0 = AMD Custom GPU 0405 (radv) | uma: 1 | fp16: 1"
    [gpu] = described(tmp_path, "Vulkan0: AMD Custom GPU 0405 (8192 MiB, 9 MiB free)", log=log).gpus
    assert not gpu.discrete


def test_a_mac_gives_metals_working_set_unless_it_keeps_to_the_cpu(tmp_path, settings):
    found = described(tmp_path, "MTL0: Apple M2 (10922 MiB, 10921 MiB free)", "BLAS: Accelerate (0 MiB, 0 MiB free)")
    assert (found.gpu_memory, found.shared_gpu_memory, len(found.gpus)) == (0, 10922 * 2**20, 1)
    on_cpu = settings.model_copy(update={"llama_server": tmp_path / "llama-server", "gpu_layers": 0})
    assert asyncio.run(describe_engine(on_cpu)).shared_gpu_memory == 0


def test_a_missing_libgomp_is_named_with_its_package(tmp_path, settings, monkeypatch):
    write(tmp_path / "xllamacpp.py", "raise ImportError('libgomp.so.1: cannot open shared object file: No such file')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    with pytest.raises(InvalidInput, match="sudo apt install libgomp1") as raised:
        asyncio.run(describe_engine(settings))
    assert "Traceback" not in str(raised.value)


@pytest.mark.parametrize(
    ("fast", "allowed", "expected"),
    [("0-11", range(20), 6), ("0-11", [0, 1, 2, 19], 2), ("0-11", range(12, 20), 8), (None, range(20), 14)],
)
def test_threads_leave_out_second_threads_and_efficiency_cores(tmp_path, fast, allowed, expected):
    for cpu in range(20):  # Six cores with two threads, and eight with one.
        siblings = 3 << cpu // 2 * 2 if cpu < 12 else 1 << cpu
        write(tmp_path / f"system/cpu/cpu{cpu}/topology/thread_siblings", f"{siblings:05x}")
    if fast:
        write(tmp_path / "cpu_core/cpus", fast)
    assert cores.count_cores("Linux", frozenset(allowed), tmp_path) == expected


def test_a_mac_uses_its_performance_cores(tmp_path, monkeypatch):
    monkeypatch.setattr(cores, "ask", lambda *command: {"hw.perflevel0.physicalcpu": "12"}[command[-1]])
    assert cores.count_cores("Darwin", frozenset(), tmp_path) == 12


def test_make_passes_over_a_python_that_is_too_new(tmp_path):
    allowed = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["requires-python"]
    assert allowed == ">=3.11,<3.15"

    def make(**versions):
        for name, minor in versions.items():
            pretend = f'exec {sys.executable} -S -c "import sys; sys.version_info = (3, {minor}, 0); $2"'
            write(tmp_path / name, f'#!/bin/sh\n[ "$1" = -c ] && {pretend}\nexit 0').chmod(0o755)
        command = [shutil.which("make"), "--file", ROOT / "Makefile", ".venv/bin/pip"]
        return subprocess.run(command, cwd=tmp_path, env={"PATH": str(tmp_path)}, capture_output=True, text=True)

    refused = make(python3=15)
    assert (refused.returncode, "needs Python 3.11 to 3.14" in refused.stderr) == (2, True)
    assert "python3.13 -m venv" in make(**{"python3.13": 13}).stdout
