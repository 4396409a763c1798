"""A note beside the converted models of which records they go with, and how far those records had got.

Models are deleted on the records' word, so empty, older or another home's records must be noticed first.
"""

import contextlib
from dataclasses import dataclass

from pydantic import BaseModel, ValidationError
from sqlalchemy import select
from sqlalchemy.orm import Session

from tiltyard.errors import Outage
from tiltyard.files.output import writing
from tiltyard.records import artifacts, events, submissions
from tiltyard.records.tables import InstallationRow
from tiltyard.weights.store.artifacts import ArtifactStore

BOOKMARK_FILE, CONSENT_FILE = "records.json", "use-these-records.txt"


class _Place(BaseModel, frozen=True):
    installation_id: str | None
    last_event: int  # Whatever changes the need for a model also adds to a submission's log.


@dataclass(frozen=True)
class Bookmark:
    """A bucket has its owner's mark instead."""

    store: ArtifactStore

    def check(self, session: Session, *, starting: bool = False) -> None:
        """Refuses records that may be the wrong ones, and otherwise moves up to them."""
        if self.store.has_bucket:
            return
        # Read before the session's first query, since another process may move it up meanwhile.
        marked, consent = self._read(), self.store.root / CONSENT_FILE
        place, is_waived = _place_of(session), starting and consent.exists()
        models = set() if is_waived or place == marked else self.store.whole_in_folder()
        if models and (doubt := _doubt(session, marked, place, models)):
            message = f"{doubt}, and don't go with the converted models in {self.store.root}. Nothing was deleted."
            fix = (
                "Put the right records.db back, or move this one away and run: tiltyard restore BACKUP.zip\n"
                f"To go on with these records instead, create an empty file {consent} and start the server again."
            )
            raise Outage("wrong_records", message, fix)
        if place != marked:
            self._write(place)
        if is_waived:
            consent.unlink()

    def accept(self, session: Session) -> None:
        if not self.store.has_bucket:
            self._write(_place_of(session))

    def _read(self) -> _Place | None:
        try:
            return _Place.model_validate_json((self.store.root / BOOKMARK_FILE).read_bytes())
        except (FileNotFoundError, ValidationError):
            return None

    def _write(self, place: _Place) -> None:
        # On a full disk it stays behind, and models can still be deleted to make room.
        with contextlib.suppress(OSError), writing(self.store.root / BOOKMARK_FILE) as file:
            file.write(place.model_dump_json())


def _place_of(session: Session) -> _Place:
    return _Place(installation_id=session.scalar(select(InstallationRow.id)), last_event=events.last_id(session))


def _doubt(session: Session, marked: _Place | None, place: _Place, models: set[str]) -> str | None:
    if marked is None:
        # Earlier versions kept no bookmark, and left no model that their records didn't know.
        doubt = "the records are another home's, or an older copy" if models - artifacts.known(session) else None
    elif marked.installation_id != place.installation_id:
        doubt = "the records are another home's"
    else:
        doubt = "the records are an older copy" if place.last_event < marked.last_event else None
    return "the records are empty or missing" if doubt and not submissions.count_by_status(session) else doubt
