"""Runs a sequence classifier for `hub.py`, a line of JSON in and a line out, until its input closes.

It is run as a script, by a Python that has transformers and need not have tiltyard.
"""

import hashlib
import json
import os
import sys
from pathlib import Path
from typing import Any

_MOST_TOKENS = 512


class _Model:
    def __init__(self, source: str, device: str, threads: int) -> None:
        import torch
        import transformers

        torch.set_num_threads(threads)
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        repo, _, revision = (source, "", "") if Path(source).is_dir() else source.partition("@")
        options = {"revision": revision or None, "trust_remote_code": False}
        if not Path(source).is_dir():
            _go_offline_if_cut_off(repo)
        model, report = transformers.AutoModelForSequenceClassification.from_pretrained(
            repo, use_safetensors=True, output_loading_info=True, **options
        )
        if report["missing_keys"]:  # transformers has filled them with random numbers.
            raise ValueError(f"it has no weights for {min(report['missing_keys'])}")
        self._tokenizer = transformers.AutoTokenizer.from_pretrained(repo, **options)
        config = model.config
        # RoBERTa's first two positions are not for tokens.
        positions = getattr(config, "max_position_embeddings", _MOST_TOKENS) - 2
        self._window = min(_MOST_TOKENS, self._tokenizer.model_max_length, positions)
        self._independent = config.problem_type == "multi_label_classification" or config.num_labels == 1
        digest = hashlib.sha256()  # Of the weights themselves: neither a folder nor a branch stays the same.
        for tensor in model.state_dict().values():
            digest.update(tensor.flatten().view(torch.uint8).numpy())
        labels = [str(config.id2label[index]) for index in range(config.num_labels)]
        self.facts = {"labels": labels, "independent": self._independent, "digest": digest.hexdigest()}
        self._model = model.to(device).eval()

    def read(self, text: str) -> list[list[float]]:
        """Each label's probability, in overlapping windows that cover the text."""
        import torch

        windows = self._tokenizer(
            text,
            truncation=True,
            max_length=self._window,
            stride=self._window // 8,
            return_overflowing_tokens=True,
            split_special_tokens=True,
        )
        with torch.inference_mode():
            rows = [self._model(torch.tensor([ids], device=self._model.device)).logits for ids in windows["input_ids"]]
        logits = torch.cat(rows).float()
        if not logits.isfinite().all():
            raise ValueError("its output is not a number")
        chances: list[list[float]] = (logits.sigmoid() if self._independent else logits.softmax(-1)).tolist()
        return chances


def _go_offline_if_cut_off(repo: str) -> None:
    """Without a connection, transformers would retry each of its optional files for half a minute."""
    from huggingface_hub import constants, errors, model_info

    try:
        model_info(repo, timeout=10)
    except Exception as error:  # Its HTTP client differs from one version to the next.
        constants.HF_HUB_OFFLINE = not isinstance(error, errors.HfHubHTTPError)


def _main() -> None:
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    # For a repo with only pickles, transformers would ask the hub's bot to open a pull request on it.
    os.environ["DISABLE_SAFETENSORS_CONVERSION"] = "1"
    answers, sys.stdout = sys.stdout, sys.stderr  # What a library prints is no answer.

    def send(**fields: Any) -> None:
        print(json.dumps(fields), file=answers, flush=True)

    try:
        model = _Model(**json.loads(sys.stdin.readline()))
        send(**model.facts)
        for line in sys.stdin:
            send(windows=model.read(json.loads(line)))
    except Exception as error:  # transformers, the hub and torch share no base class.
        reason = str(error).strip().partition("\n")[0].rstrip(".") or type(error).__name__
        send(error=reason, missing_package=isinstance(error, ImportError))


if __name__ == "__main__":
    _main()
