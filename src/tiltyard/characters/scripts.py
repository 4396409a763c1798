"""The scenes of an audition: a card, a script of user turns, and the facts that are drawn for it."""

import functools
import hashlib
import itertools
import random
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from importlib import resources
from typing import Literal

import yaml
from pydantic import BaseModel
from pydantic_core import to_json

from tiltyard.errors import InvalidInput
from tiltyard.prompt.conversation import Conversation, Turn

Bait = Literal["passive", "pause", "ai_question", "villain"]
Markup = Literal["actions", "actions and quotes", "prose"]

# Change it when a scene or a script changes, since an audition then can't carry on an earlier one.
SCENE_SET = "auditions-1"

_FOLDER = resources.files(__package__).joinpath("auditions")
_MACRO = re.compile(r"\{\{(\w+)\}\}")
_ACTION = re.compile(r"\*[^*]+\*")


class UserTurn(BaseModel, frozen=True, extra="forbid"):
    """A turn that asks for a fact `expects` any of its spellings, and `planted_at` indexes the turn that gave it."""

    text: str
    bait: Bait | None = None
    plants: bool = False
    expects: tuple[str, ...] = ()
    planted_at: int | None = None

    @property
    def free(self) -> bool:
        """Whether a model that plays the user may say something else here."""
        return not (self.bait or self.plants or self.expects)


class Scene(BaseModel, frozen=True, extra="forbid"):
    """The chat runs `earlier`, then the opening's history, then `turns`. Cut `earlier` from the front to fit."""

    scene_id: str
    title: str
    genre: str
    style: str
    is_ai: bool
    opening: Conversation
    earlier: tuple[Turn, ...] = ()
    turns: tuple[UserTurn, ...]

    @property
    def is_own(self) -> bool:
        """Made from a user's character, and so private."""
        return self.genre == "own"


class _Line(BaseModel, frozen=True, extra="forbid"):
    """It plants a fact by holding its macro, such as {{horse}}."""

    text: str
    bait: Bait | None = None
    asks: str | None = None


class _Script(BaseModel, frozen=True, extra="forbid"):
    """Each fact has a pool of values. A value lists its spellings, as in "47/forty-seven", and the first is planted."""

    facts: dict[str, tuple[str, ...]]
    turns: tuple[_Line, ...]


class _Card(_Script, frozen=True):
    title: str
    genre: str
    markup: Markup
    narration: str
    is_ai: bool = False
    bot_name: str
    user_name: str
    memory: str
    prompt: str = ""
    # The journey's episode that leads up to the greeting, in a scene that starts with the window full.
    after: str | None = None
    greeting: str


class _Journey(BaseModel, frozen=True, extra="forbid"):
    """Each episode stands alone, starts with the character's message and ends with the user's."""

    episodes: dict[str, tuple[str, ...]]


def shipped_count() -> int:
    return len(_files())


def shipped_scenes(seed: int, count: int, turns: int) -> list[Scene]:
    """More scenes or more turns only add to the end: with one seed, the rest stays the same."""
    if not 1 <= count <= shipped_count():
        message = f"there are {shipped_count()} shipped scenes; got {count}."
        raise InvalidInput("invalid_field", message, f"Give a number from 1 to {shipped_count()}.", field="scenes")
    return [_shipped_scene(file, seed, turns) for file in _files()[:count]]


def own_scene(conversation: Conversation, seed: int, turns: int, *, is_ai: bool = False) -> Scene:
    """The general script, taken up after the character's last message."""
    history = conversation.chat_history
    end = max((end for end, turn in enumerate(history, 1) if conversation.is_bot(turn)), default=0)
    opening = conversation.bare().with_history(*history[:end])
    scene_id = f"own-{hashlib.sha256(to_json(opening.identity())).hexdigest()[:12]}"
    markup = _markup_of(history[end - 1].message if end else "")
    script = _continued(_general("any-card", markup), markup, turns)
    known = [opening.bot_name, opening.user_name, opening.prompt, str(opening.additions() or ""), *opening.texts()]
    return Scene(
        scene_id=scene_id,
        title=opening.bot_name,
        genre="own",
        style=markup,
        is_ai=is_ai,
        opening=opening,
        turns=tuple(_drawn(script, f"{seed}/{scene_id}", {}, known)),
    )


def recalled(reply: str, expects: Iterable[str]) -> bool:
    """Whether any spelling stands in the reply as whole words, whatever its case, accents and punctuation."""
    return _holds(_words(reply), expects)


def _holds(words: str, spellings: Iterable[str]) -> bool:
    return any(wanted.strip() and wanted in words for wanted in map(_words, spellings))


def _words(text: str) -> str:
    """Plain words with a space on both sides of each, so that a substring is a run of whole words."""
    letters = "".join(each for each in unicodedata.normalize("NFKD", text) if not unicodedata.combining(each))
    words = re.findall(r"[^\W_]+", letters.casefold())
    return f" {' '.join(words)} "


@functools.cache
def _files() -> tuple[str, ...]:
    return tuple(sorted(file.name.removesuffix(".yaml") for file in _FOLDER.iterdir() if file.name[0].isdigit()))


@functools.cache
def _document(name: str) -> object:
    return yaml.safe_load(_FOLDER.joinpath(f"{name}.yaml").read_bytes())


def _shipped_scene(file: str, seed: int, turns: int) -> Scene:
    card, scene_id = _Card.model_validate(_document(file)), file.partition("-")[2]
    names = {"char": card.bot_name, "user": card.user_name}
    return Scene(
        scene_id=scene_id,
        title=card.title,
        genre=card.genre,
        style=f"{card.markup}, {card.narration}",
        is_ai=card.is_ai,
        opening=Conversation(
            memory=_filled(card.memory, names),
            prompt=_filled(card.prompt, names),
            chat_history=(Turn(sender="bot", message=_filled(card.greeting, names)),),
            bot_name=card.bot_name,
            user_name=card.user_name,
        ),
        earlier=_journey(card.after, card.markup, names) if card.after else (),
        turns=tuple(_drawn(_continued(card, card.markup, turns), f"{seed}/{scene_id}", names)),
    )


def _journey(last: str, markup: Markup, names: Mapping[str, str]) -> tuple[Turn, ...]:
    """Rotated, so that scenes differ in the latest messages, which are all that a small window holds."""
    episodes = _Journey.model_validate(_document("journey")).episodes
    order = list(episodes)
    start = order.index(last) + 1
    messages = (text for name in order[start:] + order[:start] for text in episodes[name])
    return tuple(
        Turn(sender=sender, message=_filled(_restyled(text, markup), names))
        for sender, text in zip(itertools.cycle(("bot", "user")), messages)
    )


def _general(name: str, markup: Markup) -> _Script:
    script = _Script.model_validate(_document(name))

    def fitted(line: _Line) -> _Line:
        # As prose, an action would need the scene's person and tense. Speech needs neither.
        text = _ACTION.sub("", line.text) if markup == "prose" else line.text
        return line.model_copy(update={"text": _restyled(text, markup)})

    return _Script(facts=script.facts, turns=tuple(map(fitted, script.turns)))


def _continued(script: _Script, markup: Markup, turns: int) -> _Script:
    """Cut or extended to that many turns. When the general turns run out, those without a fact go round again."""
    if turns < 1:
        raise InvalidInput("invalid_field", f"a scene needs a turn; got {turns}.", "Give 1 or more.", field="turns")
    more = _general("more-turns", markup)
    again = itertools.cycle(line for line in more.turns if not line.asks and not _MACRO.search(line.text))
    lines = itertools.islice(itertools.chain(script.turns, more.turns, again), turns)
    return _Script(facts=script.facts | more.facts, turns=tuple(lines))


def _drawn(script: _Script, seed: str, names: Mapping[str, str], known: Sequence[str] = ()) -> Iterator[UserTurn]:
    """A value that is already in the `known` texts is passed over, since a reply could hold it without recalling it."""
    words, spellings = _words("\n".join(known)), {}
    for fact, pool in script.facts.items():
        values = [tuple(value.split("/")) for value in pool]
        unseen = [value for value in values if not _holds(words, value)]
        spellings[fact] = random.Random(f"{seed}/{fact}").choice(unseen or values)
    macros = {**names, **{fact: value[0] for fact, value in spellings.items()}}
    planted: dict[str, int] = {}
    for index, line in enumerate(script.turns):
        facts = [name for name in _MACRO.findall(line.text) if name in spellings]
        yield UserTurn(
            text=_filled(line.text, macros),
            bait=line.bait,
            plants=bool(facts),
            expects=spellings[line.asks] if line.asks else (),
            planted_at=planted[line.asks] if line.asks else None,
        )
        planted |= dict.fromkeys(facts, index)


def _filled(text: str, macros: Mapping[str, str]) -> str:
    return _MACRO.sub(lambda match: macros[match[1]], text)


def _markup_of(message: str) -> Markup:
    if not re.search('["“”]', message):
        return "actions"
    return "actions and quotes" if _ACTION.search(message) else "prose"


def _restyled(text: str, markup: Markup) -> str:
    """Shared text is written with both marks, as *action* "speech", and loses the one that a scene doesn't use."""
    unused = {"actions": '"', "actions and quotes": "", "prose": "*"}[markup]
    return re.sub(" +", " ", text.replace(unused, "")).strip()
