"""Live battles: two models answer while the voter waits."""

import asyncio
import functools
import itertools
import secrets
from dataclasses import dataclass

from sqlalchemy.orm import Session

from tiltyard.arena.battles import fairness
from tiltyard.arena.board.standings import Leaderboard
from tiltyard.arena.schemas import BattleInContext, NextMessage
from tiltyard.chat.budgets import RequestBudget
from tiltyard.chat.deletion import without_quotes
from tiltyard.chat.schemas import Battle
from tiltyard.errors import Conflict, Outage, TiltyardError
from tiltyard.prompt.conversation import Conversation
from tiltyard.prompt.reply import Reply
from tiltyard.records import battles, replies, submissions, voters, votes
from tiltyard.records.database import Database
from tiltyard.records.tables import BattleRow, ReplyRow
from tiltyard.serving.models import Models
from tiltyard.serving.pools.traffic import Priority
from tiltyard.serving.spec import read_spec

DRAWS = 3
_PAIRS_IN_HAND = 100  # Plenty to draw again from when a model has failed.


@dataclass(frozen=True)
class LiveBattles:
    database: Database
    models: Models
    leaderboard: Leaderboard

    async def hold(self, conversation: Conversation, conversation_key: int, budget: RequestBudget) -> Battle:
        def save(session: Session, pair: tuple[str, str]) -> Battle:
            add = functools.partial(replies.add, developer_uid=budget.uid, conversation_key=conversation_key)
            a, b = (add(session, model, conversation, given[model], "battle") for model in pair)
            return stage(session, a, b, conversation_key)

        def draw(session: Session) -> list[tuple[str, str]]:
            pairs = self.leaderboard.pairs(session, self.models.resting.awake(submissions.deployed_ids(session)))
            return list(itertools.islice(pairs, _PAIRS_IN_HAND))

        drawn = await self.database.read(draw)
        unfit: set[str] = set()
        for _ in range(DRAWS):
            if not (drawn := [pair for pair in drawn if unfit.isdisjoint(pair)]):
                break
            drawn.append(pair := drawn.pop(0))
            answers = await asyncio.gather(*(self.answer(model, conversation, budget) for model in pair))
            given = {model: reply for model, reply in zip(pair, answers, strict=True) if isinstance(reply, Reply)}
            unfit |= {model for model, reply in zip(pair, answers, strict=True) if isinstance(reply, TiltyardError)}
            if len({fairness.wording(reply.model_output) for reply in given.values()}) == 2:
                return await self.database.write_within(str(conversation_key), save, pair)
        raise no_fair_battle()

    async def answer(
        self, submission_id: str, conversation: Conversation, budget: RequestBudget | None
    ) -> Reply | TiltyardError | None:
        """None if the reply names its model. A failure is recorded against it. With no budget, nobody is waiting."""
        spec = await self.database.read(read_spec, submission_id)
        if budget:
            budget.admit()
        try:
            priority = Priority.PERSON if budget else Priority.REQUESTED
            work = self.models.use(spec, priority, lambda model: model.reply(conversation))
            reply = await (budget.spend(spec.params, conversation, work) if budget else work)
        except Outage:
            raise
        except TiltyardError as error:
            await self.database.write(
                submissions.note_failed_battle, submission_id, without_quotes(error.problem.message, conversation)
            )
            return error
        gives_away = await self.database.read(fairness.gives_away, submission_id, reply.model_output, conversation)
        return None if gives_away else reply


def battle_of_retry(session: Session, retried: ReplyRow, retry: ReplyRow, conversation_key: int) -> Battle | None:
    pair, conversation = (retried, retry), Conversation.model_validate(retry.conversation)
    is_fair = (
        all(map(replies.is_rated, pair))
        and len({fairness.wording(replies.text_of(each)) for each in pair}) == 2
        and not any(
            fairness.gives_away(session, each.submission_id, replies.text_of(each), conversation) for each in pair
        )
    )
    return stage(session, retried, retry, conversation_key) if is_fair else None


def stage(session: Session, one: ReplyRow, other: ReplyRow, conversation_key: int) -> Battle:
    a, b = (one, other) if secrets.randbelow(2) else (other, one)
    battle = battles.between(session, a, b, conversation_key)
    return Battle(battle_id=battle.id, a=replies.text_of(a), b=replies.text_of(b))


def _shown_to(session: Session, battle: BattleRow, developer_uid: str) -> tuple[ReplyRow, ReplyRow]:
    """A live battle's words are its holder's alone."""
    a, b = replies.get(session, battle.reply_a), replies.get(session, battle.reply_b)
    if a.developer_uid not in (None, developer_uid) or a.erased_at or b.erased_at:
        raise battles.no_such_battle(battle.id)
    return a, b


def recall(session: Session, battle_id: str, developer_uid: str) -> BattleInContext:
    battle = battles.get(session, battle_id)
    a, b = _shown_to(session, battle, developer_uid)
    return BattleInContext(battle_id=battle.id, a=replies.text_of(a), b=replies.text_of(b), conversation=a.conversation)


def after_winner(session: Session, battle_id: str, said: NextMessage, developer_uid: str) -> tuple[Conversation, int]:
    """The conversation with this voter's choice and next message added, and its key. A tie goes on from side a."""
    battle, voter = battles.get(session, battle_id), voters.find(session, developer_uid, said.voter_id)
    a, b = _shown_to(session, battle, developer_uid)
    if (vote := votes.find(session, battle_id, voter.id) if voter else None) is None:
        fix = "Vote first, with the same voter_id."
        raise Conflict("not_voted", "the chat goes on from the winner, and this voter hasn't picked one.", fix)
    chosen = b if vote.winner == "b" else a
    so_far = Conversation.model_validate(chosen.conversation)
    return so_far.then("bot", replies.text_of(chosen)).then("user", said.message), battle.conversation_key


def no_fair_battle() -> Conflict:
    message = "every draw was void: the replies were the same, a model failed, or a reply named its model."
    return Conflict("no_fair_battle", message, "Try again, or with another message.")
