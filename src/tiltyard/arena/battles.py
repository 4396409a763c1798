"""Draws two live models, has both answer, and takes the votes."""

import asyncio
import json
import random
from collections.abc import Sequence

from sqlalchemy.orm import Session

from tiltyard.arena import voids
from tiltyard.arena.ballot import Battle, Reveal, Vote
from tiltyard.errors import Conflict, TiltyardError
from tiltyard.prompt.conversation import Conversation
from tiltyard.prompt.reply import Reply
from tiltyard.records import battles, events, replies, submissions
from tiltyard.records.database import Database
from tiltyard.records.tables import SubmissionRow
from tiltyard.serving.fleet.traffic import Priority
from tiltyard.serving.speakers import Speakers
from tiltyard.submission.lifecycle import Status

_DRAWS = 3


async def hold_battle(database: Database, speakers: Speakers, conversation: Conversation, developer_uid: str) -> Battle:
    field = list(await database.read(submissions.with_status, [Status.DEPLOYED]))
    if len(field) < 2:
        message = f"a battle needs two deployed models, and there {'is one' if field else 'are none'}."
        raise Conflict("too_few_models", message, "Submit another, or wait until it is deployed.")

    async def answer(row: SubmissionRow) -> Reply | None:
        try:
            return await speakers.use(row, Priority.PERSON, lambda speaker: speaker.reply(conversation))
        except TiltyardError as error:
            await database.write(events.add, row.id, f"It failed in a battle: {error.problem.message}", "error")
            field.remove(row)
            return None

    for _ in range(_DRAWS):
        if len(field) < 2:
            break
        # The draw's order is random too, so the side says nothing about the model.
        pair = random.SystemRandom().sample(field, 2)
        a, b = await asyncio.gather(*map(answer, pair))
        if a and b and not _is_void(conversation, pair, (a, b)):
            battle_id = await database.write(_save, conversation, pair, (a, b), developer_uid)
            return Battle(battle_id=battle_id, a=a.model_output, b=b.model_output)
    message = "every draw was void: the replies were the same, a model failed, or a reply named its model."
    raise Conflict("no_fair_battle", message, "Try again, or with another message.")


def cast_vote(session: Session, battle_id: str, vote: Vote, developer_uid: str) -> Reveal:
    battle = battles.get(session, battle_id)
    owners = {submissions.get(session, model).developer_uid for model in (battle.model_a, battle.model_b)}
    # Two apps may use the same ids for different people.
    voter = json.dumps([developer_uid, vote.voter_id])
    by_owner = vote.voter_id is None and developer_uid in owners
    counted = battles.add_vote(session, battle_id, voter, vote.winner, by_owner=by_owner)
    return Reveal(model_a=battle.model_a, model_b=battle.model_b, counted=counted)


def _is_void(conversation: Conversation, pair: Sequence[SubmissionRow], answers: tuple[Reply, Reply]) -> bool:
    return voids.same_reply(answers[0].model_output, answers[1].model_output) or any(
        voids.names_its_model(
            reply.model_output, conversation, row.id, row.fields["model_repo"], row.fields["model_name"]
        )
        for row, reply in zip(pair, answers, strict=True)
    )


def _save(
    session: Session,
    conversation: Conversation,
    pair: Sequence[SubmissionRow],
    answers: tuple[Reply, Reply],
    developer_uid: str,
) -> str:
    for row, reply in zip(pair, answers, strict=True):
        replies.add(session, row.id, conversation, reply, "battle", developer_uid=developer_uid)
    return battles.add(session, (pair[0].id, pair[1].id), (answers[0].reply_id, answers[1].reply_id))
