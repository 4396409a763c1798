"""Long runs of the parsers' fuzz tests, and of odd values and schemathesis against a server of its own on loopback.

Run it as `python -m scripts.fuzz`. Its caps need Linux.
"""

import argparse
import contextlib
import os
import resource
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from scripts.odd_values import Target, try_odd_values
from tests.support.models import BARE, scripted_model
from tests.support.servers import Server
from tiltyard.client import Client, Conversation
from tiltyard.scoring.encoder import Encoder
from tiltyard.system.home import LocalAccess

MEMORY, CPU_SECONDS = 4 * 2**30, 3600
# These would end the model that the other routes need.
ENDS_THE_MODEL = "deactivate|teardown"
# An admin may name any host or folder, so made-up submissions are only sent with a developer's key.
NAMES_A_SOURCE = "submit|preview|check|/submissions$"


def parsers(examples: int) -> int:
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))
    command = [sys.executable, "-m", "pytest", "--quiet", "--tb=short", "tests/fuzz"]
    return subprocess.call(command, env=os.environ | {"TILTYARD_TEST_FUZZ": str(examples)})


@contextlib.contextmanager
def target() -> Iterator[Target]:
    Encoder.load(threads=1)  # The server needs it in the cache, and can't download it.
    os.environ |= {"HF_HUB_OFFLINE": "1", "NO_PROXY": "127.0.0.1"}  # A made-up repo's name goes nowhere.
    with tempfile.TemporaryDirectory() as scratch:
        repo = scripted_model(Path(scratch, "model"))
        limits = {"tokens_per_minute": 10**9, "max_pending": 1000, "max_best_of": 8, "max_output_tokens": 64}
        with Server(Path(scratch, "home"), chaiverse_api=True, allowed_folders=repo, **limits) as server:
            resource.prlimit(server.process.pid, resource.RLIMIT_DATA, (MEMORY, MEMORY))
            key = server.new_key("ann")
            ann, params = Client(server.url, key), {"max_input_tokens": 128, "max_output_tokens": 8, "best_of": 1}
            for cue in "45":
                draft = {"model_repo": str(repo), "formatter": BARE | {"response_template": cue}}
                model = ann.wait(ann.submit(draft | {"generation_params": params}).submission_id).submission_id
            chat = Conversation().then("user", "hi")
            yield Target(server, key, str(repo), model, ann.battle(chat).battle_id, ann.chat(model, chat).reply_id)


def api(examples: int, schemathesis: str) -> int:
    with target() as (server, key, _, model, battle, reply):
        real = {"path.submission_id": model, "path.name": model, "body.model": model, "path.battle_id": battle}
        lines = (f'"{name}" = "{value}"\n' for name, value in (real | {"body.reply_id": reply}).items())
        (server.home.parent / "schemathesis.toml").write_text("[parameters]\n" + "".join(lines))
        command = [schemathesis, "run", f"{server.url}/openapi.json", f"--max-examples={examples}"]
        command += ["--checks=not_a_server_error", "--phases=fuzzing", "--request-timeout=30", "--max-redirects=0"]
        runs = {key: ENDS_THE_MODEL, LocalAccess.load(server.home).key: f"{ENDS_THE_MODEL}|{NAMES_A_SOURCE}"}
        options = (
            [f"--header=Authorization: Bearer {key}", f"--exclude-path-regex={out}"] for key, out in runs.items()
        )
        return max(subprocess.call(command + each, cwd=server.home.parent) for each in options)


def fields() -> int:
    with target() as running:
        return try_odd_values(running)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=["parsers", "fields", "api"])
    parser.add_argument("--examples", type=int, help="For each parser (2000) or route (25).")
    parser.add_argument("--schemathesis", default="schemathesis", help="The program, from an environment of its own.")
    given = parser.parse_args()
    if given.target == "fields":
        sys.exit(fields())
    sys.exit(
        api(given.examples or 25, given.schemathesis) if given.target == "api" else parsers(given.examples or 2000)
    )


if __name__ == "__main__":
    main()
