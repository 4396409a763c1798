"""The real SillyTavern in Chromium, against two variants of a real model. `make test-sillytavern` runs these."""

import json

import pytest

from tests.support import sillytavern
from tests.support.application import Application
from tests.support.browser import DESKTOP, chromium
from tests.support.models import REAL_MODEL
from tests.support.players import outcomes
from tiltyard.client import Client
from tiltyard.files.conversations import read_conversation
from tiltyard.files.presets import read_presets
from tiltyard.prompt.formatter import Formatter
from tiltyard.prompt.rendering import EstimatingTokenizer, TemplateRenderer
from tiltyard.prompt.truncation import Window

LORE = [
    {"keys": ["ship"], "content": "The Petrel is overdue.", "insertion_order": 2},
    {"keys": ["petrel"], "content": "Her captain is Odile.", "insertion_order": 1},
    {"keys": ["hip", "whale"], "content": "Never fired.", "insertion_order": 3},
    {
        "keys": ["fog"],
        "secondary_keys": ["bell"],
        "selective": True,
        "content": "The bell is cracked.",
        "insertion_order": 4,
    },
]


def card(name, **fields):
    data = {"name": name, "description": f"{name} keeps a lighthouse.", "first_mes": f"Good evening, I am {name}."}
    return {"spec": "chara_card_v2", "spec_version": "2.0", "data": data | fields}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    sillytavern.package()
    with Application(tmp_path_factory.mktemp("home")) as running:
        params = {"formatter": "auto", "best_of": 1, "max_input_tokens": 1024, "max_output_tokens": 24}
        running.members = [running.deploy(REAL_MODEL, temperature=each, **params) for each in (1.0, 1.2)]
        running.client.set_route("tonight", dict.fromkeys(running.members, 1), blind=True)
        yield running


@pytest.fixture(scope="module")
def tavern(tmp_path_factory):
    with sillytavern.running(tmp_path_factory.mktemp("tavern")) as url, chromium() as browser:
        found = sillytavern.Tavern(browser.new_context(**DESKTOP, reduced_motion="reduce").new_page(), url)
        for name in ("Wren", "Gull"):
            found.add_card(card(name))
        yield found


@pytest.fixture
def connected(server, tavern, request):
    def connect(api, streams):
        key = server.new_key(f"{request.function.__name__[:20]}-{api}-{streams}")
        tavern.connect(api, f"{server.url}/v1", key, "tonight", streams=streams)
        return Client(server.url, key)

    return connect


@pytest.mark.parametrize("streams", [True, False])
@pytest.mark.parametrize("api", ["chat", "text"])
def test_sending_swiping_swiping_back_editing_and_continuing(server, tavern, connected, api, streams):
    player = connected(api, streams)
    tavern.open_chat("Wren")
    tavern.command("/note Keep it eerie. | /note-depth 1")
    tavern.send("Tell me a long story about the sea.")
    tavern.swipe()
    tavern.swipe()
    tavern.swipe_back()
    shown, swipes = tavern.run("return [st.chat.at(-1).swipe_id, st.chat.at(-1).swipes.length]")
    assert (shown < 2, swipes) == (True, 3)
    tavern.edit(lambda text: f"*She yawns.* {text}")
    tavern.send("Tell me another, about a storm.")
    assert outcomes(player) == [*("kept" if number == shown else "swiped" for number in range(3)), "open"]
    first, second = (player.reveal_author(each.reply_id).submission_id for each in player.tally().latest[-2:])
    assert {first, second} == set(server.members)

    tavern.choose("continue")
    tavern.choose("impersonate")
    tavern.send("And one about a gull.")
    assert [each for each in outcomes(player)[3:] if each != "uncounted"] == ["kept", "open"]
    assert sum(each.replies for each in player.tally().models) == 4
    kept = player.tally().latest[-1 - shown].text
    assert sum(row["chosen"][0]["content"] == kept for row in server.client.export("dpo")) == 2


@pytest.mark.parametrize("api", ["chat", "text"])
def test_a_group_chat(tavern, connected, api):
    player = connected(api, True)
    tavern.open_group("Wren", "Gull")
    tavern.send("Each of you, tell me a long story.")
    tavern.swipe()
    tavern.send("Now tell me about your homes.")
    assert outcomes(player) == ["kept", "swiped", "kept", "open", "open"]


def their_prompt(tavern):
    return tavern.run(
        """let prompt;
        st.eventSource.once(st.eventTypes.GENERATE_AFTER_DATA, (data) => { prompt = data.prompt; });
        await st.generate('normal', {}, true);
        return prompt;"""
    )


def our_prompt(formatter, chat):
    tokenizer = EstimatingTokenizer()
    renderer = TemplateRenderer(Formatter.model_validate(formatter), tokenizer)
    return renderer.render(Window(renderer, tokenizer, 4096).fit(chat, stepped=False)[0])


@pytest.fixture(scope="module")
def lored(tavern, server, tmp_path_factory):
    """The same card and chat on both sides."""
    entries = [each | {"enabled": True, "position": "before_char", "extensions": {"position": 0}} for each in LORE]
    (file := tmp_path_factory.mktemp("cards") / "Tern.json").write_text(
        json.dumps(card("Tern", character_book={"entries": entries}))
    )
    tavern.connect("text", f"{server.url}/v1", server.new_key("presets"), "tonight", streams=False)
    tavern.add_card(card("Tern", extensions={"world": "Coast"}))
    tavern.run(
        "await st.saveWorldInfo('Coast', st.convertCharacterBook({entries: value}), true);"
        "await st.updateWorldInfoList()",
        entries,
    )
    tavern.open_chat("Tern")
    tavern.command("/sysprompt-off | /send Is that fog? | /sendas name=Tern It is. | /send Any ship in the fog?")
    chat = (
        read_conversation(file).then("user", "Is that fog?").then("bot", "It is.").then("user", "Any ship in the fog?")
    )
    return chat.model_copy(update={"user_name": "Sam"})


@pytest.mark.parametrize(
    "name", ["ChatML", "ChatML-Names", "Llama 3 Instruct", "Gemma 2", "Alpaca", "Metharme", "Mistral V7-Tekken", "Phi"]
)
def test_its_presets_and_lore_give_its_own_prompt(tavern, lored, name):
    tavern.command(f"/instruct {name} | /context {name}")
    files = [sillytavern.package() / f"default/content/presets/{kind}/{name}.json" for kind in ("instruct", "context")]
    ours = our_prompt(read_presets((file.name, json.loads(file.read_text())) for file in files)[0]["formatter"], lored)
    assert "Her captain is Odile.\nThe Petrel is overdue." in ours
    # The line break after the card is where its examples go.
    assert ours.replace("lighthouse.\n", "lighthouse.", 1) == their_prompt(tavern)


def test_an_exported_submission_gives_its_chat_templates_prompt_and_its_samplers(server, tavern, lored, tmp_path):
    (file := tmp_path / "winner.json").write_text(json.dumps(server.client.presets(server.members[1]).file))
    tavern.page.set_input_files("#af_master_import_file", file)
    tavern.page.click("dialog[open] .popup-button-ok")
    tavern.page.wait_for_function("SillyTavern.getContext().textCompletionSettings.temp === 1.2")
    assert their_prompt(tavern) == server.client.chat(server.members[1], lored).model_input


def test_its_default_character_arrives_with_its_lore_and_every_preset_is_read():
    content, remarks = sillytavern.package() / "default/content", []
    card = read_conversation(content / "default_Seraphina.png", warn=remarks.extend)
    with_file = read_conversation(content / "default_Seraphina.png", content / "Eldoria.json")
    assert (len(card.lorebook.entries), len(with_file.lorebook.entries), remarks) == (4, 4, [])
    for kind in ("instruct", "context", "textgen", "kobold", "openai"):
        for file in (content / "presets" / kind).iterdir():
            changes = read_presets([(file.name, json.loads(file.read_text()))])[0]
            assert changes["generation_params"] or Formatter.model_validate(changes["formatter"]), file
