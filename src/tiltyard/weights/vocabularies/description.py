"""The parts of a `tokenizer.json`, for byte-level and SentencePiece vocabularies."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

Json = dict[str, Any]
Merges = Sequence[Sequence[str]]
_BYTE_LEVEL = {"type": "ByteLevel", "add_prefix_space": False, "trim_offsets": False, "use_regex": False}


def merges_of(ranked: Iterable[str], known: Mapping[str, int]) -> list[tuple[str, str]]:
    """Every way to join two tokens into a third, in the order of the third. That is how ranks and scores merge."""
    merges = []
    for token in ranked:
        halves = [(token[:n], token[n:]) for n in range(1, len(token)) if token[:n] in known and token[n:] in known]
        merges += sorted(halves, key=lambda pair: (known[pair[0]], known[pair[1]]))
    return merges


def byte_level(merges: Merges, patterns: Sequence[str], *, whole_words: bool) -> Json:
    """With `whole_words`, a word that is a token is never built from merges."""
    splits = [
        {"type": "Split", "pattern": {"Regex": each}, "behavior": "Isolated", "invert": False} for each in patterns
    ]
    return {
        "pre_tokenizer": {"type": "Sequence", "pretokenizers": [*splits, _BYTE_LEVEL]},
        "decoder": _BYTE_LEVEL,
        "model": {"type": "BPE", "merges": merges, "ignore_merges": whole_words},
    }


def sentencepiece(merges: Merges, unknown: str | None, *, space_first: bool) -> Json:
    prepend = [{"type": "Prepend", "prepend": "▁"}] * space_first
    strip = [{"type": "Strip", "content": " ", "start": 1, "stop": 0}] * space_first
    to_marks = {"type": "Replace", "pattern": {"String": " "}, "content": "▁"}
    to_spaces = {"type": "Replace", "pattern": {"String": "▁"}, "content": " "}
    return {
        "normalizer": {"type": "Sequence", "normalizers": [*prepend, to_marks]},
        "decoder": {"type": "Sequence", "decoders": [to_spaces, {"type": "ByteFallback"}, {"type": "Fuse"}, *strip]},
        "model": {"type": "BPE", "merges": merges, "unk_token": unknown, "byte_fallback": True},
    }


def tokenizer_json(kind: Json, tokens: Sequence[str], added: Mapping[int, bool], first: int | None) -> bytes:
    """`added` says of each added token whether it is special. `first` is the token that starts every text."""
    flags = dict.fromkeys(("single_word", "lstrip", "rstrip", "normalized"), False)
    description = kind | {
        "version": "1.0",
        "added_tokens": [{"id": n, "content": tokens[n], "special": added[n], **flags} for n in sorted(added)],
        "model": kind["model"] | {"vocab": {text: n for n, text in enumerate(tokens)}},
    }
    if first is not None:
        bos = tokens[first]
        single = [{"SpecialToken": {"id": bos, "type_id": 0}}, {"Sequence": {"id": "A", "type_id": 0}}]
        description["post_processor"] = {
            "type": "TemplateProcessing",
            "single": single,
            "pair": [*single, {"Sequence": {"id": "B", "type_id": 1}}],
            "special_tokens": {bos: {"id": bos, "ids": [first], "tokens": [bos]}},
        }
    return json.dumps(description, ensure_ascii=False).encode()
