"""The small closed classes of English words that several checks rely on."""

from tiltyard.scoring.faults.passage import word_set

DETERMINERS = word_set("the a an my your our their its every")
PREPOSITIONS = word_set(
    "of to in on at by for with from into onto upon about above across after against along among around before behind "
    "below beneath beside between beyond despite down during inside near off out outside over past through toward "
    "towards under until up within without"
)
CONJUNCTIONS = word_set("and but or nor because although though if unless whether while whereas than as when")
AUXILIARIES = word_set(
    "am is are was were be been being has have had do does did will would shall should can could may might must"
)
PRONOUNS = word_set(
    "i me you he him she her it we us they them his hers mine yours myself yourself himself herself itself"
)
FIRST_PERSON = word_set("i i'm i'll i've i'd me my we our let's")
FUNCTION_WORDS = (
    DETERMINERS
    | PREPOSITIONS
    | CONJUNCTIONS
    | AUXILIARIES
    | PRONOUNS
    | word_set(
        "this that these those there here not no yes so then now just too very all any some each both more most much "
        "what which who whom whose where why how once again never ever still only even like one two yet also own other "
        "something nothing anything someone nobody everything i'm i'll i've i'd you're you'll you've you'd he's she's "
        "it's we're we'll we've they're that's there's what's let's don't doesn't didn't can't won't isn't aren't "
        "wasn't wouldn't couldn't haven't cannot u ur im dont ye yer oh ok okay well"
    )
)


def stem(word: str) -> str:
    """Crude, but the same for "take", "takes" and "taking", and for "nod" and "nodded"."""
    word = word.removesuffix("'s")
    for ending, replacement in (("ies", "y"), ("ied", "y"), ("ing", ""), ("ed", ""), ("ss", "ss"), ("s", "")):
        if word.endswith(ending) and len(word) - len(ending) + len(replacement) >= 3:
            word = word.removesuffix(ending) + replacement
            break
    word = word.removesuffix("e") if len(word) > 3 else word
    return word[:-1] if len(word) > 3 and word[-1] == word[-2] else word
