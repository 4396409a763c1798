"""Routes for auditions."""

from fastapi import APIRouter, Request, Response

from tiltyard.submission.auditions import Audition, AuditionRequest, AuditionSummary, FinalistBattles, FinalistsRequest
from tiltyard.submission.play import PlayRequest, PlaySetup
from tiltyard.web.api.dependencies import Limit, TheApp, TheCaller, public_url
from tiltyard.web.pages.report_file import Form, report_file

router = APIRouter(tags=["auditions"])

_THE_FINALISTS, _THE_USUAL_ROUTE = FinalistsRequest(), PlayRequest()


@router.post("/auditions", status_code=202)
async def start_audition(app: TheApp, caller: TheCaller, body: AuditionRequest) -> Audition:
    """Submits the models that are new. Nothing that an earlier audition of the same models played is played again."""
    return await app.auditions.start(caller, body)


@router.get("/auditions")
async def list_auditions(app: TheApp, caller: TheCaller, limit: Limit = 100) -> list[AuditionSummary]:
    """The caller's, newest first. An admin sees everyone's."""
    return await app.auditions.latest(caller, limit)


@router.get("/auditions/{audition_id}")
async def show_audition(app: TheApp, caller: TheCaller, audition_id: str, transcripts: bool = False) -> Audition:
    return await app.auditions.show(caller, audition_id, transcripts=transcripts)


@router.get(
    "/auditions/{audition_id}/report",
    response_class=Response,
    responses={200: {"content": {"text/html": {}, "text/markdown": {}}}},
)
async def publish_audition(
    app: TheApp, caller: TheCaller, audition_id: str, form: Form = "html", own_characters: bool = False
) -> Response:
    """One HTML file that loads nothing, or Markdown for a model card. Users' own characters show only if asked."""
    return await report_file(await app.auditions.publish(caller, audition_id, own_characters=own_characters), form)


@router.post("/auditions/{audition_id}/battles", status_code=202)
async def battle_finalists(
    app: TheApp, caller: TheCaller, audition_id: str, body: FinalistsRequest = _THE_FINALISTS
) -> FinalistBattles:
    """Prepares battles among the finalists, on its scenes at the first, middle and last turn."""
    return await app.auditions.battle(caller, audition_id, body)


@router.post("/auditions/{audition_id}/route", status_code=201)
async def route_finalists(
    request: Request, app: TheApp, caller: TheCaller, audition_id: str, body: PlayRequest = _THE_USUAL_ROUTE
) -> PlaySetup:
    """Makes a blind route of the finalists, or replaces the blind route of that name."""
    return await app.auditions.play(caller, audition_id, body, public_url(request, app))
