import csv
import io
import json
from collections import Counter

import pyarrow
import pyarrow.parquet
import pytest

from tiltyard.errors import InvalidInput
from tiltyard.files.votes.reader import read_votes
from tiltyard.rating.style import gaps
from tiltyard.rating.votes import A_WINS, B_WINS, TIE, UNKNOWN
from tiltyard.system import text as text_module

HEADER = "model_a,model_b,winner\n"
CSV = HEADER + "007,NA,model_a\nNA,Zoë 7B,tie\nZoë 7B,007,model_b\n"
OBJECTS = list(csv.DictReader(io.StringIO(CSV)))
JSONL = "".join(json.dumps(each, ensure_ascii=False) + "\n" for each in OBJECTS)
BATTLES = [("007", "NA", A_WINS), ("NA", "Zoë 7B", TIE), ("Zoë 7B", "007", B_WINS)]
VOTE = {"model_a": "x", "model_b": "y", "winner": "a"}
LINE = json.dumps(VOTE)


@pytest.fixture
def read(tmp_path):
    def from_file(data, name="votes.csv", **options):
        (tmp_path / name).write_bytes(data if isinstance(data, bytes) else data.encode())
        return read_votes(tmp_path / name, **options)

    return from_file


def battles(votes):
    return [
        (votes.models[a], votes.models[b], score) for a, b, score in zip(votes.a, votes.b, votes.score, strict=True)
    ]


def numbered(codes):
    """In the order that they first appear."""
    seen = list(dict.fromkeys(code for code in codes if code != UNKNOWN))
    return [UNKNOWN if code == UNKNOWN else seen.index(code) for code in codes]


def as_parquet(table):
    file = io.BytesIO()
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(table) if isinstance(table, list) else table, file)
    return file.getvalue()


def as_csv(*objects):
    text = io.StringIO()
    csv.writer(text).writerows([objects[0], *(each.values() for each in objects)])
    return text.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "text",
    [CSV, CSV.replace(",", "\t"), JSONL, json.dumps(OBJECTS, indent=1, ensure_ascii=False)],
    ids=["csv", "tsv", "jsonl", "json"],
)
def test_a_file_gives_the_same_votes_however_it_was_saved(read, text, newline, encoding):
    assert battles(read(text.replace("\n", newline).encode(encoding), "votes")) == BATTLES


LAYOUTS = {
    "left and right": CSV.replace(HEADER, "left,right,winner\n"),
    "header in words": CSV.replace(HEADER, '"Model\nA", MODEL-B ,Winner\n'),
    "semicolons": CSV.replace("\n", ",one\n").replace(",", ";").replace("one", "notes, if any"),
    "pipes": CSV.replace(",", "|"),
    "sep line": "sep=;\n" + CSV.replace(",", ";"),
    "titles": '[draft] Votes, round 2\n"Exported" today\nWinner,to be announced\n\n' + CSV,
    "empty rows": CSV.replace("\n", "\n\n , ,\n  \n"),
    "padding": CSV.replace(",", " ,\xa0").replace("\n", " \n"),
    "spaces before quotes": CSV.replace(",NA", ', "NA"'),
    "empty edge columns": "".join(f",{line},\n" for line in CSV.splitlines()),
    "no final newline": CSV.rstrip(),
    "decomposed accent": CSV.replace("ë", "e\u0308", 1),
    "blank JSON lines": JSONL.replace("\n", "\n \n"),
    "indented objects": "".join(json.dumps(each, indent=2) for each in OBJECTS),
    "keys in another order": json.dumps([OBJECTS[0], dict(reversed(OBJECTS[1].items())), {"id": 1} | OBJECTS[2]]),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layout_does_not_change_the_votes(read, layout):
    assert battles(read(LAYOUTS[layout])) == BATTLES


@pytest.mark.parametrize(
    ("score", "winners"),
    [
        (A_WINS, ["model_a", "Model A", "a", "A", "left", "LEFT", "Llama", "llama "]),
        (B_WINS, ["model_b", "B", "Right", "7", " 7"]),
        (TIE, ["tie", "Tie", "tie (bothbad)", "both_bad", "Both bad", "DRAW", "tie (inconsistent)"]),
    ],
)
def test_a_winner_is_a_side_a_name_or_a_tie(read, score, winners):
    votes = read(HEADER + "".join(f"Llama,7,{winner}\n" for winner in winners))
    assert votes.score.tolist() == [score] * len(winners)


@pytest.mark.parametrize(
    ("rows", "scores"),
    [
        ("A,B,A\nA,B,B", [A_WINS, B_WINS]),
        ("B,A,model_a\nB,A,right", [A_WINS, B_WINS]),
        ("A,B,tie\nB,A,A\nB,C,B\nA,C,C", [TIE, B_WINS, A_WINS, B_WINS]),
        ("B,A,A\nB,C,A", [A_WINS, A_WINS]),
        ("tie,x,model_a\ntie,x,draw", [A_WINS, TIE]),
    ],
    ids=["both agree", "other words", "the file gives names", "the file gives sides", "a model named tie"],
)
def test_a_model_may_be_named_like_a_winner(read, rows, scores):
    assert read(HEADER + rows).score.tolist() == scores


@pytest.mark.parametrize("others", ["", "A,B,A", "B,A,model_b", "B,C,A\nA,C,C"])
def test_a_winner_with_two_readings_is_refused_unless_the_file_settles_it(read, others):
    with pytest.raises(InvalidInput, match=r"line 2: the winner 'A' could be one side, or the model"):
        read(HEADER + "B,A,A\n" + others)


def test_json_numbers_stay_as_written(read):
    assert battles(read('{"left": 1.10, "right": 7, "winner": 7}')) == [("1.10", "7", B_WINS)]


@pytest.mark.parametrize(
    ("voter", "conversation"), [("Voter ID", "conversation_id"), ("worker", "prompt"), ("judge", "question_id")]
)
def test_voters_and_conversations_are_read_and_blank_ones_are_unknown(read, voter, conversation):
    votes = read(f"left,right,winner,{voter},{conversation}\nx,y,a,ann,1\nx,y,a, ,01\nx,y,a,NA,\nx,y,a,Ann ,\uff11\n")
    assert numbered(votes.voter) == [0, UNKNOWN, 1, 0]
    assert numbered(votes.conversation) == [0, 1, UNKNOWN, 0]


def test_a_json_voter_may_be_missing_a_number_or_a_list(read):
    voters = [0, "0", None, float("nan"), ["gpt-4", "pair"], ["gpt-4", "pair"]]
    votes = read(json.dumps([VOTE, *(VOTE | {"judge": voter} for voter in voters)]))
    assert numbered(votes.voter) == [UNKNOWN, 0, 0, UNKNOWN, UNKNOWN, 1, 1]


def test_votes_keep_their_order_over_many_batches(read):
    votes = read(HEADER + "x,y,x\ny,z,tie\n" * 5000 + "B,A,A\n")
    assert battles(votes) == [("x", "y", A_WINS), ("y", "z", TIE)] * 5000 + [("B", "A", B_WINS)]


REFUSED = [
    (HEADER + "x,y,a\n\nx,y,z", r"votes.csv, line 4: the winner 'z' is not a side, a tie, 'x' or 'y'.\nWrite model_a"),
    ('Title\nleft,right,winner,note\nx,y,a,"two\nlines"\nx,y,,', "line 5: the winner is blank"),
    (HEADER + "x,y,1", "line 2: the winner '1' is a number"),
    (HEADER + "x,y,0.5", "line 2: the winner '0.5' is a number"),
    (HEADER + "tie,y,Tie", "line 2: the winner 'Tie' could be a tie or the model"),
    (HEADER + "x, ,a", "line 2: model_b is blank"),
    (HEADER + "x,y\0,a", r"line 2: model_b is 'y\\x00', which is not a name"),
    (HEADER + "x,x ,a", "line 2: 'x' is set against itself"),
    (HEADER + "Llama,y,a\ny,llama,a", "line 3: 'llama' looks like 'Llama' on line 2"),
    (HEADER + "x,y,a\nx\u200b,y,a", r"line 3: 'x\\u200b' looks like 'x'"),
    (HEADER + "x,y", r"line 2: the header has 3 cells and this row has 2: \['x', 'y'\]"),
    (HEADER + "x,big,a,b", "line 2: the header has 3 cells and this row has 4"),
    ('left,right,winner,note\nx,y,a,"oops\nx,y,b,\n', "line 2: a quote is out of place in 'x,y,a,\"oops'"),
    ("model_a,model_b,result\nx,y,a", "no winner column"),
    ("left,winner\nx,a", "no right column"),
    ("left,right,winner,Winner\nx,y,a,b", "more than one winner column"),
    ("model_a,model_b,left,right,winner\nx,y,y,x,left", "could name the models"),
    ("x,y,a\n", "not a table of votes: it starts 'x,y,a.*\nName the columns"),
    (f"{LINE}\n\n{LINE[:-1]}\n{LINE}", "line 3: not valid JSON"),
    (f"{LINE}\n// note", "line 2: not valid JSON.*// note"),
    (f"[{LINE},\n{LINE},]", "line 2, item 3: not valid JSON"),
    (f"[{LINE},\n{LINE}", "line 2, item 2: not valid JSON"),
    (f"[{LINE}]\n[{LINE}]", "Extra data: line 2"),
    (f"[{LINE}, null]", "line 1, item 2: None is not an object"),
    (json.dumps([VOTE, VOTE | {"winner": True}]), "line 1, item 2: the winner is True"),
    (json.dumps(VOTE | {"model_a": None}), "line 1: model_a is blank"),
    (json.dumps(VOTE | {"model_a": ["x"]}), r"line 1: model_a is \['x'\], which is not a name"),
    (f'{LINE}\n{{"model_a": "x", "model_b": "y"}}', "line 2: there is no winner column"),
    (LINE[:-1] + ', "winner": "b"}', "line 1: the field 'winner' is given twice"),
    ('{"a": ' + "[" * 100_000, "line 1: .*limit of 64 levels"),
]


@pytest.mark.parametrize(("text", "message"), REFUSED, ids=[message[:50] for _, message in REFUSED])
def test_a_malformed_vote_is_refused_with_its_place_and_cause(read, text, message):
    with pytest.raises(InvalidInput, match=message):
        read(text)


@pytest.mark.parametrize(
    ("name", "text"), [("a.csv", ""), ("a.csv", HEADER + ",,\n"), ("a.json", " [ ]\n"), ("a.jsonl", "\n")]
)
def test_a_file_without_votes_is_refused(read, name, text):
    with pytest.raises(InvalidInput, match="holds no votes"):
        read(text, name)


def test_parquet_gives_the_same_votes_whatever_its_columns_types(read):
    assert battles(read(as_parquet(OBJECTS), "votes")) == BATTLES
    columns = {
        "Model A": pyarrow.array(["x", "y", "x"]).dictionary_encode(),
        "model_b": [7, 7, 8],
        "winner": [b"7", b"model_a", b"both_bad"],
        "judge": [1.0, float("nan"), 1.0],
        "picture": [b"\xff"] * 3,
    }
    votes = read(as_parquet(pyarrow.table(columns)))
    assert battles(votes) == [("x", "7", B_WINS), ("y", "7", A_WINS), ("x", "8", TIE)]
    assert numbered(votes.voter) == [0, UNKNOWN, 0]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (as_parquet([VOTE] * 3000 + [VOTE | {"winner": None}]), "row 3001: the winner is blank"),
        (as_parquet([{"model_a": "x", "model_b": "y"}]), "no winner column"),
        (as_parquet(OBJECTS)[:-20], "is not valid Parquet"),
        (b"PK\x03\x04", "is an archive that is cut short"),
    ],
    ids=["row", "column", "cut short", "workbook"],
)
def test_a_bad_binary_file_is_refused_with_its_cause(read, data, message):
    with pytest.raises(InvalidInput, match=message):
        read(data)


def test_fastchats_battles_are_read_without_those_of_a_model_against_itself(read):
    battle = {"question_id": "5f", "judge": "arena_user_1", "turn": 1, "anony": True, "tstamp": 1.7e9}
    rows = [battle | VOTE | {"winner": "tie (bothbad)"}, battle | VOTE | {"model_b": "x", "anony": False}]
    assert battles(read(json.dumps(rows, indent=2))) == battles(read(as_parquet(rows))) == [("x", "y", TIE)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize("shift", range(3))
def test_a_long_files_encoding_is_found_wherever_its_first_accent_is(read, monkeypatch, encoding, shift):
    monkeypatch.setattr(text_module, "_BLOCK", 64)
    name = "Zoë's café" if encoding == "cp1252" else "é😀😀😀😀😀😀"
    data = HEADER + "x,y,a\n" * 39 + " " * shift + f"{name},y,a\n" * 9
    assert read(data.encode(encoding)).models == ["x", "y", name]


def test_a_long_file_that_changes_its_encoding_is_refused(read, monkeypatch):
    monkeypatch.setattr(text_module, "_BLOCK", 64)
    with pytest.raises(InvalidInput, match=r"starts as utf-8 and goes on as something else, near .*Zo"):
        read((CSV + "x,y,a\n" * 40).encode() + "Zoë,y,a".encode("cp1252"))


LONG, SHORT = '# ImportPlan\n- *one*, "two"\n' + "word " * 30_000, "Fine."


def chat(*replies):
    asked = {"role": "user", "content": "**Well?**"}
    return [message for reply in replies for message in (asked, {"role": "assistant", "content": reply})]


REPLIES = {
    "reply": as_csv(VOTE | {"reply_a": LONG, "reply_b": SHORT}),
    "response": json.dumps(VOTE | {"Response A": LONG, "Response B": SHORT}),
    "turns": json.dumps(VOTE | {"conversation_a": chat(*LONG.split("\n")), "conversation_b": chat(SHORT)}),
    "parts": json.dumps(
        VOTE | {"conversation_a": chat([{"type": "text", "text": LONG}]), "conversation_b": chat(SHORT)}
    ),
    "parquet": as_parquet([VOTE | {"conversation_a": chat(LONG), "conversation_b": chat(SHORT)}]),
    "cells": as_csv(VOTE | {"conversation_a": json.dumps(chat(LONG)), "conversation_b": json.dumps(chat(SHORT))}),
}


@pytest.mark.parametrize("kind", REPLIES)
def test_style_is_measured_on_the_replies_when_asked_for(read, kind):
    assert read(REPLIES[kind], style=True).style.tolist() == [pytest.approx(gaps(LONG, SHORT), abs=1e-7)]
    assert read(REPLIES[kind]).style.tolist() == [[0, 0]]


def test_an_empty_reply_is_the_shorter_one(read):
    assert read(as_csv(VOTE | {"reply_a": "", "reply_b": SHORT}), style=True).style.tolist() == [[-1, 0]]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({}, "style control needs both replies.*\nGive the replies' texts in the columns reply_a and reply_b"),
        ({"reply_a": "", "reply_b": " "}, "Every reply in .* is blank"),
        ({"reply_a": SHORT, "reply_b": None}, "line 1: reply_b is None, which is not text"),
        ({"conversation_a": chat(SHORT), "conversation_b": SHORT}, "conversation_b is 'Fine.', which is not a chat"),
        ({"conversation_a": chat(None), "conversation_b": chat(SHORT)}, "conversation_a is .* not a chat"),
        ({"conversation_a": [], "conversation_b": chat(SHORT)}, "conversation_a is .* not a chat"),
    ],
)
def test_style_is_refused_without_the_replies(read, fields, message):
    with pytest.raises(InvalidInput, match=message):
        read(json.dumps(VOTE | fields), style=True)


def test_llmfao_is_read_as_it_is(public_data):
    path = public_data / "votes/llmfao_votes.csv"
    votes = read_votes(path)
    with path.open(encoding="utf-8", newline="") as file:
        scores = {"left": A_WINS, "right": B_WINS, "tie": TIE}
        expected = Counter((row["left"], row["right"], scores[row["winner"]]) for row in csv.DictReader(file))
    assert Counter(battles(votes)) == expected
    assert (len(votes), len(votes.models), len(set(votes.voter)), len(set(votes.conversation))) == (8931, 59, 124, 13)
