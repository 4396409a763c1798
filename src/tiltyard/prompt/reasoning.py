"""How each family of models marks its reasoning, and how to tell that from the reply."""

import re
from collections.abc import Collection, Iterable
from typing import NamedTuple

_TAG = re.compile(r"<[^<>]+>|\[[^\[\]]+\]")


class Style(NamedTuple):
    """The reply begins after `closes`. `ending` is all that the model writes between a thought and its reply."""

    opens: str
    closes: str
    ending: str
    is_anyones: bool = True  # Otherwise ordinary text could pass for its opening, so only its own family gets it.

    @property
    def opening(self) -> str:
        return self.opens + ("\n" if self.ending.startswith("\n") else "")

    @property
    def tags(self) -> list[str]:
        """The parts that a tokenizer may have tokens for."""
        return _TAG.findall(self.opens + self.ending)


def _pair(opens: str, closes: str, ending: str = "{}", *, is_anyones: bool = True) -> Style:
    return Style(opens, closes, ending.format(closes), is_anyones)


THINK = _pair("<think>", "</think>", "\n{}\n\n")  # Qwen, DeepSeek, GLM and most fine-tunes.
STYLES = (
    THINK,
    _pair("[THINK]", "[/THINK]"),  # Mistral.
    _pair("<|channel>thought", "<channel|>", "\n{}"),  # Gemma 4.
    _pair("<|channel|>analysis<|message|>", "<|channel|>final<|message|>", "<|end|><|start|>assistant{}"),  # gpt-oss.
    _pair("<|channel|>commentary<|message|>", "<|channel|>final<|message|>", "<|end|><|start|>assistant{}"),
    _pair("<seed:think>", "</seed:think>"),
    _pair("<mm:think>", "</mm:think>"),  # MiniMax.
    _pair("<|START_THINKING|>", "<|END_THINKING|>"),  # Cohere.
    _pair("<|open|>think<|sep|>", "<|open|>response<|sep|>", "<|close|>think<|sep|>{}"),  # Kimi K3.
    _pair("<|content_thinking|>", "<|content_text|>", "<|end_message|><|message_model|>{}"),  # Inkling.
    _pair("<|think|>", "<|content|>", "<|end|><|begin|>assistant{}"),  # Solar.
    _pair("<|inner_prefix|>", "<|inner_suffix|>"),  # Apertus.
    _pair("<think:opensource>", "</think:opensource>"),  # Hunyuan.
    *(_pair(f"<ifm|think{pace}>", f"</ifm|think{pace}>") for pace in ("", "_fast", "_faster")),  # K2 Horizon.
    _pair("<thinking>", "</thinking>", "\n{}\n\n"),
    _pair("<thought>", "</thought>", "\n{}\n\n", is_anyones=False),  # EXAONE.
    _pair("to=self<|message|>", "to=user<|message|>", "<|eom|><|start|>assistant {}", is_anyones=False),  # Muse.
    _pair("Here are my reasoning steps:", "[BEGIN FINAL RESPONSE]", "\n{}\n", is_anyones=False),  # Apriel.
)
TAGS = frozenset(tag for style in STYLES for tag in _TAG.findall(style.opens + style.closes))
# What some families put round the reply itself.
_WRAPPING = (
    *(f"<|{edge}_{part}|>" for edge in ("START", "END") for part in ("TEXT", "RESPONSE")),
    *("<response>", "</response>", "[END FINAL RESPONSE]", "<|return|>"),
    *("<|close|>response<|sep|>", "<|close|>message<|sep|>"),
)
_ANY_WRAPPING = re.compile("|".join(map(re.escape, _WRAPPING)))


class Reading(NamedTuple):
    reply: str
    open_thought: Style | None  # The one that the text ends within.
    tags: int  # How many times a thought has opened or closed.


def opened_by(prompt: str) -> Style | None:
    ending = prompt.rstrip()
    return next((style for style in STYLES if ending.endswith(style.opens)), None)


def is_closed(prompt: str) -> bool:
    return prompt.rstrip().endswith(tuple(style.closes for style in STYLES))


def own_styles(added_tokens: Collection[str], chat_template: str | None = None) -> list[Style]:
    """Those that a model's template writes, and then those that it has the tokens for."""
    written = [each for each in STYLES if each.opens in (chat_template or "") and each.closes in (chat_template or "")]
    known = [each for each in STYLES if all(tag in added_tokens for tag in each.tags)]
    half_known = [THINK] if THINK.opens in added_tokens or THINK.closes in added_tokens else []
    return list(dict.fromkeys([*written, *known, *half_known]))


class ReasoningReader:
    """Reads the styles that any model may write as text, and a model's `own`."""

    def __init__(self, own: Iterable[Style] = ()) -> None:
        styles = [*own, *(each for each in STYLES if each.is_anyones)]
        self._openers = {each.opens: each for each in styles}
        # Prose doesn't spell these closing tags, except for <thought>'s, which a character may use.
        closers = [each.closes for each in STYLES if each in styles or not each.closes.startswith("</")]
        self._any_tag = re.compile("|".join(map(re.escape, [*self._openers, *closers])))
        self._held = (*self._openers, *(each.closes for each in styles), *_WRAPPING)

    def read(self, prompt: str, text: str) -> Reading:
        """A closing tag that nothing opened makes all the text before it reasoning."""
        reply, thought, tags, at = "", opened_by(prompt), 0, 0
        has_thought = bool(thought) or is_closed(prompt)
        for found in self._any_tag.finditer(text):
            if thought and found[0] != thought.closes:
                continue
            if not thought:
                reply = reply + text[at : found.start()] if found[0] in self._openers else ""
            thought, tags, at = None if thought else self._openers.get(found[0]), tags + 1, found.end()
        reply += "" if thought else text[at:]
        return Reading(_ANY_WRAPPING.sub("", reply) if has_thought or tags else reply, thought, tags)

    def certain_part(self, text: str) -> str:
        """Without an end that may be the start of a tag."""
        return text if text.endswith(self._held) else text[: unfinished(text, self._held)]


def unfinished(text: str, words: Iterable[str]) -> int:
    """Where the text's end may be the start of one of the words."""
    sizes = (size for word in words for size in range(1, len(word)) if text.endswith(word[:size]))
    return len(text) - max(sizes, default=0)
