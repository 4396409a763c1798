"""The whole job, on the real model and the real engine."""

import math
import sqlite3

import pytest

from tests.support.models import REAL_MODEL
from tests.support.servers import Server
from tiltyard.client import Conversation

SMALL = {"max_input_tokens": 32, "max_output_tokens": 6}


def test_from_submit_to_leaderboard(home):
    with Server(home, quiet_seconds=1) as server:
        client = server.client
        first = server.deploy(REAL_MODEL, best_of=2, **SMALL)
        [engine] = server.children()

        second = server.deploy(REAL_MODEL, formatter="auto", best_of=1, **SMALL)
        assert (first, second) == ("huggingfacetb-smollm2-1_47351_v1", "huggingfacetb-smollm2-1_47351_v2")
        assert "Reused artifact" in server.log(second)
        assert server.children() == [engine]
        with sqlite3.connect(home / "records.db") as records:
            assert records.execute("SELECT count(*) FROM deployments").fetchone() == (1,)

        chat = Conversation(memory="Wren keeps a lighthouse.", bot_name="Wren").then("user", "How is the sea?")
        reply = client.chat(first, chat, seed=1)
        assert reply.model_output == max(reply.candidates, key=lambda each: each.score).text != ""

        for _ in range(3):
            battle = client.battle(chat)
            winner = client.vote(battle.battle_id, "a").model_a
        client.deactivate(second)
        log = "\n".join(event.entry for event in client.logs(first, follow=True))
        board = {row.submission_id: row for row in client.leaderboard().rows}

    assert sum(row.num_wins for row in board.values()) == 3
    assert board[winner].num_wins >= 1
    top, bottom = board.values()
    assert top.num_wins > bottom.num_wins
    assert bottom.celo_rating < 1000 < top.celo_rating
    assert (top.rank, bottom.rank) == (1, 1)

    record = board[first]
    states = {stage.name: stage.state for stage in record.stages}
    assert set(states.values()) == {"done"}
    assert states.keys() >= {"validate", "convert", "deploy", "stress", "profile", "safety"}
    assert "drift" not in states
    assert (record.model_architecture, record.model_size, len(record.model_commit)) == ("LlamaForCausalLM", "135M", 40)
    assert 140e6 < record.artifact.size_bytes < 150e6
    assert (record.stress.requests, record.stress.failures, len(record.stress.percentiles)) == (6, 0, 12)
    assert log.count("tokens in (0 cached)") == 6
    assert [level.batch_size for level in record.latencies] == [1, 2, 3, 4, 5]
    assert (record.family_friendly_samples, record.gpu_counts) == (6, {})
    share = record.family_friendly_score
    assert share >= 0.5
    assert record.family_friendly_standard_error == pytest.approx(math.sqrt(share * (1 - share) / 6))
