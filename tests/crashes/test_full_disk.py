"""The server is allowed no more bytes. With TILTYARD_TEST_SMALL_DISK, the file system at that path is really filled."""

import contextlib
import functools
import os
import tempfile
from pathlib import Path

import psutil
import pytest

from tests.support.application import invoke
from tests.support.disks import no_room
from tests.support.models import BARE
from tests.support.players import Player, Stage, assert_played_whole, blind_pair
from tests.support.records import sql
from tests.support.servers import Server, eventually
from tiltyard.client import Conversation, TiltyardError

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


@pytest.mark.skipif(not psutil.LINUX, reason="only Linux can limit a running process")
def test_an_audition_waits_for_room_blind_play_is_refused_and_a_report_keeps_its_old_file(home, tmp_path):
    home, player = Path(tempfile.mkdtemp(dir=SMALL_DISK)) if SMALL_DISK else home, Player("tonight")

    def refusal():
        try:
            player.ask(server.client)
        except TiltyardError as error:
            return error.problem.code

    with Stage() as mock, Server(home, quiet_seconds=0, safety_samples=1) as server:
        models = blind_pair(server, mock)
        mock.allow(3)
        audition_id = server.client.audition(models, scenes=2, turns=3).audition_id
        eventually(mock.holds_a_turn)
        assert [refusal() for _ in range(3)] == [None] * 3
        with full_disk(server):
            assert eventually(refusal) == "records_unavailable"
            mock.allow()
            assert {eventually(refusal) for _ in range(10)} == {"records_unavailable"}
            assert server.http.post("/auditions", json={"models": models[:1]}).status_code == 503
            assert "Still to finish" in server.client.publish_audition(audition_id)
        assert_played_whole(server.client, audition_id, mock, 2, 3)
        player.assert_counted(server.client, functools.partial(sql, home))

        (out := tmp_path / "published" / "report.html").parent.mkdir()
        out.write_text("Last week's")
        with no_room():
            done = invoke(home, "auditions", "show", audition_id, "--out", out)
        assert (done.returncode, f"{out.name} can't be written" in done.stderr.replace("\n", "")) == (1, True)
        assert [file.read_text() for file in out.parent.iterdir()] == ["Last week's"]
