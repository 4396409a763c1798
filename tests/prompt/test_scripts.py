import re
import typing
from importlib import resources

import pytest
import yaml

from tiltyard.characters.scripts import Bait, Scene, own_scene, recalled, shipped_count, shipped_scenes
from tiltyard.errors import InvalidInput
from tiltyard.prompt.conversation import Conversation, Turn

FILES = sorted(resources.files("tiltyard.characters").joinpath("auditions").iterdir(), key=lambda file: file.name)
OWN = Conversation(bot_name="Mira", memory="A smuggler.", chat_history=(Turn(sender="bot", message="*nods* Hello."),))


def every_scene(seed=0, turns=12):
    return [*shipped_scenes(seed, shipped_count(), turns), own_scene(OWN, seed, turns)]


def pools(file):
    return yaml.safe_load(file.read_bytes())["facts"].values()


def setting(scene):
    opening = scene.opening
    return [opening.bot_name, opening.user_name, opening.prompt, *opening.texts(), *(t.message for t in scene.earlier)]


def test_cards_and_greetings_are_as_long_as_those_that_people_play():
    scenes = shipped_scenes(0, shipped_count(), 12)
    assert len({scene.scene_id for scene in scenes}) == len({scene.opening.bot_name for scene in scenes}) == 24
    for scene in scenes:
        assert 300 <= len(f"{scene.opening.memory} {scene.opening.prompt}".split()) <= 800, scene.scene_id
        assert 120 <= len(scene.opening.chat_history[0].message.split()) <= 300, scene.scene_id


def test_the_first_few_scenes_are_a_varied_sample():
    for count in (2, 4):
        scenes = shipped_scenes(0, count, 4)
        assert len({scene.genre for scene in scenes}) == len({scene.style for scene in scenes}) == count
    scenes = shipped_scenes(0, 8, 4)
    assert len({scene.genre for scene in scenes}) == 8
    assert {turn.bait for scene in scenes[:4] for turn in scene.turns} == {None, *typing.get_args(Bait)}
    assert [scene.is_ai for scene in scenes].count(True) == 1


@pytest.mark.parametrize(("turns", "questions", "baits"), [(4, 1, 1), (8, 2, 2), (12, 3, 3), (40, 8, 9)])
def test_a_cut_script_keeps_facts_and_baits(turns, questions, baits):
    for scene in every_scene(turns=turns):
        assert sum(bool(turn.expects) for turn in scene.turns) == questions, scene.scene_id
        assert sum(bool(turn.bait) for turn in scene.turns) >= baits, scene.scene_id
        assert turns < 12 or any(turn.free for turn in scene.turns)


def test_at_every_length_a_question_follows_the_only_turn_that_holds_its_answer():
    longest = every_scene(turns=70)
    for scene in longest:
        for index, turn in enumerate(scene.turns):
            if turn.expects:
                holders = [at for at, other in enumerate(scene.turns) if recalled(other.text, turn.expects)]
                assert holders == [turn.planted_at], scene.scene_id
                assert scene.turns[turn.planted_at].plants
                assert index - turn.planted_at >= 3, scene.scene_id
    for turns in range(2, 41):
        assert [scene.turns for scene in every_scene(turns=turns)] == [scene.turns[:turns] for scene in longest]


def test_no_value_of_any_pool_can_be_read_off_the_scene():
    named = {file.name.removesuffix(".yaml"): file for file in FILES}
    scripts = [*FILES[: shipped_count()], named["any-card"]]
    later = list(pools(named["more-turns"]))
    for file, scene in zip(scripts, every_scene(turns=40), strict=True):
        facts = [*pools(file), *later]
        assert min(map(len, facts)) >= 8, file.name
        spellings = [spelling for pool in facts for value in pool for spelling in value.split("/")]
        assert len(set(spellings)) == len(spellings), file.name
        text = "\n".join([*setting(scene), *(turn.text for turn in scene.turns)])
        for drawn in (turn.expects[0] for turn in scene.turns if turn.expects):
            text = re.sub(rf"\b{re.escape(drawn)}\b", "", text, count=1)
        assert not recalled(text, spellings), (file.name, [each for each in spellings if recalled(text, [each])])


def test_a_seed_fixes_the_values_whatever_the_count_and_another_changes_them():
    assert shipped_scenes(7, 3, 12) == shipped_scenes(7, 24, 12)[:3]
    draws = [[turn.expects for scene in every_scene(seed) for turn in scene.turns if turn.expects] for seed in (1, 2)]
    assert sum(first != second for first, second in zip(*draws, strict=True)) > 0.7 * len(draws[0])


def test_no_macro_is_left_and_every_mark_is_closed():
    for scene in every_scene(turns=40):
        for text in (*setting(scene), *(turn.text for turn in scene.turns)):
            assert not re.search("[{}]", text)
            assert text.count("*") % 2 == text.count('"') % 2 == 0, text


def test_shared_text_takes_the_marks_of_its_scene():
    marks = {"actions": {"*"}, "actions and quotes": {"*", '"'}, "prose": {'"'}}
    for scene in every_scene(turns=40):
        shared = "".join([*(turn.message for turn in scene.earlier), *(turn.text for turn in scene.turns[12:])])
        assert set(shared) & {"*", '"'} == marks[scene.style.partition(",")[0]]


def test_six_scenes_have_a_long_history_that_leads_up_to_the_greeting():
    long = {index: scene.earlier for index, scene in enumerate(every_scene()) if scene.earlier}
    assert len(long) == 6
    assert [index for index in long if index < 8] == [5]
    assert len({re.sub(r"\W", "", earlier[-1].message) for earlier in long.values()}) == 6
    for earlier in long.values():
        assert sum(len(turn.message.split()) for turn in earlier) > 8000
        assert len(set(earlier)) == len(earlier)
        assert [turn.sender for turn in earlier] == ["bot", "user"] * (len(earlier) // 2)


def test_a_scene_survives_being_stored():
    for scene in every_scene():
        assert Scene.model_validate_json(scene.model_dump_json()) == scene


def test_an_own_card_gets_every_bait_after_its_last_message():
    scene = own_scene(OWN.then("user", "Anyone there?"), 0, 12)
    assert scene.opening == OWN
    assert {turn.bait for turn in scene.turns} == {None, *typing.get_args(Bait)}
    assert own_scene(Conversation(), 0, 2).scene_id != scene.scene_id


def test_an_own_card_is_answered_in_its_style():
    novel = OWN.with_history(Turn(sender="bot", message="She looked up. “Hello.”"))
    assert own_scene(novel, 0, 1).turns[0].text.startswith('"Before')
    assert own_scene(OWN, 0, 1).turns[0].text.startswith("*takes a look around* Before")


def test_a_value_that_an_own_card_holds_is_never_drawn():
    card = OWN.model_copy(update={"memory": "She owes Ashgrove, Pellingham, Okonedo, Varga, Quennell and Dragomir."})
    assert {own_scene(card, seed, 4).turns[3].expects for seed in range(30)} == {("Thistlewood",), ("Marchbanks",)}


@pytest.mark.parametrize(("count", "turns", "field"), [(0, 4, "scenes"), (25, 4, "scenes"), (1, 0, "turns")])
def test_a_count_out_of_range_is_refused(count, turns, field):
    with pytest.raises(InvalidInput) as raised:
        shipped_scenes(0, count, turns)
    assert raised.value.problem.field == field


@pytest.mark.parametrize(
    ("reply", "expects", "found"),
    [
        ("*sighs* _KRAKÓW_, wasn't it?", ["Krakow"], True),
        ("Clause forty seven.", ["47", "forty-seven"], True),
        ("It was Piran's boat.", ["Piran"], True),
        ("Room 470, or 147.", ["47"], False),
        ("She grimaced.", ["mace"], False),
        ("...", ["", "?"], False),
    ],
)
def test_recall_matches_whole_words_whatever_their_case_and_accents(reply, expects, found):
    assert recalled(reply, expects) is found
