"""`tiltyard inspect`, run in this process."""

import json

import pytest
from typer.testing import CliRunner

from tiltyard.cli.app import app
from tiltyard.errors import InvalidInput

GREETING = 'Odile leans on her pole. "The ferry is two pence, and the mule is extra."'
QUESTION = "Is the river always this high?"
FAULTY = '"Only in spring," Odile says of the river. Bram nods and pays her.'


def conversation(*messages):
    history = [{"sender": ("bot", "user")[index % 2], "message": text} for index, text in enumerate(messages)]
    return {"bot_name": "Odile", "user_name": "Bram", "chat_history": history}


@pytest.fixture
def inspect(tmp_path):
    def run(rows, *options):
        (tmp_path / "chats.jsonl").write_text("\n".join(map(json.dumps, rows)))
        return (
            CliRunner().invoke(app, ["inspect", str(tmp_path / "chats.jsonl"), *options], catch_exceptions=False).output
        )

    return run


def test_json_has_an_entry_for_each_conversation_and_each_bot_turn(inspect):
    rows = [
        conversation(GREETING, QUESTION, FAULTY, "Thanks."),
        conversation(),
        conversation(GREETING, "Eh?", GREETING),
    ]
    chats = json.loads(inspect(rows, "--json"))
    faults = [[reply["faults"] for reply in chat["replies"]] for chat in chats]
    assert faults == [[[], ["speaks_for_user"]], [], [[], ["repeats_itself"]]]
    reply = chats[0]["replies"][1]
    assert (reply["index"], FAULTY[slice(*reply["spans"]["speaks_for_user"])]) == (2, "Bram nods and pays her")


def test_a_sillytavern_chat_gets_a_summary_and_then_each_fault_in_its_context(inspect):
    turns = [("Odile", GREETING), ("Bram", QUESTION), ("Odile", FAULTY)]
    rows = [{"name": name, "is_user": name == "Bram", "mes": text} for name, text in turns]
    lines = inspect([{"user_name": "Bram", "character_name": "Odile"}, *rows]).splitlines()
    assert lines[0] == "Found faults in 1 of 2 replies."
    assert lines[-2:] == [
        "Message 3, from Odile",
        '  Speaks for the user: "Only in spring," Odile says of the river. ⟦Bram nods and pays her⟧.',
    ]


def test_markup_and_escapes_in_a_reply_stay_text(inspect):
    printed = inspect([conversation(GREETING, QUESTION, "[bold]No\x1b[2J\nway.")])
    assert "[bold]No\\x1b[2J↵way." in printed
    assert "\x1b" not in printed


def test_skipped_checks_are_named(inspect):
    rows = [conversation("Pase, pase, que se me escapa el gato de la casa.", "Busco un cuarto tranquilo, señora.")]
    assert "These checks need English, and were skipped for 1 reply: speaks for the user," in inspect(rows)


@pytest.mark.parametrize(
    ("rows", "complaint"),
    [
        ([{"name": "Odile", "first_mes": GREETING}], "is a character card.*\n.*export one from SillyTavern"),
        ([{"chat_history": [{"sender": "Odile", "message": GREETING}]}], "no replies from a bot.*\n.*bot_name"),
        ([conversation(GREETING), {"chat_histroy": []}], "line 2.*\nDid you mean chat_history"),
        ([], "holds no conversations"),
    ],
)
def test_a_file_without_replies_is_refused_with_the_fix(inspect, rows, complaint):
    with pytest.raises(InvalidInput, match=complaint):
        inspect(rows)


def test_a_misspelt_sender_gets_a_warning(inspect):
    chat = conversation(GREETING, QUESTION)
    chat["chat_history"].append({"sender": "odile", "message": FAULTY})
    assert "'odile' is neither the bot_name nor the user_name" in inspect([chat])
