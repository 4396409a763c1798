"""Writes the vocabulary into a GGUF file.

Prompts reach the engine as ids and replies are decoded by the repo's tokenizer, so the engine needs only each
token's text, to see stopping words.
"""

import json
import re
from pathlib import Path

import gguf

from tiltyard.prompt.tokenizer import RepoTokenizer
from tiltyard.weights.source import refusal

_BYTE = re.compile(r"<0x[0-9A-F]{2}>")


def write_vocabulary(writer: gguf.GGUFWriter, tokenizer_file: Path, tokenizer: RepoTokenizer, rows: int) -> None:
    description = json.loads(tokenizer_file.read_bytes())
    model = description["model"]
    byte_level = "ByteLevel" in json.dumps(description.get("decoder"))
    if "merges" in model:
        vocab = model["vocab"]
    elif isinstance(model["vocab"], list) and not byte_level:
        vocab = {text: token_id for token_id, (text, _) in enumerate(model["vocab"])}
    else:
        message = f"the tokenizer is of the kind {model.get('type')}, which can't be converted."
        raise refusal("unsupported_tokenizer", message, "Submit a model with a BPE or SentencePiece tokenizer.")

    tokens = {token_id: (f"[UNUSED{token_id}]", gguf.TokenType.UNUSED) for token_id in range(rows)}
    for text, token_id in vocab.items():
        is_byte = not byte_level and _BYTE.fullmatch(text)
        tokens[token_id] = (text, gguf.TokenType.BYTE if is_byte else gguf.TokenType.NORMAL)
    for added in description.get("added_tokens", []):
        is_marker = added["content"] in tokenizer.marker_ids
        if not is_marker and not byte_level and added["content"] in vocab:
            continue  # As an ordinary piece, its "▁" is shown as a space.
        tokens[added["id"]] = (added["content"], gguf.TokenType.CONTROL if is_marker else gguf.TokenType.USER_DEFINED)

    writer.add_tokenizer_model("gpt2" if byte_level else "llama")
    writer.add_tokenizer_pre("gpt-2" if byte_level else "default")
    writer.add_token_list([tokens[token_id][0] for token_id in range(rows)])
    writer.add_token_types([tokens[token_id][1] for token_id in range(rows)])
    if byte_level:
        writer.add_token_merges([merge if isinstance(merge, str) else " ".join(merge) for merge in model["merges"]])
    writer.add_add_bos_token(False)
    writer.add_add_space_prefix(False)
    ends = [token_id for token_id in tokenizer.end_ids if token_id < rows]
    if not ends:
        fix = "Set eos_token_id in config.json."
        raise refusal("no_end_token", "the model names no end-of-sequence token.", fix)
    # Left out, this would default to an ordinary token, and replies would end there.
    writer.add_eos_token_id(min(ends))
