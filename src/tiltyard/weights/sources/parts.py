"""Finds the repos that a submission draws on: its weights, any adapter, and its tokenizer."""

import functools
import re
from dataclasses import dataclass

import yaml

from tiltyard.errors import InvalidInput
from tiltyard.submission.draft import repo_name
from tiltyard.weights.convert.adapter import CONFIG_FILE, read_adapter_config
from tiltyard.weights.convert.gguf_choice import pick_files
from tiltyard.weights.convert.raw_model import RawConfig, raw_config
from tiltyard.weights.convert.ready_gguf import Ready, read_ready
from tiltyard.weights.language import Language, Traits, build_language, chat_template, read_traits
from tiltyard.weights.sources.base import Source, refusal
from tiltyard.weights.sources.origin import Origin
from tiltyard.weights.vocabularies import from_gguf, from_tekken

_FRONT_MATTER = re.compile(r"\s*---\r?\n(.*?)\r?\n---", re.DOTALL)
_CARD_BYTES = 100_000


@dataclass(frozen=True)
class Parts:
    repo: Source  # The one that was submitted.
    weights: Source
    tokenizer: Source
    ready: Ready | None = None
    tokenizer_was_named: bool = False
    raw: RawConfig | None = None

    @property
    def adapter(self) -> Source | None:
        return None if self.repo is self.weights else self.repo

    @functools.cached_property
    def traits(self) -> Traits:
        own = chat_template(self.repo)
        if self.ready:
            fields = self.ready.fields
            ends = [token_id for token_id in (fields.eos_token_id, fields.eot_token_id) if token_id is not None]
            traits, own = Traits(window=fields.context_length, end_ids=ends), fields.chat_template or own
        else:
            traits = read_traits(self.weights, self.raw)
        # A fine-tune's own template outranks that of the base whose tokenizer it borrows.
        borrowed = chat_template(self.tokenizer)
        template = (borrowed or own) if self.tokenizer_was_named else (own or borrowed)
        return traits.model_copy(update={"chat_template": template or chat_template(self.weights)})

    def language(self) -> Language:
        return build_language(self.tokenizer, self.traits)


def find_parts(origin: Origin) -> Parts:
    repo = weights = origin.open()
    files = pick_files(repo, origin.model_file, origin.quantization)
    if files and origin.engine == "vllm":
        message = f"{files[0]} is a GGUF file, and this server runs vLLM."
        raise refusal("wrong_engine", message, "Submit the model as safetensors, without model_file.")
    ready = read_ready(repo, *files) if files else None
    if not ready and _is_adapter(repo):
        weights = _base(origin, repo)
    if origin.tokenizer_repo:
        tokenizer = _with_tokenizer(_other(origin, origin.tokenizer_repo, "main", "tokenizer_repo"))
    elif ready:
        tokenizer = _tokenizer_for(ready, origin, repo)
    else:
        tokenizer = _with_tokenizer(repo if "tokenizer.json" in repo.files else weights)
    raw = None if ready else raw_config(weights, origin.engine)
    return Parts(repo, weights, tokenizer, ready, tokenizer_was_named=bool(origin.tokenizer_repo), raw=raw)


def _with_tokenizer(source: Source) -> Source:
    only_tekken = "tokenizer.json" not in source.files and from_tekken.TEKKEN_FILE in source.files
    return from_tekken.tokenizer_of(source) if only_tekken else source


def _tokenizer_for(ready: Ready, origin: Origin, repo: Source) -> Source:
    """The repo's own, or else its card's base's. If that is gated, gone or another model's, the file's is used."""
    try:
        base = None if "tokenizer.json" in repo.files else _card_base(repo)
        source = _other(origin, base, "main", "tokenizer_repo") if base else repo
        if "tokenizer.json" in source.files:
            ready.check_tokenizer(source)
            return source
    except InvalidInput as error:
        try:
            return from_gguf.tokenizer_of(ready)
        except InvalidInput:
            raise error from None
    return from_gguf.tokenizer_of(ready)


def _is_adapter(repo: Source) -> bool:
    """Trainers often leave an adapter's config beside the model that it was merged into."""
    merged = "config.json" in repo.files and any(file.startswith("model.safetensors") for file in repo.files)
    return CONFIG_FILE in repo.files and not merged


def _base(origin: Origin, adapter: Source) -> Source:
    config = read_adapter_config(adapter)
    name = config.base_model_name_or_path or ""
    try:
        return _other(origin, name, config.revision or "main", "model_repo")
    except InvalidInput as error:
        if error.problem.code not in ("invalid_repo", "repo_not_found", "revision_not_found"):
            raise
        message = f"the adapter {adapter.name} needs the base {name[:200]!r}, but {error.problem.message}"
        raise refusal("base_not_found", message, f"Correct base_model_name_or_path in {CONFIG_FILE}.") from None


def _other(origin: Origin, name: str, revision: str, field: str) -> Source:
    try:
        return origin.open_other(repo_name(name, field), revision, field)
    except InvalidInput as error:
        problem = error.problem
        fix = problem.fix if field == "model_repo" else f"{problem.fix} Or name another tokenizer_repo."
        raise InvalidInput(problem.code, problem.message, fix, field=field) from None


def _card_base(repo: Source) -> str | None:
    if "README.md" not in repo.files:
        return None
    if repo.size("README.md") <= _CARD_BYTES:
        repo.fetch("README.md")  # So that it is there offline.
    front = _FRONT_MATTER.match(repo.read("README.md", 0, _CARD_BYTES).decode("utf-8-sig", errors="replace"))
    try:
        card = yaml.safe_load(front[1]) if front else None
    except (yaml.YAMLError, ValueError, RecursionError):
        return None
    base = card.get("base_model") if isinstance(card, dict) else None
    first = base[0] if isinstance(base, list) and base else base
    return first if isinstance(first, str) else None
