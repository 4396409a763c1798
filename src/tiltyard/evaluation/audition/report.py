"""An audition's report: the models against each other, the answer in words, and the copy that is fit to publish."""

import re
from collections.abc import Sequence

import numpy as np
from sqlalchemy.orm import Session

from tiltyard.characters.scripts import Scene
from tiltyard.errors import Problem
from tiltyard.evaluation.audition.figures import quotations_of
from tiltyard.rating.scenes import standings
from tiltyard.records import auditions, measurements, submissions
from tiltyard.records.tables import AuditionRow, SubmissionRow
from tiltyard.scoring.faults import FAULTS
from tiltyard.submission.auditions import Audition, Figure, ModelReport, SceneSummary, Transcript
from tiltyard.submission.jobs import UNFINISHED, Job

_FOLDERS = re.compile(r"""(?:^|(?<=[\s=("']))(?:[A-Za-z]:|~|\.\.?)?[/\\](?:[^=]*[/\\])?(?=\S)""")
_WORTH_NAMING, _MOST_NAMED, _OFTEN_CUT_OFF = 0.05, 3, 0.2
_POOR_RECALL, _LITTLE_VARIETY, _MANY_STOCK_PHRASES = 0.5, 0.6, 8


def read_report(session: Session, row: AuditionRow, *, transcripts: bool = False) -> Audition:
    plan, scenes = auditions.plan_of(row), auditions.scenes_of(row)
    found = [_model(submissions.get(session, model), name, row) for model, name in plan.names.items()]
    models, played = _ranked(found, plan.turns), []
    for each in models if transcripts else ():
        by_scene = auditions.transcripts(session, row.series, each.submission_id, scenes).items()
        played += [Transcript(submission_id=each.submission_id, scene_id=x, turns=turns) for x, turns in by_scene]

    def name_of(submission_id: str | None) -> str | None:
        return submission_id and (submissions.get(session, submission_id).fields["model_name"] or submission_id)

    job = Job.model_validate(row.job)
    return Audition(
        audition_id=row.id,
        created_at=row.created_at,
        job=job,
        answer=answer(models, len(scenes), is_running=job.state in UNFINISHED),
        estimate_seconds=row.estimate_seconds,
        turns=plan.turns,
        scenes=list(map(_summary, scenes)),
        user=name_of(plan.user),
        judge=plan.judge and (name_of(plan.judge.submission_id) or plan.judge.name),
        rubric=plan.rubric,
        models=models,
        transcripts=[each for each in played if each.turns],
    )


def published(audition: Audition, *, own_characters: bool = False) -> Audition:
    """Without paths, addresses and users' names. Users' own characters still count in the figures, but aren't shown."""
    hidden = set() if own_characters else {scene.scene_id for scene in audition.scenes if scene.is_own}
    shown = [each for each in audition.transcripts if each.scene_id not in hidden]

    def scrubbed(model: ModelReport) -> ModelReport:
        # A failure's message may name a folder or a host.
        failure = model.failure and Problem(
            code=model.failure.code, message=f"it failed with the code {model.failure.code}.", fix=""
        )
        changes: dict[str, object] = {
            "name": _last_part(model.name),
            "source": _last_part(model.source),
            "failure": failure,
            "judgements": [each for each in model.judgements if each.scene_id not in hidden],
        }
        if hidden and model.state == "done":
            # Chosen again, since even a stock phrase may hold a name, and hidden scenes would use up the examples.
            changes |= quotations_of({x.scene_id: x.turns for x in shown if x.submission_id == model.submission_id})
        return model.model_copy(update=changes)

    def unnamed(scene: SceneSummary) -> SceneSummary:
        blank = dict.fromkeys(("bot_name", "user_name", "card", "greeting", "style"), "")
        return scene.model_copy(update=blank | {"title": "A private character"})

    models = list(map(scrubbed, audition.models))
    return audition.model_copy(
        update={
            "job": audition.job.model_copy(update={"developer_uid": None, "warnings": [], "failure": None}),
            "answer": answer(models, len(audition.scenes), is_running=audition.job.state in UNFINISHED),
            "user": audition.user and _last_part(audition.user),
            "judge": audition.judge and _last_part(audition.judge),
            "models": models,
            "scenes": [unnamed(scene) if scene.scene_id in hidden else scene for scene in audition.scenes],
            "transcripts": shown,
        }
    )


def answer(models: Sequence[ModelReport], scenes: int, *, is_running: bool) -> list[str]:
    done, said = [each for each in models if each.state == "done"], []
    if waiting := [each.name for each in models if each.state == "waiting"]:
        said.append(
            f"{'Still to finish' if is_running else 'It was stopped before these finished'}: {_listed(waiting)}."
        )
    if len(done) == 1:
        said.append(f"{done[0].name}: {_clean(done[0])}. {_troubles(done[0])}")
    elif done:
        limit_decides = 2 * sum(map(_is_often_cut_off, done)) > len(done)
        said += [_verdict(done, scenes), *([_without_cut_offs(done)] if limit_decides else [])]
        said += [f"{each.name}: {_clean(each)}. {_troubles(each, says_limit=not limit_decides)}" for each in done]
    said += [f"{each.name} couldn't play: {each.failure.message}" for each in models if each.failure]
    if len(done) > 1:
        said.append("This counts faults, not charm. To choose among models with few faults, vote on their battles.")
    return said


def _verdict(done: Sequence[ModelReport], scenes: int) -> str:
    leaders, close = [x.name for x in done if x.position == 1], [x.name for x in done if x.is_finalist]
    chance = done[0].chance_fewest_faults or 0
    odds = "over 99%" if chance > 0.99 else f"{chance:.0%}"
    if len(leaders) > 1:
        said = f"{_listed(leaders)} tie for the fewest faults."
    elif scenes < 2:
        said = f"{leaders[0]} had the fewest faults, but one scene is too few to tell models apart."
    else:
        said = f"{leaders[0]} had the fewest faults. The chance that it would still lead on many more scenes is {odds}."
    if len(close) == 1:
        said += " Its lead over every other model is clear."
    elif scenes > 1 and (others := [name for name in close if name not in leaders]):
        said += f" {scenes} scenes are too few to rule out {_listed(others)}."
    if (done[0].clean_rate.value or 0) < 0.5:
        said += " Even so, most replies from every model had a fault."
    return said


def _clean(model: ModelReport) -> str:
    rate = model.clean_rate
    return f"{rate.value:.0%} of its {rate.n} replies were clean ({rate.lower:.0%} to {rate.upper:.0%})"


def _is_often_cut_off(model: ModelReport) -> bool:
    rest, clean = model.clean_but_for_cut_off.value or 0, model.clean_rate.value or 0
    return rest - clean >= _OFTEN_CUT_OFF


def _without_cut_offs(done: Sequence[ModelReport]) -> str:
    """A limit that most of the models run into ranks them by how little they write."""
    rates = sorted(((each.clean_but_for_cut_off.value or 0, each.name) for each in done), reverse=True)
    limits = _listed([str(each) for each in sorted({each.settings["max_output_tokens"] for each in done})])
    return (
        f"Most of these models often ran out of tokens, so this order favours short replies. Raise "
        f"max_output_tokens from {limits} for a fairer one. Leaving cut-offs aside, the share of clean replies was "
        f"{_listed([f'{rate:.0%} for {name}' for rate, name in rates])}."
    )


def _troubles(model: ModelReport, *, says_limit: bool = True) -> str:
    rates = sorted(((figure.value or 0, name) for name, figure in model.faults.items()), key=lambda each: -each[0])
    named = [f"{FAULTS[name].label.lower()} ({rate:.0%})" for rate, name in rates if rate >= _WORTH_NAMING]
    said = [f"Its main faults: {', '.join(named[:_MOST_NAMED])}." if named else "No fault was common."]
    if says_limit and _is_often_cut_off(model):
        limit, rest = model.settings["max_output_tokens"], model.clean_but_for_cut_off.value
        said.append(f"A higher max_output_tokens than {limit} may help: but for cut-offs, {rest:.0%} were clean.")
    half = len(model.by_depth) // 2
    early, late = ([x.clean_rate.value or 0 for x in part] for part in (model.by_depth[:half], model.by_depth[half:]))
    if half > 1 and np.mean(early) - np.mean(late) >= 0.3:
        said.append(
            f"It got worse as chats went on: {np.mean(early):.0%} clean up to turn {half}, then {np.mean(late):.0%}."
        )
    if model.recall.value is not None and model.recall.value < _POOR_RECALL:
        said.append(f"It recalled {model.recall.value * model.recall.n:.0f} of {model.recall.n} facts.")
    if model.variety.value is not None and model.variety.value < _LITTLE_VARIETY:
        said.append("It said much the same in every scene.")
    if (model.stock_phrases.value or 0) >= _MANY_STOCK_PHRASES:
        said.append(f"It leaned on stock phrases: {model.stock_phrases.value:.0f} in a thousand words.")
    if model.unchecked:
        said.append(f"{max(model.unchecked.values())} replies weren't in English, so some checks passed them over.")
    return " ".join(said)


def _ranked(models: Sequence[ModelReport], turns: int) -> list[ModelReport]:
    done, rest = [x for x in models if x.state == "done"], [x for x in models if x.state != "done"]
    if not done:
        return rest
    shares = np.array([[each.clean_by_scene[scene] for scene in done[0].clean_by_scene] for each in done])
    placed = [
        each.model_copy(update={"position": at, "chance_fewest_faults": chance, "is_finalist": not trails})
        for each, (at, chance, trails) in zip(done, standings(shares, turns), strict=True)
    ]
    return sorted(placed, key=lambda each: each.position or 0) + rest


def _model(submission: SubmissionRow, name: str, audition: AuditionRow) -> ModelReport:
    fields, drift = submissions.fields_of(submission), measurements.latest(submission).get("drift")
    formatter = submission.draft.get("formatter", "auto" if fields.formatter == "auto" else "pygmalion")
    settings = {"formatter": formatter if isinstance(formatter, str) else "its own templates"}
    settings |= {"quantization": submission.quantization} if submission.quantization else {}
    known = {
        "submission_id": submission.id,
        "name": name,
        "source": fields.model_file or fields.source,
        "settings": settings | fields.generation_params.model_dump(mode="json"),
        "drift": Figure(value=drift.value, lower=drift.lower, upper=drift.upper, n=drift.samples)
        if drift
        else Figure(),
    }
    return ModelReport.model_validate(audition.reports.get(submission.id, {}) | known)


def _summary(scene: Scene) -> SceneSummary:
    opening = scene.opening
    return SceneSummary(
        **scene.model_dump(include={"scene_id", "title", "genre", "style"}),
        is_own=scene.is_own,
        starts_full=bool(scene.earlier),
        bot_name=opening.bot_name,
        user_name=opening.user_name,
        card=opening.memory,
        greeting=opening.chat_history[-1].message if opening.chat_history else "",
    )


def _last_part(name: str) -> str:
    """Of each path in it, on any system. A hub repo stays whole."""
    return _FOLDERS.sub("", name)


def _listed(names: Sequence[str]) -> str:
    return f"{', '.join(names[:-1])} and {names[-1]}" if len(names) > 1 else names[0]
