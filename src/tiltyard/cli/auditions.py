"""An audition at the terminal: reads what was named, follows the job, and presents the report."""

import contextlib
import os
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from tiltyard.cli import downloads
from tiltyard.cli.audition_views import show_audition
from tiltyard.cli.judging import chosen_judge
from tiltyard.cli.own_server import own_server
from tiltyard.cli.progress import pausing_on_interrupt, watch_job
from tiltyard.cli.terminal import err, plain, print_json, warn
from tiltyard.client import Client, Job
from tiltyard.errors import InvalidInput, TiltyardError
from tiltyard.files.characters import is_companion
from tiltyard.files.conversations import read_openings
from tiltyard.files.documents import read_document
from tiltyard.files.output import check_writable, writing
from tiltyard.files.submissions import read_candidates, read_changes, read_variants
from tiltyard.settings import Settings
from tiltyard.submission.auditions import MOST_MODELS
from tiltyard.submission.figures import counted, in_words

_LONGEST_CHECK = 60  # Seconds.
_FORMS = {".html": "html", ".htm": "html", ".md": "md"}
_FLAGS = {"models": "MODEL", "variants": "--vary", "judge_endpoint": "--judge-url"}
_FLAGS |= {name: f"--{name}" for name in ("scenes", "turns", "characters", "user", "judge", "rubric")}


def check_out(out: Path | None) -> None:
    if out and out.suffix.lower() not in _FORMS:
        raise InvalidInput("invalid_field", f"{out.name} is neither.", "Give a .html or a .md file.", field="--out")
    if out:
        check_writable(out)


def read_request(
    models: Sequence[str],
    changes: Sequence[str],
    presets: Sequence[Path],
    vary: Sequence[str],
    characters: Sequence[Path],
    user: str | None,
    judge: str | None,
    judge_url: str | None,
    rubric: Path | None,
) -> dict[str, Any]:
    # A shell expands `--characters cards/*.png` into one option and then loose arguments.
    strays = [each for each in models if characters and _is_a_character(Path(each))]
    request = {
        "models": [found for each in models if each not in strays for found in read_candidates(each)],
        "changes": read_changes(changes, presets, warn),
        "variants": read_variants(vary, MOST_MODELS) if vary else [],
        "characters": read_openings([*characters, *map(Path, strays)], warn),
        "user": _one_model(user, "--user"),
        "rubric": read_document(rubric) if rubric else None,
    }
    if not judge_url:
        return request | {"judge": _one_model(judge, "--judge")}
    try:
        elsewhere = chosen_judge(judge_url, judge, "{}")
    except InvalidInput as error:
        raise error.with_fields(lambda field: "--judge" if field == "--judge-model" else field) from None
    return request | {"judge_endpoint": elsewhere.endpoint, "judge_key": elsewhere.api_key}


@contextlib.contextmanager
def any_server(settings: Settings, *, may_ask: bool = False) -> Iterator[Client]:
    """The one that TILTYARD_URL names, or the home's, or else one that lasts as long as the command."""
    with Client() if os.environ.get("TILTYARD_URL") else own_server(settings, may_ask=may_ask) as client:
        yield client


def hold(
    client: Client,
    request: dict[str, Any],
    out: Path | None = None,
    *,
    own_characters: bool = False,
    as_json: bool = False,
) -> str:
    """Gives its id."""
    try:
        started = client.audition(**request)
    except TiltyardError as error:
        raise error.with_fields(_flag) from None
    has_told = False

    def tell_estimate(job: Job) -> None:
        nonlocal has_told
        if not has_told and job.total and (found := client.show_audition(started.audition_id)).scenes:
            has_told, length = True, in_words(found.estimate_seconds or 0)
            size = f"{counted(len(found.scenes), 'scene')} of {counted(found.turns, 'turn')}"
            judging = " The judge then reads every scene, which may take longer." if found.judge else ""
            err.print(plain(f"Each model plays {size}. That takes {length} in all.{judging}"))

    names = ", ".join(each.name for each in started.models)
    err.print(plain(f"Audition {started.audition_id}, of {names}."), soft_wrap=True)
    try:
        with pausing_on_interrupt(client, started.job):
            _see_to_the_disk(client, [each.submission_id for each in started.models])
            watch_job(client, started.job.job_id, "{done} of {total}", on_progress=tell_estimate)
    except TiltyardError:
        # What was played before a judge failed, say, is still worth reading.
        if client.job(started.job.job_id).failure:
            present(client, started.audition_id, out, own_characters=own_characters, as_json=as_json)
        raise
    present(client, started.audition_id, out, own_characters=own_characters, as_json=as_json)
    downloads.offer_after(client)
    return started.audition_id


def _see_to_the_disk(client: Client, submission_ids: Sequence[str]) -> None:
    """Their sizes are known once they are validated, which takes seconds, while the user is still watching."""
    deadline = time.monotonic() + _LONGEST_CHECK
    with err.status("checking the models"):
        for each in submission_ids:
            while (record := client.show(each)).status == "pending" and time.monotonic() < deadline:
                if not record.stages or record.stages[0].ended_at:
                    break
                time.sleep(0.2)
    downloads.offer_before(client)


def present(client: Client, audition_id: str, out: Path | None, *, own_characters: bool, as_json: bool) -> None:
    if as_json:
        print_json(client.show_audition(audition_id))
    else:
        show_audition(client.show_audition(audition_id), client.url)
    if out:
        text = client.publish_audition(audition_id, _FORMS[out.suffix.lower()], own_characters=own_characters)
        with writing(out) as file:
            file.write(text)
        err.print(plain(f"Wrote {out}."))


def _flag(field: str | None) -> str | None:
    first, _, rest = (field or "").partition(".")
    return f"{_FLAGS[first]} {rest}".strip() if first in _FLAGS else field


def _one_model(source: str | None, flag: str) -> str | dict[str, Any] | None:
    found = read_candidates(source) if source else [None]
    if len(found) > 1:
        raise InvalidInput("invalid_field", f"{source} holds {len(found)} models.", "Give one of them.", field=flag)
    return found[0]


def _is_a_character(path: Path) -> bool:
    if not path.is_file() or path.suffix.lower() == ".gguf":
        return False
    try:
        return is_companion(path) or bool(read_openings([path]))
    except InvalidInput:
        if path.suffix.lower() in (".png", ".charx", ".jsonl"):
            raise
        return False
