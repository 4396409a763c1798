"""Checks the repo, the prompt and the machine before any weights move."""

import asyncio

from sqlalchemy.orm import Session

from tiltyard.characters.shipped import cast
from tiltyard.pipeline import quota
from tiltyard.pipeline.context import StageContext
from tiltyard.records import submissions
from tiltyard.serving.fleet.deployer import context_tokens, memory_bytes
from tiltyard.submission import figures, slips
from tiltyard.submission.draft import window_is_open
from tiltyard.weights.disk import check_disk
from tiltyard.weights.inspection import Plan


async def validate(context: StageContext) -> None:
    row, submission, resources = context.row, context.submission, context.resources
    if row.artifact_key and await resources.store.manifest(row.artifact_key):
        await context.log("It was validated before, and its artifact is still in the store.")
        return
    await context.progress("reading the repo")
    plan = await context.plan()
    language = plan.language
    window = language.input_window(submission, may_shrink=window_is_open(row.draft))
    await asyncio.to_thread(lambda: language.prompt_builder(submission, window).build(cast()[0]))
    for warning in slips.foreign_markers(submission, language.tokenizer.marker_ids):
        await context.log(warning, "warning")

    cells = context_tokens(submission.generation_params.model_copy(update={"max_input_tokens": window}))
    quantization = _quantization(context, plan, cells)
    plan = plan.quantized(quantization, resources.settings.llama_server)
    resources.fleet.check_fits(_memory(plan, cells))
    if not await resources.store.manifest(plan.artifact_key):
        await quota.make_room(resources, plan.artifact_bytes)
        await asyncio.to_thread(check_disk, plan, resources.store)

    def pin(session: Session) -> None:
        current = submissions.get(session, row.id)
        current.model_commit, current.artifact_key, current.input_window = plan.commit, plan.artifact_key, window
        current.architecture, current.num_parameters = plan.architecture, plan.parameters
        current.quantization = quantization

    await resources.database.write(pin)
    await context.log(f"{plan.architecture}, {figures.model_size(plan.parameters)} parameters, at {plan.commit[:12]}.")
    for role, source in (("base", plan.parts.weights), ("tokenizer", plan.parts.tokenizer)):
        if source is not plan.parts.repo:
            await context.log(f"Its {role} is {source.name}{f' at {source.commit[:12]}' if source.commit else ''}.")
    if (submission.quantization, quantization) == ("auto", "int4"):
        await context.log("At int8 it wouldn't fit the memory budget, so it is served at int4.", "warning")


def _quantization(context: StageContext, plan: Plan, cells: int) -> str:
    # A redeployed submission keeps what it was rated with, whatever the budget is now.
    wanted = context.row.quantization or context.submission.quantization
    if wanted != "auto":
        return wanted
    if plan.parts.ready:
        return "ready"
    return "int8" if _memory(plan, cells) <= context.resources.fleet.memory_budget else "int4"


def _memory(plan: Plan, cells: int) -> int:
    return memory_bytes(plan.artifact_bytes, plan.cache_bytes_per_token, cells)
