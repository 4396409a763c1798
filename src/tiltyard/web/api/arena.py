"""Routes for battles, voters and the leaderboard."""

from typing import Annotated

from fastapi import APIRouter, Path, Query, Request
from pydantic import Field

from tiltyard.actions import voters
from tiltyard.arena.schemas import (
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
from tiltyard.chat.schemas import Battle, ConversationId, Receipt
from tiltyard.errors import Conflict
from tiltyard.prompt.conversation import Conversation
from tiltyard.submission.board import Board, BoardQuery, Comparison, RatingScope
from tiltyard.system.network import VERSION_HEADER
from tiltyard.web.api.dependencies import LARGEST_ID, Limit, TheApp, TheCaller, TheVoter, while_connected
from tiltyard.web.api.first_release import VersionedRoute

router = APIRouter(tags=["arena"], route_class=VersionedRoute)
open_to_invites = APIRouter(tags=["arena"], route_class=VersionedRoute)

VoterNumber = Annotated[int, Path(ge=1, le=LARGEST_ID)]


class BattleRequest(Conversation, frozen=True):
    conversation_id: ConversationId = None


class CompareQuery(RatingScope, frozen=True):
    a: str = Field(description="Give a submission's id.")
    b: str = Field(description="Give a submission's id.")


@router.post("/battles")
async def battle(request: Request, app: TheApp, caller: TheCaller, body: BattleRequest) -> Battle:
    return await while_connected(request, app.battles.battle(caller, body.bare(), body.conversation_id))


@open_to_invites.get("/battles/next")
async def next_battle(request: Request, app: TheApp, voter: TheVoter, voter_id: VoterId = None) -> BattleInContext:
    """A prepared battle whose replies this voter hasn't voted on."""
    return await while_connected(request, app.battles.next_battle(voter, voter_id))


@open_to_invites.post("/battles/{battle_id}/vote")
async def vote(app: TheApp, voter: TheVoter, battle_id: str, body: Vote) -> Reveal:
    return await app.battles.vote(voter, battle_id, body)


@router.post("/battles/{battle_id}/continue")
async def continue_battle(
    request: Request, app: TheApp, caller: TheCaller, battle_id: str, body: NextMessage
) -> BattleInContext:
    """After the vote, the chat goes on from the winner, with a fresh draw."""
    return await while_connected(request, app.battles.continue_battle(caller, battle_id, body))


@router.post("/preparation", status_code=202)
async def prepare(app: TheApp, caller: TheCaller, body: PrepareRequest) -> Preparation:
    return await app.battles.prepare(caller, body)


@router.get("/preparation")
async def preparation(app: TheApp) -> Preparation:
    return await app.battles.preparation()


@router.get("/verdicts/next")
async def next_for_judge(app: TheApp, caller: TheCaller, judge: JudgeName) -> BattleInContext:
    """A prepared battle that this judge hasn't decided, first of all one that people have voted on."""
    return await app.battles.next_for_judge(caller, judge)


@router.post("/battles/{battle_id}/verdict")
async def give_verdict(app: TheApp, caller: TheCaller, battle_id: str, body: JudgeVerdict) -> Receipt:
    return await app.battles.give_verdict(caller, battle_id, body)


@router.get("/voters")
async def list_voters(app: TheApp, caller: TheCaller, name: str | None = None, limit: Limit = 100) -> list[Voter]:
    """Those with the most votes first. `name` is a developer's, an invite's or an app's `voter_id`."""
    return await voters.list_voters(app.database, caller, name, limit)


@router.post("/voters/{number}/void")
async def void_voter(app: TheApp, caller: TheCaller, number: VoterNumber) -> Voter:
    return await voters.set_voided(app.database, caller, number, voided=True)


@router.post("/voters/{number}/restore")
async def restore_voter(app: TheApp, caller: TheCaller, number: VoterNumber) -> Voter:
    return await voters.set_voided(app.database, caller, number, voided=False)


@router.get("/leaderboard")
async def leaderboard(app: TheApp, query: Annotated[BoardQuery, Query()]) -> Board:
    return await app.browse.board(query)


@router.get("/compare")
async def compare(request: Request, app: TheApp, query: Annotated[CompareQuery, Query()]) -> Comparison:
    """Where only a judge has voted, its verdicts are used, but only for a caller that sends its version."""
    found = await app.browse.compare(query.a, query.b, query.scope)
    # The first release's client doesn't read `source`, and would show them as people's.
    if found.source != "people" and VERSION_HEADER not in request.headers:
        raise Conflict("not_comparable", "only a judge has compared them.", "Vote on some of their battles first.")
    return found
