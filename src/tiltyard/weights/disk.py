"""Whether the disks have room for models' downloads and their conversions."""

import shutil
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from huggingface_hub import constants

from tiltyard.errors import Conflict
from tiltyard.weights.convert.plan import Plan


def cache_folder() -> Path:
    cache = Path(constants.HF_HUB_CACHE)
    return next(folder for folder in (cache, *cache.parents) if folder.exists())


def check_disk(plans: Iterable[Plan], store: Path, converted_bytes: int = 0) -> None:
    """For all of the plans together. `converted_bytes` of downloads could be deleted."""
    cache, needed = cache_folder(), Counter[int]()
    for plan in plans:
        needed[store.stat().st_dev] += plan.artifact_bytes + plan.scratch_bytes
        needed[cache.stat().st_dev] += plan.download_bytes
    for folder in (store, cache):
        size, free = needed[folder.stat().st_dev], shutil.disk_usage(folder).free
        if size > free:
            message = (
                f"it needs {size / 1e9:.1f} GB on the disk that holds {folder}, which has {free / 1e9:.1f} GB free."
            )
            fix = "Free some space, or tear down old submissions, and resubmit."
            if converted_bytes and folder.stat().st_dev == cache.stat().st_dev:
                fix = f"`tiltyard downloads delete` frees {converted_bytes / 1e9:.1f} GB. Then resubmit."
            raise Conflict("not_enough_disk", message, fix)
