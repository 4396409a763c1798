"""The server is allowed no more bytes. With TILTYARD_TEST_SMALL_DISK, the file system at that path is really filled."""

import contextlib
import os
import tempfile
from pathlib import Path

import psutil
import pytest

from tests.support.models import BARE
from tests.support.records import sql
from tests.support.servers import Server, eventually
from tiltyard.client import Conversation

pytestmark = pytest.mark.restarts

SMALL_DISK = os.environ.get("TILTYARD_TEST_SMALL_DISK")


@contextlib.contextmanager
def full_disk(server):
    if SMALL_DISK:
        with tempfile.TemporaryFile(dir=SMALL_DISK, buffering=0) as ballast:
            with contextlib.suppress(OSError):
                while True:
                    ballast.write(bytes(4096))
            yield
    else:
        process = psutil.Process(server.process.pid)
        before = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, (1, before[1]))
        yield
        process.rlimit(psutil.RLIMIT_FSIZE, before)


@pytest.mark.skipif(not psutil.LINUX, reason="only Linux can limit a running process")
def test_a_full_disk_refuses_writes_loses_nothing_and_needs_no_restart(home, scripted):
    home = Path(tempfile.mkdtemp(dir=SMALL_DISK)) if SMALL_DISK else home
    with Server(home) as server:
        models = [server.deploy(scripted, formatter=BARE | {"response_template": cue}) for cue in "45"]
        path = f"/battles/{server.client.battle(Conversation().then('user', 'Hello')).battle_id}/vote"
        answers = []

        def vote():
            answers.append(server.http.post(path, json={"winner": "a", "voter_id": str(len(answers))}))
            return answers[-1]

        under_way = server.submit(scripted, best_of=32)
        eventually(lambda: server.stage(under_way, "stress").state != "waiting")
        with full_disk(server):
            while vote().is_success:
                assert len(answers) < 5000
            assert (answers[-1].status_code, answers[-1].json()["code"]) == (503, "records_unavailable")
            assert "Retry-After" in answers[-1].headers
            assert server.client.show(models[0]).num_battles == len(answers) - 1
            eventually(lambda: not vote().is_success and len(answers) > 15)
        assert vote().is_success
        assert server.client.wait(under_way).status == "deployed"
        server.deploy(scripted, best_of=1)
    assert sql(home, "SELECT count(*) FROM votes") == [(sum(answer.is_success for answer in answers),)]
