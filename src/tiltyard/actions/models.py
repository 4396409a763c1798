"""The names that a chat can be sent to. Any key may list them."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy.orm import Session

from tiltyard.actions.caller import Caller
from tiltyard.actions.yard import Yard
from tiltyard.chat import routing
from tiltyard.errors import Conflict, TiltyardError, Unavailable
from tiltyard.records import routes, submissions
from tiltyard.submission.lifecycle import Status


class Offer(NamedTuple):
    """A route has only a name."""

    name: str
    developer_uid: str | None = None
    created_at: datetime | None = None


async def offered(yard: Yard) -> list[Offer]:
    def read(session: Session) -> list[Offer]:
        return [
            *(Offer(route.name) for route in routes.every(session)),
            *map(Offer._make, submissions.deployed(session)),
        ]

    return await yard.database.read(read)


async def ready(yard: Yard, name: str) -> Offer:
    def read(session: Session) -> Offer:
        choice = routing.choose(session, yard.arena, name, 0, afresh=True, retried_model=None)
        return Offer(name) if choice.route else Offer(name, choice.rows[0].developer_uid, choice.rows[0].created_at)

    try:
        return await yard.database.read(read)
    except Conflict as error:
        raise TiltyardError.of(Unavailable.http_status, error.problems) from None


async def own_statuses(yard: Yard, caller: Caller) -> dict[str, Status]:
    return await yard.database.read(submissions.statuses, caller.uid)
