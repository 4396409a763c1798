"""Keeps the artifact store within the operator's disk quota."""

from tiltyard.errors import Conflict
from tiltyard.pipeline.resources import Resources
from tiltyard.records import artifacts, submissions
from tiltyard.submission.lifecycle import KEEPS_SERVICE


async def make_room(resources: Resources, size_bytes: int) -> None:
    """Deletes artifacts that only inactive submissions use, oldest first, and none unless that makes enough room."""
    if resources.settings.disk_gb is None:
        return
    store, quota = resources.store, resources.settings.disk_gb * 1e9
    sizes = await resources.database.read(artifacts.sizes, await store.artifact_keys())
    live = await resources.database.read(submissions.artifact_keys, KEEPS_SERVICE) | await resources.holds.borrowed()
    used = sum(size for key, size in sizes.items() if key in live)
    if used + size_bytes > quota:
        raise Conflict(
            "over_disk_quota",
            f"it needs {size_bytes / 1e9:.3g} GB; live models hold {used / 1e9:.3g} of the {quota / 1e9:.3g} allowed.",
            "Deactivate a submission and resubmit this one, or have the operator raise TILTYARD_DISK_GB.",
        )
    for key in [key for key in sizes if key not in live]:
        if sum(sizes.values()) + size_bytes <= quota:
            return
        # One that is locked is being reused or deleted already.
        async with resources.holds.if_free(key) as held:
            if held and key not in await resources.database.read(submissions.artifact_keys, KEEPS_SERVICE):
                await store.delete(key)
                del sizes[key]
