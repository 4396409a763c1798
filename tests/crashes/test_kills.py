"""`kill -9` at seeded points. TILTYARD_TEST_KILLS sets how many; `make test-kills` runs fifty."""

import contextlib
import functools
import itertools
import os
import random
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.application import Application
from tests.support.models import BARE, scripted_model
from tests.support.players import Player, Stage, assert_played_whole, blind_pair
from tests.support.records import sql
from tests.support.servers import Server, eventually, has_ended
from tiltyard.client import Conversation, TiltyardError

pytestmark = pytest.mark.restarts

KILLS, ROWS = int(os.environ.get("TILTYARD_TEST_KILLS", 3)), 20_000
# Those in which the server is killed. A submission may have more.
STAGES = ["validate", "convert", "deploy", "stress", "profile", "safety"]


class Work:
    """Each kind of work starts, and returns at its seeded point. What the server acknowledged is noted."""

    def __init__(self, folder):
        self.folder, self.random, self.pool = folder, random.Random(0), ThreadPoolExecutor(4)
        self.submissions, self.voters, self.imports, self.battle = [], set(), set(), None
        self._stages, self._names = itertools.cycle(STAGES[1:] + STAGES[:1]), map(str, itertools.count())

    def pipeline(self, server):
        repo = scripted_model(self.folder / next(self._names))
        (repo / "generation_config.json").write_text(f'{{"note": "{repo.name}"}}')
        self.submissions.append(server.submit(repo, best_of=1))
        stage = next(self._stages)
        query = "SELECT 1 FROM jobs WHERE submission_id = :id AND kind = :stage AND state != 'waiting'"
        eventually(lambda: sql(server.home, query, id=self.submissions[-1], stage=stage))
        time.sleep(self.random.uniform(0, 0.8 if stage in ("convert", "deploy") else 0.1))

    def voting(self, server):
        def vote():
            while server.client.vote(self.battle, "a", voter_id=(voter := next(self._names))).counted:
                self.voters.add(voter)

        enough = len(self.voters) + self.random.randint(1, 40)
        for _ in range(3):
            self.pool.submit(vote)
        eventually(lambda: len(self.voters) >= enough)

    def importing(self, server):
        def send(files):
            with contextlib.suppress(TiltyardError):
                self.imports |= {each.file for each in server.client.import_files(files)}

        def pair_of_files():
            files = [self.folder / f"{next(self._names)}.csv" for _ in range(2)]
            for file in files:
                rows = (f"x,y,a,{file.stem} {number},{number}\n" for number in range(ROWS // 2))
                file.write_text("model_a,model_b,winner,voter,conversation\n" + "".join(rows))
            return files

        # One import shows how long they take, and the next is cut at some share of that.
        whole, cut, started = pair_of_files(), pair_of_files(), time.monotonic()
        send(whole)
        seconds = time.monotonic() - started
        self.pool.submit(send, cut)
        time.sleep(self.random.uniform(0.1, 1.0) * seconds)


def test_nothing_acknowledged_is_lost_no_process_is_left_and_every_submission_ends(home, tmp_path, scripted):
    work, settings = Work(tmp_path), {"quiet_seconds": 0, "safety_samples": 3}
    for kind in itertools.islice(itertools.cycle([work.pipeline, work.voting, work.importing]), KILLS):
        with Server(home, **settings) as server:
            if work.battle is None:
                work.submissions += [
                    server.deploy(scripted, formatter=BARE | {"response_template": cue}) for cue in "45"
                ]
                work.battle = server.client.battle(Conversation().then("user", "Hello")).battle_id
            kind(server)
            children = server.children()
            server.process.kill()
            eventually(lambda children=children: all(map(has_ended, children)))
    work.pool.shutdown()

    with Server(home, **settings) as server:
        for submission_id in work.submissions:
            log = list(server.client.logs(submission_id, follow=True))
            done = [event.stage for event in log if event.entry.startswith("Done in")]
            assert sorted(done) == sorted(stage.name for stage in server.client.show(submission_id).stages)
            assert [stage for stage in done if stage in STAGES] == STAGES
            assert [event.status for event in log if event.status] == ["pending", "deployed"]
        stored = [voter for (voter,) in sql(home, "SELECT app_id FROM votes JOIN voters ON voters.id = voter_id")]
        assert work.voters <= set(stored)
        assert len(stored) == len(set(stored)) == server.client.show(work.submissions[0]).num_battles
        imports = server.client.imports()
        assert work.imports <= {each.file for each in imports}
        assert {row.battles for row in server.client.leaderboard().imported} == {len(imports) * ROWS // 2}
        assert len(imports) % 2 == 0
        keys = {server.client.show(each).artifact.key for each in work.submissions}
        eventually(lambda: {file.parent.name for file in server.artifact_files()} == keys)
    assert sql(home, "PRAGMA integrity_check") == [("ok",)]


def test_an_audition_and_blind_play_lose_no_saved_turn_and_count_none_twice(home):
    chance, player, saved, turns = random.Random(0), Player("tonight"), set(), min(1 + KILLS, 100)

    def play(client):
        with contextlib.suppress(TiltyardError):
            while True:
                player.ask(client)
                time.sleep(0.1)  # A person's chat holds up the audition.

    def played():
        return set(sql(home, "SELECT submission_id, scene_id, turn, played FROM audition_turns"))

    with Stage() as mock, ThreadPoolExecutor(1) as pool:
        for kill in range(KILLS):
            with Server(home, quiet_seconds=0, safety_samples=1) as server:
                if not kill:
                    audition_id = server.client.audition(blind_pair(server, mock), scenes=2, turns=turns).audition_id
                # Too few for the audition to end before the last kill.
                mock.allow(chance.randint(2, 4))
                eventually(lambda saved=saved: played() > saved)
                enough, playing = len(player.heard) + chance.randint(1, 4), pool.submit(play, server.client)
                eventually(lambda enough=enough: len(player.heard) >= enough)
                time.sleep(chance.uniform(0, 0.3))
                server.process.kill()
                playing.result()
            saved |= played()
            mock.allow(0)
        mock.allow()
        with Application(home, quiet_seconds=0, safety_samples=1) as server:
            assert_played_whole(server.client, audition_id, mock, 2, turns)
            player.assert_counted(server.client, functools.partial(sql, home))
    assert saved < played()
    assert sql(home, "PRAGMA integrity_check") == [("ok",)]
