import numpy as np
import pytest

from benchmarks.simulator import contemporaries
from tiltyard.errors import TiltyardError
from tiltyard.rating import elimination, fit
from tiltyard.rating.ratings import Ratings


def with_an_anchor(votes):
    """The first model also meets models of every time."""
    votes.a[::7] = np.where(votes.b[::7] == 0, votes.a[::7], 0)
    return votes


@pytest.mark.parametrize("style_control", [False, True])
@pytest.mark.parametrize("arrange", [lambda votes: votes, with_an_anchor], ids=["in time", "with an anchor"])
def test_many_small_blocks_give_what_one_dense_inverse_does(monkeypatch, arrange, style_control):
    votes = arrange(contemporaries(90, votes_each=12, reach=4, votes_a_voter=10))
    options = {"anchor": votes.models[3], "style_control": style_control}
    dense = Ratings(votes, **options)
    monkeypatch.setattr(elimination, "_SMALLEST_BLOCK", 5)
    sparse = Ratings(votes.where(np.random.default_rng(0).permutation(len(votes))), **options)
    assert len(elimination.blocks_of([sparse.fit.hessian])) > 3
    assert sparse.of == {model: pytest.approx(rating, abs=1e-3) for model, rating in dense.of.items()}

    inverse = np.linalg.inv(sparse.fit.hessian.toarray())
    covariance = inverse + inverse @ sparse.fit.tastes.toarray() @ inverse
    assert sparse.fit.variances == pytest.approx(covariance.diagonal()[:90])
    root = elimination.Factors(sparse.fit.hessian).correlated(np.eye(len(inverse)))
    assert root @ root.T == pytest.approx(sparse.fit.hessian.toarray())


def test_only_models_that_all_meet_each_other_are_too_many(monkeypatch):
    monkeypatch.setattr(fit, "MOST_CONTEMPORARIES", 50)
    fit.require_fittable(contemporaries(400, votes_each=10, reach=10), "votes.csv")
    with pytest.raises(TiltyardError, match=r"votes\.csv: more than 50 of its models"):
        fit.require_fittable(contemporaries(400, votes_each=10, reach=199), "votes.csv")
