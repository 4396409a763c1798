"""Serves one turn of a chat, and records it so that feedback can refer to it."""

import functools
from collections.abc import Callable
from dataclasses import dataclass

from sqlalchemy.orm import Session

from tiltyard.arena.battles import fairness, live
from tiltyard.arena.board.standings import Arena
from tiltyard.arena.schemas import Battle
from tiltyard.chat import routing
from tiltyard.chat.budgets import RequestBudget
from tiltyard.chat.requests import ChatRequest, battle_key, chat_key
from tiltyard.chat.schemas import ServedReply
from tiltyard.errors import InvalidInput, ModelFailed, TiltyardError
from tiltyard.prompt.conversation import Conversation
from tiltyard.prompt.reply import Reply
from tiltyard.records import blends, chats, events, replies, routes, submissions
from tiltyard.records.tables import ReplyRow, SubmissionRow
from tiltyard.serving.pools.traffic import Priority


class TextStream:
    def __init__(self, send: Callable[[str], None]) -> None:
        self._send = send
        self.sent = ""

    def hear(self, so_far: str) -> None:
        if len(so_far) > len(self.sent) and so_far.startswith(self.sent):
            self._send(so_far[len(self.sent) :])
            self.sent = so_far

    def finish(self, text: str) -> None:
        self.hear(text)
        if text != self.sent:
            message = "what was streamed is not the reply: the model took it back, as with a late </think>."
            raise ModelFailed("reply_withdrawn", message, "Discard it, and ask this model without streaming.")


@dataclass(frozen=True)
class Turn:
    ask: ChatRequest
    tab: RequestBudget
    batch: int = 1  # The replies in its request.
    on_text: Callable[[str, str], None] | None = None  # Hears the submission's id and each new piece of the reply.

    @functools.cached_property
    def key(self) -> int:
        return chat_key(self.ask.conversation, self.tab.uid, self.ask.options.conversation_id)


async def serve(arena: Arena, name: str, turn: Turn) -> ServedReply:
    choice = await arena.database.read(_choose, arena, name, turn)
    for row in choice.rows:
        submission, overrides = submissions.fields_of(row), turn.ask.overrides
        overrides.require_within(arena.settings, submission, turn.batch)
        turn.tab.admit()
        relay = TextStream(functools.partial(turn.on_text, row.id)) if turn.on_text else None
        try:
            params = overrides.applied(submission.generation_params)
            reply = await turn.tab.spend(params, turn.ask.conversation, _reply(arena, row, turn.ask, relay))
            break
        except TiltyardError as error:
            # Another model can't finish what this one has begun to say.
            if row is choice.rows[-1] or (relay and relay.sent):
                raise
            entry = f"It failed on the route {name}, so another model was asked: {error.problem.message}"
            await arena.database.write(events.add, row.id, entry, "error")
    # A retry changes two models' sums, and two that crossed would deadlock, so it is saved alone.
    scope = None if turn.ask.options.retry_of else str(turn.key)
    battle = await arena.database.write_within(scope, _save, turn, choice, row, reply)
    if not (turn.ask.spare or turn.ask.overrides.verbatim):
        arena.speakers.read_ahead(row, turn.ask.conversation, reply.model_output)
    if not turn.tab.is_admin:
        # The engine's cache is everyone's, so this count would confirm a guess at the start of someone else's chat.
        reply = reply.model_copy(update={"usage": reply.usage.model_copy(update={"cached_tokens": 0})})
    return ServedReply(**dict(reply), submission_id=row.id, battle=battle)


async def _reply(arena: Arena, row: SubmissionRow, ask: ChatRequest, relay: TextStream | None) -> Reply:
    reply = await arena.speakers.use(
        row,
        Priority.PERSON,
        lambda voice: voice.reply(ask.conversation, seed=ask.options.seed, on_text=relay.hear if relay else None),
        overrides=ask.overrides,
    )
    if relay:
        relay.finish(reply.model_output)
    return reply.model_copy(update={"reply_id": ask.reply_id})


def _choose(session: Session, arena: Arena, name: str, turn: Turn) -> routing.Choice:
    retried = _retried(session, turn)
    model = retried.submission_id if retried else None
    choice = routing.choose(session, arena, name, turn.key, afresh=turn.ask.afresh, retried_model=model)
    # A route is an admin's decision to offer its models to every key.
    if not (choice.route or turn.tab.is_admin):
        blends.refuse_others_keys(_speaking(session, choice.rows[0]), turn.tab.uid)
    return choice


def _speaking(session: Session, row: SubmissionRow) -> list[SubmissionRow]:
    return submissions.with_members(session, row.id)[1:] if row.fields["submissions"] else [row]


def _retried(session: Session, turn: Turn) -> ReplyRow | None:
    if turn.ask.options.retry_of is None:
        return None
    row = replies.served_to(session, turn.ask.options.retry_of, turn.tab.uid, "retry_of")
    if Conversation.model_validate(row.conversation) != turn.ask.conversation:
        fix = "Send the conversation as it was, without the reply that is being replaced."
        raise InvalidInput("invalid_field", "that reply answered another conversation.", fix, field="retry_of")
    return row


def _save(session: Session, turn: Turn, choice: routing.Choice, row: SubmissionRow, reply: Reply) -> Battle | None:
    ask, uid = turn.ask, turn.tab.uid
    if choice.route and choice.sticks_to and not ask.spare:
        routes.assign(session, choice.route, turn.key, choice.sticks_to)
    rated = not ask.spare and not _is_altered(session, row, ask)
    # A challenger's single reply isn't a conversation of its own, and would shorten its mean length.
    challenges = row.id == choice.challenger
    chat_id = chats.count_reply(session, row.id, turn.key, afresh=ask.afresh) if rated and not challenges else None
    purpose: replies.Purpose = "chat" if rated else "unrated"
    saved = replies.add(
        session, row.id, ask.conversation, reply, purpose, developer_uid=uid, conversation_key=turn.key, chat_id=chat_id
    )
    if retried := _retried(session, turn):
        chats.add_feedback(session, retried, "retry", None)
        if challenges and _is_fair(session, ask.conversation, retried, saved):
            key = battle_key(ask.conversation, uid, ask.options.conversation_id)
            return live.stage(session, retried, saved, key)
    return None


def _is_altered(session: Session, row: SubmissionRow, ask: ChatRequest) -> bool:
    return any(ask.overrides.alters(submissions.fields_of(each)) for each in _speaking(session, row))


def _is_fair(session: Session, conversation: Conversation, *pair: ReplyRow) -> bool:
    return (
        all(map(replies.is_rated, pair))
        and len({fairness.wording(replies.text_of(each)) for each in pair}) == 2
        and not any(
            fairness.gives_away(session, each.submission_id, replies.text_of(each), conversation) for each in pair
        )
    )
