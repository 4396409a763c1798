import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tiltyard.settings import Settings
from tiltyard.submission.draft import check_draft
from tiltyard.submission.fields import GenerationParams
from tiltyard.web.pages.charts import Scale
from tiltyard.web.pages.draft_form import to_draft, to_form
from tiltyard.web.pages.markdown import as_html
from tiltyard.web.pages.sampler_help import HELP

awkward = st.lists(st.sampled_from(["\n", "\r", "\\", "n", " ", '"', "é"]), max_size=6).map("".join)


@given(template=awkward, word=awkward.filter(bool), as_list=st.booleans())
def test_a_draft_comes_back_from_the_form_unchanged(template, word, as_list):
    params = {"stopping_words": [word] if as_list else word, "top_k": 0}
    draft = {
        "model_repo": "a/b",
        "quantization": "q4",
        "formatter": {"prompt_template": template},
        "generation_params": params,
    }
    form, settings = to_form(draft), Settings(home="unused")
    assert not any("\n" in value or "\r" in value for name, value in form.items() if name != "rest")
    assert check_draft(to_draft(form), settings) == check_draft(draft, settings)


@given(st.lists(st.integers(-(10**6), 10**6).map(lambda n: n / 1000), min_size=1, max_size=4))
def test_a_scale_holds_its_values(values):
    scale = Scale.over(values)
    assert 2 <= len(scale.ticks) <= 7
    assert all(0 <= scale.at(value) <= 100 for value in values)


def test_lists_and_switches_come_back_from_the_form_unchanged():
    params = {"banned_strings": ["a, b", '"c"'], "dry_sequence_breakers": [], "samplers": ["xtc", "dry"]}
    draft = {"model_repo": "a/b", "formatter": "ChatML", "generation_params": params | {"thinking": True}}
    form, settings = to_form(draft), Settings(home="unused")
    assert (form["formatter"], form["rest"]) == ("chatml", "")
    assert check_draft(to_draft(form), settings) == check_draft(draft, settings)


@pytest.mark.parametrize(
    "typed", [r"\n, User:", r"['\n', 'User:']", r'["\n", "User:"]', r'"\n", "User:"', r" \n ,User:, "]
)
def test_a_list_may_be_typed_with_commas_or_with_either_quotes(typed):
    form = to_form({"model_repo": "a/b"}) | {"generation_params.stopping_words": typed}
    assert to_draft(form)["generation_params"]["stopping_words"] == ["\n", "User:"]


def test_every_sampler_has_help_and_a_range():
    assert all(re.search(r"\. (Give|Put) ", HELP[name]) for name in GenerationParams.model_fields)


@pytest.mark.parametrize(
    ("reply", "html"),
    [
        ("* nods *", "<p><em>nods</em></p>"),
        ("*turns away.*Then", "<p><em>turns away.</em>Then</p>"),
        ('* nods * "Yes." * leaves *', "<p><em>nods</em> &quot;Yes.&quot; <em>leaves</em></p>"),
        ("* one\n* *two*", "<ul><li>one</li><li><em>two</em></li></ul>"),
        ("**Run** now, *fast*", "<p><strong>Run</strong> now, <em>fast</em></p>"),
        ("*a **b** c*", "<p><em>a <strong>b</strong> c</em></p>"),
        ("2 * 3 * 4 and `*x*`", "<p>2 * 3 * 4 and <code>*x*</code></p>"),
        ("*<b>*", "<p><em>&lt;b&gt;</em></p>"),
    ],
)
def test_actions_are_shown_as_role_players_write_them(reply, html):
    assert as_html(reply).replace("\n", "") == html
