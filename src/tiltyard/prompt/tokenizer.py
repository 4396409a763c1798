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

        named_ends = [self._tokenizer.token_to_id(eos or ""), *map(self.marker_ids.get, _ENDS_OF_TURN)]
        known = [id_ for id_ in end_ids if 0 <= id_ < self.size]  # vLLM refuses a request that names any other.
        self.end_ids = frozenset(id_ for id_ in (*known, *named_ends) if id_ is not None)
        first = self._tokenizer.encode("a").ids[:1]
        self._added_bos = first[0] if first and first[0] in self._markers and first != self.text_ids("a")[:1] else None

    def seal(self, template_text: str) -> str:
        """Make the markers in this text count as markers, except those that `shield` has covered."""
        sealed = self._any_marker.sub(lambda match: self._stand_ins[match.group()], template_text)
        return sealed.replace(f"{self._nonce}\ue002", "")

    def shield(self, value: str) -> str:
        """Cover a value that must pass through `seal` inside template text."""
        return value.translate({ord(opener): f"{opener}{self._nonce}\ue002" for opener in self._openers})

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

    def decode(self, ids: Sequence[int]) -> str:
        return self._tokenizer.decode([id_ for id_ in ids if id_ < self.size], skip_special_tokens=False)

    def _encode(self, text: str) -> list[int]:
        return plain_ids(self._tokenizer, text)
