"""Saves tiny random models with transformers, each with its logits. It runs in the converter's environment."""

import json
import sys
from pathlib import Path

import torch
import transformers
from safetensors.torch import load_file, save_file


def randomized(settings):
    settings = dict(settings)
    config = transformers.AutoConfig.for_model(settings.pop("model_type"), **settings)
    kind = transformers.AutoModelForImageTextToText if "text_config" in settings else transformers.AutoModelForCausalLM
    torch.manual_seed(0)
    model = kind.from_config(config, attn_implementation="eager").float().eval()
    for name, values in model.named_parameters():
        # Large enough that attention is sharp, so a wrong rotation or window changes the answer.
        if values.ndim > 1:
            values.normal_(0, 1.4 / values.shape[-1] ** 0.5)
        elif "A_log" not in name:
            values += 0.3 * torch.randn_like(values)
    return model


def to_fp8(folder, model, block):
    """Stores each projection with a scale for each block, or else with one in all, and rounds the model to match."""
    tensors, parameters = load_file(folder / "model.safetensors"), dict(model.named_parameters())
    for name in [name for name in tensors if name.endswith("_proj.weight")]:
        rows, columns = tensors[name].shape
        height, width = block or (rows, columns)
        blocks = tensors[name].reshape(rows // height, height, columns // width, width)
        scales = blocks.abs().amax(dim=(1, 3), keepdim=True) / 448
        rounded = (blocks / scales).to(torch.float8_e4m3fn)
        tensors[name], tensors[f"{name}_scale_inv"] = rounded.reshape(rows, columns), scales.squeeze((1, 3)).clone()
        if not block:
            tensors[f"{name}_scale_inv"] = scales.squeeze()
            tensors[name.replace(".weight", ".activation_scale")] = torch.tensor(1.0)
        parameters[name].copy_((rounded.float() * scales).reshape(rows, columns))
    save_file(tensors, folder / "model.safetensors")
    config = json.loads((folder / "config.json").read_text())
    config["quantization_config"] = {"quant_method": "fp8", "weight_block_size": block}
    (folder / "config.json").write_text(json.dumps(config))


def main(out):
    wanted = json.load(sys.stdin)
    for case, settings in wanted["models"].items():
        model = randomized(settings)
        model.save_pretrained(out / case)
        if case.startswith("fp8"):
            to_fp8(out / case, model, (32, 32) if case == "fp8-blocks" else None)
        logits = [model(input_ids=torch.tensor([ids])).logits[0, -1] for ids in wanted["prompts"]]
        save_file({case: torch.stack(logits)}, out / f"{case}.logits")


if __name__ == "__main__":
    with torch.no_grad():
        main(Path(sys.argv[1]))
