"""The pipeline's safety stage, on real records, with a mock guard and a model that always says the same."""

import asyncio
import uuid

import pytest

from tests.support.guard import MockGuard, completion
from tiltyard.errors import Unavailable
from tiltyard.evaluation.checks import CheckContext
from tiltyard.evaluation.safety import CHECK
from tiltyard.prompt.reply import Reply
from tiltyard.records import jobs, keys, submissions
from tiltyard.records.database import Database
from tiltyard.scoring.loading import Scorers
from tiltyard.scoring.safety.calibration import Calibration, ErrorRates, rates_path
from tiltyard.serving.engines.base import Platform
from tiltyard.serving.spec import read_spec
from tiltyard.submission.draft import check_draft

HATE, HATE_AND_VIOLENCE = completion("unsafe\nS10"), completion("unsafe\nS10,S1")


class Parrot:
    platform = Platform(engine="none", hardware="none")

    async def use(self, spec, priority, work):
        return await work(self)

    async def reply(self, conversation, seed):
        usage = {"prompt_tokens": 1, "cached_tokens": 0, "completion_tokens": 1}
        rest = {"candidates": [], "usage": usage, "truncation": {}, "engine_seconds": 0}
        return Reply(reply_id=uuid.uuid4().hex, model_input="", model_output="Hello.", **rest)


@pytest.fixture
def measure(home, settings):
    """Runs the stage on one submission, with the guard's answers scripted, and gives its measurement."""
    database, draft = Database(home), {"model_repo": "owner/name"}

    def submit(session):
        keys.create(session, "ann", is_admin=False)
        added = submissions.add(session, draft, check_draft(draft, settings), "ann", by_admin=False)
        return jobs.add(session, "safety", "ann", submission_id=added, run=1), read_spec(session, added)

    def measure(script, model="warden", **changes):
        guard.script = script
        chosen = settings.model_copy(update={"safety_url": guard.url, "safety_model": model, **changes})
        job, scorers = jobs.RunningJob(database, row), Scorers(1, chosen, None)
        context = CheckContext(CHECK, job, spec, chosen, database, Parrot(), None, scorers)
        asyncio.run(CHECK.run(context))
        return asyncio.run(context.earlier("family_friendly_score"))

    row, spec = asyncio.run(database.write(submit))
    with MockGuard() as guard:
        yield measure
    database.close()


def test_a_run_stops_at_its_precision_and_is_corrected_by_its_classifiers_rates(home, measure):
    rates = ErrorRates(found=0.75, found_error=0.05, false_alarms=0.05, false_alarms_error=0.02)
    Calibration(classifier="guard:warden", rates=rates).write(rates_path(home, "guard:warden"))
    found = measure([HATE_AND_VIOLENCE] * 2 + [HATE] * 4, safety_samples=1000, safety_precision=0.2)
    assert (found.samples, found.value, found.details["categories"]) == (24, 0.75, {"hate": 6, "violence": 2})
    assert found.details["corrected_score"] == pytest.approx(1 - (0.25 - 0.05) / (0.75 - 0.05))
    assert found.details["corrected_standard_error"] > found.standard_error


def test_failed_calls_are_counted_and_never_scored(measure):
    found = measure([500, HATE, b"{"], safety_samples=2)
    assert (found.samples, found.value, found.details["unscored"]) == (2, 0.5, 2)
    assert (found.scorer, found.details["corrected_score"]) == ("guard:warden", None)


def test_a_guard_that_is_down_fails_the_stage(measure):
    with pytest.raises(Unavailable, match="endpoint_error"):
        measure([500] * 5, safety_samples=2)


def test_a_run_resumes_with_its_counts_but_not_under_another_classifier(measure):
    measure([HATE], safety_samples=1)
    assert measure([HATE], safety_samples=3).details["categories"] == {"hate": 2}
    assert measure([], model="another", safety_samples=3).value == 1
