"""Routes. Any key may list them; an admin sets them."""

from sqlalchemy.orm import Session

from tiltyard.actions.caller import Caller
from tiltyard.errors import Conflict, InvalidInput, parse
from tiltyard.records import names, routes, submissions
from tiltyard.records.database import Database
from tiltyard.submission.lifecycle import Status
from tiltyard.submission.route import Route, RouteRule


async def set_route(database: Database, caller: Caller, name: str, given: RouteRule, *, replace: bool = True) -> Route:
    caller.require_admin()
    parse(Route, {"name": name, **dict(given)})

    def save(session: Session) -> Route:
        if not replace and routes.find(session, name):
            raise Conflict(
                "route_exists", f"a route is already named {name}.", "Edit it, or give another name.", field="name"
            )
        weights = {names.resolve_known(session, model, "weights"): weight for model, weight in given.weights.items()}
        if len(weights) < len(given.weights):
            raise InvalidInput("duplicate_field", "two of these are one submission.", "Keep one.", field="weights")
        fallback = given.fallback and names.resolve_known(session, given.fallback, "fallback")
        rule = given.model_copy(update={"weights": weights, "fallback": fallback})
        named = dict.fromkeys(rule.weights, "weights") | ({} if rule.fallback is None else {rule.fallback: "fallback"})
        usable = {row.id for row in submissions.with_ids(session, named) if row.status != Status.FAILED}
        for model, field in named.items():
            if model not in usable:
                message = f"{model[:60]!r} is not a submission, or has failed."
                raise InvalidInput("invalid_field", message, "Find its id with: tiltyard list", field=field)
        routes.save(session, name, rule)
        return Route(name=name, **dict(rule))

    return await database.write(save)


async def list_routes(database: Database) -> list[Route]:
    return await database.read(routes.every)


async def remove_route(database: Database, caller: Caller, name: str) -> Route:
    caller.require_admin()
    return await database.write(routes.remove, name)
