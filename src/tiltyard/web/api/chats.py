"""Routes for an app: chats, feedback, and the named routes that share out its traffic."""

from typing import Annotated

from fastapi import APIRouter, Query, Request
from pydantic import BaseModel, Field

from tiltyard.actions import play, routes
from tiltyard.chat.schemas import ChatOptions, ConversationId, Deleted, Feedback, FeedbackPage, Receipt, ServedReply
from tiltyard.errors import InvalidInput
from tiltyard.prompt.conversation import Conversation
from tiltyard.submission.play import PlayedReply, Tally
from tiltyard.submission.route import Route, RouteRule
from tiltyard.web.api.dependencies import Cursor, Limit, TheApp, TheCaller, TheSubmission, while_connected
from tiltyard.web.api.first_release import VersionedRoute

router = APIRouter(tags=["chats"], route_class=VersionedRoute)


class ChatBody(ChatOptions, Conversation, frozen=True):
    pass


class WhoseChats(BaseModel, frozen=True, extra="forbid"):
    developer_uid: str | None = Field(None, min_length=1, description="Give a key's name, or leave it out for yours.")
    conversation_id: ConversationId = None
    reply_id: str | None = Field(None, min_length=1, max_length=200, description="Give any reply of the chat.")
    everything: bool = Field(False, description="Give true or false.")


@router.post("/submissions/{submission_id}/chat")
async def reply(request: Request, app: TheApp, caller: TheCaller, submission_id: str, body: ChatBody) -> ServedReply:
    """A route's name may stand in for the id."""
    return await while_connected(request, app.chats.chat(caller, submission_id, body.bare(), body))


@router.delete("/chats")
async def delete_chats(app: TheApp, caller: TheCaller, query: Annotated[WhoseChats, Query()]) -> Deleted:
    """Erases the words of one conversation, or of `everything`. Votes, thumbs and ratings stay."""
    if [query.everything, query.conversation_id is not None, query.reply_id is not None].count(True) != 1:
        message, fix = "it must be clear which chats are meant.", "Give either this, a reply_id, or everything=true."
        raise InvalidInput("invalid_field", message, fix, field="conversation_id")
    return await app.chats.delete_chats(caller, query.developer_uid, query.conversation_id, query.reply_id)


@router.post("/feedback")
async def give_feedback(app: TheApp, caller: TheCaller, body: Feedback) -> Receipt:
    return await app.chats.give_feedback(caller, body)


@router.get("/submissions/{submission_id}/feedback")
async def read_feedback(
    app: TheApp, caller: TheCaller, submission_id: TheSubmission, cursor: Cursor = None, limit: Limit = 100
) -> FeedbackPage:
    return await app.chats.read_feedback(caller, submission_id, cursor, limit)


@router.get("/play")
async def show_tally(app: TheApp, caller: TheCaller, player: str | None = None) -> Tally:
    """What the caller has kept and swiped away on blind routes. An admin may name another `player`."""
    return await play.read_tally(app.database, caller, player)


@router.post("/play/{reply_id}/reveal")
async def reveal_author(app: TheApp, caller: TheCaller, reply_id: str, player: str | None = None) -> PlayedReply:
    """Names a reply's author. If its turn is still open, that turn won't be counted."""
    return await play.reveal_author(app.database, caller, reply_id, player)


@router.put("/routes/{name}")
async def set_route(app: TheApp, caller: TheCaller, name: str, body: RouteRule) -> Route:
    return await routes.set_route(app.database, caller, name, body)


@router.get("/routes")
async def list_routes(app: TheApp) -> list[Route]:
    return await routes.list_routes(app.database)


@router.delete("/routes/{name}")
async def remove_route(app: TheApp, caller: TheCaller, name: str) -> Route:
    return await routes.remove_route(app.database, caller, name)
