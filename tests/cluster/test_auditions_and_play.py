"""An audition through the death of its worker, while one chat's requests go to two API servers in turn."""

import contextlib
import functools
from concurrent.futures import ThreadPoolExecutor

from tests.cluster.test_failover import ask
from tests.support.players import Player, Stage, assert_played_whole, blind_pair, outcomes, scene_requests
from tests.support.servers import Process, Server, eventually
from tiltyard.client import Conversation


def test_another_worker_plays_on_and_both_servers_count_one_chat(tmp_path, postgres, seaweed):
    shared = postgres.settings() | seaweed.settings() | {"worker_timeout": 10, "quiet_seconds": 0, "safety_samples": 1}
    player, query = Player("tonight"), functools.partial(ask, shared)
    with Stage() as mock, contextlib.ExitStack() as stack:
        servers = [stack.enter_context(Server(tmp_path / f"api{n}", run_pipeline=False, **shared)) for n in range(2)]
        victim = stack.enter_context(Process("worker", tmp_path / "victim", **shared))
        mock.allow(3)
        started = servers[0].client.audition(blind_pair(servers[0], mock), scenes=1, turns=5)
        eventually(mock.holds_a_turn)
        saved = query("SELECT played::text FROM audition_turns")
        stack.enter_context(Process("worker", tmp_path / "survivor", **shared))
        victim.process.kill()
        mock.allow()

        for turn in range(10):
            player.ask(servers[turn % 2].client)
        player.assert_counted(servers[0].client, query)
        assert query("SELECT count(DISTINCT conversation_key) FROM play_turns") == [(1,)]

        assert_played_whole(servers[1].client, started.audition_id, mock, 1, 5)
        assert len(saved) == 3
        assert set(saved) < set(query("SELECT played::text FROM audition_turns"))
        # Only the turn that was under way is asked for twice.
        assert len(scene_requests(mock)) == 2 * 5 + 1

        # Swipes that reach both servers at once are one turn, and so is a next message that was sent twice.
        chat = Conversation(memory="Odo sells maps.").then("user", "Any charts?")
        first = servers[0].client.chat("tonight", chat)
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(lambda server: server.client.chat("tonight", chat), servers * 2))
            before = sum(each.replies for each in servers[0].client.tally().models)
            chat = chat.then("bot", first.model_output).then("user", "How much?")
            list(pool.map(lambda server: server.client.chat("tonight", chat), servers))
        assert outcomes(servers[1].client)[-7:-2] == ["kept", *["swiped"] * 4]
        assert sum(each.replies for each in servers[1].client.tally().models) == before + 5
