"""Serves one turn of a chat, and records it so that feedback can refer to it."""

import functools
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from sqlalchemy.orm import Session

from tiltyard.chat import routing
from tiltyard.chat.budgets import RequestBudget
from tiltyard.chat.deletion import without_quotes
from tiltyard.chat.requests import ChatRequest, battle_key, chat_key, reply_key
from tiltyard.chat.schemas import Battle, ServedReply
from tiltyard.errors import InvalidInput, ModelFailed, TiltyardError
from tiltyard.prompt.conversation import Conversation
from tiltyard.prompt.reply import Reply
from tiltyard.records import blends, chats, events, replies, routes
from tiltyard.records.database import Database
from tiltyard.records.tables import ReplyRow
from tiltyard.serving.models import Models
from tiltyard.serving.pools.traffic import Priority
from tiltyard.serving.spec import ServingSpec
from tiltyard.settings import Settings

# Sets a retry against the reply that it replaces, if that is a fair battle. Its last argument is the battle's key.
RetryBattle = Callable[[Session, ReplyRow, ReplyRow, int], Battle | None]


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
class Turns:
    settings: Settings
    database: Database
    models: Models
    leaders: routing.Leaders
    battle_of_retry: RetryBattle

    async def serve(
        self,
        name: str,
        request: ChatRequest,
        budget: RequestBudget,
        batch: int = 1,
        on_text: Callable[[str, str], None] | None = None,
    ) -> ServedReply:
        """`batch` replies are being asked for together. `on_text` hears the submission's id and each new piece."""
        key = chat_key(request.dialogue, budget.uid, request.options.conversation_id)
        choice = await self.database.read(self._choose, name, request, budget, key)
        request = replace(request, overrides=request.overrides.capped(self.settings))

        def stream_of(spec: ServingSpec) -> TextStream | None:
            return TextStream(functools.partial(on_text, spec.submission_id)) if on_text else None

        spec, reply = await self.first_answer(name, choice.specs, request, budget, batch, stream_of)
        # Two of one key's chats may get the same reply, and so write the same row.
        is_traced = choice.route and not request.options.conversation_id
        # A retry changes two models' sums, and two that crossed would deadlock, so it is saved alone.
        scope = None if request.options.retry_of else budget.uid if is_traced else str(key)
        battle = await self.database.write_within(scope, self._save, request, budget.uid, key, choice, spec, reply)
        if not (request.spare or request.overrides.verbatim):
            self.models.read_ahead(spec, request.conversation, reply.model_output)
        if not budget.is_admin:
            # The engine's cache is everyone's, so this count would confirm a guess at the start of another's chat.
            reply = reply.model_copy(update={"usage": reply.usage.model_copy(update={"cached_tokens": 0})})
        return ServedReply(**dict(reply), submission_id=spec.submission_id, battle=battle)

    async def first_answer(
        self,
        name: str,
        specs: Sequence[ServingSpec],
        request: ChatRequest,
        budget: RequestBudget,
        batch: int,
        stream_of: Callable[[ServingSpec], TextStream | None],
    ) -> tuple[ServingSpec, Reply]:
        """Each is asked only if those before it have failed."""
        spec, *others = specs
        request.overrides.require_within(self.settings, spec.submission, batch)
        budget.admit()
        stream, params = stream_of(spec), request.overrides.applied(spec.params)
        try:
            return spec, await budget.spend(params, request.conversation, self._reply(spec, request, stream))
        except TiltyardError as error:
            # Another model can't finish what this one has begun to say.
            if not others or (stream and stream.sent):
                raise
            cause = without_quotes(error.problem.message, request.conversation)
            entry = f"It failed on the route {name}, so another model was asked: {cause}"
            await self.database.write(events.add, spec.submission_id, entry, "error")
        return await self.first_answer(name, others, request, budget, batch, stream_of)

    def _choose(
        self, session: Session, name: str, request: ChatRequest, budget: RequestBudget, key: int
    ) -> routing.Choice:
        retried = _retried(session, request, budget.uid)
        model = retried.submission_id if retried else None
        chat, is_named = request.conversation, request.options.conversation_id is not None
        said = [] if is_named else [turn.message for turn in chat.chat_history[:-9:-1] if chat.is_bot(turn)]
        others = [reply_key(budget.uid, text) for text in said]
        choice = routing.choose(
            session, self.leaders, name, key, afresh=request.afresh, retried_model=model, other_keys=others
        )
        # A route is an admin's decision to offer its models to every key.
        if not (choice.route or budget.is_admin):
            blends.refuse_others_keys(choice.specs[0].answering, budget.uid)
        return choice

    async def _reply(self, spec: ServingSpec, request: ChatRequest, stream: TextStream | None) -> Reply:
        on_text = stream.hear if stream else None
        reply = await self.models.use(
            spec,
            Priority.PERSON,
            lambda model: model.reply(request.conversation, seed=request.options.seed, on_text=on_text),
            overrides=request.overrides,
        )
        if stream:
            stream.finish(reply.model_output)
        return reply.model_copy(update={"reply_id": request.reply_id})

    def _save(
        self,
        session: Session,
        request: ChatRequest,
        uid: str,
        key: int,
        choice: routing.Choice,
        spec: ServingSpec,
        reply: Reply,
    ) -> Battle | None:
        model, conversation = spec.submission_id, request.conversation
        if choice.route and choice.sticks_to and not request.spare:
            routes.assign(session, choice.route, key, choice.sticks_to)
            if not (request.options.conversation_id or request.overrides.verbatim):
                routes.assign(session, choice.route, reply_key(uid, reply.model_output), choice.sticks_to)
        rated = not (request.spare or any(request.overrides.alters(each.submission) for each in spec.answering))
        # A challenger's single reply isn't a conversation of its own, and would shorten its mean length.
        challenges = model == choice.challenger
        chat_id = chats.count_reply(session, model, key, afresh=request.afresh) if rated and not challenges else None
        purpose = "chat" if rated else "unrated"
        saved = replies.add(
            session, model, conversation, reply, purpose, developer_uid=uid, conversation_key=key, chat_id=chat_id
        )
        if retried := _retried(session, request, uid):
            chats.add_feedback(session, retried, "retry", None)
            if challenges:
                key = battle_key(conversation, uid, request.options.conversation_id)
                return self.battle_of_retry(session, retried, saved, key)
        return None


def _retried(session: Session, request: ChatRequest, developer_uid: str) -> ReplyRow | None:
    if request.options.retry_of is None:
        return None
    row = replies.served_to(session, request.options.retry_of, developer_uid, "retry_of")
    if Conversation.model_validate(row.conversation) != request.conversation:
        fix = "Send the conversation as it was, without the reply that is being replaced."
        raise InvalidInput("invalid_field", "that reply answered another conversation.", fix, field="retry_of")
    return row
