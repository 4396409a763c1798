"""Serves a request on a blind route: counts the turn before it, draws a member, and hides which."""

import asyncio
import contextlib
import functools
import random
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from sqlalchemy.orm import Session

from tiltyard.chat.budgets import RequestBudget
from tiltyard.chat.deletion import without_quotes
from tiltyard.chat.play import matching
from tiltyard.chat.play.dialogue import dialogue_of
from tiltyard.chat.requests import ChatRequest, key_of
from tiltyard.chat.schemas import ServedReply
from tiltyard.chat.turns import TextStream, Turns
from tiltyard.errors import Conflict, InvalidInput, ModelFailed, Outage, TiltyardError, Unavailable
from tiltyard.prompt.formatter import Formatter
from tiltyard.prompt.rendering import EstimatingTokenizer, MessageRenderer
from tiltyard.prompt.reply import Candidate, Reply, Usage
from tiltyard.rating import rotation
from tiltyard.records import events, plays, submissions
from tiltyard.records.database import Database
from tiltyard.serving.models import Models
from tiltyard.serving.spec import ServingSpec, read_spec
from tiltyard.submission.route import Route

# These are about the request or the server, and say nothing of a member.
_PLAIN_REFUSALS = ("token_budget", "too_many_at_once", "overloaded", "over_limit")


@dataclass(frozen=True)
class BlindTurns:
    database: Database
    models: Models
    turns: Turns
    _formatters: dict[str, Formatter | None] = field(default_factory=dict)

    async def serve(
        self,
        route: Route,
        request: ChatRequest,
        budget: RequestBudget,
        batch: int = 1,
        on_text: Callable[[str, str], None] | None = None,
    ) -> ServedReply:
        """As `Turns.serve`, with the route's name wherever the submission's id would be."""
        members, fallback = await self.database.read(_live_specs, route)
        formatter = await self._shared_formatter(members) if request.overrides.verbatim else None
        # A fixed seed would make a member's every swipe the same.
        options = request.options.model_copy(update={"seed": None, "retry_of": None})
        request = replace(request, options=options, overrides=request.overrides.without_sliders())
        play = matching.Play(route.name, budget.uid, request, await asyncio.to_thread(dialogue_of, request, formatter))
        scope = plays.scope_of(play.uid)
        place = await self.database.write_within(scope, matching.recognise, play)
        # Of several choices at once, nobody knows which were read.
        place = replace(place, is_turn=place.is_turn and batch == 1)

        every = route.change_every or (1 if await self.models.fit_together(members) else rotation.TURNS_IF_SWAPPED)
        specs = {each.submission_id: each for each in members}
        weights = {model: route.weights.get(model, 1) for model in specs}
        lineup = f"{key_of(route.name, sorted(weights.items()), every) % 2**64:016x}"
        drawn = rotation.draw(weights, every, place.number, place.answered, lineup, random.SystemRandom())
        if not place.is_turn and place.last_author in specs:
            drawn.order.sort(key=lambda model: model != place.last_author)

        async def save(model: str, reply: Reply) -> None:
            await self.database.write_within(scope, matching.save, play, place, lineup, drawn, model, reply)

        asked: list[tuple[ServingSpec, TextStream | None]] = []

        def stream_of(spec: ServingSpec) -> TextStream | None:
            asked.append((spec, TextStream(functools.partial(on_text, route.name)) if on_text else None))
            return asked[-1][1]

        order = [*(specs[model] for model in drawn.order), *fallback]
        try:
            spec, reply = await self.turns.first_answer(route.name, order, request, budget, batch, stream_of)
        except asyncio.CancelledError:
            # Players stop the replies that they dislike, so leaving those out would flatter a bad model.
            if asked and (stream := asked[-1][1]) and stream.sent.strip():
                with contextlib.suppress(Outage):
                    await asyncio.shield(save(asked[-1][0].submission_id, matching.stopped(stream.sent, request)))
            raise
        except TiltyardError as error:
            if not asked or isinstance(error, Outage) or error.problem.code in _PLAIN_REFUSALS:
                raise
            cause = without_quotes(error.problem.message, request.conversation)
            entry = f"A chat on the blind route {route.name} failed: {cause}"
            await self.database.write(events.add, asked[-1][0].submission_id, entry, "error")
            kind = Unavailable if isinstance(error, Unavailable) else ModelFailed
            fix = "Try again. The cause is in its members' logs: tiltyard logs ID"
            raise kind("route_failed", f"the blind route {route.name} could not finish a reply.", fix) from None
        await asyncio.shield(save(spec.submission_id, reply))
        if every > 1 and not request.overrides.verbatim:
            self.models.read_ahead(spec, request.conversation, reply.model_output)
        return await asyncio.to_thread(_anonymous, reply, request, route)

    async def _shared_formatter(self, members: Sequence[ServingSpec]) -> Formatter | None:
        answering = [each for spec in members for each in spec.answering]
        for spec in answering:
            if spec.submission_id not in self._formatters:
                self._formatters[spec.submission_id] = await self.models.formatter(spec)
        formatters = [self._formatters[spec.submission_id] for spec in answering]
        if len(set(map(_turn_markers, formatters))) > 1:
            message = "this route's members have different formatters, so one formatted prompt can't suit them all."
            fix = "Switch your front end to Chat Completion (/v1/chat/completions), where each gets its own."
            raise InvalidInput("formatters_differ", message, fix, field="prompt")
        return formatters[0]


def _turn_markers(formatter: Formatter | None) -> str | None:
    """Without the speakers' names, which the player's own template decides."""
    return re.sub(r"\{\w+_name\}:|\s", "", formatter.user_template + formatter.bot_template) if formatter else None


def _live_specs(session: Session, route: Route) -> tuple[list[ServingSpec], list[ServingSpec]]:
    """The members, and the fallback. That takes their place if none is deployed."""
    live = set(submissions.deployed_ids(session))
    members = [read_spec(session, model) for model in route.weights if model in live]
    fallback = (
        [read_spec(session, route.fallback)] if route.fallback and route.fallback in live - set(route.weights) else []
    )
    if not (members or fallback):
        message = f"the route {route.name} has no model: none of its submissions is deployed."
        raise Conflict("route_empty", message, "Bring them back with: tiltyard redeploy ID")
    return (members, fallback) if members else (fallback, [])


def _anonymous(reply: Reply, request: ChatRequest, route: Route) -> ServedReply:
    """Without the prompt, the other candidates and the true counts of tokens, all of which differ by member."""
    texts = MessageRenderer().render(request.conversation), reply.model_output
    read, written = (len(EstimatingTokenizer().text_ids(text)) for text in texts)
    hidden = {
        "model_input": "",
        "candidates": [Candidate(text=reply.model_output, score=0, tokens=written, finish_reason=reply.finish_reason)],
        "usage": Usage(prompt_tokens=read, cached_tokens=0, completion_tokens=written, estimated=True),
    }
    return ServedReply(**dict(reply) | hidden, submission_id=route.name)
