"""Several models on one machine, through a real server."""

import concurrent.futures
import sqlite3

from tests.support.application import Application
from tests.support.models import BARE, scripted_model
from tests.support.servers import eventually
from tiltyard.client import Conversation

HELLO = Conversation().then("user", "4")


def different_models(folder, count):
    return [scripted_model(folder / f"model-{n}", rope_theta=10_000 + n) for n in range(count)]


def most_loaded_at_once(home):
    with sqlite3.connect(home / "records.db") as records:
        spans = records.execute("SELECT created_at, coalesce(removed_at, 'never') FROM deployments").fetchall()
    return max(sum(start <= moment < end for start, end in spans) for moment, _ in spans)


def test_five_artifacts_all_answer_under_a_budget_that_holds_two(home, tmp_path):
    with Application(home, memory_gb=0.5) as server:
        models = [server.submit(repo, BARE) for repo in different_models(tmp_path, 5)]
        assert len({server.wait(each).artifact.key for each in models}) == 5
        with concurrent.futures.ThreadPoolExecutor(5) as pool:
            replies = list(pool.map(lambda each: server.client.chat(each, HELLO).model_output, models))
        assert replies == ["One"] * 5
        assert len(server.children()) == 2
    assert most_loaded_at_once(home) == 2


def test_a_persons_chat_overtakes_a_safety_run_that_holds_the_only_room(home, tmp_path):
    scored, wanted = different_models(tmp_path, 2)
    with Application(home, memory_gb=0.3, quiet_seconds=0, safety_samples=100_000) as server:
        background = server.deploy(scored, best_of=1)
        eventually(lambda: server.client.show(background).family_friendly_samples)
        assert server.client.chat(server.deploy(wanted, formatter=BARE), HELLO).model_output == "One"
        so_far = server.client.show(background).family_friendly_samples
        eventually(lambda: server.client.show(background).family_friendly_samples > so_far)
        assert server.stage(background, "safety").state == "running"
    assert most_loaded_at_once(home) == 1


def test_an_idle_model_is_unloaded_and_a_full_store_gives_up_unused_artifacts_first(home, tmp_path):
    first, second = different_models(tmp_path, 2)
    with Application(home, idle_seconds=1, disk_gb=0.0005) as server:
        old = server.deploy(first, formatter=BARE)
        eventually(lambda: not server.children())
        assert server.client.chat(old, HELLO).model_output == "One"

        refused = server.wait(server.submit(second))
        assert refused.failure.code == "over_disk_quota"
        assert server.stage(refused.submission_id, "validate").state == "failed"
        server.client.deactivate(old)
        new = server.client.show(server.deploy(second))
        assert {file.parent.name for file in server.artifact_files()} == {new.artifact.key}
