"""Who is asking, and what they may touch."""

from dataclasses import dataclass

from tiltyard.errors import Forbidden
from tiltyard.settings import Settings
from tiltyard.weights.sources.folder import require_allowed


@dataclass(frozen=True)
class Caller:
    uid: str
    is_admin: bool
    is_invited: bool = False

    def require_developer(self) -> None:
        if self.is_invited:
            raise Forbidden("votes_only", "an invite can only vote, as itself.", "Ask an admin for a key.")

    def require_admin(self) -> None:
        if not self.is_admin:
            raise Forbidden("admin_only", "only an admin may do this.", "Use a key that was made with --admin.")

    def owns(self, owner_uid: str) -> bool:
        return self.is_admin or self.uid == owner_uid

    def require_owner(self, owner_uid: str) -> None:
        if not self.owns(owner_uid):
            raise Forbidden("not_yours", f"this submission is {owner_uid}'s.", "Ask its owner or an admin.")

    def require_allowed_repo(self, repo: str, settings: Settings, field: str = "model_repo") -> None:
        if not self.is_admin:
            require_allowed(repo, settings.allowed_folders, field)


# Whoever can read the home folder.
OPERATOR = Caller("local", is_admin=True)
