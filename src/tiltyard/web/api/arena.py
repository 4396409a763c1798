"""Routes for chats, battles, votes and the leaderboard."""

from fastapi import APIRouter, Request
from pydantic import Field

from tiltyard.actions import browse, play
from tiltyard.arena.ballot import Battle, Reveal, Vote
from tiltyard.prompt.conversation import Conversation
from tiltyard.prompt.reply import Reply
from tiltyard.submission.lifecycle import Status
from tiltyard.submission.record import Board
from tiltyard.validation import Integer
from tiltyard.web.api.dependencies import TheCaller, TheYard, while_connected

router = APIRouter(tags=["arena"])


class ChatRequest(Conversation, frozen=True):
    seed: Integer | None = Field(None, description="Give a whole number, or leave it out.")


@router.post("/submissions/{submission_id}/chat")
async def chat(request: Request, yard: TheYard, caller: TheCaller, submission_id: str, body: ChatRequest) -> Reply:
    conversation = Conversation(**{name: value for name, value in body if name != "seed"})
    return await while_connected(request, play.chat(yard, caller, submission_id, conversation, body.seed))


@router.post("/battles")
async def battle(request: Request, yard: TheYard, caller: TheCaller, body: Conversation) -> Battle:
    return await while_connected(request, play.battle(yard, caller, body))


@router.post("/battles/{battle_id}/vote")
async def vote(yard: TheYard, caller: TheCaller, battle_id: str, body: Vote) -> Reveal:
    return await play.vote(yard, caller, battle_id, body)


@router.get("/leaderboard")
async def leaderboard(
    yard: TheYard, status: Status | None = None, developer_uid: str | None = None, eligible: bool | None = None
) -> Board:
    return await browse.leaderboard(yard, status, developer_uid, eligible)
