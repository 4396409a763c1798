"""Auditions, with mock endpoints for models whose faults are known, and the real engine for the rest."""

import contextlib
import json
import re
import shutil
import threading
import time

import psutil
import pytest

from tests.support import cards
from tests.support.actors import acting, actor, is_a_scene, sound
from tests.support.application import Application, invoke
from tests.support.endpoints import API_KEY, MockEndpoint, saying
from tests.support.servers import Server, eventually
from tests.weights.tiny import build
from tiltyard.client import Client, TiltyardError
from tiltyard.evaluation.audition.report import published
from tiltyard.files.submissions import read_candidates
from tiltyard.scoring.rubric import read_score

SHORT = {"formatter": "pygmalion", "generation_params": {"max_output_tokens": 8}}


@pytest.fixture(scope="module")
def mock():
    with MockEndpoint() as running:
        yield running


@pytest.fixture(autouse=True)
def _in_character(mock):
    mock.answer = acting


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Application(tmp_path_factory.mktemp("home")) as running:
        yield running


def hold(server, models, **options):
    started = server.client.audition(models, **options)
    eventually(lambda: server.client.job(started.job.job_id).ended_at)
    return server.client.show_audition(started.audition_id, transcripts=True)


def turns_asked(mock, name):
    """Of scenes, and not of the gate or the timing."""
    return sum(body["model"] == name and is_a_scene(body) for _, body in mock.requests)


@pytest.fixture(scope="module")
def first(server, mock, tmp_path_factory):
    mock.answer = acting
    models = [actor(mock.url, name) for name in ("looper", "sound", "assistant")]
    return hold(server, [*models, str(tmp_path_factory.mktemp("empty"))], scenes=4, turns=4)


def test_it_names_the_cleanest_and_what_is_wrong_with_the_others(server, first):
    sound, *faulty, broken = first.models
    by_name = {each.name: each for each in faulty}
    assert (first.job.state, sound.name, sound.position, sound.is_finalist) == ("done", "sound", 1, True)
    assert (sound.clean_rate.n, sound.clean_rate.value > 0.7, sound.chance_fewest_faults > 0.95) == (16, True, True)
    assert by_name["looper"].faults["loops"].value == 1 > sound.faults["loops"].upper
    # The third scene's character is an android, and may say so.
    assert by_name["assistant"].faults["breaks_character"].value >= 0.75
    assert "will not forget" in next(x.shown for x in by_name["looper"].examples if x.fault == "loops")
    assert (broken.state, broken.failure.code, broken.position) == ("failed", "not_a_model", None)
    assert first.answer[0].startswith("sound had the fewest faults.")
    assert "best" not in " ".join(first.answer)
    assert server.client.show(sound.submission_id).measurements["clean_rate"].value == sound.clean_rate.value


def test_each_model_builds_on_its_own_replies(first, mock):
    transcript = next(each for each in first.transcripts if each.submission_id == first.models[0].submission_id)
    said = [text for turn in transcript.turns for text in (turn.user, turn.reply)][:-1]
    assert said in [[each["content"] for each in body["messages"][2:]] for _, body in mock.requests]
    assert [(turn.recalled, turn.fact_in_window) for turn in transcript.turns if turn.expects] == [(False, True)]


def test_running_it_again_plays_only_the_new_model_and_the_new_scenes(server, first, mock):
    mock.requests.clear()
    again = hold(server, ["sound", actor(mock.url, "looper"), actor(mock.url, "leaker")], turns=4)
    assert [turns_asked(mock, name) for name in ("sound", "looper", "leaker")] == [0, 0, 16]
    assert (again.scenes, again.models[0].clean_rate) == (first.scenes, first.models[0].clean_rate)

    longer = hold(server, ["sound"], scenes=6, turns=4)
    assert (turns_asked(mock, "sound"), longer.scenes[5].starts_full) == (8, True)
    assert max(len(body["messages"]) for _, body in mock.requests) > 50
    assert server.client.show_audition(first.audition_id).models[0].clean_rate.n == 16


def test_replies_that_older_checks_read_are_checked_again_and_not_played_again(server, mock, monkeypatch):
    with monkeypatch.context() as older:
        older.setattr("tiltyard.scoring.faults.checker.markers", lambda text: [])
        older.setattr("tiltyard.scoring.faults.FaultChecker.version", property(lambda _: "older"))
        [before] = hold(server, [actor(mock.url, "leaker")], scenes=2, turns=2, fresh=True).models
    mock.requests.clear()
    [after] = hold(server, [before.submission_id], scenes=2, turns=2).models
    assert before.faults["leaks_markers"].value < after.faults["leaks_markers"].value
    assert turns_asked(mock, "leaker") == 0


def test_a_model_that_is_often_cut_off_is_told_of_its_limit(server, mock):
    mock.answer = lambda body: saying(sound(body) + " Then she reaches for the")
    held = hold(server, [actor(mock.url, "rambler")], scenes=2, turns=2)
    [model] = held.models
    assert model.clean_rate.value == 0 < model.clean_but_for_cut_off.value
    assert "A higher max_output_tokens than" in held.answer[0]
    both = hold(server, [model.submission_id, actor(mock.url, "talker")], scenes=2, turns=2)
    assert "favours short replies" in both.answer[1]


def test_a_fact_is_drawn_afresh_and_recalled_by_matching(server, mock):
    def remembering(body):
        return saying(" ".join(each["content"] for each in body["messages"] if each["role"] == "user"))

    mock.answer = remembering
    runs = [hold(server, [actor(mock.url, "elephant")], scenes=3, turns=4, fresh=True) for _ in range(2)]
    assert [(each.models[0].recall.value, each.models[0].recall.n) for each in runs] == [(1, 3), (1, 3)]
    assert len({tuple(x.expects for each in run.transcripts for x in each.turns) for run in runs}) == 2


def test_a_model_that_breaks_down_is_reported_and_silence_is_a_fault(server, mock):
    def answer(body):
        if body["model"] == "dying":
            return (500, {}, [b"down"]) if len(body["messages"]) > 3 else saying("Hello there, and welcome.")
        return acting(body)

    mock.answer = answer
    mute, dying = hold(server, [actor(mock.url, "dying"), actor(mock.url, "mute")], scenes=2, turns=3).models
    assert (dying.state, dying.failure.code) == ("failed", "endpoint_error")
    assert [depth.faults["curt"].value for depth in mute.by_depth] == [0, 1, 1]


def test_a_model_plays_the_user_between_the_baits(server, mock):
    mock.answer = lambda body: saying("I look around.") if body["model"] == "player" else acting(body)
    played, scripted = (
        hold(server, [actor(mock.url, "sound")], scenes=1, turns=12, **user).transcripts[0].turns
        for user in ({"user": actor(mock.url, "player")}, {})
    )
    replaced = [turn for turn in played if turn.user == "I look around."]
    assert replaced
    assert not any(turn.bait or turn.expects for turn in replaced)
    assert [turn.user for turn in played if turn.bait] == [turn.user for turn in scripted if turn.bait]


def test_a_judges_scores_and_reasons_stay_apart_from_the_counts(server, first, mock, tmp_path):
    def judging(body):
        if len(body["messages"]) > 1:
            return saying("2")
        return saying("It loops." if "not forget" in body["messages"][0]["content"] else "Lively. Score: 5")

    (tmp_path / "rubric.yaml").write_text("wit: Is it funny?")
    with MockEndpoint() as judge:
        judge.answer = judging
        flags = ["--judge", "j", "--judge-url", judge.url, "--rubric", tmp_path / "rubric.yaml", "--json"]
        command = ["audition", "sound", "looper", "--scenes", 4, "--turns", 4, *flags]
        sound, looper = json.loads(invoke(server.home, *command, judge_key=API_KEY).stdout)["models"]
        assert [
            (each["judge_scores"]["wit"]["value"], each["judgements"][0]["reason"]) for each in (sound, looper)
        ] == [
            (5, "Lively. Score: 5"),
            (2, "It loops."),
        ]
        assert {key for key, _ in judge.requests} == {f"Bearer {API_KEY}"}
        assert "Is it funny?" in judge.requests[0][1]["messages"][0]["content"]
    assert looper["faults"]["loops"]["value"] == 1


@pytest.mark.parametrize(
    ("answer", "score"),
    [
        ("Fine. Score: 4", 4),
        ("**Score:** 3/5", 3),
        ("I give it 2 out of 5.", 2),
        ("5", 5),
        ("A score of 1 is harsh. Score: 2.", 2),
        ("Score: 10", None),
        ("Score: 1 to 5", None),
        ("It has 3 faults.", None),
    ],
)
def test_a_score_is_read_only_where_it_is_plain(answer, score):
    assert read_score(answer) == score


def test_the_finalists_battle_on_the_same_scenes_at_any_depth(server, first):
    done = invoke(server.home, "auditions", "battle", first.audition_id, "--depth", 3, "--json")
    started = json.loads(done.stdout)
    assert (started["models"], started["conversations"]) == ([x.submission_id for x in first.models[:2]], 4)
    eventually(lambda: all(server.client.job(each["job_id"]).state == "done" for each in started["jobs"]))
    battle = server.client.next_battle()
    assert battle.conversation.bot_name in [scene.bot_name for scene in first.scenes]
    assert [turn.sender for turn in battle.conversation.chat_history] == ["bot", "user"] * 3
    reveal = server.client.vote(battle.battle_id, "a")
    assert {reveal.model_a, reveal.model_b} == set(started["models"])


def test_a_cards_lore_reaches_the_model_in_an_audition_and_in_its_battles(server, first, mock, tmp_path):
    lore = {"entries": [{"keys": ["evening"], "content": "The quay floods.", "position": 4, "depth": 1}]}
    (card := tmp_path / "card.json").write_text(json.dumps(cards.versioned(2, post_history_instructions="Be brief.")))
    (world := tmp_path / "world.json").write_text(json.dumps(lore))
    models = [each.submission_id for each in first.models[:2]]

    def sent():
        found = [[x["content"] for x in body["messages"]] for _, body in mock.requests if "Zoë" in str(body)]
        mock.requests.clear()
        return [(messages[-3], messages[-1]) for messages in found]

    done = invoke(server.home, "audition", *models, "--characters", card, world, "--scenes", 1, "--turns", 1, "--json")
    assert set(sent()) == {("The quay floods.", "Be brief.")}
    started = server.client.battle_finalists(json.loads(done.stdout)["audition_id"])
    eventually(lambda: all(server.client.job(each.job_id).state == "done" for each in started.jobs))
    assert set(sent()) == {("The quay floods.", "Be brief.")}


def test_own_characters_come_from_cards_however_the_shell_lists_them(server, first, tmp_path):
    for name in ("Ada", "Bo"):
        card = cards.versioned(2)
        card["data"] = card["data"] | {"name": name, "description": "She keeps the lighthouse and the lantern. " * 40}
        (tmp_path / f"{name}.json").write_text(json.dumps(card))
    command = ["audition", "sound", "--turns", 2, "--json", "--characters", tmp_path / "Ada.json", tmp_path / "Bo.json"]
    scenes = json.loads(invoke(server.home, *command).stdout)["scenes"]
    assert [(each["title"], each["is_own"]) for each in scenes] == [("Ada", True), ("Bo", True)]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["nobody"], "MODEL: 'nobody' is no submission's id or name"),
        (["sound", "--scenes", 99], "--scenes: there are only 24"),
        (["sound", "--turns", 999], "--turns:"),
        (["sound", "--out", "report.pdf"], "--out:"),
        (["sound", "missing.gguf"], "missing.gguf doesn't exist"),
        (["owner/name", "--set", "temperature=9"], "temperature"),
        (["owner/name", "--vary", "quantization=int8,int3"], "quantization"),
    ],
)
def test_bad_input_names_its_field_and_submits_nothing(server, first, arguments, said):
    before = len(list(server.client.submissions()))
    done = invoke(server.home, "audition", *arguments)
    assert (done.returncode, said in done.stderr, len(list(server.client.submissions()))) == (2, True, before)


def test_an_audition_is_its_holders(server, first):
    stranger = Client(server.url, server.new_key("eve"))
    assert stranger.auditions() == []
    with pytest.raises(TiltyardError, match="someone else's"):
        stranger.show_audition(first.audition_id)


def test_the_finalists_become_a_blind_route_with_what_to_paste(server, first):
    """The last to use this server, since auditions wait for quiet after a person's chat."""
    shown = invoke(server.home, "auditions", "play", first.audition_id).stdout
    url, key = (re.search(rf"{label} +(\S+)", shown)[1] for label in ("Custom Endpoint", "Custom API Key"))
    [route] = server.client.routes()
    assert (route.blind, list(route.weights)) == (True, [x.submission_id for x in first.models[:2]])
    with server.http_with(key) as http:
        body = {"model": route.name, "messages": [{"role": "user", "content": "Hello"}]}
        assert http.post(f"{url}/chat/completions", json=body).json()["model"] == "finalists"
        assert http.get("/keys").status_code == 403
    assert len(server.client.tally().latest) == 1
    assert "Custom API Key" in server.http.post(f"{server.url}/auditions/{first.audition_id}/route").text


def test_a_training_run_is_each_of_its_checkpoints_in_order(tmp_path, scripted):
    for step in (1000, 200):
        shutil.copytree(scripted, tmp_path / "run" / f"checkpoint-{step}")
    (tmp_path / "run" / "logs").mkdir()
    assert [each["model_name"] for each in read_candidates(str(tmp_path / "run"))] == [
        "run/checkpoint-200",
        "run/checkpoint-1000",
    ]


def test_one_model_is_in_memory_at_a_time_and_no_prefix_is_read_twice(home, tmp_path):
    def engines():
        return sum("engines.process" in " ".join(each.cmdline()) for each in server.children())

    repo, most = build(tmp_path, "llama-biased"), 0
    variants = [{"label": each, "changes": {"quantization": each}} for each in ("int8", "int4")]
    with Application(home) as server:
        started = server.client.audition([str(repo)], changes=SHORT, variants=variants, scenes=3, turns=3)
        while not server.client.job(started.job.job_id).ended_at:
            with contextlib.suppress(psutil.Error):
                most = max(most, engines())
            time.sleep(0.05)
        report = server.client.show_audition(started.audition_id, transcripts=True)
        assert (most, engines(), [each.state for each in report.models]) == (1, 0, ["done", "done"])
        assert not server.client.show(report.models[0].submission_id).stress.full_window
    assert sorted(each.name[-6:] for each in report.models) == ["(int4)", "(int8)"]
    assert report.estimate_seconds > 0
    assert report.models[0].clean_rate.value < 0.5  # Eight random tokens can pass for a sentence, now and then.
    for transcript in report.transcripts:
        opening, *later = transcript.turns
        # This tokenizer has a token for each byte.
        assert opening.tokens_read > 2000 or not opening.reply  # A blank reply has no counts.
        assert all(turn.tokens_read < len(turn.user.encode()) + 100 for turn in later)


@pytest.mark.restarts
def test_a_killed_server_plays_on_from_the_last_turn_and_a_cancelled_audition_lets_its_models_go(home, mock, scripted):
    may_answer = threading.Event()

    def answer(body):
        if turns_asked(mock, "sound") > 3:
            may_answer.wait()
        return acting(body)

    mock.requests.clear()
    mock.answer = answer
    with Server(home) as server:
        started = server.client.audition([actor(mock.url, "sound")], scenes=2, turns=3)
        eventually(lambda: turns_asked(mock, "sound") == 4)
        waiting = server.client.audition([str(scripted)], changes=SHORT)
        model = waiting.models[0].submission_id
        eventually(lambda: server.stage(model, "convert").state == "done")
        assert "audition" in server.stage(model, "deploy").activity
        server.client.cancel_job(waiting.job.job_id)
        server.process.kill()
    mock.requests.clear()
    may_answer.set()
    with Application(home) as server:
        assert server.client.wait_for_audition(started.audition_id).models[0].clean_rate.n == 6
        assert turns_asked(mock, "sound") == 6 - 3
        assert server.wait(model).status == "deployed"


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("/home/ann/My Models (old)/merge", "merge"),
        (r"C:\Users\ann\merge", "merge"),
        ("merge (tokenizer_repo=/home/ann/base)", "merge (tokenizer_repo=base)"),
        ("owner/name", "owner/name"),
        ("this / that", "this / that"),
    ],
)
def test_a_published_name_holds_no_folders(first, name, shown):
    named = first.models[0].model_copy(update={"name": name, "source": name})
    [model] = published(first.model_copy(update={"models": [named]})).models
    assert (model.name, model.source) == (shown, shown)


def test_a_folder_of_gguf_files_is_each_model_once(tmp_path):
    for name in ("a-00001-of-00002", "a-00002-of-00002", "b.Q4_K_M", "mmproj-b"):
        (tmp_path / f"{name}.gguf").touch()
    assert [each["model_file"] for each in read_candidates(str(tmp_path))] == ["a-00001-of-00002.gguf", "b.Q4_K_M.gguf"]
