"""Downloads and quantizes the model into the store, unless another submission already has."""

import asyncio
import functools

from tiltyard.pipeline.context import StageContext
from tiltyard.records import artifacts
from tiltyard.weights.config import read_config
from tiltyard.weights.folder import Folder
from tiltyard.weights.inspection import RECIPE
from tiltyard.weights.jobs import Job, run_job
from tiltyard.weights.store import MODEL_FILE, Manifest


async def convert(context: StageContext) -> None:
    resources, key = context.resources, str(context.row.artifact_key)
    if resources.artifact_locks[key].locked():
        await context.progress("waiting for the same conversion")
    async with resources.artifact_locks[key]:
        existing = resources.store.manifest(key)
        manifest = existing or await _make(context, key)
    await resources.database.write(artifacts.add, key, manifest.recipe, manifest.size_bytes)
    verb = "Reused" if existing else "Made"
    await context.log(f"{verb} artifact {key}: {manifest.recipe}, {manifest.size_bytes / 1e6:,.0f} MB.")


async def _make(context: StageContext, key: str) -> Manifest:
    store = context.resources.store
    await context.progress("downloading")
    await run_job(Job(origin=context.origin, artifact_key=key), functools.partial(context.progress, "downloading"))
    await context.progress("waiting its turn")
    async with context.resources.fleet.traffic.chore():
        await context.progress("quantizing")
        with store.staging() as folder:
            job = Job(origin=context.origin, artifact_key=key, convert_into=folder)
            await run_job(job, functools.partial(context.progress, "quantizing"))
            manifest = Manifest(
                recipe=RECIPE,
                size_bytes=(folder / MODEL_FILE).stat().st_size,
                cache_bytes_per_token=read_config(Folder(folder)).cache_bytes_per_token,
            )
            await asyncio.to_thread(store.publish, key, folder, manifest)
    return manifest
