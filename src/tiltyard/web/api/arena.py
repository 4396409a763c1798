"""Routes for battles, voters and the leaderboard."""

from typing import Annotated

from fastapi import APIRouter, Path, Query, Request, Response
from pydantic import Field

from tiltyard.actions import voters
from tiltyard.arena.schemas import (
    BattleInContext,
    InfluencePage,
    InfluenceQuery,
    JudgeName,
    JudgeVerdict,
    KeyCredit,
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
from tiltyard.web.pages.board_file import board_file
from tiltyard.web.pages.report_file import Form

router = APIRouter(tags=["arena"], route_class=VersionedRoute)
open_to_invites = APIRouter(tags=["arena"], route_class=VersionedRoute)

VoterNumber = Annotated[int, Path(ge=1, le=LARGEST_ID)]


class BattleRequest(Conversation, frozen=True):
    conversation_id: ConversationId = None


class CompareQuery(RatingScope, frozen=True):
    a: str = Field(description="Give a submission's id or name.")
    b: str = Field(description="Give a submission's id or name.")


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
async def list_voters(
    app: TheApp,
    caller: TheCaller,
    name: str | None = None,
    limit: Limit = 100,
    offset: Annotated[int, Query(ge=0, le=LARGEST_ID)] = 0,
) -> list[Voter]:
    """Those with the most votes first. `name` is a developer's, an invite's or an app's `voter_id`."""
    return await voters.list_voters(app.database, caller, name, limit, offset)


@router.post("/voters/{number}/void")
async def void_voter(app: TheApp, caller: TheCaller, number: VoterNumber) -> Voter:
    return await voters.set_voided(app.database, caller, number, voided=True)


@router.post("/voters/{number}/restore")
async def restore_voter(app: TheApp, caller: TheCaller, number: VoterNumber) -> Voter:
    return await voters.set_voided(app.database, caller, number, voided=False)


@router.get("/influence")
async def read_influence(app: TheApp, caller: TheCaller, query: Annotated[InfluenceQuery, Query()]) -> InfluencePage:
    """The keys or the voters that move the board most. The board's `without_key` and `without_voter` leave one out."""
    return await app.browse.influence(caller, query)


@router.post("/influence/{name}/{change}")
async def change_key(app: TheApp, caller: TheCaller, name: str, change: voters.KeyChange) -> KeyCredit:
    """Voids or restores the votes of all a key's voters, or trusts it as an app whose voters are different people."""
    return await voters.change_key(app.database, caller, name, change)


@router.get("/leaderboard")
async def leaderboard(app: TheApp, caller: TheCaller, query: Annotated[BoardQuery, Query()]) -> Board:
    return await app.browse.board(caller, query)


@router.get(
    "/leaderboard/report",
    response_class=Response,
    responses={200: {"content": {"text/html": {}, "text/markdown": {}}}},
)
async def publish_board(app: TheApp, caller: TheCaller, form: Form = "html") -> Response:
    """One HTML file that loads nothing, or Markdown."""
    return await board_file(await app.browse.board(caller, BoardQuery()), form)


@router.get("/compare")
async def compare(
    request: Request, app: TheApp, caller: TheCaller, query: Annotated[CompareQuery, Query()]
) -> Comparison:
    """Where only a judge has voted, its verdicts are used, but only for a caller that sends its version."""
    found = await app.browse.compare(caller, query.a, query.b, query.scope)
    # The first release's client doesn't read `source`, and would show them as people's.
    if found.source != "people" and VERSION_HEADER not in request.headers:
        raise Conflict("not_comparable", "only a judge has compared them.", "Vote on some of their battles first.")
    return found
