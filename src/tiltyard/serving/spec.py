"""All that it takes to serve a submission, apart from the records that it was read from."""

from dataclasses import dataclass, field
from typing import NamedTuple

from sqlalchemy.orm import Session

from tiltyard.errors import Conflict
from tiltyard.records import submissions
from tiltyard.submission.fields import GenerationParams, Submission
from tiltyard.submission.lifecycle import Status

_NOT_LIVE: dict[str, str] = {
    Status.PENDING: "Wait until it is deployed: tiltyard logs -f {}",
    Status.FAILED: "See why with: tiltyard show {}",
}


class Slots(NamedTuple):
    """For chats that go on side by side, each in a cache of its own with this many tokens."""

    chats: int
    tokens: int


@dataclass(frozen=True)
class ServingSpec:
    """A variant, or another artifact of the same model, is a copy with that field replaced."""

    submission_id: str
    submission: Submission
    developer_uid: str
    by_admin: bool
    model_commit: str | None = None
    artifact_key: str | None = None
    encrypted_hf_token: str | None = field(default=None, repr=False)
    encrypted_api_key: str | None = field(default=None, repr=False)
    members: tuple["ServingSpec", ...] = ()
    slots: Slots | None = None  # See `Models.with_slots`.

    @property
    def params(self) -> GenerationParams:
        return self.submission.generation_params

    @property
    def has_weights(self) -> bool:
        return self.submission.submission_type == "basic"

    @property
    def answering(self) -> tuple["ServingSpec", ...]:
        """Those that write its replies: a blend's members, or else itself."""
        return self.members or (self,)


def read_spec(session: Session, submission_id: str, *, deployed: bool = False) -> ServingSpec:
    """With `deployed`, one that isn't is refused."""
    row = submissions.get(session, submission_id)
    if deployed and row.status != Status.DEPLOYED:
        fix = _NOT_LIVE.get(row.status, "Bring it back with: tiltyard redeploy {}").format(row.id)
        raise Conflict("not_deployed", f"{row.id} is {row.status}.", fix)
    submission = submissions.fields_of(row)
    return ServingSpec(
        row.id,
        submission,
        row.developer_uid,
        row.by_admin,
        row.model_commit,
        row.artifact_key,
        row.encrypted_hf_token,
        row.encrypted_api_key,
        tuple(read_spec(session, member) for member in submission.submissions or ()),
    )
