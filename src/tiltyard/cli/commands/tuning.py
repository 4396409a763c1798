"""Commands in which a model, not a person, decides."""

from pathlib import Path
from typing import Annotated

import typer

from tiltyard.cli.options import AsJson, Changes, Home, PresetFiles, Source

JudgeUrl = Annotated[
    str | None,
    typer.Option(envvar="TILTYARD_JUDGE_URL", help="An OpenAI-compatible API. Its key is TILTYARD_JUDGE_KEY."),
]
JudgeModel = Annotated[
    str | None,
    typer.Option(envvar="TILTYARD_JUDGE_MODEL", help="The judge's name there, or a deployed submission's id."),
]
ExtraBody = Annotated[str, typer.Option(metavar="JSON", help="Fields to add to the judge's requests; null drops one.")]


def judge(
    judge_url: JudgeUrl = None,
    judge_model: JudgeModel = None,
    extra_body: ExtraBody = "{}",
    count: Annotated[int, typer.Option(min=1, help="The most battles to ask about, at two calls each.")] = 200,
    as_json: AsJson = False,
    home: Home = None,
) -> None:
    """Have a model judge the prepared battles. Its ratings are kept apart from people's."""
    from tiltyard.cli.judging import chosen_judge, judge_battles
    from tiltyard.cli.terminal import print_json
    from tiltyard.cli.views import show_board
    from tiltyard.client.tuning import TuningClient
    from tiltyard.settings import load_settings

    chosen, client = chosen_judge(judge_url, judge_model, extra_body), TuningClient(home=home)
    judge_battles(client, chosen, count, load_settings(home))
    (print_json if as_json else show_board)(client.leaderboard())


def sweep(
    source: Source,
    vary: Annotated[list[str], typer.Option(metavar="KEY=A,B,C", help="A field, and the values to try.")],
    changes: Changes = None,
    presets: PresetFiles = None,
    reward_model: Annotated[
        str | None, typer.Option(help="Score with this, in place of a judge. 'faults' counts clean replies.")
    ] = None,
    judge_url: JudgeUrl = None,
    judge_model: JudgeModel = None,
    extra_body: ExtraBody = "{}",
    conversations: Annotated[
        list[Path] | None,
        typer.Option(help="A file of your own, a card or a chat.", show_default="imported, then shipped"),
    ] = None,
    count: Annotated[
        int | None, typer.Option(min=1, help="Conversations for the finalists.", show_default="64")
    ] = None,
    out: Annotated[Path | None, typer.Option(help="For the winning submission.", show_default="winner.yaml")] = None,
    as_json: AsJson = False,
    home: Home = None,
) -> None:
    """Find the best of several variants on one loaded model. Run it again to resume."""
    from tiltyard.cli.judging import chosen_judge
    from tiltyard.cli.sweep import Plan, run_sweep
    from tiltyard.cli.terminal import warn
    from tiltyard.files.submissions import read_draft
    from tiltyard.settings import load_settings

    settings = load_settings(home)
    by_judge = not reward_model and (judge_url or judge_model)
    scorer = chosen_judge(judge_url, judge_model, extra_body) if by_judge else reward_model or "default"
    draft = read_draft(source, changes or (), presets or (), warn)
    plan = Plan.checked(draft, vary, scorer, conversations or (), count, out, settings)
    run_sweep(plan, settings, as_json=as_json)
