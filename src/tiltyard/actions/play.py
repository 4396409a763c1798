"""Chatting, battling and voting. Any key may."""

from tiltyard.actions.caller import Caller
from tiltyard.actions.yard import Yard
from tiltyard.arena import battles
from tiltyard.arena.ballot import Battle, Reveal, Vote
from tiltyard.errors import Conflict
from tiltyard.prompt.conversation import Conversation
from tiltyard.prompt.reply import Reply
from tiltyard.records import replies, submissions
from tiltyard.serving.fleet.traffic import Priority
from tiltyard.submission.lifecycle import Status

_NOT_LIVE: dict[str, str] = {
    Status.PENDING: "Wait until it is deployed: tiltyard logs -f {}",
    Status.FAILED: "See why with: tiltyard show {}",
}


async def chat(yard: Yard, caller: Caller, submission_id: str, conversation: Conversation, seed: int | None) -> Reply:
    row = await yard.database.read(submissions.get, submission_id)
    if row.status != Status.DEPLOYED:
        fix = _NOT_LIVE.get(row.status, "Bring it back with: tiltyard redeploy {}").format(row.id)
        raise Conflict("not_deployed", f"{row.id} is {row.status}.", fix)
    reply = await yard.speakers.use(row, Priority.PERSON, lambda speaker: speaker.reply(conversation, seed=seed))
    await yard.database.write(replies.add, row.id, conversation, reply, "chat", developer_uid=caller.uid)
    yard.speakers.read_ahead(row, conversation, reply.model_output)
    return reply


async def battle(yard: Yard, caller: Caller, conversation: Conversation) -> Battle:
    return await battles.hold_battle(yard.database, yard.speakers, conversation, caller.uid)


async def vote(yard: Yard, caller: Caller, battle_id: str, ballot: Vote) -> Reveal:
    return await yard.database.write(battles.cast_vote, battle_id, ballot, caller.uid)
