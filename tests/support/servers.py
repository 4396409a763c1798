"""Real servers and real commands, as child processes."""

import inspect
import os
import re
import ssl
import subprocess
import sys
import time

import httpx2
import psutil

from tests.support.records import database_settings
from tiltyard.client import Client
from tiltyard.system.home import LocalAccess

TILTYARD = [sys.executable, "-m", "tiltyard"]
PATIENCE = int(os.environ.get("TILTYARD_TEST_PATIENCE", 600))  # Seconds.
# Background stages stay paused unless a test lowers `quiet_seconds`.
SERVER_SETTINGS = {"quiet_seconds": 3600, "safety_samples": 6}
# The servers speak plain HTTP, and loading the usual ones costs more than most requests.
_NO_CERTIFICATES = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def environment(home, **settings):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("TILTYARD_")}
    # One thread: an engine's threads wait for each other at every step, which is very slow on a busy CI host.
    chosen = {"home": home, "threads": 1, **({} if "database_url" in settings else database_settings(home)), **settings}
    return inherited | {f"TILTYARD_{name.upper()}": str(value) for name, value in chosen.items()}


def run(home, *arguments, typed="", **settings):
    command = [*TILTYARD, *map(str, arguments)]
    env = environment(home, **settings) | {"COLUMNS": "120"}
    return subprocess.run(command, env=env, input=typed, capture_output=True, text=True, timeout=600)


def eventually(condition, seconds=PATIENCE):
    """The limit only ends a hang; nothing here measures speed."""
    __tracebackhide__ = True
    deadline, pause = time.monotonic() + seconds, 0.05
    while not (value := condition()):
        if time.monotonic() >= deadline:
            raise AssertionError(f"waited {seconds:g} s for {_described(condition)}\nIts last value was {value!r}.")
        time.sleep(pause)
        pause = min(1.5 * pause, 0.2)
    return value


def _described(condition):
    try:
        lines, number = inspect.getsourcelines(condition)
    except (OSError, TypeError):
        return repr(condition)
    return f"{inspect.getsourcefile(condition)}:{number}:\n{''.join(lines).rstrip()}"


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


class Process:
    """A server or a worker."""

    def __init__(self, command, home, stderr=None, **settings):
        self.home = home
        env = environment(home, **SERVER_SETTINGS | settings)
        arguments = [*TILTYARD, command, "--port", "0"]
        self.process = subprocess.Popen(arguments, env=env, stdout=subprocess.PIPE, stderr=stderr, text=True)
        [self.url] = re.findall(r" at (http\S+)", self.process.stdout.readline())

    def children(self):
        return [child for child in psutil.Process(self.process.pid).children(recursive=True) if not has_ended(child)]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.communicate(timeout=600)


class Operator:
    """What a test does with the server on `self.home`, wherever that runs."""

    def connect(self):
        self.client = Client(home=self.home)
        self.http = self.http_with(LocalAccess.load(self.home).key)

    def http_with(self, key):
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        url = f"{self.client.url}/api/v1"
        return httpx2.Client(base_url=url, headers=headers, timeout=600, trust_env=False, verify=_NO_CERTIFICATES)

    def new_key(self, name):
        return self.http.post("/keys", json={"name": name}).json()["key"]

    def submit(self, repo, formatter="pygmalion", name=None, **params):
        small = {"max_input_tokens": 128, "max_output_tokens": 8, "best_of": 2}
        fields = {"model_repo": str(repo), "model_name": name, "formatter": formatter}
        return self.client.submit(fields | {"generation_params": small | params}).submission_id

    def wait(self, submission_id):
        """As `client.wait`, which looks only twice a second."""
        return eventually(lambda: (record := self.client.show(submission_id)).status != "pending" and record)

    def deploy(self, repo, **fields):
        record = self.wait(self.submit(repo, **fields))
        assert record.status == "deployed", record.failure
        return record.submission_id

    def stage(self, submission_id, name):
        return next(stage for stage in self.client.show(submission_id).stages if stage.name == name)

    def log(self, submission_id):
        return "\n".join(event.entry for event in self.client.logs(submission_id))

    def artifact_files(self):
        return [path for path in (self.home / "artifacts").glob("*/**/*") if path.is_file()]


class Server(Process, Operator):
    """For tests about the process. The others use `tests.support.application`."""

    def __init__(self, home, **settings):
        super().__init__("serve", home, **settings)
        self.connect()
