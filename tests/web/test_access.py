"""Who may call every route. Each line names the least rank that may; every lower one is refused."""

import re
from types import SimpleNamespace

import httpx2
import pytest
from fastapi.routing import iter_route_contexts

from tests.support.application import Application
from tiltyard.client import Client
from tiltyard.settings import Settings
from tiltyard.web.app import create_app

RANKS = ["nobody", "invite", "developer", "owner", "admin"]
# A body is given where a bad one would be refused before its sender is.
TABLE = [
    ("nobody", "GET /healthz"),
    ("nobody", "GET /livez"),
    ("nobody", "GET /metrics"),
    ("nobody", "GET /openapi.json"),
    ("nobody", "GET /static/base.css"),
    ("nobody", "GET /sign-in"),
    ("nobody", "GET /chaiverse/leaderboard"),
    ("nobody", "GET /chaiverse/competitions"),
    ("invite", "GET /api/v1/battles/next"),
    ("invite", "POST /api/v1/battles/{battle_id}/vote", {"winner": "a"}),
    ("invite", "GET /"),
    ("invite", "GET /arena"),
    ("invite", "GET /arena/next"),
    ("invite", "POST /arena/{battle_id}/vote"),
    ("invite", "GET /arena/{battle_id}"),
    ("invite", "GET /arena/{battle_id}/vote"),
    ("invite", "GET /arena/rounds/{number}"),
    ("invite", "GET /invite/{key}"),
    ("invite", "POST /invite/{key}"),
    ("developer", "GET /arena/next?among=x"),
    ("developer", "GET /api/v1/lookup"),
    ("developer", "GET /api/v1/leaderboard/report"),
    ("developer", "GET /leaderboard/report"),
    ("developer", "GET /compare"),
    ("developer", "POST /compare"),
    ("developer", "POST /auditions"),
    ("owner", "GET /submissions/{submission_id}/teardown"),
    ("admin", "GET /api/v1/leaderboard?without_key=owner"),
    ("admin", "GET /api/v1/compare?a=x&b=y&without_voter=1"),
    ("admin", "GET /leaderboard?without_voter=1"),
    ("admin", "GET /api/v1/influence"),
    ("admin", "POST /api/v1/influence/{name}/{change}"),
    *(("admin", f"{method} /admin/{part}") for method in ("GET", "POST") for part in ("routes", "voters")),
    ("invite", "POST /sign-in"),
    ("invite", "POST /sign-out"),
    ("developer", "GET /api/v1/battles/next?voter_id=someone"),
    ("developer", "POST /api/v1/check"),
    ("developer", "POST /api/v1/preview"),
    ("developer", "POST /api/v1/submissions"),
    ("developer", "GET /api/v1/submissions"),
    ("developer", "GET /api/v1/submissions/{submission_id}"),
    ("developer", "POST /api/v1/submissions/{submission_id}/chat"),
    ("developer", "DELETE /api/v1/chats?everything=true"),
    ("developer", "POST /api/v1/feedback"),
    ("developer", "GET /api/v1/routes"),
    ("developer", "GET /api/v1/submissions/{submission_id}/presets"),
    ("developer", "GET /submissions/{submission_id}/presets"),
    ("developer", "GET /api/v1/play"),
    ("developer", "POST /api/v1/play/{reply_id}/reveal"),
    ("developer", "GET /play"),
    ("developer", "POST /play/{reply_id}/reveal"),
    ("developer", "POST /play/{reply_id}/delete"),
    ("owner", "GET /api/v1/play?player=owner"),
    ("owner", "POST /api/v1/play/{reply_id}/reveal?player=owner"),
    ("owner", "GET /play?player=owner"),
    ("admin", "POST /api/v1/auditions/{audition_id}/route"),
    ("admin", "POST /auditions/{audition_id}/route"),
    ("developer", "POST /api/v1/battles"),
    ("developer", "POST /api/v1/battles/{battle_id}/continue"),
    ("developer", "GET /api/v1/preparation"),
    ("developer", "GET /api/v1/leaderboard"),
    ("developer", "GET /api/v1/compare"),
    ("developer", "GET /api/v1/characters"),
    ("developer", "POST /api/v1/sign-in-links"),
    ("developer", "GET /api/v1/jobs"),
    ("developer", "POST /api/v1/auditions"),
    ("developer", "GET /api/v1/auditions"),
    ("developer", "POST /api/v1/sweeps"),
    ("developer", "GET /v1/models"),
    ("developer", "GET /v1/models/{name}"),
    ("developer", "POST /v1/models/{name}:predict"),
    ("developer", "POST /v1/chat/completions"),
    ("developer", "POST /v1/completions"),
    ("developer", "POST /chaiverse/models/submit"),
    ("developer", "POST /chaiverse/models/submit_blend"),
    ("developer", "POST /chaiverse/models/submit_reward_blend"),
    ("developer", "GET /chaiverse/models/"),
    ("developer", "GET /chaiverse/models/{submission_id}"),
    ("developer", "POST /chaiverse/models/{submission_id}/chat"),
    ("developer", "GET /leaderboard"),
    ("developer", "GET /auditions"),
    ("developer", "GET /submit"),
    ("developer", "POST /submit"),
    ("developer", "POST /submit/check"),
    ("developer", "POST /submit/preview"),
    ("developer", "GET /submissions/{submission_id}"),
    ("developer", "GET /arena/chat"),
    ("developer", "POST /arena/chat"),
    ("developer", "POST /arena/{battle_id}/continue"),
    ("developer", "GET /playground"),
    ("developer", "POST /playground"),
    ("owner", "DELETE /api/v1/chats?everything=true&developer_uid=owner"),
    ("owner", "GET /api/v1/submissions/{submission_id}/events"),
    ("owner", "GET /api/v1/submissions/{submission_id}/flagged"),
    ("owner", "GET /api/v1/submissions/{submission_id}/feedback"),
    ("owner", "POST /api/v1/submissions/{submission_id}/resubmit"),
    ("owner", "POST /api/v1/submissions/{submission_id}/deactivate"),
    ("owner", "POST /api/v1/submissions/{submission_id}/redeploy"),
    ("owner", "POST /api/v1/submissions/{submission_id}/teardown"),
    ("owner", "POST /api/v1/submissions/{submission_id}/evaluate"),
    ("owner", "POST /api/v1/submissions/{submission_id}/trial", {"changes": {}, "conversation": {}}),
    ("owner", "GET /api/v1/auditions/{audition_id}"),
    ("owner", "GET /api/v1/auditions/{audition_id}/report"),
    ("owner", "GET /auditions/{audition_id}"),
    ("owner", "GET /auditions/{audition_id}/report"),
    ("owner", "GET /auditions/{audition_id}/scenes/{number}"),
    ("owner", "GET /api/v1/jobs/{job_id}"),
    *(("owner", f"POST /api/v1/jobs/{{job_id}}/{do}") for do in ("cancel", "pause", "resume")),
    ("owner", "GET /api/v1/sweeps/{job_id}"),
    ("owner", "POST /api/v1/sweeps/{job_id}/findings"),
    ("owner", "DELETE /api/v1/sweeps/{job_id}"),
    ("owner", "GET /chaiverse/models/{submission_id}/deactivate"),
    ("owner", "GET /chaiverse/models/{submission_id}/redeploy"),
    ("owner", "GET /chaiverse/models/{submission_id}/evaluate"),
    ("owner", "GET /chaiverse/models/{submission_id}/teardown"),
    ("owner", "GET /chaiverse/feedback/{submission_id}"),
    ("owner", "GET /submit?resubmit={submission_id}"),
    *(("owner", f"POST /submissions/{{submission_id}}/{do}") for do in ("deactivate", "redeploy", "teardown")),
    ("owner", "POST /submissions/{submission_id}/evaluate"),
    *(("admin", f"POST /submissions/{{submission_id}}/{do}") for do in ("pin", "unpin")),
    *(("admin", f"{method} /api/v1/downloads") for method in ("GET", "DELETE")),
    ("admin", "POST /api/v1/submissions/{submission_id}/pin"),
    ("admin", "POST /api/v1/submissions/{submission_id}/unpin"),
    ("admin", "PUT /api/v1/routes/{name}", {"leader": True}),
    ("admin", "DELETE /api/v1/routes/{name}"),
    ("admin", "POST /api/v1/preparation", {"count": 1}),
    ("admin", "GET /api/v1/verdicts/next?judge=j"),
    ("admin", "POST /api/v1/battles/{battle_id}/verdict", {"judge": "j", "winner": "a"}),
    ("admin", "POST /api/v1/judgings", {"judge": {"submission_id": "x"}}),
    ("admin", "POST /api/v1/auditions/{audition_id}/battles"),
    ("admin", "POST /auditions/{audition_id}/battles"),
    ("admin", "GET /arena/finalists?job=1"),
    ("admin", "GET /api/v1/voters"),
    ("admin", "POST /api/v1/voters/{number}/void"),
    ("admin", "POST /api/v1/voters/{number}/restore"),
    ("admin", "POST /api/v1/keys", {"name": "new"}),
    ("admin", "GET /api/v1/keys"),
    ("admin", "POST /api/v1/keys/{id_or_name}/revoke"),
    ("admin", "POST /api/v1/invites"),
    ("admin", "GET /api/v1/export/{kind}"),
    ("admin", "POST /api/v1/imports"),
    ("admin", "GET /api/v1/imports"),
    ("admin", "DELETE /api/v1/imports/{import_id}"),
    ("admin", "DELETE /api/v1/characters/{character_id}"),
    ("admin", "GET /admin"),
    ("admin", "POST /admin"),
    ("admin", "POST /admin/import"),
]


def test_every_route_is_in_the_table():
    app = create_app(SimpleNamespace(settings=Settings(home="unused", chaiverse_api=True)))
    listed = {line[1].partition("?")[0] for line in TABLE}
    listed = {re.sub(r"^(POST /submissions/\{\w+\})/\w+", r"\1/{action}", each) for each in listed}
    served = {
        f"{method} {route.path}" if route.methods else f"GET {route.path}/base.css"
        for route in iter_route_contexts(app.routes)
        for method in set(route.methods or ["GET"]) - {"HEAD"}
    }
    assert served - {"GET /invite/"} == listed  # That one only says that a link is incomplete.


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("allowed")
    with Application(tmp_path_factory.mktemp("home"), chaiverse_api=True, allowed_folders=folder) as running:
        running.keys = {
            "nobody": "",
            "invite": running.http.post("/invites", json={}).json()["key"],
            **{rank: running.new_key(rank) for rank in ("developer", "owner")},
            "admin": running.http.post("/keys", json={"name": "admin", "admin": True}).json()["key"],
        }
        owner = Client(running.url, running.keys["owner"])
        running.model = owner.wait(owner.submit({"model_repo": str(folder)}).submission_id).submission_id
        running.audition = owner.audition([running.model]).audition_id
        with httpx2.Client(base_url=running.url, trust_env=False, timeout=600) as running.anyone:
            yield running


@pytest.mark.parametrize("line", TABLE, ids=lambda line: line[1])
def test_who_may_call(server, line):
    least, route, body = (*line, {})[:3]
    outcomes = {}
    for rank, key in server.keys.items():
        values = {
            "submission_id": server.model,
            "number": "1",
            "job_id": "1",
            "audition_id": server.audition,
            "kind": "votes",
            "change": "void",
            "key": key or "none",
        }
        method, path = re.sub(r"\{(\w+)\}", lambda name: values.get(name[1], "x"), route).split()  # noqa: B023
        sent = {"data": {"key": key}} if route == "POST /sign-in" else {} if method == "GET" else {"json": body}
        server.anyone.cookies.clear()
        status = server.anyone.request(method, path, headers={"Authorization": f"Bearer {key}"} if key else {}, **sent)
        outcomes[rank] = status.status_code if status.status_code in (401, 403) or status.is_server_error else "let in"
    refused = RANKS[: RANKS.index(least)]
    assert outcomes == {rank: "let in" if rank not in refused else 401 if rank == "nobody" else 403 for rank in RANKS}
