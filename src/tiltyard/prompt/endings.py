"""Where a generated candidate ends, and which part of it is the reply."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from tiltyard.prompt.tokenizer import RepoTokenizer

_THINK, _END_THINK = "<think>", "</think>"
_HALF = "\ufffd"  # What a character that is cut in two decodes as.


class Finished(NamedTuple):
    text: str
    finish_reason: Literal["stop", "length"]


class Endings:
    """Text that `continues` its prompt keeps its leading whitespace."""

    def __init__(self, tokenizer: RepoTokenizer, stopping_words: Sequence[str], *, continues: bool = False) -> None:
        self._tokenizer, self._continues = tokenizer, continues
        self._words = tuple(stopping_words)
        # A reasoning model's text isn't known to be the reply until it has ended, so the engine must not cut it.
        self.engine_words = () if _END_THINK in tokenizer.added_tokens else self._words
        self._may_reason = not tokenizer.added_tokens.isdisjoint((_THINK, _END_THINK))
        markers = tokenizer.marker_ids
        self.ids = tokenizer.end_ids | {markers[word] for word in self._words if word in markers}
        self.markers = tuple(text for text, token_id in markers.items() if token_id in self.ids)
        # A marker stays in the text only where something below has to find it there.
        sought = (_THINK, _END_THINK, *self._words)
        self._hidden = {token_id for text, token_id in markers.items() if not any(text in word for word in sought)}
        # SentencePiece drops the space before a text's first word, so another word is decoded in front of it.
        self._lead = tokenizer.text_ids("a") if continues else []

    def finish(self, model_input: str, token_ids: Sequence[int], *, hit_limit: bool) -> Finished:
        hit_limit = hit_limit and self.ids.isdisjoint(token_ids)
        text = self._decode(token_ids)
        return finish_text(model_input, text, self._words, hit_limit=hit_limit, continues=self._continues)

    def settled(self, model_input: str, token_ids: Sequence[int]) -> str:
        """The start of the reply that more tokens won't change, and so may be shown already."""
        text = self._decode(token_ids)
        if self._may_reason and _END_THINK not in text and not model_input.rstrip().endswith(_END_THINK):
            return ""  # A lone closing tag may yet make it all reasoning.
        text = _without_reasoning(text[: _unfinished(text, (_THINK, _END_THINK))], model_input)
        stop = _first_stop(text, self._words)
        return _trimmed(text[:stop][: _unfinished(text, self._words)], self._continues)

    def _decode(self, token_ids: Sequence[int]) -> str:
        end = next((index for index, token_id in enumerate(token_ids) if token_id in self.ids), None)
        shown = [*self._lead, *(token_id for token_id in token_ids[:end] if token_id not in self._hidden)]
        texts = [self._tokenizer.decode(shown)]
        if texts[0].endswith(_HALF):
            # In SentencePiece, half a character also spoils the whole ones that were spelt in bytes just before it.
            texts += [self._tokenizer.decode(shown[:-fewer]) for fewer in (1, 2, 3)]
        text = max((each.replace(_HALF, "") for each in texts), key=len)
        return text.removeprefix(self._tokenizer.decode(self._lead))


def finish_text(
    model_input: str, text: str, stopping_words: Sequence[str], *, hit_limit: bool, continues: bool = False
) -> Finished:
    text = _without_reasoning(text.replace(_HALF, ""), model_input)
    stop = _first_stop(text, stopping_words)
    return Finished(_trimmed(text[:stop], continues), "length" if hit_limit and stop is None else "stop")


def _without_reasoning(text: str, model_input: str) -> str:
    if model_input.rstrip().endswith(_THINK) and _END_THINK not in text:
        return ""
    return text.rpartition(_END_THINK)[2].partition(_THINK)[0]


def _first_stop(text: str, stopping_words: Sequence[str]) -> int | None:
    # Blank lines before the reply has begun don't end it.
    begins = len(text) - len(text.lstrip())
    found = (text.find(word, begins if word.isspace() else 0) for word in stopping_words)
    return min((position for position in found if position >= 0), default=None)


def _unfinished(text: str, words: Iterable[str]) -> int:
    """Where the text's end may be the start of one of the words."""
    sizes = (size for word in words for size in range(1, len(word)) if text.endswith(word[:size]))
    return len(text) - max(sizes, default=0)


def _trimmed(text: str, continues: bool) -> str:
    return text.rstrip() if continues else text.strip()
