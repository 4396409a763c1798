"""Where the converter is installed, and how it is started."""

import os
import sys
from dataclasses import dataclass
from pathlib import Path

COMMIT = "f5e6915c2"  # Of llama.cpp.
# Part of the key of every artifact that it makes. Raise the number whenever the driver's output changes.
VERSION = f"{COMMIT}.1"
# Everything else is withheld, since it may hold a token or a key.
_PASSED_ON = ("PATH", "LD_LIBRARY_PATH", "SYSTEMROOT", "WINDIR")


@dataclass(frozen=True)
class Environment:
    folder: Path

    @classmethod
    def of(cls, home: Path) -> "Environment":
        return cls(home.absolute() / "converter" / COMMIT)

    @property
    def source(self) -> Path:
        return self.folder / "llama.cpp"

    @property
    def python(self) -> Path:
        return self.folder / "venv" / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")

    @property
    def is_installed(self) -> bool:
        """The folder gets its name only once it is whole."""
        return self.python.exists()

    def command(self, *arguments: Path) -> list[str]:
        driver = Path(__file__).with_name("driver.py")
        return [str(each) for each in (self.python, "-I", "-X", "utf8", driver, self.source, *arguments)]


def variables(scratch: Path, threads: int) -> dict[str, str]:
    """With a home of its own, the converter can't find the hub's login either."""
    return (
        {name: os.environ[name] for name in _PASSED_ON if name in os.environ}
        | dict.fromkeys(("HOME", "USERPROFILE", "HF_HOME", "TMPDIR", "TEMP"), str(scratch))
        | dict.fromkeys(("HF_HUB_OFFLINE", "HF_HUB_DISABLE_TELEMETRY", "DO_NOT_TRACK"), "1")
        | {"USER": "tiltyard", "OMP_NUM_THREADS": str(threads)}
    )
