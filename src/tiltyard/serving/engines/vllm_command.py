"""How vLLM is started, the same on this machine and in a pod."""

ENVIRONMENT = {
    "VLLM_NO_USAGE_STATS": "1",
    "DO_NOT_TRACK": "1",
    # The artifact is whole, so nothing in it can send vLLM to the hub.
    "HF_HUB_OFFLINE": "1",
    # A submission may have this many, and vLLM's own limit is 4.
    "VLLM_MAX_STOP_STRINGS": "64",
}


def serve_arguments(folder: str, artifact_key: str, mode: str | None, *, gpus: int, memory_share: float) -> list[str]:
    arguments = ["serve", folder, f"--served-model-name={artifact_key}", f"--gpu-memory-utilization={memory_share:.4f}"]
    # Otherwise a repo's generation_config.json would set samplers, and its files would choose how it is loaded.
    arguments += ["--generation-config=vllm", "--load-format=safetensors", "--config-format=hf", "--tokenizer-mode=hf"]
    arguments += ["--no-trust-remote-code", "--language-model-only", "--disable-uvicorn-access-log"]
    arguments += ["--enable-prefix-caching", "--enable-prompt-tokens-details", "--max-logprobs=-1"]
    if gpus > 1:
        arguments.append(f"--tensor-parallel-size={gpus}")
    if mode:
        arguments.append(f"--quantization={mode}")
    return arguments
