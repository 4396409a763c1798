"""Checks the repo, the prompt and the machine before any weights move."""

import asyncio
import shutil
from collections import Counter
from pathlib import Path

from huggingface_hub.constants import HF_HUB_CACHE
from sqlalchemy.orm import Session

from tiltyard.characters.shipped import cast
from tiltyard.errors import Conflict
from tiltyard.pipeline.context import StageContext
from tiltyard.records import submissions
from tiltyard.serving.fleet.deployer import context_tokens, memory_bytes
from tiltyard.submission import figures, slips
from tiltyard.submission.draft import window_is_open
from tiltyard.weights.inspection import Plan, inspect
from tiltyard.weights.language import read_language
from tiltyard.weights.source import Source, refusal
from tiltyard.weights.store import ArtifactStore


async def validate(context: StageContext) -> None:
    row, submission, resources = context.row, context.submission, context.resources
    if row.artifact_key and resources.store.manifest(row.artifact_key):
        await context.log("It was validated before, and its artifact is still in the store.")
        return
    await context.progress("reading the repo")
    source = await asyncio.to_thread(context.origin.open)
    plan = await asyncio.to_thread(inspect, source)
    commit = source.commit or plan.content_hash
    if row.model_commit not in (None, commit):
        raise refusal("source_changed", f"the files in {source.name} have changed.", "Resubmit it.")

    language = await asyncio.to_thread(read_language, source)
    window = language.input_window(submission, may_shrink=window_is_open(row.draft))
    await asyncio.to_thread(lambda: language.prompt_builder(submission, window).build(cast()[0]))
    for warning in slips.foreign_markers(submission, language.tokenizer.marker_ids):
        await context.log(warning, "warning")

    cells = context_tokens(submission.generation_params.model_copy(update={"max_input_tokens": window}))
    resources.fleet.check_fits(memory_bytes(plan.artifact_bytes, plan.config.cache_bytes_per_token, cells))
    if not resources.store.manifest(plan.artifact_key):
        _check_disk(source, plan, resources.store)

    def pin(session: Session) -> None:
        current = submissions.get(session, row.id)
        current.model_commit, current.artifact_key, current.input_window = commit, plan.artifact_key, window
        current.architecture, current.num_parameters = plan.architecture, plan.parameters

    await resources.database.write(pin)
    await context.log(f"{plan.architecture}, {figures.model_size(plan.parameters)} parameters, at {commit[:12]}.")


def _check_disk(source: Source, plan: Plan, store: ArtifactStore) -> None:
    cache = next(folder for folder in (Path(HF_HUB_CACHE), *Path(HF_HUB_CACHE).parents) if folder.exists())
    download = sum(facts.size for file, facts in plan.files.items() if not source.is_local(file))
    needed = Counter({store.root.stat().st_dev: plan.artifact_bytes}) + Counter({cache.stat().st_dev: download})
    for folder in (store.root, cache):
        size, free = needed[folder.stat().st_dev], shutil.disk_usage(folder).free
        if size > free:
            message = (
                f"it needs {size / 1e9:.1f} GB on the disk that holds {folder}, which has {free / 1e9:.1f} GB free."
            )
            raise Conflict("not_enough_disk", message, "Free some space, or tear down old submissions, and resubmit.")
