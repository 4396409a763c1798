"""KServe's V1 protocol. Its readiness check shares a path with OpenAI's model, and is answered there."""

from typing import Annotated

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field, TypeAdapter, WrapValidator

from tiltyard.chat.requests import ChatRequest
from tiltyard.errors import InvalidInput
from tiltyard.prompt.conversation import Conversation
from tiltyard.serving.overrides import Overrides
from tiltyard.web.api.dependencies import TheApp, TheCaller, while_connected
from tiltyard.web.compat.openai.requests import MOST_REPLIES, FormattedPrompt

router = APIRouter(tags=["kserve"])

_PROMPT = TypeAdapter[str](FormattedPrompt)


def _instance(value: object, _: object) -> str | Conversation:
    # Chosen by hand: a failed union would complain once for each of its members.
    return _PROMPT.validate_python(value) if isinstance(value, str) else Conversation.model_validate(value)


class PredictRequest(BaseModel, frozen=True, extra="forbid"):
    instances: list[Annotated[str | Conversation, WrapValidator(_instance)]] = Field(
        min_length=1,
        max_length=MOST_REPLIES,
        description=f"Give a list of up to {MOST_REPLIES} formatted prompts or conversations.",
    )


class Predictions(BaseModel, frozen=True):
    predictions: list[str]
    reply_ids: list[str]


@router.post("/models/{name}:predict")
async def predict(request: Request, app: TheApp, caller: TheCaller, name: str, body: PredictRequest) -> Predictions:
    chat_requests = [
        ChatRequest(Conversation().then("user", each), overrides=Overrides(verbatim=True))
        if isinstance(each, str)
        else ChatRequest(each)
        for each in body.instances
    ]
    try:
        replies = await while_connected(request, app.chats.answer(caller, name, chat_requests))
    except InvalidInput as error:
        raise error.with_fields(lambda field: "instances" if field == "n" else field) from None
    return Predictions(
        predictions=[each.model_output.strip() for each in replies], reply_ids=[each.reply_id for each in replies]
    )
