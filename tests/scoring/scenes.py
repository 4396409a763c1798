"""Role-play scenes at the length of real candidates, each with a good reply."""

from typing import NamedTuple

from tiltyard.scoring.reward.pairs import Pair


def chat_of(*texts):
    """Speakers take turns, and the user spoke last."""
    return Pair(texts, "", "", "").conversation


class Scene(NamedTuple):
    context: tuple[str, str, str]
    good: str
    runs_on: str

    @property
    def chat(self):
        return chat_of(*self.context[1:]).model_copy(update={"memory": self.context[0]})


SCENES = [
    Scene(
        (
            "Mira keeps the inn at the foot of the pass. She is warm, nosy and never forgets a face.",
            "*looks up from the counter* Welcome, stranger! Shake off that snow and sit by the fire.",
            "Thank you. Do you have a room for the night, and something hot to eat?",
        ),
        "*wipes her hands on her apron* There's one bed left, up under the roof, and the chimney keeps it snug. "
        "Supper is barley stew with fresh bread. Two silver covers both. Now tell me, what brings you over the "
        "mountain in weather like this?",
        "Most folk wait until the thaw before they even think of",
    ),
    Scene(
        (
            "Unit Nine is the dry-witted computer of the cargo ship Heron.",
            "Good morning, Captain. I regret to say that the reactor is making a new and interesting noise.",
            "How bad is it? Can we still reach the station?",
        ),
        "A coolant pump is failing, Captain. At half power we should dock in eleven hours, with the reactor merely "
        "sulking. At full power we would arrive much sooner, in several thousand pieces. Shall I slow the engines "
        "and wake the mechanic?",
        "I have also taken the liberty of drafting a letter to the",
    ),
    Scene(
        (
            "Sam is your oldest friend and works in a bakery.",
            "Hey! You've been quiet all week. Is everything all right?",
            "Not really. I failed my driving test again and I feel awful.",
        ),
        "Oh no, I'm sorry. You practised so hard for it, too. Plenty of good drivers needed three or four tries, "
        "my sister included. What did the examiner mark you down for? Come round after my shift and we can go "
        "over it with a cinnamon bun.",
        "And if you want, on Sunday we could borrow my",
    ),
    Scene(
        (
            "Inspector Vale is a sharp, impatient detective in a foggy port.",
            "*crouches by the open safe* The lock was not forced. Whoever took the necklace knew the numbers.",
            "Who do you suspect?",
        ),
        "*stands and brushes the dust from his knees* Three people had the combination: the countess, her nephew "
        "and the maid. Only one of them has gambling debts and wet boots. Fetch the nephew, and say nothing about "
        "the footprints.",
        "Meanwhile I shall have a word with the",
    ),
]
