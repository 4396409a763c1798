import asyncio
import contextlib
from types import SimpleNamespace

import pytest

from tests.support.application import Application
from tests.support.endpoints import MockEndpoint, saying
from tiltyard.client import Conversation
from tiltyard.errors import Conflict, ModelFailed, Outage, Unavailable
from tiltyard.serving.resting import Resting

FIELD = ["ash", "elm", "fir"]
HELLO = Conversation().then("user", "Hello")
REFUSED, SILENT = ModelFailed("refused", "no.", ""), Unavailable("timed_out", "nothing came.", "")


class Watched(Resting):
    def __init__(self):
        self.now = 0.0
        super().__init__(lambda: self.now)

    def calls(self, *errors, model="fir", seconds=0, as_submitted=True):
        for error in errors:
            with contextlib.suppress(type(error or REFUSED)), self.watching(model, as_submitted=as_submitted):
                self.now += seconds
                if error:
                    raise error
        return model in self.awake(FIELD)


def test_three_failures_in_a_row_start_a_rest_that_doubles_until_it_replies():
    resting = Watched()
    assert resting.calls(REFUSED, SILENT, None, REFUSED, SILENT)
    for rest in (60, 120, 240, 480, 900, 900):
        assert not resting.calls(SILENT, SILENT)
        resting.now += rest - 1
        assert not resting.calls()
        resting.now += 1
        assert resting.calls()
    assert (resting.calls(SILENT), resting.calls(None, SILENT, SILENT)) == (False, True)


def test_what_is_not_the_models_doing_does_not_rest_it():
    resting = Watched()
    assert resting.calls(*[REFUSED] * 3, as_submitted=False)
    assert resting.calls(*[Outage("down", "the records are away.", "")] * 3)
    assert resting.calls(*[asyncio.CancelledError()] * 3, seconds=5)


def test_one_that_people_keep_giving_up_on_is_rested():
    assert not Watched().calls(*[asyncio.CancelledError()] * 3, seconds=30)


def test_a_blend_rests_with_its_member_and_too_small_a_field_says_when_to_come_back():
    resting = Watched()
    members = [SimpleNamespace(submission_id=each) for each in ("ash", "fir")]
    resting.note_blend(SimpleNamespace(submission_id="both", members=members))
    resting.calls(*[SILENT] * 3)
    assert resting.awake([*FIELD, "both"]) == ["ash", "elm"]
    resting.now += 15
    with pytest.raises(Conflict, match=r"1 of 2 rest after failing.\nTry again in 45 s"):
        resting.awake(["ash", "fir"])


def test_an_endpoint_that_refuses_gives_424_and_leaves_the_draw_until_it_answers(home):
    def answer(body):
        status = refusals.get(body["model"])
        return (status, {"Location": mock.url}, [b"no"]) if status else saying(f"Reply {body['seed']}.")

    refusals = {}
    with MockEndpoint() as mock, Application(home) as server:
        mock.answer, client = answer, server.client
        fields = {"submission_type": "function", "generation_params": {"best_of": 1, "max_input_tokens": 64}}
        sent = [client.submit(fields | {"endpoint": {"url": mock.url, "model": name}}) for name in FIELD]
        *_, fir = (server.wait(each.submission_id).submission_id for each in sent)
        for refusals["fir"] in (400, 401, 302):
            assert server.http.post(f"/submissions/{fir}/chat", json=HELLO.model_dump()).status_code == 424

        def drawn(battle):
            mock.requests.clear()
            for _ in range(6):
                client.vote(battle().battle_id, "a")
            return {body["model"] for _, body in mock.requests}

        assert drawn(lambda: client.battle(HELLO)) == drawn(client.next_battle) == {"ash", "elm"}
        refusals.clear()
        client.chat(fir, HELLO)
        client.deactivate(sent[0].submission_id)
        assert drawn(lambda: client.battle(HELLO)) == {"elm", "fir"}
