"""The pages of auditions: the list, a report, and one scene's transcripts."""

from fastapi import Response

from tiltyard.errors import InvalidInput, NotFound, parse
from tiltyard.submission.auditions import Audition, AuditionRequest, FinalistsRequest
from tiltyard.submission.jobs import UNFINISHED
from tiltyard.submission.lifecycle import Status
from tiltyard.submission.play import PlayRequest
from tiltyard.web.pages.choices import choices
from tiltyard.web.pages.rendering import page_router
from tiltyard.web.pages.report import Report
from tiltyard.web.pages.report_file import Form, report_file
from tiltyard.web.pages.visit import TheVisit, see_other

router = page_router()

_MOST_LISTED = 100


@router.get("/auditions")
async def latest(visit: TheVisit) -> Response:
    found = await visit.app.auditions.latest(visit.caller, _MOST_LISTED)
    is_running = any(each.job.state in UNFINISHED for each in found)
    models = await choices(visit.app, Status.DEPLOYED, Status.PENDING, Status.INACTIVE)
    return visit.page("auditions.html", auditions=found, is_running=is_running, models=models)


@router.post("/auditions")
async def start(visit: TheVisit) -> Response:
    if not (models := visit.texts("model")):
        raise InvalidInput("missing_field", "no model is ticked.", "Tick the ones that should play.")
    audition = await visit.app.auditions.start(visit.caller, parse(AuditionRequest, {"models": models}))
    return visit.leave_for(f"/auditions/{audition.audition_id}")


@router.get("/auditions/{audition_id}")
async def show(visit: TheVisit, audition_id: str, standing: str | None = None) -> Response:
    """The page polls for its progress alone, and starts afresh when there is more to report."""
    audition = await visit.app.auditions.show(visit.caller, audition_id)
    live = {"audition": audition, "is_running": audition.job.state in UNFINISHED, "standing": _standing(audition)}
    if standing is None:
        return visit.page("audition.html", None, report=Report(audition), **live)
    response = visit.page("audition_progress.html", None, **live)
    if standing != _standing(audition):
        response.headers["HX-Refresh"] = "true"
    return response


@router.get("/auditions/{audition_id}/scenes/{number}")
async def scene(visit: TheVisit, audition_id: str, number: int) -> Response:
    audition = await visit.app.auditions.show(visit.caller, audition_id, transcripts=True)
    if not 1 <= number <= len(audition.scenes):
        raise NotFound("no_such_scene", f"this audition has no scene {number}.", "Choose one from its report.")
    return visit.page("audition_scene.html", report=Report(audition), scene=audition.scenes[number - 1], number=number)


@router.get("/auditions/{audition_id}/report")
async def download(visit: TheVisit, audition_id: str, form: Form = "html", own_characters: bool = False) -> Response:
    published = await visit.app.auditions.publish(visit.caller, audition_id, own_characters=own_characters)
    return await report_file(published, form)


@router.post("/auditions/{audition_id}/battles")
async def battle(visit: TheVisit, audition_id: str) -> Response:
    started = await visit.app.auditions.battle(visit.caller, audition_id, FinalistsRequest())
    return see_other("/arena/finalists?" + "&".join(f"job={each.job_id}" for each in started.jobs))


@router.post("/auditions/{audition_id}/route")
async def route(visit: TheVisit, audition_id: str) -> Response:
    url = visit.public_url
    return visit.page(
        "play_setup.html", setup=await visit.app.auditions.play(visit.caller, audition_id, PlayRequest(), url)
    )


def _standing(audition: Audition) -> str:
    ended = sum((model.state != "waiting") + bool(model.judgements) for model in audition.models)
    return f"{ended}-{len(audition.scenes)}-{audition.job.state in UNFINISHED:d}"
