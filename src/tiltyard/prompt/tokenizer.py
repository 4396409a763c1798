"""A repo's tokenizer, in which only template text can produce a control token.

Control tokens ("markers") are never matched in text. Each has a random stand-in that is, and `seal` puts the
stand-ins into template text. A whole prompt is then encoded in one call, as the repo's tokenizer would encode it.
"""

import json
import re
import secrets
import threading
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, Protocol, cast

import tokenizers
from tokenizers import AddedToken

from tiltyard.prompt.reasoning import TAGS

if TYPE_CHECKING:
    from tokenizers import CompiledTokenizer

# Some fine-tunes add these as ordinary tokens, yet train them as control tokens.
_MARKER_SHAPE = re.compile(r"<\|.+\|>|\[/?INST\]|<(start|end)_of_turn>")
_ENDS_OF_TURN = (
    "</s>",
    "<|im_end|>",
    "<|eot_id|>",
    "<|end|>",
    "<|endoftext|>",
    "<|end_of_text|>",
    "<end_of_turn>",
    "<turn|>",
)
# transformers holds tokenizers below 1.0, so the torch extra brings the older interface.
_OLDER = not hasattr(tokenizers.Tokenizer, "compile")
# A tokenizer keeps a cache of up to 8 MB for each call that runs beside another, and calls are short.
_ONE_AT_A_TIME = threading.Lock()


def compiled(tokenizer: tokenizers.Tokenizer) -> "CompiledTokenizer":
    if not _OLDER:
        return tokenizer.compile()
    older: Any = tokenizer
    older.no_padding()
    older.no_truncation()
    older.encode_special_tokens = True
    return cast("CompiledTokenizer", older)


def plain_ids(tokenizer: "CompiledTokenizer", text: str) -> list[int]:
    """All of the text's ids, with no marker added or matched."""
    options: dict[str, Any] = {} if _OLDER else {"encode_special_tokens": True, "padding": None, "truncation": None}
    with _ONE_AT_A_TIME:
        return tokenizer.encode(text, add_special_tokens=False, **options).ids


class Tokenizer(Protocol):
    """What it takes to lay out and cut a prompt."""

    def seal(self, template_text: str) -> str: ...
    def unseal(self, sealed: str) -> str: ...
    def prompt_ids(self, sealed: str) -> list[int]: ...
    def text_ids(self, text: str) -> list[int]: ...
    def decode(self, ids: Sequence[int]) -> str: ...


def start_of(text: str, first_ids: Sequence[int], tokenizer: Tokenizer) -> str:
    """As much of the text as its first ids spell. It is a slice, so characters stay whole."""
    return text[: len(tokenizer.decode(first_ids).rstrip("\ufffd"))]


class RepoTokenizer:
    def __init__(
        self, tokenizer_json: str, *, bos: str | None = None, eos: str | None = None, end_ids: Iterable[int] = ()
    ) -> None:
        self.bos, self.eos = bos, eos
        description = json.loads(tokenizer_json) | {"padding": None, "truncation": None}
        added = description.get("added_tokens", [])
        for token in added:
            token["special"] = bool(token["special"] or _MARKER_SHAPE.fullmatch(token["content"]))
        markers = [token for token in added if token["special"]]
        self.added_tokens = frozenset(token["content"] for token in added)
        self._unknown = description["model"].get("unk_token")
        editable = tokenizers.Tokenizer.from_str(json.dumps(description))

        self._nonce = f"\ue000{secrets.token_hex(8)}"
        self._stand_ins = {token["content"]: f"{self._nonce}{token['id']}\ue001" for token in markers}
        flags = ("single_word", "lstrip", "rstrip", "normalized")
        editable.add_tokens(
            [AddedToken(self._stand_ins[each["content"]], **{flag: each[flag] for flag in flags}) for each in markers]
        )
        self._tokenizer = compiled(editable)

        self.marker_ids: dict[str, int] = {token["content"]: token["id"] for token in markers}
        self._markers = {token_id: text for text, token_id in self.marker_ids.items()}
        self._real_ids = {
            self._tokenizer.token_to_id(self._stand_ins[text]): id_ for id_, text in self._markers.items()
        }
        self.size = self._tokenizer.get_vocab_size() - len(markers)
        self._openers = "".join({text[0] for text in self.marker_ids})
        longest_first = "|".join(map(re.escape, sorted(self.marker_ids, key=len, reverse=True)))
        self._any_marker = re.compile(f"(?=[{re.escape(self._openers)}])(?:{longest_first})" if markers else "(?!)")
        self._cover = f"{self._nonce}\ue002"
        self._legible = {tag for tag in TAGS if not self._overlaps_a_marker(tag)}
        self._to_shield = re.compile("|".join(map(re.escape, [*self._legible, *self._openers])) or "(?!)")

        named_ends = [self._tokenizer.token_to_id(eos or ""), *map(self.marker_ids.get, _ENDS_OF_TURN)]
        known = [id_ for id_ in end_ids if 0 <= id_ < self.size]  # vLLM refuses a request that names any other.
        self.end_ids = frozenset(id_ for id_ in (*known, *named_ends) if id_ is not None)
        first = self._tokenizer.encode("a").ids[:1]
        self._added_bos = first[0] if first and first[0] in self._markers and first != self.text_ids("a")[:1] else None

    def seal(self, template_text: str) -> str:
        """Make the markers in this text count as markers, except those that `shield` has covered."""

        def sealed(match: re.Match[str]) -> str:
            is_typed = match[0] in self._legible and template_text.endswith(f"{self._cover}{match[0]}", 0, match.end())
            return match[0] if is_typed else self._stand_ins[match[0]]

        return self._any_marker.sub(sealed, template_text).replace(self._cover, "")

    def shield(self, value: str) -> str:
        """Cover a value that must pass through `seal` inside template text.

        Templates look for reasoning tags, to drop old thoughts. So those stay whole, with any cover in front of them.
        """

        def covered(match: re.Match[str]) -> str:
            if match[0] not in self._legible:
                return match[0] + self._cover
            return self._cover + match[0] if match[0] in self.marker_ids else match[0]

        return self._to_shield.sub(covered, value)

    def unseal(self, sealed: str) -> str:
        return re.sub(f"{self._nonce}(\\d+)\ue001", lambda match: self._markers[int(match.group(1))], sealed)

    def prompt_ids(self, sealed: str) -> list[int]:
        """One leading BOS where the template or the tokenizer gives any, and no added EOS."""
        ids = self.text_ids(sealed)
        if self._added_bos is not None:
            ids.insert(0, self._added_bos)
        bos = self.marker_ids.get(self.bos or "", self._added_bos)
        while ids[:2] == [bos, bos]:
            del ids[0]
        return ids

    def text_ids(self, text: str) -> list[int]:
        ids: list[int] = []
        for token_id in self._encode(text):
            marker = self._markers.get(token_id)
            if marker is None or marker == self._unknown:
                ids.append(self._real_ids.get(token_id, token_id))
            else:
                # The vocabulary itself can spell this marker, so spell it out by characters.
                ids.extend(part for character in marker for part in self._encode(character))
        return ids

    def following_ids(self, sealed: str) -> list[int]:
        """For text that follows other text. SentencePiece would put a space before a text's first word."""
        lead, both = self.text_ids("\n"), self.text_ids(f"\n{sealed}")
        return both[len(lead) :] if both[: len(lead)] == lead else self.text_ids(sealed)

    def decode(self, ids: Sequence[int]) -> str:
        return self._tokenizer.decode([id_ for id_ in ids if id_ < self.size], skip_special_tokens=False)

    def _overlaps_a_marker(self, tag: str) -> bool:
        """Whether another marker could start within it."""
        tails = [tag[at:] for at, character in enumerate(tag) if character in self._openers]
        others = (marker for marker in self.marker_ids if marker != tag)
        return any(marker.startswith(tail) or tail.startswith(marker) for marker in others for tail in tails)

    def _encode(self, text: str) -> list[int]:
        return plain_ids(self._tokenizer, text)
