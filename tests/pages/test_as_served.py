import asyncio
import re

import httpx2
import pytest

from tests.support.application import Application, invoke
from tests.support.arenas import add_models, add_votes
from tiltyard.records.database import Database
from tiltyard.settings import load_settings


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Application(tmp_path_factory.mktemp("home"), board_rules="num_battles<3") as running:
        running.pages = server_pages(running, headers=running.http.headers)
        running.when_empty = running.pages.get("/").text
        yield running


def server_pages(server, **options):
    return httpx2.Client(base_url=server.client.url, trust_env=False, timeout=600, **options)


def test_an_empty_yard_says_what_to_do_first(server):
    assert "Submit a model" in server.when_empty
    assert "a battle needs two deployed models" in server.pages.get("/arena/next").text.lower()


def test_every_page_needs_a_key_and_every_form_its_token(server):
    browser = server_pages(server)
    for path in ("/", "/arena", "/leaderboard", "/submit", "/submissions/x", "/playground", "/admin"):
        assert browser.get(path).status_code == 401
    assert browser.get("/sign-in?ticket=forged").status_code == browser.get("/invite/forged").status_code == 401

    link = invoke(server.home, "open").stdout.split()[-1].removesuffix("&next=/")
    entered = browser.get(f"{link}&next=//example.com")
    assert (entered.headers["Location"], "httponly" in entered.headers["Set-Cookie"].lower()) == ("/", True)
    assert [server_pages(server).get(again).status_code for again in (link, f"{link}==")] == [401, 401]
    assert server_pages(server, cookies={"tiltyard": link.partition("=")[2]}).get("/").status_code == 401
    form = {"do": "key", "name": "dan"}
    assert browser.post("/admin", data=form).status_code == 403
    form["csrf"] = re.search(r'name="csrf" value="(\w+)"', browser.get("/admin").text)[1]
    key = re.search(r'value="(ty_\w{50,})"', browser.post("/admin", data=form).text)[1]

    assert browser.post("/sign-in", data={"key": key, "next": "/submit"}).headers["Location"] == "/submit"
    assert (browser.get("/submit").status_code, browser.get("/admin").status_code) == (200, 403)
    server.http.post("/keys/dan/revoke")
    assert browser.get("/submit").status_code == 401


def test_the_board_is_sorted_filtered_and_paged(server):
    def fill(session):
        first, second, third, *_ = models = add_models(session, load_settings(server.home), 52)
        add_votes(session, first, second, "aaab")
        add_votes(session, second, third, "aa")
        return models

    first, second, third, *_ = asyncio.run(Database(server.home).write(fill))

    def listed(query):
        return re.findall(
            r'<td class="name">\s*<a href="/submissions/([^"]+)"', server.pages.get(f"/leaderboard?{query}").text
        )

    assert (listed("")[:3], listed("reverse=1")[:3]) == ([first, second, third], [third, second, first])
    assert listed("sort=battles")[:3] == [second, first, third]
    assert (len(listed("search=&status=")), len({*listed(""), *listed("page=2")})) == (50, 52)
    assert (listed("eligible=on"), listed("search=_V52")) == ([first, second], [first.replace("_v1", "_v52")])
    page = server.pages.get("/leaderboard").text
    assert "rule num_battles&lt;3" in page
    assert "75%</a> <small>of&nbsp;4" in page
    assert "such as 2026" in server.pages.get("/leaderboard?votes_since=soon").text

    server.pages.post("/admin/routes", data={"name": "app", f"share of {first}": "3", f"share of {second}": "1"})
    assert server.client.routes()[0].weights == {first: 3, second: 1}
    server.pages.post("/admin/voters", data={"do": "void", "number": "1"})
    assert server.client.show(first).num_battles == 3
