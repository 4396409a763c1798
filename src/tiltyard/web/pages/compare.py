"""Any two models, side by side."""

from collections.abc import Iterator, Mapping
from typing import Any
from urllib.parse import urlencode

from fastapi import Response

from tiltyard.scoring.faults import FAULTS
from tiltyard.submission.fields import Submission
from tiltyard.submission.lifecycle import Status
from tiltyard.submission.record import Record
from tiltyard.web.pages.choices import choices
from tiltyard.web.pages.rendering import page_router
from tiltyard.web.pages.visit import TheVisit, see_other

router = page_router()


@router.get("/compare")
async def compare(visit: TheVisit, a: str = "", b: str = "") -> Response:
    chosen = [await visit.app.browse.resolve(model, field) for field, model in {"a": a, "b": b}.items() if model]
    found = await visit.app.browse.side_by_side(visit.caller, a, b) if len(set(chosen)) == 2 else None
    return visit.page(
        "compare.html",
        found=found,
        chosen=chosen,
        models=await choices(visit.app, Status.DEPLOYED, Status.INACTIVE, Status.TORNDOWN, including=chosen),
        differences=[each for each in differences(*found.records) if each[0] != "model_name"] if found else [],
        kinds=FAULTS,
    )


@router.post("/compare")
async def reveal(visit: TheVisit, a: str = "", b: str = "") -> Response:
    await visit.app.browse.reveal_replies(visit.caller, a, b)
    return see_other(f"/compare?{urlencode({'a': a, 'b': b})}#replies")


def differences(one: Record, other: Record) -> Iterator[tuple[str, object, object]]:
    """The settings in which they differ, with each one's value."""
    compared = {*Submission.model_fields, "model_commit"}
    # A sampler that is at its default is left out of a dump.
    first, second = (
        flattened(x.model_dump(mode="json", include=compared) | {"generation_params": dict(x.generation_params)})
        for x in (one, other)
    )
    for name in first | second:
        if first.get(name) != second.get(name):
            yield name, first.get(name), second.get(name)


def flattened(fields: Mapping[str, Any]) -> dict[str, object]:
    flat: dict[str, object] = {}
    for name, value in fields.items():
        inner = flattened(value) if isinstance(value, dict) else {}
        flat |= {f"{name}.{part}": each for part, each in inner.items()} or {name: value}
    return flat
