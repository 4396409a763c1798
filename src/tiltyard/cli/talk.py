"""Chatting and voting at a terminal. `/quit` or the end of input leaves either."""

import secrets
from pathlib import Path

from tiltyard.arena.schemas import Winner
from tiltyard.characters.shipped import greetings
from tiltyard.chat.schemas import Battle
from tiltyard.cli.terminal import complain, err, out, plain, say, warn
from tiltyard.client import Client
from tiltyard.errors import InvalidInput, TiltyardError
from tiltyard.files.conversations import read_conversation
from tiltyard.prompt.conversation import Conversation

_VOTES: dict[str, Winner] = {"a": "a", "b": "b", "t": "tie", "tie": "tie", "x": "both_bad", "both_bad": "both_bad"}


def opening(client: Client, file: Path | None = None, character: str | None = None) -> Conversation:
    """The user's own conversation, or a character's greeting. A whole name or an id beats the start of a name."""
    if file:
        return read_conversation(file, warn=warn)
    offered = [(each.bot_name, "", each) for each in greetings()]
    if character:
        imported = sorted(client.characters(), key=lambda each: each.kind)  # Cards before chats.
        offered[:0] = [(each.name, each.character_id, each.greeting()) for each in imported]
    wanted = (character or "").casefold()
    whole = [chat for name, key, chat in offered if wanted in (name.casefold(), key)]
    if found := whole or [chat for name, _, chat in offered if name.casefold().startswith(wanted)]:
        return found[0]
    fix = f"Give one of {', '.join(dict.fromkeys(name for name, _, _ in offered))}."
    raise InvalidInput("invalid_field", f"there is no character {character!r}.", fix, field="--character")


def ask(prompt: str) -> str | None:
    try:
        answer = input(prompt).strip()
    except EOFError:
        out.print()
        return None
    return None if answer == "/quit" else answer.encode(errors="replace").decode()


def chat_loop(client: Client, submission_id: str, conversation: Conversation, seed: int | None = None) -> None:
    say("Type a message, or /quit to leave the chat.", "dim")
    conversation_id = secrets.token_hex(16)
    _show_last(conversation, 2)
    while (message := ask("You: ")) is not None:
        if not message:
            continue
        asked = conversation.then("user", message)
        try:
            with err.status("", refresh_per_second=4):
                reply = client.chat(submission_id, asked, seed=seed, conversation_id=conversation_id)
        except TiltyardError as error:
            if error.problem.code not in ("blank_reply", "engine_error", "reply_timed_out"):
                raise
            complain(str(error))
            continue
        conversation = asked.then("bot", reply.model_output)
        _show_last(conversation, 1)


def battle_loop(client: Client, conversation: Conversation) -> None:
    say("Type a message, press Enter alone for a prepared battle, or /quit to stop voting.", "dim")
    _show_last(conversation, 2)
    while (message := ask("You: ")) is not None:
        try:
            with err.status("", refresh_per_second=4):
                asked, battle = _draw(client, conversation, message)
        except TiltyardError as error:
            if error.problem.code not in ("no_fair_battle", "no_prepared_battle"):
                raise
            complain(str(error))
            continue
        if not message:
            say(asked.memory, "dim")
            _show_last(asked, 2)
        for side, text in (("A", battle.a), ("B", battle.b)):
            out.print(plain(f"  {side}: ", "bold magenta") + plain(text))
        if (winner := _ask_winner()) is None:
            return
        reveal = client.vote(battle.battle_id, winner)
        a, b = (client.show(model).label for model in (reveal.model_a, reveal.model_b))
        say(f"A was {a}; B was {b}.{' That was an attention check.' * reveal.is_attention_check}", "dim")
        conversation = asked.then("bot", battle.b if winner == "b" else battle.a)


def _draw(client: Client, conversation: Conversation, message: str) -> tuple[Conversation, Battle]:
    if not message:
        prepared = client.next_battle()
        return prepared.conversation, prepared
    asked = conversation.then("user", message)
    return asked, client.battle(asked)


def _ask_winner() -> Winner | None:
    while (answer := ask("Which is better? a, b, t (tie) or x (both bad): ")) is not None:
        if winner := _VOTES.get(answer.lower()):
            return winner
    return None


def _show_last(conversation: Conversation, count: int) -> None:
    for turn in conversation.chat_history[-count:]:
        name = conversation.bot_name if conversation.is_bot(turn) else conversation.user_name
        out.print(plain(f"{name}: ", "bold cyan") + plain(turn.message))
