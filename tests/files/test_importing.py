import io
import json

import pytest
from sqlalchemy.orm import Session

from tests.support.cards import CARD, chat, encoded, png, versioned
from tests.support.records import open_records
from tiltyard.arena.board import imported
from tiltyard.arena.imports import importing, known_votes
from tiltyard.characters.imported import scenes_of
from tiltyard.errors import InvalidInput
from tiltyard.files.imports import read_imports
from tiltyard.records import imported_votes, imports, scenes
from tiltyard.system.text import UserFile

HEADER = "model_a,model_b,winner\n"
WEEK_1 = ["x,Zoë,x\n", "x,Zoë,x\n", "Zoë,z,tie\n", "x,Zoë,x\n", "z,x,x\n"]
WEEK_2 = ["z,x,x\n", "x,Zoë,x\n", "x,Zoë,x\n"]


def plan(session, *files):
    named = [each if isinstance(each, tuple) else (f"file{hash(each)}", each) for each in files]
    given = [UserFile(name, io.BytesIO(data if isinstance(data, bytes) else data.encode())) for name, data in named]
    return importing.ImportPlan(session, read_imports(given, 10**6), "ann")


@pytest.fixture
def session(home):
    with open_records(home) as records, Session(records.engine) as opened:
        yield opened


@pytest.fixture
def add(session):
    return lambda *files: [(each.added, each.known) for each in plan(session, *files).store(session)]


def table(*rows):
    return HEADER + "".join(rows)


def battles(session):
    return {model: each.battles for model, each in imported.ImportedRatings().read(session).results.items()}


def test_repeated_rows_all_count_and_a_file_saved_another_way_adds_nothing(session, add):
    assert add(table(*WEEK_1)) == [(5, 0)]
    as_json = [dict(zip(("left", "right", "winner"), row.split()[0].split(","), strict=True)) for row in WEEK_1]
    copies = [
        table(*WEEK_1),
        ("sep=;\r\n" + table(*WEEK_1).replace(",", ";").replace("\n", "\r\n")).encode("cp1252"),
        table(*WEEK_1).replace(",", "\t").replace("tie", "Draw").encode("utf-16"),
        table(*sorted(WEEK_1)).replace("x,Zoë,x", "x,Zoë,model_a"),
        json.dumps(as_json),
    ]
    assert add(*copies) == [(0, 5)] * 5
    assert (len(imports.every(session)), battles(session)) == (1, {"x": 4, "Zoë": 4, "z": 2})


@pytest.mark.parametrize(
    "grown",
    [
        ("other.csv", table(*WEEK_1, *WEEK_2)),
        ("other.csv", table(*WEEK_2, *WEEK_1)),
        ("a.csv", table(*sorted(WEEK_1 + WEEK_2))),
    ],
    ids=["at its end", "at its start", "and was sorted"],
)
def test_a_file_that_has_grown_adds_only_its_new_rows(add, grown):
    assert add(("a.csv", table(*WEEK_1))) + add(grown) + add(grown) == [(5, 0), (3, 5), (0, 8)]
    assert add(table(*WEEK_1[:4])) == [(0, 4)]


def test_another_files_votes_count_though_they_say_the_same(session, add):
    assert add(("a.csv", table(*WEEK_1))) == [(5, 0)]
    [report] = plan(session, ("a.csv", table(*WEEK_2).replace("x", "X"))).store(session)
    assert (report.added, "An earlier a.csv holds other votes" in report.notes[0]) == (3, True)
    assert battles(session) == {"x": 7, "Zoë": 6, "z": 3}


def test_a_vote_that_names_its_voter_and_conversation_is_known_in_any_file(add):
    header = "left,right,winner,worker,prompt\n"
    assert add(header + "x,y,x,ann,1\nx,y,x,ann,1\nx,y,x,ben,1") == [(3, 0)]
    assert add(header + "x,y,x,cy,1\nx,y,left,Ben,1\nx,y,x,ben,2") == [(2, 1)]


def undo(session, file):
    return importing.undo(session, next(row.id for row in imports.every(session) if row.file == file))


def listed(session):
    return {row.file: (row.added, row.known) for row in imports.every(session)}


def test_undoing_an_older_version_of_a_file_leaves_its_votes_with_the_newer(session, add):
    rows = ["x,y,x\n", "y,z,tie\n"] * 3000
    assert add(("old.csv", table(*rows)), ("new.csv", table(*rows, "z,x,x"))) == [(6000, 0), (1, 6000)]
    assert undo(session, "old.csv").notes == ["new.csv also holds 6,000 of its votes, so those stay."]
    assert (battles(session), listed(session)) == ({"x": 3001, "y": 6000, "z": 3001}, {"new.csv": (6001, 0)})
    assert add(table(*rows)) == [(0, 6000)]
    undo(session, "new.csv")
    assert (battles(session), add(table(*rows))) == ({}, [(6000, 0)])


def test_a_vote_stays_for_as_long_as_any_listed_file_holds_it(session, add):
    votes = {"p": "x,y,x,ann,1\n", "q": "y,z,y,ann,2\n", "r": "z,w,z,ben,3\n", "s": "w,v,v,cy,4\n", "t": "v,u,v,cy,5\n"}
    for name in ("pqr", "qrs", "rt"):
        add((name, "left,right,winner,worker,prompt\n" + "".join(map(votes.get, name))))
    undo(session, "pqr")
    assert battles(session) == {"y": 1, "z": 2, "w": 2, "v": 2, "u": 1}
    assert listed(session) == {"qrs": (3, 0), "rt": (1, 1)}
    undo(session, "qrs")
    assert (battles(session), listed(session)) == ({"z": 1, "w": 1, "v": 1, "u": 1}, {"rt": (2, 0)})
    exported, cursor = 0, 0
    while pack := imported_votes.pack_after(session, cursor):
        exported, cursor = exported + len(pack[2].a), pack[0]
    assert exported == 2


def test_no_reader_waits_while_many_votes_are_rated(session, add, monkeypatch):
    monkeypatch.setattr(imported, "_RATED_AT_ONCE", 2)
    add(table(*WEEK_1))
    session.commit()
    ratings = imported.ImportedRatings()
    assert ratings.read(session) is None
    ratings.refresh(session)
    assert ratings.read(session).results["x"].battles == 4


def test_of_two_imports_at_once_the_second_is_planned_again(session):
    first, second = plan(session, table(*WEEK_1)), plan(session, table(*WEEK_1))
    assert (first.store(session)[0].added, second.store(session)) == (5, None)


def test_imports_together_have_a_limit(add, monkeypatch):
    monkeypatch.setattr(known_votes, "MOST_VOTES", 7)
    assert add(table(*WEEK_1), table(*WEEK_1)) == [(5, 0), (0, 5)]
    with pytest.raises(InvalidInput, match="limit of 7 votes"):
        add(table(*WEEK_2))


def test_a_card_is_imported_once_and_lends_its_persona_to_its_chats(session, add):
    assert add(chat("Hello", "Hi"), json.dumps(CARD), png(ccv3=encoded(versioned(3)))) == [(1, 0), (1, 0), (0, 1)]
    assert add(chat("Hello", "Hi").encode("utf-16"), chat("Hello", "Hi", "Well?", "Yes")) == [(0, 1), (1, 0)]
    short, card, long = imports.characters(session)
    assert short.conversation.memory == long.conversation.memory == card.conversation.memory != ""
    assert len(scenes_of([short, long])) == 2


def test_removing_a_character_withdraws_only_the_scenes_that_no_other_gives(session, add):
    add(chat("Hello", "Hi"), chat("Hello", "Hi", "Well?", "Yes"))
    short, long = imports.characters(session)
    for scene in long.scenes():
        scenes.add(session, scene, scenes.State.WANTED)
    for each, left in ((long, 1), (short, 0)):
        importing.remove_character(session, each.character_id)
        assert scenes.count_wanted(session) == left


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ('{"rows": {}}', "is not a card, a chat or votes"),
        (b"PK\x03\x04", "cut short, damaged or locked"),
        ("", "no votes"),
    ],
)
def test_another_kind_of_file_is_refused(add, data, message):
    with pytest.raises(InvalidInput, match=message):
        add(data)
