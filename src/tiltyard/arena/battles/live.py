"""Live battles: two models answer while the voter waits."""

import asyncio
import itertools
import secrets

from sqlalchemy.orm import Session

from tiltyard.arena.battles import fairness
from tiltyard.arena.board.standings import Arena
from tiltyard.arena.schemas import Battle, BattleInContext, NextMessage
from tiltyard.chat.budgets import RequestBudget
from tiltyard.errors import Conflict, Outage, TiltyardError
from tiltyard.prompt.conversation import Conversation
from tiltyard.prompt.reply import Reply
from tiltyard.records import battles, replies, submissions, voters, votes
from tiltyard.records.tables import BattleRow, ReplyRow
from tiltyard.serving.pools.traffic import Priority

DRAWS = 3
_PAIRS_IN_HAND = 100  # Plenty to draw again from when a model has failed.


async def hold_battle(arena: Arena, conversation: Conversation, conversation_key: int, tab: RequestBudget) -> Battle:
    def save(session: Session, pair: tuple[str, str]) -> Battle:
        a, b = (
            replies.add(
                session,
                model,
                conversation,
                given[model],
                "battle",
                developer_uid=tab.uid,
                conversation_key=conversation_key,
            )
            for model in pair
        )
        return stage(session, a, b, conversation_key)

    def draw(session: Session) -> list[tuple[str, str]]:
        return list(itertools.islice(arena.pairs(session, submissions.deployed_ids(session)), _PAIRS_IN_HAND))

    drawn = await arena.database.read(draw)
    unfit: set[str] = set()
    for _ in range(DRAWS):
        if not (drawn := [pair for pair in drawn if unfit.isdisjoint(pair)]):
            break
        drawn.append(pair := drawn.pop(0))
        answers = await asyncio.gather(*(answer(arena, model, conversation, Priority.PERSON, tab) for model in pair))
        given = {model: reply for model, reply in zip(pair, answers, strict=True) if isinstance(reply, Reply)}
        unfit |= {model for model, reply in zip(pair, answers, strict=True) if isinstance(reply, TiltyardError)}
        if len({fairness.wording(reply.model_output) for reply in given.values()}) == 2:
            return await arena.database.write_within(str(conversation_key), save, pair)
    raise no_fair_battle()


async def answer(
    arena: Arena, model: str, conversation: Conversation, priority: Priority, tab: RequestBudget | None
) -> Reply | TiltyardError | None:
    """None if the reply names its model. A failure is recorded against the model."""
    row = await arena.database.read(submissions.get, model)
    if tab:
        tab.admit()
    try:
        work = arena.speakers.use(row, priority, lambda speaker: speaker.reply(conversation))
        reply = await (tab.spend(submissions.fields_of(row).generation_params, conversation, work) if tab else work)
    except Outage:
        raise
    except TiltyardError as error:
        await arena.database.write(submissions.note_failed_battle, model, error.problem.message)
        return error
    return None if await arena.database.read(fairness.gives_away, model, reply.model_output, conversation) else reply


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
    winner = votes.winner(session, battle_id, voter.id) if voter else None
    if winner is None:
        fix = "Vote first, with the same voter_id."
        raise Conflict("not_voted", "the chat goes on from the winner, and this voter hasn't picked one.", fix)
    chosen = b if winner == "b" else a
    so_far = Conversation.model_validate(chosen.conversation)
    return so_far.then("bot", replies.text_of(chosen)).then("user", said.message), battle.conversation_key


def no_fair_battle() -> Conflict:
    message = "every draw was void: the replies were the same, a model failed, or a reply named its model."
    return Conflict("no_fair_battle", message, "Try again, or with another message.")
