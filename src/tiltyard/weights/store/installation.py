"""Opens the records, the secret key and the store, and makes sure that they belong together.

Each process deletes the artifacts that its records don't need, so two installations must never share a store.
"""

import logging
import secrets
from dataclasses import dataclass

from sqlalchemy import inspect, select
from sqlalchemy.orm import Session

from tiltyard.errors import Conflict, InvalidInput, TiltyardError
from tiltyard.records import artifacts, postgres
from tiltyard.records.cipher import TokenCipher
from tiltyard.records.database import Database
from tiltyard.records.tables import InstallationRow
from tiltyard.settings import Settings
from tiltyard.weights.store.artifacts import OWNER_FILE, ArtifactStore
from tiltyard.weights.store.bookmark import Bookmark
from tiltyard.weights.store.bucket import Bucket

_SEAL = "installation"


@dataclass(frozen=True)
class Storage:
    database: Database
    cipher: TokenCipher
    bucket: Bucket | None
    store: ArtifactStore
    installation_id: str

    @classmethod
    async def open(cls, settings: Settings) -> "Storage":
        _require_shared_key(settings)
        database = Database(settings.home, settings.database_url)
        cipher, bucket = TokenCipher(settings.home, settings.secret_key), Bucket.of(settings)
        if bucket:
            bucket.check()
        store = ArtifactStore(settings.home / "artifacts", bucket)

        def join(session: Session) -> str:
            if (row := session.scalar(select(InstallationRow))) is None:
                session.add(row := InstallationRow(id=secrets.token_hex(8)))
            if database.url:
                _check_key(row, cipher)
                row.sealed = row.sealed or cipher.seal(_SEAL, row.id)
            if database.url or bucket:
                _check_store(row, store)
            Bookmark(store).check(session, starting=True)
            if database.url or bucket:
                store.set_owner(row.id)
                row.store = store.place
            if strangers := store.whole_in_folder() - artifacts.known(session):
                message = "The records don't know these models in %s, which stay until you delete them: %s"
                logging.getLogger(__name__).warning(message, store.root, ", ".join(sorted(strangers)))
            return row.id

        try:
            return cls(database, cipher, bucket, store, await database.write(join))
        except TiltyardError:
            database.close()  # Or its log files would be left beside the records that are put back.
            raise


def check_postgres(settings: Settings) -> None:
    """Changes nothing in the records, so it is safe beside servers of another version."""
    _require_shared_key(settings)
    with postgres.looking_at(str(settings.database_url)) as session:
        is_set_up = inspect(session.connection()).has_table(InstallationRow.__tablename__)
        row = (session.scalar(select(InstallationRow)) if is_set_up else None) or InstallationRow(id="")
        _check_key(row, TokenCipher(settings.home, settings.secret_key))
        _check_store(row, ArtifactStore(settings.home / "artifacts", Bucket.of(settings)))


def _require_shared_key(settings: Settings) -> None:
    if settings.database_url and not settings.secret_key:
        fix = "Give every process the same one. Make it with: openssl rand -hex 32"
        raise InvalidInput("invalid_settings", "it is needed with database_url.", fix, field="secret_key")


def _check_key(row: InstallationRow, cipher: TokenCipher) -> None:
    if row.sealed and cipher.unseal(_SEAL, row.sealed, None) != row.id:
        message, fix = "these records were set up with another one.", "Give every process the same secret_key."
        raise Conflict("wrong_secret_key", message, fix, field="secret_key")


def _check_store(row: InstallationRow, store: ArtifactStore) -> None:
    owner = store.owner()
    if owner not in (None, row.id):
        fix = "Give an empty folder, or the database that goes with this one."
        raise Conflict("store_in_use", f"{store.place} holds another tiltyard's artifacts.", fix, field="s3_url")
    if owner is None and row.store:
        fix = f"Use that, or copy it here. If it is lost, write {row.id} into {store.place}/{OWNER_FILE}."
        raise Conflict("wrong_store", f"these records' artifacts are in {row.store}.", fix, field="s3_url")
