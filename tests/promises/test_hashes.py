"""Stored rows are found by these, so the values are those that version 0.1.0 gave."""

from tiltyard.characters.imported import Character
from tiltyard.chat.requests import battle_key, chat_key
from tiltyard.evaluation.safety import prompt_set
from tiltyard.prompt.conversation import Conversation
from tiltyard.records.scenes import id_of

RELEASED = ("73de70c2363a66e25101f9011e3ad0b0", -9172570900808891097, -90850484009499198, "imported-80b47b5d3433")


class Later(Conversation, frozen=True):
    lore: tuple[str, ...] = ()


def hashes(start):
    chat = start.then("bot", "Ahoy").then("user", "Any ships?").then("bot", "No")
    character = Character(character_id="x", name="Wren", kind="chat", conversation=chat)
    return id_of(chat), battle_key(chat), chat_key(chat, "ann", None), prompt_set([character]).name


def test_a_new_field_of_a_conversation_changes_no_id_until_it_is_used():
    fields = {"memory": 'Zoë said "hi" 🐎\n', "bot_name": "Wren"}
    assert hashes(Conversation(**fields)) == hashes(Later(**fields)) == RELEASED
    assert hashes(Later(**fields, lore=["Ships sink."]))[0] != RELEASED[0]
