"""Real headless Chromium, which reaches only the test's own server."""

import contextlib
import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.servers import PATIENCE

PHONE = {"viewport": {"width": 390, "height": 740}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1200, "height": 800}}
_NO_OTHER_HOST = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
# Each window would load its address bar's two popups, at more cost than the test's pages. Chromium reads only the
# last such flag, so the rest repeat Playwright's own.
_UNWANTED = (
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,"
    "LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch"
)

# These only end a hang.
expect.set_options(timeout=PATIENCE * 1000)


@contextlib.contextmanager
def chromium():
    if not (program := shutil.which("chromium")):
        pytest.skip("chromium is not on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=program, args=["--disable-gpu", "--disable-quic", _NO_OTHER_HOST, _UNWANTED]
        )


@contextlib.contextmanager
def tab(browser, link, **device):
    """Fails if a script throws, the page's own policy blocks something, or anything is asked of another host."""
    with browser.new_context(**device or DESKTOP) as context:
        context.set_default_timeout(PATIENCE * 1000)
        page, faults, server = context.new_page(), [], "/".join(link.split("/")[:3])
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
        page.on("request", lambda request: request.url.startswith((server, "data:")) or faults.append(request.url))
        page.clock.install()
        page.goto(link)
        yield page
        assert faults == []


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]


def vote(page, label):
    """Lets the time for an undo run out."""
    page.get_by_role("button", name=label).click()
    page.clock.run_for(3000)
    expect(page.locator("#ballot")).to_have_count(0)


def serious_findings(page):
    if not (axe := os.environ.get("TILTYARD_TEST_AXE")):
        pytest.skip("TILTYARD_TEST_AXE does not name axe-core's axe.min.js")
    page.evaluate(Path(axe).read_text(encoding="utf-8"))
    found = page.evaluate("axe.run({resultTypes: ['violations'], preload: false}).then((result) => result.violations)")
    return [(each["id"], each["nodes"][0]["html"]) for each in found if each["impact"] in ("serious", "critical")]
