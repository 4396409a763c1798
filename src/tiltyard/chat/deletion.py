"""Deletes chats, and keeps their words out of the logs, which are never deleted."""

import json
from datetime import datetime

from tiltyard.chat.requests import reply_key
from tiltyard.prompt.conversation import Conversation
from tiltyard.records import erasure
from tiltyard.records.database import Database
from tiltyard.records.tables import now

_ERASED_AT_ONCE = 500  # Other writers get a turn between batches.
_SHORTEST_QUOTE = 16  # Characters. A shorter run is often shared by chance.


async def erase_chats(database: Database, developer_uid: str, conversation_key: int | None) -> int:
    which = {} if conversation_key is None else {"conversation_key": conversation_key}
    return await erase_before(database, now(), developer_uid=developer_uid, **which)


async def erase_before(database: Database, moment: datetime, **wanted: object) -> int:
    erased = 0
    while batch := await database.read(erasure.erasable, moment, _ERASED_AT_ONCE, **wanted):
        reply_keys = [reply_key(row.developer_uid, row.text) for row in batch]
        await database.write(erasure.erase, batch, reply_keys)
        erased += len(batch)
    return erased


def without_quotes(message: str, conversation: Conversation) -> str:
    """An error's message, up to where it begins to quote the chat, as endpoints do when they refuse one."""
    # It may be quoted as JSON, with or without escapes for other alphabets.
    chat = conversation.model_dump_json() + json.dumps(conversation.model_dump(mode="json"))
    for start in range(len(message) - _SHORTEST_QUOTE + 1):
        if message[start : start + _SHORTEST_QUOTE] in chat:
            return f"{message[:start]}… (the rest quotes the chat)"
    return message
