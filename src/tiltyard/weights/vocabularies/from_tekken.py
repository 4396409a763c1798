"""A tokenizer from Mistral's `tekken.json`, which ranks byte strings as tiktoken does."""

import json

from pydantic import Base64Bytes, BaseModel, Field, ValidationError

from tiltyard.weights.language import FILES, chat_template
from tiltyard.weights.sources.base import Source, broken, read_json, read_whole
from tiltyard.weights.sources.built import Built
from tiltyard.weights.vocabularies.description import byte_level, merges_of, tokenizer_json

TEKKEN_FILE = "tekken.json"
# Files before version 7 don't list their control tokens.
_FIRST_CONTROLS = (
    "<unk> <s> </s> [INST] [/INST] [AVAILABLE_TOOLS] [/AVAILABLE_TOOLS] [TOOL_RESULTS] [/TOOL_RESULTS] [TOOL_CALLS] "
    "[IMG] <pad> [IMG_BREAK] [IMG_END] [PREFIX] [MIDDLE] [SUFFIX] [SYSTEM_PROMPT] [/SYSTEM_PROMPT] [TOOL_CONTENT]"
)
# Such repos leave the prompt to Mistral's library, and so have no chat template.
_TEMPLATE = (
    "{{ bos_token }}{% for message in messages %}"
    "{% if message.role == 'system' %}[SYSTEM_PROMPT]{{ message.content }}[/SYSTEM_PROMPT]"
    "{% elif message.role == 'user' %}[INST]{{ message.content }}[/INST]"
    "{% else %}{{ message.content }}{{ eos_token }}{% endif %}{% endfor %}"
)
_FIRST_WITH_SYSTEM_TURNS = 7
# A byte-level vocabulary spells each byte as a visible character.
_HIDDEN = [*range(33), *range(127, 161), 173]
_SPELLING = {byte: 256 + n for n, byte in enumerate(_HIDDEN)}


class _Settings(BaseModel):
    pattern: str
    default_vocab_size: int = Field(gt=0)
    default_num_special_tokens: int = Field(ge=3, le=100_000)
    version: str = Field(pattern=r"^v\d{1,4}$")


class _Piece(BaseModel):
    token_bytes: Base64Bytes


class _Control(BaseModel):
    rank: int
    token_str: str


class _Tekken(BaseModel):
    config: _Settings
    vocab: list[_Piece]
    special_tokens: list[_Control] | None = None


def tokenizer_of(source: Source) -> Built:
    try:
        tekken = _Tekken.model_validate_json(read_whole(source, TEKKEN_FILE))
    except ValidationError as error:
        first = error.errors()[0]
        raise broken(source, TEKKEN_FILE, ": ".join([*map(str, first["loc"][-1:]), first["msg"]])) from None
    settings, count = tekken.config, tekken.config.default_num_special_tokens
    listed = {each.rank: each.token_str for each in tekken.special_tokens or ()} or dict(
        enumerate(_FIRST_CONTROLS.split())
    )
    controls = [listed.get(n, f"<SPECIAL_{n}>") for n in range(count)]
    used = tekken.vocab[: settings.default_vocab_size - count]
    ranks = {each.token_bytes.decode("latin-1").translate(_SPELLING): n for n, each in enumerate(used)}
    kind = byte_level(merges_of(ranks, ranks), [settings.pattern], whole_words=True)

    documents = {file: read_whole(source, file) for file in FILES if file in source.files}
    documents["tokenizer.json"] = tokenizer_json(kind, [*controls, *ranks], dict.fromkeys(range(count), True), first=1)
    described = {"bos_token": controls[1], "eos_token": controls[2]} | read_json(source, "tokenizer_config.json")
    if not chat_template(source) and int(settings.version[1:]) >= _FIRST_WITH_SYSTEM_TURNS:
        described["chat_template"] = _TEMPLATE
    documents["tokenizer_config.json"] = json.dumps(described).encode()
    return Built(f"the {TEKKEN_FILE} of {source.name}", documents)
