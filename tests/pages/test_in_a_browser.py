import re

import pytest
from playwright.sync_api import expect

from tests.support.application import Application
from tests.support.arenas import plant_wins
from tests.support.browser import DESKTOP, PHONE, chromium, serious_findings, tab
from tests.support.endpoints import MockEndpoint, saying
from tests.support.models import BARE
from tests.support.servers import eventually
from tiltyard.client import Conversation

HOSTILE = "<img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture(scope="module")
def server(tmp_path_factory, browser):
    """With two models whose names and replies are hostile."""
    home = tmp_path_factory.mktemp("home")
    with MockEndpoint() as mock, Application(home, quiet_seconds=0, safety_samples=1) as running:
        mock.answer = lambda body: saying(f"*waves* {HOSTILE} [{len(body['model'])}](javascript:alert(1))")
        running.models = []
        for name in ("kestrel", "wren"):
            draft = {"endpoint": {"url": mock.url, "model": name}, "generation_params": {"best_of": 2}}
            record = running.client.submit({"submission_type": "function", "model_name": f"{name} {HOSTILE}", **draft})
            list(running.client.logs(record.submission_id, follow=True))
            running.models.append(record.submission_id)
        running.client.prepare([Conversation(memory=HOSTILE).then("user", f"{n} {HOSTILE}") for n in range(2)])
        eventually(lambda: not any(each.waiting for each in running.client.preparation().models))
        yield running


def signed_in(browser, server, path, **device):
    return tab(browser, f"{server.client.sign_in_link()}&next={path}", **device)


def test_a_friend_votes_from_an_invite_on_a_phone(browser, server):
    with signed_in(browser, server, "/admin") as admin:
        admin.get_by_label("Friend's name").fill("sam")
        admin.get_by_role("button", name="Make a link").click()
        link = admin.locator("#made").input_value()

    with tab(browser, link, **PHONE) as page:
        traffic = []
        page.on("response", lambda response: traffic.append(response.url))
        page.reload()
        expect(page.locator(".reply em")).to_have_text(["waves", "waves"])
        assert page.locator("main img, .reply a, nav").count() == 0
        assert page.evaluate("document.documentElement.scrollWidth") == 375
        seen = "".join(url + str((got := page.request.get(url)).headers) + got.text() for url in traffic)
        assert "Which reply is better?" in seen
        assert not any(name in seen for name in ("kestrel", "wren", "function_"))

        page.locator(".rival.b").tap()
        expect(page.locator(".chosen")).to_contain_text(re.compile(rf"B was (kestrel|wren) {re.escape(HOSTILE)}"))
        page.get_by_role("link", name="Next battle").tap()
        page.get_by_role("button", name="It's a tie").tap()
        page.get_by_role("link", name="Next battle").tap()
        expect(page.locator("h1")).to_have_text("That's all for now")
        assert page.goto(f"{server.client.url}/leaderboard").status == 403
    assert [each.votes for each in server.client.voters(name="sam")] == [2]


def test_a_live_battle_by_keyboard_alone_goes_on_from_the_winner(browser, server):
    with signed_in(browser, server, "/arena/chat") as page:
        expect(page.get_by_role("textbox")).to_be_focused()
        page.keyboard.type("a tart, please\n")
        expect(page.get_by_text("Which reply is better?")).to_be_focused()
        chosen = page.locator(".rival.b .reply").inner_text()
        page.keyboard.press("b")
        expect(page.get_by_role("textbox", name="Go on from the winner")).to_be_focused()
        page.keyboard.type("and tea\n")
        expect(page.locator(".turn")).to_contain_text(["Annie", "a tart, please", chosen, "and tea"])


def test_the_playground_opens_a_reply_to_its_candidates_and_prompt(browser, server):
    with signed_in(browser, server, "/playground") as page:
        for count, message in enumerate(("first words", "second words"), 1):
            page.get_by_role("textbox").fill(message)
            page.get_by_role("button", name="Send").click()
            expect(page.locator(".workings")).to_have_count(count)
        page.locator(".workings summary").last.click()
        expect(page.locator(".workings[open] tbody tr")).to_have_count(2)
        expect(page.locator(".workings[open] pre")).to_contain_text(re.compile("first words.*second words", re.S))


@pytest.mark.parametrize(("scheme", "device"), [("light", DESKTOP), ("dark", PHONE)], ids=["light", "dark-phone"])
def test_every_page_is_accessible_fits_the_screen_and_shows_text_as_text(browser, server, scheme, device):
    plant_wins(server.home, 3, server.models)
    paths = ["/", "/leaderboard", "/submit", "/arena", "/arena/next", "/playground", "/admin", "/sign-in"]
    with signed_in(browser, server, "/", color_scheme=scheme, **device) as page:
        for path in (*paths, f"/submissions/{server.models[0]}", "/submissions/none"):
            page.goto(server.client.url + path)
            page.evaluate("document.querySelectorAll('details').forEach((each) => each.open = true)")
            assert page.locator("main img").count() == 0, path
            assert page.evaluate("document.documentElement.scrollWidth") == device["viewport"]["width"], path
            assert serious_findings(page) == [], path


def test_a_player_sees_their_tally_asks_who_wrote_a_reply_and_deletes_the_chat(browser, server):
    server.client.set_route("tonight", dict.fromkeys(server.models, 1), blind=True)
    chat = Conversation().then("user", "Any ships?")
    kept = [server.client.chat("tonight", chat) for _ in range(2)][1]
    server.client.chat("tonight", chat.then("bot", kept.model_output).then("user", "Go on."))
    with signed_in(browser, server, "/play", **PHONE) as page:
        expect(page.get_by_role("region", name="Tally")).to_contain_text("1 of 1")
        reply, asked = page.get_by_role("region", name="Reply 2"), []
        page.on("dialog", lambda dialog: (asked.append(dialog.message), dialog.accept()))
        expect(reply).not_to_contain_text("Written by")
        reply.get_by_role("button", name="Who wrote this?").click()
        expect(reply).to_contain_text("Written by")
        assert (page.locator("main img").count(), serious_findings(page), asked) == (0, [], [])
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
        page.get_by_role("region", name="Reply 1").get_by_role("button", name="Who wrote this?").click()
        expect(page.get_by_role("region", name="Reply 1")).to_contain_text("not counted")
        reply.get_by_role("button", name="Delete this chat").click()
        expect(page.get_by_role("heading", name="Latest replies")).to_have_count(0)
        assert ("won't be counted" in asked[0], "Delete every message" in asked[1]) == (True, True)
    server.client.remove_route("tonight")


def test_from_the_form_to_deployed_and_on_to_a_second_version(browser, server, scripted):
    with signed_in(browser, server, "/submit") as page:
        page.get_by_label("Hugging Face repo").fill(str(scripted))
        page.get_by_label("Formatter").select_option("chatml")
        expect(page.locator("#preview pre")).to_contain_text("<|im_start|>system")
        page.get_by_label("Response template").fill("{bot_name}}")
        expect(page.locator("#formatter-response_template-error")).to_contain_text('lone "}"')
        page.get_by_label("Response template").fill(r"\n4")
        for name, value in (("max_input_tokens", "200"), ("max_output_tokens", "8"), ("best_of", "1")):
            page.get_by_label(name).fill(value)
        expect(page.locator("#formatter-response_template-error")).to_be_empty()
        expect(page.locator("#preview")).to_contain_text(re.compile(r"tokens of 200\. Dropped:.*memory tokens", re.S))
        page.get_by_role("button", name="Submit", exact=True).click()
        expect(page.locator("h1 .badge")).to_have_text("deployed")
        expect(page.locator("#log")).to_contain_text("70th percentile")
        first = server.client.show(page.url.rpartition("/")[2])
        assert (first.formatter.response_template, first.formatter.truncate_by_message) == ("\n4", True)

        page.get_by_role("link", name="Resubmit").click()
        page.get_by_label("best_of").fill("")
        page.get_by_role("button", name="Submit", exact=True).click()
        expect(page.locator("section .values tbody tr").filter(has_text="generation_params")).to_have_text(
            ["generation_params.best_of18"]
        )
        page.get_by_role("button", name="Tear down").click()
        expect(page.locator("h1 .badge")).to_have_text("torndown")
        server.client.deactivate(first.submission_id)


def test_a_pasted_submission_that_fails_leads_with_its_cause_and_fix(browser, server, tmp_path):
    with signed_in(browser, server, "/submit") as page:
        page.get_by_text("Or paste").click()
        page.get_by_label("YAML, JSON").fill(
            f"model_repo: {tmp_path}\nformatter: {BARE}\ngeneration_params: {{top_p: 0}}"
        )
        page.get_by_role("button", name="Fill in").click()
        page.get_by_role("button", name="Submit", exact=True).click()
        expect(page.get_by_role("alert")).to_contain_text("generation_params.top_p")
        expect(page.get_by_label("Bot template")).to_have_value("{message}")
        page.get_by_label("top_p").fill("0.9")
        page.get_by_role("button", name="Submit", exact=True).click()
        expect(page.locator("h1 + .callout")).to_contain_text("has no config.json")
        expect(page.locator("h1 + .callout p")).not_to_be_empty()
        assert serious_findings(page) == []
