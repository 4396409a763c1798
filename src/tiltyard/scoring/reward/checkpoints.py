"""Checks and fetches a sequence classifier's files. This needs no torch, and no repo's code or pickle is ever read."""

import contextlib
import importlib.util
import re
from collections.abc import Iterator
from pathlib import Path

import psutil

from tiltyard.errors import InvalidInput, TiltyardError, Unavailable
from tiltyard.scoring.reward.store import unusable
from tiltyard.serving.best_of import Scorer
from tiltyard.submission.draft import read_address, repo_name
from tiltyard.weights.convert.checkpoint import incomplete, read_index
from tiltyard.weights.sources.base import Source, read_json
from tiltyard.weights.sources.folder import Folder
from tiltyard.weights.sources.hub import CachedRepo
from tiltyard.weights.sources.origin import Origin

_REVISION = re.compile(r"(?!.*\.\.)\w[\w./-]{0,199}", re.ASCII)
_VOCABULARY = re.compile(r"tokenizer\.json|vocab\.(txt|json)|[\w.]+\.model")
_SETTINGS = re.compile(
    r"(config|tokenizer_config|special_tokens_map|added_tokens|model\.safetensors\.index)\.json"
    r"|merges\.txt|chat_template\.jinja"
)


def require_torch(field: str = "reward_model") -> None:
    if not all(map(importlib.util.find_spec, ("torch", "transformers"))):
        message = "a sequence classifier needs torch and transformers, which are not installed."
        raise InvalidInput("missing_extra", message, "In tiltyard's folder: pip install '.[torch]'", field=field)


def pin(reference: str, *, use_login: bool) -> str:
    def checked(origin: Origin) -> str:
        _needed_files(source := origin.open(), as_base=False)
        return f"{source.name}@{source.commit}"

    with blaming("reward_model"):
        origin = _hub(reference, use_login)
        require_torch()
        return origin.read(checked)


def open_pinned(pinned: str, threads: int, *, use_login: bool) -> Scorer:
    require_torch()
    with blaming("reward_model"):
        origin = _hub(pinned, use_login)
        try:
            folder = _fetch(origin.open(), as_base=False)
        except Unavailable as outage:
            # A commit never changes, so a whole copy of it can serve however the hub fails.
            try:
                folder = _fetch(CachedRepo(origin.repo, origin.revision, use_login=True), as_base=False)
            except InvalidInput:
                raise outage from None
    return open_folder(folder, pinned, threads)


def check_folder(folder: Path) -> list[str]:
    """Gives the files that would be loaded."""
    require_torch()
    with blaming("reward_model"):
        return _needed_files(Folder(folder), as_base=False)


def open_folder(folder: Path, name: str, threads: int) -> Scorer:
    check_folder(folder)
    from tiltyard.scoring.reward.classifier import Classifier

    return Classifier.open(folder, name, threads)


def fetch_base(reference: str) -> tuple[Path, str]:
    """The folder of a model to fine-tune, and its pinned name."""

    def fetched(origin: Origin) -> tuple[Path, str]:
        source = origin.open()
        return _fetch(source, as_base=True), f"{source.name}@{source.commit}" if source.commit else source.name

    require_torch("--base")
    with blaming("--base"):
        path = Path(reference)
        return (Origin(repo=str(path.resolve())) if path.is_dir() else _hub(reference, use_login=True)).read(fetched)


@contextlib.contextmanager
def blaming(field: str) -> Iterator[None]:
    """The readers of repos blame `model_repo`, and offer an `hf_token`, which is not used for a reward model."""
    try:
        yield
    except TiltyardError as error:
        changes = {"field": field}
        if "hf_token" in error.problem.fix:
            changes["fix"] = "Check the name. A submission needs a public repo; commands also use your hf auth login."
        raise TiltyardError.of(error.http_status, [error.problem.model_copy(update=changes)]) from None


def _named(reference: str) -> tuple[str, str]:
    repo, has_revision, revision = reference.partition("@")
    if not Path(repo).is_absolute() and (not has_revision or _REVISION.fullmatch(revision)):
        with contextlib.suppress(InvalidInput):
            revision = revision or read_address(repo, "reward_model").revision or "main"
            if _REVISION.fullmatch(revision):
                return repo_name(repo, "reward_model"), revision
    raise unusable(f"{reference[:100]!r} is not a hub repo.", "Give owner/name, or owner/name@revision.")


def _hub(reference: str, use_login: bool) -> Origin:
    repo, revision = _named(reference)
    return Origin(repo=repo, revision=revision, use_login=use_login)


def _fetch(source: Source, *, as_base: bool) -> Path:
    for file in _needed_files(source, as_base=as_base):
        source.fetch(file)
    return source.fetch("config.json").parent


def _needed_files(source: Source, *, as_base: bool) -> list[str]:
    """A base may be any model, since fine-tuning gives it a head."""
    if not (config := read_json(source, "config.json")):
        raise incomplete(source, "config.json")
    if config.get("quantization_config") or "AutoModelForSequenceClassification" in str(config.get("auto_map")):
        message = f"{source.name} is quantized or needs its own code, which is never run."
        raise unusable(message, "Give an unquantized model of an architecture that transformers has.")
    if not as_base:
        if "ForSequenceClassification" not in str(config.get("architectures")):
            fix = "Give a reward model, or make one from it with tiltyard reward train --base."
            raise unusable(f"{source.name} is not a sequence classifier.", fix)
        if isinstance(labels := config.get("id2label"), dict) and len(labels) > 2:
            fix = "Give a classifier with one label, or with two of which the second is the better."
            raise unusable(f"{source.name} has {len(labels)} labels.", fix)
    shards = sorted(set(read_index(source).values()))
    if lost := [shard for shard in shards if shard not in source.files or not shard.endswith(".safetensors")]:
        raise incomplete(source, f"{lost[0]} as safetensors")
    if not any(map(_VOCABULARY.fullmatch, source.files)):
        raise incomplete(source, "a tokenizer")
    size, memory = sum(map(source.size, shards)), psutil.virtual_memory().total
    if size > memory / 4:  # On a CPU, 16-bit weights are run at 32 bits.
        message = f"{source.name} is {size / 1e9:.1f} GB, over a quarter of the {memory / 1e9:.1f} GB of memory here."
        raise unusable(message, "Give a smaller model.")
    small = [file for file in source.files if _VOCABULARY.fullmatch(file) or _SETTINGS.fullmatch(file)]
    return [*small, *shards]
