"""An upload that meets a full disk, and a backup that is killed."""

import signal
import subprocess

import psutil
import pytest

from tests.support.application import Application
from tests.support.records import open_records
from tests.support.servers import TILTYARD, Server, environment, eventually
from tiltyard.backups.saving import back_up

pytestmark = pytest.mark.restarts


@pytest.mark.skipif(not psutil.LINUX, reason="only Linux can limit a running process")
def test_an_import_on_a_full_disk_is_refused_for_now(home):
    # Up to a megabyte is held in memory, and the rest in a temporary file.
    small, large = (b"model_a,model_b,winner,note\n" + (b"x,y,x," + b"n" * 200 + b"\n") * rows for rows in (3, 8000))
    with Server(home) as server:
        process = psutil.Process(server.process.pid)
        before = process.rlimit(psutil.RLIMIT_FSIZE)
        for data, room, code in (
            (large, 1, "disk_full"),
            (large, 10**6, "disk_full"),
            (small, 1, "records_unavailable"),
        ):
            process.rlimit(psutil.RLIMIT_FSIZE, (room, before[1]))
            answer = server.http.post("/imports", files={"files": ("votes.csv", data)})
            assert (answer.status_code, answer.json()["code"], "Retry-After" in answer.headers) == (503, code, True)
        process.rlimit(psutil.RLIMIT_FSIZE, before)
        assert server.http.post("/imports", files={"files": ("votes.csv", large)}).json()[0]["added"] == 8000


@pytest.fixture
def backing_up(home, tmp_path):
    """A backup that is frozen once it has begun to copy the records."""
    (folder := tmp_path / "backups").mkdir()
    with open_records(home):
        pass
    (home / "artifacts/big").mkdir(parents=True)
    with (home / "artifacts/big/model.gguf").open("wb") as file:
        file.truncate(2**31)
    with subprocess.Popen([*TILTYARD, "backup", folder / "one.zip"], env=environment(home)) as process:
        eventually(lambda: list(folder.glob("*/records.db")))
        process.send_signal(signal.SIGSTOP)
        (home / "artifacts/big/model.gguf").unlink()
        yield process, folder
        process.kill()


def test_a_backup_that_is_told_to_end_leaves_nothing(backing_up):
    process, folder = backing_up
    process.terminate()
    process.send_signal(signal.SIGCONT)
    assert (process.wait() != 0, list(folder.iterdir())) == (True, [])


def test_what_a_killed_backup_left_is_in_plain_sight_until_a_server_clears_it(backing_up, home, settings):
    process, folder = backing_up
    back_up(settings, folder / "two.zip", artifacts=False, secrets=False)
    assert list(folder.glob("tiltyard-unfinished-*/records.db")), "a live backup's folder was cleared"
    process.kill()
    process.wait()
    with Application(home):
        eventually(lambda: list(folder.iterdir()) == [folder / "two.zip"])
    assert not list(home.glob("tiltyard-unfinished-*"))
