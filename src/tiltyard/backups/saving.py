"""Writes a backup. A server may be running meanwhile."""

import contextlib
import os
import sqlite3
import tomllib
import zipfile
from importlib.metadata import version
from pathlib import Path

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from tiltyard.backups.contents import FORMAT, MANIFEST, SHARED_FOLDERS, Contents, files_in, readable
from tiltyard.errors import Conflict, InvalidInput
from tiltyard.records import sqlite
from tiltyard.records.cipher import KEY_FILE
from tiltyard.records.copying import copy_all
from tiltyard.records.database import RECORDS_FILE, Database
from tiltyard.records.tables import SubmissionRow, VoteRow, now
from tiltyard.settings import SETTINGS_FILE, Settings
from tiltyard.system.home import SWEEPS_FILE
from tiltyard.system.scratch import unfinished
from tiltyard.system.text import read_text
from tiltyard.weights.store.bucket import Bucket


def back_up(settings: Settings, target: Path, *, artifacts: bool, secrets: bool) -> Contents:
    if not settings.database_url and not (settings.home / RECORDS_FILE).exists():
        raise InvalidInput(
            "no_records", f"{settings.home} holds no records.", "Give the server's home.", field="--home"
        )
    if target.exists():
        raise InvalidInput("file_exists", f"{target} already exists.", "Give a new name, so that no backup is lost.")
    try:
        with unfinished(settings.home, target.parent) as scratch:
            draft = scratch / "backup.zip"
            draft.touch(0o600)
            with draft.open("wb") as file:
                with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
                    contents = _fill(archive, settings, scratch, artifacts, secrets)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
    except (OSError, sqlite3.Error) as error:
        if sqlite.is_damage(error):
            raise sqlite.damaged(str(error)) from None
        fix = "Check the folder and its free space, and try again."
        raise Conflict("backup_failed", f"{target} can't be written: {error}.", fix) from None
    return contents


def _fill(archive: zipfile.ZipFile, settings: Settings, scratch: Path, artifacts: bool, secrets: bool) -> Contents:
    home, bucket = settings.home, Bucket.of(settings)
    # The records come first, so that every file that they name was made before the files are listed.
    submissions, votes = _snapshot_records(settings, scratch)
    archive.write(scratch / RECORDS_FILE, RECORDS_FILE)
    if (home / SWEEPS_FILE).exists():
        _snapshot_file(home / SWEEPS_FILE, scratch / SWEEPS_FILE)
        archive.write(scratch / SWEEPS_FILE, SWEEPS_FILE)
    for folder in SHARED_FOLDERS if artifacts else SHARED_FOLDERS[:-1]:
        for name in files_in(home, bucket, folder):
            with readable(home, bucket, name) as file:
                archive.write(file, name, zipfile.ZIP_STORED)
    notes = _add_private_files(archive, settings, secrets)
    contents = Contents(
        format=FORMAT, made_by=version("tiltyard"), made_at=now(), submissions=submissions, votes=votes, notes=notes
    )
    archive.writestr(MANIFEST, contents.model_dump_json())
    return contents


def _snapshot_records(settings: Settings, scratch: Path) -> tuple[int, int]:
    if not settings.database_url:
        _snapshot_file(settings.home / RECORDS_FILE, scratch / RECORDS_FILE)
    with contextlib.closing(Database(scratch)) as copy, Session(copy.engine) as target, target.begin():
        if settings.database_url:
            live = Database(settings.home, settings.database_url)
            with contextlib.closing(live), Session(live.engine) as source:
                copy_all(source, target)
        submissions, votes = (target.scalar(select(func.count(row.id))) or 0 for row in (SubmissionRow, VoteRow))
    return submissions, votes


def _snapshot_file(source: Path, target: Path) -> None:
    with contextlib.closing(sqlite3.connect(source, timeout=30)) as connection:
        connection.execute("VACUUM INTO ?", [str(target)])


def _add_private_files(archive: zipfile.ZipFile, settings: Settings, secrets: bool) -> list[str]:
    notes, file = [], settings.home / SETTINGS_FILE
    if file.exists():
        hidden = [name for name in tomllib.loads(read_text(file)) if not Settings.model_fields[name].repr]
        if secrets or not hidden:
            archive.write(file, SETTINGS_FILE)
        else:
            notes.append(f"{SETTINGS_FILE} is left out, because it holds {', '.join(hidden)}.")
    if not secrets:
        notes.append("The secret key is left out. Stored hub tokens and endpoint keys can't be read without it.")
    elif settings.secret_key:
        archive.writestr(KEY_FILE, settings.secret_key)
    elif (settings.home / KEY_FILE).exists():
        archive.write(settings.home / KEY_FILE, KEY_FILE)
    return notes
