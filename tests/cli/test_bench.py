import json

from tests.support.application import invoke
from tiltyard.cli.bench import workload
from tiltyard.prompt.builder import PromptBuilder
from tiltyard.prompt.formatter import Formatter


def test_the_workload_overflows_the_window_from_its_first_turn_and_grows_by_two_messages(real_language):
    whole = PromptBuilder(Formatter(), real_language.tokenizer, 8192)
    first, second = (len(whole.build(workload.conversation(0, turn)).token_ids) for turn in (0, 1))
    assert first > workload.WINDOW
    assert 50 <= second - first <= 70


def test_bench_runs_both_servers_and_leaves_the_home_alone(home, scripted):
    result = invoke(home, "bench", "--model", scripted, "--runs", "1", "--turns", "2", "--chats", "2", "--json")
    [measured] = json.loads(result.stdout)["runs"]
    assert measured["tokens"] == measured["stock_tokens"] == 8 * 64
    assert not home.exists()
