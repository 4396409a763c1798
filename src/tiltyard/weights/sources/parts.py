"""Finds the repos that a submission draws on: its weights, any adapter, and its tokenizer."""

import functools
import re
from dataclasses import dataclass

import yaml

from tiltyard.errors import InvalidInput
from tiltyard.submission.draft import repo_name
from tiltyard.weights.convert.adapter import CONFIG_FILE, read_adapter_config
from tiltyard.weights.convert.ready_gguf import Ready, pick_file, read_ready
from tiltyard.weights.convert.vllm_only import VllmOnlyConfig, vllm_only_config
from tiltyard.weights.language import Language, Traits, build_language, chat_template, read_traits
from tiltyard.weights.sources.base import Source, refusal
from tiltyard.weights.sources.origin import Origin

_FRONT_MATTER = re.compile(r"\s*---\r?\n(.*?)\r?\n---", re.DOTALL)
_CARD_BYTES = 100_000


@dataclass(frozen=True)
class Parts:
    repo: Source  # The one that was submitted.
    weights: Source
    tokenizer: Source
    ready: Ready | None = None
    tokenizer_was_named: bool = False
    vllm_only: VllmOnlyConfig | None = None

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
            traits = read_traits(self.weights, self.vllm_only)
        # A fine-tune's own template outranks that of the base whose tokenizer it borrows.
        borrowed = chat_template(self.tokenizer)
        template = (borrowed or own) if self.tokenizer_was_named else (own or borrowed)
        return traits.model_copy(update={"chat_template": template or chat_template(self.weights)})

    def language(self) -> Language:
        return build_language(self.tokenizer, self.traits)


def find_parts(origin: Origin) -> Parts:
    repo = weights = origin.open()
    file = pick_file(repo, origin.model_file)
    if file and origin.engine == "vllm":
        message = f"{file} is a GGUF file, and this server runs vLLM."
        raise refusal("wrong_engine", message, "Submit the model as safetensors, without model_file.")
    ready = read_ready(repo, file) if file else None
    if not ready and _is_adapter(repo):
        weights = _base(origin, repo)
    if origin.tokenizer_repo:
        tokenizer = _other(origin, origin.tokenizer_repo, "main", "tokenizer_repo")
    elif "tokenizer.json" in repo.files:
        tokenizer = repo
    elif ready and (base := _card_base(repo)):
        tokenizer = _other(origin, base, "main", "tokenizer_repo")
    else:
        tokenizer = weights
    vllm_only = vllm_only_config(weights) if origin.engine == "vllm" else None
    return Parts(repo, weights, tokenizer, ready, tokenizer_was_named=bool(origin.tokenizer_repo), vllm_only=vllm_only)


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
