import asyncio
import contextlib
import json
import shutil
import zipfile

import pytest
from sqlalchemy import select

from tests.support.application import Application, invoke
from tests.support.arenas import add_models, add_votes
from tests.support.models import BARE
from tests.support.records import open_records
from tiltyard.backups.restoring import restore
from tiltyard.backups.saving import back_up
from tiltyard.client import Conversation
from tiltyard.errors import TiltyardError
from tiltyard.records import submissions
from tiltyard.records.database import Database
from tiltyard.records.tables import Table
from tiltyard.settings import load_settings


def everything(database):
    def read(session):
        return {table.name: sorted(map(repr, session.execute(select(table)))) for table in Table.metadata.sorted_tables}

    return asyncio.run(database.read(read))


@pytest.fixture
def backup(tmp_path, settings):
    def fill(session):
        models = add_models(session, settings, 2)
        add_votes(session, *models, "aab")
        submissions.get(session, models[0]).artifact_key = "gone"

    with contextlib.closing(Database(settings.home)) as database:
        asyncio.run(database.write(fill))
    back_up(settings, tmp_path / "backup.zip", artifacts=False, secrets=False)
    return tmp_path / "backup.zip"


def test_a_running_server_is_backed_up_without_its_secrets_and_serves_again_from_the_copy(home, tmp_path, scripted):
    file, chat, token = tmp_path / "backup.zip", Conversation().then("user", "Hello"), "hf_" + "s3cret" * 5
    with Application(home) as server:
        models = [server.deploy(scripted, formatter=BARE | {"response_template": cue}) for cue in "45"]
        server.client.resubmit(models[0], {"hf_token": token, "model_repo": str(tmp_path)})
        server.client.vote(server.client.battle(chat).battle_id, "a")
        key = server.new_key("sam")
        (home / "tiltyard.toml").write_text(f'safety_api_key = "{token}"')
        before = [server.client.show(model) for model in models]
        assert json.loads(invoke(home, "backup", file, "--json").stdout)["votes"] == 1
    with zipfile.ZipFile(file) as archive:
        stored = b"".join(map(archive.read, archive.namelist()))
        assert "secret.key" not in archive.namelist()
    assert token.encode() not in stored
    assert key.encode() not in stored
    shutil.rmtree(home)
    assert "1 votes" in invoke(tmp_path / "new", "restore", file).stdout
    with Application(tmp_path / "new") as server:
        for record, word in zip(before, ("One", "Two"), strict=True):
            again = server.client.show(record.submission_id)
            assert again.model_dump(exclude={"stages"}) == record.model_dump(exclude={"stages"})
            assert server.client.chat(record.submission_id, chat).model_output == word
        assert server.http_with(key).get("/submissions").status_code == 200


def test_secrets_and_the_home_s_other_files_come_back_when_asked_for(backup, tmp_path, settings):
    files = {"secret.key": "k" * 64, "tiltyard.toml": 'safety_api_key = "x"', "rewards/house/1/reward.json": "{}"}
    for name, text in files.items():
        (settings.home / name).parent.mkdir(parents=True, exist_ok=True)
        (settings.home / name).write_text(text)
    assert back_up(settings, tmp_path / "whole.zip", artifacts=True, secrets=True).notes == []
    restore(load_settings(tmp_path / "new"), tmp_path / "whole.zip")
    assert {name: (tmp_path / "new" / name).read_text() for name in files} == files


def test_a_model_whose_artifact_was_left_out_is_converted_again(backup, tmp_path):
    assert "converted again" in restore(load_settings(tmp_path / "new"), backup).notes[-1]
    with contextlib.closing(Database(tmp_path / "new")) as database:
        assert asyncio.run(database.read(submissions.count_by_status)) == {"pending": 1, "deployed": 1}


def test_nothing_is_overwritten(backup, settings):
    with contextlib.closing(Database(settings.home)) as database:
        before, saved = everything(database), backup.read_bytes()
        with pytest.raises(TiltyardError, match="records here already"):
            restore(settings, backup)
        with pytest.raises(TiltyardError, match="already exists"):
            back_up(settings, backup, artifacts=True, secrets=False)
        assert (everything(database), backup.read_bytes()) == (before, saved)


@pytest.mark.parametrize("damage", [lambda data: data[:-300], lambda data: data[:900] + b"x" * 40 + data[940:]])
def test_a_damaged_backup_restores_nothing(backup, tmp_path, damage):
    backup.write_bytes(damage(backup.read_bytes()))
    with pytest.raises(TiltyardError, match="is damaged"):
        restore(load_settings(tmp_path / "new"), backup)
    assert {file.name for file in (tmp_path / "new").iterdir()} <= {"server.lock"}


def test_records_move_between_databases_unchanged_and_can_be_added_to(backup, tmp_path, settings):
    """From SQLite to PostgreSQL and back, under `--postgres`."""
    with open_records(tmp_path / "moved") as moved:
        url = moved.url and moved.url.set(drivername="postgresql").render_as_string(hide_password=False)
        there = load_settings(tmp_path / "moved", database_url=url)
        restore(there, backup)
        asyncio.run(moved.write(lambda session: add_votes(session, *add_models(session, settings, 2), "b")))
        assert back_up(there, tmp_path / "back.zip", artifacts=True, secrets=False).votes == 4
        restore(load_settings(tmp_path / "back"), tmp_path / "back.zip")
        with contextlib.closing(Database(tmp_path / "back")) as back:
            assert everything(back) == everything(moved)
