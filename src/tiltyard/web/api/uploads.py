"""Users' files as they arrive in a request."""

import asyncio
import io
from pathlib import PureWindowsPath
from typing import Annotated, Any

from fastapi import Depends, Request
from starlette.datastructures import FormData

from tiltyard.arena.import_report import LARGEST_UPLOAD
from tiltyard.errors import InvalidInput
from tiltyard.files.documents import parse_document
from tiltyard.files.macros import tidy_name
from tiltyard.text import UserFile

LARGEST_FORM = LARGEST_UPLOAD + 2**20  # The files, and their parts' headers.
_LARGEST_TEXT_DRAFT = 2**20  # YAML is slow to read.


def uploaded(form: FormData) -> list[UserFile]:
    """A browser sends one nameless part when no file was chosen."""
    parts = [part for part in form.getlist("files") if not isinstance(part, str) and (part.filename or part.size)]
    return [UserFile(tidy_name(PureWindowsPath(part.filename or "").name) or "upload", part.file) for part in parts]


async def _draft(request: Request) -> dict[str, Any]:
    file = UserFile("the body", io.BytesIO(await request.body()))
    is_json = "json" in request.headers.get("Content-Type", "")
    if not is_json:
        file.require_at_most(_LARGEST_TEXT_DRAFT)
    try:
        return await asyncio.to_thread(lambda: parse_document(file.text(), file.name, ".json" if is_json else ""))
    except InvalidInput as error:
        if not is_json or error.problem.code != "malformed_file":
            raise
        message = f"this is not a JSON object: {error.problem.message}"
        raise InvalidInput("malformed_body", message, "Send one, or send another format as text/plain.") from None


TheDraft = Annotated[dict[str, Any], Depends(_draft)]
