"""Prepared battles: each model answers a scene once, and any two answers make a battle."""

import asyncio
import functools
import random
from typing import NamedTuple

from sqlalchemy.orm import Session

from tiltyard.arena.battles import fairness, live
from tiltyard.arena.board.standings import Arena
from tiltyard.arena.schemas import BattleInContext
from tiltyard.characters import shipped
from tiltyard.characters.imported import scenes_of
from tiltyard.chat.budgets import RequestBudget
from tiltyard.chat.requests import battle_key
from tiltyard.errors import Conflict, TiltyardError
from tiltyard.prompt.conversation import Conversation
from tiltyard.prompt.reply import Reply
from tiltyard.records import imports, replies, scenes, submissions, voters, votes
from tiltyard.records.locks import Locks
from tiltyard.records.tables import AnswerRow
from tiltyard.serving.pools.traffic import Priority
from tiltyard.submission.lifecycle import Status


class _Ready(NamedTuple):
    one_reply: str
    other_reply: str


class _ToMake(NamedTuple):
    scene: Conversation
    models: list[str]


async def next_battle(arena: Arena, tab: RequestBudget, app_id: str | None) -> BattleInContext:
    """Where nobody has asked for battles to be prepared, one is made while the voter waits."""
    for draws_left in range(live.DRAWS, -1, -1):
        found = await arena.database.read(_find, arena, tab.uid, app_id)
        if isinstance(found, _Ready):
            return await arena.database.write(stage, *found)
        if draws_left:
            await asyncio.gather(*(prepare(arena, model, found.scene, Priority.PERSON, tab) for model in found.models))
    raise live.no_fair_battle()


async def prepare(
    arena: Arena, model: str, scene: Conversation, priority: Priority, tab: RequestBudget | None = None
) -> TiltyardError | None:
    """Stores the model's answer, or that it has none. Gives back its failure."""
    outcome = await live.answer(arena, model, scene, priority, tab)
    await arena.database.write(save_answer, model, scene, outcome if isinstance(outcome, Reply) else None)
    return outcome if isinstance(outcome, TiltyardError) else None


def save_answer(session: Session, model: str, scene: Conversation, reply: Reply | None) -> None:
    scenes.add(session, scene, scenes.State.IMPROMPTU)
    answer = AnswerRow(submission_id=model, scene_id=scenes.id_of(scene))
    if reply:
        answer.reply_id = replies.add(session, model, scene, reply, "battle").id
        answer.wording = fairness.wording(reply.model_output)
    scenes.add_answer(session, answer)


def _find(session: Session, arena: Arena, developer_uid: str, app_id: str | None) -> _Ready | _ToMake:
    voter = voters.find(session, developer_uid, app_id)
    # A vote reveals who wrote both replies, so that voter is never shown either again.
    spent = {None, *(votes.revealed_replies(session, voter.id) if voter else ())}
    answers = functools.cache(lambda model: scenes.answers(session, model))
    field = submissions.deployed_ids(session)
    for a, b in arena.pairs(session, field):
        if unseen := list(filter(spent.isdisjoint, fairness.fair_pairs(answers(a), answers(b)))):
            return _Ready(*random.choice(unseen))
    if not scenes.count_wanted(session):
        offered = [*scenes_of(imports.characters(session)), *shipped.scenes()]
        for pair in arena.pairs(session, field):
            for scene in random.sample(offered, len(offered)):
                known = {model: answers(model).get(scenes.id_of(scene)) for model in pair}
                missing = [model for model, answer in known.items() if answer is None]
                if missing and not any(answer and answer.reply_id in spent for answer in known.values()):
                    return _ToMake(scene, missing)
    message = "no prepared battle is left for this voter."
    raise Conflict("no_prepared_battle", message, "Come back later; an admin adds more with: tiltyard prepare")


def stage(session: Session, one_reply: str, other_reply: str) -> BattleInContext:
    one, other = replies.get(session, one_reply), replies.get(session, other_reply)
    conversation = Conversation.model_validate(one.conversation)
    battle = live.stage(session, one, other, battle_key(conversation))
    return BattleInContext(**dict(battle), conversation=conversation)


_MOST_FAILURES_IN_A_ROW = 3


class Preparer:
    """Its progress is in the records, so it resumes after a restart."""

    def __init__(self, arena: Arena, holds: Locks) -> None:
        self._arena, self._holds = arena, holds
        self.due = asyncio.Event()
        # Voters are waiting for these replies, so other background work waits for this.
        self.idle = asyncio.Event()
        self.idle.set()

    async def prepare_all(self) -> None:
        try:
            for model in await self._arena.database.read(_unprepared):
                async with self._holds.if_free(f"prepares {model}") as held:
                    if held:
                        self.idle.clear()
                        await self._prepare(model)
        finally:
            self.idle.set()

    async def _prepare(self, model: str) -> None:
        arena, failures = self._arena, 0
        while scene := await arena.database.read(_next_scene, model):
            if failures >= _MOST_FAILURES_IN_A_ROW:
                await arena.database.write(save_answer, model, scene, None)
            else:
                error = await prepare(arena, model, scene, Priority.BACKGROUND)
                # A blank reply is the scene's doing as much as the model's.
                failures = failures + 1 if error and error.problem.code != "blank_reply" else 0


def _unprepared(session: Session) -> list[str]:
    if not (wanted := scenes.count_wanted(session)):
        return []
    field = submissions.deployed_ids(session)
    progress = scenes.progress(session, field)
    return [model for model in field if progress.get(model, (0, 0))[0] < wanted]


def _next_scene(session: Session, model: str) -> Conversation | None:
    deployed = submissions.get(session, model).status == Status.DEPLOYED
    return scenes.next_unanswered(session, model) if deployed else None
