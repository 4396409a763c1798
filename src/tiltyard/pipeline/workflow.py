"""The DBOS workflow. Its arguments are pickled, so they are only ever ids.

Replay matches steps by name and order. Each stage therefore has a step of its own, and a new step must be guarded
with `DBOS.patch`, or submissions that are in flight during an upgrade will skip one.
"""

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import ClassVar

from dbos import DBOS, SetWorkflowID
from sqlalchemy import URL

from tiltyard.pipeline.runner import StageRunner, StageWork
from tiltyard.pipeline.stages.convert import convert
from tiltyard.pipeline.stages.deploy import deploy
from tiltyard.pipeline.stages.drift import drift
from tiltyard.pipeline.stages.profile import profile
from tiltyard.pipeline.stages.safety import safety
from tiltyard.pipeline.stages.stress import stress
from tiltyard.pipeline.stages.validate import validate
from tiltyard.submission.lifecycle import Stage

# By default DBOS hashes the code, and work begun under another hash is never resumed.
_APPLICATION_VERSION = "1"


class Workflows:
    """DBOS is one for the whole process, and so is the runner that its steps call."""

    runner: ClassVar[StageRunner]

    def __init__(self, home: Path, runner: StageRunner) -> None:
        Workflows.runner = runner
        DBOS(
            config={
                "name": "tiltyard",
                "system_database_url": URL.create("sqlite", database=str(home / "workflows.db")).render_as_string(),
                "application_version": _APPLICATION_VERSION,
                "enable_otlp": False,
                # It warns of every step that a shutdown interrupts, though that is how they come to be resumed.
                "log_level": "ERROR",
            }
        )
        DBOS.launch()

    async def start(self, submission_id: str, run: int) -> None:
        workflow_id = f"{submission_id}/{run}"
        if await DBOS.get_workflow_status_async(workflow_id) is None:
            with SetWorkflowID(workflow_id):
                await DBOS.start_workflow_async(_pipeline, submission_id, run)

    def close(self) -> None:
        DBOS.destroy()


def _step(stage: Stage, work: StageWork) -> Callable[[str, int], Awaitable[bool]]:
    @DBOS.step(name=stage.value)
    async def step(submission_id: str, run: int) -> bool:
        return await Workflows.runner.run(submission_id, run, stage, work)

    return step


_STEPS = (
    _step(Stage.VALIDATE, validate),
    _step(Stage.CONVERT, convert),
    _step(Stage.DEPLOY, deploy),
    _step(Stage.STRESS, stress),
    _step(Stage.PROFILE, profile),
    _step(Stage.SAFETY, safety),
    _step(Stage.DRIFT, drift),
)


# A laptop may be restarted any number of times during one long safety run.
@DBOS.workflow(name="pipeline", max_recovery_attempts=None)
async def _pipeline(submission_id: str, run: int) -> None:
    for step in _STEPS:
        if not await step(submission_id, run):
            return
