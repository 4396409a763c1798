"""Sorts the verbs of narration into deliberate acts, and things that only happen to a person."""

import re
from typing import Literal

from tiltyard.scoring.faults.english import FUNCTION_WORDS, stem
from tiltyard.scoring.faults.passage import one_of

Kind = Literal["says", "handles", "does", "may do", "undergoes"]

_IRREGULAR = dict(
    re.findall(
        r"(\w+):(\w+)",
        """said:say told:tell spoke:speak took:take gave:give chose:choose drew:draw sat:sit ran:run went:go
        knelt:kneel threw:throw drank:drink ate:eat wrote:write shook:shake slid:slide swung:swing held:hold
        led:lead paid:pay laid:lay swore:swear bought:buy crept:creep strode:stride leapt:leap struck:strike
        tore:tear dug:dig made:make began:begin rose:rise left:leave sang:sing rode:ride hid:hide bent:bend
        spent:spend got:get kept:keep flung:fling spun:spin lit:light brought:bring sent:send stood:stand
        met:meet bit:bite spat:spit sank:sink saw:see heard:hear felt:feel knew:know thought:think
        found:find caught:catch fell:fall woke:wake came:come lost:lose froze:freeze broke:break wore:wear
        forgot:forget understood:understand meant:mean became:become grew:grow drove:drive swam:swim
        shot:shoot swept:sweep sprang:spring bound:bind withdrew:withdraw slept:sleep goes:go""",
    )
)


def _stems(verbs: str) -> frozenset[str]:
    return frozenset(map(stem, verbs.split()))


_SAYING = _stems(
    """say ask reply answer whisper murmur mutter mumble shout yell exclaim respond retort admit confess tell speak
    insist protest stammer declare explain announce demand suggest promise swear agree decide choose accept refuse
    decline resolve vow apologize apologise thank concede relent interrupt blurt quip joke plead beg inquire opt
    consent assure reassure greet introduce argue tease remark"""
)
MOVING = _stems(
    """step walk run follow climb descend cross enter leave head go move approach stride creep sneak crawl dash sprint
    rush hurry march wade swim row ride return continue proceed venture press push pass make slip duck edge"""
)
_DOING = MOVING | _stems(
    """nod shrug smile grin laugh chuckle smirk sigh wink wave bow take grab seize snatch pick lift raise lower reach
    pull draw open close shut unlock lock turn charge lunge leap jump dive dodge roll sit kneel crouch lean rise settle
    slide put place set lay drop toss throw fling hand give offer pay buy sign write scribble type drink sip eat bite
    gulp pour kiss hug embrace wrap squeeze stroke pat tap knock touch hold grip clutch shake swing strike slash stab
    punch kick shoot fire aim attack slam smash tear rip cut break pocket tuck stuff pack gather collect untie tie
    fasten wipe light search examine inspect study check scan dig pry twist flip unfold fold unroll mount steer lead
    carry drag haul hoist shove point gesture call add try obey comply surrender join help sing hum dance hide bend
    spend spin bring send extend remove sheathe unsheathe thrust drain finish fetch use cast trace clear straighten
    square steel shoulder scoop rummage retrieve produce volunteer plant wrench yank tug dial drive order parry
    withdraw hail lace spit salute strip climb scramble vault pluck clasp dip tip bolt bind sew stitch thread pilot
    saunter wander perch fish ignore allow slap nudge flick swipe haggle bargain persuade convince"""
)
# As often an accident, a reflex or a figure of speech.
_DOUBTFUL = _stems(
    """slam smash roll slide slip spin drop jump shake rise turn hold grip clutch pass bite strike touch break duck try
    use spend bring carry cut clear"""
)
_UNDERGOING = _stems(
    """see hear feel notice smell sense taste spot glimpse catch find know think realize realise recognize recognise
    remember recall forget understand wonder suspect believe imagine expect doubt want need wish like love hate fear
    hope mean seem appear look sound remain stay become grow wake awaken sleep dream fall tumble land sink stumble
    stagger lurch sway shiver shudder tremble flinch wince gasp cough choke sneeze blink squint blush flush freeze
    stiffen tense sweat bleed ache breathe swallow lose gain receive earn suffer wear own owe lack deserve belong
    matter resemble arrive emerge come lie stand wait watch listen stare gaze hesitate pause stop frown consider
    witness detect discover learn miss hit drift float hang face live work read barely almost nearly alone who
    register perceive experience struggle manage get keep begin start glance peer jolt recoil reel skid"""
)
# These are deliberate only with the right words after them.
_ONLY_WITH = {
    stem(verb): re.compile(rf" (?:{words})\b")
    for verbs, words in {
        "make": r"(?:your|his|her|their) (?:way|choice|decision|move)|up (?:your|his|her)|a (?:choice|run|dash)",
        "get": r"up|to (?:your|his|her|work)|into|out of|down on",
        "keep": r"walking|going|moving|(?:your|his|her) (?:voice|hand)",
        "stand": r"up",
        "sit": r"down|up|back|beside",
        "back": r"away",
        "down": r"the|it|your",
        "come": r"a?round the|over to",
        "sink": r"(?:down )?(?:into|onto) (?:the|a) (?:\w{1,12} )?(?:chair|seat|sofa|couch|bench)",
        "read": r"(?:\w{1,12} ){0,3}(?:aloud|out)",
        "let": r"(?:her|him|me|them) \w{2,12}|go",
        "find": r"(?:your|him|her)self (?:agreeing|nodding|saying|telling|following|reaching|accepting)",
        "reach": r"out|for|into|up|over|across|down|toward",
        "begin start": r"to (?:walk|climb|speak|read|write|work|tell|explain)|(?!feel|shiver|trembl)\w{2,20}ing",
    }.items()
    for verb in verbs.split()
}
_TAKING_IN = _stems("take drink draw")
_OBJECT = re.compile(r" (?:the|a|an|it|them|her|him|me|your (?:head|hand|eyes|throat)|his) ")
_INVOLUNTARY = one_of(
    r" (?:a (?:sharp |shaky |ragged )?breath|(?:\w{1,10} )?(?:damage|points?))\b",
    r" (?:on the (?:wet|ice|slick)|(?:your|his|her) (?:footing|balance|breath)|out cold|cold|pale|numb|still|rigid)\b",
    r" (?:and fail|to (?:see|hear|feel|notice|make out|remember|recall|breathe|move|scream))",
    r" (?:involuntarily|instinctively|reflexively|despite \w{3,4}self|no|nothing|neither|with cold)\b",
    r"[^,]{0,40} (?:without (?:meaning|deciding|thinking|wanting)|by (?:reflex|instinct|accident)|on instinct)\b",
)


def root(word: str) -> str:
    return stem(_IRREGULAR.get(word, word))


def is_past(word: str) -> bool:
    return (word in _IRREGULAR and word != "goes") or (word.endswith("ed") and not word.endswith("eed"))


def kind_of(word: str, rest: str) -> Kind:
    """`rest` follows the verb in its sentence. "Handles" is an act on a thing. An unlisted verb may be an act."""
    verb = root(word)
    if _INVOLUNTARY.match(rest) or (verb in _TAKING_IN and rest.startswith(" in ")):
        return "undergoes"
    if verb in _ONLY_WITH:
        return "does" if _ONLY_WITH[verb].match(rest) else "undergoes"
    if word in FUNCTION_WORDS or verb in _UNDERGOING:
        return "undergoes"
    if verb in _SAYING:
        return "says"
    has_object = verb not in MOVING and bool(_OBJECT.match(rest))
    if verb in _DOUBTFUL:
        return "does" if has_object else "may do"
    return "may do" if verb not in _DOING else "handles" if has_object else "does"
