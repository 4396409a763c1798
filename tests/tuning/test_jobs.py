"""Judges and sweeps as jobs: who calls the judge, stopping them, and what survives."""

import json
import signal
import subprocess
import threading

import pytest

from tests.support.application import Application, invoke
from tests.support.endpoints import API_KEY, MockEndpoint, judging, saying
from tests.support.models import BARE
from tests.support.records import sql
from tests.support.servers import TILTYARD, Server, environment, eventually
from tiltyard.client import Client, Conversation, TiltyardError
from tiltyard.serving.remote.openai_api import OpenAiServer

CHATS = [Conversation(memory="A test.").then("user", letter) for letter in "abcdef"]
LIKED = ["Three", "Two", "One"]
BY_TASTE = judging(lambda a, b: "A" if LIKED.index(a) < LIKED.index(b) else "B")
SMALL = {"max_input_tokens": 128, "max_output_tokens": 8, "best_of": 1}


class SlowJudge(MockEndpoint):
    """Answers as many calls as it has been allowed, and holds the next."""

    def __init__(self, name):
        super().__init__()
        self.name, self._allowed = name, threading.Semaphore(0)
        self.flags = ["--judge-url", self.url, "--judge-model", name]
        self.answer = lambda body: self._allowed.acquire() and BY_TASTE(body)

    def allow(self, calls=1000):
        self._allowed.release(calls)

    def wait_for_call(self, number):
        eventually(lambda: len(self.requests) >= number)

    def __exit__(self, *_):
        self.allow()
        super().__exit__()


def function(url, model, **params):
    endpoint = {"url": url, "model": model}
    return {"submission_type": "function", "endpoint": endpoint, "generation_params": {"best_of": 1} | params}


def with_battles(server, url):
    models = [server.wait(server.client.submit(function(url, name)).submission_id) for name in ("One", "Two")]
    server.client.prepare(CHATS)
    eventually(lambda: not any(each.waiting for each in server.client.preparation().models))
    return [each.submission_id for each in models]


def job_of(server, kind):
    return eventually(lambda: next((job for job in server.client.jobs() if job.kind == kind), None))


def verdicts(server, name):
    return next(((x.verdicts, x.failures) for x in server.client.leaderboard().judges if x.name == name), (0, 0))


def in_a_terminal(home, *arguments):
    env = environment(home) | {"TILTYARD_JUDGE_KEY": API_KEY}
    # A shell's background job ignores Ctrl+C, and so would its children.
    earlier = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        return subprocess.Popen([*TILTYARD, *map(str, arguments)], env=env, stderr=subprocess.PIPE, text=True)
    finally:
        signal.signal(signal.SIGINT, earlier)


@pytest.fixture(scope="module")
def models():
    """Each says its model's name."""
    with MockEndpoint() as mock:
        mock.answer = lambda body: saying(body["model"])
        yield mock


@pytest.fixture(scope="module")
def server(tmp_path_factory, models, scripted):
    settings = {"quiet_seconds": 0, "safety_samples": 1, "allowed_folders": scripted.parent}
    with Application(tmp_path_factory.mktemp("home"), **settings) as running:
        running.one, running.two = with_battles(running, models.url)
        yield running


@pytest.fixture
def judge(request):
    with SlowJudge(request.node.name) as running:
        yield running


@pytest.fixture
def sweep(scripted, tmp_path):
    draft = {"model_repo": str(scripted), "formatter": BARE | {"response_template": "4"}, "generation_params": SMALL}
    (tmp_path / "base.json").write_text(json.dumps(draft))
    varied = ["--vary", "response_template=5,6", "--count", 4]
    return ["sweep", tmp_path / "base.json", *varied, "--json", "--out", tmp_path / "winner.yaml"]


@pytest.mark.restarts
def test_a_judge_and_a_sweep_survive_a_closed_terminal_and_a_killed_server(home, models, judge, sweep):
    settings = {"quiet_seconds": 0, "safety_samples": 1}
    with SlowJudge("for the sweep") as other:
        with Server(home, **settings) as server:
            with_battles(server, models.url)
            for mock, arguments in ((judge, ["judge", "--count", 5]), (other, sweep)):
                with in_a_terminal(home, *arguments, *mock.flags) as terminal:
                    mock.wait_for_call(1)
                    terminal.kill()
                mock.allow(4)
                mock.wait_for_call(5)
            assert (verdicts(server, judge.name), job_of(server, "judge").done) == ((2, 0), 2)
            assert not any(API_KEY.encode() in file.read_bytes() for file in home.glob("*.db*"))
            server.process.kill()
        judge.allow()
        other.allow()
        with Application(home, **settings) as server:
            eventually(lambda: not list(server.client.jobs()))
            # Only the call that was cut off is made again.
            assert (verdicts(server, judge.name), len(judge.requests)) == ((5, 0), 2 * 5 + 1)
            assert len(other.requests) == 2 * 8 + 1
            assert {key for key, _ in (*judge.requests, *other.requests)} == {f"Bearer {API_KEY}"}
            assert sql(home, "SELECT count(encrypted_key), count(arguments) FROM jobs") == [(0, 0)]

            result = json.loads(invoke(home, *sweep, *other.flags).stdout)
            assert [each["score"] for each in result["variants"]] == [1, 1]
            assert (len(other.requests), len(list(server.client.submissions()))) == (2 * 8 + 1, 3)


def test_ctrl_c_pauses_a_judge_and_a_cancelled_one_keeps_its_verdicts(server, judge):
    with in_a_terminal(server.home, "judge", *judge.flags) as terminal:
        judge.allow(2)
        judge.wait_for_call(3)
        terminal.send_signal(signal.SIGINT)
        assert "tiltyard jobs resume" in terminal.stderr.read()
    job = job_of(server, "judge")
    assert (job.state, job.done, job.total) == ("paused", 1, 200)
    assert [str(job.job_id), "judge", "-", "paused", "0%"] in map(
        str.split, invoke(server.home, "jobs").stdout.split("\n")
    )

    judge.allow(3)  # One is for the call that was given up.
    assert json.loads(invoke(server.home, "jobs", "resume", job.job_id, "--json").stdout)["state"] == "waiting"
    judge.wait_for_call(6)
    assert "is cancelled" in invoke(server.home, "jobs", "cancel", job.job_id).stdout
    assert (verdicts(server, judge.name), server.client.job(job.job_id).done) == ((2, 0), 2)
    assert job.job_id not in [each.job_id for each in server.client.jobs()]
    assert job.job_id in [each["job_id"] for each in json.loads(invoke(server.home, "jobs", "--all", "--json").stdout)]
    refused = invoke(server.home, "jobs", "resume", job.job_id), invoke(server.home, "jobs", "cancel", 10**6)
    assert [(each.returncode, "tiltyard jobs" in each.stderr) for each in refused] == [(1, True), (2, True)]


def test_a_deployed_submission_can_judge(server):
    def answer(body):
        return BY_TASTE(body) if body["messages"][-1]["content"].startswith("You compare") else saying("Hello")

    with MockEndpoint() as mock:
        mock.answer = answer
        roomy, cramped = (
            server.wait(server.client.submit(function(mock.url, "m", max_input_tokens=size)).submission_id)
            for size in (512, 64)
        )
        refused = invoke(server.home, "judge", "--judge-model", cramped.submission_id)
        server.client.deactivate(cramped.submission_id)
        assert (refused.returncode, "too few for the question" in refused.stderr) == (2, True)
        mock.answer = lambda body: answer(body) if "Hello" not in str(body) else saying("tie")
        assert invoke(server.home, "judge", "--judge-model", roomy.submission_id, "--count", 3).returncode == 0
        server.client.deactivate(roomy.submission_id)
        assert {body["temperature"] for _, body in mock.requests if "You compare" in str(body)} == {0}
    assert verdicts(server, roomy.submission_id) == (3, 0)
    missing = invoke(server.home, "judge", "--judge-model", "gpt")
    assert (missing.returncode, "--judge-model" in missing.stderr, "--judge-url" in missing.stderr) == (2, True, True)


def test_the_command_calls_a_judge_that_the_server_cannot_reach(server, judge, monkeypatch):
    async def unreachable(self):
        return False

    # They share a machine here, so the fault is planted.
    monkeypatch.setattr(OpenAiServer, "answers", unreachable)
    judge.allow()
    before = len(list(server.client.jobs(ended_too=True)))
    done = invoke(server.home, "judge", *judge.flags, "--count", 2)
    assert (done.returncode, "this command calls it" in done.stderr) == (0, True)
    assert (verdicts(server, judge.name), len(list(server.client.jobs(ended_too=True)))) == ((2, 0), before)


def test_the_server_says_when_nothing_answers_at_a_judges_address(server):
    with MockEndpoint() as gone:
        pass
    answer = server.http.post("/judgings", json={"judge": {"endpoint": {"url": gone.url, "model": "m"}}})
    assert (answer.status_code, answer.json()["code"]) == (409, "judge_unreachable")


def test_the_command_calls_a_sweeps_judge_that_the_server_may_not_and_resumes(server, judge, sweep):
    developer = {"url": server.url, "key": server.new_key("dana"), "judge_key": API_KEY}
    judge.answer = lambda body: BY_TASTE(body) if len(judge.requests) <= 4 else (500, {}, [])
    assert invoke(server.home, *sweep, *judge.flags, **developer).returncode == 1
    job = job_of(server, "sweep")
    assert (job.state, job.developer_uid) == ("paused", "dana")
    assert sql(server.home, "SELECT encrypted_key FROM jobs WHERE id = :id", id=job.job_id) == [(None,)]

    judge.requests.clear()
    judge.answer = BY_TASTE
    result = json.loads(invoke(server.home, *sweep, *judge.flags, **developer).stdout)
    assert [(each["replies"], each["failed"]) for each in result["variants"]] == [(4, 0), (4, 0)]
    assert (result["submission_id"], len(judge.requests)) == (job.submission_id, 2 * (8 - 2))
    assert server.client.job(job.job_id).state == "done"
    server.client.deactivate(job.submission_id)


def test_a_sweep_waits_while_a_person_chats(server, sweep):
    may_answer = threading.Event()
    with MockEndpoint() as slow:
        model = server.wait(server.client.submit(function(slow.url, "m")).submission_id).submission_id
        base = server.wait(server.client.submit(json.loads(sweep[1].read_text())).submission_id)
        eventually(lambda: not list(server.client.jobs()))
        slow.requests.clear()
        slow.answer = lambda body: may_answer.wait() and saying("Hello")
        (person := threading.Thread(target=server.client.chat, args=[model, CHATS[0]])).start()
        eventually(lambda: slow.requests)
        variants = [{"label": cue, "changes": {"formatter": {"response_template": cue}}} for cue in "56"]
        request = {"submission": json.loads(sweep[1].read_text()), "base": base.submission_id, "variants": variants}
        job_id = server.http.post("/sweeps", json=request | {"conversations": [{}]}).json()["job"]["job_id"]
        eventually(lambda: "when the machine is quiet" in (server.client.job(job_id).activity or ""))
        assert server.client.chat(base.submission_id, CHATS[0]).model_output == "One"
        assert (server.client.job(job_id).state, server.client.job(job_id).done) == ("running", 0)
        may_answer.set()
        person.join()
        assert len(eventually(lambda: server.http.get(f"/sweeps/{job_id}").json()["placings"])) == 2
        for each in (model, base.submission_id):
            server.client.deactivate(each)


def test_stages_and_prepared_battles_can_be_stopped_but_not_by_anyone(home):
    may_answer = threading.Event()
    with MockEndpoint() as mock, Application(home, allowed_hosts=mock.host) as server:
        owner, stranger = (Client(server.url, server.new_key(name)) for name in ("ann", "eve"))
        deployed = server.wait(owner.submit(function(mock.url, "m")).submission_id).submission_id
        profile = job_of(server, "profile")
        for client, code in ((stranger, "not_yours"), (owner, "admin_only")):
            with pytest.raises(TiltyardError) as refusal:
                client.cancel_job(profile.job_id)
            assert refusal.value.problem.code == code
        assert (list(stranger.jobs()), profile.job_id in [each.job_id for each in owner.jobs()]) == ([], True)
        server.client.pause_job(profile.job_id)
        assert (server.stage(deployed, "profile").activity, server.stage(deployed, "safety").state) == (
            "paused",
            "waiting",
        )
        server.client.cancel_job(profile.job_id)
        eventually(lambda: server.stage(deployed, "safety").state == "running")

        server.client.prepare(CHATS)
        server.client.cancel_job(job_of(server, "prepare").job_id)
        assert [(each.failed, each.waiting) for each in server.client.preparation().models] == [(len(CHATS), 0)]
        assert server.client.prepare(CHATS).models[0].waiting == len(CHATS)

        mock.answer = lambda body: may_answer.wait() and saying("Hello")
        pending = owner.submit(function(mock.url, "m")).submission_id
        owner.cancel_job(job_of(server, "stress").job_id)
        may_answer.set()
        record = owner.show(pending)
        assert (record.status, {stage.state for stage in record.stages}) == ("inactive", {"cancelled"})
