import itertools
import json
import re

import pytest
from playwright.sync_api import expect

from tests.support import actors
from tests.support.arenas import plant_wins
from tests.support.browser import DESKTOP, PHONE, fits, serious_findings, vote
from tests.support.cards import CARD
from tests.support.endpoints import saying
from tests.support.yard import HOSTILE, long_reply, yard_of

LONG = "Mistral-Nemo-12B-ArliAI-RPMax-v1.2-abliterated-slerp-epoch"


@pytest.fixture(scope="module")
def yard(tmp_path_factory, browser):
    with yard_of(browser, tmp_path_factory.mktemp("home")) as running:
        running.mock.answer = lambda body: (
            saying(actors.ACTORS[body["model"]](body)) if actors.is_a_scene(body) else long_reply(body)
        )
        running.models = [running.add("sound", "epoch3", temperature=x) for x in (0.7, 0.9)] + [running.add("looper")]
        yield running


def answer(page):
    return page.get_by_role("region", name="The answer")


def test_the_front_page_leads_from_an_audition_through_votes_to_a_model_to_ship(yard):
    old, new, looper = yard.models
    with yard.open("/") as page:
        answer(page).get_by_role("link", name="Run an audition").click()
        expect(page.get_by_role("checkbox", checked=True)).to_have_count(3)
        yard.client.wait_for_audition(yard.client.audition(yard.models, scenes=2, turns=2).audition_id)
        page.goto(yard.url)
        expect(answer(page)).to_contain_text(re.compile("Nobody has voted.*In the latest audition: epoch3 v", re.S))

        yard.prepare(2)
        plant_wins(yard.home, 12, (new, old), (new, looper), (old, looper), (new, looper), (old, looper))
        plant_wins(yard.home, 8, (old, new))
        page.reload()
        expect(answer(page)).to_contain_text(
            re.compile(r"epoch3 v2 leads. It is \d\d% likely to be better than epoch3 v1; about \d+ more")
        )
        answer(page).get_by_role("link", name="Vote on these two").click()
        vote(page, "A is better")
        assert sorted(re.findall("epoch3 v.", page.locator(".rivals").inner_text())) == ["epoch3 v1", "epoch3 v2"]
        page.get_by_role("link", name="Next battle").click()
        expect(page.locator("#ballot")).to_have_attribute("action", re.compile("among="))

        plant_wins(yard.home, 30, (new, old))
        page.goto(f"{yard.url}/leaderboard?utm_source=chat")
        expect(page.locator(".board .rank")).to_have_text(["1", "2", "3"])
        answer(page).get_by_role("link", name="Ship this one").click()
        expect(page.locator("#use")).to_contain_text(new)
        expect(page.locator("#use")).to_be_in_viewport()


def test_a_comparison_keeps_its_sources_apart_and_hides_replies_that_could_be_voted_on(yard):
    yard.prepare(1)
    with yard.open("/compare") as page:
        page.get_by_label("This one", exact=False).first.select_option(label="epoch3 v2")
        page.get_by_label("And this one").select_option(label=f"looper {HOSTILE}")
        page.get_by_role("button", name="Compare").click()

        def part(title):
            return page.locator("section", has=page.get_by_role("heading", name=title))

        expect(part("People's votes")).to_contain_text(re.compile("epoch3 v2 is over 99%.*24 of 24", re.S))
        expect(part("Faults").locator("tr", has_text="Loops")).to_have_text("Loops0%100%")
        expect(part("Keep rate")).to_contain_text("Nobody has played")
        expect(part("A judge")).to_contain_text("No judge")
        expect(part("Settings that differ").locator("tr", has_text="temperature")).to_have_text("temperature0.91.0")
        expect(part("Their replies")).to_contain_text("I will not forget it.")
        expect(part("Their replies")).not_to_contain_text("turns away")
        page.get_by_role("button", name="give up voting").click()
        expect(part("Their replies")).to_contain_text("turns away")
        page.goto(f"{yard.url}/arena/next")
        expect(page.locator("h1")).to_have_text("That's all for now")


def test_filters_keep_the_order_and_name_dates_that_are_the_wrong_way_round(yard):
    with yard.open("/leaderboard") as page:
        page.get_by_role("link", name="Rating").click()
        page.get_by_text("Search, sort and filter").click()
        page.get_by_label("Name or developer").fill("epoch")
        page.get_by_role("button", name="Apply").click()
        expect(page.locator(".board td.name > a")).to_have_text(["epoch3 v1", "epoch3 v2"])
        page.get_by_label("Votes from").fill("2026-05-02")
        page.get_by_label("Votes until").fill("2026-05-01")
        page.get_by_role("button", name="Apply").click()
        expect(page.locator(".callout")).to_contain_text("wrong way round")


def test_routes_are_picked_shown_with_shares_and_edited(yard):
    stopped = yard.add("sound", "spare")
    with yard.open("/admin/routes", **PHONE) as page:
        for attempt in range(2):
            page.get_by_label("Route's name").fill("app")
            page.get_by_label("epoch3 v2").first.fill("3" if attempt == 0 else "7")
            page.get_by_label("spare").first.fill("1")
            page.get_by_role("button", name="Make the route").click()
            expect(page.locator(".card.listing")).to_contain_text("75% to epoch3 v2")
        expect(page.get_by_role("alert")).to_contain_text("already named app")
        yard.client.teardown(stopped)
        page.reload()
        expect(page.locator(".card.listing")).to_contain_text("25% to spare files deleted")
        page.get_by_role("link", name="Edit app").click()
        page.get_by_label("spare").first.fill("")
        page.get_by_role("button", name="Save").click()
        expect(page.locator(".card.listing")).to_contain_text("100% to epoch3 v2")


def test_keys_of_one_name_differ_and_the_one_in_use_cannot_be_revoked(yard):
    yard.new_key("dan"), yard.new_key("dan")
    with yard.open("/admin") as page:
        assert len(set(page.locator("#keys li", has_text="dan").all_inner_texts())) == 2
        expect(page.locator("#keys li", has_text="local")).to_contain_text("in use here")


def test_an_admin_finds_a_rigger_sees_the_board_without_it_and_voids_it(yard):
    looper = yard.models[2]
    honest = [(x.submission_id, x.celo_rating, x.celo_upper) for x in yard.client.leaderboard().rows]
    with yard.http_with(yard.new_key("mallory")) as rigger:
        battle = rigger.get("/battles/next").json()["battle_id"]
        while looper not in (reveal := rigger.post(f"/battles/{battle}/vote", json={"winner": "tie"}).json()).values():
            battle = rigger.get("/battles/next", params={"voter_id": "scout"}).json()["battle_id"]
        for number in range(80):
            ballot = {"winner": "a" if reveal["model_a"] == looper else "b", "voter_id": f"made up {number}"}
            rigger.post(f"/battles/{battle}/vote", json=ballot)
    with yard.open("/leaderboard", **PHONE) as page:
        expect(page.locator(".callout")).to_contain_text("the key mallory")
        page.goto(f"{yard.url}/admin/voters")
        card = page.get_by_role("region").first
        expect(card).to_contain_text(re.compile("mallory.*looks rigged.*81 voters.*move looper .* up", re.S))
        card.get_by_role("link", name="See the board without").click()
        expect(answer(page)).to_contain_text("epoch3 v2 leads, and that is settled")
        page.go_back()
        card.get_by_role("button", name="Void the votes").click()
        expect(page.get_by_role("region", name="mallory")).to_contain_text("voided")
    assert [(x.submission_id, x.celo_rating, x.celo_upper) for x in yard.client.leaderboard().rows] == honest


@pytest.mark.parametrize(("scheme", "device"), [("light", DESKTOP), ("dark", PHONE)], ids=["light", "dark-phone"])
def test_every_page_is_accessible_fits_the_screen_and_needs_no_manual(yard, scheme, device):
    yard.http.post("/imports", files={"files": (f"{LONG}.json", json.dumps(CARD))})
    _, new, looper = yard.models
    paths = ["/", "/leaderboard", f"/compare?a={new}&b={looper}", "/submit", "/arena", "/arena/chat", "/auditions"]
    paths += ["/playground", "/admin", "/admin/routes", "/admin/voters?by=voter", "/sign-in", "/submissions/none"]
    with yard.open("/", color_scheme=scheme, **device) as page:
        for path in (*paths, f"/submissions/{new}", f"/submissions/{looper}/teardown"):
            page.goto(yard.url + path)
            assert not re.search(r"torndown|Eligible|\bGroup\b|\bPin\b|Retries battle", page.inner_text("main")), path
            page.evaluate("document.querySelectorAll('details').forEach((each) => each.open = true)")
            assert (page.locator("main img").count(), fits(page), serious_findings(page)) == (0, True, []), path
            ends = page.locator("main :is(a, button, td):visible").evaluate_all(
                "(all) => all.map((each) => each.getBoundingClientRect().right)"
            )
            assert max(ends, default=0) <= device["viewport"]["width"], path


def test_twenty_long_names_are_whole_and_apart_in_the_charts_and_all_are_listed(yard):
    names = [f"{LONG}{number}" for number in range(17)]
    for model in [yard.add("sound", name) for name in names]:
        list(yard.client.logs(model, follow=True))
    with yard.open("/leaderboard?status=deployed", **PHONE) as page:
        chart = page.get_by_role("figure", name="Family friendly")
        assert set(names) < set(chart.locator(".name").all_inner_texts())
        expect(chart.locator(".axis text")).to_have_text(["0%", "25%", "50%", "75%", "100%"])
        boxes = [each.bounding_box() for each in chart.locator(".name").all()]
        assert all(a["y"] + a["height"] <= b["y"] for a, b in itertools.pairwise(boxes))
        assert (len(boxes), fits(page)) == (20, True)
        expect(page.locator(".board tbody tr").first).to_contain_text("of 1")
        page.goto(yard.url)
        expect(page.locator("section", has_text="Running (20)").locator(".name")).to_have_count(20)
