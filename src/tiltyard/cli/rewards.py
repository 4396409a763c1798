"""What the reward commands read, run and show."""

import contextlib
import functools
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

import psutil
import rich.progress

from tiltyard.cli.options import connect
from tiltyard.cli.terminal import err, print_json, print_table, say, warn
from tiltyard.errors import InvalidInput, parse
from tiltyard.files.json_lines import read_json_lines
from tiltyard.scoring.encoder import Encoder
from tiltyard.scoring.reward import checkpoints
from tiltyard.scoring.reward.catalogue import RewardModels
from tiltyard.scoring.reward.default import RewardModel
from tiltyard.scoring.reward.linear import LinearWeights
from tiltyard.scoring.reward.pairs import Pair, Progress, Row
from tiltyard.scoring.reward.report import Report, telling
from tiltyard.scoring.reward.store import MANIFEST, Checkpoint, FineTuned, RewardStore, check_name, read_model, writing
from tiltyard.scoring.reward.training import train
from tiltyard.serving.best_of import Scorer
from tiltyard.settings import Settings
from tiltyard.weights.store.bucket import Bucket


def read_pairs(file: Path) -> list[Pair]:
    return [row.pair() for row in read_json_lines(file, Row)]


def arena_pairs(home: Path | None) -> list[Pair]:
    with connect(home) as client:
        return [parse(Row, row).pair() for row in client.export("dpo")]


def check_destination(store: RewardStore, out: Path | None, name: str | None) -> None:
    """Before training, so that no finished model is lost for want of a place."""
    if out is None and name is None:
        fix = "Give --name NAME to store it for submissions, or --out DIR."
        raise InvalidInput("missing_field", "the model has nowhere to go.", fix, field="--out")
    if name is not None:
        check_name(name)
    if out and out.resolve().is_relative_to(store.root.resolve()):
        fix = "Give --name NAME to add a version."
        raise InvalidInput(
            "invalid_field", f"{out} is among the stored models, which never change.", fix, field="--out"
        )
    for field, folder in (("--out", out), ("--name", name and store.root)):
        if folder:
            nearest = next(each for each in (folder, *folder.absolute().parents) if each.exists())
            with checkpoints.blaming(field), writing(nearest):
                tempfile.TemporaryFile(dir=nearest).close()


def learn(settings: Settings, pairs: Sequence[Pair], base: str | None) -> tuple[LinearWeights | FineTuned, Report]:
    telling(pairs)  # Refuses before anything is downloaded.
    threads = _threads(settings)
    if base is None:
        with progress_bar() as progress:
            return train(Encoder.load(threads), pairs, progress)
    folder, name = checkpoints.fetch_base(base)
    from tiltyard.scoring.reward.fine_tuning import fine_tune

    with progress_bar() as progress:
        return fine_tune(folder, name, threads, pairs, RewardModel.default(Encoder.load(threads)), progress)


def open_model(settings: Settings, reference: str) -> Scorer:
    """A folder that holds a model wins over a name, and a path is not mistaken for a hub repo."""
    threads, path = _threads(settings), Path(reference).expanduser()
    models = RewardModels(
        settings.home, functools.partial(Encoder.load, threads), threads, use_login=True, bucket=Bucket.of(settings)
    )
    is_path = path.is_absolute() or reference.startswith(".") or (len(path.parts) > 1 and path.parent.is_dir())
    with checkpoints.blaming("--model"):
        if is_path or any((path / file).is_file() for file in (MANIFEST, "config.json")):
            return models.open_folder(path, reference)
        return models.load(models.pin(reference))


@contextlib.contextmanager
def progress_bar() -> Iterator[Progress]:
    columns = "{task.description}", rich.progress.BarColumn(), rich.progress.TimeElapsedColumn()
    with rich.progress.Progress(*columns, console=err, transient=True, disable=not err.is_terminal) as bar:
        task = bar.add_task("Loading", total=1)
        yield lambda doing, share: bar.update(task, description=doing, completed=share)


def show_report(report: Report) -> None:
    left_out = f" Left out {report.identical:,} with the same reply twice." if report.identical else ""
    say(f"Pairs: {report.pairs:,}. Conversations: {report.conversations:,}.{left_out}")
    if held := report.held_out:
        rows = ("this model", held.model), ("the longer reply wins", held.longer_reply), ("the default", held.default)
        print_table((f"on {held.pairs:,} held-out pairs", "accuracy (95% interval)"), rows)


def show_store(store: RewardStore, as_json: bool) -> None:
    entries, rows = [], []
    for name, version in store.models():
        try:
            saved = read_model(store.folder(name, version))
        except InvalidInput as error:
            warn([f"{error.problem.message} {error.problem.fix}"])
            continue
        pinned, report = f"{name}@{version}", saved.report
        base = saved.model.base if isinstance(saved.model, Checkpoint) else None
        entries.append({"reward_model": pinned, "trained_at": saved.trained_at, "base": base, **dict(report)})
        held = report.held_out
        accuracies = (held.model, f"{held.default.accuracy:.3f}") if held else (None, None)
        rows.append((pinned, saved.trained_at.date(), report.pairs, *accuracies, base and base.partition("@")[0]))
    if as_json:
        print_json(entries)
    else:
        print_table(("id", "trained", "pairs", "held-out accuracy", "the default's", "base"), rows)


def _threads(settings: Settings) -> int:
    return settings.threads or psutil.cpu_count(logical=False) or 1
