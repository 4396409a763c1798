"""Routes for an app: chats, feedback, and the named routes that share out its traffic."""

from typing import Annotated

from fastapi import APIRouter, Query, Request
from pydantic import BaseModel, Field

from tiltyard.actions import chat, routes
from tiltyard.chat.schemas import ChatOptions, ConversationId, Deleted, Feedback, FeedbackPage, Receipt, ServedReply
from tiltyard.errors import InvalidInput
from tiltyard.prompt.conversation import Conversation
from tiltyard.submission.route import Route, RouteRule
from tiltyard.web.api.dependencies import Cursor, Limit, TheCaller, TheYard, while_connected

router = APIRouter(tags=["chats"])


class ChatBody(ChatOptions, Conversation, frozen=True):
    pass


class WhoseChats(BaseModel, frozen=True, extra="forbid"):
    developer_uid: str | None = Field(None, min_length=1, description="Give a key's name, or leave it out for yours.")
    conversation_id: ConversationId = None
    everything: bool = Field(False, description="Give true or false.")


@router.post("/submissions/{submission_id}/chat")
async def reply(request: Request, yard: TheYard, caller: TheCaller, submission_id: str, body: ChatBody) -> ServedReply:
    """A route's name may stand in for the id."""
    return await while_connected(request, chat.chat(yard, caller, submission_id, body.bare(), body))


@router.delete("/chats")
async def delete_chats(yard: TheYard, caller: TheCaller, query: Annotated[WhoseChats, Query()]) -> Deleted:
    """Erases the words of one conversation, or of `everything`. Votes, thumbs and ratings stay."""
    if query.everything == (query.conversation_id is not None):
        message, fix = "it must be clear which chats are meant.", "Give either this, or everything=true."
        raise InvalidInput("invalid_field", message, fix, field="conversation_id")
    return await chat.delete_chats(yard, caller, query.developer_uid, query.conversation_id)


@router.post("/feedback")
async def give_feedback(yard: TheYard, caller: TheCaller, body: Feedback) -> Receipt:
    return await chat.give_feedback(yard, caller, body)


@router.get("/submissions/{submission_id}/feedback")
async def read_feedback(
    yard: TheYard, caller: TheCaller, submission_id: str, cursor: Cursor = None, limit: Limit = 100
) -> FeedbackPage:
    return await chat.read_feedback(yard, caller, submission_id, cursor, limit)


@router.put("/routes/{name}")
async def set_route(yard: TheYard, caller: TheCaller, name: str, body: RouteRule) -> Route:
    return await routes.set_route(yard, caller, name, body)


@router.get("/routes")
async def list_routes(yard: TheYard) -> list[Route]:
    return await routes.list_routes(yard)


@router.delete("/routes/{name}")
async def remove_route(yard: TheYard, caller: TheCaller, name: str) -> Route:
    return await routes.remove_route(yard, caller, name)
