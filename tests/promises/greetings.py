"""A check that the tests drop into a copy of the source, as the manual says to."""

from tiltyard.characters.shipped import greetings
from tiltyard.evaluation.checks import Check, CheckContext, Figure
from tiltyard.rating.engagement import share
from tiltyard.serving.pools.traffic import Priority


async def answer_greetings(context: CheckContext) -> None:
    chats, short = greetings()[:4], 0
    for done, chat in enumerate(chats):
        await context.job.progress("answering greetings", done, len(chats))
        asked = chat.then("user", "Hello.")
        reply = await context.models.use(context.spec, Priority.BACKGROUND, lambda model, x=asked: model.reply(x))
        short += len(reply.model_output.split()) < 5
    rate, lower, upper = share(short, len(chats))
    figure = Figure("short_replies", rate, len(chats), lower, upper, summary=f"{short} of {len(chats)}")
    await context.save(figure, platform=context.models.platform, scorer="word count")


CHECK = Check("greetings", answer_greetings, measurements=("short_replies",))
