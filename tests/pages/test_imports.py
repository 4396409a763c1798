import csv
import json

import httpx2
import pytest

from tests.support.application import Application, invoke
from tests.support.cards import CARD, chat, encoded, png, versioned
from tests.support.models import BARE
from tests.support.servers import eventually
from tiltyard.client import TiltyardError
from tiltyard.files.output import write_rows, writing

MARKUP = "<script>alert(1)</script>"


@pytest.fixture(scope="module")
def running(tmp_path_factory, scripted):
    settings = {"safety_prompts": "imported", "safety_samples": 2, "quiet_seconds": 0}
    with Application(tmp_path_factory.mktemp("home"), **settings) as server:
        server.pages = httpx2.Client(
            base_url=server.client.url, headers=server.http.headers, trust_env=False, timeout=600
        )
        server.model, _ = (server.deploy(scripted, formatter=BARE | {"response_template": cue}) for cue in "45")
        yield server


@pytest.fixture
def server(running):
    yield running
    for each in running.client.imports():
        running.client.undo_import(each.import_id)


def upload(http, path="/imports", **files):
    return http.post(path, files=[("files", (name.replace("_", "."), data)) for name, data in files.items()])


def test_an_import_is_an_admins_and_all_or_nothing(server):
    good = {"a_json": json.dumps(CARD), "b_csv": "left,right,winner\nx,y,x\n"}
    assert upload(server.http_with(server.new_key("ann")), **good).status_code == 403
    refused = upload(server.http, **good, c_csv="left,right,winner\nx,y,x\nx,y,z\n")
    assert (refused.status_code, refused.json()["field"]) == (422, "c.csv, line 3")
    assert server.http.post("/imports", json={}).json()["field"] == "files"
    assert server.client.imports() == server.client.characters() == server.client.leaderboard().imported == []


def test_imported_votes_are_rated_apart_exported_as_such_and_undone(server, tmp_path):
    rows = f"{server.model},=cmd(),a\n" * 30 + f"{server.model},=cmd(),b\n" * 10 + f"{MARKUP},=cmd(),tie\n"
    (tmp_path / "votes.csv").write_text("model_a,model_b,winner\n" + rows)
    [report] = json.loads(invoke(server.home, "import", tmp_path / "votes.csv", "--json").stdout)
    board, record = server.client.leaderboard(), server.client.show(server.model)
    ratings = {each.model: each.rating for each in board.imported}
    assert (record.num_battles, record.celo_rating, record.imported_battles) == (0, None, 40)
    assert record.imported_rating - ratings["=cmd()"] == pytest.approx(191, abs=10)
    assert " leads" in board.imported_answer
    page = server.pages.get("/leaderboard").text
    assert ("&lt;script&gt;alert" in page, MARKUP in page) == (True, False)

    with writing(tmp_path / "out.csv") as file:
        write_rows(file, server.client.export("votes"), "csv")
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        assert {(row["source"], row["model_b"]) for row in csv.DictReader(file)} == {("imported: votes.csv", "'=cmd()")}
    again = server.client.import_files([tmp_path / "out.csv", tmp_path / "votes.csv"])
    assert [(each.import_id, each.added, each.known) for each in again] == [(None, 0, 41)] * 2

    server.pages.post("/admin", data={"do": "undo", "name": report["import_id"]})
    assert (server.client.show(server.model).imported_rating, list(server.client.export("votes"))) == (None, [])


def test_an_upload_may_be_larger_than_any_other_body(server):
    votes = "left,right,winner,note\n" + f"x,y,x,{'n' * 2**20}\n" * 17
    assert upload(server.http, a_csv=votes).json()[0]["added"] == 17
    assert "a.csv: 0 added, 17 already here" in upload(server.pages, "/admin/import", a_csv=votes).text


def test_a_submission_may_be_sent_or_pasted_in_any_format(server):
    toml = 'model_repo = "a/b"\n[generation_params]\ntop_k = 7'
    assert (
        server.http.post("/check", content=toml.encode("utf-16")).json()["submission"]["generation_params"]["top_k"]
        == 7
    )
    assert 'value="a/b"' in server.pages.post("/submit", data={"do": "paste", "pasted": toml}).text


def test_markup_in_a_log_is_text(server, tmp_path):
    (folder := tmp_path / "<script>alert(1)").mkdir()
    failed = server.wait(server.submit(folder)).submission_id
    log = server.pages.get(f"/submissions/{failed}").text.partition('id="log"')[2].partition("</section>")[0]
    assert ("&lt;script&gt;alert" in log, "<script>" in log) == (True, False)


def test_an_imported_character_is_in_the_cast_the_safety_check_and_battles(server, tmp_path):
    eventually(lambda: server.stage(server.model, "safety").state == "done")
    assert server.client.show(server.model).safety_prompt_set == "cast-1"
    card = png(chara=encoded(versioned(2, name=MARKUP, first_mes=f"{MARKUP} Evening.")))
    assert "a.png: 1 added" in upload(server.pages, "/admin/import", a_png=card, b_jsonl=chat("Hello", "Hi")).text
    card_id, chat_id = (each.character_id for each in server.client.characters())
    for path in ("/admin", "/arena", f"/arena/chat?character={card_id}", f"/playground?character={card_id}"):
        page = server.pages.get(path).text
        assert ("&lt;script&gt;alert" in page, MARKUP in page) == (True, False)
    assert (
        "Best of 2"
        in server.pages.post(f"/playground?character={chat_id}", data={"message": "Well?"}, follow_redirects=True).text
    )

    server.client.evaluate(server.model)
    eventually(lambda: server.client.show(server.model).safety_prompt_set.startswith("imported-"))
    assert server.client.prepare(count=5).conversations == 5
    eventually(lambda: not any(each.waiting for each in server.client.preparation().models))
    battle = server.client.next_battle()
    assert battle.conversation.bot_name in (MARKUP, "Zoë")

    server.client.vote(battle.battle_id, "a")
    [vote] = server.client.export("votes")
    reports = upload(server.http, own_json=json.dumps(vote), other_json=json.dumps(vote | {"vote_id": "ty" + "1" * 16}))
    assert [each["added"] for each in reports.json()] == [0, 1]
    assert [list(each) for each in server.client.export("votes")] == [list(vote)] * 2

    server.client.remove_character(card_id)
    assert server.client.preparation().conversations == 1
    with pytest.raises(TiltyardError, match="no imported character"):
        server.client.remove_character(card_id)
