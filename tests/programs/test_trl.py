"""The real TRL's trainers on real exports. `make test-trl` runs these."""

import itertools
import json
import os
import subprocess
from pathlib import Path

import pytest

from tests.support.application import Application, invoke
from tests.support.cards import CARD, chat
from tests.support.endpoints import MockEndpoint, saying
from tests.support.models import REAL_MODEL
from tests.support.players import member, prose
from tiltyard.client import Conversation

TRAINERS = {"DPO": "dpo", "KTO": "kto", "Reward": "dpo"}
# ChatML, Mistral's, Llama 3's and Gemma 3's. Gemma 2 and Mistral's third take no system message, or lose it.
TEMPLATES = dict.fromkeys(("qwen2_5", "mistral", "llama3", "gemma3"), ()) | dict.fromkeys(
    ("gemma", "mistral_v3"), ("--no-system",)
)
CHATS = [
    Conversation(memory="Wren keeps a lighthouse.").then("user", "Any ships?"),
    Conversation(memory="Gull steals chips.").then("bot", "Squawk.").then("user", "Hello?").then("user", "Well?"),
    Conversation().then("bot", "Evening.").then("bot", "Hello?").then("user", "Hi"),
]


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    if not (python := os.environ.get("TILTYARD_TEST_TRL_PYTHON")):
        pytest.skip("TILTYARD_TEST_TRL_PYTHON does not name a Python with TRL")
    folder, rows = tmp_path_factory.mktemp("exports"), {}
    with MockEndpoint() as mock, Application(folder / "home") as server:
        mock.answer, client = lambda body: saying(prose()), server.client
        client.set_route("tonight", {member(server, mock, name): 1 for name in ("fir", "oak")}, blind=True)
        for each in CHATS:
            client.vote(client.battle(each).battle_id, "a")
            kept = [client.chat("tonight", each) for _ in range(2)][1]
            client.send_feedback(kept.reply_id, "thumbs_up")
            client.chat("tonight", each.then("bot", kept.model_output).then("user", "Go on."))
        (folder / "card.json").write_text(json.dumps(CARD))
        (folder / "chat.jsonl").write_text(
            chat("Evening.", "Hi", {"name": "Zoë", "mes": "Kept.", "swipes": ["Lost.", "Kept."]})
        )
        client.import_files([folder / "card.json", folder / "chat.jsonl"])
        for kind, flags in itertools.product(("dpo", "kto"), set(TEMPLATES.values())):
            file = folder / f"{kind}{len(flags)}.jsonl"
            assert not invoke(server.home, "export", kind, *flags, "--out", file).returncode
            rows[kind] = len(file.read_text().splitlines())
    assert rows == {"dpo": 7, "kto": 11}
    cases = list(itertools.product(TRAINERS, TEMPLATES))
    jobs = [
        (name, template, str(folder / f"{TRAINERS[name]}{len(TEMPLATES[template])}.jsonl")) for name, template in cases
    ]
    command = [python, Path(__file__).with_name("trl_step.py"), REAL_MODEL, json.dumps(jobs)]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-3000:]
    found = json.loads(done.stdout.splitlines()[-1])
    return {case: (result, rows[TRAINERS[case[0]]]) for case, result in zip(cases, found, strict=True)}


@pytest.mark.parametrize("template", TEMPLATES)
@pytest.mark.parametrize("trainer", TRAINERS)
def test_a_trainer_takes_every_row_and_makes_a_step(results, trainer, template):
    result, rows = results[trainer, template]
    assert result.get("rows") == rows, result
    assert 0 < result["loss"] < 10
