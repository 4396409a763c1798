"""The archives hold scripts that run a real llama.cpp. The cards that they and nvidia-smi report are SYNTHETIC."""

import json
import os
import platform
import pty
import random
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import filelock
import pytest

from tests.support.application import Application, invoke
from tests.support.disks import no_room
from tests.support.mirror import Mirror, tar_of
from tests.support.servers import TILTYARD, environment, eventually
from tiltyard.cli import engine, own_server
from tiltyard.serving.engines.launch import Gpu
from tiltyard.serving.installer import install, trial
from tiltyard.serving.installer.builds import RELEASE, Host, builds_to_try
from tiltyard.serving.installer.trial import Trial
from tiltyard.settings import load_settings
from tiltyard.settings.installed import InstalledEngine
from tiltyard.system import cards
from tiltyard.weights.convert.upstream import install as converter

pytestmark = pytest.mark.skipif(
    (platform.system(), platform.machine()) != ("Linux", "x86_64"), reason="the archives are those of Linux on x86-64"
)

CARD = "NVIDIA GeForce RTX 3060"
GPU = Gpu(name=CARD, memory_bytes=12 * 2**30, discrete=True)
LISTS_THE_CARD = f'[ "$1" = --list-devices ] && echo "  CUDA0: {CARD} (12288 MiB, 11000 MiB free)" && exit'
HINT = f"there is a card ({CARD}). To use it, run: tiltyard engine install"


def script(file, text):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(f"#!/bin/sh\n{text}\n")
    file.chmod(0o755)
    return file


def publish(mirror, real, name, first_line=""):
    [build] = builds_to_try(Host("Linux", "x64", None, []), name)
    programs = {
        "llama-server": f'#!/bin/sh\n{first_line}\nexec {real} "$@"\n',
        "llama-quantize": f'#!/bin/sh\nexec {Path(real).with_name("llama-quantize")} "$@"\n',
        "libggml.so": random.Random(0).randbytes(50_000).hex(),
    }
    for archive, data in zip(build.archives, [tar_of(programs), tar_of({"libcudart.so": ""}, "cudart")], strict=False):
        mirror.publish(archive, data)


@pytest.fixture
def mirror(llama_server, monkeypatch, tmp_path):
    monkeypatch.setattr(cards, "_PCI_DEVICES", tmp_path / "pci")
    monkeypatch.setattr(platform, "libc_ver", lambda: ("glibc", "2.39"))
    monkeypatch.setattr(trial, "_WIDTH", 256)
    monkeypatch.setattr(trial, "_LAYERS", 1)
    monkeypatch.delenv("CUDA_VISIBLE_DEVICES", raising=False)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    with Mirror() as server:
        for name in ("cpu", "vulkan", "cuda-12"):
            publish(server, llama_server, name)
        publish(server, llama_server, "cuda-13", LISTS_THE_CARD)
        yield server


@pytest.fixture
def card(mirror, tmp_path):
    script(tmp_path / "bin/nvidia-smi", f'[ "$1" ] && echo "{CARD}, 8.6" || echo "| CUDA Version: 13.0 |"')


@pytest.fixture
def speeds(monkeypatch):
    """Stands in for the timing, so that no test depends on which of two engines happens to be quicker."""
    trials = {"embedded": Trial([], 1), "cpu": Trial([], 0.5), "cuda-13": Trial([GPU], 0.1)}

    def time_engine(settings, _):
        name = settings.llama_server.parent.name if settings.llama_server else "embedded"
        return trials[name.removeprefix(f"llama-{RELEASE}-")]

    monkeypatch.setattr(install, "time_engine", time_engine)
    monkeypatch.setattr(install, "check_quantizer", lambda *_: None)
    return trials


def run_install(home, mirror, *flags, status=0, **settings):
    done = invoke(home, "engine", "install", "--no-converter", *flags, engine_mirror=mirror.url, **settings)
    assert done.returncode == status, done
    return done.stdout + done.stderr


def build_of(program):
    return program and program.parent.name.removeprefix(f"llama-{RELEASE}-")


def in_use(home):
    settings = load_settings(home)
    return build_of(settings.llama_server), build_of(settings.quantizer)


def test_a_card_is_found_and_its_build_is_installed_used_and_removed(home, mirror, card, monkeypatch):
    def with_a_fast_card(settings, scratch):
        found = trial.time_engine(settings, scratch)
        return Trial(found.gpus, found.seconds / 1e6 if found.gpus else found.seconds)

    monkeypatch.setattr(install, "time_engine", with_a_fast_card)
    assert f"now the default engine. It runs on {CARD}." in run_install(home, mirror)
    assert in_use(home) == ("cuda-13", "cuda-13")
    assert load_settings(home).llama_server.with_name("libcudart.so").exists()
    found = json.loads(invoke(home, "doctor", "--json").stdout)
    assert (found["gpus"][0]["name"], found["unused_cards"], found["advice"]) == (CARD, [], [])

    assert "Uninstalled the cuda-13 build" in invoke(home, "engine", "uninstall").stdout
    assert in_use(home) == (None, None)
    assert list((home / "engines").glob("*/")) == []


@pytest.mark.parametrize(("seconds", "words"), [(1.2, "is slower"), (0.95, "is no faster")])
def test_a_build_that_gains_nothing_is_kept_only_for_its_quantizer(home, mirror, speeds, seconds, words):
    speeds["cpu"] = Trial([], seconds)
    assert f"The cpu build {words}, so the old engine stays." in run_install(home, mirror)
    assert in_use(home) == (None, "cpu")


def test_builds_that_see_no_gpu_give_way_to_the_next(home, mirror, card, speeds):
    speeds |= dict.fromkeys(["cuda-13", "cuda-12", "vulkan"], Trial([], 0.1))
    assert "The vulkan build uses no GPU, so the old engine stays." in run_install(home, mirror)
    assert in_use(home) == (None, "vulkan")
    speeds["vulkan"] = Trial([GPU], 0.2)
    assert "The cuda-13 build sees no GPU." in run_install(home, mirror)
    assert in_use(home) == ("vulkan", "vulkan")
    assert [folder.name for folder in (home / "engines").glob("*/")] == [f"llama-{RELEASE}-vulkan"]


def test_a_gpu_build_stays_when_a_cpu_build_is_asked_for_and_is_not_fetched_twice(home, mirror, card, speeds):
    run_install(home, mirror)
    assert "already the default" in run_install(home, mirror)
    assert len(mirror.requests) == 2
    speeds["cpu"] = Trial([], 0.01)
    run_install(home, mirror, "--build", "cpu")
    assert in_use(home) == ("cuda-13", "cuda-13")


def test_a_broken_engine_is_not_replaced_by_one_slower_than_the_embedded(home, mirror, card, speeds, monkeypatch):
    run_install(home, mirror)
    script(load_settings(home).llama_server, "exit 1")
    speeds["cpu"], pretend = Trial([], 2), install.time_engine
    monkeypatch.setattr(
        install,
        "time_engine",
        lambda settings, scratch: (trial.time_engine if build_of(settings.llama_server) == "cuda-13" else pretend)(
            settings, scratch
        ),
    )
    assert "The old engine doesn't work" in run_install(home, mirror, "--build", "cpu")
    assert in_use(home) == (None, "cpu")


def test_a_build_that_cannot_start_names_the_missing_package(home, mirror, llama_server):
    fails = "echo 'error while loading shared libraries: libssl.so.3: cannot open shared object file' >&2; exit 127"
    publish(mirror, llama_server, "cpu", fails)
    assert "sudo apt install libssl3" in run_install(home, mirror, status=1)
    assert in_use(home) == (None, None)


def test_a_quantizer_that_writes_nothing_is_caught(tmp_path):
    with pytest.raises(install.TiltyardError, match="its quantizer failed"):
        trial.check_quantizer(script(tmp_path / "llama-quantize", "exit 0"), tmp_path)


def test_the_operators_own_engine_wins_and_so_does_its_quantizer(home, mirror, speeds, tmp_path):
    on_path, own = script(tmp_path / "bin/llama-quantize", ""), tmp_path / "own/llama-server"
    assert load_settings(home).quantizer == on_path
    assert f"llama_server is set, so {own} is still used" in run_install(home, mirror, llama_server=own)
    settings = load_settings(home, llama_server=own)
    assert (settings.llama_server, build_of(settings.quantizer)) == (own, "cpu")
    assert script(own.with_name("llama-quantize"), "") == settings.quantizer


def test_deleted_files_bring_back_the_embedded_engine(home, mirror, speeds):
    run_install(home, mirror)
    load_settings(home).llama_server.unlink()
    assert in_use(home) == (None, None)
    run_install(home, mirror)
    assert in_use(home) == ("cpu", "cpu")


def test_a_killed_install_leaves_the_old_engine_and_the_next_resumes(home, mirror, card, speeds):
    run_install(home, mirror, "--build", "cpu")
    arguments, env = (
        [*TILTYARD, "engine", "install", "--no-converter", "--build", "cuda-13"],
        environment(home, engine_mirror=mirror.url),
    )

    def kill():
        eventually(lambda: any(file.stat().st_size for file in (home / "engines/downloads").iterdir()))
        process.kill()

    mirror.cuts, mirror.on_cut = [30_000], kill
    with subprocess.Popen(arguments, env=env, stdout=subprocess.DEVNULL) as process:
        assert process.wait() == -9
    assert in_use(home) == ("cpu", "cpu")
    run_install(home, mirror)
    assert in_use(home) == ("cuda-13", "cuda-13")
    assert mirror.requests[-2][1] > 0


@pytest.mark.parametrize("room", [30_000, 80_000, 200_000], ids=["downloading", "unpacking", "trying"])
def test_a_full_disk_is_named_leaves_the_old_engine_and_the_next_install_works(home, mirror, card, speeds, room):
    run_install(home, mirror, "--build", "cpu")
    with pytest.MonkeyPatch.context() as patch, no_room(beyond=room):
        patch.setattr(install, "time_engine", trial.time_engine)
        assert "free space" in " ".join(run_install(home, mirror, status=1).split())
    assert (in_use(home), (home / "engines/scratch").exists()) == (("cpu", "cpu"), False)
    run_install(home, mirror)
    assert in_use(home) == ("cuda-13", "cuda-13")


def test_a_full_disk_is_named_when_the_converter_is_fetched(home, mirror, monkeypatch):
    monkeypatch.setattr(converter, "_run", lambda *_, **__: None)  # Neither venv nor pip.
    mirror.files[f"/llama.cpp-{converter.COMMIT}.tar.gz"], mirror.honours_range = bytes(100_000), False
    with no_room(beyond=50_000), pytest.raises(install.TiltyardError, match="free space"):
        converter.install_converter(home, list, mirror.url)
    assert list(home.glob("**/partial-*")) == []


def test_two_installs_do_not_run_at_once(home, mirror):
    with filelock.FileLock(home / "engines/install.lock"):
        assert "another command is changing" in run_install(home, mirror, status=1)


def test_a_running_server_keeps_its_files_and_is_told_to_restart(home, mirror, card, speeds):
    run_install(home, mirror, "--build", "cpu")
    old = load_settings(home).llama_server
    with Application(home):
        assert "Restart it to use the new one." in run_install(home, mirror)
        assert "Stop it" in invoke(home, "engine", "uninstall").stderr
    assert old.exists()


def test_without_a_terminal_an_idle_card_gets_one_line(home, card, settings, capsys, monkeypatch):
    report = invoke(home, "doctor").stdout
    assert f"{CARD} (not used)" in report
    assert HINT in report

    def stop(*_, **__):
        raise InterruptedError

    monkeypatch.setattr(engine, "describe_engine", lambda _: no_gpus())
    monkeypatch.setattr(own_server, "subprocess", SimpleNamespace(PIPE=None, Popen=stop))
    with pytest.raises(InterruptedError), own_server.own_server(settings, may_ask=True):
        pass
    said = capsys.readouterr()
    assert (said.out, said.err.count("\n"), HINT in said.err) == ("", 1, True)
    engine.offer_engine(settings.model_copy(update={"gpu_layers": 0}))
    assert capsys.readouterr().err == ""


async def no_gpus():
    return SimpleNamespace(gpus=[])


@pytest.mark.parametrize(
    ("typed", "build", "asks_again"), [(b"\n", "cuda-13", False), (b"n\n", None, False), (b"", None, True)]
)
def test_a_terminal_is_asked_once_and_not_waited_for(home, mirror, card, speeds, monkeypatch, typed, build, asks_again):
    keyboard, terminal = pty.openpty()
    os.write(keyboard, typed)
    os.set_blocking(keyboard, False)
    monkeypatch.setattr(engine, "_ANSWER_SECONDS", 60 if typed else 0)
    monkeypatch.setattr(engine, "describe_engine", lambda _: no_gpus())
    with os.fdopen(terminal) as stdin, os.fdopen(os.dup(terminal), "w") as stdout, monkeypatch.context() as patch:
        patch.setattr(sys, "stdin", stdin)
        patch.setattr(sys, "stdout", stdout)
        assert build_of(engine.offer_engine(load_settings(home, engine_mirror=mirror.url)).llama_server) == build
        asked = []
        patch.setattr(engine, "_ask", asked.append)
        engine.offer_engine(load_settings(home, engine_mirror=mirror.url))
        assert b"Install it now?" in os.read(keyboard, 100_000)
    os.close(keyboard)
    assert bool(asked) == asks_again
    assert (InstalledEngine.load(home) is None) == (build is None)
