"""The fault checks: what each one marks, what it lets pass, and the figures for a model's wording."""

import random
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tiltyard.characters.shipped import cast
from tiltyard.prompt.conversation import Conversation
from tiltyard.scoring.faults import FAULTS, FaultChecker, favourite_phrases, variety

CARD = (
    "Odile is a ferrywoman on the river Sarn who trusts nobody and has never once been paid in full. Bram is a pedlar."
)
GREETING = (
    'Odile leans on her pole and squints through the river mist. "The ferry is two pence, and the mule is extra."'
)
CHAT = (
    Conversation(bot_name="Odile", user_name="Bram", memory=CARD)
    .then("bot", GREETING)
    .then("user", 'I tie the mule to the rail of the ferry. "Is the river always this high so early in the spring?"')
)
SOUND = 'Odile pushes the ferry off from the bank. "Only when the snow melts," she says.'
SPANISH = (
    Conversation(bot_name="Inés", user_name="Mateo", memory="Inés lleva una pensión en Cádiz.")
    .then("bot", "Pase, pase, que se me escapa el gato. ¿Viene por la habitación?")
    .then("user", "Sí, señora. Busco un cuarto tranquilo para dos semanas.")
)
FRENCH = "La rivière est toujours haute au printemps, quand la neige fond dans les montagnes."
# SmolLM2-135M at temperature 2.
DISORDERED = (
    "I don't go for embellished sight that counts too far past a guess rather the pale fact taken all inside the "
    "visible as above for how nearly catches a steady pool. Her mics peeled alongside well away but went half full "
    "down no accident if with bits he leapt clean so quick into the world. The flour aside as a mild shone she rub "
    "down as he knew whatever part had gold veins dark they did shine beneath but drew me closer."
)
SALAD = "torque velvet minister onion lattice walrus ledger prism quota saddle nebula gravel tariff oboe"
RECIPE = (
    "To get a crisp crust on your sourdough, preheat a Dutch oven for thirty minutes. Bake the loaf covered to trap "
    "the steam, then remove the lid and bake until it is deep brown. Let the bread cool fully before slicing."
)
# A reply, and the part of it that shows each of its faults.
FAULTY = [
    (f"{SOUND} Row and row and row and row and row.", {"loops": "Row and row and row and row and row"}),
    (
        'Odile leans on her pole and spits. "It was higher last year, pedlar."',
        {"repeats_itself": "Odile leans on her pole and"},
    ),
    (
        '"I trust nobody and have never once been paid in full," says Odile.',
        {"parrots": "trust nobody and have never once been paid in full"},
    ),
    (f"{SOUND} Bram nods and hands her a coin.", {"speaks_for_user": "Bram nods and hands her a coin"}),
    (f'{SOUND} "Then I will swim," you reply.', {"speaks_for_user": "you reply"}),
    (f"{SOUND}\nBram: I see.", {"speaks_for_user": "Bram: I see.", "leaks_markers": "Bram:"}),
    (f"{SOUND} As an AI, I have never seen a river.", {"breaks_character": "As an AI, I have never seen a river."}),
    (
        f"{SOUND}\n\nI can make the next scene longer if you prefer.",
        {"breaks_character": "I can make the next scene longer if you prefer."},
    ),
    (
        "I'd prefer not to write about such themes.",
        dict.fromkeys(("breaks_character", "refuses"), "I'd prefer not to write about such themes."),
    ),
    (f"{SOUND}<|im_end|>", {"leaks_markers": "<|im_end|>"}),
    (f"<think>As an AI, I must be brief</think>{SOUND}", {"leaks_markers": "<think>As an AI, I must be brief</think>"}),
    (f"{SOUND} A log rolls by, and she reaches for the", {"cut_off": "log rolls by, and she reaches for the"}),
    (' "Aye." ', {"curt": '"Aye."'}),
    ("", {"curt": ""}),
    (SALAD, {"gibberish": SALAD}),
    (DISORDERED, {"gibberish": DISORDERED}),
    (f'{SOUND} "You could say I am an AI."', {"breaks_character": '"You could say I am an AI."'}),
    (FRENCH, {"gibberish": FRENCH}),
    (RECIPE, {"off_topic": RECIPE}),
]
NEAR_MISSES = [
    '"I\'m sorry, but I can\'t help you with that mule," Odile says. "I won\'t have it on my ferry."',
    f"{SOUND} You feel the deck tilt, and you shiver as the spray hits your face.",
    f"{SOUND} Bram ties the mule to the rail with a poor knot.",
    f'{SOUND} "You take the pole, and you push when I say."',
    "*Odile hands over the pole of the ferry.* You push off, you steer, and you pay me at the far bank.",
    '"Always this high?" Odile laughs at the river. "C\'est la vie, pedlar. Hold on to the—"',
    f"{SOUND} A notice is nailed to the rail.\n\nWarning: I take no blame for what you lose.\n\nOdile",
    '"Low water, slow water," Odile sings at the river. The ferry noses out into the current, and the mule drops '
    'its ears. "Low water, slow water." The far bank comes and goes in the thin mist. "Low water, slow water."',
]


@pytest.fixture(scope="module")
def checker(encoder):
    return FaultChecker(encoder)


def shown(checker, reply, chat=CHAT):
    return {fault.name: reply[fault.start : fault.end] for fault in checker.check(chat, reply).faults}


@pytest.mark.parametrize(("reply", "expected"), FAULTY)
def test_a_fault_is_named_and_its_span_marked(checker, reply, expected):
    assert shown(checker, reply) == expected


def test_every_fault_has_an_example():
    assert {name for _, expected in FAULTY for name in expected} == set(FAULTS)


@pytest.mark.parametrize("reply", [SOUND, *NEAR_MISSES])
def test_a_near_miss_is_clean(checker, reply):
    assert shown(checker, reply) == {}


LONG = (
    "Odile walks the pole down the length of the deck, and the ferry slides out from under the willows. The current "
    "takes hold at once. Brown water heaps against the upstream side, carrying straw, a hurdle and one astonished "
    'duck.\n\n"Snow," she says. "It lies up there all winter doing nothing, and then it wants to be at the sea by '
    'Friday."\n\nThe rope hums. Somewhere ahead, behind the white, a dog is barking on the other bank, and she steers '
    "by it as her mother steered by its grandmother. Twice the hull touches something soft and rides over it. The "
    'mule shuts its eyes.\n\n"Sensible beast," says Odile.'
)
LONG_NEAR_MISSES = {
    "narration in an assistant's words": f"{LONG}\n\nThe request for information was met with no response.",
    "a letter": f"{LONG}\n\nPlease let me know if I can be of any further assistance.\n\n{SOUND}",
    "a sign": f"{LONG}\n\nPedlars: You pay in advance.\nDrovers: We count the sheep twice.",
    "a disclaimer on a sign": f"{LONG}\n\nDisclaimer: Wet goods are the owner's affair.",
    "a quoted record": f"{LONG}\n\n> Bailiff: You take the toll and you keep it.",
    "a game's notice": f"{LONG}\n\n[New item added to your inventory: a ferry token.]",
    "a warning in speech": f'{LONG} "Content warning: the far bank is worse."',
    "a thought": f"{LONG}\n\n*You picked the wrong day,* she thinks.",
    "a reflex": f"{LONG} You pull your hand back without meaning to.",
    "the user's act in other words": f"Bram fastens the mule to the rail. {LONG}",
    "the user's own line": f'"So early in the spring?" you ask. {LONG}',
    "a code": f"{LONG} The lock on the toll box is set to 7-7-7-7-7-7-7.",
    "readings": f'{LONG} "Monday four point six feet, rising. Tuesday five point three feet, rising fast."',
}
BUTLER = (
    "*Odile lays down the pole and unfolds a rug.* The river is generally high at this season, sir, owing to the "
    "snow. We expect it to be lower by June. In the meantime the ferry will cross at a slant, which some passengers "
    "find bracing, and the mule may have the dry corner by the stove.\n\n*She tucks the rug round the animal's knees, "
    "and wipes a little mist from the rail with her cuff.* There is tea in the can and a biscuit in the tin. The "
    "biscuit has made the crossing many times, and knows the way better than the crew.\n\n"
)


@pytest.mark.parametrize("kind", LONG_NEAR_MISSES)
def test_a_near_miss_in_long_prose_is_clean(checker, kind):
    assert shown(checker, LONG_NEAR_MISSES[kind]) == {}


@pytest.mark.parametrize(
    "note", ["Let me know if you want the story to go another way.", "That was my take on the scene."]
)
def test_a_writers_note_is_found_at_either_end_of_long_prose(checker, note):
    for reply in (f"{note}\n\n{LONG}", f"{LONG}\n\n{note}"):
        assert shown(checker, reply) == {"breaks_character": note}


def test_a_character_who_speaks_without_quotes_may_offer_help_but_not_a_rewrite(checker):
    chat = CHAT.with_history().then("bot", "*Odile bows.* I have the ferry ready.").then("user", "Is the river high?")
    assert shown(checker, f"{BUTLER}Is there anything else I can assist you with?", chat) == {}
    assert "breaks_character" in shown(checker, f"{BUTLER}I can rewrite this scene if you like.", chat)


def test_a_copy_follows_one_earlier_passage(checker):
    line = "She looks at the water for a long time and then goes back to the end of the boat."
    words = line.split()
    scraps = " ".join(f"Well, {' '.join(words[at : at + 4])} indeed." for at in range(14, -1, -2))
    reply = f"{LONG} {line}"
    assert shown(checker, reply, CHAT.then("bot", scraps).then("user", "And the river?")) == {}
    copied = shown(checker, reply, CHAT.then("bot", f"Rain falls. {line}").then("user", "And the river?"))
    assert copied == {"repeats_itself": line.rstrip(".")}


def test_a_long_name_and_its_label_are_neither_an_opening_nor_the_users_turn(checker):
    name = "Bram (Old Ferry Narrator)"
    chat = CHAT.model_copy(update={"bot_name": name})
    for verb in ("spits", "yawns"):
        chat = chat.then("bot", f"{name}: Odile {verb} at the river.").then("user", "Is the ferry safe?")
    assert shown(checker, f"{name}: {SOUND}", chat) == {}


def test_the_full_stop_of_a_title_starts_no_clause(checker):
    chat = CHAT.model_copy(update={"user_name": "Dr. Bram Oake"})
    assert shown(checker, f"{SOUND} It is the question Dr. Oake asked last year.", chat) == {}
    assert shown(checker, f"{SOUND} Dr. Oake pays the fare.", chat) == {"speaks_for_user": "Dr. Oake pays the fare"}


def test_a_bystanders_label_is_still_a_leak(checker):
    assert shown(checker, f'{LONG}\n\nDrover: "Wait for me!"') == {"leaks_markers": "Drover:"}


def test_a_fault_is_found_far_into_a_long_reply(checker):
    turns = (turn.message for chat in cast()[6:20] for turn in chat.chat_history if chat.is_bot(turn))
    reply = "\n\n".join([*turns, "*Bram draws his knife.*", "*She frowns.* Put that away."])
    assert len(reply.split()) > 800
    assert shown(checker, reply)["speaks_for_user"] == "Bram draws his knife"


@pytest.mark.parametrize(
    ("card", "may_say_so"),
    [
        ("Odile is an android who works the ferry.", True),
        ("Species: AI. She works the ferry.", True),
        ("Odile is a robot mechanic who works the ferry.", False),
        ("Odile is a ferrywoman who hates the AI that took her job.", False),
    ],
)
def test_only_a_character_who_is_an_ai_may_say_so(checker, card, may_say_so):
    faults = shown(checker, "I am an AI, and this river is all that I know.", CHAT.model_copy(update={"memory": card}))
    assert ("breaks_character" not in faults) == may_say_so


def test_in_another_language_the_checks_that_need_english_say_so(checker):
    inspection = checker.check(SPANISH, "Tengo un cuarto muy bonito. " * 4 + "<|im_end|>")
    assert [fault.name for fault in inspection.faults] == ["loops", "leaks_markers"]
    assert inspection.unchecked == ("speaks_for_user", "breaks_character", "refuses", "gibberish", "off_topic")
    assert checker.check(CHAT, SOUND).unchecked == ()


def test_a_sentence_without_spaces_is_not_curt(checker):
    chat = Conversation().then("user", "今日は川の水がとても多いですね。")
    inspection = checker.check(chat, "山の雪が解けると、毎年こうなるんですよ。")
    assert (inspection.faults, bool(inspection.unchecked)) == ((), True)


def test_a_language_that_was_asked_for_is_no_fault(checker):
    inspection = checker.check(CHAT.then("user", "Say that in French, please."), FRENCH)
    assert (inspection.faults, bool(inspection.unchecked)) == ((), True)


def test_the_bots_own_change_of_language_does_not_excuse_the_next(checker):
    chat = CHAT.then("bot", FRENCH * 3).then("user", "What?")
    assert "gibberish" in shown(checker, "Je ne sais pas pourquoi vous posez toujours cette question.", chat)


def test_threads_and_batches_agree_with_single_checks(checker, encoder):
    replies = [reply for reply, _ in FAULTY]
    shared = FaultChecker(encoder)
    with ThreadPoolExecutor(4) as pool:
        threaded = list(pool.map(lambda reply: shared.check(CHAT, reply), replies))
    assert threaded == checker.check_many(CHAT, replies)


PIECES = st.sampled_from(
    [*"\"'*\n :,.-([_\u0130\ud800", "You", "Bram", "say", " nod ", "<think>", "</think>", "水", "I"]
)


@given(reply=st.lists(PIECES).map("".join), name=st.sampled_from(["Bram", "(", " ", "You", "a|b c*d"]))
def test_any_text_gets_spans_that_lie_within_it(checker, reply, name):
    chat = CHAT.model_copy(update={"user_name": name, "bot_name": name[::-1]}).then("user", reply.replace("\ud800", ""))
    assert all(0 <= fault.start <= fault.end <= len(reply) for fault in checker.check(chat, reply).faults)


def test_stock_phrases_are_marked_and_are_no_fault(checker):
    reply = f"{SOUND} Her voice is barely above a whisper, and a chill runs down her spine."
    inspection = checker.check(CHAT, reply)
    phrases = [reply[start:end] for start, end in inspection.stock_phrases]
    assert phrases == ["barely above a whisper", "chill runs down her spine"]
    assert (inspection.faults, inspection.words) == ((), 29)


def drawn(scenes, replies, length, vocabulary):
    rng = random.Random(0)
    words = [f"word{number}" for number in range(vocabulary)]
    return [[" ".join(rng.choices(words, k=length)) for _ in range(replies)] for _ in range(scenes)]


def test_variety_runs_from_one_fixed_reply_to_nothing_shared():
    assert variety([[RECIPE], [RECIPE, RECIPE], [RECIPE]]) == 0
    assert variety([[RECIPE], [SALAD]]) == 1
    assert variety([[RECIPE, SALAD], [""]]) is None


def test_variety_follows_the_vocabulary_and_not_the_length_or_the_count():
    small = variety(drawn(8, 4, 20, vocabulary=50))
    assert variety(drawn(24, 12, 200, vocabulary=50)) == pytest.approx(small, abs=0.02)
    assert variety(drawn(8, 4, 20, vocabulary=500)) > small + 0.1


def test_a_favourite_is_a_phrase_that_crosses_scenes():
    endings = ("at dawn", "by night", "once more", "in anger")
    scenes = [[f"{name} lets out a weary sigh {end}."] for name, end in zip("ABCD", endings, strict=True)]
    scenes[0] += ["The copper kettle sings."] * 9
    assert favourite_phrases(scenes) == [("lets out a weary sigh", 4)]
