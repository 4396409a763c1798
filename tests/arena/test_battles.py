import concurrent.futures

import pytest

from tests.support.application import Application
from tests.support.arenas import plant_wins
from tests.support.endpoints import MockEndpoint, saying
from tests.support.models import BARE
from tiltyard.arena.battles.fairness import names_its_model
from tiltyard.client import Conversation, TiltyardError

ANY = Conversation().then("user", "x")
ORDER = ["One", "Two", "Three"]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Application(tmp_path_factory.mktemp("home"), board_rules="best_of>2") as running:
        yield running


@pytest.fixture
def field(server, scripted):
    """Deploys one model for each cue that is added to its prompts, and retires them afterwards."""

    def deploy(*cues, **params):
        return [server.deploy(scripted, formatter=BARE | {"response_template": cue}, **params) for cue in cues]

    yield deploy
    for record in server.client.submissions(status="deployed"):
        server.client.deactivate(record.submission_id)


def refusal(server, conversation=ANY):
    response = server.http.post("/battles", json=conversation.model_dump())
    assert response.status_code == 409
    return response.json()["code"]


def test_votes_rank_the_models_and_an_ineligible_one_is_rated_but_holds_no_rank(server, field):
    [best], [good, poor] = field("4", best_of=3), field("5", "6")
    said = {"One": best, "Two": good, "Three": poor}
    for _ in range(12):
        battle = server.client.battle(ANY)
        reveal = server.client.vote(battle.battle_id, "a" if ORDER.index(battle.a) < ORDER.index(battle.b) else "b")
        assert (reveal.model_a, reveal.model_b) == (said[battle.a], said[battle.b])
    plant_wins(server.home, 30, (best, good), (good, poor), (best, poor))

    rows = server.client.leaderboard(status="deployed").rows
    assert [(row.submission_id, row.rank, row.ineligible_reason) for row in rows] == [
        (best, None, "best_of>2"),
        (good, 1, None),
        (poor, 2, None),
    ]
    assert (rows[0].win_ratio, rows[2].win_ratio, sum(row.num_battles for row in rows)) == (1, 0, 2 * (12 + 90))
    assert "hold no rank" in rows[0].warnings[0]
    assert server.client.show(poor) == rows[2]
    assert len(server.client.leaderboard(status="deployed", eligible=True).rows) == 2


def test_a_battle_names_no_model_and_counts_once_for_each_voter(server, field):
    first, _ = field("4", "5")
    response = server.http.post("/battles", json=ANY.model_dump())
    assert set(response.json()) == {"battle_id", "a", "b"}
    assert "scripted" not in response.text + str(response.headers)
    assert any(server.client.battle(ANY).a != response.json()["a"] for _ in range(40))

    battle_id = response.json()["battle_id"]
    with concurrent.futures.ThreadPoolExecutor() as pool:
        clicks = list(pool.map(lambda _: server.client.vote(battle_id, "tie").counted, range(6)))
    assert clicks.count(True) == 1
    assert not server.client.vote(battle_id, "a").counted
    assert server.client.vote(battle_id, "both_bad", voter_id="an app's user").counted
    record = server.client.show(first)
    assert (record.num_battles, record.num_wins, record.num_ties, record.celo_rating) == (
        2,
        0,
        2,
        pytest.approx(1000, abs=1),
    )

    with pytest.raises(TiltyardError, match=r"(?s)winner: .*Give a, b, tie or both_bad"):
        server.client.vote(battle_id, "left")
    with pytest.raises(TiltyardError, match="no battle"):
        server.client.vote("made-up", "a")


def test_one_model_cannot_battle_and_identical_replies_are_not_shown(server, field):
    field("4")
    assert refusal(server) == "too_few_models"
    field("4")
    assert refusal(server) == "no_fair_battle"


def test_a_side_that_fails_voids_the_battle_and_is_recorded(server, field):
    fragile, steady = field("", "5")
    assert refusal(server, Conversation().then("user", "9")) == "no_fair_battle"
    assert "failed in a battle" in server.log(fragile)
    assert [server.client.show(model).num_failed_battles for model in (fragile, steady)] == [1, 0]


def test_a_battle_in_which_a_model_introduces_itself_is_not_shown(server, field):
    field("4")
    with MockEndpoint() as mock:
        draft = {"endpoint": {"url": mock.url, "model": "Zephyr-7B"}, "generation_params": {"best_of": 1}}
        server.wait(server.client.submit({"submission_type": "function", **draft}).submission_id)
        assert server.client.battle(ANY)
        mock.answer = lambda body: saying("I am Zephyr, a language model.")
        assert refusal(server) == "no_fair_battle"


def test_the_chat_goes_on_from_the_winner(server, field):
    field("4", "5")
    battle = server.client.battle(ANY)
    with pytest.raises(TiltyardError, match="Vote first"):
        server.client.continue_battle(battle.battle_id, "and then?")
    server.client.vote(battle.battle_id, "b")
    second = server.client.continue_battle(battle.battle_id, "and then?")
    assert second.conversation == ANY.then("bot", battle.b).then("user", "and then?")
    assert {second.a, second.b} == {"One", "Two"}
    assert server.client.vote(second.battle_id, "a").counted


@pytest.mark.parametrize(
    ("reply", "bot_name", "void"),
    [
        ("I am SmolLM, trained by Hugging Face.", "Wren", True),
        ("This is smollm2-135m-instruct speaking.", "Wren", True),
        ("My name is Sunny!", "Wren", True),
        ("My name is Sunny!", "Sunny", False),
        ("What a sunny day.", "Wren", False),
    ],
)
def test_a_reply_that_names_its_model_is_void(reply, bot_name, void):
    names = ("huggingfacetb-smollm2-1_47351_v1", "HuggingFaceTB/SmolLM2-135M-Instruct", "sunny")
    assert names_its_model(reply, Conversation(bot_name=bot_name), *names) is void
