"""Other programs' files: read whole, or refused as what they are."""

import io
import json
import zipfile

import openpyxl
import pytest

from tests.support.application import Application, invoke
from tests.support.cards import CARD, chat, versioned
from tiltyard.arena.votes.exports import for_training
from tiltyard.errors import InvalidInput
from tiltyard.files.imports import read_imports
from tiltyard.files.submissions import read_draft
from tiltyard.prompt.activation import activate
from tiltyard.records.scenes import id_of
from tiltyard.system.text import UserFile

WORLD = {"entries": {"0": {"key": ["quay"], "keysecondary": [], "content": "{{char}}'s quay is old.", "position": 0}}}
PERSONAS = {"personas": {"a.png": "Sam", "b.png": "Bo"}, "default_persona": "a.png"}
PERSONAS["persona_descriptions"] = {"a.png": {"description": "{{user}} is a smuggler."}}


def as_bytes(data):
    return data if isinstance(data, bytes) else (data if isinstance(data, str) else json.dumps(data)).encode()


def read(*unnamed, **named):
    files = {f"file{n}": data for n, data in enumerate(unnamed)} | {x.replace("_", "."): y for x, y in named.items()}
    return read_imports([UserFile(name, io.BytesIO(as_bytes(data))) for name, data in files.items()], 1000)


def conversation(*unnamed, **named):
    return read(*unnamed, **named)[0].content[0].conversation


def with_lore(*entries, **book):
    return versioned(3, character_book={"entries": entries, **book})


def zipped(method=zipfile.ZIP_DEFLATED, **files):
    with zipfile.ZipFile(data := io.BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name.replace("_", "."), as_bytes(content))
    return data.getvalue()


def workbook(**sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


def winners(found):
    votes = found.content
    return [
        "tie" if x == 0.5 else votes.models[a if x else b]
        for a, b, x in zip(votes.a, votes.b, votes.score, strict=True)
    ]


def test_constant_lore_is_part_of_the_card_in_its_order_and_leaves_its_scenes_ids_as_they_were():
    entries = [{"content": text, "constant": True, "insertion_order": n} for text, n in (("</a>", 3), ("<a>", 1))]
    assert conversation(with_lore(*entries)).memory.endswith("quay.\n<a>\n</a>")
    [card] = read(with_lore(entries[1]))[0].content
    # As version 0.1.0 gives them.
    assert (card.character_id, id_of(card.scenes()[0])) == ("6653e7709bb9", "d94c1004fab1bc08445f52e979cffafa")


def test_a_cards_lore_notes_and_instructions_arrive_and_the_rest_is_named():
    entries = [
        {"keys": ["net"], "content": "@@risu_only 1\n@@@depth 0\n@@role user\n@@exclude_keys fog\n\nNets tear."},
        {"keys": ["n.ts"], "content": "By pattern.", "use_regex": True},
        {"keys": ["n.ts"], "content": "As typed.", "use_regex": True, "extensions": {"position": 1}},
        {"keys": ["/(?<=a)b/"], "content": "Never.", "comment": "Lookbehind"},
        {"keys": [], "content": "@@activate\n@@is_greeting 1\nOnly at dawn."},
        {"keys": ["net"], "content": "Off.", "enabled": False, "name": "Retired"},
    ]
    card = with_lore(*entries, token_budget=300, scan_depth=1)
    card["data"] |= {"post_history_instructions": "Be {{char}} at {{time}}.", "alternate_greetings": ["Dawn."]}
    card["data"]["extensions"] = {
        "depth_prompt": {"prompt": "Wry.", "depth": 2, "role": "system"},
        "regex_scripts": [1],
    }
    [found] = read(card)
    opening = found.content[0].conversation
    fired = [entry for entry, _ in activate(opening.then("user", "Mend my nets"))]
    assert [(x.content, x.position) for x in fired] == [("Nets tear.", "at_depth"), ("By pattern.", "after_char")]
    assert (fired[0].depth, fired[0].role, fired[0].exclude_keys, fired[0].scan_depth) == (0, "user", ("fog",), 1)
    assert [[x.content for x, _ in activate(scene)] for scene in found.content[0].scenes()[:2]] == [
        [],
        ["Only at dawn."],
    ]
    assert (opening.post_history_instructions, opening.lorebook.token_budget) == ("Be Zoë at {{time}}.", 300)
    assert [(x.text, x.depth) for x in opening.notes] == [("Wry.", 2)]
    for name in ("@@risu_only", "/(?<=a)b/", "Lookbehind", "Retired", "{{time}}", "regex scripts"):
        assert name in " ".join(found.remarks)


def test_a_world_info_file_and_a_persona_join_the_card_that_comes_with_them():
    linked = versioned(2)
    linked["data"]["extensions"] = {"world": "Harbour"}
    assert "Harbour" in read(linked)[0].remarks[0]
    card, *others = read(
        linked, Harbour_json=WORLD, Moon_json={"entries": [{"keys": ["a"], "content": "b"}]}, p=PERSONAS
    )
    found = card.content[0].conversation
    [entry] = found.lorebook.entries
    assert (entry.content, entry.position, entry.whole_words) == ("Zoë's quay is old.", "before_char", True)
    assert (found.user_name, found.user_persona, found.chat_history[0].message) == (
        "Sam",
        "Sam is a smuggler.",
        "Evening, Sam.",
    )
    assert ("Moon.json" in card.remarks[0], "Bo" in others[2].remarks[0]) == (True, True)


def test_other_programs_cards_and_chats_are_read():
    persona = {"kind": "wpp", "attributes": {"text": ["Mends nets."], "likes": ["tea", "fog"]}}
    agnai = {"kind": "character", "name": "Zoë", "description": "Be kind!", "persona": persona, "greeting": "Evening."}
    assert conversation(agnai).texts() == ["Mends nets.\nlikes: tea, fog", "Evening."]
    assert conversation(a_yaml="name: Zoë\ngreeting: Evening.\ncontext: |\n  Mends nets.\n").texts() == [
        "Mends nets.",
        "Evening.",
    ]
    assert read(zipped(card_json=versioned(3), icon_png=b"x"))[0].content == read(CARD)[0].content
    greetings = [
        read(versioned(2, alternate_greetings=x))[0].content[0].other_greetings for x in ("1700000000001", "Dawn.")
    ]
    assert greetings == [(), ("Dawn.",)]
    said = [("Zoë", None, None), ("Sam", "u", "0"), ("Zoë", None, "1"), ("Zoë", None, "1")]
    messages = [
        {"_id": str(n), "msg": f"m{n}", "name": x, "userId": y, "parent": z} for n, (x, y, z) in enumerate(said)
    ]
    [found] = read({"name": "Exported", "greeting": "", "scenario": "", "treeLeafId": "3", "messages": messages})
    assert (found.content[0].conversation.texts(), found.content[0].name) == (["m0", "m1", "m3"], "Zoë")
    assert "other branches" in found.remarks[0]


def test_other_programs_votes_are_read():
    one_hot = (
        "model_a;model_b;winner_model_a;winner_model_b;winner_tie\nelm;ash;1;0;0\nelm;ash;FALSE;TRUE;\nelm;ash;0;0;1"
    )
    assert winners(read(one_hot)[0]) == ["elm", "ash", "tie"]
    [found] = read(
        [{"generator_1": "elm", "generator_2": "ash", "preference": x} for x in (1, 2, 1.5, 0, 1.2, 1.9, None)]
    )
    assert (winners(found), "1 row with no preference" in found.remarks[0]) == (
        ["elm", "ash", "tie", "tie", "elm", "ash"],
        True,
    )
    given = [(1, ["ash", "yew"]), (-1, ["ash"]), (1, None), (None, ["ash"])]
    rows = [{"rating": rating, "model_id": "elm", "sibling_model_ids": others} for rating, others in given]
    [found] = read([{"type": "rating", "user_id": "u", "meta": {"chat_id": "c"}, "data": each} for each in rows])
    assert (winners(found), found.remarks[0].count("1 row")) == (["elm", "elm", "ash"], 2)


def test_a_workbooks_sheet_of_votes_is_found_below_a_title_and_beside_other_sheets():
    rows = [
        ["Friday"],
        [],
        ["Model A", "Model B", "Winner", "Note"],
        ["elm", 7, 7.0],
        [],
        ["elm", "7", "tie", None, None],
    ]
    [found] = read(workbook(Notes=[["Bring snacks"]], Votes=rows))
    assert (winners(found), "Notes" in found.remarks[0]) == (["7", "tie"], True)


SHEET = [["model_a", "model_b", "winner"], ["elm", "ash", "elm"]]
REFUSED = [
    ({"name": "left-pad", "description": "Pads.", "version": "1.0.0"}, "not a card, a chat or votes: its fields are"),
    (WORLD, "is a lorebook"),
    ({"name": "Mine", "input_sequence": "", "output_sequence": ""}, "(?s)is a SillyTavern preset.*--preset"),
    ({"merge_method": "ties", "models": []}, "(?s)mergekit recipe.*merged folder"),
    ({"prompt": "a", "chosen": "b", "rejected": "c"}, "preference pairs"),
    ("Dear diary, today was long.", "not a table of votes"),
    (zipped(holiday_txt="x"), "an archive of holiday.txt"),
    (zipped(card_json=CARD)[:-30], "cut short"),
    (zipped(zipfile.ZIP_LZMA, card_json=CARD), "compressed in a way"),
    (zipped(**{"Zoë/card_json": CARD}), "in a folder, as Zoë/card.json"),
    (workbook(Monday=SHEET, Tuesday=SHEET), "Monday, Tuesday"),
    (workbook(Votes=[*SHEET, ["elm", "ash"]]), "row 3: the winner is blank"),
    ("model_a,model_b,winner_model_a,winner_model_b\nelm,ash,1,1", "exactly one"),
    ([{"generator_1": "elm", "generator_2": "ash", "preference": 3}], "the preference is '3'"),
]


@pytest.mark.parametrize(("data", "message"), REFUSED, ids=[message for _, message in REFUSED])
def test_a_file_is_refused_as_what_it_seems_to_be(data, message):
    with pytest.raises(InvalidInput, match=message):
        read(data)


def test_a_merge_recipe_is_told_to_submit_the_merged_folder(tmp_path):
    (recipe := tmp_path / "mergekit_config.yml").write_text(
        "models:\n  - model: a/b\nmerge_method: ties\ndtype: bfloat16"
    )
    for source in (recipe, tmp_path):
        with pytest.raises(InvalidInput, match="submit the merged folder"):
            read_draft(str(source))
    (tmp_path / "model.safetensors").touch()
    assert read_draft(str(tmp_path)) == {"model_repo": str(tmp_path)}


@pytest.mark.parametrize(
    ("roles", "system", "shaped"),
    [
        ("sua" + "u", True, "s0 u1 a2 u3"),
        ("suau", False, "u01 a2 u3"),
        ("saauu", True, "u0 a12 u34"),
        ("aua", True, "u a0 u1 a2 u"),
        ("", True, "u"),
    ],
)
def test_a_training_prompts_roles_alternate_from_the_user_with_no_text_lost(roles, system, shaped):
    names = {"s": "system", "u": "user", "a": "assistant"}
    row = for_training({"prompt": [{"role": names[x], "content": str(n)} for n, x in enumerate(roles)]}, system=system)
    assert " ".join(x["role"][0] + x["content"].replace("\n\n", "") for x in row["prompt"]) == shaped


def test_an_imported_chats_swipes_are_exported_once_with_its_lore_and_note(home, tmp_path):
    header = {"user_name": "Sam", "character_name": "Zoë", "chat_metadata": {"note_prompt": "Eerie.", "note_depth": 0}}
    greeting = {"name": "Zoë", "mes": "Evening.", "swipes": ["Evening.", "Dawn."], "swipe_id": 0}
    swiped = {"name": "Zoë", "mes": "Kept, edited.", "swipes": ["Lost.", "Kept."], "swipe_id": 1}
    files = {"card.json": CARD, "world.json": WORLD, "a.jsonl": chat(greeting, "The quay?", swiped, header=header)}
    files["b.jsonl"] = chat(greeting, "The quay?", swiped, "Go on.", header=header)
    for name, data in files.items():
        (tmp_path / name).write_bytes(as_bytes(data))
    with Application(home) as server:
        assert "(lorebook): joined" in invoke(home, "import", *(tmp_path / name for name in files)).stdout
        [row] = server.client.export("dpo")
        assert [x["label"] for x in server.client.export("kto")] == [True, False]
    assert (row["chosen"][0]["content"], row["rejected"][0]["content"]) == ("Kept, edited.", "Lost.")
    assert row["prompt"][0]["content"].startswith("Zoë's quay is old.\nZoë mends nets.")
    assert row["prompt"][-1] == {"role": "user", "content": "The quay?\n\nEerie."}


def test_preview_shows_what_fired(home, tmp_path, scripted):
    (card := tmp_path / "card.json").write_bytes(as_bytes(CARD))
    (world := tmp_path / "world.json").write_bytes(as_bytes(WORLD))
    shown = invoke(home, "preview", scripted, "--conversation", card, "--conversation", world, "--message", "A quay!")
    assert "Zoë's quay is old." in shown.stdout
    assert 'quay: by "quay"' in shown.stderr
