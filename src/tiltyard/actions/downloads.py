"""The downloads that tiltyard made, which are the operator's to see and delete."""

from dataclasses import dataclass

from tiltyard.actions.caller import Caller
from tiltyard.serving.artifacts import Artifacts
from tiltyard.submission.downloads import Downloads


@dataclass(frozen=True)
class Downloading:
    artifacts: Artifacts

    async def show(self, caller: Caller) -> Downloads:
        caller.require_admin()
        return await self.artifacts.downloads()

    async def delete(self, caller: Caller) -> Downloads:
        caller.require_admin()
        await self.artifacts.delete_downloads()
        return await self.artifacts.downloads()
