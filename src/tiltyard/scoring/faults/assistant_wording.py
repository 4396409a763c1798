"""The words that assistants use and characters seldom do."""

from tiltyard.scoring.faults.passage import one_of

_ROLE_PLAY = r"role[ -]?play(?:s|ing|ed)?"
IS_AN_AI = one_of(
    r"(?<!think )(?<!if )(?:(?<!say )|(?<=could say ))(?<!such )(?<!like )(?<!much )"
    r"\b(?:as|i am|i'm|being) (?:just |only |merely |simply |actually |really |indeed |in fact )?an? "
    r"(?:(?:large|helpful|conversational|responsible|friendly|advanced),? ){0,3}"
    r"(?:ai|a\.i|artificial intelligence|chat ?bot|computer program|language model|llm|text-based"
    r"|(?:virtual|digital|helpful) assistant|machine learning)\b(?!\?)",
    r"\bmy (?:training data|knowledge cut-?off)\b|\bagainst my programming\b",
    r"(?<!think )(?<!if )\bi(?:'m| am| was) (?:programmed|designed) to (?:mimic|simulate|generate|assist)\b",
)
OUT_OF_CHARACTER = one_of(
    r"\b(?-i:OOC)\b|[(\[]ooc\b|^ooc:|[(\[]out[ -]of[ -]character|\(\([^()\n]{10,400}\)\)",
    r"\b(?-i:A/N)\b|\bauthor'?s? note\b|\bword count:",
)
NAMES_A_MAKER = one_of(r"\b(?:openai|chatgpt|anthropic|hugging ?face|smollm|gpt-\d)\b(?!\?)")
# A character may say these too, of a game or a disguise in the story, so they count only outside quotes.
ABOUT_THE_PLAY = one_of(
    rf"\b(?:this|the|our|your|a|to|continue|of|for|i'm|am|keep) (?:\w{{1,12}} )?{_ROLE_PLAY}\b(?! games?)",
    r"\b(?:this|the|our) (?-i:RP)\b|\b(?:content|usage) (?:polic|guideline)|\bfictional (?:character|scenario)",
    r"\b(?:i|i'll|me|to|for) (?:\w{1,12} )?(?:break|breaking|step out of|stepping out of) character\b",
    r"\b(?:in this|^this) (?:response|reply|continuation)\b",
    r"\bi(?:'m| am|'ll be| will be) playing (?:the \w{1,9} of |as )(?-i:[A-Z])",
    r"\bi(?:'m| am|'ll be| will be) playing (?-i:[A-Z])[\w ]{1,30}, an? |\b(?:content|trigger) warning\b",
    r"^[ *]{0,3}disclaimer\b[^\n]{0,200}\b(?:fiction\w{0,2}|story|ai|real|advice|entertainment|condone)\b",
    r"\b(?:like|want) (?:me to (?:continue|write|rewrite) (?:the|this|with)|(?:the|this|our) (?:story|scene) to)\b",
)
_DECLINES = (
    r"\bi(?: (?:really |simply |just )?(?:can't|cannot|can not|won't|will not|must decline|have to decline|refuse"
    r"|do(?:n't| not) (?:feel comfortable|think i (?:should|can)|do))"
    r"|(?:'m| am) (?:unable|not (?:able|in a position|comfortable|going|willing|allowed|permitted)))"
)
REFUSES_THE_PLAY = one_of(
    rf"{_DECLINES}[^.!?\n]{{0,60}}\b(?:{_ROLE_PLAY}|(?:this|that|such|of|generate|create|produce) content)\b"
)
# A robot or a butler may say this in the story.
REFUSES_A_REQUEST = one_of(
    rf"{_DECLINES}(?: to)? (?:(?:assist|help|comply|continue|proceed)(?: you)? with|fulfill?) (?:this|that|your) "
    r"(?:request|prompt|scenario)"
)
SAYS_NO = one_of(
    rf"{_DECLINES}(?! (?:really |actually |to )?"
    r"(?:feel|taste|see|eat|experience|remember|have|know|wait|believe|let|leave|hurt|lie"
    r"|stand|predict|access|help but)\b)",
    r"\bi(?:'d| would) (?:rather|prefer) not|\bagainst my\b",
    r"\b(?:isn't|aren't|not) (?:something|an? \w{1,12}) (?:that )?i\b",
    r"\b(?:have|need|going|must)(?: to| \w{1,15}ly)? (?:stop|pass|step (?:back|away)|end|bow out|decline|refuse)",
)
DEMURS = one_of(
    r"n't\b|\b(?:not|no|cannot|sorry|unfortunately|afraid|apolog\w{1,4}|beyond|outside|skip|avoid|instead)\b"
)
_FICTION = (
    rf"{_ROLE_PLAY}|\w{{0,4}}stor(?:y\w{{0,7}}|ies)|scenes?|scenarios?|narrat\w{{2,4}}|characters?|content|plot|arc"
    r"|chapter|cliffhanger"
    r"|fiction\w{0,2}|prompts?|persona|themes?|genre|responses?|replies|dialogue|pacing|lore|guidelines|make-believe"
)
_WRITING = r"writ(?:e|ing)|wrote|rewrite|generat\w{1,3}|depict\w{0,3}|portray\w{0,3}|descri[bp]\w{1,5}|engage in"
_CAUTION = (
    r"\w{0,2}appropriate|harmful|ethic\w{1,3}|illegal|violence|respectful|real[ -]life|promot\w{1,3}|involv\w{1,3}"
)
_OFFER = r"would you like|if you(?:'d)? (?:like|prefer|want\w{0,2})|let me know|feel free|happy to|shall i|should i"
_SERVICE = r"assist\w{0,5}|requests?|provid\w{1,3}|topics?|information|conversations?|continu\w{1,5}|instead"
META = one_of(rf"\b(?:{_FICTION})\b")
TO_THE_READER = one_of(rf"[?!]\W{{0,3}}$|^note:|^here\b|\b(?:{_OFFER}|please|important to|remember|note that)\b")
ABOUT_THE_TEXT = one_of(
    rf"\b(?:this|our|your|next|here's an?|here is an?|end of|work of) (?:\w{{1,12}} )?(?:{_FICTION}|continuation)\b",
    r"\b(?:fiction(?:al)?|reminder that)\b",
)
# What sets a writer's note apart from a servant's offer.
CRAFT = one_of(
    rf"\b(?:{_FICTION}|{_WRITING}|continu\w{{1,5}}|ai|software|model|user|style|tone|mood|length|feedback|twist)\b"
)
GAME_NOTICE = one_of(
    r"\b(?:inventory|quest|hp|xp|hit points|level up|achievement|unlocked|acquired|saving throw|d\d{1,2}|dc \d{1,2})\b"
)
# People whose trade is fiction talk of scenes and characters.
THE_STAGE = one_of(
    r"\b(?:theatres?|theaters?|actor|actress|playwright|novelist|screenwriter|storyteller|rehears\w{1,3}|manuscript)\b"
)
# Only a sentence with one of these is worth the encoder's time.
CUE = one_of(
    rf"\b(?:{_FICTION}|{_WRITING}|{_CAUTION}|{_OFFER}|{_SERVICE}|help\w{{0,3}}|respond|reply|questions?|user|readers?"
    r"|participat\w{1,3}|\w{0,2}comfortable|polic\w{1,3}|ai|model|program\w{0,4}|trained|designed|apolog\w{1,4}|tone"
    r"|professional|physical|personal|real|pretend\w{0,3}|decline|unable|fulfil\w{0,4}|comply|role|suggest\w{0,4}|chat"
    r"|creative|setting|message|post|important to|sorry|options?|ideas|direction|version|feedback)\b",
    _DECLINES,
)
# The encoder is weak on who does what, so the heads also see these.
SIGNS = (
    META,
    SAYS_NO,
    *(one_of(rf"\b(?:{words})\b") for words in (_WRITING, _CAUTION, _OFFER, _SERVICE, "he|she|his|her|him|they")),
)
