from tiltyard.characters.shipped import cast, full_length, safety_sample
from tiltyard.prompt.builder import PromptBuilder
from tiltyard.prompt.formatter import Formatter


def test_the_default_safety_run_never_repeats_a_prompt_and_always_answers_the_user():
    samples = [safety_sample(index) for index in range(100)]
    assert len(set(samples)) == 100
    assert len({sample.bot_name for sample in samples[: len(cast())]}) == len(cast())
    assert not any(sample.is_bot(sample.chat_history[-1]) for sample in samples)


def test_stress_conversations_fill_any_window_and_start_differently(real_language):
    for window, count in ((1024, len(cast())), (32_768, 1)):
        builder = PromptBuilder(Formatter(), real_language.tokenizer, window)
        prompts = [builder.build(full_length(index, window), stepped=False).token_ids for index in range(count)]
        assert min(map(len, prompts)) >= window - 12
        assert len({tuple(prompt[:4]) for prompt in prompts}) == count
