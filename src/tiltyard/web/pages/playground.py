"""A chat with one model, or with two side by side. Any reply opens to show how it was made."""

import secrets
from urllib.parse import urlencode

from fastapi import Response
from pydantic import BaseModel, Field

from tiltyard.actions.chats import PastTurn
from tiltyard.chat.schemas import ChatOptions, Feedback
from tiltyard.errors import parse
from tiltyard.prompt.conversation import Conversation
from tiltyard.submission.lifecycle import Status
from tiltyard.web.api.dependencies import while_connected
from tiltyard.web.pages.choices import cast, choices, greeting
from tiltyard.web.pages.rendering import page_router
from tiltyard.web.pages.visit import TheVisit, Visit, see_other

router = page_router()


class Seat(BaseModel, frozen=True):
    """All of it is in the address. The replies are read back by the chat's id."""

    model: str = ""
    second: str = ""
    character: str = "0"
    chat: str = Field(default_factory=lambda: secrets.token_hex(8), max_length=32)

    def thread(self, side: int) -> str:
        return f"playground {self.chat} {side}"

    def address(self) -> str:
        return f"/playground?{urlencode({name: value for name, value in self if value})}"


@router.get("/playground")
async def show(visit: TheVisit) -> Response:
    seat, app = visit.asked(Seat), visit.app
    chosen = [await app.browse.resolve(each, "model") for each in (seat.model, seat.second) if each]
    first, second = await _threads(visit, seat)
    beside = {len(turn.asked.chat_history): turn for turn in second}
    return visit.page(
        "playground.html",
        seat=seat,
        chosen=chosen,
        models=await choices(app, Status.DEPLOYED, including=chosen),
        labels=await app.browse.labels(),
        cast=await cast(app),
        chat=await greeting(app, seat.character),
        rows=[list(filter(None, (turn, beside.get(len(turn.asked.chat_history))))) for turn in first],
    )


@router.post("/playground")
async def act(visit: TheVisit) -> Response:
    """The models are those that the form shows now, whatever the address said."""
    seat = visit.asked(Seat)
    seat = seat.model_copy(update={name: visit.text(name) for name in ("model", "second") if name in visit.form})
    seat = seat if seat.model else seat.model_copy(update={"model": await _newest(visit)})
    action, _, reply_id = visit.text("do").partition(" ")
    threads = await _threads(visit, seat)
    if action in ("thumbs_up", "thumbs_down"):
        await visit.app.chats.give_feedback(visit.caller, parse(Feedback, {"reply_id": reply_id, "kind": action}))
    elif action == "retry":
        for side, turns in enumerate(threads):
            if turns and (last := turns[-1]).reply.reply_id == reply_id:
                model = (seat.model, seat.second)[side] or last.submission_id
                await _ask(visit, model, last.asked, ChatOptions(conversation_id=seat.thread(side), retry_of=reply_id))
    else:
        await _send(visit, seat, *threads)
    return see_other(seat.address())


async def _send(visit: Visit, seat: Seat, first: list[PastTurn], second: list[PastTurn]) -> None:
    """The second model goes first, so that a failure of either leaves the chat where it was."""
    message = visit.message()
    so_far = _after(first[-1]) if first else await greeting(visit.app, seat.character)
    if seat.second:
        own = next((x for x in map(_after, second) if len(x.chat_history) == len(so_far.chat_history)), so_far)
        await _ask(visit, seat.second, own.then("user", message), ChatOptions(conversation_id=seat.thread(1)))
    await _ask(visit, seat.model, so_far.then("user", message), ChatOptions(conversation_id=seat.thread(0)))


async def _ask(visit: Visit, model: str, asked: Conversation, options: ChatOptions) -> None:
    model = await visit.app.browse.resolve(model, "model")
    await while_connected(visit.request, visit.app.chats.chat(visit.caller, model, asked, options))


async def _threads(visit: Visit, seat: Seat) -> list[list[PastTurn]]:
    return [await visit.app.chats.recall(visit.caller, seat.thread(side)) for side in (0, 1)]


async def _newest(visit: Visit) -> str:
    return next((each.submission_id for each in await choices(visit.app, Status.DEPLOYED)), "")


def _after(turn: PastTurn) -> Conversation:
    return turn.asked.then("bot", turn.reply.model_output)
