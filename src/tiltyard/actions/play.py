"""Battling and voting. Any key may; an invite may only take prepared battles and vote."""

from sqlalchemy.orm import Session

from tiltyard.actions.caller import Caller
from tiltyard.actions.yard import Yard
from tiltyard.arena.battles import live, prepared
from tiltyard.arena.schemas import (
    SHIPPED_BY_DEFAULT,
    Battle,
    BattleInContext,
    JudgeVerdict,
    ModelProgress,
    NextMessage,
    Preparation,
    PrepareRequest,
    Reveal,
    Vote,
)
from tiltyard.arena.votes import verdicts, voting
from tiltyard.characters import shipped
from tiltyard.characters.imported import scenes_of
from tiltyard.chat.requests import battle_key
from tiltyard.chat.schemas import Receipt
from tiltyard.prompt.conversation import Conversation
from tiltyard.records import imports, scenes, submissions


async def battle(yard: Yard, caller: Caller, conversation: Conversation, conversation_id: str | None) -> Battle:
    key = battle_key(conversation, caller.uid, conversation_id)
    return await live.hold_battle(yard.arena, conversation, key, yard.tab(caller))


async def continue_battle(yard: Yard, caller: Caller, battle_id: str, said: NextMessage) -> BattleInContext:
    conversation, key = await yard.database.read(live.after_winner, battle_id, said, caller.uid)
    drawn = await live.hold_battle(yard.arena, conversation, key, yard.tab(caller))
    return BattleInContext(**dict(drawn), conversation=conversation)


async def next_battle(yard: Yard, caller: Caller, voter_id: str | None = None) -> BattleInContext:
    if voter_id is not None:
        caller.require_developer()
    return await prepared.next_battle(yard.arena, yard.tab(caller), voter_id)


async def recall(yard: Yard, caller: Caller, battle_id: str) -> BattleInContext:
    return await yard.database.read(live.recall, battle_id, caller.uid)


async def vote(yard: Yard, caller: Caller, battle_id: str, ballot: Vote) -> Reveal:
    if ballot.voter_id is not None:
        caller.require_developer()
    return await voting.take_vote(yard.arena, battle_id, ballot, caller.uid)


async def next_for_judge(yard: Yard, caller: Caller, judge: str) -> BattleInContext:
    caller.require_admin()
    pair = await yard.database.read(verdicts.next_pair, yard.arena, caller.uid, judge)
    return await yard.database.write(prepared.stage, *pair)


async def give_verdict(yard: Yard, caller: Caller, battle_id: str, verdict: JudgeVerdict) -> Receipt:
    caller.require_admin()
    return Receipt(counted=await yard.database.write(verdicts.record, battle_id, verdict, caller.uid))


async def prepare(yard: Yard, caller: Caller, request: PrepareRequest) -> Preparation:
    """An admin's alone: every model will answer these conversations, and every voter may read them."""
    caller.require_admin()
    own = request.conversations or ()
    imported = [] if own else await yard.database.read(lambda session: scenes_of(imports.characters(session)))
    chosen = shipped.chosen_scenes(own, imported, request.count, len(imported) + SHIPPED_BY_DEFAULT)

    def add(session: Session) -> None:
        if request.replace:
            scenes.withdraw_all(session)
        for conversation in chosen:
            scenes.add(session, conversation, scenes.State.WANTED)
        scenes.forget_failures(session)

    await yard.database.write(add)
    yard.preparer.due.set()
    return await preparation(yard)


async def preparation(yard: Yard) -> Preparation:
    def read(session: Session) -> Preparation:
        wanted, field = scenes.count_wanted(session), submissions.deployed_ids(session)
        progress = dict.fromkeys(field, (0, 0)) | scenes.progress(session, field)
        models = [
            ModelProgress(submission_id=model, ready=ready, failed=tried - ready, waiting=wanted - tried)
            for model, (tried, ready) in progress.items()
        ]
        return Preparation(conversations=wanted, models=models)

    return await yard.database.read(read)
