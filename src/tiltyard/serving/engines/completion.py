"""A request as the body of llama.cpp's `/completion`, with every sampler spelt out."""

import collections

from tiltyard.serving.engines.protocol import Request


def completion_body(request: Request) -> dict[str, object]:
    params = request.params
    penalised = params.repetition_penalty != 1 or params.presence_penalty or params.frequency_penalty
    return {
        "prompt": request.token_ids,
        "n_cmpl": request.n,
        "n_predict": params.max_output_tokens,
        "seed": request.seed,
        "cache_prompt": request.reuse_prefix,
        "return_tokens": True,
        "response_fields": ["tokens", "stop_type", "timings", "id_slot"],
        # vLLM's order, but for top_k, which picks the same tokens wherever it stands and is cheapest first.
        "samplers": ["penalties", "top_k", "temperature", "min_p", "top_p"],
        "temperature": params.temperature,
        "top_k": max(0, params.top_k),
        "top_p": params.top_p,
        "min_p": params.min_p,
        "repeat_penalty": params.repetition_penalty,
        "presence_penalty": params.presence_penalty,
        "frequency_penalty": params.frequency_penalty,
        "repeat_last_n": len(request.token_ids) + params.max_output_tokens if penalised else 0,
        "logit_bias": _prompt_refunds(request),
        # A control token has no text, and so can't stop anything, unless it is preserved.
        "preserved_tokens": request.stop_markers,
        "stop": [*request.stop_words, *request.stop_markers],
    }


def _prompt_refunds(request: Request) -> list[tuple[int, float]]:
    """llama.cpp charges presence and frequency for the prompt's tokens too, and vLLM doesn't. This pays that back."""
    params = request.params
    if not params.presence_penalty and not params.frequency_penalty:
        return []
    return [
        (token_id, (params.presence_penalty + count * params.frequency_penalty) * params.repetition_penalty)
        for token_id, count in collections.Counter(request.token_ids).items()
    ]
