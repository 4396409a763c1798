"""Battling and voting. Any key may; an invite may only take prepared battles and vote."""

from dataclasses import dataclass

from sqlalchemy.orm import Session

from tiltyard.actions.caller import Caller
from tiltyard.arena.battles import live, prepared
from tiltyard.arena.board.standings import Leaderboard
from tiltyard.arena.schemas import (
    SHIPPED_BY_DEFAULT,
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
from tiltyard.chat.budgets import Budgets
from tiltyard.chat.requests import battle_key
from tiltyard.chat.schemas import Battle, Receipt
from tiltyard.jobs.upkeep import Upkeep
from tiltyard.prompt.conversation import Conversation
from tiltyard.records import imports, scenes, submissions
from tiltyard.records.database import Database
from tiltyard.settings import Settings


@dataclass(frozen=True)
class Battles:
    settings: Settings
    database: Database
    budgets: Budgets
    leaderboard: Leaderboard
    live_battles: live.LiveBattles
    prepared_battles: prepared.PreparedBattles
    upkeep: Upkeep

    async def battle(self, caller: Caller, conversation: Conversation, conversation_id: str | None) -> Battle:
        key = battle_key(conversation, caller.uid, conversation_id)
        return await self.live_battles.hold(conversation, key, self.budgets.for_request(caller))

    async def continue_battle(self, caller: Caller, battle_id: str, said: NextMessage) -> BattleInContext:
        conversation, key = await self.database.read(live.after_winner, battle_id, said, caller.uid)
        drawn = await self.live_battles.hold(conversation, key, self.budgets.for_request(caller))
        return BattleInContext(**dict(drawn), conversation=conversation)

    async def next_battle(self, caller: Caller, voter_id: str | None = None) -> BattleInContext:
        if voter_id is not None:
            caller.require_developer()
        return await self.prepared_battles.next_battle(self.budgets.for_request(caller), voter_id)

    async def recall(self, caller: Caller, battle_id: str) -> BattleInContext:
        return await self.database.read(live.recall, battle_id, caller.uid)

    async def vote(self, caller: Caller, battle_id: str, ballot: Vote) -> Reveal:
        if ballot.voter_id is not None:
            caller.require_developer()
        return await voting.take_vote(self.database, battle_id, ballot, caller.uid, self.settings.daily_vote_cap)

    async def next_for_judge(self, caller: Caller, judge: str) -> BattleInContext:
        caller.require_admin()
        pair = await self.database.read(verdicts.next_pair, self.leaderboard, caller.uid, judge)
        return await self.database.write(prepared.stage, *pair)

    async def give_verdict(self, caller: Caller, battle_id: str, verdict: JudgeVerdict) -> Receipt:
        caller.require_admin()
        return Receipt(counted=await self.database.write(verdicts.record, battle_id, verdict, caller.uid))

    async def prepare(self, caller: Caller, request: PrepareRequest) -> Preparation:
        """An admin's alone: every model will answer these conversations, and every voter may read them."""
        caller.require_admin()
        own = request.conversations or ()
        imported = [] if own else await self.database.read(lambda session: scenes_of(imports.characters(session)))
        chosen = shipped.chosen_scenes(own, imported, request.count, len(imported) + SHIPPED_BY_DEFAULT)

        def add(session: Session) -> None:
            if request.replace:
                scenes.withdraw_all(session)
            for conversation in chosen:
                scenes.add(session, conversation, scenes.State.WANTED)
            scenes.forget_failures(session)
            prepared.add_jobs(session)

        await self.database.write(add)
        self.upkeep.wake()
        return await self.preparation()

    async def preparation(self) -> Preparation:
        def read(session: Session) -> Preparation:
            wanted, field = scenes.count_wanted(session), submissions.deployed_ids(session)
            progress = dict.fromkeys(field, (0, 0)) | scenes.progress(session, field)
            models = [
                ModelProgress(submission_id=model, ready=ready, failed=tried - ready, waiting=wanted - tried)
                for model, (tried, ready) in progress.items()
            ]
            return Preparation(conversations=wanted, models=models)

        return await self.database.read(read)
