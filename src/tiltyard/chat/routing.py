"""Which models a chat goes to, in the order that they are tried."""

from dataclasses import dataclass

from sqlalchemy.orm import Session

from tiltyard.arena.board.standings import Arena
from tiltyard.errors import Conflict
from tiltyard.records import routes, submissions
from tiltyard.records.tables import SubmissionRow
from tiltyard.submission.lifecycle import Status
from tiltyard.submission.route import Route

_NOT_LIVE: dict[str, str] = {
    Status.PENDING: "Wait until it is deployed: tiltyard logs -f {}",
    Status.FAILED: "See why with: tiltyard show {}",
}


@dataclass(frozen=True)
class Choice:
    rows: list[SubmissionRow]
    route: str | None = None
    sticks_to: str | None = None
    challenger: str | None = None  # Serves a retry, so that the two replies can battle.


def choose(
    session: Session, arena: Arena, name: str, conversation_key: int, *, afresh: bool, retried_model: str | None
) -> Choice:
    """`name` is a route's or a submission's."""
    route = routes.find(session, name)
    if route is None:
        row = submissions.get(session, name)
        if row.status != Status.DEPLOYED:
            fix = _NOT_LIVE.get(row.status, "Bring it back with: tiltyard redeploy {}").format(row.id)
            raise Conflict("not_deployed", f"{row.id} is {row.status}.", fix)
        return Choice([row])
    live = set(submissions.deployed_ids(session))
    earlier = None if afresh else routes.assigned(session, name, conversation_key)
    members = _members(session, arena, route, conversation_key, live)
    usual = next((model for model in (earlier, *members, route.fallback) if model in live), None)
    if usual is None:
        lack = "no deployed model holds a rank yet" if route.leader else "none of its submissions is deployed"
        fix = "Give it a deployed fallback, with: tiltyard route set"
        raise Conflict("route_empty", f"the route {name} has no model: {lack}.", fix)
    rivals = (model for model in (*members, route.fallback) if model in live and model not in (retried_model, usual))
    challenger = next(rivals, None) if retried_model and route.retry_battles else None
    order = dict.fromkeys(model for model in (challenger, usual, route.fallback) if model and model in live)
    return Choice([submissions.get(session, model) for model in order], name, usual, challenger)


def routed_models(session: Session, arena: Arena) -> set[str]:
    live, routed = set(submissions.deployed_ids(session)), set[str]()
    for route in routes.every(session):
        routed.update(route.weights or _members(session, arena, route, 0, live)[:1], filter(None, [route.fallback]))
    return routed


def _members(session: Session, arena: Arena, route: Route, conversation_key: int, live: set[str]) -> list[str]:
    return arena.standings(session).leaders(live) if route.leader else route.members_for(conversation_key, live)
