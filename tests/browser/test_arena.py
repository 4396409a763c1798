import re
import threading

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, fits, serious_findings, tab, vote
from tests.support.servers import eventually
from tests.support.yard import HOSTILE, long_reply, yard_of
from tiltyard.client import Conversation

CAP = 12


@pytest.fixture(scope="module")
def yard(tmp_path_factory, browser):
    with yard_of(browser, tmp_path_factory.mktemp("home"), "kestrel", "wren", "heron", daily_vote_cap=CAP) as running:
        yield running


def start(page):
    page.get_by_role("link", name="Start").click()
    expect(page.locator("#ballot:not([inert])")).to_be_visible()


def stop_the_clock(page):
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 600)


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_friend_is_welcomed_plays_a_round_on_a_phone_and_gets_a_tally(yard):
    yard.prepare(11)
    with yard.open("/admin") as admin:
        admin.get_by_label("Friend's name").fill("sam")
        admin.get_by_label("Your name").fill(f"Alex {HOSTILE}")
        admin.get_by_role("button", name="Save").click()
        expect(admin.get_by_text("Saved.")).to_be_visible()
        admin.get_by_role("button", name="Make a link").click()
        link = admin.locator("#made").input_value()
        expect(admin.locator(".qr svg")).to_be_visible()
        expect(admin.get_by_text("Each friend will get about")).to_contain_text("11 battles")

    with tab(yard.browser, link, **PHONE) as page:
        expect(page.locator("main")).to_contain_text(f"Alex {HOSTILE} is choosing")
        assert serious_findings(page) == []
        start(page)
        expect(page.locator(".reply em")).to_have_text(["waves", "turns away."] * 2)
        assert (page.locator("main img, .reply a, .reply li, nav").count(), fits(page)) == (0, True)
        served = page.request.get(page.url)
        assert not any(
            name in served.text() + str(served.headers) for name in ("kestrel", "wren", "heron", "function_")
        )
        for number in range(1, 11):
            expect(page.get_by_label(f"{number} of 10")).to_be_visible()
            expect(page.get_by_text("early 0")).to_be_hidden()
            for part in (".scene .turn.user:visible", ".rival.a", ".rival.b", "#ballot"):
                expect(page.locator(part)).to_be_in_viewport(ratio=0.95)
            vote(page, "It's a tie" if number == 1 else "B is better")
            expect(page.locator("#question")).to_have_text(
                f"Your vote is in: {'it' if number == 1 else 'B'}" + ("'s a tie." if number == 1 else " is better.")
            )
            expect(page.locator("#question")).to_be_in_viewport()
            expect(page.locator(".rival.b h3")).to_contain_text(re.compile(rf"B was \w+ {re.escape(HOSTILE)}"))
            page.get_by_role("link", name="Next battle" if number < 10 else "See how the round went").tap()
        expect(page.locator("h1")).to_have_text("Round 1 is done")
        won, tied, lost = (sum(map(int, page.locator(f"td:nth-child({n})").all_inner_texts())) for n in (2, 3, 4))
        assert (won, tied, lost, serious_findings(page)) == (9, 2, 9, [])
        page.get_by_role("link", name="Another round").tap()
        expect(page.get_by_label("Round 2: 1 of 1")).to_be_visible()
        vote(page, "Both are bad")
        page.get_by_role("link", name="See how the round went").tap()
        expect(page.locator("h1")).to_have_text("That's all for now")

        assert page.goto(f"{yard.url}/leaderboard").status == 403
        expect(page.locator("h1")).to_have_text("This page isn't part of your invitation")
        with yard.open("/admin") as admin:
            admin.get_by_label("Let them see the board").check()
            admin.get_by_role("button", name="Save").click()
            expect(admin.get_by_text("Saved.")).to_be_visible()
        page.goto(f"{yard.url}/leaderboard?voter=me")
        expect(page.get_by_role("region", name="The answer")).to_contain_text("By your votes alone")
        assert page.locator("main a[href^='/submissions'], main a[href^='/compare']").count() == 0
    assert yard.votes("sam") == 11


def test_a_second_tap_a_selection_and_an_undo_cast_no_vote(yard):
    yard.prepare(3)
    with tab(yard.browser, yard.invite("tom"), **PHONE) as page:
        start(page)
        vote(page, "A is better")
        next_battle = page.locator("[data-guarded]:not([inert])").get_by_role("link", name="Next battle")
        finger = middle(next_battle)[0] / 4, middle(next_battle)[1]
        stop_the_clock(page)
        page.touchscreen.tap(*finger)
        expect(page.locator("#ballot")).to_be_visible()
        page.touchscreen.tap(*finger)
        x, y = middle(page.locator(".rival.a .reply"))
        page.mouse.move(x - 100, y)
        page.mouse.down()
        page.mouse.move(x + 100, y)
        page.mouse.up()
        assert page.evaluate("getSelection().toString()")
        expect(page.locator("#question")).to_have_text("Which reply is better?")

        page.clock.run_for(600)
        page.touchscreen.tap(*finger)
        expect(page.locator("#question")).to_have_text("You chose: A is better.")
        page.touchscreen.tap(*finger)
        page.clock.run_for(600)
        assert "kestrel" not in page.content()
        page.get_by_role("button", name="Undo").tap()
        page.clock.run_for(10_000)
        expect(page.locator("#question")).to_have_text("Which reply is better?")
        assert yard.votes("tom") == 1

        page.keyboard.press("Shift+A")
        expect(page.locator("#question")).to_have_text("You chose: A is better.")
        page.goto(f"{yard.url}/arena")
    assert eventually(lambda: yard.votes("tom") == 2)


def test_typing_while_two_models_write_is_kept_and_casts_no_vote_and_the_chat_has_an_address(yard):
    before, may_answer = yard.votes("local"), threading.Event()
    yard.mock.answer = lambda body: may_answer.wait(600) and long_reply(body)
    with yard.open("/arena/chat") as page:
        box = page.locator("#message")
        expect(box).to_be_focused()
        page.keyboard.type("   \n")
        assert page.locator("#being-sent").count() == 0
        box.fill("")
        page.keyboard.type("a tart, please\nand ")
        expect(page.locator("#being-sent")).to_have_text("a tart, please")
        may_answer.set()
        expect(page.locator("#ballot:not([inert])")).to_be_visible()
        page.keyboard.type("a bat\n")
        page.clock.run_for(5000)
        expect(box).to_have_value("and a bat")
        first, chosen = page.url, page.locator(".rival.b .reply").inner_text()

        page.reload()
        expect(box).to_have_value("and a bat")
        assert (page.locator(".rival.b .reply").inner_text(), yard.votes("local")) == (chosen, before)
        vote(page, "B is better")
        expect(box).to_be_focused()
        page.keyboard.press("Enter")
        expect(page.locator(".scene .turn:visible")).to_contain_text([chosen.split()[-1], "and a bat"])
        expect(box).to_have_value("")

        # Someone who starts a sentence with "a" is typing, and not voting.
        expect(page.locator("#question")).to_be_focused()
        page.clock.run_for(2000)
        stop_the_clock(page)
        page.keyboard.type("also this")
        page.clock.run_for(5000)
        expect(box).to_have_value("also this")
        page.clock.resume()
        page.go_back()
        expect(page.locator("#question")).to_have_text("Your vote is in: B is better.")
        assert (page.url, yard.votes("local")) == (first, before + 1)
    yard.mock.answer = long_reply


def test_a_second_tab_whose_battle_shares_a_reply_gives_the_true_reason(yard):
    yard.prepare(1)
    with tab(yard.browser, yard.invite("una"), **PHONE) as page:
        start(page)
        first, said = page.url, set(page.locator(".reply").all_inner_texts())
        eventually(
            lambda: page.goto(f"{yard.url}/arena/next") and set(page.locator(".reply").all_inner_texts()) != said
        )
        second = page.url
        page.goto(f"{first}/vote")
        vote(page, "A is better")
        page.goto(second)
        vote(page, "A is better")
        expect(page.locator("#question")).to_contain_text("had already been told who wrote one of these replies")
        expect(page.locator("#question")).to_be_in_viewport()
    assert yard.votes("una") == 1


def test_the_owner_is_asked_before_becoming_a_friend(yard):
    link = yard.invite("vic")
    with yard.open("/") as page:
        page.goto(link)
        page.get_by_role("link", name="Stay as local").click()
        expect(page.get_by_role("link", name="Admin", exact=True)).to_be_visible()
        page.goto(link)
        page.get_by_role("button", name="Vote as vic").click()
        expect(page.locator("h1")).to_have_text("Welcome, vic")


def test_every_dead_end_is_in_a_friends_words(yard):
    yard.prepare(CAP + 1)
    link = yard.invite("wyn")
    with yard.http_with(link.rpartition("/")[2]) as friend:
        for _ in range(CAP):
            friend.post(f"/battles/{friend.get('/battles/next').json()['battle_id']}/vote", json={"winner": "a"})
    with tab(yard.browser, link, **PHONE) as page:
        page.get_by_role("link", name="Carry on").click()
        page.get_by_role("button", name="A is better").click()
        page.clock.run_for(3000)
        expect(page.get_by_role("alert")).to_contain_text("That's enough for today")
        expect(page.get_by_role("alert")).to_be_in_viewport()

        for model in yard.models[1:]:
            yard.client.deactivate(model)
        headings = {"/arena/next": "no battle just now", "/arena/x": "isn't here", "/invite/": "link doesn't work"}
        for path, heading in (headings | {"/nowhere": "no such page"}).items():
            page.goto(yard.url + path)
            expect(page.locator("h1")).to_contain_text(heading)
            assert not re.search("deploy|tiltyard |voter_id|void|key", page.locator("main").inner_text()), path
        yard.http.post("/keys/wyn/revoke")
        page.goto(f"{yard.url}/arena")
        expect(page.locator("h1")).to_have_text("This link doesn't work")
        assert (page.get_by_role("textbox").count(), serious_findings(page)) == (0, [])
    for model in yard.models[1:]:
        yard.wait(yard.client.redeploy(model).submission_id)


def test_the_playground_asks_the_chosen_model_and_keeps_its_place(yard):
    with yard.open("/playground") as page:
        speakers = page.locator(".abreast .speaker")
        for count, name in enumerate(("wren", "kestrel"), 1):
            page.get_by_label("Model", exact=False).first.select_option(label=f"{name} {HOSTILE}")
            page.locator("#message").fill(f"words for {name}")
            page.get_by_role("button", name="Send").click()
            expect(speakers).to_have_count(count)
        expect(speakers).to_contain_text(["wren", "kestrel"])
        page.locator("#message").fill("half a thought")
        page.reload()
        expect(page.locator("#message")).to_have_value("half a thought")
        page.locator(".workings summary").last.click()
        expect(page.locator(".workings[open] pre")).to_contain_text(re.compile("for wren.*for kestrel", re.S))

        replaced = page.locator(".abreast .turn").last.inner_text()
        page.get_by_role("button", name="Retry").click()
        expect(page.locator(".abreast .turn").last).not_to_have_text(replaced, use_inner_text=True)
        page.get_by_role("button", name="Good").last.click()
        expect(page.get_by_role("button", name="Good", pressed=True)).to_have_count(1)
        assert [each.kind for each in yard.client.feedback("kestrel " + HOSTILE)] == ["thumbs_up", "retry"]

        page.get_by_label("Side by side with").select_option(label=f"heron {HOSTILE}")
        page.get_by_role("button", name="Send").click()
        expect(speakers).to_contain_text(["wren", "kestrel", "kestrel", "heron"])
        expect(page.locator(".turn.user").last).to_contain_text("half a thought")
        assert serious_findings(page) == []
        page.get_by_role("link", name="Board").click()
        page.go_back()
        expect(speakers).to_have_count(4)


def test_a_player_sees_their_tally_asks_who_wrote_a_reply_and_deletes_the_chat(yard):
    yard.client.set_route("tonight", dict.fromkeys(yard.models, 1), blind=True)
    chat = Conversation().then("user", "Any ships?")
    kept = [yard.client.chat("tonight", chat) for _ in range(2)][1]
    yard.client.chat("tonight", chat.then("bot", kept.model_output).then("user", "Go on."))
    with yard.open("/play", **PHONE) as page:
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
    yard.client.remove_route("tonight")
