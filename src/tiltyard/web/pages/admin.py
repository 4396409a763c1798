"""The admin's page: invites, prepared battles, imports, keys, routes and voters."""

from fastapi import Depends, Response

from tiltyard.actions import imports, keys, routes, voters
from tiltyard.arena.schemas import PrepareRequest
from tiltyard.errors import InvalidInput, parse
from tiltyard.submission.route import RouteRule, read_weights
from tiltyard.web.api.dependencies import LARGEST_FORM, uploaded
from tiltyard.web.pages.rendering import page_router
from tiltyard.web.pages.visit import TheVisit, Visit, admit_admin

router = page_router()

_MOST_VOTERS = 100


@router.api_route("/admin", methods=["GET", "POST"])
async def admin(visit: TheVisit) -> Response:
    visit.caller.require_admin()
    return await _page(visit, made=await _act(visit) if visit.request.method == "POST" else None)


@router.post("/admin/import", max_body_size=LARGEST_FORM, dependencies=[Depends(admit_admin)])
async def import_files(visit: TheVisit) -> Response:
    try:
        return await _page(
            visit,
            reports=await imports.import_files(
                visit.app.database, visit.app.leaderboard, visit.caller, uploaded(visit.form)
            ),
        )
    finally:
        await visit.form.close()


async def _page(visit: Visit, **news: object) -> Response:
    app, caller = visit.app, visit.caller
    return visit.page(
        "admin.html",
        None,
        **news,
        imports=await imports.list_imports(app.database, caller),
        characters=await imports.list_characters(app.database),
        keys=[key for key in await keys.list_keys(app.database, caller) if not key.revoked_at],
        routes=await routes.list_routes(app.database),
        voters=await voters.list_voters(app.database, caller, None, _MOST_VOTERS),
        preparation=await app.battles.preparation(),
    )


async def _act(visit: Visit) -> keys.Invite | keys.NewKey | None:
    """Gives a new secret, which can be shown only now."""
    app, caller, name = visit.app, visit.caller, visit.text("name").strip()
    match visit.text("do"):
        case "invite":
            url = app.settings.public_url or str(visit.request.base_url)
            return await keys.invite(app.database, caller, parse(keys.InviteRequest, {"name": name}), url)
        case "key":
            request = parse(keys.KeyRequest, {"name": name, "admin": bool(visit.text("admin"))})
            return await keys.create_key(app.database, caller, request)
        case "revoke":
            await keys.revoke_keys(app.database, caller, name)
        case "prepare":
            await app.battles.prepare(caller, parse(PrepareRequest, {"count": visit.text("count") or None}))
        case "undo":
            await imports.undo_import(app.database, caller, name)
        case "forget":
            await imports.remove_character(app.database, caller, name)
        case "route":
            weights = read_weights(visit.text("members").replace(",", " ").split())
            rest = {"fallback": visit.text("fallback").strip() or None, "retry_battles": bool(visit.text("retry"))}
            rest["blind"] = bool(visit.text("blind"))
            await routes.set_route(
                app.database, caller, name, parse(RouteRule, {"weights": weights, "leader": not weights, **rest})
            )
        case "remove":
            await routes.remove_route(app.database, caller, name)
        case "void" | "restore" as change if name.isdecimal() and len(name) < 19:
            await voters.set_voided(app.database, caller, int(name), voided=change == "void")
        case _:
            raise InvalidInput("invalid_field", "this isn't something that the page does.", "Reload it.", field="do")
    return None
