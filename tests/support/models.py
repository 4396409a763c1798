"""Tiny models that the tests build, and the name of the real one."""

import itertools
import json
import os

import numpy as np
from safetensors.numpy import load_file, save_file

REAL_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
# A real vllm program. It takes a minute to start, so its tests exist only where this is set.
VLLM = os.environ.get("TILTYARD_TEST_VLLM")
CHATML = (
    "{% for m in messages %}<|im_start|>{{ m.role }}\n{{ m.content }}<|im_end|>\n{% endfor %}"
    "{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"
)
MARKERS = ["<|im_start|>", "<|im_end|>", "<|stop|>", "<|config|>", "<|generation|>", "<|tokenizer|>", "<think>"]

# What the scripted model says when its prompt ends with a cue. Bytes are single tokens. After a script's last token,
# and after any other prompt, it says random letters from K to Z until it is stopped.
SCRIPTS = {
    "1": ["Hello", " there", "<|stop|>"],
    "2": ["Bye", "<|st", "op|>"],
    "3": ["Good", " day Us", "er: more"],
    "4": ["One", "<|config|>"],
    "5": ["Two", "<|generation|>"],
    "6": ["Three", "<|tokenizer|>"],
    "7": ["Hi ", b"\xf0", b"\x9f", b"\x98", b"\x80", "<|im_end|>"],
    "8": ["\n\n", " \n", "After", " the gap", "\nmore"],
    "9": ["<|im_end|>"],
    "#": ["<think>", "secret"],
    "$": ["musing", "\nstill", "</think>", "\n\n\n", "Answer", "<|im_end|>"],
}
# A formatter that leaves the message, and so its cue, at the end of the prompt.
BARE = dict.fromkeys(("memory_template", "prompt_template", "response_template"), "") | dict.fromkeys(
    ("bot_template", "user_template"), "{message}"
)

_VISIBLE = [*range(33, 127), *range(161, 173), *range(174, 256)]
_HIDDEN = [byte for byte in range(256) if byte not in _VISIBLE]
_BYTE_NAMES = {byte: chr(byte) for byte in _VISIBLE} | {byte: chr(256 + n) for n, byte in enumerate(_HIDDEN)}


def _spelt(token):
    return "".join(_BYTE_NAMES[byte] for byte in (token.encode() if isinstance(token, str) else token))


def added_token(content, token_id, **flags):
    plain = {"single_word": False, "lstrip": False, "rstrip": False, "normalized": False, "special": True}
    return {"id": token_id, "content": content, **plain, **flags}


def byte_tokenizer():
    words = [_spelt(token) for script in SCRIPTS.values() for token in script if token not in MARKERS]
    vocab = list(dict.fromkeys([*(_BYTE_NAMES[byte] for byte in range(256)), "th", *words]))
    byte_level = {"type": "ByteLevel", "add_prefix_space": False, "trim_offsets": True, "use_regex": True}
    return {
        "version": "1.0",
        "added_tokens": [added_token(marker, len(vocab) + n) for n, marker in enumerate(MARKERS)],
        "pre_tokenizer": byte_level,
        "decoder": byte_level,
        "model": {"type": "BPE", "vocab": {text: n for n, text in enumerate(vocab)}, "merges": ["t h"]},
    }


def sentencepiece_tokenizer():
    """Shaped like Mistral's: a space is put before the text's first word only, with a BOS and, here, an EOS."""
    markers = ["<unk>", "<s>", "</s>", "[INST]", "[/INST]"]
    letters = "abcdefghijklmnopqrstuvwxyz"
    merges = [["▁", letter] for letter in letters] + [["t", "h"], ["th", "e"]]
    vocab = [*markers, *(f"<0x{byte:02X}>" for byte in range(256)), "▁", *letters, *map("".join, merges)]
    special = [{"SpecialToken": {"id": marker, "type_id": 0}} for marker in ("<s>", "</s>")]
    single = [special[0], {"Sequence": {"id": "A", "type_id": 0}}, special[1]]
    return {
        "version": "1.0",
        "added_tokens": [added_token(marker, n, rstrip=marker == "[/INST]") for n, marker in enumerate(markers)],
        "pre_tokenizer": {"type": "Metaspace", "replacement": "▁", "prepend_scheme": "first", "split": False},
        "post_processor": {
            "type": "TemplateProcessing",
            "single": single,
            "pair": [*single, {"Sequence": {"id": "B", "type_id": 1}}],
            "special_tokens": {
                text: {"id": text, "ids": [n], "tokens": [text]} for n, text in ((1, "<s>"), (2, "</s>"))
            },
        },
        "decoder": {
            "type": "Sequence",
            "decoders": [
                {"type": "Replace", "pattern": {"String": "▁"}, "content": " "},
                {"type": "ByteFallback"},
                {"type": "Fuse"},
                {"type": "Strip", "content": " ", "start": 1, "stop": 0},
            ],
        },
        "model": {
            "type": "BPE",
            "unk_token": "<unk>",
            "byte_fallback": True,
            "vocab": {text: n for n, text in enumerate(vocab)},
            "merges": merges,
        },
    }


def chain_model(folder, follows, markers=(), chat_template=CHATML):
    """`follows` gives the logits of the tokens that may follow each token. Any other token ends the reply."""
    scripted_model(folder)
    markers, tokenizer = ["<|im_end|>", *markers], byte_tokenizer()
    words = [_spelt(word) for token, after in follows.items() for word in (token, *after) if word not in markers]
    vocab = {text: n for n, text in enumerate(dict.fromkeys([*map(_BYTE_NAMES.get, range(256)), "th", *words]))}
    tokenizer["model"]["vocab"] = vocab
    tokenizer["added_tokens"] = [added_token(marker, len(vocab) + n) for n, marker in enumerate(markers)]
    ids = vocab | {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    tensors = load_file(folder / "model.safetensors")
    head = tensors["lm_head.weight"]
    head[:], scale = 0, len(head) ** 0.5
    head[ids["<|im_end|>"]] = 25 / scale
    for token, after in follows.items():
        for follower, logit in after.items():
            head[ids[_spelt(follower)], ids[_spelt(token)]] = (50 + logit) / scale
    save_file(tensors, folder / "model.safetensors")
    config = json.loads((folder / "config.json").read_text()) | {"eos_token_id": ids["<|im_end|>"]}
    for name, document in {
        "config.json": config,
        "generation_config.json": {},
        "tokenizer.json": tokenizer,
        "tokenizer_config.json": {"eos_token": "<|im_end|>", "chat_template": chat_template},
    }.items():
        (folder / name).write_text(json.dumps(document))
    return folder


def scripted_model(folder, **config):
    """A real Llama whose layers add nothing, so that each token follows from the last one alone."""
    tokenizer = byte_tokenizer()
    ids = tokenizer["model"]["vocab"] | {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    width, inner = 320, 32
    head = np.zeros((width, width), np.float32)
    head[[ids[letter] for letter in "KLMNOPQRSTUVWXYZ"], :] = 2
    for cue, script in SCRIPTS.items():
        chain = [ids[_spelt(token)] for token in (cue, *script)]
        for token, follower in itertools.pairwise(chain):
            head[:, token] = 0
            head[follower, token] = 2
    # After "%", Q is a little likelier than R.
    head[:, ids["%"]] = 0
    head[[ids["Q"], ids["R"]], ids["%"]] = 2, 1.95

    shapes = {f"self_attn.{name}_proj": (inner, width) for name in "qkv"} | {"self_attn.o_proj": (width, inner)}
    shapes |= {"mlp.gate_proj": (inner, width), "mlp.up_proj": (inner, width), "mlp.down_proj": (width, inner)}
    tensors = {f"model.layers.0.{name}.weight": np.zeros(shape, np.float32) for name, shape in shapes.items()}
    for name in ("layers.0.input_layernorm", "layers.0.post_attention_layernorm", "norm"):
        tensors[f"model.{name}.weight"] = np.ones(width, np.float32)
    # The rows past the tokenizer's last id are padding, and would win every draw if they could be sampled.
    head[len(ids) :, :] = 3
    tensors |= {"model.embed_tokens.weight": np.eye(width, dtype=np.float32), "lm_head.weight": head}

    folder.mkdir(parents=True)
    save_file(tensors, folder / "model.safetensors")
    settings = {
        "model_type": "llama",
        "architectures": ["LlamaForCausalLM"],
        "vocab_size": width,
        "hidden_size": width,
        "intermediate_size": inner,
        "head_dim": inner,
        "num_hidden_layers": 1,
        "num_attention_heads": 1,
        "max_position_embeddings": 1_000_000,
        "eos_token_id": ids["<|config|>"],
    }
    for name, document in {
        "config.json": settings | config,
        "generation_config.json": {"eos_token_id": [ids["<|generation|>"]]},
        "tokenizer.json": tokenizer,
        "tokenizer_config.json": {"eos_token": "<|tokenizer|>", "chat_template": CHATML},
    }.items():
        (folder / name).write_text(json.dumps(document))
    return folder
