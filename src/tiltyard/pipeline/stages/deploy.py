"""Starts the model's service, or joins the one that is running, and waits until it answers."""

import contextlib

from tiltyard.pipeline.context import StageContext
from tiltyard.serving.engine_model import EngineModel
from tiltyard.serving.engines.base import Engine
from tiltyard.serving.pools.traffic import Priority


async def deploy(context: StageContext) -> None:
    fleet, speakers = context.resources.fleet, context.resources.speakers
    await context.progress("loading")
    service = await speakers.service(context.row)
    await fleet.wait_for(service)
    # A load would disturb another model's gate; joining a running engine doesn't.
    async with contextlib.nullcontext() if fleet.holds(service) else fleet.traffic.chore():
        loads = not fleet.holds(service)
        engine = await speakers.use_engine(context.row, Priority.PERSON, _engine)
    how = "Loaded the model" if loads else "Joined the model that is already running"
    how = "Its service is ready" if fleet.deployer.shared else how
    await context.log(f"{how}, on {engine.platform.engine}: {engine.platform.hardware}.")


async def _engine(speaker: EngineModel) -> Engine:
    return speaker.engine
