"""One submission's page, and its owner's actions."""

from collections.abc import Iterator, Mapping
from typing import Any, Literal

from fastapi import Response
from fastapi.responses import JSONResponse

from tiltyard.submission.fields import Submission
from tiltyard.submission.lifecycle import MOVES
from tiltyard.submission.record import Record
from tiltyard.web.pages.charts import Plot, Point
from tiltyard.web.pages.rendering import page_router
from tiltyard.web.pages.visit import TheVisit, see_other

router = page_router()

_FEW = 20


@router.get("/submissions/{submission_id}")
async def show(visit: TheVisit, submission_id: str) -> Response:
    app, caller = visit.app, visit.caller
    record, previous = await app.browse.show(submission_id), await app.browse.previous_version(submission_id)
    private: dict[str, object] = {}
    if mine := caller.owns(record.developer_uid):
        private["log"] = [event async for event in await app.browse.log(caller, submission_id, 0, follow=False)]
        private["flagged"] = await app.browse.flagged(caller, submission_id, _FEW)
        private["feedback"] = (await app.chats.read_feedback(caller, submission_id, None, _FEW)).rows
    levels = record.latencies or ()
    response = visit.page(
        "submission.html",
        record=record,
        mine=mine,
        moves=MOVES[record.status],
        fields=_flat(record.model_dump(mode="json", exclude={"stages", "measurements"})),
        previous=previous,
        differences=list(_differences(previous, record)) if previous else [],
        latency=Plot(
            (Point("", x.batch_size, x.latency_mean, x.latency_p50, x.latency_p90) for x in levels), from_zero=True
        ),
        throughput=Plot((Point("", x.batch_size, x.throughput) for x in levels), from_zero=True),
        standing=_standing(record),
        **private,
    )
    # The page polls for its timeline and its log. When a stage ends there is more to show, so it starts afresh.
    if visit.request.query_params.get("standing", _standing(record)) != _standing(record):
        response.headers["HX-Refresh"] = "true"
    return response


@router.get("/submissions/{submission_id}/presets")
async def download_presets(visit: TheVisit, submission_id: str) -> Response:
    found = await visit.app.presets.presets(submission_id)
    return JSONResponse(found.file, headers={"Content-Disposition": 'attachment; filename="presets.json"'})


@router.post("/submissions/{submission_id}/{action}")
async def act(
    visit: TheVisit,
    submission_id: str,
    action: Literal["deactivate", "redeploy", "teardown", "evaluate", "pin", "unpin"],
) -> Response:
    actions, who = visit.app.submissions, (visit.caller, submission_id)
    if action in ("pin", "unpin"):
        record = await actions.pin(*who, pinned=action == "pin")
    else:
        record = await getattr(actions, action)(*who)
    return see_other(f"/submissions/{record.submission_id}")


def _standing(record: Record) -> str:
    if record.status == "pending":
        return "pending"
    return f"{record.status}-{sum(stage.ended_at is not None for stage in record.stages)}"


def _differences(old: Record, new: Record) -> Iterator[tuple[str, object, object]]:
    compared = {*Submission.model_fields, "model_commit"}
    before, after = (_flat(each.model_dump(mode="json", include=compared)) for each in (old, new))
    for name in before | after:
        if before.get(name) != after.get(name):
            yield name, before.get(name), after.get(name)


def _flat(fields: Mapping[str, Any]) -> dict[str, object]:
    flat: dict[str, object] = {}
    for name, value in fields.items():
        inner = _flat(value) if isinstance(value, dict) else {}
        flat |= {f"{name}.{part}": each for part, each in inner.items()} or {name: value}
    return flat
