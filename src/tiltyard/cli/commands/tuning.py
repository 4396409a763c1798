"""Commands in which a model, not a person, decides."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tiltyard.cli.options import AsJson, Changes, Home, Source

if TYPE_CHECKING:
    from tiltyard.scoring.judge import Judge
    from tiltyard.settings import Settings

JudgeUrl = Annotated[
    str | None,
    typer.Option(envvar="TILTYARD_JUDGE_URL", help="An OpenAI-compatible API. Its key is TILTYARD_JUDGE_KEY."),
]
JudgeModel = Annotated[str | None, typer.Option(envvar="TILTYARD_JUDGE_MODEL", help="The judge's name there.")]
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
    import itertools

    from tiltyard.cli.terminal import err, print_json, warn
    from tiltyard.cli.views import show_board
    from tiltyard.settings import load_settings
    from tiltyard.tuning.calls import TuningClient
    from tiltyard.tuning.judging import judge_battles

    chosen, client = _judge(judge_url, judge_model, extra_body, load_settings(home)), TuningClient(home=home)
    verdicts = judge_battles(client, chosen, lambda error: warn([error.problem.message]))
    with err.status("Judging") as status:
        for done, _ in enumerate(itertools.islice(verdicts, count), 1):
            status.update(f"Asked about {done} battles")
    (print_json if as_json else show_board)(client.leaderboard())


def sweep(
    source: Source,
    vary: Annotated[list[str], typer.Option(metavar="KEY=A,B,C", help="A field, and the values to try.")],
    changes: Changes = None,
    reward_model: Annotated[str | None, typer.Option(help="Score with this, in place of a judge.")] = None,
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
    from tiltyard.cli.sweep import Plan, run_sweep
    from tiltyard.files.submissions import read_draft
    from tiltyard.settings import load_settings

    settings = load_settings(home)
    by_judge = not reward_model and (judge_url or judge_model)
    scorer = _judge(judge_url, judge_model, extra_body, settings) if by_judge else reward_model or "default"
    plan = Plan.checked(read_draft(source, changes or ()), vary, scorer, conversations or (), count, out, settings)
    run_sweep(plan, settings, as_json=as_json)


def _judge(url: str | None, model: str | None, extra_body: str, settings: "Settings") -> "Judge":
    import json
    import os

    from tiltyard.errors import InvalidInput, parse
    from tiltyard.scoring.judge import Judge
    from tiltyard.serving.remote.openai_api import OpenAiServer
    from tiltyard.submission.draft import without_nulls
    from tiltyard.submission.fields import Endpoint
    from tiltyard.submission.secrets import clean_secret

    try:
        endpoint = parse(Endpoint, without_nulls({"url": url, "model": model, "extra_body": json.loads(extra_body)}))
    except ValueError as error:
        raise InvalidInput("invalid_field", f"{error}.", "Give a JSON object.", field="--extra-body") from None
    except InvalidInput as error:
        flags = {"url": "--judge-url", "model": "--judge-model"}
        raise error.with_fields(lambda field: flags.get(str(field), "--extra-body")) from None
    key = clean_secret(os.environ.get("TILTYARD_JUDGE_KEY"), "TILTYARD_JUDGE_KEY")
    return Judge(OpenAiServer(endpoint.url, endpoint.model, settings.endpoint_time_limit, key), endpoint.extra_body)
