"""The submit page: its form, the checks made as one types, and the preview."""

import contextlib
from collections.abc import Mapping
from typing import Any

from fastapi import Response

from tiltyard.actions.check import check
from tiltyard.characters.shipped import cast, full_length
from tiltyard.errors import InvalidInput, TiltyardError
from tiltyard.prompt.formatter import PRESETS
from tiltyard.submission.draft import Draft, check_draft
from tiltyard.web.pages import draft_form
from tiltyard.web.pages.draft_form import CHOICES, FIELDS, Form
from tiltyard.web.pages.rendering import page_router
from tiltyard.web.pages.visit import TheVisit, Visit, see_other

router = page_router()


@router.get("/submit")
async def blank_or_filled(visit: TheVisit, resubmit: str = "") -> Response:
    draft = await visit.app.submissions.draft_of(visit.caller, resubmit) if resubmit else {}
    return _form_page(visit, "submit.html", draft_form.to_form(draft), resubmit=resubmit)


@router.post("/submit")
async def send(visit: TheVisit) -> Response:
    form, earlier, app, caller = _form(visit), visit.text("resubmit"), visit.app, visit.caller
    try:
        if visit.text("do") == "paste":
            remarks: list[str] = []
            form = draft_form.to_form(draft_form.read_pasted(visit.text("pasted"), "pasted", remarks.extend))
            return _form_page(visit, "submit.html", form, resubmit=earlier, remarks=remarks)
        draft = draft_form.to_draft(form)
        if earlier:
            changes = _replacing(await app.submissions.draft_of(caller, earlier), draft)
            record = await app.submissions.resubmit(caller, earlier, changes)
        else:
            record = await app.submissions.submit(caller, draft)
    except TiltyardError as error:
        return _form_page(visit, "submit.html", form, error, resubmit=earlier, pasted=visit.text("pasted"))
    return see_other(f"/submissions/{record.submission_id}")


@router.post("/submit/check")
async def check_as_typed(visit: TheVisit) -> Response:
    form = _form(visit)
    try:
        # A form that is only just begun isn't scolded for its empty repo.
        draft = draft_form.to_draft(form | ({} if form["model_repo"] or form["rest"] else {"model_repo": "a/b"}))
        return _form_page(
            visit, "submit_check.html", form, warnings=check(visit.app.settings, visit.caller, draft).warnings
        )
    except InvalidInput as error:
        return _form_page(visit, "submit_check.html", form, error)


@router.post("/submit/preview")
async def preview_as_typed(visit: TheVisit) -> Response:
    settings = visit.app.settings
    try:
        draft = draft_form.to_draft(_form(visit))
        submission = check(settings, visit.caller, draft).submission
    except InvalidInput:
        submission = None
    if not (submission and submission.model_repo):
        return visit.page("submit_preview.html")
    window = submission.generation_params.max_input_tokens
    try:
        chat = full_length(0, window) if visit.text("long_chat") else cast()[0]
        prompt = await visit.app.submissions.preview(visit.caller, draft, chat)
    except TiltyardError as error:
        return visit.page("submit_preview.html", error)
    return visit.page("submit_preview.html", prompt=prompt, window=window)


def _form(visit: Visit) -> dict[str, str]:
    return {name: visit.text(name) for name in FIELDS}


def _form_page(
    visit: Visit, template: str, form: Form, error: TiltyardError | None = None, **shown: object
) -> Response:
    usual: Mapping[str, object] = {}
    with contextlib.suppress(InvalidInput):
        base = {"model_repo": "a/b", "defaults": form["defaults"] or None, "formatter": form["formatter"] or None}
        base["formatter"] = "pygmalion" if base["formatter"] == draft_form.OWN_TEMPLATES else base["formatter"]
        usual = dict(check_draft(base, visit.app.settings).generation_params)
    beside = {
        name: [each for each in (error.problems if error else ()) if _home(each.field) == name]
        for name in (*FIELDS, "pasted")
    }
    presets = {name: draft_form.templates_of(name) for name in PRESETS}
    shown |= {"choices": CHOICES, "presets": presets, "folded": draft_form.MORE_PARAMS}
    return visit.page(template, error, form=form, beside=beside, usual=usual, **shown)


def _home(field: str | None) -> str:
    """The input beside which a problem belongs."""
    parts = (field or "").split(".")
    return next((name for name in (".".join(parts[:2]), parts[0]) if name in (*FIELDS, "pasted")), "rest")


def _replacing(old: Draft, new: Draft) -> dict[str, Any]:
    """Changes that leave nothing of the old draft. Made as a resubmission, they keep its secrets."""
    merged = {
        name: dict.fromkeys(old[name]) | value if isinstance(value, dict) and isinstance(old.get(name), dict) else value
        for name, value in new.items()
    }
    return dict.fromkeys(old) | merged
