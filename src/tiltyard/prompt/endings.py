"""Where a generated candidate ends, and which part of it is the reply."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from tiltyard.prompt.reasoning import STYLES, THINK, Reading, ReasoningReader, is_closed, own_styles, unfinished
from tiltyard.prompt.tokenizer import RepoTokenizer

_HALF = "\ufffd"  # What a character that is cut in two decodes as.
ANY_MODEL = ReasoningReader()


class Finished(NamedTuple):
    text: str
    finish_reason: Literal["stop", "length"]


class Endings:
    """Text that `continues` its prompt keeps its leading whitespace."""

    def __init__(
        self,
        tokenizer: RepoTokenizer,
        stopping_words: Sequence[str],
        *,
        continues: bool = False,
        chat_template: str | None = None,
    ) -> None:
        self.tokenizer, self._continues = tokenizer, continues
        self.words = tuple(stopping_words)
        own = own_styles(tokenizer.added_tokens, chat_template)
        self.style = own[0] if own else None
        self._reader = ReasoningReader(own)
        self.openers = tuple(each.opens for each in STYLES if each.is_anyones or each in own)
        markers = tokenizer.marker_ids
        self.ids = tokenizer.end_ids | {markers[word] for word in self.words if word in markers}
        self.markers = tuple(text for text, token_id in markers.items() if token_id in self.ids)
        # A marker stays in the text only where something below has to find it there.
        tags = [tag for each in own for tag in (each.opens, each.closes)]
        self.tag_markers = tuple(text for text in markers if any(text in tag for tag in tags))
        sought = (*tags, *self.words)
        self._hidden = {token_id for text, token_id in markers.items() if not any(text in word for word in sought)}
        # SentencePiece drops the space before a text's first word, so another word is decoded in front of it.
        self._lead = tokenizer.text_ids("a") if continues else []

    def finish(self, model_input: str, token_ids: Sequence[int], *, hit_limit: bool) -> Finished:
        hit_limit = hit_limit and self.ids.isdisjoint(token_ids)
        text = self._before_markers(self.read(model_input, token_ids).reply)
        return _finished(text, self.words, hit_limit, self._continues)

    def settled(self, model_input: str, token_ids: Sequence[int]) -> str:
        """The start of the reply that more tokens won't change, and so may be shown already."""
        reading = self._reader.read(model_input, self._reader.certain_part(self._decode(token_ids)))
        has_a_tag = not self.tokenizer.added_tokens.isdisjoint((THINK.opens, THINK.closes))
        if has_a_tag and _is_unmarked(model_input, reading):
            return ""
        text = self._before_markers(reading.reply)
        stop = _first_stop(text, self.words)
        return _trimmed(text[:stop][: unfinished(text, self.words)], self._continues)

    def read(self, model_input: str, token_ids: Sequence[int]) -> Reading:
        return self._reader.read(model_input, self._decode(token_ids))

    def may_be_reasoning(self, model_input: str, reading: Reading) -> bool:
        """Models of one style may skip its opening tag, so a lone closing tag may yet make it all reasoning."""
        return THINK.closes in self.tokenizer.added_tokens and _is_unmarked(model_input, reading)

    def has_stopped(self, reading: Reading) -> bool:
        return _first_stop(reading.reply, self.words) is not None

    def _before_markers(self, reply: str) -> str:
        """What is left of a tag that was cut short, or of a wrapping, ends the reply."""
        return reply[: min((at for each in self.tag_markers if (at := reply.find(each)) >= 0), default=None)]

    def _decode(self, token_ids: Sequence[int]) -> str:
        end = next((index for index, token_id in enumerate(token_ids) if token_id in self.ids), None)
        shown = [*self._lead, *(token_id for token_id in token_ids[:end] if token_id not in self._hidden)]
        texts = [self.tokenizer.decode(shown)]
        if texts[0].endswith(_HALF):
            # In SentencePiece, half a character also spoils the whole ones that were spelt in bytes just before it.
            texts += [self.tokenizer.decode(shown[:-fewer]) for fewer in (1, 2, 3)]
        text = max((each.replace(_HALF, "") for each in texts), key=len)
        return text.removeprefix(self.tokenizer.decode(self._lead))


def finish_text(
    model_input: str, text: str, stopping_words: Sequence[str], *, hit_limit: bool, continues: bool = False
) -> Finished:
    reply = ANY_MODEL.read(model_input, text.replace(_HALF, "")).reply
    return _finished(reply, stopping_words, hit_limit, continues)


def _is_unmarked(model_input: str, reading: Reading) -> bool:
    return not (reading.tags or reading.open_thought or is_closed(model_input))


def _finished(reply: str, stopping_words: Sequence[str], hit_limit: bool, continues: bool) -> Finished:
    stop = _first_stop(reply, stopping_words)
    return Finished(_trimmed(reply[:stop], continues), "length" if hit_limit and stop is None else "stop")


def _first_stop(text: str, stopping_words: Sequence[str]) -> int | None:
    # Blank lines before the reply has begun don't end it.
    begins = len(text) - len(text.lstrip())
    found = (text.find(word, begins if word.isspace() else 0) for word in stopping_words)
    return min((position for position in found if position >= 0), default=None)


def _trimmed(text: str, continues: bool) -> str:
    return text.rstrip() if continues else text.strip()
