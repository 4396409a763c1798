"""`tiltyard reward`, and the rows that it reads."""

import contextlib
import json
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from tests.scoring.tastes import rows, votes
from tests.support.application import invoke
from tiltyard.cli import rewards
from tiltyard.cli.app import app
from tiltyard.errors import InvalidInput, parse
from tiltyard.scoring.encoder import Encoder
from tiltyard.scoring.reward.pairs import Row

SYSTEM, USER = {"role": "system", "content": "A keeper."}, {"role": "user", "content": "Any ships?"}
YES, NO = ({"role": "assistant", "content": text} for text in ("Two.", ""))


@pytest.fixture
def reward(encoder, monkeypatch, tmp_path):
    """Runs a command in this process, in a folder that holds `pairs.jsonl`."""
    monkeypatch.setattr(Encoder, "load", lambda threads: encoder)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "pairs.jsonl").write_text("\n".join(map(json.dumps, rows(votes("word", 4)))))
    return lambda *arguments: CliRunner().invoke(app, ["reward", *arguments], catch_exceptions=False).stdout


@pytest.mark.parametrize(
    "row",
    [
        {"prompt": [SYSTEM, USER], "chosen": [YES], "rejected": [NO]},
        {"prompt": [SYSTEM, USER], "chosen": "Two.", "rejected": "", "score_chosen": 8},
        {"chosen": [SYSTEM, USER, YES], "rejected": [SYSTEM, USER, NO]},
        {"prompt": "Any ships?", "chosen": [SYSTEM, USER, YES], "rejected": [SYSTEM, USER, NO]},
        {"prompt": [SYSTEM], "chosen": [USER, YES], "rejected": [USER, NO]},
    ],
)
def test_each_of_trls_forms_is_the_same_pair(row):
    pair = parse(Row, row).pair()
    assert (pair.context, pair.chosen, pair.rejected) == (("A keeper.", "Any ships?"), "Two.", "")


def test_rows_are_grouped_by_conversation_id_or_else_by_prompt():
    def group(prompt, **more):
        return parse(Row, {"prompt": prompt, "chosen": "a", "rejected": "b", **more}).pair().group

    assert group("Hi there") == group("Hi  there\n", conversation_id=None) != group("Bye")
    assert group("Hi", conversation_id=0) == group("Bye", conversation_id="0") != group("Hi", conversation_id=1)


@pytest.mark.parametrize(
    ("row", "told"),
    [
        ({"chosen": "a", "rejected": "b"}, "prompt is required"),
        ({"prompt": "p", "chosen": "a"}, "rejected: this field is required"),
        ({"prompt": "p", "chosen": None, "rejected": "b"}, "chosen: expected text or a list"),
        ({"prompt": [{"role": "user"}], "chosen": "a", "rejected": "b"}, "prompt.0.content"),
        ({"prompt": "p", "chosen": [YES, USER], "rejected": [YES, NO]}, "chosen ends with a user message"),
        ({"chosen": [USER, YES], "rejected": [SYSTEM, NO]}, "differ before their last message"),
    ],
)
def test_a_bad_row_names_its_field(row, told):
    with pytest.raises(InvalidInput, match=told):
        parse(Row, row)


def test_a_folder_and_a_name_give_the_same_scores_in_the_rows_order(reward, tmp_path):
    report = json.loads(reward("train", "pairs.jsonl", "--out", "made/here", "--name", "house", "--json"))
    assert (report["reward_model"], report["pairs"], report["too_little_data"]) == ("house@1", 4, True)
    first = rows(votes("word", 1))[0]
    swapped = first | {"chosen": first["rejected"], "rejected": first["chosen"]}
    (tmp_path / "try.jsonl").write_text("\n".join(map(json.dumps, [first, first | {"rejected": ""}, swapped])))
    scores = json.loads(reward("score", "try.jsonl", "--model", "made/here", "--json"))
    assert [row["chosen"] > row["rejected"] for row in scores] == [True, True, False]
    assert scores == json.loads(reward("score", "try.jsonl", "--model", "house", "--json"))
    assert scores != json.loads(reward("score", "try.jsonl", "--json"))
    assert "Accuracy of house@1" in reward("score", "try.jsonl", "--model", "house")


def test_the_list_shows_each_version_and_passes_over_a_damaged_one(reward, home):
    shown = [reward("train", "pairs.jsonl", "--name", "house") for _ in range(2)][-1]
    assert all(words in shown for words in ("the longer reply wins", "the default", "reward_model=house@2"))
    assert [each["reward_model"] for each in json.loads(reward("list", "--json"))] == ["house@1", "house@2"]
    (home / "rewards/house/1/reward.json").write_text("{")
    assert [line.split()[0] for line in reward("list").splitlines()[2:]] == ["house@2"]


def test_with_no_file_it_trains_on_the_arenas_export(reward, monkeypatch):
    exports = {"dpo": [{"prompt": [USER], "chosen": [YES], "rejected": [NO], "conversation_id": id_} for id_ in "aab"]}
    monkeypatch.setattr(rewards, "connect", lambda home: contextlib.nullcontext(SimpleNamespace(export=exports.get)))
    report = json.loads(reward("train", "--name", "arena", "--json"))
    assert (report["pairs"], report["conversations"]) == (3, 2)
    exports["dpo"] = []
    with pytest.raises(InvalidInput, match="there are no pairs"):
        reward("train", "--name", "arena")


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        (["train"], "--out: the model has nowhere to go"),
        (["train", "--out", "pairs.jsonl/model"], "--out: .* can't be written"),
        (["train", "--out", "home/rewards/house/1"], "--out: .* never change"),
        (["train", "--name", "My Model"], "--name"),
        (["score", "--model", "./lost"], "--model: .* can't be read"),
        (["score", "--model", "lost"], "--model: there is no reward model"),
    ],
)
def test_a_bad_option_is_refused_before_any_work(reward, monkeypatch, arguments, told):
    monkeypatch.delattr(Encoder, "embed")
    with pytest.raises(InvalidInput, match=told):
        reward(*arguments, "pairs.jsonl")


def test_a_bad_line_exits_2_and_writes_nothing(home, tmp_path):
    (tmp_path / "pairs.jsonl").write_text('{"prompt": "", "chosen": "a", "rejected": ""}\n{"prompt": "", "chosen": ""}')
    result = invoke(home, "reward", "train", tmp_path / "pairs.jsonl", "--out", tmp_path / "model")
    assert (result.returncode, result.stdout) == (2, "")
    assert "line 2, rejected: this field is required" in result.stderr
    assert not (tmp_path / "model").exists()
