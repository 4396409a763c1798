"""Chatting, and feedback on the replies. Any key may; a submission's feedback is for its owner to read."""

import asyncio
import functools
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from sqlalchemy.orm import Session

from tiltyard.actions.browse import owned
from tiltyard.actions.caller import Caller
from tiltyard.arena.board.standings import Leaderboard
from tiltyard.chat import deletion, routing, thumbs
from tiltyard.chat.budgets import Budgets
from tiltyard.chat.play.serving import BlindTurns
from tiltyard.chat.requests import ChatRequest, named_key
from tiltyard.chat.schemas import ChatOptions, Deleted, Feedback, FeedbackEntry, FeedbackPage, Receipt, ServedReply
from tiltyard.chat.turns import Turns
from tiltyard.errors import Conflict, InvalidInput, TiltyardError, Unavailable
from tiltyard.files.macros import listed
from tiltyard.prompt.conversation import Conversation
from tiltyard.prompt.reply import Reply
from tiltyard.records import chats, names, replies, routes, submissions
from tiltyard.records.database import Database
from tiltyard.records.exports import feedback_on
from tiltyard.submission.names import looks_like_an_id


class Offer(NamedTuple):
    """A name that a chat can be sent to. A route has nothing else."""

    name: str
    developer_uid: str | None = None
    created_at: datetime | None = None


class PastTurn(NamedTuple):
    asked: Conversation
    reply: Reply
    submission_id: str
    thumb: str | None


@dataclass(frozen=True)
class Chats:
    database: Database
    turns: Turns
    blind_turns: BlindTurns
    budgets: Budgets
    leaderboard: Leaderboard

    async def chat(self, caller: Caller, name: str, conversation: Conversation, options: ChatOptions) -> ServedReply:
        """`name` is a submission's id or a route's name."""
        [reply] = await self.answer(caller, name, [ChatRequest(conversation, options)])
        return reply

    async def answer(
        self,
        caller: Caller,
        name: str,
        requests: Sequence[ChatRequest],
        on_text: Callable[[int, str, str], None] | None = None,
    ) -> list[ServedReply]:
        """Every chat's reply comes from here. `on_text` hears a request's index, the submission's id and some text."""
        # Only a submission's id has an underscore.
        route = None if "_" in name else await self.database.read(routes.find, name)
        if not (route or looks_like_an_id(name)):
            name = await self.database.read(names.resolve, name)
        serve = (
            functools.partial(self.blind_turns.serve, route)
            if route and route.blind
            else functools.partial(self.turns.serve, name)
        )
        budget, tasks = self.budgets.for_request(caller), []
        for index, request in enumerate(requests):
            listener = functools.partial(on_text, index) if on_text else None
            tasks.append(asyncio.create_task(serve(request, budget, len(requests), listener)))
        try:
            return await asyncio.gather(*tasks)
        finally:
            for task in tasks:
                task.cancel()

    async def recall(self, caller: Caller, conversation_id: str) -> list[PastTurn]:
        """The caller's own chat as it stands. A retry takes the place of the reply that it replaced."""

        def read(session: Session) -> list[PastTurn]:
            turns = {}
            for row in replies.in_conversation(session, caller.uid, named_key(caller.uid, conversation_id)):
                asked, reply = Conversation.model_validate(row.conversation), Reply.model_validate(row.reply)
                thumbs = [each.kind for each in feedback_on(session, row.id) if each.kind.startswith("thumbs")]
                turns[len(asked.chat_history)] = PastTurn(
                    asked, reply, row.submission_id, thumbs[-1] if thumbs else None
                )
            return list(turns.values())

        return await self.database.read(read)

    async def delete_chats(
        self, caller: Caller, developer_uid: str | None, conversation_id: str | None, reply_id: str | None = None
    ) -> Deleted:
        """Live battles too. Only an admin may name someone else. A reply stands for the chat that it is in."""
        if (uid := developer_uid or caller.uid) != caller.uid:
            caller.require_admin()
        key = named_key(uid, conversation_id) if conversation_id else None
        if reply_id:
            key = (await self.database.read(replies.served_to, reply_id, uid, "reply_id")).conversation_key or 0
        return Deleted(replies=await deletion.erase_chats(self.database, uid, key))

    async def give_feedback(self, caller: Caller, feedback: Feedback) -> Receipt:
        def add(session: Session) -> bool:
            reply = replies.served_to(session, feedback.reply_id, caller.uid, "reply_id")
            return chats.add_feedback(session, reply, feedback.kind, feedback.text)

        return Receipt(counted=await self.database.write(add))

    async def read_feedback(self, caller: Caller, submission_id: str, cursor: int | None, limit: int) -> FeedbackPage:
        await owned(self.database, caller, submission_id)
        rows = await self.database.read(chats.feedback_page, submission_id, cursor, limit + 1)
        entries = list(map(FeedbackEntry.model_validate, rows[:limit]))
        return FeedbackPage(rows=entries, next_cursor=rows[limit - 1].id if len(rows) > limit else None)

    async def read_thumbed(self, caller: Caller, submission_id: str) -> list[thumbs.ThumbedReply]:
        """A submission's owner is shown the words of their own chats alone."""
        await owned(self.database, caller, submission_id)
        return await self.database.read(thumbs.latest, submission_id, caller.owns)

    async def offered(self) -> list[Offer]:
        def read(session: Session) -> list[Offer]:
            return [
                *(Offer(route.name) for route in routes.every(session)),
                *map(Offer._make, submissions.deployed(session)),
            ]

        return await self.database.read(read)

    async def only_offer(self) -> str:
        """For a request that names no model."""
        names = [each.name for each in await self.offered()]
        if len(names) != 1:
            fix = f"Give one of {listed(names)}." if names else "Submit a model, and wait until it is deployed."
            raise InvalidInput("missing_field", f"none is named, and {len(names)} could be meant.", fix, field="model")
        return names[0]

    async def ready(self, name: str) -> Offer:
        def read(session: Session) -> Offer:
            meant = name if routes.find(session, name) else names.resolve(session, name)
            choice = routing.choose(session, self.leaderboard.leaders, meant, 0, afresh=True, retried_model=None)
            row = None if choice.route else submissions.get(session, meant)
            return Offer(name, row.developer_uid, row.created_at) if row else Offer(name)

        try:
            return await self.database.read(read)
        except Conflict as error:
            raise TiltyardError.of(Unavailable.http_status, error.problems) from None
