"""Records that are empty, older, another home's or damaged, beside converted models."""

import asyncio
import contextlib
import shutil
import sqlite3

import pytest

from tests.support.application import Application
from tests.support.arenas import add_models, add_votes
from tests.support.servers import eventually
from tiltyard.backups.restoring import restore
from tiltyard.backups.saving import back_up
from tiltyard.errors import TiltyardError
from tiltyard.records import events, submissions
from tiltyard.records.database import Database
from tiltyard.settings import load_settings
from tiltyard.weights.store.artifacts import Manifest
from tiltyard.weights.store.installation import Storage

MANIFEST = Manifest(recipe="q8_0", size_bytes=7, cache_bytes_per_token=1, eight_bit_keys=False)


def start(home, change=lambda session: None):
    with contextlib.closing(asyncio.run(Storage.open(load_settings(home))).database) as database:
        asyncio.run(database.write(change))


def add_model(home, key, status="inactive"):
    def add(session):
        [model] = add_models(session, load_settings(home), 1)
        row = submissions.get(session, model)
        row.artifact_key, row.status = key, status
        events.add(session, model, f"Now {status}.")

    start(home, add)
    (home / "artifacts" / key).mkdir(exist_ok=True)
    (home / "artifacts" / key / "model.gguf").write_text("weights")
    (home / "artifacts" / key / "manifest.json").write_text(MANIFEST.model_dump_json())
    start(home)


def models_in(home):
    return {file.parent.name for file in home.glob("artifacts/*/model.gguf")}


def emptied(home):
    (home / "records.db").write_bytes(b"")


def missing(home):
    (home / "records.db").unlink()


def fresh(home):
    start(home.with_name("other"))
    shutil.copy(home.with_name("other") / "records.db", home)


def another(home):
    add_model(home.with_name("other"), "oak", "torndown")
    shutil.copy(home.with_name("other") / "records.db", home)


def older(home):
    shutil.copy(home / "records.db", home / "older.db")
    add_model(home, "elm")
    (home / "older.db").replace(home / "records.db")


@pytest.mark.parametrize("by_an_earlier_version", [False, True])
@pytest.mark.parametrize(
    ("mishap", "cause"), [(emptied, "empty or missing"), (missing, "empty"), (fresh, "empty"), (older, "older copy")]
)
def test_wrong_records_are_refused_at_every_start(home, mishap, cause, by_an_earlier_version):
    add_model(home, "oak")
    mishap(home)
    if by_an_earlier_version:
        (home / "artifacts/records.json").unlink()
    for _ in range(2):
        with pytest.raises(TiltyardError, match=rf"(?s)the records are .*{cause}.*tiltyard restore"):
            start(home)


def test_another_homes_records_are_refused_though_they_know_the_model(home):
    add_model(home, "oak")
    shutil.copy(home / "records.db", home / "right.db")
    another(home)
    with pytest.raises(TiltyardError, match="another home's"):
        start(home)
    (home / "right.db").replace(home / "records.db")
    start(home)


def test_a_backup_is_restored_in_place_and_newer_models_are_kept(home, tmp_path, settings):
    add_model(home, "oak")
    back_up(settings, tmp_path / "backup.zip", artifacts=False, secrets=False)
    add_model(home, "elm")
    emptied(home)
    with pytest.raises(TiltyardError, match="Nothing was deleted"), Application(home, database_url=""):
        pass
    restore(settings, tmp_path / "backup.zip")
    with Application(home, database_url="") as server:
        server.client.teardown(server.client.leaderboard().rows[0].submission_id)
        eventually(lambda: "oak" not in models_in(home))
    assert models_in(home) == {"elm"}


def test_the_owner_may_go_on_with_empty_records_but_only_that_once(home, caplog):
    add_model(home, "oak")
    emptied(home)
    (home / "artifacts/use-these-records.txt").touch()
    start(home)
    start(home)
    assert "which stay until you delete them: oak" in caplog.text
    emptied(home)
    with pytest.raises(TiltyardError, match="empty or missing"):
        start(home)


@pytest.mark.parametrize("table", ["votes", "imported_votes"])
def test_a_corrupt_page_is_named_with_its_fix_and_stops_all_writing(home, tmp_path, settings, caplog, table):
    with contextlib.closing(Database(home)) as database:
        asyncio.run(database.write(lambda session: add_votes(session, *add_models(session, settings, 2), "ab")))
    with Application(home, database_url="") as server:
        pass
    with contextlib.closing(sqlite3.connect(home / "records.db")) as connection:
        query = "SELECT (rootpage - 1) * page_size FROM sqlite_master, pragma_page_size WHERE name = ?"
        [(offset,)] = connection.execute(query, [table])
    with (home / "records.db").open("r+b") as file:
        file.seek(offset)
        file.write(b"\xff" * 512)
    with Application(home, database_url="") as server:
        eventually(lambda: not server.http.get(f"{server.url}/healthz").is_success)
        answers = [server.http.get(f"{server.url}/healthz"), server.http.post("/keys", json={"name": "ann"})]
        answers += [server.http.get("/leaderboard")] if table == "votes" else []
    assert {(each.status_code, each.json()["code"]) for each in answers} == {(503, "records_damaged")}
    assert all("tiltyard restore" in text for text in (caplog.text, *(each.json()["fix"] for each in answers)))
    with pytest.raises(TiltyardError, match=r"records\.db is damaged"):
        back_up(settings, tmp_path / "backup.zip", artifacts=False, secrets=False)
