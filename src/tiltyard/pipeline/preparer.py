"""Has each deployed model in turn answer the scenes of prepared battles, so that each is loaded once."""

import asyncio

from sqlalchemy.orm import Session

from tiltyard.arena import prepared
from tiltyard.arena.arena import Arena
from tiltyard.pipeline.holds import Holds
from tiltyard.prompt.conversation import Conversation
from tiltyard.records import scenes, submissions
from tiltyard.serving.fleet.traffic import Priority
from tiltyard.submission.lifecycle import Status

_MOST_FAILURES_IN_A_ROW = 3


class Preparer:
    """Its progress is in the records, so it resumes after a restart."""

    def __init__(self, arena: Arena, holds: Holds) -> None:
        self._arena, self._holds = arena, holds
        self.due = asyncio.Event()
        # Voters are waiting for these replies, so other background work waits for this.
        self.idle = asyncio.Event()
        self.idle.set()

    async def prepare_all(self) -> None:
        try:
            for model in await self._arena.database.read(_unprepared):
                async with self._holds.if_free(f"prepares {model}") as held:
                    if held:
                        self.idle.clear()
                        await self._prepare(model)
        finally:
            self.idle.set()

    async def _prepare(self, model: str) -> None:
        arena, failures = self._arena, 0
        while scene := await arena.database.read(_next_scene, model):
            if failures >= _MOST_FAILURES_IN_A_ROW:
                await arena.database.write(prepared.save_answer, model, scene, None)
            else:
                error = await prepared.prepare(arena, model, scene, Priority.BACKGROUND)
                # A blank reply is the scene's doing as much as the model's.
                failures = failures + 1 if error and error.problem.code != "blank_reply" else 0


def _unprepared(session: Session) -> list[str]:
    if not (wanted := scenes.count_wanted(session)):
        return []
    field = submissions.deployed_ids(session)
    progress = scenes.progress(session, field)
    return [model for model in field if progress.get(model, (0, 0))[0] < wanted]


def _next_scene(session: Session, model: str) -> Conversation | None:
    deployed = submissions.get(session, model).status == Status.DEPLOYED
    return scenes.next_unanswered(session, model) if deployed else None
