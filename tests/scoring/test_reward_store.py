"""Names, versions and pins, and the scores of stored models."""

import json
import math
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.scoring.scenes import SCENES, chat_of
from tests.scoring.tastes import votes
from tiltyard.errors import InvalidInput
from tiltyard.scoring.reward import checkpoints
from tiltyard.scoring.reward.catalogue import RewardModels
from tiltyard.scoring.reward.linear import LinearReward
from tiltyard.scoring.reward.store import MANIFEST, RewardStore, write_model
from tiltyard.scoring.reward.training import train

CONTEXT = SCENES[0].chat
REPLIES = [
    SCENES[0].good,
    SCENES[0].context[-1],
    '# Menu\n\n- **Stew**, 2 coins\n- "Bread" \U0001f35e 你好 and so and so and so and so',
    "I saw the garden indeed today.",
    "",
]


@pytest.fixture(scope="module")
def trained(encoder):
    return train(encoder, votes("word", 4))


@pytest.fixture
def store(home):
    return RewardStore(home)


@pytest.fixture
def models(home, encoder):
    return RewardModels(home, lambda: encoder, threads=1)


def test_a_pin_keeps_its_scores_when_the_name_moves_on(store, models, trained, encoder):
    store.add("house", *trained)
    first = models.pin("house")
    store.add("house", *train(encoder, votes("tone", 4)))
    assert (first, models.pin(" house "), models.pin("house@1")) == ("house@1", "house@2", "house@1")
    scores = LinearReward("", encoder, trained.weights).score(CONTEXT, REPLIES)
    assert models.load(first).score(CONTEXT, REPLIES) == scores != models.load("house@2").score(CONTEXT, REPLIES)
    assert models.load(first).name == first
    assert models.load(models.pin("default")).name.startswith("default-reward")


def test_a_model_from_an_earlier_release_keeps_its_scores(models, tmp_path):
    """Never update this: add a feature set or a format. The tolerance is for int8 arithmetic on other processors."""
    form = (
        "answers on_topic echoes copies loops unfinished curt length blank characters characters_squared word_length "
        "lines paragraphs sentences questions exclamations list_items markup actions quotations emoji capitals digits "
        "ascii"
    )
    model = {
        "feature_set": 1,
        "encoder": "Xenova/all-MiniLM-L6-v2@751bff37182d3f1213fa05d7196b954e230abad9",
        "form": {name: 1 + number / 10 for number, name in enumerate(form.split())},
        "meaning": [math.cos(number) / 2 for number in range(384)],
        "terms": dict.fromkeys(range(0, 2**20, 32), 1),
    }
    report = {"pairs": 1, "conversations": 1, "identical": 0, "held_out": None, "too_little_data": True}
    report |= {"warnings": [], "hyperparameters": {}}
    saved = {"format": 1, "trained_at": "2026-01-01T00:00:00Z", "report": report, "model": model}
    (tmp_path / MANIFEST).write_text(json.dumps(saved))
    scores = models.open_folder(tmp_path, "old").score(CONTEXT, REPLIES)
    assert scores == pytest.approx([16.78, 16.49, 25.88, 12.07, 17.16], abs=0.15)


def test_trainers_that_finish_together_get_a_version_each(store, trained):
    with ThreadPoolExecutor(8) as pool:
        pins = set(pool.map(lambda _: store.add("house", *trained), range(12)))
    assert pins == {f"house@{version}" for version in range(1, 13)}
    assert [path.name for path in store.root.iterdir()] == ["house"]


def test_a_failed_save_leaves_no_version(store, trained):
    class FillsTheDisk:
        name = "a/base"

        def save(self, folder):
            folder.mkdir()
            raise OSError(28, "No space left on device")

    with pytest.raises(InvalidInput, match="No space left"):
        store.add("house", FillsTheDisk(), trained.report)
    assert store.names() == []
    assert store.add("house", *trained) == "house@1"


@pytest.mark.parametrize("name", ["default", "House", "a/b", "..", "a@1", "", "x" * 65])
def test_a_name_that_could_be_misread_is_refused(store, trained, name):
    with pytest.raises(InvalidInput, match="--name"):
        store.add(name, *trained)


@pytest.mark.parametrize(
    ("reference", "told"),
    [
        ("hose", "Give default, house, or a hub repo"),
        ("", "no reward model"),
        ("..", "no reward model"),
        ("house@2", "The newest is house@1"),
        ("house@", "no version"),
        ("/etc", "not a hub repo"),
        ("../rewards/house/1", "not a hub repo"),
        ("a/b@../c", "not a hub repo"),
    ],
)
def test_an_unknown_reference_names_the_field_and_the_fix(store, models, trained, reference, told):
    store.add("house", *trained)
    with pytest.raises(InvalidInput, match=told) as caught:
        models.pin(reference)
    assert caught.value.problem.field == "reward_model"


@pytest.mark.parametrize(
    ("top", "inner", "told"),
    [
        ({"format": 2}, {}, "newer tiltyard"),
        ({}, {"feature_set": 2}, "feature set 2"),
        ({}, {"encoder": "other/encoder@1"}, "other/encoder"),
        ({}, {"meaning": [1.0]}, "damaged"),
        ({}, {"terms": {"1": math.nan}}, "damaged"),
    ],
)
def test_a_model_that_would_score_otherwise_is_refused(store, models, trained, top, inner, told):
    store.add("house", *trained)
    file = store.folder("house", 1) / MANIFEST
    saved = json.loads(file.read_text())
    file.write_text(json.dumps(saved | top | {"model": saved["model"] | inner}))
    for call in (models.pin, models.load):
        with pytest.raises(InvalidInput, match=told):
            call("house@1")


def test_a_few_models_stay_loaded_and_a_failure_is_not_remembered(store, models, trained):
    with pytest.raises(InvalidInput):
        models.load("house@1")
    pins = [store.add("house", *trained) for _ in range(5)]
    with ThreadPoolExecutor(8) as pool:
        first, *others = pool.map(models.load, pins[:1] * 8)
    assert all(other is first for other in others)
    last = [models.load(pin) for pin in pins][-1]
    assert models.load(pins[-1]) is last
    assert models.load(pins[0]) is not first


def test_any_text_gets_a_finite_score_of_its_own(encoder, trained):
    model, replies = LinearReward("", encoder, trained.weights), ["", "\ud800", "\x00", "你好。", "*" * 50_000]
    scores = model.score(chat_of("\ud800"), replies)
    assert all(map(math.isfinite, scores))
    assert scores == [model.score(chat_of("\ud800"), [reply])[0] for reply in replies]


def test_a_missing_extra_says_how_to_install_it(models, monkeypatch):
    monkeypatch.setattr(checkpoints.importlib.util, "find_spec", lambda name: None)
    with pytest.raises(InvalidInput, match=r"(?s)reward_model: .*pip install '\.\[torch\]'"):
        models.pin("owner/name")


def test_serving_loads_no_training_library():
    script = "import sys, tiltyard.scoring.reward.catalogue; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"scipy", "torch", "transformers"}.intersection(loaded)


def test_a_stored_model_called_faults_keeps_its_name_and_the_built_in_one_stays_in_reach(tmp_path, encoder, trained):
    models = RewardModels(tmp_path, lambda: encoder, threads=1)
    built_in = models.pin("faults")
    RewardStore(tmp_path).add("faults", *trained)
    assert (models.pin("faults"), models.pin(built_in)) == ("faults@1", "faults@builtin")
    assert isinstance(models.load("faults@1"), LinearReward)
    assert models.load(built_in).score(CONTEXT, [SCENES[0].good, "Okay.", ""]) == [1, 0, 0]


def test_a_folder_is_pinned_by_its_content_for_those_who_may_name_one(models, trained, encoder, tmp_path):
    write_model(folder := tmp_path / "taste", *trained)
    with pytest.raises(InvalidInput):
        models.pin(str(folder))
    pinned = models.pin(str(folder), folders=True)
    assert models.pin(pinned, folders=True) == pinned
    scores = LinearReward("", encoder, trained.weights).score(CONTEXT, REPLIES)
    assert models.load(pinned).score(CONTEXT, REPLIES) == scores
    write_model(folder, *trained)
    with pytest.raises(InvalidInput, match="have changed since"):
        RewardModels(tmp_path, lambda: encoder, threads=1).load(pinned)
