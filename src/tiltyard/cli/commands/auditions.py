"""Commands that hold an audition, and go back to one."""

from pathlib import Path
from typing import Annotated

import typer

from tiltyard.cli.options import AsJson, Changes, Home, PresetFiles, connect

app = typer.Typer()

AuditionId = Annotated[str, typer.Argument(metavar="ID", help="An audition's id, from: tiltyard auditions.")]
Out = Annotated[Path | None, typer.Option(help="Also write the report as .html, or as .md for a model card.")]
OwnCharacters = Annotated[bool, typer.Option("--publish-characters", help="Show your own characters in that file.")]


def audition(
    models: Annotated[
        list[str],
        typer.Argument(
            metavar="MODEL...",
            help="A submission's id or name, a hub repo, a GGUF file, a model's or a training run's folder, or a "
            "submission file.",
        ),
    ],
    changes: Changes = None,
    presets: PresetFiles = None,
    vary: Annotated[list[str] | None, typer.Option(metavar="KEY=A,B", help="Try each model with each value.")] = None,
    scenes: Annotated[
        int | None, typer.Option(min=1, help="How many scenes.", show_default="15 minutes for the slowest model")
    ] = None,
    turns: Annotated[int, typer.Option(min=1, help="Replies in each scene.")] = 12,
    characters: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="Play your own cards or chats first.")
    ] = None,
    user: Annotated[str | None, typer.Option(metavar="MODEL", help="A model to play the user between baits.")] = None,
    judge: Annotated[str | None, typer.Option(metavar="MODEL", help="A model to score each scene.")] = None,
    judge_url: Annotated[
        str | None, typer.Option(help="Where that judge is, if on another server. Its key is TILTYARD_JUDGE_KEY.")
    ] = None,
    rubric: Annotated[Path | None, typer.Option(help="A file of names, each with a question for the judge.")] = None,
    fresh: Annotated[bool, typer.Option("--fresh", help="Submit and play everything again.")] = False,
    out: Out = None,
    own_characters: OwnCharacters = False,
    as_json: AsJson = False,
    home: Home = None,
) -> None:
    """Have models play the same long scenes, and count their faults. Run it again to add models or scenes."""
    from tiltyard.cli import auditions
    from tiltyard.settings import load_settings

    auditions.check_out(out)
    request = auditions.read_request(
        models, changes or (), presets or (), vary or (), characters or (), user, judge, judge_url, rubric
    )
    request |= {"scenes": scenes, "turns": turns, "fresh": fresh}
    with auditions.any_server(load_settings(home), may_ask=not as_json) as client:
        auditions.hold(client, request, out, own_characters=own_characters, as_json=as_json)


@app.callback(invoke_without_command=True)
def list_auditions(context: typer.Context, as_json: AsJson = False, home: Home = None) -> None:
    """List auditions, show one again, or send its finalists to battles or to blind play."""
    from tiltyard.cli.terminal import print_json, print_table

    if context.invoked_subcommand:
        if as_json or home:
            raise typer.BadParameter(f"put options after {context.invoked_subcommand}.")
    elif as_json:
        print_json(connect(home).auditions())
    else:
        print_table(
            ("id", "when", "state", "models"),
            (
                (each.audition_id, f"{each.created_at.astimezone():%F %R}", each.job.state, ", ".join(each.models))
                for each in connect(home).auditions()
            ),
        )


@app.command()
def show(
    audition_id: AuditionId,
    out: Out = None,
    own_characters: OwnCharacters = False,
    as_json: AsJson = False,
    home: Home = None,
) -> None:
    """Show an audition's report, as far as it has got."""
    from tiltyard.cli import auditions
    from tiltyard.settings import load_settings

    auditions.check_out(out)
    with auditions.any_server(load_settings(home)) as client:
        auditions.present(client, audition_id, out, own_characters=own_characters, as_json=as_json)


@app.command()
def battle(
    audition_id: AuditionId,
    models: Annotated[
        list[str] | None, typer.Option("--model", help="One to include.", show_default="the finalists")
    ] = None,
    depths: Annotated[
        list[int] | None, typer.Option("--depth", help="A turn to battle at.", show_default="first, middle and last")
    ] = None,
    as_json: AsJson = False,
    home: Home = None,
) -> None:
    """Prepare blind battles among an audition's finalists, on the same scenes."""
    from tiltyard.cli.terminal import print_json, say

    battles = connect(home).battle_finalists(audition_id, models=models or (), depths=depths or ())
    if as_json:
        print_json(battles)
    else:
        say(f"{', '.join(battles.models)} will each answer {battles.conversations} conversations.")
        say("Follow that with tiltyard jobs, and vote in the arena with tiltyard open.")


@app.command()
def play(
    audition_id: AuditionId,
    models: Annotated[
        list[str] | None, typer.Option("--model", help="One to include.", show_default="the finalists")
    ] = None,
    name: Annotated[str, typer.Option(help="The route's name.")] = "finalists",
    as_json: AsJson = False,
    home: Home = None,
) -> None:
    """Make a blind route of an audition's finalists, and print what to paste into SillyTavern."""
    from tiltyard.cli.play_views import show_setup
    from tiltyard.cli.terminal import print_json

    setup = connect(home).play_finalists(audition_id, models=models or (), name=name)
    if as_json:
        print_json(setup)
    else:
        show_setup(setup.route, setup.url, setup.key)
