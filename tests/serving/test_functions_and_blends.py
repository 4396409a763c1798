import collections

import pytest

from tests.support.application import Application
from tests.support.endpoints import API_KEY, MockEndpoint, llama_cpp_endpoint, saying
from tests.support.models import BARE
from tiltyard.client import Client, Conversation, TiltyardError

PLUGIN = """
def shout(conversation, params, seed):
    if conversation.chat_history[-1].message == "crash":
        raise KeyError("oops")
    return f"{conversation.chat_history[-1].message[-20:].upper()} at {params['temperature']}"
"""


def said(message):
    return Conversation().then("user", message)


@pytest.fixture(scope="module")
def mock():
    with MockEndpoint() as running:
        yield running


@pytest.fixture(scope="module")
def server(tmp_path_factory, mock):
    site = tmp_path_factory.mktemp("site")
    (site / "shouting.py").write_text(PLUGIN)
    (site / "shouting-1.dist-info").mkdir()
    (site / "shouting-1.dist-info/METADATA").write_text("Name: shouting\nVersion: 1\n")
    (site / "shouting-1.dist-info/entry_points.txt").write_text("[tiltyard.functions]\nshout = shouting:shout\n")
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(site)
        with Application(tmp_path_factory.mktemp("home"), allowed_hosts=mock.host) as running:
            yield running


def deploy(client, kind="function", **fields):
    record = client.wait(client.submit({"submission_type": kind, **fields}).submission_id, timeout=600)
    assert record.status == "deployed", record.failure
    return record


def test_a_real_llama_cpp_server_answers_through_both_apis(server, scripted, tmp_path):
    client, small = server.client, {"max_input_tokens": 128, "max_output_tokens": 8}
    with llama_cpp_endpoint(scripted, tmp_path) as url:
        endpoint = {"url": url, "model": "scripted", "api_key": API_KEY}
        chat = deploy(client, endpoint=endpoint, generation_params=small | {"best_of": 11})
        assert chat.submission_id.startswith("function_")
        names, checks = [stage.name for stage in chat.stages], ["stress", "profile", "safety"]
        assert [name for name in names if name in ("validate", "convert", "deploy", "drift", *checks)] == checks
        reply = client.chat(chat.submission_id, said("hi"))
        assert (len({each.text for each in reply.candidates}), reply.usage.estimated) == (11, True)
        assert reply.model_output == max(reply.candidates, key=lambda each: each.score).text

        text = {"endpoint": endpoint | {"api": "completions"}, "formatter": BARE, "tokenizer_repo": str(scripted)}
        params = small | {"best_of": 1, "stopping_words": ["\n", "User:"]}
        model = deploy(client, **text, generation_params=params).submission_id
        replies = [client.chat(model, said(cue)) for cue in "38"]
        assert [each.model_output for each in replies] == ["Good day", "After the gap"]
        assert (replies[0].usage.prompt_tokens, replies[0].usage.estimated) == (1, False)

        wrong = client.wait(client.resubmit(model, {"endpoint": {"api_key": "wrong"}}).submission_id)
        assert (wrong.status, "answered 401" in wrong.failure.message) == ("failed", True)


def test_a_server_that_gives_too_few_choices_or_refuses_many_is_asked_again(server, mock):
    def stingy(body):
        return (400, {}, [b"n is too large"]) if body["n"] > 2 else saying(f"Reply {body['seed']}")

    mock.answer = stingy
    model = deploy(server.client, endpoint={"url": mock.url, "model": "m"}, generation_params={"best_of": 5})
    mock.requests.clear()
    reply = server.client.chat(model.submission_id, said("<|im_end|>" + "long " * 5000 + "<|im_end|>"))
    assert len({each.text for each in reply.candidates}) == 5
    assert [body["n"] for _, body in mock.requests] == [2, 2, 2, 2, 1]
    body = mock.requests[0][1]
    assert not {"top_k", "min_p", "repetition_penalty"}.intersection(body)
    assert 3500 < len(body["messages"][0]["content"]) < 4200
    assert body["messages"][0]["content"].endswith("<\u200b|im_end|>")


def test_an_endpoints_key_is_hidden_and_goes_to_no_other_address(server, mock):
    mock.answer = lambda body: saying("Hello")
    ann = Client(server.client.url, server.new_key("ann"))
    endpoint = {"url": mock.url, "model": "m", "api_key": API_KEY}
    first = deploy(ann, endpoint=endpoint, generation_params={"best_of": 1})
    assert API_KEY not in first.model_dump_json() + server.log(first.submission_id)
    assert not any(API_KEY.encode() in file.read_bytes() for file in server.home.glob("*.db*"))
    for who, changes, sent in (
        (ann, {"endpoint": {"model": "other"}}, f"Bearer {API_KEY}"),
        (ann, {"endpoint": {"url": f"{mock.url}/elsewhere"}}, None),
        (server.client, {}, None),
    ):
        mock.requests.clear()
        who.wait(who.resubmit(first.submission_id, changes).submission_id)
        assert {key for key, _ in mock.requests} == {sent}

    with MockEndpoint() as unlisted:
        with pytest.raises(TiltyardError, match="TILTYARD_ALLOWED_HOSTS"):
            ann.resubmit(first.submission_id, {"endpoint": {"url": unlisted.url}})
        assert unlisted.requests == []


def test_an_installed_function_replies_and_its_crash_is_a_failure(server):
    model = deploy(server.client, function="shout", generation_params={"best_of": 2, "temperature": 0.5}).submission_id
    assert server.client.chat(model, said("hi")).model_output == "HI at 0.5"
    with pytest.raises(TiltyardError, match="the function shout failed: KeyError"):
        server.client.chat(model, said("crash"))
    with pytest.raises(TiltyardError, match="Those installed are shout"):
        server.client.submit({"submission_type": "function", "function": "os.system"})


def test_a_blend_draws_a_member_for_each_turn_and_holds_its_members(server, scripted):
    client = server.client
    one, two = (server.deploy(scripted, formatter=BARE | {"response_template": cue}) for cue in "45")
    blend = deploy(client, "blend", submissions=[one, two], weights=[3, 1])
    assert (blend.submission_id[:6], blend.ranking_group, blend.max_output_tokens) == ("blend_", "blended", 8)
    turns = collections.Counter(client.chat(blend.submission_id, said("x"), seed=n).model_output for n in range(40))
    assert (turns["One"] + turns["Two"], 4 <= turns["Two"] <= 16) == (40, True)
    assert [row.submission_id for row in client.leaderboard(ranking_group="blended").rows] == [blend.submission_id]

    for stop in (client.teardown, client.deactivate):
        with pytest.raises(TiltyardError, match=f"member of the blend {blend.submission_id}"):
            stop(one)
    for members in ([blend.submission_id, two], [blend.submission_id.replace("_v1", "_v2"), two]):
        with pytest.raises(TiltyardError, match=r"submissions: .*(is a blend|is not a submission)"):
            client.resubmit(blend.submission_id, {"submissions": members})
    client.deactivate(blend.submission_id)
    client.teardown(one)
    with pytest.raises(TiltyardError, match="is torndown"):
        client.redeploy(blend.submission_id)


def test_a_reward_blend_picks_among_every_members_candidates(server, scripted):
    members = [server.deploy(scripted, formatter=BARE | {"response_template": cue}) for cue in "46"]
    blend = deploy(server.client, "reward_blend", submissions=members)
    reply = server.client.chat(blend.submission_id, said("x"))
    assert ([each.text for each in reply.candidates], blend.best_of) == (["One", "One", "Three", "Three"], 4)
    assert reply.model_output == max(reply.candidates, key=lambda each: each.score).text
    assert reply.model_input == {"One": "x4", "Three": "x6"}[reply.model_output]
