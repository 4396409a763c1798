"""Restores a backup into a home or a database that has no records. The records go in last, and all at once."""

import asyncio
import contextlib
import zipfile
import zlib
from pathlib import Path

from pydantic import ValidationError
from sqlalchemy import delete, select, update
from sqlalchemy.orm import Session

from tiltyard.backups.contents import FORMAT, MANIFEST, PRIVATE_FILES, SHARED_FOLDERS, Contents, files_in
from tiltyard.errors import Conflict, InvalidInput
from tiltyard.evaluation.checks import find_checks
from tiltyard.jobs.pipeline import Pipeline
from tiltyard.records import submissions
from tiltyard.records.copying import copy_all
from tiltyard.records.database import RECORDS_FILE, Database
from tiltyard.records.tables import DeveloperRow, InstallationRow, WorkerRow
from tiltyard.settings import Settings
from tiltyard.submission.lifecycle import Status
from tiltyard.system.home import SWEEPS_FILE, lock_home, make_home
from tiltyard.system.scratch import unfinished
from tiltyard.weights.store.artifacts import ArtifactStore
from tiltyard.weights.store.bookmark import Bookmark
from tiltyard.weights.store.bucket import Bucket


def restore(settings: Settings, backup: Path) -> Contents:
    home, bucket = settings.home, Bucket.of(settings)
    make_home(home)
    with lock_home(home), unfinished(home, home) as unpacked:
        contents = _unpack(backup, unpacked)
        with (
            contextlib.closing(Database(unpacked)) as saved,
            contextlib.closing(Database(home, settings.database_url)) as live,
        ):
            asyncio.run(live.read(_require_empty))
            store = ArtifactStore(home / "artifacts", bucket)
            if store.owner() not in (None, asyncio.run(saved.read(lambda db: db.scalar(select(InstallationRow.id))))):
                message = f"{store.place} holds another tiltyard's artifacts."
                raise Conflict("store_in_use", message, "Give an empty folder.", field="s3_url")
            _place_files(unpacked, home, bucket)
            notes = asyncio.run(_place_records(saved, live, store))
    return contents.model_copy(update={"notes": contents.notes + notes})


def _unpack(backup: Path, folder: Path) -> Contents:
    try:
        with zipfile.ZipFile(backup) as archive:
            contents = Contents.model_validate_json(archive.read(MANIFEST))
            if contents.format > FORMAT:
                raise Conflict("newer_home", f"{backup} was made by tiltyard {contents.made_by}.", "Upgrade tiltyard.")
            archive.getinfo(RECORDS_FILE)
            archive.extractall(folder)
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValidationError) as error:
        message = f"{backup} is damaged, or is not a backup ({type(error).__name__})."
        raise InvalidInput("malformed_file", message, "Give a file that tiltyard backup wrote.") from None
    except OSError as error:
        fix = "Check the path, and the home's free space."
        raise InvalidInput("unreadable_file", f"{backup} can't be unpacked: {error.strerror}.", fix) from None
    return contents


def _require_empty(session: Session) -> None:
    if session.scalar(select(DeveloperRow.uid).limit(1)) or session.scalar(select(InstallationRow.id)):
        fix = "Move records.db away, or restore into a new home with --home, or a new database. Nothing was changed."
        raise Conflict("home_not_empty", "there are records here already.", fix)


def _place_files(unpacked: Path, home: Path, bucket: Bucket | None) -> None:
    for name in (name for folder in SHARED_FOLDERS for name in files_in(unpacked, None, folder)):
        if bucket:
            bucket.write(name, unpacked / name)
        else:
            (home / name).parent.mkdir(parents=True, exist_ok=True)
            (unpacked / name).replace(home / name)
    for name in (*PRIVATE_FILES, SWEEPS_FILE):
        if (unpacked / name).exists() and not (home / name).exists():
            (unpacked / name).replace(home / name).chmod(0o600)


async def _place_records(saved: Database, live: Database, store: ArtifactStore) -> list[str]:
    served = await saved.read(submissions.with_status, [Status.DEPLOYED])
    missing = [row.id for row in served if row.artifact_key and not await store.manifest(row.artifact_key)]
    pipeline = Pipeline(find_checks())

    def place(target: Session) -> None:
        _require_empty(target)
        with Session(saved.engine) as source:
            copy_all(source, target)
        target.execute(delete(WorkerRow))
        target.execute(update(InstallationRow).values(sealed=None, store=None))
        for submission_id in missing:
            submissions.convert_again(target, submission_id, "restore")
            pipeline.plan(target, submission_id)

    await live.write(place)
    await live.read(Bookmark(store).accept)
    return [f"These will be converted again when a server starts: {', '.join(missing)}."] if missing else []
