"""How many threads an engine should use."""

import functools
import platform
from pathlib import Path

import psutil

from tiltyard.system.hardware import ask, read


def generation_threads() -> int:
    """One for each physical core that this process may use, without efficiency cores where llama.cpp leaves them out.

    The threads wait for each other at every step, so a slow core holds up all the others.
    """
    process = psutil.Process()
    allowed = set(process.cpu_affinity()) if hasattr(process, "cpu_affinity") else set()
    return count_cores(platform.system(), frozenset(allowed), Path("/sys/devices"))


@functools.cache
def count_cores(system: str, allowed: frozenset[int], devices: Path) -> int:
    if system == "Darwin" and (count := ask("/usr/sbin/sysctl", "-n", "hw.perflevel0.physicalcpu")).isdigit():
        return int(count)
    if system == "Linux":
        # Only Intel's hybrid processors have this file, which lists their performance cores.
        fast = allowed & _cpu_list(read(devices / "cpu_core/cpus")) or allowed
        cores = {read(devices / f"system/cpu/cpu{cpu}/topology/thread_siblings") for cpu in fast}
        if cores and all(cores):
            return len(cores)
    physical = psutil.cpu_count(logical=False) or 1
    return min(physical, len(allowed) or physical)


def _cpu_list(text: str) -> set[int]:
    """Reads the kernel's form, such as "0-11,16"."""
    spans = [part.split("-") for part in text.split(",") if part]
    return {cpu for span in spans for cpu in range(int(span[0]), int(span[-1]) + 1)}
