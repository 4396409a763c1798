"""`kill -9` at seeded points of an engine's install, from a mirror. The new build's card is SYNTHETIC."""

import itertools
import random
import subprocess
import sys
import time

import psutil
import pytest

from tests.crashes.test_kills import KILLS
from tests.engines import test_install
from tests.engines.test_install import LISTS_THE_CARD, in_use, publish
from tests.support.mirror import Mirror
from tests.support.servers import environment, eventually, has_ended
from tiltyard.serving.installer.archives import unpack
from tiltyard.serving.installer.builds import RELEASE
from tiltyard.settings import load_settings
from tiltyard.settings.installed import InstalledEngine

pytestmark = [pytest.mark.restarts, test_install.pytestmark]

# The real command, with a smaller model for its trials.
INSTALL = """
from tiltyard.cli.app import main
from tiltyard.serving.installer import trial
trial._WIDTH, trial._LAYERS = 256, 1
main()
"""
# What it says as each step begins. A kill in the midst of a download has a test of its own.
STEPS = ["Trying the", "Timing the present", "A reply took"]


def go_back_to_the_old_engine(home, archive):
    old = InstalledEngine(release=RELEASE, build="cpu", is_default=True)
    unpack(archive, old.folder(home))
    old.save(home)


def test_an_engine_always_works_no_process_is_left_and_the_next_install_tidies_up(home, tmp_path, llama_server):
    def install():
        command = [sys.executable, "-u", "-c", INSTALL, "engine", "install", "--no-converter", "--build", "cuda-13"]
        return psutil.Popen(command, env=environment(home, engine_mirror=mirror.url), stdout=subprocess.PIPE, text=True)

    chance, archive = random.Random(0), tmp_path / "old.tar.gz"
    with Mirror() as mirror:
        publish(mirror, llama_server, "cpu")
        archive.write_bytes(*mirror.files.values())
        publish(mirror, llama_server, "cuda-13", LISTS_THE_CARD)
        for step in itertools.islice(itertools.cycle(STEPS), KILLS):
            go_back_to_the_old_engine(home, archive)
            with install() as process:
                assert any(line.startswith(step) for line in process.stdout)
                if starts_an_engine := step != STEPS[-1]:
                    eventually(lambda process=process: process.children() or has_ended(process))
                time.sleep(chance.uniform(0, 0.3 if starts_an_engine else 0.01))
                children = process.children(recursive=True)
                process.kill()
            eventually(lambda children=children: all(map(has_ended, children)))
            assert in_use(home) in [("cpu", "cpu"), ("cuda-13", "cuda-13")]
            subprocess.run([load_settings(home).llama_server, "--version"], capture_output=True, check=True)
        with install() as process:
            assert "quantizer is installed" in process.communicate()[0]
    assert list((home / "engines").glob("*/")) == [load_settings(home).llama_server.parent]
