"""Commands that train, try and list reward models. Only training from the arena needs a server."""

from pathlib import Path
from typing import Annotated

import typer

from tiltyard.cli.options import AsJson, Home

app = typer.Typer(no_args_is_help=True, help="Train, try and list reward models.")

_ROWS = "JSON Lines of {prompt, chosen, rejected}."


@app.command()
def train(
    file: Annotated[Path | None, typer.Argument(help=_ROWS, show_default="the arena's votes and retries")] = None,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Write the model into this folder.")] = None,
    name: Annotated[str | None, typer.Option(help="Store it as this name's next version, for submissions.")] = None,
    base: Annotated[
        str | None, typer.Option(metavar="REPO", help="Fine-tune this hub model or folder. Needs the torch extra.")
    ] = None,
    as_json: AsJson = False,
    home: Home = None,
) -> None:
    """Train a reward model on preferences, and measure it on conversations that it never saw."""
    from tiltyard.cli import rewards
    from tiltyard.cli.terminal import print_json, say, warn
    from tiltyard.scoring.reward.store import RewardStore, write_model
    from tiltyard.settings import load_settings
    from tiltyard.weights.store.bucket import Bucket

    settings = load_settings(home)
    store = RewardStore(settings.home, Bucket.of(settings))
    pairs = rewards.read_pairs(file) if file else None
    rewards.check_destination(store, out, name)
    model, report = rewards.learn(settings, rewards.arena_pairs(home) if pairs is None else pairs, base)
    pinned = None if name is None else store.add(name, model, report)
    if out:
        write_model(out, model, report)
    warn(report.warnings)
    if as_json:
        print_json({"reward_model": pinned, "out": out, **dict(report)})
        return
    rewards.show_report(report)
    if out:
        say(f"Wrote it to {out}.")
    if pinned:
        say(f"Stored it as {pinned}. Submit with: --set reward_model={pinned}")


@app.command()
def score(
    file: Annotated[Path, typer.Argument(help=_ROWS)],
    model: Annotated[
        str, typer.Option(metavar="DIR-or-NAME", help="A model's folder, its NAME or NAME@N, or a hub classifier.")
    ] = "default",
    as_json: AsJson = False,
    home: Home = None,
) -> None:
    """Score both replies of each row."""
    from tiltyard.cli import rewards
    from tiltyard.cli.terminal import print_json, print_table, say
    from tiltyard.scoring.reward.report import Accuracy, score_pairs
    from tiltyard.settings import load_settings

    pairs = rewards.read_pairs(file)
    scorer = rewards.open_model(load_settings(home), model)
    with rewards.progress_bar() as progress:
        scores = score_pairs(scorer, pairs, progress)
    if as_json:
        print_json([{"chosen": chosen, "rejected": rejected} for chosen, rejected in scores.tolist()])
        return
    rows = ((number, f"{chosen:.3f}", f"{rejected:.3f}") for number, (chosen, rejected) in enumerate(scores, 1))
    print_table(("row", "chosen", "rejected"), rows)
    if pairs:
        say(f"Accuracy of {scorer.name}, with its 95% interval: {Accuracy.of(pairs, scores[:, 0] - scores[:, 1])}")


@app.command("list")
def list_models(as_json: AsJson = False, home: Home = None) -> None:
    """List the stored reward models."""
    from tiltyard.cli import rewards
    from tiltyard.scoring.reward.store import RewardStore
    from tiltyard.settings import load_settings
    from tiltyard.weights.store.bucket import Bucket

    settings = load_settings(home)
    rewards.show_store(RewardStore(settings.home, Bucket.of(settings)), as_json)
