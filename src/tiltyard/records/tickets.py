"""Sign-in links that have been used."""

from datetime import timedelta

from sqlalchemy import delete
from sqlalchemy.orm import Session

from tiltyard.records.tables import SpentTicketRow, now

_REMEMBERED = timedelta(days=1)  # Far longer than a link lasts, whatever the servers' clocks say.


def spend(session: Session, ticket_id: str) -> bool:
    """False if it was spent before."""
    if session.get(SpentTicketRow, ticket_id):
        return False
    session.execute(delete(SpentTicketRow).where(SpentTicketRow.created_at < now() - _REMEMBERED))
    session.add(SpentTicketRow(id=ticket_id))
    return True
