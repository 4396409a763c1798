"""OpenAI's API: models, and chat and text completions."""

import functools
from typing import Literal

from fastapi import APIRouter, Request
from pydantic import BaseModel

from tiltyard.actions.caller import Caller
from tiltyard.actions.chats import Offer
from tiltyard.app import App
from tiltyard.web.api.dependencies import TheApp, TheCaller, while_connected
from tiltyard.web.compat.openai.requests import ChatCompletionRequest, CompletionRequest
from tiltyard.web.compat.openai.responses import Completion, Stream, Wording

router = APIRouter(tags=["openai"])


class Model(BaseModel, frozen=True):
    id: str
    object: Literal["model"] = "model"
    created: int
    owned_by: str


class ReadyModel(Model, frozen=True):
    name: str
    ready: Literal[True] = True


class ModelList(BaseModel, frozen=True):
    object: Literal["list"] = "list"
    data: list[Model]


@router.get("/models")
async def list_models(app: TheApp) -> ModelList:
    """The routes, then the deployed submissions."""
    return ModelList(data=list(map(_model, await app.chats.offered())))


@router.get("/models/{name}")
async def show_model(app: TheApp, name: str) -> ReadyModel:
    """Also KServe's readiness check: 503 for a model that can't answer now."""
    return ReadyModel(**dict(_model(await app.chats.ready(name))), name=name)


@router.post("/chat/completions", response_model=Completion, response_model_exclude_unset=True)
async def complete_chat(
    request: Request, app: TheApp, caller: TheCaller, body: ChatCompletionRequest
) -> Completion | Stream:
    return await _complete(request, app, caller, body)


@router.post("/completions", response_model=Completion, response_model_exclude_unset=True)
async def complete_text(
    request: Request, app: TheApp, caller: TheCaller, body: CompletionRequest
) -> Completion | Stream:
    """The prompt is taken as formatted, markers and all."""
    return await _complete(request, app, caller, body)


async def _complete(
    request: Request, app: App, caller: Caller, body: ChatCompletionRequest | CompletionRequest
) -> Completion | Stream:
    wording = Wording(body.chat_requests(), is_chat=isinstance(body, ChatCompletionRequest), streams=body.stream)
    work = functools.partial(
        app.chats.answer, caller, body.model or await app.chats.only_offer(), wording.chat_requests
    )
    if body.stream:
        return Stream(request, work, wording, include_usage=bool(body.stream_options.include_usage))
    replies = await while_connected(request, work())
    choices = [wording.choice(index, each.model_output, opens=True, ends=each) for index, each in enumerate(replies)]
    return wording.completion(replies[0].submission_id, choices, usage=wording.usage(replies))


def _model(offer: Offer) -> Model:
    created = int(offer.created_at.timestamp()) if offer.created_at else 0
    return Model(id=offer.name, created=created, owned_by=offer.developer_uid or "tiltyard")
