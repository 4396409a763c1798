"""What the arena's owner has chosen to tell and show invited voters."""

from sqlalchemy.orm import Session

from tiltyard.records.tables import WelcomeRow
from tiltyard.records.tables.columns import Json


def read(session: Session) -> Json:
    return row.welcome if (row := session.get(WelcomeRow, 1)) else {}


def save(session: Session, changes: Json) -> None:
    session.merge(WelcomeRow(id=1, welcome=read(session) | changes))
