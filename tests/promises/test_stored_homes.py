"""What a release stored opens, whole, in every later one. No folder under `homes` is ever changed."""

import hashlib
import json
import shutil
import sqlite3
from pathlib import Path

import pytest

from tests.promises.stored import assert_within, everything_shown
from tests.support.application import Application
from tests.support.endpoints import MockEndpoint
from tests.support.players import outcomes
from tests.support.records import sql
from tests.support.servers import eventually, run
from tiltyard.backups.restoring import restore
from tiltyard.client import Conversation
from tiltyard.settings import load_settings

RELEASED = sorted(Path(__file__).with_name("homes").iterdir())


def carry_on_the_audition_and_the_play(server, endpoint, expected):
    moved = {"old": expected["endpoint"], "new": endpoint.url}
    sql(
        server.home,
        "UPDATE submissions SET fields = replace(fields, :old, :new), draft = replace(draft, :old, :new)",
        **moved,
    )
    server.client.resume_job(expected["paused_job"])
    eventually(lambda: server.client.job(expected["paused_job"]).ended_at)
    audition_id = server.client.auditions()[0].audition_id
    [played] = server.client.show_audition(audition_id, transcripts=True).transcripts
    assert [turn.reply == "Hello" for turn in played.turns] == [False, False, True]
    assert "Zoë" in server.client.publish_audition(audition_id, own_characters=True)
    # The stored hashes still find the chat, and the stored card's lore still fires.
    before = outcomes(server.client)
    server.client.chat("tonight", Conversation(**expected["next_message"]))
    assert (outcomes(server.client).count("kept"), "open" in before) == (before.count("kept") + 1, True)
    server.client.chat("tonight", server.client.characters()[0].greeting().then("user", "Good evening."))
    assert "The quay floods." in str(endpoint.requests[-1])


@pytest.mark.parametrize("release", RELEASED, ids=lambda folder: folder.name)
def test_a_released_home_opens_whole_and_its_work_goes_on(home, release):
    shutil.copytree(release / "home", home)
    expected = json.loads((release / "expected.json").read_text("utf-8"))
    with Application(home) as server, MockEndpoint() as endpoint:
        assert_within(expected["shown"], everything_shown(server))
        # The same scenes, asked for again, are found under their ids and so are answered already.
        assert_within(expected["shown"]["/preparation"], server.client.prepare(count=2).model_dump())
        if "paused_job" in expected:
            carry_on_the_audition_and_the_play(server, endpoint, expected)
        assert server.http_with(expected["key"]).get("/submissions").status_code == 200
        added = server.client.submit(
            {"submission_type": "function", "endpoint": {"url": endpoint.url, "model": "m"}, "reward_model": "house@1"}
        )
        assert server.wait(added.submission_id).status == "deployed"
        assert server.client.chat(added.submission_id, Conversation().then("user", "Hi")).model_output == "Hello"
        # This reads the stored api_key, which needs the home's secret key.
        assert server.client.resubmit(expected["with_api_key"]).status == "pending"


@pytest.mark.parametrize("release", RELEASED, ids=lambda folder: folder.name)
def test_a_released_backup_is_restored(home, release):
    assert restore(load_settings(home), release / "backup.zip").votes > 0
    with sqlite3.connect(home / "records.db") as records:
        assert records.execute("SELECT count(*) FROM submissions").fetchone() == (5,)
    assert (home / "rewards" / "house" / "1" / "reward.json").exists()
    with Application(home) as server:
        assert_within(json.loads((release / "expected.json").read_text("utf-8"))["shown"], everything_shown(server))


def test_a_home_from_a_newer_version_is_refused_untouched(home):
    def digests():
        files = (file for file in home.rglob("*") if file.is_file() and file.name != "server.lock")
        return {file: hashlib.sha256(file.read_bytes()).digest() for file in files}

    shutil.copytree(RELEASED[-1] / "home", home)
    records = sqlite3.connect(home / "records.db")
    with records:
        records.execute("UPDATE alembic_version SET version_num = '9999'")
    records.close()
    before = digests()
    done = run(home, "serve", "--port", 0)
    assert (done.returncode, "Upgrade tiltyard" in done.stderr) == (1, True)
    assert digests() == before
