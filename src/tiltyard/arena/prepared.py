"""Prepared battles: each model answers a scene once, and any two answers make a battle."""

import asyncio
import functools
import random
from typing import NamedTuple

from sqlalchemy.orm import Session

from tiltyard.arena import battles, voids
from tiltyard.arena.arena import Arena
from tiltyard.arena.ballot import BattleInContext
from tiltyard.arena.budgets import Tab
from tiltyard.arena.conversation_keys import battle_key
from tiltyard.characters import shipped
from tiltyard.characters.imported import scenes_of
from tiltyard.errors import Conflict, TiltyardError
from tiltyard.prompt.conversation import Conversation
from tiltyard.prompt.reply import Reply
from tiltyard.records import imports, replies, scenes, submissions, voters, votes
from tiltyard.records.tables import AnswerRow
from tiltyard.serving.fleet.traffic import Priority


class _Ready(NamedTuple):
    one_reply: str
    other_reply: str


class _ToMake(NamedTuple):
    scene: Conversation
    models: list[str]


async def next_battle(arena: Arena, tab: Tab, app_id: str | None) -> BattleInContext:
    """Where nobody has asked for battles to be prepared, one is made while the voter waits."""
    for draws_left in range(battles.DRAWS, -1, -1):
        found = await arena.database.read(_find, arena, tab.uid, app_id)
        if isinstance(found, _Ready):
            return await arena.database.write(stage, *found)
        if draws_left:
            await asyncio.gather(*(prepare(arena, model, found.scene, Priority.PERSON, tab) for model in found.models))
    raise battles.no_fair_battle()


async def prepare(
    arena: Arena, model: str, scene: Conversation, priority: Priority, tab: Tab | None = None
) -> TiltyardError | None:
    """Stores the model's answer, or that it has none. Gives back its failure."""
    outcome = await battles.answer(arena, model, scene, priority, tab)
    await arena.database.write(save_answer, model, scene, outcome if isinstance(outcome, Reply) else None)
    return outcome if isinstance(outcome, TiltyardError) else None


def save_answer(session: Session, model: str, scene: Conversation, reply: Reply | None) -> None:
    scenes.add(session, scene, scenes.State.IMPROMPTU)
    answer = AnswerRow(submission_id=model, scene_id=scenes.id_of(scene))
    if reply:
        answer.reply_id = replies.add(session, model, scene, reply, "battle").id
        answer.wording = voids.wording(reply.model_output)
    scenes.add_answer(session, answer)


def _find(session: Session, arena: Arena, developer_uid: str, app_id: str | None) -> _Ready | _ToMake:
    voter = voters.find(session, developer_uid, app_id)
    # A vote reveals who wrote both replies, so that voter is never shown either again.
    spent = {None, *(votes.revealed_replies(session, voter.id) if voter else ())}
    answers = functools.cache(lambda model: scenes.answers(session, model))
    field = submissions.deployed_ids(session)
    for a, b in arena.pairs(session, field):
        if unseen := list(filter(spent.isdisjoint, voids.fair_pairs(answers(a), answers(b)))):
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
    battle = battles.stage(session, one, other, battle_key(conversation))
    return BattleInContext(**dict(battle), conversation=conversation)
