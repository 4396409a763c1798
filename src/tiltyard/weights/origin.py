"""A reference to a model's files that can be handed to another process."""

from pathlib import Path

from pydantic import BaseModel

from tiltyard.weights.folder import Folder
from tiltyard.weights.hub import HubRepo
from tiltyard.weights.source import Source


class Origin(BaseModel, frozen=True):
    repo: str
    revision: str
    use_login: bool

    def open(self) -> Source:
        path = Path(self.repo)
        return Folder(path) if path.is_absolute() else HubRepo(self.repo, self.revision, use_login=self.use_login)
