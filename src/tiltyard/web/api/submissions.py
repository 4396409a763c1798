"""Routes for submissions."""

import json
from collections.abc import AsyncIterator
from typing import Annotated, Any

from fastapi import APIRouter, Body, Header, Query, Request
from fastapi.sse import EventSourceResponse, format_sse_event
from pydantic import BaseModel, Field

from tiltyard.prompt.builder import Prompt
from tiltyard.prompt.conversation import Conversation
from tiltyard.submission.downloads import Downloads
from tiltyard.submission.lifecycle import Status
from tiltyard.submission.presets import Presets
from tiltyard.submission.record import Checked, Event, FlaggedReply, Record, RecordPage
from tiltyard.submission.tuning import Trial, TrialRequest
from tiltyard.web.api.dependencies import (
    LARGEST_ID,
    Cursor,
    Limit,
    TheApp,
    TheCaller,
    TheDraft,
    TheSubmission,
    while_connected,
)
from tiltyard.web.api.first_release import VersionedRoute, as_understood

router = APIRouter(tags=["submissions"], route_class=VersionedRoute)

# A draft is kept as it was written, so it is taken as plain JSON and only documented as a Submission.
_FORMS = {
    "application/json": {"schema": {"$ref": "#/components/schemas/Submission"}},
    "text/plain": {"schema": {"type": "string", "description": "YAML, TOML or a pasted Chaiverse page."}},
}
_DRAFT = {"requestBody": {"required": True, "content": _FORMS}}


class PreviewRequest(BaseModel, extra="forbid"):
    submission: dict[str, Any] = Field(description="Give the submission's fields.")
    conversation: Conversation = Field(description="Give the conversation's fields.")


class EvaluateRequest(BaseModel, frozen=True, extra="forbid"):
    """`checks` takes the place of the other two."""

    safety: bool = Field(True, description="Give true or false.")
    drift: bool = Field(False, description="Give true or false.")
    checks: list[str] = Field([], max_length=100, description='Give a list of names, such as ["profile"].')
    reference: str | None = Field(
        None,
        min_length=1,
        max_length=1000,
        description="Give a submission, a repo or a full path to measure drift from.",
    )


_SAFETY_ALONE = EvaluateRequest()


@router.post("/check", openapi_extra=_DRAFT)
async def check_submission(app: TheApp, caller: TheCaller, body: TheDraft) -> Checked:
    return await app.submissions.check(caller, body)


@router.post("/preview")
async def preview_prompt(app: TheApp, caller: TheCaller, body: PreviewRequest) -> Prompt:
    return await app.submissions.preview(caller, body.submission, body.conversation)


@router.get("/submissions/{submission_id}/presets")
async def export_presets(app: TheApp, submission_id: TheSubmission) -> Presets:
    """Its formatter and samplers, as SillyTavern's presets."""
    return await app.presets.presets(submission_id)


@router.post("/submissions", status_code=202, openapi_extra=_DRAFT)
async def create_submission(app: TheApp, caller: TheCaller, body: TheDraft) -> Record:
    """It may also carry an `hf_token`, which is used for the download alone and never shown."""
    return await app.submissions.submit(caller, body)


@router.get("/submissions")
async def list_submissions(
    app: TheApp,
    status: Status | None = None,
    developer_uid: str | None = None,
    cursor: Cursor = None,
    limit: Limit = 100,
) -> RecordPage:
    """Newest first. Pass `next_cursor` back as `cursor` for the next page."""
    return await app.browse.list_submissions(status, developer_uid, cursor, limit)


@router.get("/lookup")
async def look_up(app: TheApp, name: Annotated[str, Query(max_length=1100)]) -> Record:
    """Any route takes a name or NAME@VERSION for an id. This is for one with a slash, which no path can hold."""
    return await app.browse.show(await app.browse.resolve(name))


@router.get("/submissions/{submission_id}")
async def show_submission(app: TheApp, submission_id: TheSubmission) -> Record:
    return await app.browse.show(submission_id)


@router.get("/submissions/{submission_id}/events", response_model=list[Event])
async def read_log(
    request: Request,
    app: TheApp,
    caller: TheCaller,
    submission_id: TheSubmission,
    after: Annotated[int, Query(ge=0, le=LARGEST_ID)] = 0,
    accept: Annotated[str, Header()] = "",
    last_event_id: Annotated[int, Header(ge=0, le=LARGEST_ID)] = 0,
) -> list[Event] | EventSourceResponse:
    """With `Accept: text/event-stream`, a live stream that ends with the last stage."""
    follow = "text/event-stream" in accept
    entries = await app.browse.log(caller, submission_id, max(after, last_event_id), follow=follow)

    async def stream() -> AsyncIterator[bytes]:
        async for event in entries:
            shown = as_understood(request, Event, event.model_dump(mode="json"))
            yield format_sse_event(data_str=json.dumps(shown, separators=(",", ":")), id=str(event.id))

    return EventSourceResponse(stream()) if follow else [event async for event in entries]


@router.get("/submissions/{submission_id}/flagged")
async def read_flagged(
    app: TheApp, caller: TheCaller, submission_id: TheSubmission, limit: Limit = 100
) -> list[FlaggedReply]:
    """The replies that its safety runs flagged, the worst first."""
    return await app.browse.flagged(caller, submission_id, limit)


@router.post("/submissions/{submission_id}/resubmit", status_code=202)
async def resubmit(
    app: TheApp, caller: TheCaller, submission_id: TheSubmission, body: Annotated[dict[str, Any] | None, Body()] = None
) -> Record:
    """The body holds the fields to change. A null puts one back to its default."""
    return await app.submissions.resubmit(caller, submission_id, body or {})


@router.post("/submissions/{submission_id}/deactivate")
async def deactivate(app: TheApp, caller: TheCaller, submission_id: TheSubmission) -> Record:
    return await app.submissions.deactivate(caller, submission_id)


@router.post("/submissions/{submission_id}/redeploy", status_code=202)
async def redeploy(app: TheApp, caller: TheCaller, submission_id: TheSubmission) -> Record:
    return await app.submissions.redeploy(caller, submission_id)


@router.post("/submissions/{submission_id}/teardown")
async def teardown(app: TheApp, caller: TheCaller, submission_id: TheSubmission) -> Record:
    return await app.submissions.teardown(caller, submission_id)


@router.post("/submissions/{submission_id}/trial")
async def try_variant(
    request: Request, app: TheApp, caller: TheCaller, submission_id: TheSubmission, body: TrialRequest
) -> Trial:
    """One reply with other samplers, formatter or reward model, on the same loaded model. Nothing is recorded."""
    return await while_connected(request, app.tuning.try_variant(caller, submission_id, body))


@router.post("/submissions/{submission_id}/pin")
async def pin(app: TheApp, caller: TheCaller, submission_id: TheSubmission) -> Record:
    return await app.submissions.pin(caller, submission_id, pinned=True)


@router.post("/submissions/{submission_id}/unpin")
async def unpin(app: TheApp, caller: TheCaller, submission_id: TheSubmission) -> Record:
    return await app.submissions.pin(caller, submission_id, pinned=False)


@router.post("/submissions/{submission_id}/evaluate", status_code=202)
async def evaluate(
    app: TheApp, caller: TheCaller, submission_id: TheSubmission, body: EvaluateRequest = _SAFETY_ALONE
) -> Record:
    checks = body.checks or [name for name in ("safety", "drift") if getattr(body, name)]
    return await app.submissions.evaluate(caller, submission_id, checks, body.reference)


@router.get("/downloads")
async def list_downloads(app: TheApp, caller: TheCaller) -> Downloads:
    """The weights that this server fetched into the hub's cache. Only for an admin."""
    return await app.downloads.show(caller)


@router.delete("/downloads")
async def delete_downloads(app: TheApp, caller: TheCaller) -> Downloads:
    """Deletes those that are converted, and those of waiting models once they are. Gives what is left."""
    return await app.downloads.delete(caller)
