import json

import pytest

from tiltyard.errors import InvalidInput
from tiltyard.files.submissions import read_candidates, read_draft, read_variants
from tiltyard.settings import load_settings
from tiltyard.submission.draft import check_draft

FIELDS = {
    "model_repo": "owner/name",
    "model_name": "Zoë's café",
    "formatter": {"bot_template": "{bot_name}: {message}\n", "truncate_by_message": True},
    "generation_params": {"min_p": 0.01, "stopping_words": ["\n", "No"]},
}
YAML = """\
# a comment
model_repo: owner/name
model_name: Zoë's café
revision:
formatter:
  bot_template: |
    {bot_name}: {message}
  truncate_by_message: True
generation_params: {min_p: 1e-2, stopping_words: ["\\n", No]}
"""
TOML = """\
# a comment
model_repo = "owner/name"
model_name = "Zoë's café"
generation_params = {min_p = 0.01, stopping_words = ["\\n", "No"]}

[formatter]
bot_template = '''
{bot_name}: {message}
'''
truncate_by_message = true
"""
COPIED = "".join(f"{name}: {value}\n" for name, value in FIELDS.items())
PAGE = f"""\
owner-name_12345

developer_uid: ann
submission_id: owner-name_12345_v2
timestamp: 2025-05-19T19:48:21+00:00
best_of: 8
gpu_counts: {{'NVIDIA L40S': 1}}
{COPIED}Resubmit model
model_repo: from/the-log
{{"detail": "Single '}}' encountered"
"""


@pytest.fixture
def read(tmp_path, settings):
    def from_file(name, data, *assignments):
        (tmp_path / name).write_bytes(data if isinstance(data, bytes) else data.encode())
        return check_draft(read_draft(str(tmp_path / name), assignments), settings)

    return from_file


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.yaml", YAML),
        ("a.JSON", json.dumps(FIELDS, indent="\t", ensure_ascii=False)),
        ("a.toml", TOML),
        ("a", TOML),
        ("a.txt", PAGE),
        ("a.yaml", COPIED),
    ],
    ids=["yaml", "json", "toml", "unnamed toml", "page", "lines of a page"],
)
def test_a_file_gives_the_same_submission_however_it_was_saved(read, settings, name, text, newline, encoding):
    assert read(name, text.replace("\n", newline).encode(encoding)) == check_draft(FIELDS, settings)


@pytest.mark.parametrize("name", ["垢井焕劫", "😀", "Ωμέγα", "ｆｕｌｌ", "é"])  # noqa: RUF001
def test_valid_utf8_is_never_taken_for_another_encoding(read, name):
    text = json.dumps(FIELDS | {"model_name": name}, indent=1, ensure_ascii=False)
    assert read("a.json", text).model_name == name


def test_text_that_looks_like_a_number_stays_text(read):
    submission = read("a.yaml", "model_repo: a/b\nmodel_name: 007\nrevision: 1e10")
    assert (submission.model_name, submission.revision) == ("007", "1e10")


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.yaml", "model_repo: a/b\nmodel_repo: c/d", "model_repo: it is given twice"),
        ("a.json", '{"model_repo": "a/b", "model_repo": "c/d"}', "model_repo: it is given twice"),
        ("a.yaml", "model_repo: a/b\nformatter:\n  bot_template: {bot_name}: {message}", "line 3"),
        (
            "a.yaml",
            "model_repo: a/b\nformatter:\n  bot_template: {message}",
            "formatter.bot_template: .*\nGive text in quotes",
        ),
        ("a.json", '{"model_repo": "a/b",\n}', "line [12]"),
        ("a.yaml", "", "is empty"),
        ("a.toml", 'model_repo = "a/b"\nmodel_name = mine', "not valid TOML: .*line 2.*'model_name = mine'"),
        ("a.txt", PAGE.replace("{message}", "{message}}"), 'formatter.bot_template: a lone "}"'),
        ("a.txt", PAGE.replace("True}", "Tr"), "line 10: formatter is cut short"),
        ("a.txt", PAGE.replace("True}", "exit()}"), "line 10: formatter is cut short, or isn't"),
        ("a.txt", PAGE.partition("formatter")[0], "without its generation_params line"),
        ("a.txt", "submission_id: function_x_2025-06-07\nResubmit model", "^endpoint: .* the page of a function"),
        ("a.yaml", "owner/name", "no named fields"),
        ("a.json", "```json\n{}\n```", "line 1, column 1: '```json'"),
        ("a.yaml", "formatter:\n\tbot_template: x", r"line 2, column 1: '\\tbot_template"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(read, name, text, message):
    with pytest.raises(InvalidInput, match=message):
        read(name, text)


@pytest.mark.parametrize(
    ("page", "outcome"),
    [
        ("ineligible-profiled", 2048),
        ("ranked-chatml", 768),
        ("ranked-empty-templates", 1024),
        ("failed-stray-brace", "formatter.response_template"),
        ("function-too-slow", "endpoint"),
    ],
)
def test_chaiverses_own_pages_are_read_or_refused(public_data, settings, page, outcome):
    try:
        found = check_draft(read_draft(str(public_data.parent / f"cases/pages/{page}.txt")), settings)
    except InvalidInput as error:
        found = error.problem.field
    assert (found if isinstance(found, str) else found.generation_params.max_input_tokens) == outcome


def test_a_missing_file_is_not_taken_for_a_repo():
    with pytest.raises(InvalidInput, match="No such file"):
        read_draft("configs/mine.yaml")


def test_flags_change_a_file(read):
    flags = (
        "temperature=0.5",
        "formatter=chatml",
        "formatter.bot_template={message}\\n",
        'stopping_words=["a"]',
        "min_p=null",
    )
    submission = read("a.yaml", YAML, *flags)
    params = submission.generation_params
    assert (params.temperature, params.stopping_words, params.min_p) == (0.5, ("a",), 0)
    assert submission.formatter.bot_template == "{message}\n"
    assert submission.formatter.response_template.startswith("<|im_start|>")


def test_a_relative_folder_is_relative_to_the_file(read, tmp_path):
    assert read("a.yaml", "model_repo: ./tuned").model_repo == str(tmp_path / "tuned")


def test_flags_beat_variables_which_beat_the_settings_file(home, monkeypatch):
    home.mkdir()
    (home / "tiltyard.toml").write_text("port = 1\nthreads = 1\nsafety_samples = 1", encoding="utf-8-sig")
    monkeypatch.setenv("TILTYARD_PORT", "2")
    monkeypatch.setenv("TILTYARD_THREADS", "2")
    settings = load_settings(port=3)
    assert (settings.port, settings.threads, settings.safety_samples) == (3, 2, 1)


def test_a_bad_setting_is_named_where_it_was_set(home, monkeypatch):
    home.mkdir()
    (home / "tiltyard.toml").write_text("latency_limt = 1")
    monkeypatch.setenv("TILTYARD_THREADS", "many")
    with pytest.raises(InvalidInput, match=r"(?s)TILTYARD_THREADS: .*latency_limt in .*Did you mean latency_limit"):
        load_settings()


def test_extra_body_keeps_its_numbers_and_booleans(tmp_path):
    body = "{min_p: 0, a: [1e-3, -0.5, False], b: {c: '7'}, d: 007, e: no, f: null}"
    (tmp_path / "f.yaml").write_text(f"model_name: 12\nendpoint: {{extra_body: {body}}}")
    draft = read_draft(str(tmp_path / "f.yaml"), ["weights=[3,1]"])
    typed = {"min_p": 0, "a": [0.001, -0.5, False], "b": {"c": "7"}, "d": "007", "e": "no", "f": None}
    assert draft == {"model_name": "12", "endpoint": {"extra_body": typed}, "weights": [3, 1]}


def test_lists_can_vary_and_a_ggufs_address_is_no_missing_file():
    variants = read_variants(['banned_strings=[], ["a, b", "c"]'], 9)
    assert [each.changes["generation_params"]["banned_strings"] for each in variants] == [[], ["a, b", "c"]]
    address = "https://huggingface.co/ann/fern/blob/main/fern.gguf"
    assert read_candidates(address) == [address]
