"""Auditions. Any developer may hold one, which only they and admins can read. Its battles are an admin's to start."""

import asyncio
import itertools
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

from sqlalchemy.orm import Session

from tiltyard.actions.caller import Caller
from tiltyard.actions.submissions import Submissions
from tiltyard.arena.battles import prepared
from tiltyard.characters.scripts import SCENE_SET, shipped_count
from tiltyard.chat.budgets import too_many
from tiltyard.errors import Conflict, Forbidden, InvalidInput, NotFound, TiltyardError
from tiltyard.evaluation.audition import report, running
from tiltyard.evaluation.audition.playing import chat_so_far
from tiltyard.evaluation.judging import Judges
from tiltyard.jobs.upkeep import Upkeep
from tiltyard.records import auditions, blends, jobs, keys, names, routes, submissions
from tiltyard.records.auditions import AuditionPlan
from tiltyard.records.cipher import TokenCipher
from tiltyard.records.database import Database
from tiltyard.records.tables import AuditionRow
from tiltyard.scoring.rubric import RUBRIC
from tiltyard.serving.artifacts import Artifacts
from tiltyard.serving.spec import read_spec
from tiltyard.settings import Settings
from tiltyard.submission.auditions import (
    MOST_MODELS,
    Audition,
    AuditionRequest,
    AuditionSummary,
    FinalistBattles,
    FinalistsRequest,
    ModelGiven,
)
from tiltyard.submission.draft import Draft, revised
from tiltyard.submission.jobs import UNFINISHED, Job
from tiltyard.submission.lifecycle import Status
from tiltyard.submission.play import PlayRequest, PlaySetup
from tiltyard.submission.record import Checked
from tiltyard.submission.route import Route, RouteRule
from tiltyard.submission.secrets import split_secrets
from tiltyard.submission.tuning import JudgeChoice, Variant

_LOOKED_BACK = 100  # Auditions that a new one may carry on.
_MOST_FINALISTS = 4
_AS_IT_IS = Variant(label="", changes={})

# A submission that exists, or one to make.
_Entrant = str | tuple[Draft, Checked]


@dataclass(frozen=True)
class Auditioning:
    settings: Settings
    database: Database
    cipher: TokenCipher
    artifacts: Artifacts
    judges: Judges
    submitting: Submissions
    upkeep: Upkeep

    async def start(self, caller: Caller, request: AuditionRequest) -> Audition:
        """Everything is checked before anything is submitted."""
        _require_sensible(request)
        entrants = [
            await self._entrant(caller, given, request.changes, variant, fresh=request.fresh)
            for given, variant in itertools.product(request.models, request.variants or [_AS_IT_IS])
        ]
        user, judge = [
            await self._entrant(caller, given, {}, _AS_IT_IS, fresh=False) if given else None
            for given in (request.user, request.judge)
        ]
        elsewhere = request.judge_endpoint and JudgeChoice(endpoint=request.judge_endpoint)
        if elsewhere:
            await self.judges.require_callable(elsewhere, caller.uid, is_admin=caller.is_admin)

        def start(session: Session) -> Audition:
            models = list(dict.fromkeys(self._enter(session, caller, each) for each in entrants))
            helpers = [self._enter(session, caller, each) if each else None for each in (user, judge)]
            plan = AuditionPlan(
                scene_set=SCENE_SET,
                names=names.among(session, models),
                scenes=request.scenes or len(request.characters) or None,
                turns=request.turns,
                user=helpers[0],
                judge=JudgeChoice(submission_id=helpers[1]) if helpers[1] else elsewhere,
                rubric=(request.rubric or RUBRIC) if judge or elsewhere else {},
            )
            row = self._begun(session, caller, plan, request)
            job = jobs.get(session, row.job_id)
            job.by_admin, job.encrypted_key = caller.is_admin, self.cipher.encrypt(request.judge_key)
            jobs.resume(job)
            return report.read_report(session, row)

        audition = await self.database.write(start)
        self.upkeep.wake()
        return audition

    async def latest(self, caller: Caller, limit: int) -> list[AuditionSummary]:
        return [
            AuditionSummary(
                audition_id=row.id,
                created_at=row.created_at,
                job=Job.model_validate(row.job),
                models=list(auditions.plan_of(row).names.values()),
            )
            for row in await self.database.read(auditions.latest, None if caller.is_admin else caller.uid, limit)
        ]

    async def show(self, caller: Caller, audition_id: str, *, transcripts: bool = False) -> Audition:
        return await self.database.read(
            lambda session: report.read_report(session, _own(session, caller, audition_id), transcripts=transcripts)
        )

    async def publish(self, caller: Caller, audition_id: str, *, own_characters: bool) -> Audition:
        whole = await self.show(caller, audition_id, transcripts=True)
        return await asyncio.to_thread(report.published, whole, own_characters=own_characters)

    async def battle(self, caller: Caller, audition_id: str, request: FinalistsRequest) -> FinalistBattles:
        """At each depth, the chat so far is one finalist's, and they take turns at that so that none is favoured."""
        caller.require_admin()

        def start(session: Session) -> FinalistBattles:
            row = auditions.get(session, audition_id)
            models = _finalists(report.read_report(session, row), request.models)
            scenes, turns = auditions.scenes_of(row), auditions.plan_of(row).turns
            depths = sorted(set(request.depths or (1, (turns + 1) // 2, turns)))
            if not 1 <= depths[0] <= depths[-1] <= turns:
                message = f"its scenes have {turns} turns."
                raise InvalidInput("invalid_field", message, f"Give turns from 1 to {turns}.", field="depths")
            played = [auditions.transcripts(session, row.series, model, scenes) for model in models]
            conversations = []
            for (at, scene), (deeper, depth) in itertools.product(enumerate(scenes), enumerate(depths)):
                *before, asked = played[(at + deeper) % len(models)][scene.scene_id][:depth]
                conversations.append(chat_so_far(scene, before).then("user", asked.user))
            for model in models:
                read_spec(session, model, deployed=True)
            started = list(map(Job.model_validate, prepared.add_finalists_jobs(session, models, conversations)))
            return FinalistBattles(models=models, conversations=len(conversations), jobs=started)

        battles = await self.database.write(start)
        self.upkeep.wake()
        return battles

    async def play(self, caller: Caller, audition_id: str, request: PlayRequest, server_url: str) -> PlaySetup:
        """Makes a blind route of the finalists, and a key for the front end."""
        caller.require_admin()

        def start(session: Session) -> PlaySetup:
            models = _finalists(report.read_report(session, auditions.get(session, audition_id)), request.models)
            for model in models:
                read_spec(session, model, deployed=True)
            if (taken := routes.find(session, request.name)) and not taken.blind:
                message = f"an app's route is already named {request.name}."
                raise Conflict("route_exists", message, "Give another name.", field="name")
            rule = RouteRule(weights=dict.fromkeys(models, 1), blind=True)
            routes.save(session, request.name, rule)
            key = keys.create(session, caller.uid, is_admin=False)
            return PlaySetup(route=Route(name=request.name, **dict(rule)), url=f"{server_url.rstrip('/')}/v1", key=key)

        return await self.database.write(start)

    async def _entrant(
        self, caller: Caller, given: ModelGiven, changes: Draft, variant: Variant, *, fresh: bool
    ) -> _Entrant:
        known = await self.database.read(submissions.find, given, caller.uid) if isinstance(given, str) else None
        if known and not variant.changes:
            return known.id
        if known:
            draft = await self.submitting.next_draft(caller, known.id, variant.changes)
        elif isinstance(given, str) and not ("/" in given or Path(given).is_absolute()):
            message = f"{given[:100]!r} is no submission's id or name, and no repo or file."
            fix = "See the submissions with tiltyard list, or give a hub repo as owner/name."
            raise NotFound("no_such_submission", message, fix, field="models")
        else:
            draft = revised(
                revised({"model_repo": given} if isinstance(given, str) else given, changes), variant.changes
            )
            if draft.get("submission_type") not in ("blend", "reward_blend"):
                draft = {"defaults": "roleplay", **draft}
        submission = (await self.submitting.check(caller, draft)).submission
        name = submission.model_name or PureWindowsPath(submission.model_file or submission.source).name
        label = f" ({' '.join(variant.label.split())[:60]})" if variant.label else ""
        draft = {**draft, "model_name": name.removesuffix(".gguf")[: 100 - len(label)] + label}
        same = await self.database.read(submissions.made_from, split_secrets(draft)[0], submission.source, caller.uid)
        if same and not fresh and await self._is_unchanged(same.id):
            return same.id
        return draft, await self.submitting.check(caller, draft)

    async def _is_unchanged(self, submission_id: str) -> bool:
        """A folder may have been written over by the next merge."""
        spec = await self.database.read(read_spec, submission_id)
        try:
            if spec.model_commit and Path(spec.submission.source).is_absolute():
                await self.artifacts.plan(spec)
        except TiltyardError:
            return False
        return True

    def _enter(self, session: Session, caller: Caller, entrant: _Entrant) -> str:
        if isinstance(entrant, str):
            row = submissions.get(session, entrant)
            if not caller.is_admin:
                blends.refuse_others_keys(read_spec(session, row.id).answering, caller.uid, "models")
            if row.status in (Status.INACTIVE, Status.TORNDOWN):
                self.submitting.revive(session, caller, row.id)
                running.hold(session, row.id)
            return row.id
        draft, checked = entrant
        twin = submissions.made_from(session, split_secrets(draft)[0], checked.submission.source, caller.uid)
        # It was named twice, or also judges.
        if twin and twin.status == Status.PENDING and twin.model_commit is None:
            return twin.id
        running.hold(session, submission_id := self.submitting.add(session, caller, draft, checked))
        return submission_id

    def _begun(self, session: Session, caller: Caller, plan: AuditionPlan, request: AuditionRequest) -> AuditionRow:
        """It carries on the latest audition that had one of its models, so nothing is played twice."""
        characters, earlier = [each.model_dump(mode="json") for each in request.characters], None
        theirs = auditions.latest(session, caller.uid, _LOOKED_BACK)
        for row in [] if request.fresh else theirs:
            other = auditions.plan_of(row)
            if (other.scene_set, other.user) == (plan.scene_set, plan.user) and other.names.keys() & plan.names.keys():
                if row.job.state in UNFINISHED and row.characters == characters and _asks_the_same(plan, other):
                    return row
                earlier = row
                break
        if earlier and not plan.scenes and not earlier.characters and auditions.plan_of(earlier).turns == plan.turns:
            plan = plan.model_copy(update={"scenes": len(earlier.scenes) or None})
        if not caller.is_admin and sum(x.job.state in UNFINISHED for x in theirs) >= (
            most := self.settings.max_pending
        ):
            message = f"{caller.uid} has {most} unfinished, which is the limit."
            raise too_many("too_many_pending", message, "Wait for one, or cancel one: tiltyard jobs", 60)
        row = AuditionRow(
            id=secrets.token_hex(4), developer_uid=caller.uid, characters=characters, scenes=[], reports={}
        )
        row.job_id, row.plan = jobs.add(session, running.JOB, caller.uid).id, plan.model_dump(mode="json")
        row.series, row.timings = (earlier.series, earlier.timings) if earlier else (row.id, {})
        session.add(row)
        session.flush()
        return row


def _require_sensible(request: AuditionRequest) -> None:
    def refuse(field: str, message: str, fix: str) -> None:
        raise InvalidInput("invalid_field", message, fix, field=field)

    if (count := len(request.models) * max(1, len(request.variants))) > MOST_MODELS:
        refuse("variants", f"that makes {count} models.", f"Give at most {MOST_MODELS} in all.")
    if (request.scenes or 0) > (most := len(request.characters) + shipped_count()):
        refuse("scenes", f"there are only {most} scenes.", f"Give at most {most}, or add characters of your own.")
    if request.judge and request.judge_endpoint:
        refuse("judge", "a judge is one model.", "Give either this or judge_endpoint.")
    if request.rubric and not (request.judge or request.judge_endpoint):
        refuse("rubric", "only a judge reads a rubric.", "Name a judge too.")


def _asks_the_same(plan: AuditionPlan, other: AuditionPlan) -> bool:
    return plan.model_copy(update={"scenes": plan.scenes or other.scenes}) == other


def _own(session: Session, caller: Caller, audition_id: str) -> AuditionRow:
    if not caller.owns((row := auditions.get(session, audition_id)).developer_uid):
        raise Forbidden("not_yours", "this audition is someone else's.", "Ask its owner or an admin.")
    return row


def _finalists(audition: Audition, named: Sequence[str]) -> list[str]:
    """Unless they are named, those that aren't clearly behind, and the runner-up if all are."""
    done = [each for each in audition.models if each.state == "done"]
    ids = {each.name: each.submission_id for each in done} | {x.submission_id: x.submission_id for x in done}
    for name in named:
        if name not in ids:
            message = f"{name[:100]!r} didn't finish this audition."
            raise InvalidInput("invalid_field", message, "Give ids or names from its report.", field="models")
    close = [each for each in done if each.is_finalist][:_MOST_FINALISTS]
    chosen = [ids[name] for name in named] or [each.submission_id for each in (close if len(close) > 1 else done[:2])]
    if len(set(chosen)) < 2:
        raise Conflict("too_few_models", "this needs two models that finished.", "Audition or name another.")
    return list(dict.fromkeys(chosen))
