"""Routes. Any key may list them; an admin sets them."""

from sqlalchemy.orm import Session

from tiltyard.actions.caller import Caller
from tiltyard.errors import InvalidInput, parse
from tiltyard.records import routes, submissions
from tiltyard.records.database import Database
from tiltyard.submission.lifecycle import Status
from tiltyard.submission.route import Route, RouteRule


async def set_route(database: Database, caller: Caller, name: str, rule: RouteRule) -> Route:
    caller.require_admin()
    route = parse(Route, {"name": name, **dict(rule)})

    def save(session: Session) -> None:
        named = dict.fromkeys(rule.weights, "weights") | ({} if rule.fallback is None else {rule.fallback: "fallback"})
        usable = {row.id for row in submissions.with_ids(session, named) if row.status != Status.FAILED}
        for model, field in named.items():
            if model not in usable:
                message = f"{model[:60]!r} is not a submission, or has failed."
                raise InvalidInput("invalid_field", message, "Find its id with: tiltyard list", field=field)
        routes.save(session, name, rule)

    await database.write(save)
    return route


async def list_routes(database: Database) -> list[Route]:
    return await database.read(routes.every)


async def remove_route(database: Database, caller: Caller, name: str) -> Route:
    caller.require_admin()
    return await database.write(routes.remove, name)
