import asyncio
import contextlib
from types import SimpleNamespace

import pytest

from tiltyard.chat.budgets import Budgets, RequestBudget
from tiltyard.errors import TooMany
from tiltyard.prompt.conversation import Conversation
from tiltyard.prompt.reply import Usage
from tiltyard.settings import Settings
from tiltyard.submission.fields import GenerationParams

PARAMS = GenerationParams(max_input_tokens=1000, max_output_tokens=100, best_of=20)


@pytest.fixture
def budgets():
    made = Budgets(Settings(home="unused", tokens_per_minute=600), lambda: made.now)
    made.now = 1000.0
    return made


def spend(budgets, tokens, *, is_admin=False, memory=""):
    async def reply():
        if tokens is None:
            raise LookupError
        return SimpleNamespace(usage=Usage(prompt_tokens=500, cached_tokens=500, completion_tokens=tokens))

    budget = RequestBudget(budgets, "ann", is_admin=is_admin)
    budget.admit()
    asyncio.run(budget.spend(PARAMS, Conversation(memory=memory), reply()))


def test_only_what_was_used_is_charged_and_retry_after_says_when_it_is_paid_off(budgets):
    spend(budgets, 500)
    spend(budgets, 500)
    with pytest.raises(TooMany) as refusal:
        spend(budgets, 1)
    assert refusal.value.retry_after == 41
    budgets.now += 39
    assert budgets.refusal("ann", is_admin=False).problem.code == "token_budget"
    budgets.now += 2
    assert budgets.refusal("ann", is_admin=False) is None


def test_a_reply_that_never_ends_well_is_charged_in_full_and_frees_its_places(budgets):
    with pytest.raises(LookupError):
        spend(budgets, None)
    assert (budgets.refusal("ann", is_admin=False).retry_after, budgets.places.total()) == (241, 0)


def test_a_huge_conversation_costs_even_if_little_of_it_is_read(budgets):
    spend(budgets, 0, memory="x" * 100_000)
    assert budgets.refusal("ann", is_admin=False).retry_after == 41


def test_an_admin_has_no_token_budget(budgets):
    spend(budgets, 10**6, is_admin=True)
    assert budgets.refusal("ann", is_admin=True) is budgets.refusal("ann", is_admin=False) is None


def test_one_huge_request_takes_a_quarter_of_the_queue(budgets):
    budget = RequestBudget(budgets, "ann", is_admin=False)
    with contextlib.ExitStack() as stack:
        for _ in range(128):
            budget.admit()
            stack.enter_context(budget.hold())
        assert budgets.places.total() == 16
    assert budgets.places.total() == 0
