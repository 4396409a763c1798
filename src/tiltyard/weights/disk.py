"""Whether the disks have room for a model's download and its conversion."""

import shutil
from collections import Counter
from pathlib import Path

from huggingface_hub.constants import HF_HUB_CACHE

from tiltyard.errors import Conflict
from tiltyard.weights.convert.plan import Plan
from tiltyard.weights.store.artifacts import ArtifactStore


def check_disk(plan: Plan, store: ArtifactStore) -> None:
    cache = next(folder for folder in (Path(HF_HUB_CACHE), *Path(HF_HUB_CACHE).parents) if folder.exists())
    needed = Counter({store.root.stat().st_dev: plan.artifact_bytes + plan.scratch_bytes})
    needed[cache.stat().st_dev] += plan.download_bytes
    for folder in (store.root, cache):
        size, free = needed[folder.stat().st_dev], shutil.disk_usage(folder).free
        if size > free:
            message = (
                f"it needs {size / 1e9:.1f} GB on the disk that holds {folder}, which has {free / 1e9:.1f} GB free."
            )
            raise Conflict("not_enough_disk", message, "Free some space, or tear down old submissions, and resubmit.")
