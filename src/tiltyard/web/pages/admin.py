"""The admin's first page: friends, their scenes, imports and keys."""

import segno
from fastapi import Depends, Response
from markupsafe import Markup

from tiltyard.actions import imports, keys
from tiltyard.arena.schemas import PrepareRequest, Welcome
from tiltyard.characters.choosing import scenes_with
from tiltyard.errors import InvalidInput, parse
from tiltyard.records.scenes import id_of
from tiltyard.system.network import is_loopback
from tiltyard.web.api.dependencies import LARGEST_FORM, uploaded
from tiltyard.web.pages.choices import cast
from tiltyard.web.pages.rendering import page_router
from tiltyard.web.pages.visit import AdminVisit, TheVisit, Visit, admit_admin, see_other

router = page_router()

_AUDITIONS = 20


@router.get("/admin")
async def show(visit: AdminVisit) -> Response:
    return await _page(visit)


@router.post("/admin")
async def act(visit: AdminVisit) -> Response:
    """A new secret can be shown only now."""
    app, caller, name = visit.app, visit.caller, visit.text("name").strip()
    match visit.text("do"):
        case "invite":
            made = await keys.invite(app.database, caller, parse(keys.InviteRequest, {"name": name}), visit.public_url)
            code = segno.make(made.link, micro=False).svg_inline(omitsize=True, light="#fff", title="The link, to scan")
            return await _page(visit, invite=made, code=Markup(code), is_local=is_loopback(made.link))
        case "key":
            request = parse(keys.KeyRequest, {"name": name, "admin": bool(visit.text("admin"))})
            return await _page(visit, new_key=await keys.create_key(app.database, caller, request))
        case "welcome":
            texts = {field: visit.text(field).strip() for field in ("host", "note")}
            welcome = parse(Welcome, {**texts, "shows_board": bool(visit.text("shows_board"))})
            await keys.change_welcome(app.database, caller, welcome)
            return await _page(visit, is_saved=True)
        case "revoke":
            await keys.revoke_keys(app.database, caller, name, app.settings.home)
        case "prepare":
            await app.battles.prepare(caller, await _picked(visit))
        case "undo":
            await imports.undo_import(app.database, caller, name)
        case "forget":
            await imports.remove_character(app.database, caller, name)
        case _:
            raise InvalidInput("invalid_field", "this isn't something that the page does.", "Reload it.", field="do")
    return see_other("/admin")


@router.post("/admin/import", max_body_size=LARGEST_FORM, dependencies=[Depends(admit_admin)])
async def import_files(visit: TheVisit) -> Response:
    try:
        app = visit.app
        reports = await imports.import_files(app.database, app.leaderboard, visit.caller, uploaded(visit.form))
        return await _page(visit, reports=reports)
    finally:
        await visit.form.close()


async def _picked(visit: Visit) -> PrepareRequest:
    if not (ticked := visit.texts("character")):
        raise InvalidInput("missing_field", "no character is ticked.", "Tick those whom your friends should meet.")
    checks = visit.text("attention_checks") or None
    given = {"characters": ticked, "replace": True, "attention_checks": checks}
    request = parse(PrepareRequest, given | {"count": visit.text("count") or None})
    offered = len(scenes_with(ticked, await imports.list_characters(visit.app.database)))
    return request.model_copy(update={"count": min(request.count or offered, offered)})


async def _page(visit: Visit, **news: object) -> Response:
    app, caller = visit.app, visit.caller
    characters, members, wanted = (
        await imports.list_characters(app.database),
        await cast(app),
        await app.battles.wanted_scenes(),
    )

    def is_ticked(key: str, advisory: str | None) -> bool:
        return not wanted.isdisjoint(map(id_of, scenes_with([key], characters)[:1])) if wanted else not advisory

    return visit.page(
        "admin.html",
        None,
        **news,
        imports=await imports.list_imports(app.database, caller),
        characters=characters,
        cast=[(each, is_ticked(each.key, each.advisory)) for each in members],
        keys=[key for key in await keys.list_keys(app.database, caller) if not key.revoked_at],
        own_key=visit.key_id,
        welcome=await keys.read_welcome(app.database),
        preparation=await app.battles.preparation(),
        auditions=[each for each in await app.auditions.latest(caller, _AUDITIONS) if each.job.state == "done"],
    )
