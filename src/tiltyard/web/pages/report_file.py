"""An audition's report as a file to publish."""

import asyncio
from collections.abc import Callable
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
    def write() -> str:
        report = Report(published)
        return (
            fill("report_file.html", report=report, styles=styles(), is_file=True)
            if form == "html"
            else model_card(report)
        )

    return await as_download(f"audition-{published.audition_id}", form, write)


async def as_download(name: str, form: Form, write: Callable[[], str]) -> Response:
    headers = {
        "Content-Disposition": f'attachment; filename="{name}.{form}"',
        "X-Content-Type-Options": "nosniff",
        "Cache-Control": "no-store",
    }
    media_type = "text/html" if form == "html" else "text/markdown"
    # A large one runs to megabytes, which would hold up other requests.
    return Response(await asyncio.to_thread(write), headers=headers, media_type=media_type)


def styles() -> Markup:
    return Markup("".join((files(str(__package__)) / "static" / name).read_text("utf-8") for name in _STYLESHEETS))
