"""The real SillyTavern, on loopback with a folder of its own, and what a player does in it."""

import contextlib
import json
import os
import socket
import subprocess
from pathlib import Path

import pytest

from tests.support.servers import PATIENCE, eventually

# It would otherwise update itself, fetch tokenizers and look up Docker's hosts.
_CONFIG = {
    "browserLaunch": {"enabled": False},
    "whitelistDockerHosts": False,
    "enableDownloadableTokenizers": False,
    "extensions": {"autoUpdate": False, "models": {"autoDownload": False}},
    "logging": {"minLogLevel": 2},
}


def package() -> Path:
    if not (folder := os.environ.get("TILTYARD_TEST_SILLYTAVERN")):
        pytest.skip("TILTYARD_TEST_SILLYTAVERN does not name SillyTavern's npm package")
    return Path(folder)


@contextlib.contextmanager
def running(folder):
    """Gives its address."""
    settings = json.loads((package() / "default/content/settings.json").read_text())
    # Its first choice of API is a public service.
    settings |= {"firstRun": False, "username": "Sam", "main_api": "openai", "max_context": 4096}
    settings["oai_settings"]["chat_completion_source"] = "custom"
    (user := folder / "data/default-user").mkdir(parents=True)
    (user / "settings.json").write_text(json.dumps(settings))
    (folder / "config.yaml").write_text(json.dumps(_CONFIG))
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    places = ["--dataRoot", folder / "data", "--configPath", folder / "config.yaml"]
    with (folder / "log").open("w") as log:
        process = subprocess.Popen(
            ["node", "server.js", "--port", str(port), *places], cwd=package(), stdout=log, stderr=log
        )
    try:
        eventually(lambda: "is listening on" in (folder / "log").read_text() or process.poll() is not None)
        assert process.poll() is None, (folder / "log").read_text()
        yield f"http://127.0.0.1:{port}"
    finally:
        process.terminate()
        process.wait(PATIENCE)


class Tavern:
    """Settings are made by script. Playing is done with the page's own buttons."""

    def __init__(self, page, url):
        self.page = page
        page.set_default_timeout(1000 * PATIENCE)
        page.goto(url)
        page.wait_for_function("window.SillyTavern?.getContext")
        self.run("await new Promise((ready) => st.eventSource.on(st.eventTypes.APP_READY, ready))")

    def run(self, script, value=None):
        return self.page.evaluate(f"async (value) => {{ const st = SillyTavern.getContext(); {script} }}", value)

    def command(self, text):
        self.run("await st.executeSlashCommandsWithOptions(value)", text)

    def fill(self, **fields):
        self.run(
            """for (const [id, each] of Object.entries(value)) {
                const field = $('#' + id);
                typeof each === 'boolean' ? field.prop('checked', each) : field.val(each);
                field.trigger('input').trigger('change');
            }""",
            fields,
        )

    def connect(self, api, url, key, model, *, streams):
        if api == "chat":
            self.fill(main_api="openai", chat_completion_source="custom", custom_api_url_text=url, api_key_custom=key)
            self.fill(custom_model_id=model, stream_toggle=streams)
        else:
            self.fill(
                main_api="textgenerationwebui", textgen_type="generic", generic_api_url_text=url, api_key_generic=key
            )
            self.fill(generic_model_textgenerationwebui=model, streaming_textgenerationwebui=streams)
            self.command("/instruct-on | /instruct ChatML | /context ChatML")
        self.run(
            "$(value).trigger('click')", "#api_button_openai" if api == "chat" else "#api_button_textgenerationwebui"
        )
        self.page.wait_for_function("SillyTavern.getContext().onlineStatus !== 'no_connection'")

    def add_card(self, card):
        self.run(
            """const form = new FormData();
            form.append('avatar', new File([JSON.stringify(value)], 'card.json'));
            form.append('file_type', 'json');
            const headers = st.getRequestHeaders({omitContentType: true});
            await fetch('/api/characters/import', {method: 'POST', body: form, headers});
            await st.getCharacters();""",
            card,
        )

    def open_chat(self, name):
        self.run("await st.selectCharacterById(st.characters.findIndex((each) => each.name === value))", name)
        self.command("/newchat")

    def open_group(self, *names):
        self.run(
            """const members = value.map((name) => st.characters.find((each) => each.name === name).avatar);
            const body = JSON.stringify({name: 'Crew', members, activation_strategy: 1});
            const made = await fetch('/api/groups/create', {method: 'POST', body, headers: st.getRequestHeaders()});
            await st.getCharacters();
            await (await import('/scripts/group-chats.js')).openGroupById((await made.json()).id);""",
            names,
        )

    def send(self, text):
        self.page.fill("#send_textarea", text)
        self._generating("#send_but")

    def swipe(self):
        self._generating(".last_mes .swipe_right")

    def swipe_back(self):
        before = self.run("return st.chat.at(-1).swipe_id")
        self.page.click(".last_mes .swipe_left")
        self.page.wait_for_function(f"SillyTavern.getContext().chat.at(-1).swipe_id === {before - 1}")
        self._idle()

    def edit(self, change):
        self.page.click(".last_mes .mes_edit")
        box = self.page.locator("#curEditTextarea")
        box.fill(change(box.input_value()))
        self.page.click(".last_mes .mes_edit_done")
        box.wait_for(state="detached")

    def choose(self, option):
        self.page.click("#options_button")
        self._generating(f"#option_{option}")

    def _generating(self, button):
        self.run(
            "window.ended = false; st.eventSource.once(st.eventTypes.GENERATION_ENDED, () => { window.ended = true; })"
        )
        self.page.click(button)
        self.page.wait_for_function("window.ended")
        self._idle()

    def _idle(self):
        self.run("window.script = await import('/script.js')")
        self.page.wait_for_function("!script.isGenerating() && !document.body.dataset.swiping")
        # A swipe that starts while the last stream is still being saved is lost in SillyTavern itself.
        self.page.wait_for_function("!script.streamingProcessor")
