"""A submission's settings as SillyTavern's presets. Any key may read them, as it may the record."""

from dataclasses import dataclass

from tiltyard.errors import Conflict, InvalidInput
from tiltyard.records.database import Database
from tiltyard.records.submissions import get
from tiltyard.serving.models import Models
from tiltyard.serving.spec import read_spec
from tiltyard.submission.lifecycle import Status
from tiltyard.submission.presets import Presets, as_presets


@dataclass(frozen=True)
class PresetExports:
    database: Database
    models: Models

    async def presets(self, submission_id: str) -> Presets:
        spec, row = await self.database.read(lambda x: (read_spec(x, submission_id), get(x, submission_id)))
        if spec.members:
            fix = f"Export one of its members: {', '.join(each.submission_id for each in spec.members)}"
            raise InvalidInput("invalid_field", "a blend has no settings of its own.", fix, field="submission_id")
        if spec.has_weights and spec.submission.formatter == "auto" and row.status != Status.DEPLOYED:
            message = f"{row.id} is {row.status}, and its chat template is kept with its weights."
            raise Conflict("not_deployed", message, f"Wait for it, or bring it back with: tiltyard redeploy {row.id}")
        return as_presets(spec.submission.model_name or row.id, await self.models.formatter(spec), spec.params)
