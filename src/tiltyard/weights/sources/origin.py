"""A reference to a model's files that can be handed to another process."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, Field

from tiltyard.errors import InvalidInput
from tiltyard.settings import Settings
from tiltyard.settings.engine import EngineName
from tiltyard.submission.fields import Submission
from tiltyard.weights.sources.base import Source
from tiltyard.weights.sources.folder import Folder, require_allowed
from tiltyard.weights.sources.hub import CachedRepo, HubRepo
from tiltyard.weights.sources.hub_errors import NoConnection

Result = TypeVar("Result")


class Origin(BaseModel, frozen=True):
    repo: str
    revision: str = "main"
    use_login: bool = False
    token: str | None = Field(None, repr=False)  # The submitter's own, used in place of the login.
    model_file: str | None = None
    tokenizer_repo: str | None = None
    engine: EngineName = "llama.cpp"  # Which decides what can be served.
    allowed_folders: tuple[Path, ...] | None = None  # For a base or a tokenizer. None allows any.
    offline: bool = False
    quantization: str = "auto"  # Which may pick one of several GGUF files.
    home: Path | None = None  # Where llama.cpp's converter may be installed.

    @classmethod
    def of(
        cls,
        submission: Submission,
        settings: Settings,
        *,
        by_admin: bool,
        commit: str | None = None,
        token: str | None = None,
    ) -> "Origin":
        return cls(
            repo=submission.source,
            revision=commit or submission.revision,
            use_login=by_admin,
            token=token,
            model_file=submission.model_file,
            tokenizer_repo=submission.tokenizer_repo,
            engine=settings.engine,
            allowed_folders=None if by_admin else settings.allowed_folders,
            quantization=submission.quantization,
            home=settings.home,
        )

    def read(self, work: Callable[["Origin"], Result]) -> Result:
        """From the hub, or from its cache if there is no connection. A busy hub is waited for: it may have news."""
        try:
            return work(self)
        except NoConnection as gone:
            try:
                return work(self.model_copy(update={"offline": True}))
            except InvalidInput as error:
                # What is missing may only not have been downloaded.
                raise NoConnection(f"{gone.reason.rstrip('.')}. In its cache, {error.problem.message}") from None

    def open(self) -> Source:
        return self._open(self.repo, self.revision)

    def open_other(self, repo: str, revision: str, field: str) -> Source:
        """A repo that this one depends on, with the same person's rights."""
        if self.allowed_folders is not None:
            require_allowed(repo, self.allowed_folders, field)
        return self._open(repo, revision)

    def _open(self, repo: str, revision: str) -> Source:
        if Path(repo).is_absolute():
            return Folder(Path(repo))
        if self.offline:
            return CachedRepo(repo, revision, use_login=self.use_login)
        return HubRepo(repo, revision, use_login=self.use_login, token=self.token)
