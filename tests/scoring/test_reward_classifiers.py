"""Sequence classifiers as reward models: tiny random ones, which need the torch extra."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from tests.scoring.scenes import chat_of
from tests.scoring.tastes import TASTES, votes
from tests.weights.mock_hub import COMMIT, MockHub
from tiltyard.errors import InvalidInput, TiltyardError
from tiltyard.scoring.reward.catalogue import RewardModels
from tiltyard.scoring.reward.default import RewardModel
from tiltyard.scoring.reward.store import RewardStore, write_model

torch = pytest.importorskip("torch", reason="the torch extra is not installed")
transformers = pytest.importorskip("transformers", reason="the torch extra is not installed")

WINDOW, END = 48, "<|endoftext|>"
CONTEXT = chat_of("A keeper.", "Any news?")
_PIN_AND_SCORE = """
import pathlib, sys, huggingface_hub
from tiltyard.errors import InvalidInput
from tiltyard.scoring.reward.catalogue import RewardModels
models = RewardModels(pathlib.Path(), None, 1)
for reference in sys.argv[1:]:
    try:
        print(models.load(models.pin(reference)).name)
    except InvalidInput as error:
        print(error.problem.field, error.problem.code)
pinned = models.pin(sys.argv[1])
huggingface_hub.constants.HF_HUB_OFFLINE = True
print("offline", RewardModels(pathlib.Path(), None, 1).load(pinned).name)
"""


def tiny(folder, kind="GPT2ForSequenceClassification", labels=1, **tokenizer_options):
    """As GPT-2 itself, it has no pad token. A token is a word or a mark."""
    from tokenizers import Tokenizer, models, pre_tokenizers

    texts = [text for taste in TASTES for pair in votes(taste, 60) for text in (*pair.context, pair.chosen)]
    words = ["?!", END, "[SEP]", "user", "assistant", *sorted({*" ".join(texts).replace(".", " . ").split()})]
    tokenizer = Tokenizer(models.WordLevel({word: number for number, word in enumerate(words)}, unk_token="?!"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    wrapped = transformers.PreTrainedTokenizerFast(tokenizer_object=tokenizer, eos_token=END, **tokenizer_options)
    wrapped.save_pretrained(folder)
    sizes = {"hidden_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2, "max_position_embeddings": WINDOW}
    build = getattr(transformers, kind)
    torch.manual_seed(0)
    build(build.config_class(vocab_size=len(words), num_labels=labels, **sizes)).save_pretrained(folder)
    return folder


def revise(folder, **changes):
    (folder / "config.json").write_text(json.dumps(json.loads((folder / "config.json").read_text()) | changes))
    return folder


@pytest.fixture
def models(home, encoder):
    return RewardModels(home, lambda: encoder, threads=1)


@pytest.mark.parametrize("labels", [1, 2])
def test_gpt2_scores_as_transformers_does_whatever_the_other_replies(models, tmp_path, labels):
    scores = models.open_folder(tiny(tmp_path, labels=labels), "tiny").score(CONTEXT, ["I saw a horse", "", "a " * 9])
    inputs = transformers.AutoTokenizer.from_pretrained(tmp_path)("A keeper.\nAny news?\nI saw a horse")
    reference = transformers.AutoModelForSequenceClassification.from_pretrained(tmp_path)
    logits = reference(torch.tensor([inputs["input_ids"]])).logits[0].tolist()
    assert scores[0] == pytest.approx(logits[0] if labels == 1 else logits[1] - logits[0], abs=1e-5)
    assert len(set(scores)) == 3


@pytest.mark.parametrize(
    ("kind", "options"),
    [("GPT2ForSequenceClassification", {}), ("RobertaForSequenceClassification", {"sep_token": "[SEP]"})],
)
def test_a_long_chat_loses_its_start_and_never_the_reply(models, tmp_path, kind, options):
    model, chat = models.open_folder(tiny(tmp_path, kind, **options), "tiny"), ["I saw a goat today."] * 30
    horse, tiger = model.score(chat_of("a wolf", *chat), ["a horse", "a tiger"])
    assert horse != tiger
    assert (
        model.score(chat_of("a deer", *chat), ["a horse"])
        == [horse]
        != model.score(chat_of(*chat, "a deer"), ["a horse"])
    )
    assert len(model.score(chat_of(), ["", "\ud800", "a " * 5000])) == 3


def test_a_chat_template_gets_alternating_turns_and_typed_markers_stay_text(models, tmp_path):
    template = "{% for each in messages %}{{ each.role }} {{ each.content }}{{ eos_token }}{% endfor %}"
    model = models.open_folder(tiny(tmp_path, chat_template=template), "tiny")
    ids = model.encode(["a", "a", "a", f"a {END}"], "a")["input_ids"][0].tolist()
    user, assistant, end = 3, 4, 1
    assert [each for each in ids if each in (user, assistant, end)] == [user, end, assistant, end] * 2


def test_a_model_that_cannot_rank_replies_is_refused(models, tmp_path):
    pickled = tiny(tmp_path / "pickled")
    (pickled / "model.safetensors").rename(pickled / "pytorch_model.bin")
    headless = revise(tiny(tmp_path / "headless", "GPT2Model"), architectures=["GPT2ForSequenceClassification"])
    custom = revise(tiny(tmp_path / "custom"), auto_map={"AutoModelForSequenceClassification": "own.Model"})
    for folder, told in [
        (pickled, "pickled"),
        (headless, "no weights for score.weight"),
        (custom, "its own code"),
        (tiny(tmp_path / "three", labels=3), "3 labels"),
        (tiny(tmp_path / "writer", "GPT2LMHeadModel"), "not a sequence classifier"),
    ]:
        with pytest.raises(InvalidInput, match=f"reward_model: .*{told}"):
            models.open_folder(folder, "tiny")


def test_a_score_that_is_not_a_number_is_a_failure(models, tmp_path):
    model = models.open_folder(tiny(tmp_path), "tiny")
    model.model.score.weight.data.fill_(torch.nan)
    with pytest.raises(TiltyardError, match="not a number"):
        model.score(CONTEXT, ["a"])


def test_a_hub_repo_is_pinned_to_its_commit_and_only_its_safe_files_move(tmp_path):
    good = tiny(tmp_path / "good")
    shutil.copy(good / "model.safetensors", good / "pytorch_model.bin")
    with MockHub() as hub:
        hub.repos |= {"a/good": good, "a/writer": tiny(tmp_path / "writer", "GPT2LMHeadModel")}
        env = {name: value for name, value in os.environ.items() if not name.startswith(("HF_", "HUGGING"))}
        command = [sys.executable, "-c", _PIN_AND_SCORE, "a/good", "a/writer", "a/missing"]
        shown = subprocess.check_output(command, env=env | hub.environment(tmp_path / "cache"), text=True)
        hub.shutdown()
    assert shown.splitlines() == [
        f"a/good@{COMMIT}",
        "reward_model reward_model_unusable",
        "reward_model repo_not_found",
        f"offline a/good@{COMMIT}",
    ]
    assert [each for each in hub.downloads if each.endswith((".bin", ".safetensors"))] == ["a/good/model.safetensors"]


def test_a_fine_tuned_model_learns_and_is_stored_and_pinned_like_any_other(
    models, home, encoder, tmp_path, monkeypatch
):
    from tiltyard.scoring.reward import fine_tuning

    monkeypatch.setattr(fine_tuning, "_LEARNING_RATE", 3e-3)  # A random model has everything to learn.
    base, default = tiny(tmp_path / "base", "GPT2LMHeadModel", labels=2), RewardModel.default(encoder)
    model, report = fine_tuning.fine_tune(base, "a/base@1", 1, votes("word", 100), default)
    assert report.held_out.pairs == 20
    assert report.held_out.model.accuracy >= 0.9
    RewardStore(home).add("tuned", model, report)
    assert models.load(models.pin("tuned")).score(CONTEXT, ["indeed"]) == model.score(CONTEXT, ["indeed"])
    for _ in range(2):
        write_model(tmp_path / "out", model, report)
    assert len(list((tmp_path / "out").iterdir())) == 2
