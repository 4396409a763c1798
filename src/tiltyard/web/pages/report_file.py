"""An audition's report as a file to publish."""

import asyncio
from importlib.resources import files
from typing import Literal

from fastapi import Response
from markupsafe import Markup

from tiltyard.submission.auditions import Audition
from tiltyard.web.pages.model_card import model_card
from tiltyard.web.pages.rendering import fill
from tiltyard.web.pages.report import Report

Form = Literal["html", "md"]

_STYLESHEETS = ("base.css", "report.css")


async def report_file(published: Audition, form: Form) -> Response:
    write, media_type = (_html, "text/html") if form == "html" else (model_card, "text/markdown")
    headers = {
        "Content-Disposition": f'attachment; filename="audition-{published.audition_id}.{form}"',
        "X-Content-Type-Options": "nosniff",
        "Cache-Control": "no-store",
    }
    # A large one runs to megabytes, which would hold up other requests.
    return Response(await asyncio.to_thread(write, Report(published)), headers=headers, media_type=media_type)


def _html(report: Report) -> str:
    styles = "".join((files(str(__package__)) / "static" / name).read_text("utf-8") for name in _STYLESHEETS)
    return fill("report_file.html", report=report, styles=Markup(styles), is_file=True)
