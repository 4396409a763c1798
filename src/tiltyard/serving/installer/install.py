"""Installs a build, and makes it the default if it beats the engine in use.

A build is unpacked and tried beside the old one. Only the last step, which replaces one small file, changes what runs.
"""

import contextlib
import shutil
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

import filelock
import httpx2

from tiltyard.errors import Conflict, TiltyardError
from tiltyard.serving.installer.archives import unpack
from tiltyard.serving.installer.builds import RELEASE, Build
from tiltyard.serving.installer.downloads import Release
from tiltyard.serving.installer.trial import Trial, check_quantizer, time_engine
from tiltyard.settings import Settings
from tiltyard.settings.installed import ENGINES_FOLDER, InstalledEngine, program_in
from tiltyard.system.home import make_home
from tiltyard.system.libraries import missing_library_fix

# Given a file's name and size, shows its download, and gives the function to call with the bytes that have arrived.
ShowDownload = Callable[[str, int], contextlib.AbstractContextManager[Callable[[int], None]]]

_WORTH_CHANGING = 1.1  # Times as fast. A smaller gain could be noise.
_UNPACKED_PER_BYTE, _TRIAL_BYTES = 2.5, 200_000_000
_NO_GPU_FIXES = {
    "vulkan": "Update your GPU's driver. On Linux, also install Vulkan (libvulkan1 and mesa-vulkan-drivers).",
    "rocm": "It needs AMD's ROCm 10.0. Without that, use --build vulkan.",
    "metal": "Metal isn't available in every virtual machine.",
}


def reason_to_keep(old: Trial, new: Trial, build: Build) -> str | None:
    """Why the old engine should stay, if it should."""
    if not new.gpus and (old.gpus or build.name != "cpu"):
        return "uses no GPU"
    if new.seconds > old.seconds:
        return "is slower"
    return "is no faster" if old.seconds < new.seconds * _WORTH_CHANGING else None


@dataclass
class Installer:
    settings: Settings  # As the operator set them, without any installed engine.
    say: Callable[[str], None]
    show_download: ShowDownload
    _scratch: Path = field(init=False)
    _downloads: Path = field(init=False)

    def __post_init__(self) -> None:
        engines = self.settings.home / ENGINES_FOLDER
        self._scratch, self._downloads = engines / "scratch", engines / "downloads"

    def install(self, builds: list[Build]) -> InstalledEngine:
        """Gives what is installed afterwards, which may be what was there before."""
        home = self.settings.home
        with _changing_engines(home), httpx2.Client(follow_redirects=True, timeout=30) as http:
            shutil.rmtree(self._scratch, ignore_errors=True)
            self._scratch.mkdir()
            try:
                build, trial = self._best_that_works(builds, Release(http, self.settings.engine_mirror))
                installed = self._decide(build, trial)
            finally:
                shutil.rmtree(self._scratch, ignore_errors=True)
            installed.save(home)
            shutil.rmtree(self._downloads, ignore_errors=True)
            return installed

    def _best_that_works(self, builds: list[Build], release: Release) -> tuple[Build, Trial]:
        without_gpu: tuple[Build, Trial] | None = None
        for build in builds:
            if build.name == "cpu" and without_gpu:
                break  # Every build holds the same code for the CPU.
            trial = self._fetch_and_try(build, release)
            if isinstance(trial, TiltyardError):
                if build == builds[-1] and not without_gpu:
                    raise trial
                self.say(str(trial))
            elif trial.gpus or build.name == "cpu":
                return build, trial
            else:
                fix = _NO_GPU_FIXES.get(build.name, "Update NVIDIA's driver, and check CUDA_VISIBLE_DEVICES.")
                self.say(f"The {build.name} build sees no GPU. {fix}")
                without_gpu = build, trial
        assert without_gpu
        return without_gpu

    def _fetch_and_try(self, build: Build, release: Release) -> Trial | TiltyardError:
        """A build that doesn't work is a result. A failed download is raised, since the next build would be slower."""
        folder = _record(build).folder(self.settings.home)
        if folder.exists() and isinstance(trial := self._try(build, folder), Trial):
            return trial
        unpacked = self._fetch(build, release)
        trial = self._try(build, unpacked)
        if isinstance(trial, Trial):
            if folder.exists():
                folder.rename(self._scratch / f"damaged-{build.name}")
            unpacked.rename(folder)
        return trial

    def _fetch(self, build: Build, release: Release) -> Path:
        archives = {self._downloads / name: release.archive(name) for name in build.archives}
        self._downloads.mkdir(exist_ok=True)
        size = sum(archive.size for archive in archives.values())
        missing = max(0, size - sum(file.stat().st_size for file in archives if file.exists()))
        needed, free = missing + _UNPACKED_PER_BYTE * size + _TRIAL_BYTES, shutil.disk_usage(self._downloads).free
        if needed > free:
            message = f"the {build.name} build needs {needed / 1e9:.1f} GB of disk, and {free / 1e9:.1f} GB is free."
            raise Conflict("not_enough_disk", message, f"Make room on the disk that holds {self.settings.home}.")
        if missing:
            self.say(f"Downloading the {build.name} build of llama.cpp {RELEASE} ({missing / 1e6:.0f} MB).")
        for file, archive in archives.items():
            with self.show_download(archive.name, archive.size) as progress:
                release.download(archive, file, progress)
            unpack(file, self._scratch / build.name)
        return self._scratch / build.name

    def _try(self, build: Build, folder: Path) -> Trial | TiltyardError:
        self.say(f"Trying the {build.name} build on a small model.")
        server, quantizer = program_in(folder, "llama-server"), program_in(folder, "llama-quantize")
        if server and quantizer:
            try:
                trial = self._time(server)
                check_quantizer(quantizer, self._scratch)
            except TiltyardError as error:
                reason = error.problem.message
            else:
                return trial
        else:
            reason = "it has no llama-server or no llama-quantize that can be run."
        other = "Try another --build." if build.name == "cpu" else "Update your GPU's driver, or try another --build."
        fix = missing_library_fix(reason) or other
        return Conflict("engine_unusable", f"The {build.name} build doesn't work here: {reason}", fix)

    def _decide(self, build: Build, new: Trial) -> InstalledEngine:
        home, record = self.settings.home, _record(build)
        earlier = InstalledEngine.load(home)
        if earlier == record:
            self.say(f"The {build.name} build is already the default, and it works.")
            return record
        self.say("Timing the present engine on the same model.")
        # The embedded engine is the one to beat unless an installed one is the default, and still works.
        old = self._time_old(earlier.program(home)) if earlier and earlier.is_default else None
        fallback = earlier if earlier and old else record.model_copy(update={"is_default": False})
        if old := old or self._time_old(None):
            self.say(f"A reply took {new.seconds:.3f} s with the new engine, and {old.seconds:.3f} s with the old.")
            if reason := reason_to_keep(old, new, build):
                self.say(f"The {build.name} build {reason}, so the old engine stays.")
                return fallback
        hardware = ", ".join(gpu.name for gpu in new.gpus) or "the CPU"
        self.say(f"The {build.name} build is now the default engine. It runs on {hardware}.")
        return record

    def _time_old(self, program: Path | None) -> Trial | None:
        try:
            return self._time(program)
        except TiltyardError as error:
            self.say(f"The old engine doesn't work: {error.problem.message}")
            return None

    def _time(self, program: Path | None) -> Trial:
        chosen = {"deployer": "local", "engine": "llama.cpp", "llama_server": program, "gpu_layers": None}
        return time_engine(self.settings.model_copy(update=chosen), self._scratch)


def remove_unused(settings: Settings) -> None:
    """Deletes the builds that neither the record nor `llama_server` names. No server may be running."""
    with _changing_engines(settings.home):
        _remove_unused(settings)


def uninstall(settings: Settings) -> None:
    with _changing_engines(settings.home):
        InstalledEngine.forget(settings.home)
        _remove_unused(settings)


def _remove_unused(settings: Settings) -> None:
    engines, installed = settings.home / ENGINES_FOLDER, InstalledEngine.load(settings.home)
    own = settings.llama_server and settings.llama_server.expanduser().resolve().parent
    for folder in [*engines.glob("llama-*/"), engines / "downloads", engines / "scratch"]:
        if folder.resolve() != own and not (installed and folder == installed.folder(settings.home)):
            shutil.rmtree(folder, ignore_errors=True)


def _record(build: Build) -> InstalledEngine:
    return InstalledEngine(release=RELEASE, build=build.name, is_default=True)


@contextlib.contextmanager
def _changing_engines(home: Path) -> Iterator[None]:
    make_home(home)
    engines = home / ENGINES_FOLDER
    try:
        engines.mkdir(exist_ok=True)
        with filelock.FileLock(engines / "install.lock").acquire(blocking=False):
            yield
    except filelock.Timeout:
        raise Conflict("install_running", f"another command is changing {engines}.", "Wait for it to end.") from None
    except OSError as error:
        fix = "Check its permissions and its free space, and try again."
        raise Conflict("install_failed", f"{engines} can't be changed: {error}.", fix) from None
