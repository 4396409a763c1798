"""A transformers sequence classifier as a reward model. Importing this needs the `torch` extra."""

import math
import re
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

import torch
import transformers

from tiltyard.errors import ModelFailed
from tiltyard.prompt.conversation import Conversation
from tiltyard.scoring.reward.store import unusable

_LONGEST_WINDOW = 2048
_CHARACTERS_A_TOKEN = 12  # Generous: it only bounds the text that is tokenized and then cut.


class Classifier:
    """One text is run at a time. Nothing is padded, so GPT-2 needs no pad token and no score depends on another."""

    def __init__(self, name: str, model: Any, tokenizer: Any) -> None:
        self.name, self.model, self._tokenizer = name, model, tokenizer
        tokenizer.truncation_side = "left"
        # RoBERTa keeps two of its positions for padding.
        positions = getattr(model.config, "max_position_embeddings", None) or math.inf
        self.window = int(min(tokenizer.model_max_length, max(positions - 2, 0) or math.inf, _LONGEST_WINDOW))
        markers = [token.content for token in tokenizer.added_tokens_decoder.values() if token.special]
        self._markers = re.compile("|".join(map(re.escape, markers)) or "(?!)")
        self._turn = threading.Lock()

    @classmethod
    def open(cls, folder: Path, name: str, threads: int, *, as_base: bool = False) -> Self:
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        torch.set_num_threads(threads)
        on_gpu = torch.cuda.is_available()
        safely = {"local_files_only": True, "trust_remote_code": False}
        try:
            config = transformers.AutoConfig.from_pretrained(folder, **safely)
            if as_base and not ("ForSequenceClassification" in str(config.architectures) and config.num_labels <= 2):
                config.num_labels = 1
            model, loading = transformers.AutoModelForSequenceClassification.from_pretrained(
                folder,
                config=config,
                use_safetensors=True,
                attn_implementation="eager",  # A config may name a kernel on the hub, which is code.
                dtype="auto" if on_gpu and not as_base else torch.float32,
                ignore_mismatched_sizes=as_base,
                output_loading_info=True,
                **safely,
            )
            tokenizer = transformers.AutoTokenizer.from_pretrained(folder, **safely)
            classifier = cls(name, model.to("cuda" if on_gpu else "cpu").eval(), tokenizer)
            with torch.inference_mode():
                classifier.reward(["Hello.", "Who is there?"], "A friend.")
        except Exception as error:  # Transformers' errors share no base class, and a chat template may raise anything.
            message = f"{name} can't be run: {_reason(error)}."
            raise unusable(message, "Give a model that transformers can open.") from error
        # A base may lack a head, and the pooler that feeds one.
        body = re.compile(rf"{model.base_model_prefix}\.(?!pooler)" if as_base else "")
        if missing := sorted(filter(body.match, loading["missing_keys"])):
            message = f"{name} has no weights for {missing[0]}, so its scores would be random."
            raise unusable(message, "Give a whole model. One with no head needs tiltyard reward train --base first.")
        return classifier

    def score(self, conversation: Conversation, replies: Sequence[str]) -> list[float]:
        context = conversation.texts()
        try:
            with self._turn, torch.inference_mode():
                scores = [float(self.reward(context, reply)) for reply in replies]
            if not all(map(math.isfinite, scores)):
                raise ValueError("its score is not a number")
        except Exception as error:
            fix = "Check the free memory, or choose another reward_model."
            raise ModelFailed("reward_failed", f"{self.name} failed: {_reason(error)}.", fix) from error
        return scores

    def reward(self, context: Sequence[str], reply: str) -> torch.Tensor:
        """The one logit, or of two the log-odds of the second."""
        inputs = self.encode(context, reply)
        if not inputs["input_ids"].numel():  # Some tokenizers give nothing for a blank.
            inputs = self.encode(context, "...")
        logits = self.model(**inputs.to(self.model.device)).logits[0].float()
        return logits[0] if len(logits) == 1 else logits[1] - logits[0]

    def encode(self, context: Sequence[str], reply: str) -> Any:
        """In the form that such a model is trained on. What is too long loses its start, so the reply's end stays."""
        room, texts = self.window * _CHARACTERS_A_TOKEN, list[str]()
        for text in reversed(context):
            if room > 0:
                texts.insert(0, self._plain(text[-room:]))
                room -= len(text)
        reply = self._plain(reply.strip()[-self.window * _CHARACTERS_A_TOKEN :])
        options = {"truncation": True, "max_length": self.window, "padding": False, "return_tensors": "pt"}
        if self._tokenizer.chat_template:
            # Who spoke is not used. Templates want turns that alternate, from the user's to the bot's.
            opening = 2 - len(texts) % 2
            turns = ["\n\n".join(texts[:opening]), *texts[opening:], reply]
            messages = [{"role": ("user", "assistant")[at % 2], "content": text} for at, text in enumerate(turns)]
            chat = self._tokenizer.apply_chat_template(messages, tokenize=False)
            return self._tokenizer(chat, add_special_tokens=False, **options)
        if self._tokenizer.sep_token:
            return self._tokenizer(["\n".join(texts)], [reply], **options)
        return self._tokenizer("\n".join(texts) + "\n" + reply, **options)

    def save(self, folder: Path) -> None:
        self.model.save_pretrained(folder)
        self._tokenizer.save_pretrained(folder)

    def _plain(self, text: str) -> str:
        """A typed marker stays text, and a lone surrogate, which JSON can carry, doesn't stop the tokenizer."""
        return self._markers.sub(lambda found: f"{found[0][0]} {found[0][1:]}", text.encode(errors="replace").decode())


def _reason(error: Exception) -> str:
    return str(error).strip().partition("\n")[0].rstrip(".")
