"""Checks the repo, the prompt and the machine before any weights move."""

import asyncio

from sqlalchemy.orm import Session

from tiltyard.characters.shipped import cast
from tiltyard.errors import InvalidInput
from tiltyard.pipeline import quota
from tiltyard.pipeline.context import StageContext
from tiltyard.records import submissions
from tiltyard.serving.pools.base import context_tokens, memory_of
from tiltyard.submission import figures, mistakes
from tiltyard.submission.draft import window_is_open
from tiltyard.weights.convert.plan import Plan, check_disk
from tiltyard.weights.convert.recipes import engine_of, vllm_mode_of
from tiltyard.weights.sources.hub import CachedRepo


async def validate(context: StageContext) -> None:
    row, submission, resources = context.row, context.submission, context.resources
    earlier = await resources.store.manifest(row.artifact_key) if row.artifact_key else None
    if earlier and engine_of(earlier.recipe) == resources.settings.engine:
        await context.log("It was validated before, and its artifact is still in the store.")
        return
    await context.progress("reading the repo")
    plan = await context.plan()
    language = plan.language
    window = language.input_window(submission, may_shrink=window_is_open(row.draft))
    await asyncio.to_thread(lambda: language.prompt_builder(submission, window).build(cast()[0]))
    for warning in mistakes.unknown_markers(submission, language.tokenizer.marker_ids):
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
    if isinstance(plan.parts.weights, CachedRepo):
        await context.log("The hub can't be reached, so this is the copy that was last downloaded.", "warning")
    if (submission.quantization, quantization) == ("auto", "int4"):
        await context.log("At int8 it wouldn't fit the memory budget, so it is served at int4.", "warning")
    if mode := vllm_mode_of(plan.recipe.name):
        await context.log(f"vLLM has no {quantization} for it, so it is served in vLLM's {mode} mode.")


def _quantization(context: StageContext, plan: Plan, cells: int) -> str:
    # A redeployed submission keeps what it was rated with, whatever the budget is now.
    wanted = context.row.quantization or context.submission.quantization
    if wanted == "auto" and plan.is_ready:
        return "ready"
    if context.resources.settings.engine == "vllm" and not context.resources.platform.gpu_counts:
        if wanted in ("int8", "int4"):
            message = f"this server runs vLLM on a CPU, where it has nothing like {wanted}."
            raise InvalidInput("needs_a_gpu", message, "Give auto or none.", field="quantization")
        return "none" if wanted == "auto" else wanted
    if wanted != "auto":
        return wanted
    return "int8" if _memory(plan, cells) <= context.resources.fleet.memory_budget else "int4"


def _memory(plan: Plan, cells: int) -> int:
    return memory_of(plan.manifest(), cells)
