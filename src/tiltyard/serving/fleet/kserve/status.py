"""What the cluster says of an InferenceService."""

from pydantic import AliasPath, BaseModel, Field

from tiltyard.serving.fleet.kserve.manifest import ARTIFACT

_MODEL = ("status", "modelStatus")


class _Condition(BaseModel, frozen=True):
    type: str
    status: str
    reason: str = ""
    message: str = ""


class Seen(BaseModel, frozen=True):
    name: str = Field(validation_alias=AliasPath("metadata", "name"))
    uid: str = Field(validation_alias=AliasPath("metadata", "uid"))
    artifact_key: str = Field("", validation_alias=AliasPath("metadata", "labels", ARTIFACT))
    deleted_at: str | None = Field(None, validation_alias=AliasPath("metadata", "deletionTimestamp"))
    url: str | None = Field(None, validation_alias=AliasPath("status", "address", "url"))
    conditions: list[_Condition] = Field([], validation_alias=AliasPath("status", "conditions"))
    transition: str = Field("", validation_alias=AliasPath(*_MODEL, "transitionStatus"))
    last_failure: str = Field("", validation_alias=AliasPath(*_MODEL, "lastFailureInfo", "message"))

    @property
    def ready(self) -> bool:
        return not self.deleted_at and any(each.type == "Ready" and each.status == "True" for each in self.conditions)

    @property
    def failed(self) -> bool:
        return not self.ready and self.transition in ("BlockedByFailedLoad", "InvalidSpec")

    @property
    def reason(self) -> str:
        if self.deleted_at:
            return "An earlier service of that name is still being deleted."
        said = [f"{each.reason} {each.message}".strip() for each in self.conditions if each.status != "True"]
        lines = [*dict.fromkeys(filter(None, said)), *self.last_failure.splitlines()[-12:]]
        silence = "KServe gave no reason." if self.conditions else "KServe never answered. Is its controller running?"
        return "\n".join(line[:400] for line in lines) or silence


class Listing(BaseModel, frozen=True):
    items: list[Seen]
