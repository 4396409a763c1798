"""Run with a Python that has TRL: one step of a trainer on an export, under one of TRL's own chat templates."""

import json
import os
import sys
import tempfile
from pathlib import Path

os.environ |= {"HF_HUB_DISABLE_TELEMETRY": "1", "TRL_EXPERIMENTAL_SILENCE": "1"}

import datasets
import transformers
import trl

repo, jobs = sys.argv[1], json.loads(sys.argv[2])
results = []
for name, template, file in jobs:
    tokenizer = transformers.AutoTokenizer.from_pretrained(repo)
    tokenizer.chat_template = (Path(trl.__file__).parent / f"chat_templates/{template}.jinja").read_text()
    sizes = {"hidden_size": 16, "intermediate_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2}
    config = transformers.LlamaConfig(
        vocab_size=len(tokenizer), pad_token_id=tokenizer.pad_token_id, num_labels=1, **sizes
    )
    kind = transformers.LlamaForSequenceClassification if name == "Reward" else transformers.LlamaForCausalLM
    with tempfile.TemporaryDirectory() as scratch:
        kind(config).save_pretrained(scratch)
        rows = datasets.Dataset.from_json(file, cache_dir=scratch)
        options = {
            "max_steps": 1,
            "per_device_train_batch_size": 2,
            "use_cpu": True,
            "bf16": False,
            "report_to": "none",
        }
        arguments = getattr(trl, f"{name}Config")(output_dir=scratch, save_strategy="no", **options)
        try:
            trainer = getattr(trl, f"{name}Trainer")(
                scratch, args=arguments, train_dataset=rows, processing_class=tokenizer
            )
            results.append({"loss": trainer.train().training_loss, "rows": len(trainer.train_dataset)})
        except Exception as error:
            results.append({"error": repr(error)})
print(json.dumps(results))
