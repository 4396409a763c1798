"""An audition's report: as files, as pages, in the terminal, and on the board."""

import html
import json
import re
import threading
from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt

from tests.support.actors import acting, actor, sound
from tests.support.application import Application, invoke
from tests.support.arenas import plant_wins
from tests.support.browser import PHONE, chromium, serious_findings, tab
from tests.support.endpoints import API_KEY, MockEndpoint, saying
from tests.support.servers import eventually
from tiltyard.cli.terminal import out
from tiltyard.client import Client
from tiltyard.prompt.conversation import Conversation
from tiltyard.submission.auditions import Mark
from tiltyard.web.pages.highlights import pieces
from tiltyard.web.pages.model_card import escaped

NAME = "<img src=x> a|b `c` [d](http://e.test) [red]f"
SAID = "<script>alert(1)</script> | ![i](//e.test/i) \x1b[2J\n# www.e.test ``` "
CARD = Conversation(bot_name="Zenobia", memory="Zenobia keeps the lighthouse, the lantern and the ledger. " * 3)
GITHUBS = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def answer(body):
    if body["model"] == "judge":
        return saying("<b>Dull</b> as ditchwater. Score: 2")
    if body["model"] == "rude" and len(body["messages"][0]["content"]) > 100:
        return saying(f"{sound(body)} {SAID}I will not forget it." + " I will not forget it." * 7)
    return saying("Hello there, and welcome.") if body["model"] == "rude" else acting(body)


@pytest.fixture(scope="module")
def mock():
    with MockEndpoint() as running:
        running.answer = answer
        yield running


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Application(tmp_path_factory.mktemp("home")) as running:
        yield running


def hold(client, models, **options):
    started = client.audition(models, **options)
    eventually(lambda: client.job(started.job.job_id).ended_at)
    return client.show_audition(started.audition_id, transcripts=True)


def page(server, path, status=200, **options):
    response = server.http.get(server.url + path, **options)
    assert response.status_code == status
    return response.text


@pytest.fixture(scope="module")
def held(server, mock, scripted, tmp_path_factory):
    """By a developer with a name, of a model in a folder, one with a key, a hostile one and one that fails."""
    key = server.http.post("/keys", json={"name": "philippa", "admin": True}).json()["key"]
    models = [
        actor(mock.url, "sound") | {"endpoint": {"url": mock.url, "model": "sound", "api_key": API_KEY}},
        actor(mock.url, "rude") | {"model_name": NAME},
        {"model_repo": str(scripted), "generation_params": {"max_output_tokens": 4, "max_input_tokens": 256}},
        str(tmp_path_factory.mktemp("empty")),
    ]
    judging = {"judge_endpoint": {"url": mock.url, "model": "judge"}, "judge_key": API_KEY, "rubric": {"wit": "Funny?"}}
    with Client(server.url, key) as client:
        found = hold(client, models, scenes=2, turns=4, characters=[CARD.then("bot", "Mind the stairs.")], **judging)
    assert [each.state for each in found.models] == ["done", "done", "done", "failed"]
    return found


class Elements(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.ids, self.addresses, self.text = set(), [], [], ""
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.ids += [value for name, value in attrs if name == "id"]
        self.addresses += [value for name, value in attrs if name in ("href", "src")]

    def handle_data(self, data):
        self.text += data.replace("\u2060", "")


@pytest.mark.parametrize("form", ["html", "md"])
def test_a_published_file_holds_nothing_private_unless_asked(server, held, scripted, tmp_path_factory, form):
    text = server.client.publish_audition(held.audition_id, form)
    shown = Elements(text if form == "html" else GITHUBS.render(text)).text
    private = [API_KEY, "philippa", "127.0.0.1", "Zenobia", "Mind the stairs"]
    private += [str(scripted.parent), str(tmp_path_factory.getbasetemp())]
    assert [each for each in private if each in text + shown] == []
    assert all(each.name in shown for each in held.models)
    assert "Zenobia" in server.client.publish_audition(held.audition_id, form, own_characters=True)


def test_a_published_file_takes_its_examples_and_phrases_from_the_scenes_that_it_shows(server, mock, monkeypatch):
    def worn(body):
        whose = "Zenobia's" if "Zenobia" in body["messages"][0]["content"] else "her"
        return saying(f"A shiver runs down {whose} spine." + " I will not forget it." * 8)

    monkeypatch.setattr(mock, "answer", worn)
    own = [CARD.then("bot", f"Mind step {number}.") for number in range(3)]
    found = hold(server.client, [actor(mock.url, "worn")], scenes=4, turns=1, characters=own)
    server.client.deactivate(found.models[0].submission_id)
    assert {each.scene_id[:4] for each in found.models[0].examples if each.fault == "loops"} == {"own-"}
    text = server.client.publish_audition(found.audition_id)
    assert ("zenobia" in text.lower(), "shiver runs down her spine" in text) == (False, True)
    assert f"{found.scenes[3].title}, turn 1" in Elements(text).text


def test_the_html_file_loads_nothing_and_every_link_lands_in_it(server, held):
    text = server.client.publish_audition(held.audition_id)
    found = Elements(text)
    assert not found.tags & {"script", "img", "iframe"}
    assert not re.search(r"url\(|@import", text)
    assert set(found.addresses) - {f"#{each}" for each in found.ids} == {"data:,"}
    assert len(found.ids) == len(set(found.ids))
    assert found.text.index(held.answer[0]) < found.text.index("Chance of fewest faults")
    assert re.search(r"<mark[^>]*>[^<]*I will not forget it", text)
    assert all(each in found.text for each in ("A private character", "Not recalled", "<script>alert(1)</script>"))
    counts, _, opinion = found.text.rpartition("A judge's opinion")
    assert ("<b>Dull</b>" in counts, "<b>Dull</b>" in opinion) == (False, True)


def test_the_markdown_is_short_and_a_hostile_name_stays_in_its_cell(server, held, tmp_path):
    invoke(server.home, "auditions", "show", held.audition_id, "--out", tmp_path / "card.md")
    text = (tmp_path / "card.md").read_text("utf-8")
    rendered = GITHUBS.render(text)
    assert len(text.splitlines()) < 70
    assert not Elements(rendered).tags & {"a", "img", "script", "code", "h1"}
    assert NAME in [Elements(cell).text for cell in re.findall(r"<td>(.*)</td>", rendered)]
    assert re.search(r"⟦<strong>[^<]*I will not forget it", rendered)


@pytest.mark.parametrize(
    "text",
    [NAME, "1. a", "2) b", "- c", "+ d", "---", "# e", "> f", "g\\|h\\", "&lt; ~~i~~ _j_ $k$", "1.5 l", "m@e.test"],
)
def test_text_stays_text_in_markdown(text):
    for around in ("{}", "| {} |\n|---|"):
        found = Elements(GITHUBS.render(around.format(escaped(text))))
        assert (found.text.strip(), found.tags - {"p", "table", "thead", "tr", "th"}) == (text, set())
    assert not re.search(r"://|@\w|www\.", escaped(text + SAID))


def test_marks_that_overlap_lose_no_text(held):
    marks = {
        "faults": [Mark(name="loops", start=1, end=4), Mark(name="parrots", start=3, end=6)],
        "stock_phrases": [Mark(name="stock", start=5, end=7)],
    }
    assert pieces(held.transcripts[0].turns[0].model_copy(update={"reply": "abcdefgh", **marks})) == [
        ("a", [], False),
        ("bc", ["loops"], False),
        ("d", ["loops", "parrots"], False),
        ("e", ["parrots"], False),
        ("f", ["parrots"], True),
        ("g", [], True),
        ("h", [], False),
    ]


def test_the_terminal_gives_the_answer_first_within_80_columns(server, held, monkeypatch):
    monkeypatch.setattr(out, "_width", 80)
    shown = invoke(server.home, "auditions", "show", held.audition_id).stdout
    flowed = " ".join(shown.split())
    assert (flowed.startswith(held.answer[0]), max(map(len, shown.splitlines())) <= 80) == (True, True)
    assert (NAME in flowed, "\x1b" in shown, "\n# www" in shown) == (True, False, False)
    assert re.search(r"Loops: 8 of 8\. From [^⟦]*⟦[^⟧]*I will not forget it", flowed)
    assert flowed.index("Loops: 8 of 8") < flowed.index("The opinion of the judge") < flowed.index("ditchwater")
    for step in ("--out report.html", f"{server.url}/auditions/{held.audition_id}", f"battle {held.audition_id}"):
        assert step in shown


def test_the_pages_show_the_owner_everything_and_each_scene_by_itself(server, held):
    path = f"/auditions/{held.audition_id}"
    assert path in Elements(page(server, "/auditions")).addresses
    report, scene = (Elements(page(server, each)) for each in (path, f"{path}/scenes/1"))
    assert held.models[-1].failure.message[1:] in report.text
    assert ("x" in report.addresses + scene.addresses, "<script>alert(1)" in scene.text) == (False, True)
    assert {"s1-m1-t1", "s1-m3-t4"} <= set(scene.ids)
    assert (f"{path}/scenes/1#s1-m3-t1" in report.addresses, "Mind the stairs" in scene.text) == (True, True)
    assert page(server, f"{path}/report?form=md") == server.client.publish_audition(held.audition_id, "md")
    for bad, status in (("scenes/0", 404), ("scenes/3", 404), ("report?form=pdf", 422)):
        page(server, f"{path}/{bad}", status)
    newcomer = {"Authorization": f"Bearer {server.new_key('eve')}"}
    assert held.audition_id not in page(server, "/auditions", headers=newcomer)


def test_a_running_audition_shows_its_progress_and_one_model_needs_no_contest(server, mock, monkeypatch):
    may_answer = threading.Event()

    def slowly(body):
        if len(body["messages"][0]["content"]) > 1000 and len(body["messages"]) == 5:
            may_answer.wait()
        return acting(body)

    monkeypatch.setattr(mock, "answer", slowly)
    started = server.client.audition([actor(mock.url, "leaker")], scenes=1, turns=2)
    path = f"/auditions/{started.audition_id}"
    try:
        eventually(lambda: server.client.job(started.job.job_id).total)
        text = page(server, path)
        poll = html.unescape(re.search(r'hx-get="([^"]*)"', text)[1])
        assert ("<progress" in text, "The estimate for playing it all is" in text) == (True, True)
        assert "HX-Refresh" not in server.http.get(server.url + poll).headers
        assert all("Still to finish" in server.client.publish_audition(started.audition_id, x) for x in ("html", "md"))
    finally:
        may_answer.set()
    server.client.wait_for_audition(started.audition_id)
    assert server.http.get(server.url + poll).headers["HX-Refresh"] == "true"
    text = page(server, path)
    assert [each for each in ("hx-get", "finalist", "Chance of fewest") if each in text] == []
    assert "Recall wasn't measured" in text


def test_the_board_shows_clean_replies_and_says_when_a_judge_stands_in(server, mock):
    looper, other = (
        hold(server.client, [actor(mock.url, name) | {"model_name": f"board {name}"}], scenes=1, turns=turns).models[0]
        for name, turns in (("looper", 1), ("sound", 2))
    )
    for path, first, second in (("clean", other, looper), ("clean&reverse=true", looper, other)):
        text = page(server, f"/leaderboard?sort={path}").partition("<table")[2]
        assert text.index(first.name) < text.index(second.name)
    assert ("Clean replies" in text, "counted on different scenes" in page(server, "/leaderboard")) == (True, True)

    plant_wins(server.home, 12, (looper.submission_id, other.submission_id), source="judge")
    for sort, first, second in (("clean", other, looper), ("rating", looper, other)):
        shown = invoke(server.home, "leaderboard", "--sort", sort)
        assert shown.stdout.rindex(first.name) < shown.stdout.rindex(second.name)
    assert ("clean replies" in shown.stdout, "rank" in shown.stdout) == (True, False)
    assert "rated by a judge's verdicts" in shown.stderr
    for path in ("/", "/leaderboard", f"/submissions/{looper.submission_id}"):
        text = Elements(page(server, path)).text
        assert ("Judges' rating" in text, "a judge, which is a model" in text, "no votes" in text) == (
            True,
            True,
            False,
        )
    pair = "compare", looper.submission_id, other.submission_id
    assert "The chance that the judge prefers" in invoke(server.home, *pair).stdout
    assert json.loads(invoke(server.home, *pair, "--json").stdout)["source"] == "judge"
    unversioned = server.http.get("/compare", params={"a": looper.submission_id, "b": other.submission_id})
    assert unversioned.status_code == 409
    assert "12 verdicts of a model" in invoke(server.home, "show", looper.submission_id).stdout


def test_on_a_phone_it_fits_and_leads_from_a_quote_to_its_scene_and_on_to_battles(server, held):
    width = "document.documentElement.scrollWidth"
    link = f"{server.client.sign_in_link()}&next=/auditions/{held.audition_id}"
    with chromium() as browser, tab(browser, link, **PHONE) as shown:
        assert (serious_findings(shown), shown.evaluate(width)) == ([], 390)
        shown.locator(".quote a").first.click()
        assert shown.locator(".exchange:target mark").first.text_content()
        assert shown.evaluate(width) == 390
        shown.go_back()
        shown.get_by_role("button", name="Send the finalists to battles").click()
        shown.get_by_role("link", name="Start voting").click()
        assert shown.locator("h1").text_content() in [scene.bot_name for scene in held.scenes]
