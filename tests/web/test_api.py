import re

import pytest

from tests.support.application import Application
from tests.support.chaiverse import STRAY_BRACE
from tests.support.models import scripted_model
from tiltyard.client import Client, TiltyardError


@pytest.fixture(scope="module")
def allowed(tmp_path_factory):
    return scripted_model(tmp_path_factory.mktemp("allowed") / "model")


@pytest.fixture(scope="module")
def server(tmp_path_factory, allowed):
    with Application(tmp_path_factory.mktemp("home"), allowed_folders=allowed.parent) as running:
        yield running


def test_the_stray_brace_is_refused_in_the_request(server):
    response = server.http.post("/submissions", json=STRAY_BRACE)
    assert (response.status_code, response.headers["content-type"]) == (422, "application/problem+json")
    assert response.json()["field"] == "formatter.response_template"
    assert 'a lone "}"' in response.json()["detail"]
    assert not [each for each in server.client.submissions() if each.model_repo == STRAY_BRACE["model_repo"]]


@pytest.mark.parametrize(
    ("path", "body", "field", "words"),
    [
        ("/submissions", "{", None, "not a JSON object"),
        ("/submissions", "[]", None, "not a JSON object"),
        ("/submissions", "", None, "not a JSON object"),
        (
            "/submissions",
            '{"model_repo": "a/b", "generation_params": {"top_p": NaN}}',
            "generation_params.top_p",
            "up to 1",
        ),
        ("/submissions", '{"model_repo": "a/b", "\\ud83d": 1}', None, "unicode"),
        ("/submissions", '{"model_repo": "a/b", "reward_model": "a\\u0000"}', "reward_model", "character 2 is a NUL"),
        ("/battles", '{"chat_histroy": []}', "chat_histroy", "Did you mean chat_history?"),
        ("/battles", '{"chat_history": [{"sender": "user"}]}', "chat_history.0.message", "required"),
        ("/battles", '{"memory": "\\ud83d"}', "memory", "unicode"),
        ("/submissions/x/chat", '{"seed": "soon"}', "seed", "whole number"),
        ("/keys", '{"name": "two words"}', "name", "letters"),
    ],
)
def test_bad_input_gets_a_problem_that_names_the_field(server, path, body, field, words):
    response = server.http.post(path, content=body, headers={"Content-Type": "application/json"})
    assert (response.status_code, response.json()["field"]) == (422, field)
    assert words in response.text


def test_the_openapi_document_is_whole(server):
    document = server.http.get(f"{server.client.url}/openapi.json")
    schemas = document.json()["components"]["schemas"]
    assert set(re.findall(r'"#/components/schemas/([^"]+)"', document.text)) <= set(schemas)
    assert {"/api/v1/submissions", "/v1/chat/completions", "/v1/models/{name}:predict"} <= set(document.json()["paths"])


def test_with_no_flags_it_refuses_a_foreign_host_or_origin(server):
    for header, value, code in (
        ("Host", "a.example", "foreign_host"),
        ("Origin", "http://a.example", "foreign_origin"),
    ):
        for path in ("/api/v1/leaderboard", "/sign-in", "/v1/models"):
            response = server.http.get(server.url + path, headers={header: value})
            assert (response.status_code, code in response.text) == (403, True)
        for path in ("/healthz", "/livez", "/metrics"):
            assert server.http.get(server.url + path, headers={header: value}).status_code == 200
    assert server.http.get("/leaderboard", headers={"Origin": server.url}).status_code == 200


@pytest.mark.parametrize("declared", [True, False])
def test_a_body_that_is_too_large_gets_a_problem_that_names_the_limit(server, declared):
    body = b" " * (16 * 2**20 + 1)
    response = server.http.post("/check", content=body if declared else iter([body]))
    assert (response.status_code, response.json()["code"], "16 MiB" in response.text) == (413, "over_limit", True)


def test_ids_have_64_bits(server):
    assert [server.http.post(f"/voters/{n}/void").status_code for n in (2**63 - 1, 2**63)] == [404, 422]


def test_chaiverses_routes_are_off_by_default(server):
    for path in ("leaderboard", "competitions", "models/"):
        assert server.http.get(f"{server.client.url}/chaiverse/{path}").status_code == 404


def test_a_revoked_key_stops_working_and_keys_are_stored_as_hashes(server):
    key = server.new_key("cleo")
    cleo = server.http_with(key)
    assert cleo.get("/leaderboard").status_code == 200
    assert cleo.post("/keys", json={"name": "cleo", "admin": True}).status_code == 403
    assert not any(key.encode() in file.read_bytes() for file in server.home.glob("*.db*"))
    server.http.post("/keys/cleo/revoke").raise_for_status()
    assert cleo.get("/leaderboard").status_code == 401


def test_others_may_read_a_submission_but_only_its_owner_may_change_it(server, allowed):
    ann, bob = Client(server.client.url, server.new_key("ann")), server.http_with(server.new_key("bob"))
    record = ann.submit({"model_repo": str(allowed)})
    assert (record.status, record.developer_uid, record.is_internal_developer) == ("pending", "ann", False)
    assert (record.celo_rating, record.family_friendly_score, record.latencies) == (None, None, None)
    path = f"/submissions/{record.submission_id}"
    assert bob.get(path).status_code == 200
    assert bob.get(f"{path}/events").status_code == 403
    for action in ("resubmit", "deactivate", "redeploy", "teardown", "evaluate"):
        assert bob.post(f"{path}/{action}").status_code == 403
    assert ann.teardown(record.submission_id).status == "torndown"
    with pytest.raises(TiltyardError, match="is torndown, so it can't become inactive"):
        ann.deactivate(record.submission_id)


def test_a_developer_may_name_only_allowed_folders(server, allowed, scripted):
    dan = server.http_with(server.new_key("dan"))
    for folder in (scripted, allowed / ".." / ".." / scripted.parent.name / scripted.name):
        draft = {"model_repo": str(folder)}
        for path, body in (
            ("/submissions", draft),
            ("/check", draft),
            ("/preview", {"submission": draft, "conversation": {}}),
        ):
            assert dan.post(path, json=body).json()["code"] == "folder_not_allowed"
    preview = dan.post("/preview", json={"submission": {"model_repo": str(allowed)}, "conversation": {}}).json()
    assert preview["model_input"].endswith("<START>\nBot:")


def test_the_list_is_paged_newest_first(server, tmp_path):
    made = [server.submit(tmp_path / "nothing") for _ in range(3)]
    first = server.http.get("/submissions", params={"limit": 2}).json()
    second = server.http.get("/submissions", params={"limit": 1, "cursor": first["next_cursor"]}).json()
    assert [row["submission_id"] for row in first["rows"] + second["rows"]] == made[::-1]


def test_the_homes_key_is_not_sent_to_another_address(server):
    other_name = server.client.url.replace("127.0.0.1", "localhost")
    with pytest.raises(TiltyardError, match="no key was sent"):
        Client(other_name, home=server.home).leaderboard()
