import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, fits, serious_findings
from tests.support.models import BARE, scripted_model
from tests.support.records import sql
from tests.support.servers import eventually
from tests.support.yard import yard_of


@pytest.fixture(scope="module")
def yard(tmp_path_factory, browser):
    # The checks that follow deployment stay waiting, so a submission's page keeps polling.
    with yard_of(browser, tmp_path_factory.mktemp("home"), quiet_seconds=3600) as running:
        yield running


def count(yard):
    return len(list(yard.client.submissions()))


def small(page):
    page.get_by_text("Sampling", exact=True).click()
    for name, value in (("max_input_tokens", "200"), ("max_output_tokens", "8"), ("best_of", "1")):
        page.get_by_label(name).fill(value)


def test_from_the_form_to_running_and_on_to_a_second_version(yard, scripted):
    with yard.open("/submit") as page:
        assert page.locator("form#draft :is(input, select, textarea):visible").count() == 4
        page.get_by_label("Hugging Face repo").fill(str(scripted))
        page.get_by_label("Hugging Face repo").press("Enter")
        page.get_by_label("What to call it").fill("epoch3")
        page.get_by_label("Chaiverse Short").check()
        small(page)
        expect(page.get_by_label("top_p")).to_have_accessible_description(re.compile("likeliest.*above 0, up to 1"))
        page.get_by_label("stopping_words").fill(r"\n, User:")
        page.get_by_text("Prompt format", exact=True).click()
        page.get_by_label("Format", exact=True).select_option("chatml")
        expect(page.locator("#preview pre")).to_contain_text("<|im_start|>system")
        assert page.get_by_label("Memory template").evaluate("(box) => box.scrollHeight <= box.clientHeight + 1")
        page.get_by_label("Response template").fill("{bot_name}}")
        expect(page.locator("#formatter-response_template-error")).to_contain_text('lone "}"')
        page.get_by_label("Response template").fill(r"\n4")
        expect(page.locator("#formatter-response_template-error")).to_be_empty()
        for preset in ("pygmalion", "auto", "own"):
            page.get_by_label("Format", exact=True).select_option(preset)
        expect(page.get_by_label("Response template")).to_have_value(r"\n4")
        assert count(yard) == 0

        page.get_by_role("button", name="Submit", exact=True).dblclick()
        expect(page.locator("h1 .badge")).to_have_text("running")
        first = yard.client.show("epoch3")
        assert (first.formatter.response_template, first.formatter.truncate_by_message) == ("\n4", True)
        assert (first.generation_params.stopping_words, count(yard)) == (("\n", "User:"), 1)
        page.go_back()
        expect(page.get_by_label("Response template")).to_have_value(r"\n4")
        expect(page.get_by_label("What to call it")).to_have_value("epoch3")
        page.get_by_role("link", name="Submit", exact=True).click()
        page.goto(f"{yard.url}/submissions/epoch3")

        page.get_by_role("link", name="Make a new version").click()
        page.get_by_label("best_of").fill("")
        page.get_by_role("button", name="Submit", exact=True).click()
        expect(page.locator("h1")).to_have_text("epoch3 v2 running")
        expect(page.locator("main h2")).to_contain_text(
            ["What it is like", "What changed since epoch3 v1", "Trial", "Log"]
        )
        expect(page.locator("section .values tbody tr")).to_have_text(["best_of18"])

        page.get_by_role("link", name="Delete its files").click()
        expect(page.locator("main")).to_contain_text(re.compile(r"deletes its converted copy.* GB.*not touched", re.S))
        assert yard.client.show("epoch3@2").status == "deployed"
        page.get_by_role("button", name="Delete its files").click()
        expect(page.locator("h1 .badge")).to_have_text("files deleted")


def test_the_status_stays_live_while_the_log_is_scrolled_back_and_old_warnings_go(yard, scripted):
    model = yard.deploy(scripted, formatter=BARE | {"response_template": "5"})
    warning = "SELECT submission_id, timestamp, 'warning', 'It is slow.', stage FROM events WHERE stage = 'stress'"
    sql(yard.home, f"INSERT INTO events (submission_id, timestamp, level, entry, stage) {warning}")
    with yard.open(f"/submissions/{model}", **PHONE) as page:
        expect(page.locator(".callout.warn")).to_have_text("It is slow.")
        from_top = "(log) => Math.round(log.scrollHeight - log.clientHeight + log.scrollTop)"
        page.locator("#log").evaluate("(log) => log.scrollTop = log.clientHeight - log.scrollHeight + 20")
        page.get_by_text("Every field").click()
        yard.client.deactivate(model)
        expect(page.locator("h1 .badge")).to_have_text("stopped")
        assert page.locator("#log").evaluate(from_top) == pytest.approx(20, abs=2)
        expect(page.locator("#fields")).to_have_attribute("open", "")
        page.get_by_role("button", name="Start it again").click()
        expect(page.locator("h1 .badge")).to_have_text("running")
        expect(page.locator(".callout.warn")).to_have_count(0)


def test_a_paste_is_used_and_errors_stand_beside_their_fields_until_corrected(yard, scripted, tmp_path):
    before = count(yard)
    with yard.open("/submit", **PHONE) as page:
        page.get_by_label("What to call it").fill("typed")
        page.get_by_text("Paste a submission").click()
        page.get_by_label("YAML, JSON").fill("generation_params: {top_k: 7}")
        page.get_by_role("button", name="Fill in").click()
        expect(page.get_by_label("top_k")).to_have_value("7")
        pasted = f"model_repo: {tmp_path}\nformatter: {BARE | {'response_template': '6'}}\n"
        page.get_by_label("YAML, JSON").fill(pasted + "generation_params: {top_p: 0, max_input_tokens: 64, best_of: 1}")
        submit = page.get_by_role("button", name="Submit", exact=True)
        submit.click()
        expect(page.locator("#generation_params-top_p-error")).to_be_in_viewport()
        expect(page.locator("#warnings")).to_contain_text("Nothing was submitted")
        assert (fits(page), serious_findings(page)) == (True, [])

        page.get_by_label("top_p").fill("0.9")
        expect(page.locator("#generation_params-top_p-error")).to_be_empty()
        expect(page.locator("#warnings")).not_to_contain_text("Nothing was submitted")
        expect(page.locator("#refused")).to_contain_text("has no config.json")
        submit.click()
        expect(page.locator("#warnings")).to_contain_text("Nothing was submitted")
        expect(page.locator("#refused")).to_be_in_viewport()
        assert count(yard) == before

        page.get_by_label("Hugging Face repo").fill(str(scripted))
        expect(page.locator("#refused")).to_be_empty()
        submit.click()
        expect(page.locator("h1")).to_contain_text("typed")
    params = yard.client.show("typed").generation_params
    assert (params.top_k, params.top_p, params.max_input_tokens) == (7, 0.9, 64)


def test_several_models_go_straight_into_one_audition(yard, scripted, tmp_path):
    other = scripted_model(tmp_path / "other")
    with yard.open("/submit") as page:
        page.get_by_label("Hugging Face repo").fill(str(scripted))
        page.get_by_label("Chaiverse Short").check()
        small(page)
        page.get_by_text("Add more models").click()
        page.get_by_label("More repos").fill(f"{other}\n\n{tmp_path / 'missing'}")
        page.get_by_role("button", name="Submit and audition").click()
        expect(page.locator("#more-refused")).to_contain_text("missing")
        page.get_by_label("More repos").fill(f" {other} \n")
        page.get_by_role("button", name="Submit and audition").click()
        expect(page.locator("h1")).to_have_text("Role-play audition")
    [audition] = eventually(yard.client.auditions)
    yard.client.cancel_job(audition.job.job_id)
    assert audition.models == ["scripted", "other"]
