"""Tokenizers that are built for a model with no tokenizer.json."""

import base64
import json

import gguf
import pytest

from tests.support.engines import running_artifact
from tests.support.models import sentencepiece_tokenizer
from tests.weights import tiny
from tests.weights.gguf_files import finish, rewritten
from tests.weights.served import converted, planned, refused
from tiltyard.weights.convert.conversion import write_vocabulary
from tiltyard.weights.language import read_language
from tiltyard.weights.sources.folder import Folder
from tiltyard.weights.store.artifacts import MODEL_FILE

TEXTS = [
    "*She leans in.* \"You're late,\" I'LL say… it's 12:45, or 1234567 by the other clock.",
    "  two spaces,\ttabs\n\n\nand   runs  \n the end ",
    "naïve cafe\u0301, 東京タワー, привет, ٣٤٥ 🦊👩‍🚀",
    "def f(x):\r\n    return x_1/2  # camelCaseHTTPWord\n",
]


def test_a_real_vocabulary_gives_the_ids_of_its_tokenizer(tmp_path, real_repo, real_language):
    real, writer = real_language.tokenizer, gguf.GGUFWriter(tmp_path / "a.gguf", "llama")
    for name in ("context_length", "block_count", "embedding_length"):
        writer.add_uint32(f"llama.{name}", 64)
    write_vocabulary(writer, real_repo, real, real.size)
    del writer.kv_data[0]["tokenizer.ggml.pre"]
    writer.add_tokenizer_pre("smollm")
    finish(writer)
    built = planned(tmp_path).language.tokenizer
    for text in (*TEXTS, "<|im_start|>user\nHi<|im_end|>\n"):
        assert built.prompt_ids(built.seal(text)) == real.prompt_ids(real.seal(text))
        assert built.text_ids(text) == real.text_ids(text)
        assert built.decode(built.text_ids(text)) == text


@pytest.mark.parametrize("space_first", [True, False], ids=["mistral", "gemma"])
def test_a_sentencepiece_vocabulary_gives_the_engines_ids(tmp_path, space_first):
    made = converted(tiny.build(tmp_path, "gemma2"), tmp_path / "made") / MODEL_FILE
    # "th" outscores "▁t", against the order of their ids.
    scores = [0.0 if text == "th" else -1.0 - n for text, n in sentencepiece_tokenizer()["model"]["vocab"].items()]
    changes = {"scores": scores, "add_space_prefix": space_first, "add_bos_token": True, "bos_token_id": 1}
    repo = rewritten(made, tmp_path / "lone" / "a.gguf", **changes)
    with running_artifact(converted(repo, tmp_path / "out", planned(repo).recipe)) as model:
        tokenizer = model.language.tokenizer
        for text in (*TEXTS, "[INST] other than the[/INST]then</s>"):
            answer = model.run(model.engine._http.post("/tokenize", json={"content": text, "add_special": True}))
            assert tokenizer.prompt_ids(tokenizer.seal(text)) == answer.json()["tokens"]


def test_an_unknown_kind_of_vocabulary_asks_for_a_tokenizer_repo(tmp_path):
    made = converted(base := tiny.build(tmp_path, "qwen3"), tmp_path / "made") / MODEL_FILE
    problem = refused(repo := rewritten(made, tmp_path / "lone" / "a.gguf", pre="novel"))
    assert (problem.code, problem.field, "gpt2/novel" in problem.message) == ("no_tokenizer", "tokenizer_repo", True)
    assert planned(repo, tokenizer_repo=str(base)).is_ready


@pytest.fixture
def tekken_repo(tmp_path):
    repo = tiny.build(tmp_path, "mistral3-vision")
    (repo / "tokenizer.json").unlink()
    pieces = [*(bytes([n]) for n in range(256)), b"he", b"th", b" t", b"the", b"beyond the vocabulary"]
    settings = {"pattern": r" ?\p{L}+|.", "default_vocab_size": 290, "default_num_special_tokens": 30, "version": "v7"}
    vocab = [{"rank": n, "token_bytes": base64.b64encode(piece).decode()} for n, piece in enumerate(pieces)]
    (repo / "tekken.json").write_text(json.dumps({"config": settings, "vocab": vocab}))
    return repo


def test_tekken_json_alone_is_enough(tmp_path, tekken_repo):
    language = read_language(Folder(converted(tekken_repo, tmp_path / "out")))
    tokenizer = language.tokenizer
    # Ids follow the 30 control tokens, and "he" is merged before " t".
    pieces = [30 + rank for rank in (259, 258, 256, ord("n"))]
    assert tokenizer.prompt_ids(tokenizer.seal("[INST]the then[/INST]")) == [1, 3, *pieces, 4]
    assert (tokenizer.size, tokenizer.decode(tokenizer.text_ids("é <s>"))) == (290, "é <s>")
    assert "[SYSTEM_PROMPT]" in language.chat_template


def test_a_damaged_tekken_json_is_named(tekken_repo):
    (tekken_repo / "tekken.json").write_text('{"vocab": []}')
    assert refused(tekken_repo).message.startswith("tekken.json in ")
