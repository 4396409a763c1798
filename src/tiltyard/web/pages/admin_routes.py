"""The admin's page for routes."""

from fastapi import Response

from tiltyard.actions import routes
from tiltyard.errors import parse
from tiltyard.submission.lifecycle import Status
from tiltyard.submission.route import RouteRule
from tiltyard.web.pages.choices import choices
from tiltyard.web.pages.rendering import page_router
from tiltyard.web.pages.visit import AdminVisit

router = page_router()

_SHARE = "share of "


@router.get("/admin/routes")
async def show(visit: AdminVisit, edit: str = "") -> Response:
    every = await routes.list_routes(visit.app.database)
    edited = next((each for each in every if each.name == edit), None)
    named = [*edited.weights, edited.fallback or ""] if edited else []
    return visit.page(
        "admin_routes.html",
        routes=every,
        edited=edited,
        models=await choices(visit.app, Status.DEPLOYED, including=named),
        labels=await visit.app.browse.labels(),
        statuses=await visit.app.browse.statuses(),
        share=_SHARE,
        url=f"{visit.public_url}/v1",
    )


@router.post("/admin/routes")
async def act(visit: AdminVisit) -> Response:
    database, name, action = visit.app.database, visit.text("name").strip(), visit.text("do")
    if action == "remove":
        await routes.remove_route(database, visit.caller, name)
    else:
        shares = {
            field.removeprefix(_SHARE): visit.text(field).strip() for field in visit.form if field.startswith(_SHARE)
        }
        weights = {model: share for model, share in shares.items() if share.strip("0.")}
        rule: dict[str, object] = {field: bool(visit.text(field)) for field in ("retry_battles", "blind")}
        rule |= {"weights": weights, "leader": not weights, "fallback": visit.text("fallback") or None}
        rule["change_every"] = (rule["blind"] and visit.text("change_every")) or None
        await routes.set_route(database, visit.caller, name, parse(RouteRule, rule), replace=action == "edit")
    return visit.leave_for("/admin/routes")
