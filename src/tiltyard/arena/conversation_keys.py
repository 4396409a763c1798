"""Numbers that are equal for every turn of one conversation."""

import hashlib
import json

from tiltyard.prompt.conversation import Conversation


def battle_key(conversation: Conversation, developer_uid: str = "", conversation_id: str | None = None) -> int:
    """Without an id, battles that open alike count as one conversation, whoever holds them."""
    return named_key(developer_uid, conversation_id) if conversation_id else _key(conversation.opening().model_dump())


def chat_key(conversation: Conversation, developer_uid: str, conversation_id: str | None) -> int:
    if conversation_id:
        return named_key(developer_uid, conversation_id)
    # The memory and the example prompt are left out, since apps rewrite them as a chat goes on.
    return _key(developer_uid, conversation.opening().model_dump(exclude={"memory", "prompt"}))


def named_key(developer_uid: str, conversation_id: str) -> int:
    """The same for an id's chats and its battles."""
    return _key(developer_uid, conversation_id)


def _key(*parts: object) -> int:
    return int.from_bytes(hashlib.sha256(json.dumps(parts).encode()).digest()[:8], signed=True)
