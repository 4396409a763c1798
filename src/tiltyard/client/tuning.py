"""The routes that the judge and sweep commands use. They aren't in the public client."""

from tiltyard.arena.schemas import BattleInContext
from tiltyard.client.api import Client
from tiltyard.client.reading import read
from tiltyard.submission.draft import Draft
from tiltyard.submission.jobs import Job
from tiltyard.submission.record import Checked
from tiltyard.submission.tuning import Findings, JudgeChoice, SweepRequest, SweepState, Trial, TrialRequest


class TuningClient(Client):
    def start_judging(self, judge: JudgeChoice, count: int) -> Job:
        return read(Job, self._call("POST", "judgings", body={"judge": judge.with_key(), "count": count}))

    def next_for_judge(self, judge: str) -> BattleInContext:
        return read(BattleInContext, self._call("GET", "verdicts", "next", query={"judge": judge}))

    def give_verdict(self, battle_id: str, judge: str, winner: str) -> None:
        self._call("POST", "battles", battle_id, "verdict", body={"judge": judge, "winner": winner})

    def pinned_reward_model(self, draft: Draft, name: str) -> str:
        return read(Checked, self._call("POST", "check", body={**draft, "reward_model": name})).submission.reward_model

    def trial(self, submission_id: str, request: TrialRequest) -> Trial:
        return read(
            Trial, self._call("POST", "submissions", self._id(submission_id), "trial", body=request.model_dump())
        )

    def start_sweep(self, request: SweepRequest) -> SweepState:
        """The judge's key is sent only if the server is to call it."""
        key = {"judge": request.judge.with_key()} if request.judge and not request.ask_caller else {}
        return read(SweepState, self._call("POST", "sweeps", body=request.model_dump(mode="json") | key))

    def sweep(self, job_id: int) -> SweepState:
        return read(SweepState, self._call("GET", "sweeps", str(job_id)))

    def add_findings(self, job_id: int, found: Findings) -> None:
        self._call("POST", "sweeps", str(job_id), "findings", body=found.model_dump(mode="json"))

    def close_sweep(self, job_id: int) -> None:
        self._call("DELETE", "sweeps", str(job_id))
