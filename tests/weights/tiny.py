"""Tiny random models of every family, from a seed. It needs NumPy alone, so transformers can be run on the same."""

import json
import zlib

import numpy as np
from safetensors.numpy import save_file

from tests.support.models import byte_tokenizer, sentencepiece_tokenizer

ROWS, HIDDEN, INNER = 352, 64, 96
PROMPTS = [np.random.default_rng(length).integers(40, 280, length).tolist() for length in (5, 90)]
SIZES = {
    "vocab_size": ROWS,
    "hidden_size": HIDDEN,
    "intermediate_size": INNER,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "max_position_embeddings": 8192,
    "eos_token_id": 2,
}
_STRETCH = {"factor": 8.0, "original_max_position_embeddings": 1024}
_GEMMA3 = {"head_dim": 32, "query_pre_attn_scalar": 20, "sliding_window": 16, "num_hidden_layers": 3}
_LINEAR = {"rope_type": "linear", "factor": 8.0}
MODELS = {
    "llama-biased": {"model_type": "llama", "attention_bias": True, "mlp_bias": True, "rope_theta": 500.0},
    "llama-tied-llama3": {
        "model_type": "llama",
        "tie_word_embeddings": True,
        "rope_scaling": {
            "rope_type": "llama3",
            "factor": 8.0,
            "low_freq_factor": 1.0,
            "high_freq_factor": 4.0,
            "original_max_position_embeddings": 64,
        },
    },
    "llama-linear": {"model_type": "llama", "rope_scaling": {"type": "linear", "factor": 4.0}},
    "mistral-yarn": {
        "model_type": "mistral",
        "head_dim": 32,
        "rope_parameters": {"rope_type": "yarn", "rope_theta": 900.0, "attention_factor": 0.8, **_STRETCH},
    },
    "qwen2-yarn": {"model_type": "qwen2", "rope_scaling": {"type": "yarn", **_STRETCH}, "sliding_window": 8},
    "qwen3": {"model_type": "qwen3", "head_dim": 32, "tie_word_embeddings": True, "rope_theta": 1e6},
    "gemma2": {
        "model_type": "gemma2",
        "head_dim": 32,
        "query_pre_attn_scalar": 20,
        "sliding_window": 16,
        "attn_logit_softcapping": 3.0,
        "final_logit_softcapping": 6.0,
    },
    "gemma3": {
        "model_type": "gemma3_text",
        **_GEMMA3,
        "layer_types": ["sliding_attention", "full_attention", "sliding_attention"],
        "rope_parameters": {
            "full_attention": {**_LINEAR, "rope_theta": 5e4},
            "sliding_attention": {"rope_type": "default", "rope_theta": 200.0},
        },
    },
    # Like Google's own, this one leaves head_dim, both RoPE bases and the layer pattern to the defaults.
    "gemma3-vision": {
        "model_type": "gemma3_text",
        "num_hidden_layers": 6,
        "sliding_window": 16,
        "rope_scaling": _LINEAR,
    },
    "mistral3-vision": {"model_type": "mistral", "head_dim": 32, "sliding_window": None, "rope_theta": 1e9},
}
WRAPPERS = {"gemma3-vision": "gemma3", "mistral3-vision": "mistral3"}
ADAPTERS = {
    "lora": ("llama-biased", {"rank_pattern": {"v_proj": 2}, "alpha_pattern": {"layers.1.self_attn.q_proj": 3}}),
    "rslora-saved": ("qwen3", {"use_rslora": True, "lora_alpha": 3, "modules_to_save": ["lm_head"]}),
    "dora": ("gemma2", {"use_dora": True}),
    "lora-embedding": ("llama-linear", {"target_modules": ["k_proj", "embed_tokens", "lm_head"]}),
}


def noise(name, shape, spread):
    return (spread * np.random.default_rng(zlib.crc32(name.encode())).standard_normal(shape)).astype(np.float32)


def weights(config):
    """Large enough that attention is sharp, so a wrong rotation or window changes the answer."""
    kind, hidden, inner = config["model_type"], config["hidden_size"], config["intermediate_size"]
    gemma, heads = kind.startswith("gemma"), config["num_attention_heads"]
    head = config.get("head_dim", 256 if gemma else hidden // heads)
    queries, keys = heads * head, config["num_key_value_heads"] * head
    layer = {f"self_attn.{name}_proj": (rows, hidden) for name, rows in (("q", queries), ("k", keys), ("v", keys))}
    layer |= {"self_attn.o_proj": (hidden, queries), "mlp.down_proj": (hidden, inner)}
    layer |= dict.fromkeys(("mlp.gate_proj", "mlp.up_proj"), (inner, hidden))
    biased = list(layer) if config.get("mlp_bias") else list(layer)[:3] if kind == "qwen2" else []
    norms = ["input", "post_attention", *["pre_feedforward", "post_feedforward"] * gemma]
    layer |= {f"{name}_layernorm": (hidden,) for name in norms}
    if kind in ("qwen3", "gemma3_text"):
        layer |= dict.fromkeys(("self_attn.q_norm", "self_attn.k_norm"), (head,))
    shapes = {"model.embed_tokens.weight": (config["vocab_size"], hidden), "model.norm.weight": (hidden,)}
    if not config.get("tie_word_embeddings", gemma):
        shapes["lm_head.weight"] = (config["vocab_size"], hidden)
    for n in range(config["num_hidden_layers"]):
        shapes |= {f"model.layers.{n}.{name}.weight": shape for name, shape in layer.items()}
        shapes |= {f"model.layers.{n}.{name}.bias": layer[name][:1] for name in biased}
    return {
        name: noise(name, shape, 1.4 / shape[1] ** 0.5)
        if len(shape) == 2
        else noise(name, shape, 0.3) + ("norm" in name and not gemma)
        for name, shape in shapes.items()
    }


def tiny_model(folder, case, *, new_names=False, **changes):
    config = SIZES | MODELS[case] | changes
    tensors = weights(config)
    tokenizer = byte_tokenizer() if config["model_type"].startswith(("llama", "qwen")) else sentencepiece_tokenizer()
    if case in WRAPPERS:
        vision = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1, "num_attention_heads": 1}
        config = {"model_type": WRAPPERS[case], "text_config": config, "vision_config": vision}
        tensors = {
            name.replace("model.", "model.language_model.") if new_names else f"language_model.{name}": tensor
            for name, tensor in tensors.items()
        }
        tensors["vision_tower.unused.weight"] = np.zeros(3, np.float32)
    folder.mkdir(parents=True)
    save_file(tensors, folder / "model.safetensors", {"format": "pt"})
    (folder / "config.json").write_text(json.dumps(config))
    (folder / "tokenizer.json").write_text(json.dumps(tokenizer))
    return folder


def tiny_adapter(folder, case, base, **changes):
    base_case, settings = ADAPTERS[case]
    config = {"peft_type": "LORA", "task_type": "CAUSAL_LM", "base_model_name_or_path": str(base), "r": 4}
    config |= {"lora_alpha": 8, "target_modules": ["q_proj", "v_proj", "down_proj"]} | settings | changes
    tensors = {}
    for name, weight in weights(SIZES | MODELS[base_case]).items():
        module, _, part = name.rpartition(".")
        short = module.rpartition(".")[2]
        if part != "weight" or short not in config["target_modules"]:
            continue
        rank, (rows, columns) = config.get("rank_pattern", {}).get(short, 4), weight.shape
        factors = {"lora_A.weight": (rank, columns), "lora_B.weight": (rows, rank)}
        if short == "embed_tokens":
            factors = {"lora_embedding_A": (rank, rows), "lora_embedding_B": (columns, rank)}
        tensors |= {f"{module}.{factor}": noise(module + factor, shape, 0.15) for factor, shape in factors.items()}
        if config.get("use_dora"):
            tensors[f"{module}.lora_magnitude_vector"] = 1.2 + noise(module, rows, 0.3)
    for module in config.get("modules_to_save", ()):
        tensors[f"{module}.weight"] = noise("saved", (ROWS, HIDDEN), 0.2)
    folder.mkdir(parents=True)
    save_file(
        {f"base_model.model.{name}": each for name, each in tensors.items()}, folder / "adapter_model.safetensors"
    )
    (folder / "adapter_config.json").write_text(json.dumps(config))
    return folder


def build(folder, case, **options):
    if case in MODELS:
        return tiny_model(folder / case, case, **options)
    return tiny_adapter(folder / case, case, tiny_model(folder / f"{case}-base", ADAPTERS[case][0]))
