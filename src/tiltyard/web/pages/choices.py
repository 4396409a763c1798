"""What the pages offer to choose from: models, and characters. A shipped character goes by its number."""

from collections.abc import Collection
from typing import NamedTuple

from tiltyard.actions import imports
from tiltyard.app import App
from tiltyard.characters import shipped
from tiltyard.prompt.conversation import Conversation
from tiltyard.submission.lifecycle import Status

_MOST_MODELS = 200


class Member(NamedTuple):
    key: str
    label: str
    about: str
    advisory: str | None = None


class Model(NamedTuple):
    submission_id: str
    label: str
    status: Status


async def choices(app: App, *statuses: Status, including: Collection[str] = ()) -> list[Model]:
    """The newest that have one of the statuses, after any that must be among them."""
    known, labels = await app.browse.statuses(), await app.browse.labels()
    newest = [model for model in reversed(known) if known[model] in statuses][:_MOST_MODELS]
    models = dict.fromkeys(model for model in (*including, *newest) if model in known)
    return [Model(model, labels[model], known[model]) for model in models]


async def cast(app: App) -> list[Member]:
    members = []
    for each in await imports.list_characters(app.database):
        chat = each.conversation
        label = each.name if each.kind == "card" else f"{each.name}, a chat of {len(chat.chat_history)} messages"
        members.append(Member(each.character_id, label, next(iter(chat.texts()), "")))
    ours = [
        Member(str(n), x.bot_name, x.memory, shipped.ADVISORIES.get(x.bot_name)) for n, x in enumerate(shipped.cast())
    ]
    return members + sorted(ours, key=lambda each: bool(each.advisory))


async def greeting(app: App, key: str) -> Conversation:
    if chosen := {str(number): each for number, each in enumerate(shipped.greetings())}.get(key):
        return chosen
    return (await imports.character(app.database, key)).greeting()
