"""Battling and voting. Any key may; an invite may only take prepared battles and vote."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy.orm import Session

from tiltyard.actions.caller import Caller
from tiltyard.arena.battles import attention, live, prepared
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
from tiltyard.arena.votes import rounds, verdicts, voting
from tiltyard.characters import shipped
from tiltyard.characters.choosing import scenes_with
from tiltyard.characters.imported import scenes_of
from tiltyard.chat.budgets import Budgets
from tiltyard.chat.requests import battle_key
from tiltyard.chat.schemas import Battle, Receipt
from tiltyard.evaluation.audition import broken_replies
from tiltyard.jobs.upkeep import Upkeep
from tiltyard.prompt.conversation import Conversation
from tiltyard.records import attention_checks, imports, scenes, submissions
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

    async def next_battle(
        self, caller: Caller, voter_id: str | None = None, among: Collection[str] = ()
    ) -> BattleInContext:
        if voter_id is not None or among:
            caller.require_developer()
        return await self.prepared_battles.next_battle(self.budgets.for_request(caller), voter_id, among)

    async def sitting(self, caller: Caller, battle_id: str) -> rounds.Sitting:
        return await self.database.read(rounds.sitting, battle_id, caller.uid)

    async def tally(self, caller: Caller, number: int | None = None) -> rounds.Tally:
        return await self.database.read(rounds.tally, caller.uid, number)

    async def vote(self, caller: Caller, battle_id: str, ballot: Vote) -> Reveal:
        if ballot.voter_id is not None:
            caller.require_developer()
        cap = self.settings.daily_vote_cap
        return await voting.take_vote(self.database, battle_id, ballot, caller.uid, cap, is_invited=caller.is_invited)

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
        own, characters = request.conversations or (), await self.database.read(imports.characters)
        own, imported = (*own, *scenes_with(request.characters, characters)), scenes_of(characters)
        chosen = shipped.chosen_scenes(
            own, imported, request.count, len(imported) + SHIPPED_BY_DEFAULT, mild_first=True
        )
        checks = None
        if request.attention_checks:
            checks = await self.database.read(broken_replies.attention_checks, request.attention_checks)

        def add(session: Session) -> None:
            if checks or request.replace:
                attention.replace_all(session, checks or ())
            # Asking for checks alone adds no scenes to those that the owner picked.
            if checks and not (own or request.count or request.replace) and scenes.count_wanted(session):
                return
            if request.replace:
                scenes.withdraw_all(session)
            for conversation in chosen:
                scenes.add(session, conversation, scenes.State.WANTED)
            scenes.forget_failures(session)
            prepared.add_jobs(session)

        await self.database.write(add)
        self.upkeep.wake()
        return await self.preparation()

    async def wanted_scenes(self) -> set[str]:
        return set(await self.database.read(scenes.wanted_ids))

    async def preparation(self) -> Preparation:
        def read(session: Session) -> Preparation:
            wanted, field = scenes.count_wanted(session), submissions.deployed_ids(session)
            progress = dict.fromkeys(field, (0, 0)) | scenes.progress(session, field)
            models = [
                ModelProgress(submission_id=model, ready=ready, failed=tried - ready, waiting=wanted - tried)
                for model, (tried, ready) in progress.items()
            ]
            return Preparation(
                conversations=wanted,
                models=models,
                battles_each=scenes.count_battles(session, field, planned=True),
                attention_checks=len(attention_checks.untaken(session, None)),
            )

        return await self.database.read(read)
