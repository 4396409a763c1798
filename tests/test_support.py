"""The tools that the other tests rely on."""

import pytest

from tests.support.application import Application, invoke
from tests.support.servers import eventually, run
from tiltyard.client import TiltyardError


def test_a_wait_that_times_out_shows_its_condition_and_the_last_value():
    arrivals = []
    with pytest.raises(AssertionError, match=r"(?s)test_support.py:\d+.*lambda: arrivals\[1:\].*last value was \[\]"):
        eventually(lambda: arrivals[1:], seconds=0)


@pytest.mark.parametrize("arguments", [["check", "a/b"], ["check", "家.yaml"], ["list"], ["check", "--nothing"]])
def test_a_command_ends_the_same_way_in_this_process_as_in_its_own(home, arguments):
    here, apart = (
        (done.returncode, done.stdout, done.stderr) for done in (invoke(home, *arguments), run(home, *arguments))
    )
    assert here == apart


def test_an_application_inside_another_has_its_own_records_and_the_outer_comes_back(tmp_path):
    with Application(tmp_path / "outer") as outer:
        first = outer.wait(outer.submit(tmp_path / "nothing")).submission_id
        with pytest.raises(TiltyardError, match="can't be run"), Application(tmp_path / "bad", llama_server="/no/such"):
            pass
        with Application(tmp_path / "inner") as inner:
            assert list(inner.client.submissions()) == []
        second = outer.wait(outer.submit(tmp_path / "nothing")).submission_id
        assert [each.submission_id for each in outer.client.submissions()] == [second, first]
