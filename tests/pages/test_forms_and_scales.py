from hypothesis import given
from hypothesis import strategies as st

from tiltyard.settings import Settings
from tiltyard.submission.draft import check_draft
from tiltyard.web.pages.charts import Scale
from tiltyard.web.pages.draft_form import to_draft, to_form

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
