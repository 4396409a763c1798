"""A backup that is taken in the midst of an audition, a paused job and blind play."""

import functools
import json

import pytest

from tests.support import cards
from tests.support.application import Application, invoke
from tests.support.players import Player, Stage, assert_played_whole, blind_pair, scene_requests
from tests.support.records import every_row, sql
from tests.support.servers import eventually

pytestmark = pytest.mark.restarts

SETTINGS = {"quiet_seconds": 0, "safety_samples": 1}
NEWER_TABLES = ("auditions", "audition_turns", "plays", "play_turns", "play_marks", "keep_tallies", "characters")


def test_all_of_it_goes_on_from_the_copy(home, tmp_path):
    player, copy, file = Player("tonight"), tmp_path / "copy", tmp_path / "backup.zip"
    lore = {"entries": [{"keys": ["evening"], "content": "The quay floods."}]}
    (card := tmp_path / "card.json").write_text(json.dumps(cards.versioned(3, character_book=lore)))
    with Stage() as mock:
        with Application(home, **SETTINGS) as server:
            models = blind_pair(server, mock)
            server.client.import_files([card])
            for _ in range(5):
                player.ask(server.client)
            mock.allow(2)
            running = server.client.audition(models, scenes=1, turns=3)
            eventually(mock.holds_a_turn)
            own = [server.client.characters()[0].greeting()]
            paused = server.client.audition(models[:1], characters=own, turns=1, fresh=True)
            server.client.pause_job(paused.job.job_id)
            invoke(home, "backup", file).check_returncode()
            before = every_row(home)
        invoke(copy, "restore", file).check_returncode()
        after = every_row(copy)
        assert [name for name in NEWER_TABLES if not before[name] or before[name] != after[name]] == []

        mock.allow()
        with Application(copy, **SETTINGS) as server:
            assert_played_whole(server.client, running.audition_id, mock, 1, 3)
            # Only the turn that was under way is asked for twice.
            assert len(scene_requests(mock)) == 2 * 3 + 1
            assert server.client.job(paused.job.job_id).state == "paused"
            server.client.resume_job(paused.job.job_id)
            assert server.client.wait_for_audition(paused.audition_id).job.state == "done"
            assert "The quay floods." in str(mock.requests)
            player.assert_counted(server.client, functools.partial(sql, copy))
