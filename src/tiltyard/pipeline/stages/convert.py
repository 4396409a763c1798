"""Downloads and quantizes the model into the store, unless another submission already has."""

import asyncio
import functools

from tiltyard.pipeline import quota
from tiltyard.pipeline.context import StageContext
from tiltyard.records import artifacts, workers
from tiltyard.weights.convert.plan import Plan, check_disk
from tiltyard.weights.convert.process import Conversion, run_conversion
from tiltyard.weights.convert.recipes import Quantization
from tiltyard.weights.sources.base import refusal
from tiltyard.weights.store.artifacts import Manifest, weight_bytes


async def convert(context: StageContext) -> None:
    await _ensure(context, str(context.row.artifact_key), None)


async def ensure_artifact(context: StageContext, quantization: Quantization) -> str:
    """The key of this submission's model at any quantization. A ready GGUF file has no other, and is refused."""
    plan = (await context.plan()).quantized(quantization, context.resources.settings.llama_server)
    await _ensure(context, plan.artifact_key, plan)
    return plan.artifact_key


async def _ensure(context: StageContext, key: str, plan: Plan | None) -> None:
    resources = context.resources
    if key in await resources.database.read(workers.held):
        await context.progress("waiting for the same conversion")
    async with resources.holds.hold(key):
        existing = await resources.store.manifest(key)
        manifest = existing or await _make(context, plan or await _validated_plan(context))
    await resources.database.write(artifacts.add, key, manifest.recipe, manifest.size_bytes)
    verb = "Reused" if existing else "Made"
    await context.log(f"{verb} artifact {key}: {manifest.recipe}, {manifest.size_bytes / 1e6:,.0f} MB.")


async def _validated_plan(context: StageContext) -> Plan:
    row = context.row
    plan = (await context.plan()).quantized(row.quantization or "int8", context.resources.settings.llama_server)
    if plan.artifact_key != row.artifact_key:
        message = "its base, its tokenizer or the converter has changed since it was validated."
        raise refusal("source_changed", message, "Resubmit it.")
    return plan


async def _make(context: StageContext, plan: Plan) -> Manifest:
    resources, store = context.resources, context.resources.store
    job = Conversion(
        origin=context.origin, recipe=plan.recipe, artifact_key=plan.artifact_key, threads=resources.threads
    )
    if await asyncio.to_thread(lambda: plan.missing_files):
        await context.progress("downloading")
        await run_conversion(job, functools.partial(context.progress, "downloading"))
    await context.progress("waiting its turn")
    async with resources.fleet.traffic.chore():
        await quota.make_room(resources, plan.artifact_bytes)
        await asyncio.to_thread(check_disk, plan, store)
        await context.progress("quantizing")
        with store.staging() as folder:
            job = job.model_copy(update={"convert_into": folder})
            await run_conversion(job, functools.partial(context.progress, "quantizing"))
            manifest = plan.manifest(weight_bytes(folder))
            await store.publish(plan.artifact_key, folder, manifest)
    return manifest
