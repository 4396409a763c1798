"""Auditions, and their transcripts."""

from collections.abc import Sequence

from pydantic import BaseModel
from sqlalchemy import select
from sqlalchemy.orm import Session, selectinload, undefer

from tiltyard.characters.scripts import Scene
from tiltyard.errors import NotFound
from tiltyard.records.tables import AuditionRow, AuditionTurnRow
from tiltyard.submission.auditions import ModelReport, PlayedTurn
from tiltyard.submission.tuning import JudgeChoice

Transcripts = dict[str, list[PlayedTurn]]  # By scene.


class AuditionPlan(BaseModel, frozen=True):
    """`names` has each model's id. Without a number of `scenes`, as many are played as there is time for."""

    scene_set: str
    names: dict[str, str]
    scenes: int | None
    turns: int
    user: str | None
    judge: JudgeChoice | None
    rubric: dict[str, str]


def get(session: Session, audition_id: str) -> AuditionRow:
    if row := session.get(AuditionRow, audition_id):
        return row
    message = f"there is no audition {audition_id[:60]!r}."
    raise NotFound("no_such_audition", message, "Find its id with: tiltyard auditions", field="audition_id")


def of_job(session: Session, job_id: int) -> AuditionRow:
    return session.scalars(select(AuditionRow).filter_by(job_id=job_id).options(undefer("*"))).one()


def latest(session: Session, developer_uid: str | None, limit: int) -> Sequence[AuditionRow]:
    query = select(AuditionRow).options(selectinload(AuditionRow.job)).order_by(AuditionRow.job_id.desc()).limit(limit)
    return session.scalars(query.filter_by(developer_uid=developer_uid) if developer_uid else query).all()


def plan_of(row: AuditionRow) -> AuditionPlan:
    return AuditionPlan.model_validate(row.plan)


def scenes_of(row: AuditionRow) -> list[Scene]:
    return list(map(Scene.model_validate, row.scenes))


def save_report(session: Session, audition_id: str, report: ModelReport) -> None:
    row = get(session, audition_id)
    row.reports = row.reports | {report.submission_id: report.model_dump(mode="json")}


def add_turn(session: Session, series: str, submission_id: str, scene_id: str, played: PlayedTurn) -> PlayedTurn:
    """Gives the one that stands, since another audition of the series may have played it meanwhile."""
    key = {"series": series, "submission_id": submission_id, "scene_id": scene_id, "turn": played.turn}
    if earlier := session.get(AuditionTurnRow, key):
        return PlayedTurn.model_validate(earlier.played)
    session.add(AuditionTurnRow(**key, played=played.model_dump(mode="json")))
    return played


def replace_turn(session: Session, series: str, submission_id: str, scene_id: str, played: PlayedTurn) -> None:
    key = {"series": series, "submission_id": submission_id, "scene_id": scene_id, "turn": played.turn}
    session.merge(AuditionTurnRow(**key, played=played.model_dump(mode="json")))


def transcripts(session: Session, series: str, submission_id: str, scenes: Sequence[Scene]) -> Transcripts:
    """As far as these scenes go, though another audition of the series may have gone further."""
    found: Transcripts = {scene.scene_id: [] for scene in scenes}
    query = select(AuditionTurnRow).filter_by(series=series, submission_id=submission_id).order_by(AuditionTurnRow.turn)
    last = max((len(scene.turns) for scene in scenes), default=0)
    for row in session.scalars(query.where(AuditionTurnRow.scene_id.in_(found), AuditionTurnRow.turn <= last)):
        found[row.scene_id].append(PlayedTurn.model_validate(row.played))
    return found
