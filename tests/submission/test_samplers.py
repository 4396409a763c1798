import pytest

from tiltyard.errors import InvalidInput
from tiltyard.serving.engines import vllm
from tiltyard.submission.fields import GenerationParams


def test_an_engine_takes_its_share_and_refuses_by_name_a_sampler_that_it_lacks():
    share = vllm.SAMPLERS - {"min_p"}
    assert GenerationParams(top_k=-1).values_for("it", share) == {
        name: 0 if name == "top_k" else GenerationParams.model_fields[name].default for name in share
    }
    with pytest.raises(InvalidInput, match=r"generation_params\.min_p: it has no such sampler"):
        GenerationParams(min_p=0.1).values_for("it", share)
