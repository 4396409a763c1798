"""The `auto` formatter: the repo's own chat template, rendered in a sandbox."""

import functools
import itertools
import re
from datetime import UTC, datetime
from typing import NamedTuple, NoReturn

from jinja2 import Template, TemplateError

from tiltyard.errors import InvalidInput
from tiltyard.prompt.conversation import Conversation
from tiltyard.prompt.formatter import Formatter
from tiltyard.prompt.reasoning import opened_by
from tiltyard.prompt.sandbox import Sandbox, metered
from tiltyard.prompt.template_limits import OverLimit
from tiltyard.prompt.tokenizer import RepoTokenizer

# These tags only mark the tokens to train on.
_GENERATION_TAG = re.compile(r"(\{%[-+]?\s*)(end)?generation(\s*[-+]?%\})")


class _Message(NamedTuple):
    role: str
    content: str


class _Style(NamedTuple):
    has_system_role: bool
    alternates: bool


_STYLES = (_Style(True, False), _Style(True, True), _Style(False, False), _Style(False, True))
_AWKWARD = Conversation(memory="m-0").then("bot", "m-1").then("bot", "m-2").then("user", "m-3").then("user", "m-4")


class ChatTemplateRenderer:
    truncate_by_message = True
    shows_memory = True
    shows_prompt = True

    def __init__(self, source: str, tokenizer: RepoTokenizer, *, thinking: bool = False) -> None:
        self._tokenizer, self._thinking = tokenizer, thinking
        self._template = _compiled(source)
        self._style = self._loosest_style()

    def render(self, conversation: Conversation) -> str:
        try:
            return self._render(conversation, self._style)
        except OverLimit as error:
            raise _unusable(str(error)) from None
        except Exception as error:
            # Its words could quote the chat, and would reach the log that the template's author reads.
            raise _unusable(f"it raised {type(error).__name__} on this conversation") from None

    def as_formatter(self) -> Formatter:
        """The five templates that lay a chat out as this does, found by rendering two small chats."""
        chat = Conversation().then("user", "m-1").then("bot", "m-2").then("user", "m-3")
        plain, with_card = (
            self._tokenizer.unseal(self.render(chat.model_copy(update={"memory": memory}))) for memory in ("", "m-0")
        )
        try:
            _, after_user, after_bot, ending = re.split("m-[1-3]", plain)
        except ValueError:
            raise _unusable("it repeats messages, so no five templates are like it") from None
        (user_end, bot_start), (bot_end, user_start) = map(self._between_turns, (after_user, after_bot))
        opening, _, between = with_card.partition("m-1")[0].partition("m-0")
        # Some have no system message, and put the card into one of the user's.
        has_system = "m-0" in with_card.partition("m-1")[0] and between.endswith(user_start)
        opening, closing = (opening, between.removesuffix(user_start)) if has_system else (user_start, user_end)

        def around(before: str, name: str, after: str = "") -> str:
            return name.join(text.replace("{", "{{").replace("}", "}}") for text in (before, after))

        return Formatter(
            memory_template=around(opening, "{memory}\n"),
            prompt_template=around("", "{prompt}", closing),
            user_template=around(user_start, "{message}", user_end),
            bot_template=around(bot_start, "{message}", bot_end),
            response_template=around(ending.removeprefix(user_end), ""),
            truncate_by_message=True,
        )

    def _between_turns(self, text: str) -> tuple[str, str]:
        """What ends one turn, and what starts the next."""
        ends = [name for name, number in self._tokenizer.marker_ids.items() if number in self._tokenizer.end_ids]
        found = re.match(rf"\s*(?:{'|'.join(map(re.escape, [*ends, '[/INST]']))})?\n*", text)
        return text[: found.end() if found else 0], text[found.end() if found else 0 :]

    def _loosest_style(self) -> _Style:
        failure = _unusable("it leaves messages out")
        for style in _STYLES:
            try:
                rendered = self._render(_AWKWARD, style)
            except OverLimit as error:
                raise _unusable(str(error)) from None
            except Exception as error:  # The template is a stranger's program, and may raise anything.
                failure = _unusable(str(error))
                continue
            if all(text in rendered for text in _AWKWARD.texts()):
                return style
        raise failure

    def _render(self, conversation: Conversation, style: _Style) -> str:
        turns = _messages(conversation, style)
        try:
            return self._fill(turns)
        except OverLimit:
            raise
        except Exception:
            if turns[-1].role == "user":
                raise
        # Some templates refuse a chat in which the user has said nothing, or hasn't spoken last.
        return self._fill([*turns, _Message("user", "")])

    def _fill(self, turns: list[_Message]) -> str:
        messages = [{"role": role, "content": self._tokenizer.shield(content)} for role, content in turns]
        with metered(messages):
            rendered = self._template.render(
                messages=messages,
                add_generation_prompt=True,
                enable_thinking=self._thinking,
                thinking=self._thinking,  # DeepSeek's, Kimi's and Granite's name for it.
                bos_token=self._tokenizer.bos or "",
                eos_token=self._tokenizer.eos or "",
            )
        rendered.encode()  # It can spell half of a surrogate pair, which no tokenizer takes.
        if not self._thinking and (thought := opened_by(rendered)):
            # It has no switch, so the model is shown a thought that is already over.
            rendered += thought.ending
        return self._tokenizer.seal(rendered)


@functools.lru_cache(maxsize=32)
def _compiled(source: str) -> Template:
    environment = Sandbox()
    environment.globals |= {
        "raise_exception": _raise,
        "strftime_now": lambda form: datetime.now(UTC).strftime(form),
    }
    plain = _GENERATION_TAG.sub(lambda tag: f"{tag[1]}{'endif' if tag[2] else 'if true'}{tag[3]}", source)
    try:
        return environment.load(plain)
    except Exception as error:  # Python's own compiler refuses what nests too deeply.
        raise _unusable(str(error)) from None


def _messages(conversation: Conversation, style: _Style) -> list[_Message]:
    turns, system = [_Message(**each) for each in conversation.messages()], []
    if turns and turns[0].role == "system":
        if style.has_system_role:
            system = [turns.pop(0)]
        else:
            turns[0] = turns[0]._replace(role="user")
    if style.alternates:
        runs = itertools.groupby(turns, key=lambda turn: turn.role)
        turns = [_Message(role, "\n\n".join(turn.content for turn in run)) for role, run in runs]
        if not turns or turns[0].role != "user":
            turns.insert(0, _Message("user", ""))
        if turns[-1].role != "user":
            turns.append(_Message("user", ""))
    return system + turns or [_Message("user", "")]


def _raise(message: str) -> NoReturn:
    raise TemplateError(message)


def _unusable(reason: str) -> InvalidInput:
    return InvalidInput(
        "chat_template_unusable",
        f"the repo's chat template can't be used: {reason[:300].encode(errors='replace').decode()}.",
        "Choose a preset such as chatml, or write the five templates.",
        field="formatter",
    )
