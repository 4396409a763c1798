"""A sweep at the terminal: checks it, deploys its base, shows its progress, and writes the winner."""

import contextlib
import itertools
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from tiltyard.characters.imported import scenes_of
from tiltyard.characters.shipped import chosen_scenes
from tiltyard.cli.progress import watch
from tiltyard.cli.terminal import err, print_json, print_table, say, warn
from tiltyard.client import Conversation, Record, Status
from tiltyard.errors import Conflict, InvalidInput, NotFound, TiltyardError
from tiltyard.files.conversations import read_scenes
from tiltyard.files.output import check_writable, writing
from tiltyard.files.yaml_text import as_yaml
from tiltyard.rating.halving import planned_replies
from tiltyard.scoring.judge import Judge
from tiltyard.settings import Settings
from tiltyard.submission.draft import Draft, check_draft, revised, without_nulls
from tiltyard.submission.secrets import split_secrets
from tiltyard.tuning.calls import TuningClient
from tiltyard.tuning.journal import Journal
from tiltyard.tuning.sweep import Placing, Sweep
from tiltyard.tuning.variants import Variant, variants

_USUAL_COUNT = 64


@dataclass(frozen=True)
class Plan:
    draft: Draft
    variants: list[Variant]
    scorer: Judge | str
    conversations: Sequence[Conversation]
    out: Path

    @classmethod
    def checked(
        cls,
        draft: Draft,
        vary: Sequence[str],
        scorer: Judge | str,
        files: Sequence[Path],
        count: int | None,
        out: Path | None,
        settings: Settings,
    ) -> Self:
        grid = variants(draft, vary, settings)
        for each in (check_draft(revised(draft, variant.changes), settings) for variant in grid):
            if each.reward_model == scorer and each.generation_params.best_of > 1:
                message = f"the reward model {scorer} picks these replies, so it would be marking its own work."
                fix = "Give --judge-url and --judge-model, or another --reward-model, or --set best_of=1."
                raise InvalidInput("invalid_field", message, fix, field="--reward-model")
        own = read_scenes(files)
        # Unasked, an earlier sweep's winner is never overwritten.
        names = (Path(f"winner{f'-{number}' if number > 1 else ''}.yaml") for number in itertools.count(1))
        out = out or next(name for name in names if not name.exists())
        check_writable(out)
        imported = [] if own else scenes_of(TuningClient(home=settings.home).characters())
        return cls(draft, grid, scorer, chosen_scenes(own, imported, count, _USUAL_COUNT), out)


def run_sweep(plan: Plan, settings: Settings, *, as_json: bool) -> None:
    client, journal = TuningClient(home=settings.home), Journal(settings.home)
    base, scorer = _deployed(client, journal, plan.draft), plan.scorer
    if isinstance(scorer, str):
        # A name may have gained a version since the journal was written, so it is pinned first.
        scorer = client.pinned_reward_model(plan.draft, scorer)
    total, done = planned_replies(len(plan.variants), len(plan.conversations)), itertools.count(1)
    with err.status("Sweeping") as status:
        placings = Sweep(
            client,
            journal,
            base,
            plan.variants,
            plan.conversations,
            scorer,
            on_reply=lambda: status.update(f"{next(done)} of {total} replies"),
            on_failure=lambda error: warn([error.problem.message]),
        ).run()
    if placings[0].score is None:
        raise Conflict("nothing_scored", "no variant's replies could be scored.", "Try the submission in a chat.")
    winner = without_nulls(revised(split_secrets(plan.draft)[0], placings[0].changes))
    if given := winner.get("generation_params"):
        # They were typed as text.
        winner["generation_params"] = check_draft(winner, settings).generation_params.model_dump(
            mode="json", include=set(given)
        )
    if name := winner.get("model_name"):
        winner["model_name"] = f"{name[:90]} (swept)"
    with writing(plan.out) as file:
        file.write(as_yaml(winner))
    # The next sweep of this file submits it afresh, since its folder or branch may have changed by then.
    journal.forget(_base_question(plan.draft))
    if as_json:
        print_json({"submission_id": base.submission_id, "variants": placings, "winner": winner, "file": plan.out})
    else:
        _show(placings)
        say(f"{total} replies, of a full grid's {len(plan.variants) * len(plan.conversations)}.", "dim")
        say(f"To battle the winner against {base.submission_id}: tiltyard submit {plan.out} --wait")


def _base_question(draft: Draft) -> object:
    return ["base", split_secrets(draft)[0]]


def _deployed(client: TuningClient, journal: Journal, draft: Draft) -> Record:
    """The submission that an unfinished run made for this draft, if it is still live, or else a new one."""
    question = _base_question(draft)

    def submit() -> list[str]:
        record = client.submit(draft)
        return [record.submission_id, record.timestamp.isoformat()]

    for _ in range(2):
        submission_id, timestamp = journal.recall(question, submit)
        with contextlib.suppress(NotFound):
            record = client.show(submission_id)
            if record.timestamp.isoformat() == timestamp and record.status in (Status.PENDING, Status.DEPLOYED):
                [record] = watch(client, [submission_id])
                if record.failure:
                    raise TiltyardError.of(TiltyardError.http_status, [record.failure])
                return record
        journal.forget(question)
    raise Conflict("not_deployed", f"{submission_id} was stopped.", "Run the sweep again.")


def _show(placings: Sequence[Placing]) -> None:
    def behind(each: Placing) -> str | None:
        if each is placings[0] or each.behind_lower is None:
            return "the winner" if each is placings[0] else None
        unsure = "" if each.behind_lower > 0 else ", may be as good"
        return f"{each.behind:.2f} ({each.behind_lower:.2f} to {each.behind_upper:.2f}){unsure}"

    print_table(
        ("variant", "replies", "failed", "score", "behind the winner (95%)"),
        (
            (each.variant, each.replies, each.failed, None if each.score is None else f"{each.score:.2f}", behind(each))
            for each in placings
        ),
    )
