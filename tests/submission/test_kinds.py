import pytest

from tiltyard.actions.caller import Caller
from tiltyard.actions.check import check as check_as
from tiltyard.errors import InvalidInput
from tiltyard.submission.draft import check_draft
from tiltyard.submission.fields import Endpoint

ENDPOINT = {"url": "https://example.com/v1", "model": "m"}
FUNCTION = {"submission_type": "function", "endpoint": ENDPOINT}
BLEND = {"submission_type": "blend", "submissions": ["x", "y"]}


@pytest.mark.parametrize(
    ("draft", "field", "words"),
    [
        ({}, "model_repo", "required"),
        ({"endpoint": ENDPOINT}, "endpoint", "set submission_type to function"),
        ({"submission_type": "function"}, "endpoint", "required"),
        ({"submission_type": "function", "function": "def f(): ..."}, "function", "entry point"),
        (FUNCTION | {"function": "f"}, "function", "not both"),
        (FUNCTION | {"formatter": "chatml"}, "formatter", "would be ignored"),
        (FUNCTION | {"endpoint": ENDPOINT | {"api": "completions"}, "formatter": "auto"}, "formatter", "template"),
        (FUNCTION | {"endpoint": ENDPOINT | {"url": "https://me:hunter2@example.com"}}, "endpoint.url", "api_key"),
        (FUNCTION | {"endpoint": ENDPOINT | {"extra_body": {"stream": True}}}, "endpoint.extra_body", "sets stream"),
        (BLEND | {"weights": [1]}, "weights", "Give 2"),
        (BLEND | {"submissions": ["x", "x"]}, "submissions", "twice"),
        (BLEND | {"generation_params": {"best_of": 2}}, "generation_params", "doesn't take"),
    ],
)
def test_a_field_that_does_not_suit_its_type_is_refused(settings, draft, field, words):
    with pytest.raises(InvalidInput, match=words) as caught:
        check_draft(draft, settings)
    assert caught.value.problem.field == field
    assert "hunter2" not in str(caught.value)


@pytest.mark.parametrize("typed", ["", "/", "/v1/", "/v1/chat/completions", "/v1/completions "])
def test_an_address_is_read_however_much_of_it_is_typed(typed):
    assert Endpoint(url=f"https://example.com{typed}", model="m").url == "https://example.com/v1"


def test_an_allowed_host_allows_no_other_port_or_name():
    Endpoint(url="https://Example.com:443/v1", model="m").require_allowed(["example.com"])
    for url in ("https://example.com:22", "https://example.com.example.org"):
        with pytest.raises(InvalidInput, match="may not be called"):
            Endpoint(url=url, model="m").require_allowed(["example.com"])


def test_a_reward_folder_is_only_for_those_who_may_read_it(settings, tmp_path):
    allowed, ann = settings.model_copy(update={"allowed_folders": [tmp_path]}), Caller("ann", is_admin=False)
    check_as(allowed, ann, {"model_repo": "a/b", "reward_model": str(tmp_path / "taste")})
    for outside in (tmp_path.parent, f"{tmp_path}/..@0123456789ab"):
        with pytest.raises(InvalidInput, match="reward_model: the folder"):
            check_as(allowed, ann, {"model_repo": "a/b", "reward_model": str(outside)})
