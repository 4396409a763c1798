"""Chatting, and feedback on the replies. Any key may; a submission's feedback is for its owner to read."""

import asyncio
import functools
from collections.abc import Callable, Sequence

from sqlalchemy.orm import Session

from tiltyard.actions.caller import Caller
from tiltyard.actions.yard import Yard
from tiltyard.chat import thumbs
from tiltyard.chat.requests import ChatRequest, named_key
from tiltyard.chat.schemas import ChatOptions, Deleted, Feedback, FeedbackEntry, FeedbackPage, Receipt, ServedReply
from tiltyard.chat.turns import Turn, serve
from tiltyard.prompt.conversation import Conversation
from tiltyard.prompt.reply import Reply
from tiltyard.records import chats, replies


async def chat(yard: Yard, caller: Caller, name: str, conversation: Conversation, options: ChatOptions) -> ServedReply:
    """`name` is a submission's id or a route's name."""
    [reply] = await answer(yard, caller, name, [ChatRequest(conversation, options)])
    return reply


async def answer(
    yard: Yard,
    caller: Caller,
    name: str,
    asks: Sequence[ChatRequest],
    on_text: Callable[[int, str, str], None] | None = None,
) -> list[ServedReply]:
    """Every chat's reply comes from here. `on_text` hears an ask's index, the submission's id and a piece of text."""
    tab = yard.tab(caller)
    turns = (
        Turn(ask, tab, len(asks), functools.partial(on_text, index) if on_text else None)
        for index, ask in enumerate(asks)
    )
    tasks = [asyncio.create_task(serve(yard.arena, name, turn)) for turn in turns]
    try:
        return await asyncio.gather(*tasks)
    finally:
        for task in tasks:
            task.cancel()


async def recall(yard: Yard, caller: Caller, reply_ids: Sequence[str]) -> list[tuple[Conversation, Reply]]:
    """The caller's own earlier turns of a chat."""

    def read(session: Session) -> list[tuple[Conversation, Reply]]:
        rows = (replies.served_to(session, each, caller.uid, "reply_id") for each in reply_ids)
        return [
            (Conversation.model_validate(row.conversation), Reply.model_validate(row.reply))
            for row in rows
            if row.purpose == "chat"
        ]

    return await yard.database.read(read)


async def delete_chats(yard: Yard, caller: Caller, developer_uid: str | None, conversation_id: str | None) -> Deleted:
    """Live battles too. Only an admin may name someone else."""
    if (uid := developer_uid or caller.uid) != caller.uid:
        caller.require_admin()
    key = named_key(uid, conversation_id) if conversation_id else None
    return Deleted(replies=await replies.erase_chats(yard.database, uid, key))


async def give_feedback(yard: Yard, caller: Caller, feedback: Feedback) -> Receipt:
    def add(session: Session) -> bool:
        reply = replies.served_to(session, feedback.reply_id, caller.uid, "reply_id")
        return chats.add_feedback(session, reply, feedback.kind, feedback.text)

    return Receipt(counted=await yard.database.write(add))


async def read_feedback(yard: Yard, caller: Caller, submission_id: str, cursor: int | None, limit: int) -> FeedbackPage:
    await yard.owned(caller, submission_id)
    rows = await yard.database.read(chats.feedback_page, submission_id, cursor, limit + 1)
    entries = list(map(FeedbackEntry.model_validate, rows[:limit]))
    return FeedbackPage(rows=entries, next_cursor=rows[limit - 1].id if len(rows) > limit else None)


async def read_thumbed(yard: Yard, caller: Caller, submission_id: str) -> list[thumbs.ThumbedReply]:
    """A submission's owner is shown the words of their own chats alone."""
    await yard.owned(caller, submission_id)
    return await yard.database.read(thumbs.latest, submission_id, caller.owns)
