"""Whom one can chat with: a shipped character, by its number, or an imported one, by its id."""

from typing import NamedTuple

from tiltyard.actions import imports
from tiltyard.app import App
from tiltyard.characters import shipped
from tiltyard.prompt.conversation import Conversation


class Member(NamedTuple):
    key: str
    label: str
    about: str


async def cast(app: App) -> list[Member]:
    members = []
    for each in await imports.list_characters(app.database):
        chat = each.conversation
        label = each.name if each.kind == "card" else f"{each.name}, a chat of {len(chat.chat_history)} messages"
        members.append(Member(each.character_id, label, next(iter(chat.texts()), "")))
    return members + [Member(str(number), each.bot_name, each.memory) for number, each in enumerate(shipped.cast())]


async def greeting(app: App, key: str) -> Conversation:
    if chosen := {str(number): each for number, each in enumerate(shipped.greetings())}.get(key):
        return chosen
    return (await imports.character(app.database, key)).greeting()
