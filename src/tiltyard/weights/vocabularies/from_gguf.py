"""A tokenizer from the vocabulary in a GGUF file, which encodes text as llama.cpp does."""

import json

from gguf import TokenType

from tiltyard.errors import InvalidInput
from tiltyard.weights.convert.ready_gguf import Fields, Ready
from tiltyard.weights.sources.built import Built
from tiltyard.weights.vocabularies.description import Json, byte_level, merges_of, sentencepiece, tokenizer_json
from tiltyard.weights.vocabularies.word_patterns import SPLITTINGS

_ADDED: dict[int, bool] = {TokenType.CONTROL: True, TokenType.UNKNOWN: True, TokenType.USER_DEFINED: False}


def tokenizer_of(ready: Ready) -> Built:
    fields = ready.fields
    tokens, kinds = _tokens(fields)
    named = {"bos_token": fields.bos_token_id, "eos_token": fields.eos_token_id}
    ends = {name: n for name, n in named.items() if n is not None and 0 <= n < len(tokens)}
    kind, adds_bos = _kind(ready, tokens, kinds)
    adds_bos = adds_bos if fields.add_bos_token is None else fields.add_bos_token
    added = {n: _ADDED[each] for n, each in enumerate(kinds) if each in _ADDED}
    # Some fine-tunes' files have these as ordinary tokens. Others name a real one, such as a comma, for want of any.
    added |= {n: True for n in ends.values() if tokens[n].startswith("<") and tokens[n].endswith(">")}
    documents = {
        "tokenizer.json": tokenizer_json(kind, tokens, added, ends.get("bos_token") if adds_bos else None),
        "tokenizer_config.json": json.dumps({name: tokens[n] for name, n in ends.items()}).encode(),
    }
    return Built(f"the vocabulary of {ready.file}", documents)


def _tokens(fields: Fields) -> tuple[list[str], list[int]]:
    """Without the padding at their end. Each text is one token's, so any earlier one with it is put out of use."""
    tokens = list(fields.tokens)
    kinds = [*fields.token_type, *[TokenType.NORMAL] * len(tokens)][: len(tokens)]
    while len(tokens) > 1 and kinds[-1] == TokenType.UNUSED:
        del tokens[-1], kinds[-1]
    owners = {text: n for n, text in enumerate(tokens)}
    for n, text in enumerate(tokens):
        if owners[text] != n or not text:
            tokens[n], kinds[n] = f"[UNUSED{n}]", TokenType.UNUSED
    return tokens, kinds


def _kind(ready: Ready, tokens: list[str], kinds: list[int]) -> tuple[Json, bool]:
    """With whether its texts usually start with a BOS."""
    fields, known = ready.fields, {text: n for n, text in enumerate(tokens)}
    unknown = tokens[kinds.index(TokenType.UNKNOWN)] if TokenType.UNKNOWN in kinds else None
    if fields.model == "llama":
        scores = dict(zip(tokens, fields.scores, strict=False))
        pieces = {text: n for text, n in known.items() if kinds[n] in (TokenType.NORMAL, TokenType.USER_DEFINED)}
        ranked = sorted(pieces, key=lambda text: -scores.get(text, 0))
        return sentencepiece(merges_of(ranked, pieces), unknown, space_first=fields.add_space_prefix is not False), True
    # A merge's first half may itself be a space.
    pairs = [(merge[:cut], merge[cut + 1 :]) for merge in fields.merges if (cut := merge.find(" ", 1)) > 0]
    merges = [pair for pair in pairs if pair[0] in known and pair[1] in known and "".join(pair) in known]
    if fields.model == "gemma4":
        return sentencepiece(merges, unknown, space_first=False), True
    if fields.model == "gpt2" and (splitting := SPLITTINGS.get(fields.pre or "")):
        return byte_level(merges, splitting.patterns, whole_words=splitting.whole_words), splitting.adds_bos
    kind = f"{fields.model}/{fields.pre or 'default'}"
    message = f"{ready.file} comes with no tokenizer.json, and none can be built from a vocabulary of the kind {kind}."
    fix = "Set tokenizer_repo to the repo that this file was made from."
    raise InvalidInput("no_tokenizer", message, fix, field="tokenizer_repo")
