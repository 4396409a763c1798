"""A chat with one submission, in which any reply opens to show how it was made."""

from fastapi import Response

from tiltyard.arena.schemas import NextMessage
from tiltyard.chat.schemas import ChatOptions
from tiltyard.errors import parse
from tiltyard.submission.lifecycle import Status
from tiltyard.web.api.dependencies import while_connected
from tiltyard.web.pages.characters import cast, greeting
from tiltyard.web.pages.rendering import page_router
from tiltyard.web.pages.visit import TheVisit

router = page_router()

_MOST_MODELS = 200


@router.api_route("/playground", methods=["GET", "POST"])
async def playground(visit: TheVisit, model: str = "", character: str = "0") -> Response:
    """The page carries its replies' ids, and the chat is read back from them."""
    live = (await visit.app.browse.list_submissions(Status.DEPLOYED, None, None, _MOST_MODELS)).rows
    names = {each.submission_id: each.display_name for each in live}
    model, opening = model or next(iter(names), ""), await greeting(visit.app, character)
    turns = await visit.app.chats.recall(visit.caller, list(map(str, visit.form.getlist("reply"))))
    if visit.request.method == "POST":
        so_far = turns[-1][0].then("bot", turns[-1][1].model_output) if turns else opening
        asked = so_far.then("user", parse(NextMessage, {"message": visit.text("message")}).message)
        reply = await while_connected(visit.request, visit.app.chats.chat(visit.caller, model, asked, ChatOptions()))
        turns.append((asked, reply))
    return visit.page(
        "playground.html",
        names=({model: model} if model else {}) | names,
        model=model,
        cast=await cast(visit.app),
        character=character,
        chat=opening,
        turns=turns,
    )
