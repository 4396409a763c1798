"""A sweep at the terminal: checks it, starts its job, shows its progress, and writes the winner."""

import functools
import itertools
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from tiltyard.characters.imported import scenes_of
from tiltyard.characters.shipped import chosen_scenes
from tiltyard.cli.earlier_sweeps import EarlierSweeps
from tiltyard.cli.judging import OwnJudge, on_the_server
from tiltyard.cli.progress import pausing_on_interrupt, watch, watch_job
from tiltyard.cli.terminal import print_json, print_table, say, warn
from tiltyard.client import Conversation, Job
from tiltyard.client.tuning import TuningClient
from tiltyard.errors import Conflict, InvalidInput, TiltyardError, parse
from tiltyard.files.conversations import read_scenes
from tiltyard.files.output import check_writable, writing
from tiltyard.files.submissions import read_variants
from tiltyard.files.yaml_text import as_yaml
from tiltyard.rating.halving import planned_replies
from tiltyard.scoring.reward.catalogue import marks_own_work, own_work_message, pin_built_in
from tiltyard.scoring.reward.store import RewardStore
from tiltyard.settings import Settings
from tiltyard.submission.draft import Draft, check_draft, revised, without_nulls
from tiltyard.submission.secrets import split_secrets
from tiltyard.submission.tuning import (
    MOST_VARIANTS,
    Findings,
    JudgeChoice,
    Placing,
    Question,
    SweepRequest,
    Variant,
    Verdict,
    require_variable,
)
from tiltyard.weights.store.bucket import Bucket

_USUAL_COUNT = 64


@dataclass(frozen=True)
class Plan:
    draft: Draft
    variants: list[Variant]
    scorer: JudgeChoice | str
    conversations: Sequence[Conversation]
    out: Path

    @classmethod
    def checked(
        cls,
        draft: Draft,
        vary: Sequence[str],
        scorer: JudgeChoice | str,
        files: Sequence[Path],
        count: int | None,
        out: Path | None,
        settings: Settings,
    ) -> Self:
        grid = variants(draft, vary, settings)
        if isinstance(scorer, str):
            _refuse_own_work(scorer, [revised(draft, variant.changes) for variant in grid], settings)
        own = read_scenes(files, warn)
        # Unasked, an earlier sweep's winner is never overwritten.
        names = (Path(f"winner{f'-{number}' if number > 1 else ''}.yaml") for number in itertools.count(1))
        out = out or next(name for name in names if not name.exists())
        check_writable(out)
        imported = [] if own else scenes_of(TuningClient(home=settings.home).characters())
        return cls(draft, grid, scorer, chosen_scenes(own, imported, count, _USUAL_COUNT), out)


def _refuse_own_work(scorer: str, drafts: Sequence[Draft], settings: Settings) -> None:
    """The server refuses this too, but only once the submission is deployed."""
    store = RewardStore(settings.home, Bucket.of(settings))
    scorer = pin_built_in(scorer, store) or scorer
    submissions = (check_draft(draft, settings) for draft in drafts)
    for name in dict.fromkeys(each.reward_model for each in submissions if each.generation_params.best_of > 1):
        if marks_own_work(scorer, picker := pin_built_in(name, store) or name):
            fix = "Give --judge-url and --judge-model, or another --reward-model, or --set best_of=1."
            raise InvalidInput("invalid_field", own_work_message(scorer, picker), fix, field="--reward-model")


def run_sweep(plan: Plan, settings: Settings, *, as_json: bool) -> None:
    client, judge = TuningClient(home=settings.home), None if isinstance(plan.scorer, str) else plan.scorer
    request = parse(
        SweepRequest,
        {"submission": plan.draft, "variants": plan.variants, "conversations": plan.conversations}
        | ({"judge": judge} if judge else {"reward_model": plan.scorer}),
    )
    earlier = EarlierSweeps(settings.home)
    request = earlier.carried_into(request, client)
    job, placings = _finish(client, request, settings)
    total = planned_replies(len(plan.variants), len(plan.conversations))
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
    client.close_sweep(job.job_id)
    earlier.forget(plan.draft)
    if as_json:
        print_json({"submission_id": job.submission_id, "variants": placings, "winner": winner, "file": plan.out})
    else:
        _show(placings)
        say(f"{total} replies, of a full grid's {len(plan.variants) * len(plan.conversations)}.", "dim")
        say(f"To battle the winner against {job.submission_id}: tiltyard submit {plan.out} --wait")


def variants(draft: Draft, options: Sequence[str], settings: Settings) -> list[Variant]:
    """Each is checked, so that a mistake shows before any reply is made."""
    grid = read_variants(options, MOST_VARIANTS)
    for variant in grid:
        check_draft(revised(draft, variant.changes), settings)
        require_variable(variant.changes)
    return grid


def _finish(client: TuningClient, request: SweepRequest, settings: Settings) -> tuple[Job, list[Placing]]:
    started = on_the_server(client, request.judge, lambda: client.start_sweep(request))
    own_judge = OwnJudge(request.judge, settings) if request.judge and not started else None
    job = (started or client.start_sweep(request.model_copy(update={"ask_caller": True}))).job

    def save(question: Question, verdict: Verdict | None) -> None:
        client.add_findings(job.job_id, Findings(verdicts={question.key: verdict}))

    def answer_questions() -> bool:
        if not (own_judge and (questions := client.sweep(job.job_id).questions)):
            return False
        for each in questions:
            own_judge.decide(request.conversations[each.conversation], each.a, each.b, functools.partial(save, each))
        client.resume_job(job.job_id)
        return True

    with pausing_on_interrupt(client, job):
        [base] = watch(client, [str(job.submission_id)])
        if base.failure:
            raise TiltyardError.of(TiltyardError.http_status, [base.failure])
        watch_job(client, job.job_id, "{done} of {total} replies", answer_questions)
    return job, client.sweep(job.job_id).placings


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
