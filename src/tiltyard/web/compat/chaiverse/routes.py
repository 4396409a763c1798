"""The routes that Chaiverse's client calls. It takes any status but 200 for a failure."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Request
from pydantic import BaseModel

from tiltyard.actions.caller import Caller
from tiltyard.app import App
from tiltyard.chat.schemas import ChatOptions, ServedReply
from tiltyard.errors import InvalidInput
from tiltyard.prompt.conversation import Conversation
from tiltyard.submission.board import BoardQuery
from tiltyard.submission.draft import Draft
from tiltyard.submission.lifecycle import Status
from tiltyard.web.api.dependencies import TheApp, TheCaller, while_connected
from tiltyard.web.compat.chaiverse.records import (
    BoardRow,
    Dates,
    FeedbackReport,
    LogEntry,
    ModelInfo,
    board_row,
    report,
)

router = APIRouter(tags=["chaiverse"])
keyless = APIRouter(tags=["chaiverse"])


class Standing(BaseModel, frozen=True, from_attributes=True):
    submission_id: str
    status: Status


@router.post("/models/submit")
async def submit_model(app: TheApp, caller: TheCaller, body: dict[str, Any]) -> Standing:
    return await _submit(app, caller, body)


@router.post("/models/submit_blend")
async def submit_blend(app: TheApp, caller: TheCaller, body: dict[str, Any]) -> Standing:
    return await _submit(app, caller, body | {"submission_type": "blend"})


@router.post("/models/submit_reward_blend")
async def submit_reward_blend(app: TheApp, caller: TheCaller, body: dict[str, Any]) -> Standing:
    return await _submit(app, caller, body | {"submission_type": "reward_blend"})


@router.get("/models/")
async def own_models(app: TheApp, caller: TheCaller) -> dict[str, Status]:
    return await app.browse.own_statuses(caller)


@router.get("/models/{submission_id}")
async def model_info(app: TheApp, caller: TheCaller, submission_id: str) -> ModelInfo:
    """The log is empty for anyone but its owner or an admin."""
    record, logs = await app.browse.show(submission_id), []
    if caller.owns(record.developer_uid):
        logs = [LogEntry.of(each) async for each in await app.browse.log(caller, submission_id, 0, follow=False)]
    return ModelInfo(**dict(record), reward_repo=record.reward_model, logs=logs)


# These four change state on a GET. That is safe only because no cookie can stand in for the bearer key.
@router.get("/models/{submission_id}/deactivate")
async def deactivate_model(app: TheApp, caller: TheCaller, submission_id: str) -> Standing:
    return Standing.model_validate(await app.submissions.deactivate(caller, submission_id))


@router.get("/models/{submission_id}/redeploy")
async def redeploy_model(app: TheApp, caller: TheCaller, submission_id: str) -> Standing:
    return Standing.model_validate(await app.submissions.redeploy(caller, submission_id))


@router.get("/models/{submission_id}/evaluate")
async def evaluate_model(app: TheApp, caller: TheCaller, submission_id: str) -> Standing:
    return Standing.model_validate(await app.submissions.evaluate(caller, submission_id))


@router.get("/models/{submission_id}/teardown")
async def teardown_model(app: TheApp, caller: TheCaller, submission_id: str) -> Standing:
    return Standing.model_validate(await app.submissions.teardown(caller, submission_id))


@router.post("/models/{submission_id}/chat")
async def chat_with_model(
    request: Request, app: TheApp, caller: TheCaller, submission_id: str, body: Conversation
) -> ServedReply:
    return await while_connected(request, app.chats.chat(caller, submission_id, body, ChatOptions()))


@router.get("/feedback/{submission_id}")
async def model_feedback(app: TheApp, caller: TheCaller, submission_id: str) -> FeedbackReport:
    thumbed = await app.chats.read_thumbed(caller, submission_id)
    return report(await app.browse.show(submission_id), thumbed)


@keyless.get("/leaderboard")
async def public_leaderboard(app: TheApp, query: Annotated[Dates, Query()]) -> dict[str, BoardRow]:
    board = await app.browse.board(Caller("", is_admin=False), BoardQuery())
    return {record.submission_id: board_row(record) for record in board.rows if query.admits(record.timestamp)}


@keyless.get("/competitions")
async def competitions() -> list[dict[str, str]]:
    """The client shows the last one's board, and there is only the one board."""
    return [{"id": "tiltyard", "type": "default"}]


async def _submit(app: App, caller: Caller, body: Draft) -> Standing:
    draft = dict(body)
    if (reward := draft.pop("reward_repo", None)) is not None:
        if draft.get("reward_model") not in (None, reward):
            raise InvalidInput("duplicate_field", "reward_model names another.", "Keep one.", field="reward_repo")
        draft["reward_model"] = reward
    try:
        return Standing.model_validate(await app.submissions.submit(caller, draft))
    except InvalidInput as error:
        theirs = {} if reward is None else {"reward_model": "reward_repo"}
        raise error.with_fields(lambda field: theirs.get(str(field), field)) from None
