"""Who is asking, and what they may touch."""

from dataclasses import dataclass
from pathlib import Path

from tiltyard.errors import Forbidden, InvalidInput
from tiltyard.settings import Settings


@dataclass(frozen=True)
class Caller:
    uid: str
    is_admin: bool

    def require_admin(self) -> None:
        if not self.is_admin:
            raise Forbidden("admin_only", "only an admin may do this.", "Use a key that was made with --admin.")

    def require_owner(self, owner_uid: str) -> None:
        if not self.is_admin and self.uid != owner_uid:
            raise Forbidden("not_yours", f"this submission is {owner_uid}'s.", "Ask its owner or an admin.")

    def require_allowed_repo(self, model_repo: str, settings: Settings) -> None:
        path = Path(model_repo)
        if self.is_admin or not path.is_absolute():
            return
        if not any(path.resolve().is_relative_to(folder.expanduser().resolve()) for folder in settings.allowed_folders):
            fix = "Give a Hugging Face repo, or have the operator add the folder to TILTYARD_ALLOWED_FOLDERS."
            raise InvalidInput("folder_not_allowed", "this folder may not be submitted.", fix, field="model_repo")


# Whoever can read the home folder.
OPERATOR = Caller("local", is_admin=True)
