"""How each kind of byte-level tokenizer splits text into words. A GGUF file holds only the kind's name."""

from typing import NamedTuple


class Splitting(NamedTuple):
    patterns: tuple[str, ...]
    whole_words: bool = False
    adds_bos: bool = False  # Unless the file says otherwise.


_CONTRACTION = r"(?i:'s|'t|'re|'ve|'m|'ll|'d)"
_LEAD = r"[^\r\n\p{L}\p{N}]?"
_UPPER, _LOWER = r"[\p{Lu}\p{Lt}\p{Lm}\p{Lo}\p{M}]", r"[\p{Ll}\p{Lm}\p{Lo}\p{M}]"
_SPACES = r"\s*[\r\n]+|\s+(?!\S)|\s+"
_DIGIT, _DIGITS = r"\p{N}", r"\p{N}{1,3}"
_GPT2 = r"'s|'t|'re|'ve|'m|'ll|'d| ?\p{L}+| ?\p{N}+| ?[^\s\p{L}\p{N}]+|\s+(?!\S)|\s+"


def _like_gpt4(numbers: str, letters: str = r"\p{L}") -> tuple[str]:
    return (rf"{_CONTRACTION}|{_LEAD}[{letters}]+|{numbers}| ?[^\s{letters}\p{{N}}]+[\r\n]*|{_SPACES}",)


def _by_case(numbers: str, ending: str = "") -> tuple[str]:
    words = f"{_LEAD}{_UPPER}*{_LOWER}+{ending}|{_LEAD}{_UPPER}+{_LOWER}*{ending}"
    return (rf"{words}|{numbers}| ?[^\s\p{{L}}\p{{N}}]+[\r\n/]*|{_SPACES}",)


_DEEPSEEK_WORDS = r"[!-/:-@\[-`{-~][A-Za-z]+|[^\r\n\p{L}\p{P}\p{S}]?[\p{L}\p{M}]+| ?[\p{P}\p{S}]+[\r\n]*|" + _SPACES
_KINDS = {
    "gpt-2 phi-2 mpt olmo jais exaone4 trillion": Splitting((_GPT2,)),
    "smollm starcoder refact command-r codeshell exaone": Splitting((_DIGIT, _GPT2)),
    "llama3 llama-v3 llama-bpe falcon3 falcon-h1 lfm2": Splitting(_like_gpt4(_DIGITS), whole_words=True, adds_bos=True),
    "dbrx smaug-bpe chatglm-bpe": Splitting(_like_gpt4(_DIGITS)),
    "glm4 glm5": Splitting(_like_gpt4(_DIGITS), whole_words=True),
    "qwen2 deepseek-r1-qwen stablelm2 hunyuan": Splitting(_like_gpt4(_DIGIT)),
    "qwen35": Splitting(_like_gpt4(_DIGIT, r"\p{L}\p{M}")),
    "tekken pixtral": Splitting(_by_case(_DIGIT), whole_words=True, adds_bos=True),
    "gpt-4o llama4": Splitting(_by_case(_DIGITS, f"{_CONTRACTION}?")),
    "deepseek-v3 hunyuan-dense": Splitting((_DIGITS, "[\u4e00-\u9fa5\u3040-\u30ff]+", _DEEPSEEK_WORDS)),
}
SPLITTINGS = {name: splitting for names, splitting in _KINDS.items() for name in names.split()}
