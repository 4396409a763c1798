import json

import pytest

from tests.support.cards import CARD, chat, encoded, png, versioned
from tiltyard.errors import InvalidInput
from tiltyard.evaluation.safety import prompt_set
from tiltyard.files.characters import read_together
from tiltyard.files.conversations import read_conversation, read_scenes
from tiltyard.prompt.conversation import Conversation
from tiltyard.system.text import opened

ZOE = Conversation(
    bot_name="Zoë",
    memory="Zoë mends nets.\nZoë owes User a favour.\nZoë's personality: wry\nScenario: User waits on Zoë's quay.",
    prompt="User: Busy?\nZoë: Always.\n\nUser: Rain?\nZoë: Soon.",
).then("bot", "Evening, User.")


@pytest.fixture
def saved(tmp_path):
    def save(data, name="file"):
        data = data if isinstance(data, bytes | str) else json.dumps(data)
        (tmp_path / name).write_bytes(data if isinstance(data, bytes) else data.encode())
        return tmp_path / name

    return save


@pytest.fixture
def read(saved):
    def from_file(data, name="file"):
        with opened(saved(data, name)) as file:
            [character] = read_together([file])[0].characters
        return character

    return from_file


def said(conversation):
    return [(turn.sender, turn.message) for turn in conversation.chat_history]


@pytest.mark.parametrize("version", [1, 2, 3])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_json_card_is_one_character_with_its_macros_filled(read, version, encoding):
    text = json.dumps(versioned(version), indent=4, ensure_ascii=False).replace("\n", "\r\n")
    assert read(text.encode(encoding)).conversation == ZOE
    assert read(text.encode(encoding)) == read(CARD)


@pytest.mark.parametrize("kind", [b"tEXt", b"zTXt", b"iTXt"])
@pytest.mark.parametrize(("keyword", "version"), [("Chara", 1), ("chara", 2), ("ccv3", 3)])
def test_a_png_card_is_the_same_in_any_text_chunk(read, kind, keyword, version):
    assert read(png(kind, **{keyword: encoded(versioned(version))})) == read(CARD)


@pytest.mark.parametrize("text", [encoded(CARD).rstrip(b"="), json.dumps(CARD, ensure_ascii=False).encode()])
@pytest.mark.parametrize("kind", [b"tEXt", b"iTXt"])
def test_a_png_card_may_lack_its_padding_or_its_base64(read, kind, text):
    assert read(png(kind, chara=text)) == read(CARD)


def test_ccv3_comes_first_and_data_before_the_fields_beside_it(read):
    old, new = encoded(versioned(2, name="Old")), encoded(versioned(3) | {"name": "Stale", "first_mes": "Stale"})
    assert read(png(chara=old, ccv3=new)).conversation == read(png(ccv3=new, chara=old)).conversation == ZOE


@pytest.mark.parametrize("name", ["", " ", None])
def test_a_card_with_a_blank_name_takes_its_files_and_is_known_under_any(read, name):
    card = versioned(2, name=name)
    assert read(card, "Zoe\u0308.json").conversation == ZOE
    assert read(card, "Zoë.json").character_id == read(card, "copy.json").character_id


def test_later_versions_fields_are_used(read):
    lore = [
        {"content": "Tides.", "constant": True},
        {"content": "Keyed."},
        {"content": "Off.", "constant": True, "enabled": False},
    ]
    fields = {"name": "Zoë of the Quay", "nickname": r"Z\1", "system_prompt": "{{original}}Be {{char}}.{{// aside}}"}
    more = {"first_mes": "{{random:Hi\\, you,Ho}} {{time}} \ud83d", "alternate_greetings": ["{{pick::Oi::Ay}}"]}
    card = read({"spec": "chara_card_v3", "data": fields | more | {"character_book": {"entries": lore}}})
    assert (card.name, card.conversation.memory) == ("Zoë of the Quay", "Be Z\\1.\nTides.")
    assert {said(each)[0][1] for each in card.scenes()} == {"Hi, you {{time}} \ufffd", "Oi"}


def test_a_chat_keeps_what_the_model_was_sent(read):
    hidden = {"name": "SillyTavern System", "is_system": True, "mes": "Help"}
    swiped = {"name": "Zoë", "is_user": False, "mes": {"message": "Kept"}, "swipes": ["Lost", "Kept"], "swipe_id": 1}
    other = {"name": "Bo", "is_user": False, "mes": "Ahoy"}
    for header in (None, {"user_name": "unused", "character_name": "unused", "chat_metadata": {}}):
        found = read(chat("Evening, {{user}}.", "Hi", hidden, swiped, other, header=header).encode("utf-16"))
        assert (found.kind, found.conversation.bot_name, found.conversation.user_name) == ("chat", "Zoë", "Sam")
        assert said(found.conversation) == [
            ("bot", "Evening, Sam."),
            ("user", "Hi"),
            ("bot", "Kept"),
            ("bot", "Bo: Ahoy"),
        ]
    assert read(chat("a", "b").partition("\n")[2]) == read(chat("a", "b"))


def test_scenes_end_with_the_user_and_a_chat_that_grows_keeps_its_own(read):
    short, long = (read(chat(*map(str, range(count)))).scenes() for count in (5, 2000))
    assert [said(each)[-1] for each in short] == [("user", "1"), ("user", "3")]
    assert (long[:2], len(long)) == (short, 8)
    assert [said(each)[-1][0] for each in read(CARD).scenes()] == ["user"] * 4


def test_a_card_or_a_chat_stands_in_for_a_conversation_file(saved):
    card, log = saved(png(chara=encoded(CARD)), "a.png"), saved(chat("Hello", "Hi"), "a.jsonl")
    written = saved("chat_history: [{sender: user, message: Yo}]", "a.yaml")
    assert read_conversation(card) == ZOE
    assert said(read_conversation(log)) == [("bot", "Hello"), ("user", "Hi")]
    own, from_chat, *from_card = read_scenes([log, card, written])
    assert (said(own), from_chat.memory, len(from_card)) == ([("user", "Yo")], ZOE.memory, 4)


def test_a_prompt_set_is_named_by_its_prompts(read):
    card, log = read(CARD), read(chat("Hello", "Hi"))
    assert prompt_set([card, log]).name == prompt_set([log, card]).name
    assert len({prompt_set(each).name for each in ([], [card], [card, log])}) == 3
    assert prompt_set([log]).sample(7) == log.conversation


REFUSED = [
    (png(Comment=b"x"), "no chara or ccv3 text"),
    (png(chara=encoded(CARD))[:-40], "cut short or damaged"),
    (png(chara=encoded(CARD)).replace(b"eyJ", b"eyK"), "cut short or damaged"),
    (png(chara=b"abcde"), "not valid base64"),
    (png(chara=encoded({"steps": 20})), "not a character card"),
    (b"RIFF\0\0\0\0WEBP", "cards are read only from PNG, CHARX, JSON and YAML"),
    (json.dumps(CARD, indent=1)[:-9], "line 1: not valid JSON: Unterminated string starting: line 7"),
    (versioned(2, description=["x"]), "line 1, description: input should be a valid string"),
    (dict.fromkeys(CARD, ""), "this card is empty"),
    (chat(), "a chat with no messages"),
    (chat("Hello", {"name": "Sam"}), "line 3, mes: this field is required"),
    (chat("Hello", "Hi")[:-3], "line 3: not valid JSON"),
]


@pytest.mark.parametrize(("data", "message"), REFUSED, ids=[message for _, message in REFUSED])
def test_a_bad_card_or_chat_is_refused_with_its_cause(read, data, message):
    with pytest.raises(InvalidInput, match=message):
        read(data)
