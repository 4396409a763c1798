"""Arguments and options that several commands share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from tiltyard.client import Client

Home = Annotated[Path | None, typer.Option("--home", help="The folder that holds settings, records and artifacts.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
SubmissionId = Annotated[str, typer.Argument(metavar="ID", help="A submission's id, its name, or NAME@VERSION.")]
Source = Annotated[str, typer.Argument(metavar="REPO-or-FILE", help="A hub repo, a folder, or a submission file.")]
Changes = Annotated[
    list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="Set a field, such as temperature=0.9.")
]
PresetFiles = Annotated[
    list[Path] | None,
    typer.Option("--preset", metavar="FILE", help="A SillyTavern instruct, context, system-prompt or sampler preset."),
]
Wait = Annotated[bool, typer.Option("--wait", help="Show each stage until it is deployed or has failed.")]
StatusFilter = Annotated[str | None, typer.Option("--status", help="Only those with this status.")]
DeveloperFilter = Annotated[str | None, typer.Option("--developer", help="Only this developer's.")]


def connect(home: Path | None) -> "Client":
    from tiltyard.client import Client

    return Client(home=home)
