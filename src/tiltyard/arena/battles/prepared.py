"""Prepared battles: each model answers a scene once, and any two answers make a battle."""

import asyncio
import functools
import random
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy.orm import Session

from tiltyard.arena.battles import attention, fairness, live
from tiltyard.arena.board.standings import Leaderboard, require_two
from tiltyard.arena.schemas import BattleInContext
from tiltyard.characters import shipped
from tiltyard.characters.imported import scenes_of
from tiltyard.chat.budgets import RequestBudget
from tiltyard.chat.requests import battle_key
from tiltyard.errors import Conflict, TiltyardError
from tiltyard.prompt.conversation import Conversation
from tiltyard.prompt.reply import Reply
from tiltyard.records import imports, jobs, replies, scenes, submissions, voters, votes
from tiltyard.records.database import Database
from tiltyard.records.jobs import RunningJob
from tiltyard.records.tables import AnswerRow, JobRow
from tiltyard.serving.models import Models
from tiltyard.submission.jobs import JobState
from tiltyard.system.failures import FailureStreak

JOB, FINALISTS_JOB = "prepare", "prepare_finalist"


class _Ready(NamedTuple):
    one_reply: str
    other_reply: str


class _ToMake(NamedTuple):
    scene: Conversation
    models: list[str]


@dataclass(frozen=True)
class PreparedBattles:
    database: Database
    models: Models
    leaderboard: Leaderboard
    live_battles: live.LiveBattles

    async def next_battle(
        self, budget: RequestBudget, app_id: str | None, among: Collection[str] = ()
    ) -> BattleInContext:
        """Where nobody has asked for battles to be prepared, one is made while the voter waits."""
        if attention.is_due() and (check := await self.database.read(attention.next_check, budget.uid, app_id)):
            return check
        for draws_left in range(live.DRAWS, -1, -1):
            found = await self.database.read(_find, self.leaderboard, self.models, budget.uid, app_id, among)
            if isinstance(found, _Ready):
                return await self.database.write(stage, *found)
            if draws_left:
                await asyncio.gather(*(self._answer(model, found.scene, budget) for model in found.models))
        raise live.no_fair_battle()

    async def prepare(self, job: RunningJob) -> None:
        """Has one model answer the job's own scenes, or else every wanted one, as far as it hasn't yet."""
        model, streak, listed = job.submission_id, FailureStreak(), (await job.arguments() or {}).get("scene_ids")
        await job.progress("waiting its turn")
        async with self.models.requested_work():
            while scene := await self.database.read(scenes.next_unanswered, model, listed):
                await job.progress("answering scenes", *await self.database.read(scenes.count_answered, model, listed))
                error = await self._answer(model, scene, None)
                # A blank reply is the scene's doing as much as the model's.
                if error and error.problem.code != "blank_reply":
                    streak.add(error)
                else:
                    streak.reset()
        await job.progress("answering scenes", *await self.database.read(scenes.count_answered, model, listed))

    async def _answer(self, model: str, scene: Conversation, budget: RequestBudget | None) -> TiltyardError | None:
        """Stores the model's answer, or that it has none. Gives back its failure."""
        outcome = await self.live_battles.answer(model, scene, budget)
        await self.database.write(save_answer, model, scene, outcome if isinstance(outcome, Reply) else None)
        return outcome if isinstance(outcome, TiltyardError) else None


def save_answer(session: Session, model: str, scene: Conversation, reply: Reply | None) -> None:
    scenes.add(session, scene, scenes.State.IMPROMPTU)
    answer = AnswerRow(submission_id=model, scene_id=scenes.id_of(scene))
    if reply:
        answer.reply_id = replies.add(session, model, scene, reply, "battle").id
        answer.wording = fairness.wording(reply.model_output)
    scenes.add_answer(session, answer)


def _find(
    session: Session,
    leaderboard: Leaderboard,
    models: Models,
    developer_uid: str,
    app_id: str | None,
    among: Collection[str],
) -> _Ready | _ToMake:
    voter = voters.find(session, developer_uid, app_id)
    # A vote reveals who wrote both replies, so that voter is never shown either again.
    spent = {None, *(votes.revealed_replies(session, voter.id) if voter else ())}
    answers = functools.cache(lambda model: scenes.answers(session, model))
    field = [model for model in submissions.deployed_ids(session) if not among or model in among]
    require_two(field)
    ready = list(filter(set(field).__contains__, scenes.answerers(session)))
    for a, b in leaderboard.pairs(session, ready) if len(ready) > 1 else ():
        if unseen := list(filter(spent.isdisjoint, fairness.fair_pairs(answers(a), answers(b)))):
            return _Ready(*random.choice(unseen))
    if not scenes.count_wanted(session):
        offered = [*scenes_of(imports.characters(session)), *shipped.mild_scenes()]
        for pair in leaderboard.pairs(session, models.resting.awake(field)):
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


def lacking_jobs(session: Session) -> list[str]:
    """The deployed models that have scenes to answer, and no job to do it."""
    if not (wanted := scenes.count_wanted(session)):
        return []
    field, busy = submissions.deployed_ids(session), {row.submission_id for row in jobs.unfinished(session, kind=JOB)}
    progress = scenes.progress(session, field)
    return [model for model in field if model not in busy and progress.get(model, (0, 0))[0] < wanted]


def add_jobs(session: Session) -> None:
    """They belong to whoever runs the arena, so that an owner can't keep a model out of it."""
    for model in lacking_jobs(session):
        jobs.add(session, JOB, None, submission_id=model)


def give_up(session: Session, job: JobRow, actor: str) -> None:
    """What a job has left counts as failed until battles are next asked for, or it would only be started again."""
    if job.state != JobState.DONE:
        scenes.leave_unanswered(session, str(job.submission_id))


def add_finalists_jobs(session: Session, models: Sequence[str], conversations: Sequence[Conversation]) -> list[JobRow]:
    """No other model is asked to answer these, so their battles are among these alone."""
    scene_ids = list(map(scenes.id_of, conversations))
    for conversation in conversations:
        scenes.add(session, conversation, scenes.State.IMPROMPTU)
    scenes.move(session, scene_ids, scenes.State.IMPROMPTU, only_from=scenes.State.WITHDRAWN)
    return [jobs.add(session, FINALISTS_JOB, None, submission_id=x, arguments={"scene_ids": scene_ids}) for x in models]
