"""What a document is, told by its fields. Nothing is taken for a kind unless it has that kind's own marks."""

from collections.abc import Collection
from enum import Enum

from tiltyard.errors import InvalidInput
from tiltyard.files.votes.headers import is_header


class Kind(Enum):
    """Its name in a message, and what to do with such a file."""

    CARD = "a character card", "Import it with tiltyard import, or give it as a conversation."
    CHAT = "a SillyTavern chat", "Import it with tiltyard import, or check it with tiltyard inspect."
    AGNAI_CHAT = "an Agnai chat", "Import it with tiltyard import, or check it with tiltyard inspect."
    LOREBOOK = "a lorebook", "Give it together with the card or chat that it belongs to."
    PERSONAS = "a backup of SillyTavern's personas", "Give it together with a card or a chat."
    PRESET = "a SillyTavern preset", "Make it a model's formatter or samplers with: tiltyard submit REPO --preset FILE"
    RECIPE = "a mergekit recipe", "Run the merge, and submit the merged folder: tiltyard submit FOLDER"
    SUBMISSION = "a submission", "Submit it with: tiltyard submit FILE"
    MODEL_CONFIG = "a model's config", "Submit the folder that it is in: tiltyard submit FOLDER"
    CONVERSATION = "a conversation in tiltyard's fields", "Have models answer it with: tiltyard prepare FILE"
    PREFERENCES = "a set of preference pairs", "Train a reward model on it with: tiltyard reward train FILE"
    VOTES = "a file of votes", "Rate it with tiltyard rate, or store it with tiltyard import."


_CARD_MARKS = {"first_mes", "mes_example", "char_persona", "char_greeting", "example_dialogue", "character_book"}
_CARD_TEXTS = {"description", "personality", "scenario", "system_prompt"}
_CARD_FIELDS = {"name", "nickname", "tags", "creator", "creator_notes", "avatar", "extensions", *_CARD_TEXTS}
PRESET_PARTS = {
    "instruct": ({"input_sequence", "output_sequence"},),
    "context": ({"story_string"},),
    "sysprompt": ({"name", "content", "post_history"},),
    "preset": ({"temp", "rep_pen"}, {"temperature", "openai_max_tokens"}, {"temperature", "prompt_order"}),
    "reasoning": ({"name", "prefix", "suffix", "separator"},),
}


def kind_of(document: object) -> Kind | None:
    if not isinstance(document, dict):
        return None
    fields, messages = set(document), document.get("messages")
    tests = {
        Kind.SUBMISSION: fields & {"model_repo", "submission_type", "generation_params"},
        Kind.VOTES: is_header(list(fields)),
        Kind.CHAT: "mes" in fields or "chat_metadata" in fields or {"character_name", "user_name"} <= fields,
        Kind.AGNAI_CHAT: isinstance(messages, list) and any(isinstance(x, dict) and "msg" in x for x in messages[:1]),
        Kind.LOREBOOK: isinstance(document.get("entries"), list | dict) or document.get("spec") == "lorebook_v3",
        Kind.PERSONAS: {"personas", "persona_descriptions"} <= fields,
        Kind.PRESET: preset_parts(document),
        Kind.RECIPE: "merge_method" in fields or ("slices" in fields and "dtype" in fields),
        Kind.MODEL_CONFIG: {"architectures", "model_type"} <= fields or "peft_type" in fields,
        Kind.CONVERSATION: "chat_history" in fields,
        Kind.PREFERENCES: {"chosen", "rejected"} <= fields,
        Kind.CARD: "messages" not in fields and _is_card(document),
    }
    return next((kind for kind, passes in tests.items() if passes), None)


def card_fields(document: object) -> object:
    """V2 and V3 keep theirs under `data`, and may repeat stale ones beside it for V1's readers."""
    if isinstance(document, dict) and isinstance(data := document.get("data"), dict):
        return data if str(document.get("spec")).startswith("chara_card") or _has_card_fields(data) else document
    return document


def preset_parts(document: dict[str, object]) -> dict[str, object]:
    """One part, or those of SillyTavern's master export. Older presets hold several parts' fields side by side."""
    nested = {part: inner for part in PRESET_PARTS if isinstance(inner := document.get(part), dict)}
    if "sysprompt" in nested:
        nested["sysprompt"] = {"name": "", "post_history": ""} | nested["sysprompt"]
    elif document.keys() == {"name", "content"}:
        return {"sysprompt": document}
    found = {part: nested.get(part, document) for part in PRESET_PARTS}
    return {part: each for part, each in found.items() if any(marks <= each.keys() for marks in PRESET_PARTS[part])}


def mistaken(name: str, kind: Kind, wanted: str) -> InvalidInput:
    what, fix = kind.value
    return InvalidInput("malformed_file", f"{name} is {what}, not {wanted}.", fix)


def _is_card(document: dict[str, object]) -> bool:
    return card_fields(document) is not document or _has_card_fields(document)


def _has_card_fields(fields: Collection[str]) -> bool:
    given = set(fields)
    is_v1 = {"name", "personality"} <= given or ("name" in given and given & _CARD_TEXTS and given <= _CARD_FIELDS)
    # Agnai's cards have a persona, and text-generation-webui's a context.
    is_anothers = "name" in given and "greeting" in given and given & {"persona", "context", "sampleChat"}
    return bool(given & _CARD_MARKS or is_v1 or is_anothers or {"name", "context"} == given)
