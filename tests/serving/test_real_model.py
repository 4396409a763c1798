"""Configurations that people ran on Chaiverse, on the real model."""

import pytest

from tests.support.engines import running_model
from tests.support.models import REAL_MODEL
from tiltyard.prompt.conversation import Conversation

PERSONA = {
    "memory_template": "{bot_name}'s Persona: {memory}\n####\n",
    "prompt_template": "{prompt}\n<START>\n",
    "bot_template": "{bot_name}: {message}\n",
    "user_template": "{user_name}: {message}\n",
    "response_template": "{bot_name}:",
}
COMMON = {"temperature": 1.0, "top_k": 40, "presence_penalty": 0.0, "frequency_penalty": 0.0, "stopping_words": ["\n"]}
LATER = COMMON | {"top_p": 1.0, "min_p": 0.0, "best_of": 8, "max_output_tokens": 64}
HEADER = "<|start_header_id|>{}<|end_header_id|>\n\n".format
AS_PERSONA = "Wren's Persona: A keeper.\n####\nHm.\n<START>\nWren: Evening.\n{}: Any ships?\nWren:".format

# The formatter, the preset that must equal it, the samplers, and the prompt.
CONFIGURATIONS = {
    "client default": (
        PERSONA,
        "pygmalion",
        COMMON | {"top_p": 0.99, "max_input_tokens": 1024, "best_of": 4},
        AS_PERSONA("Sam"),
    ),
    "quick start": (
        None,
        None,
        COMMON | {"temperature": 0.75, "repetition_penalty": 1.13, "top_p": 0.2},
        AS_PERSONA("Sam"),
    ),
    "vicuna": (
        PERSONA
        | {
            "memory_template": "### Instruction:\n{memory}\n",
            "prompt_template": "### Input:\n{prompt}\n",
            "response_template": "### Response:\n{bot_name}:",
        },
        "vicuna",
        LATER | {"max_input_tokens": 1024},
        "### Instruction:\nA keeper.\n### Input:\nHm.\nWren: Evening.\nSam: Any ships?\n### Response:\nWren:",
    ),
    "contest entry": (
        PERSONA | {"user_template": "User: {message}\n"},
        None,
        COMMON | {"frequency_penalty": 0.45, "top_p": 0.85, "top_k": 30, "max_input_tokens": 2048},
        AS_PERSONA("User"),
    ),
    "chatml": (
        {
            "memory_template": "<|im_start|>system\n{memory}<|im_end|>\n",
            "prompt_template": "<|im_start|>user\n{prompt}<|im_end|>\n",
            "bot_template": "<|im_start|>assistant\n{bot_name}: {message}<|im_end|>\n",
            "user_template": "<|im_start|>user\n{user_name}: {message}<|im_end|>\n",
            "response_template": "<|im_start|>assistant\n{bot_name}:",
            "truncate_by_message": True,
        },
        "chatml",
        LATER | {"max_input_tokens": 2048},
        "<|im_start|>system\nA keeper.<|im_end|>\n<|im_start|>user\nHm.<|im_end|>\n"
        "<|im_start|>assistant\nWren: Evening.<|im_end|>\n<|im_start|>user\nSam: Any ships?<|im_end|>\n"
        "<|im_start|>assistant\nWren:",
    ),
    "llama 3": (
        {
            "memory_template": "<|begin_of_text|>" + HEADER("system") + "{memory}<|eot_id|>",
            "prompt_template": HEADER("user") + "{prompt}<|eot_id|>",
            "bot_template": HEADER("assistant") + "{bot_name}: {message}<|eot_id|>",
            "user_template": HEADER("user") + "{user_name}: {message}<|eot_id|>",
            "response_template": HEADER("assistant") + "{bot_name}:",
            "truncate_by_message": True,
        },
        "llama3",
        LATER | {"max_input_tokens": 2048},
        f"<|begin_of_text|>{HEADER('system')}A keeper.<|eot_id|>{HEADER('user')}Hm.<|eot_id|>"
        f"{HEADER('assistant')}Wren: Evening.<|eot_id|>{HEADER('user')}Sam: Any ships?<|eot_id|>"
        f"{HEADER('assistant')}Wren:",
    ),
}
CHAT = Conversation(memory="A keeper.", prompt="Hm.", bot_name="Wren", user_name="Sam")
CHAT = CHAT.then("Wren", "Evening.").then("Sam", "Any ships?")


@pytest.fixture(scope="module")
def model(tmp_path_factory, default_reward):
    with running_model(REAL_MODEL, tmp_path_factory.mktemp("artifact"), default_reward) as running:
        yield running


def test_the_converted_model_still_knows_what_the_original_does(model):
    speaker = model.speaker(formatter="auto", generation_params={"temperature": 0, "best_of": 1})
    reply = model.run(speaker.reply(Conversation().then("user", "What is the capital of France?")))
    assert "Paris" in reply.model_output


@pytest.mark.parametrize("name", CONFIGURATIONS)
def test_the_configuration_renders_and_gets_a_reply(model, name):
    formatter, preset, params, prompt = CONFIGURATIONS[name]
    reply = model.run(model.speaker(formatter=formatter, generation_params=params).reply(CHAT, seed=1))
    assert reply.model_input == prompt
    assert reply.model_output.strip()
    assert "\n" not in reply.model_output
    assert len(reply.candidates) == params.get("best_of", 8)
    if preset:
        assert model.speaker(formatter=preset).builder.build(CHAT).model_input == prompt
