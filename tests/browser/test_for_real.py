"""What a mock hides: real models, a real proxy with TLS, and a second browser."""

import re
import shutil

import pytest
from marionette_driver import By, Keys
from marionette_driver.marionette import Marionette
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE, fits, serious_findings, tab, vote
from tests.support.models import REAL_MODEL
from tests.support.proxy import free_port, nginx
from tests.support.servers import eventually
from tests.support.yard import Yard
from tiltyard.client import Conversation

TLS = {"ignore_https_errors": True}


@pytest.fixture(scope="module")
def yard(tmp_path_factory, browser):
    port = free_port()
    with Yard(
        tmp_path_factory.mktemp("home"), quiet_seconds=0, safety_samples=1, public_url=f"https://127.0.0.1:{port}"
    ) as yard:
        yard.browser, yard.public = browser, f"https://127.0.0.1:{port}"
        for name, temperature in (("calm", 0.3), ("wild", 5)):
            params = {"temperature": temperature, "top_k": 0, "max_output_tokens": 12, "best_of": 1}
            model = yard.deploy(REAL_MODEL, formatter="auto", name=name, **params)
            for job in yard.client.jobs():
                if job.submission_id == model:
                    yard.http.post(f"/jobs/{job.job_id}/cancel")
        topics = ("dog", "cat", "ship", "moon", "loaf", "king", "river", "fire", "horse", "book", "storm", "tree")
        yard.client.prepare([Conversation().then("user", f"Tell me about a {topic}.") for topic in topics])
        eventually(lambda: not any(each.waiting for each in yard.client.preparation().models))
        with nginx(tmp_path_factory.mktemp("nginx"), port, yard.url) as yard.outage:
            yield yard


def test_friends_votes_through_the_proxy_find_the_real_model_that_makes_sense(yard):
    link = yard.invite("sam")
    assert link.startswith(yard.public)
    with tab(yard.browser, link, **PHONE, **TLS) as page:
        assert [(each["secure"], each["httpOnly"]) for each in page.context.cookies()] == [(True, True)]
        page.get_by_role("link", name="Start").click()
        for number in range(1, 11):
            expect(page.get_by_label(f"{number} of 10")).to_be_visible()
            # A simulated voter, who prefers the reply with more everyday words.
            a, b = (
                len(re.findall(r"\b(?:a|the|is|of|and|to|I|you|in|that)\b", x))
                for x in page.locator(".reply").all_inner_texts()
            )
            vote(page, "A is better" if a > b else "B is better" if b > a else "It's a tie")
            page.get_by_role("link", name=re.compile("Next battle|See how")).click()
        expect(page.locator("main")).to_contain_text("By your votes alone, calm leads")
    with tab(yard.browser, yard.client.sign_in_link().replace(yard.url, yard.public), **DESKTOP, **TLS) as page:
        expect(page.get_by_role("region", name="The answer")).to_contain_text("calm leads")
        page.get_by_role("link", name="Compare the two").click()
        expect(page.locator("main")).to_contain_text(re.compile(r"135M, 0\.\d+ GB.*temperature0\.35\.0", re.S))
        assert (fits(page), serious_findings(page)) == (True, [])


def test_a_502_from_the_proxy_loses_nothing(yard):
    with tab(
        yard.browser, yard.client.sign_in_link().replace(yard.url, yard.public) + "&next=/arena/chat", **PHONE, **TLS
    ) as page:
        page.locator("#message").fill("Is the bread warm?")
        for act, result in (
            (page.get_by_role("button", name="Send").click, page.locator("#ballot")),
            (
                lambda: (page.get_by_role("button", name="A is").click(), page.clock.run_for(3000)),
                page.get_by_text("Your vote is in"),
            ),
        ):
            yard.outage.touch()
            act()
            expect(page.get_by_role("alert")).to_contain_text("Nothing is lost, so please try again")
            expect(page.locator("main")).to_contain_text("Annie")
            yard.outage.unlink()
            act()
            expect(result).to_be_visible()
            expect(page.get_by_role("alert")).to_be_empty()
        expect(page.locator(".scene .turn.user")).to_contain_text("Is the bread warm?")


@pytest.fixture
def firefox(tmp_path):
    if not (program := shutil.which("firefox-esr") or shutil.which("firefox")):
        pytest.skip("firefox is not on the PATH")
    options = {"headless": True, "prefs": {"network.dns.disabled": True}, "gecko_log": str(tmp_path / "log")}
    driver = Marionette(port=free_port(), bin=program, workspace=str(tmp_path), startup_timeout=600, **options)
    try:
        driver.start_session({"acceptInsecureCerts": True})
        driver.timeout.implicit = 120
        yield driver
    finally:
        driver.cleanup()


def test_in_firefox_a_chat_outlasts_a_reload_and_a_vote_is_revealed(yard, firefox):
    def find(selector):
        return firefox.find_element(By.CSS_SELECTOR, selector)

    before = yard.votes("local")
    firefox.navigate(yard.client.sign_in_link().replace(yard.url, yard.public) + "&next=/arena/chat")
    find("#message").send_keys("What is for tea?", Keys.ENTER)
    find("#ballot:not([inert])")
    find("#message").send_keys("and after that")
    firefox.refresh()
    assert find("#message").get_property("value") == "and after that"
    assert firefox.execute_script("return document.documentElement.scrollHeight <= innerHeight + 1")
    find("#ballot:not([inert]) button.b").click()
    assert re.match("B was (calm|wild)", find(".rival.chosen h3:has(.badge)").text)
    assert yard.votes("local") == before + 1
    for path in ("/", "/leaderboard", "/compare?a=calm&b=wild", "/submit", "/submissions/calm", "/admin"):
        firefox.navigate(yard.public + path)
        assert find("h1").text != "That didn't work"
        assert firefox.execute_script("return document.documentElement.scrollWidth <= innerWidth"), path
