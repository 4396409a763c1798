"""The submit page: its form, the checks made as one types, and the preview."""

import contextlib
from collections.abc import Mapping
from typing import Any

from fastapi import Response

from tiltyard.actions.check import check
from tiltyard.characters.shipped import cast, full_length
from tiltyard.errors import InvalidInput, TiltyardError, TooMany, Unavailable, parse
from tiltyard.prompt.formatter import PRESETS
from tiltyard.submission.auditions import AuditionRequest
from tiltyard.submission.draft import Draft, check_draft
from tiltyard.web.pages import draft_form
from tiltyard.web.pages.draft_form import CHOICES, FIELDS, Form
from tiltyard.web.pages.rendering import page_router
from tiltyard.web.pages.sampler_help import HELP
from tiltyard.web.pages.visit import TheVisit, Visit

router = page_router()

_OF_ONE_REPO = ("model_name", "revision", "model_file", "tokenizer_repo")


@router.get("/submit")
async def blank_or_filled(visit: TheVisit, resubmit: str = "") -> Response:
    draft = await visit.app.submissions.draft_of(visit.caller, resubmit) if resubmit else {"defaults": "roleplay"}
    return _form_page(visit, "submit.html", draft_form.to_form(draft), resubmit=resubmit)


@router.post("/submit")
async def send(visit: TheVisit) -> Response:
    form, pasted = _form(visit), visit.text("pasted")
    shown = {"resubmit": visit.text("resubmit"), "more": visit.text("more")}
    remarks: list[str] = []
    try:
        if pasted.strip():
            form, pasted = draft_form.filled(form, draft_form.read_pasted(pasted, "pasted", remarks.extend)), ""
        if visit.text("do") == "paste":
            return _form_page(visit, "submit.html", form, None, remarks=remarks, **shown)
        drafts = await _drafts(visit, form)
        for number, draft in enumerate(drafts):
            if refusal := await _refusal(visit, draft):
                named = {"more_refused" if number else "refused": refusal.problems, "repo": draft["model_repo"]}
                return _form_page(visit, "submit.html", form, refusal, **named, **shown)
        if len(drafts) > 1 or visit.text("do") == "audition":
            audition = await visit.app.auditions.start(visit.caller, parse(AuditionRequest, {"models": drafts}))
            return visit.leave_for(f"/auditions/{audition.audition_id}")
        record = await visit.app.submissions.submit(visit.caller, drafts[0], once=True)
    except TiltyardError as error:
        return _form_page(visit, "submit.html", form, error, pasted=pasted, **shown)
    return visit.leave_for(f"/submissions/{record.submission_id}")


async def _drafts(visit: Visit, form: Form) -> list[Draft]:
    """The form's own, and then one with the same settings for each further repo."""
    submitting, caller = visit.app.submissions, visit.caller
    draft: Draft = draft_form.to_draft(form)
    if earlier := visit.text("resubmit"):
        draft = await submitting.next_draft(
            caller, earlier, _replacing(await submitting.draft_of(caller, earlier), draft)
        )
    check(visit.app.settings, caller, draft)
    shared = {name: value for name, value in draft.items() if name not in _OF_ONE_REPO}
    return [draft, *(shared | {"model_repo": line.strip()} for line in visit.text("more").splitlines() if line.strip())]


async def _refusal(visit: Visit, draft: Draft) -> TiltyardError | None:
    """What the pipeline would only refuse later. If the hub is away, it is left to try again."""
    try:
        if draft.get("model_repo"):
            await visit.app.submissions.preview(visit.caller, draft, cast()[0])
    except (TooMany, Unavailable):
        pass
    except TiltyardError as error:
        return error
    return None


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
        draft = (await _drafts(visit, _form(visit)))[0]
        submission = check(settings, visit.caller, draft).submission
    except InvalidInput:
        submission = None
    if not (submission and submission.model_repo):
        return visit.page("submit_preview.html", is_swapped=True)
    window = submission.generation_params.max_input_tokens
    try:
        chat = full_length(0, window) if visit.text("long_chat") else cast()[0]
        prompt = await visit.app.submissions.preview(visit.caller, draft, chat)
    except TiltyardError as error:
        return visit.page("submit_preview.html", error, is_swapped=True)
    return visit.page("submit_preview.html", prompt=prompt, window=window, is_swapped=True)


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
    # A repo's refusal has a place of its own, which the preview keeps up to date.
    problems = error.problems if error and "repo" not in shown else ()
    beside = {name: [each for each in problems if _home(each.field) == name] for name in (*FIELDS, "pasted")}
    presets = {name: draft_form.templates_of(name) for name in PRESETS}
    shown |= {"choices": CHOICES, "presets": presets, "folded": draft_form.MORE_PARAMS, "help": HELP}
    shown["params"] = draft_form.PARAMS
    return visit.page(template, error, form=form, beside=beside, usual=usual, **shown)


def _home(field: str | None) -> str:
    """The input beside which a problem belongs."""
    parts = (field or "model_repo").split(".")
    return next((name for name in (".".join(parts[:2]), parts[0]) if name in (*FIELDS, "pasted")), "rest")


def _replacing(old: Draft, new: Draft) -> dict[str, Any]:
    """Changes that leave nothing of the old draft. Made as a resubmission, they keep its secrets."""
    merged = {
        name: dict.fromkeys(old[name]) | value if isinstance(value, dict) and isinstance(old.get(name), dict) else value
        for name, value in new.items()
    }
    return dict.fromkeys(old) | merged
