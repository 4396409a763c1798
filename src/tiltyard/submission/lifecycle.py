"""A submission's id, its statuses, the moves between them, and the pipeline's stages."""

import hashlib
import re
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from pydantic import Field


class Status(StrEnum):
    PENDING = "pending"
    DEPLOYED = "deployed"
    INACTIVE = "inactive"
    TORNDOWN = "torndown"
    FAILED = "failed"


class Stage(StrEnum):
    """The first release's stages, which programs may name. A check needs no entry here."""

    VALIDATE = "validate"
    CONVERT = "convert"
    DEPLOY = "deploy"
    STRESS = "stress"
    PROFILE = "profile"
    SAFETY = "safety"
    DRIFT = "drift"


class StageState(StrEnum):
    WAITING = "waiting"
    RUNNING = "running"
    DONE = "done"
    FAILED = "failed"
    CANCELLED = "cancelled"


StageName = Annotated[Stage | str, Field(union_mode="left_to_right")]

MOVES = {
    Status.PENDING: {Status.DEPLOYED, Status.FAILED, Status.INACTIVE, Status.TORNDOWN},
    Status.DEPLOYED: {Status.INACTIVE, Status.TORNDOWN},
    Status.INACTIVE: {Status.PENDING, Status.TORNDOWN},
    Status.TORNDOWN: {Status.PENDING},
    Status.FAILED: set(),
}
KEEPS_SERVICE = (Status.PENDING, Status.DEPLOYED)
KEEPS_ARTIFACT = (*KEEPS_SERVICE, Status.INACTIVE)
_LONGEST = 32


def repo_hash(model_repo: str) -> int:
    return int(hashlib.sha256(model_repo.encode()).hexdigest(), 16) % 100_000


def submission_id(model_repo: str, version: int, submission_type: str = "basic") -> str:
    """`version` counts per hash, not per repo, so two repos with one slug and hash still get different ids."""
    path = Path(model_repo)
    slug = re.sub(r"[^a-z0-9]", "-", (path.name if path.is_absolute() else model_repo).lower()).lstrip("-")
    slug = slug if submission_type == "basic" else submission_type
    ending = f"_{repo_hash(model_repo)}_v{version}"
    return (slug or "model")[: _LONGEST - len(ending)] + ending
