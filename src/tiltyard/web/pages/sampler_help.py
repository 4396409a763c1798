"""What each sampler does, for the submit page. The range of each is its field's description."""

from tiltyard.submission.fields import GenerationParams

_MEANINGS = {
    "temperature": "Higher is more surprising, and too high is nonsense. Most role-play models like 0.7 to 1.2.",
    "top_p": "Keeps only the likeliest words that add up to this chance.",
    "min_p": "Drops words that are less likely than this share of the likeliest. 0.05 is usual.",
    "top_k": "Keeps only this many of the likeliest words.",
    "presence_penalty": "Discourages any word that has been used.",
    "frequency_penalty": "Discourages a word more each time that it is used.",
    "repetition_penalty": "Discourages words that are already in the chat. Over 1.2 often spoils grammar.",
    "repeat_last_n": "How far back the penalties look.",
    "typical_p": "Drops words that are unusually likely or unlikely.",
    "top_n_sigma": "Keeps only words that stand out from the rest, whatever the temperature.",
    "dry_multiplier": "DRY discourages repeated phrases. This is its strength.",
    "dry_base": "How fast DRY's penalty grows with a phrase's length.",
    "dry_allowed_length": "DRY lets repeats of up to this length pass.",
    "dry_sequence_breakers": "DRY doesn't follow a phrase across these.",
    "dry_penalty_last_n": "How far back DRY looks.",
    "xtc_probability": "How often XTC removes the most obvious words, for less predictable prose.",
    "xtc_threshold": "How likely a word must be for XTC to remove it.",
    "samplers": "The order in which the samplers run.",
    "banned_strings": "Phrases that the model is never allowed to finish.",
    "stopping_words": "A reply ends where one of these would start.",
    "max_input_tokens": "How much of the chat the model reads. More takes more memory.",
    "max_output_tokens": "The longest reply. 350 tokens are about 260 words.",
    "best_of": "Writes this many replies, and sends the one that a reward model likes best.",
    "thinking": "Lets a reasoning model think before it replies.",
    "max_thinking_tokens": "The longest that it may think.",
}
_COMMAS = "Put commas between them, and write a line break as \\n."
_TYPED_AS = {"stopping_words": f"{_COMMAS} [] is none.", "dry_sequence_breakers": _COMMAS, "banned_strings": _COMMAS}

HELP = {
    name: f"{_MEANINGS.get(name, '')} {_TYPED_AS.get(name, field.description)}".strip()
    for name, field in GenerationParams.model_fields.items()
}
