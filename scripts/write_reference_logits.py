"""Writes the logits that transformers and PEFT give for the tests' tiny models.

Run it from the repository's root, in an environment that has torch, transformers and peft:

    python -m scripts.write_reference_logits
"""

import json
import tempfile
from pathlib import Path

import numpy as np
import peft
import torch
import transformers
from safetensors.numpy import save_file

from tests.weights import tiny

OUT = Path(tiny.__file__).with_name("reference_logits.safetensors")


def load(repo: Path, case: str) -> torch.nn.Module:
    if case in tiny.ADAPTERS:
        base = json.loads((repo / "adapter_config.json").read_text())["base_model_name_or_path"]
        return peft.PeftModel.from_pretrained(load(Path(base), tiny.ADAPTERS[case][0]), repo)
    kind = transformers.AutoModelForImageTextToText if case in tiny.WRAPPERS else transformers.AutoModelForCausalLM
    # Only eager attention applies Gemma 2's soft cap.
    model, report = kind.from_pretrained(
        repo, dtype=torch.float32, attn_implementation="eager", output_loading_info=True
    )
    if missing := [name for name in report["missing_keys"] if "vision" not in name and "projector" not in name]:
        raise SystemExit(f"{case} lacks {missing}")
    return model


def main() -> None:
    transformers.logging.set_verbosity_error()
    logits = {}
    with tempfile.TemporaryDirectory() as folder, torch.no_grad():
        for case in (*tiny.MODELS, *tiny.ADAPTERS):
            model = load(tiny.build(Path(folder), case), case).eval()
            logits[case] = np.stack([model(input_ids=torch.tensor([ids])).logits[0, -1] for ids in tiny.PROMPTS])
    save_file(logits, OUT, {"transformers": transformers.__version__, "peft": peft.__version__})


if __name__ == "__main__":
    main()
