"""One submission's page, and its owner's actions."""

import zlib
from typing import Annotated, Literal

from fastapi import Depends, Response
from fastapi.responses import JSONResponse

from tiltyard.scoring.faults import FAULTS
from tiltyard.submission.lifecycle import MOVES
from tiltyard.web.pages.charts import Plot, Point
from tiltyard.web.pages.compare import differences, flattened
from tiltyard.web.pages.rendering import page_router
from tiltyard.web.pages.report import Report
from tiltyard.web.pages.visit import TheVisit, see_other

router = page_router()

_FEW = 20


async def _named(visit: TheVisit, submission_id: str) -> str:
    return await visit.app.browse.resolve(submission_id)


Named = Annotated[str, Depends(_named)]


@router.get("/submissions/{submission_id}")
async def show(visit: TheVisit, model: Named, standing: str = "") -> Response:
    """While there is work to do the page polls, and is answered only when something has changed."""
    app, caller = visit.app, visit.caller
    record = await app.browse.show(model)
    mine = caller.owns(record.developer_uid)
    log = [event async for event in await app.browse.log(caller, model, 0, follow=False)] if mine else []
    now = f"{len(log)}-{zlib.crc32(record.model_dump_json(include={'status', 'stages'}).encode())}"
    if standing == now and "HX-Request" in visit.request.headers:
        return Response(status_code=204)
    previous, auditioned = await app.browse.previous_version(model), await app.browse.auditioned(caller, model)
    levels = record.latencies or ()
    return visit.page(
        "submission.html",
        record=record,
        mine=mine,
        log=log,
        flagged=await app.browse.flagged(caller, model, _FEW) if mine else [],
        feedback=(await app.chats.read_feedback(caller, model, None, _FEW)).rows if mine else [],
        moves=MOVES[record.status],
        fields=flattened(record.model_dump(mode="json", exclude={"stages", "measurements"})),
        previous=previous,
        differences=list(differences(previous, record)) if previous else [],
        auditioned=auditioned,
        faults=Report.main_faults(auditioned.reports[0]) if auditioned else [],
        kinds=FAULTS,
        latency=Plot(
            (Point("", x.batch_size, x.latency_mean, x.latency_p50, x.latency_p90) for x in levels), from_zero=True
        ),
        throughput=Plot((Point("", x.batch_size, x.throughput) for x in levels), from_zero=True),
        standing=now,
        url=f"{visit.public_url}/v1",
    )


@router.get("/submissions/{submission_id}/presets")
async def download_presets(visit: TheVisit, model: Named) -> Response:
    found = await visit.app.presets.presets(model)
    return JSONResponse(found.file, headers={"Content-Disposition": 'attachment; filename="presets.json"'})


@router.get("/submissions/{submission_id}/teardown")
async def ask_before_teardown(visit: TheVisit, model: Named) -> Response:
    record = await visit.app.browse.show(model)
    visit.caller.require_owner(record.developer_uid)
    return visit.page("submission_teardown.html", record=record)


@router.post("/submissions/{submission_id}/{action}")
async def act(
    visit: TheVisit,
    model: Named,
    action: Literal["deactivate", "redeploy", "teardown", "evaluate", "pin", "unpin"],
) -> Response:
    actions, who = visit.app.submissions, (visit.caller, model)
    if action in ("pin", "unpin"):
        record = await actions.pin(*who, pinned=action == "pin")
    else:
        record = await getattr(actions, action)(*who)
    return see_other(f"/submissions/{record.submission_id}")
