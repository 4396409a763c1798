"""Which models a chat goes to, in the order that they are tried."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from sqlalchemy.orm import Session

from tiltyard.errors import Conflict
from tiltyard.records import routes, submissions
from tiltyard.serving.spec import ServingSpec, read_spec
from tiltyard.submission.route import Route

# Of the given models, those that hold a rank, the best first.
Leaders = Callable[[Session, Collection[str]], list[str]]


@dataclass(frozen=True)
class Choice:
    specs: list[ServingSpec]
    route: str | None = None
    sticks_to: str | None = None
    challenger: str | None = None  # Serves a retry, so that the two replies can battle.


def choose(
    session: Session,
    leaders: Leaders,
    name: str,
    conversation_key: int,
    *,
    afresh: bool,
    retried_model: str | None,
    other_keys: Sequence[int] = (),
) -> Choice:
    """`name` is a route's or a submission's."""
    route = routes.find(session, name)
    if route is None:
        return Choice([read_spec(session, name, deployed=True)])
    live = set(submissions.deployed_ids(session))
    keys = () if afresh else (conversation_key, *other_keys)
    earlier = next(filter(None, (routes.assigned(session, name, key) for key in keys)), None)
    members = _members(session, leaders, route, conversation_key, live)
    usual = next((model for model in (earlier, *members, route.fallback) if model in live), None)
    if usual is None:
        lack = "no deployed model holds a rank yet" if route.leader else "none of its submissions is deployed"
        fix = "Give it a deployed fallback, with: tiltyard route set"
        raise Conflict("route_empty", f"the route {name} has no model: {lack}.", fix)
    rivals = (model for model in (*members, route.fallback) if model in live and model not in (retried_model, usual))
    challenger = next(rivals, None) if retried_model and route.retry_battles else None
    order = dict.fromkeys(model for model in (challenger, usual, route.fallback) if model and model in live)
    return Choice([read_spec(session, model) for model in order], name, usual, challenger)


def routed_models(session: Session, leaders: Leaders) -> set[str]:
    live, routed = set(submissions.deployed_ids(session)), set[str]()
    for route in routes.every(session):
        routed.update(route.weights or _members(session, leaders, route, 0, live)[:1], filter(None, [route.fallback]))
    return routed


def _members(session: Session, leaders: Leaders, route: Route, conversation_key: int, live: set[str]) -> list[str]:
    return leaders(session, live) if route.leader else route.members_for(conversation_key, live)
