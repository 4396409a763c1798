"""Routes for battles, voters and the leaderboard."""

from typing import Annotated

from fastapi import APIRouter, Path, Query, Request
from pydantic import Field

from tiltyard.actions import browse, play, voters
from tiltyard.arena.schemas import (
    Battle,
    BattleInContext,
    JudgeName,
    JudgeVerdict,
    NextMessage,
    Preparation,
    PrepareRequest,
    Reveal,
    Vote,
    Voter,
    VoterId,
)
from tiltyard.chat.schemas import ConversationId, Receipt
from tiltyard.prompt.conversation import Conversation
from tiltyard.submission.board import Board, BoardQuery, Comparison, RatingScope
from tiltyard.web.api.dependencies import LARGEST_ID, Limit, TheCaller, TheVoter, TheYard, while_connected

router = APIRouter(tags=["arena"])
open_to_invites = APIRouter(tags=["arena"])

VoterNumber = Annotated[int, Path(ge=1, le=LARGEST_ID)]


class BattleRequest(Conversation, frozen=True):
    conversation_id: ConversationId = None


class CompareQuery(RatingScope, frozen=True):
    a: str = Field(description="Give a submission's id.")
    b: str = Field(description="Give a submission's id.")


@router.post("/battles")
async def battle(request: Request, yard: TheYard, caller: TheCaller, body: BattleRequest) -> Battle:
    return await while_connected(request, play.battle(yard, caller, body.bare(), body.conversation_id))


@open_to_invites.get("/battles/next")
async def next_battle(request: Request, yard: TheYard, voter: TheVoter, voter_id: VoterId = None) -> BattleInContext:
    """A prepared battle whose replies this voter hasn't voted on."""
    return await while_connected(request, play.next_battle(yard, voter, voter_id))


@open_to_invites.post("/battles/{battle_id}/vote")
async def vote(yard: TheYard, voter: TheVoter, battle_id: str, body: Vote) -> Reveal:
    return await play.vote(yard, voter, battle_id, body)


@router.post("/battles/{battle_id}/continue")
async def continue_battle(
    request: Request, yard: TheYard, caller: TheCaller, battle_id: str, body: NextMessage
) -> BattleInContext:
    """After the vote, the chat goes on from the winner, with a fresh draw."""
    return await while_connected(request, play.continue_battle(yard, caller, battle_id, body))


@router.post("/preparation", status_code=202)
async def prepare(yard: TheYard, caller: TheCaller, body: PrepareRequest) -> Preparation:
    return await play.prepare(yard, caller, body)


@router.get("/preparation")
async def preparation(yard: TheYard) -> Preparation:
    return await play.preparation(yard)


@router.get("/verdicts/next")
async def next_for_judge(yard: TheYard, caller: TheCaller, judge: JudgeName) -> BattleInContext:
    """A prepared battle that this judge hasn't decided, first of all one that people have voted on."""
    return await play.next_for_judge(yard, caller, judge)


@router.post("/battles/{battle_id}/verdict")
async def give_verdict(yard: TheYard, caller: TheCaller, battle_id: str, body: JudgeVerdict) -> Receipt:
    return await play.give_verdict(yard, caller, battle_id, body)


@router.get("/voters")
async def list_voters(yard: TheYard, caller: TheCaller, name: str | None = None, limit: Limit = 100) -> list[Voter]:
    """Those with the most votes first. `name` is a developer's, an invite's or an app's `voter_id`."""
    return await voters.list_voters(yard, caller, name, limit)


@router.post("/voters/{number}/void")
async def void_voter(yard: TheYard, caller: TheCaller, number: VoterNumber) -> Voter:
    return await voters.set_voided(yard, caller, number, voided=True)


@router.post("/voters/{number}/restore")
async def restore_voter(yard: TheYard, caller: TheCaller, number: VoterNumber) -> Voter:
    return await voters.set_voided(yard, caller, number, voided=False)


@router.get("/leaderboard")
async def leaderboard(yard: TheYard, query: Annotated[BoardQuery, Query()]) -> Board:
    return await browse.leaderboard(yard, query)


@router.get("/compare")
async def compare(yard: TheYard, query: Annotated[CompareQuery, Query()]) -> Comparison:
    return await browse.compare(yard, query.a, query.b, query.scope)
