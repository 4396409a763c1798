"""A program written against a release keeps working."""

import re

from scripts.reference import REFERENCE, reference
from scripts.surface import ROOT, SNAPSHOT, commands, surface
from tiltyard.settings import Settings

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def test_nothing_public_is_removed_and_nothing_is_added_unawares():
    promised, present = set(SNAPSHOT.read_text("utf-8").splitlines()), surface()
    eased = {line.removesuffix(" optional") for line in present}  # An input may stop being required.
    assert sorted(promised - present - eased) == [], "programs may rely on these"
    assert sorted(present - promised) == [], "if these are meant to be public for good, run: make surface"


def test_the_reference_is_current():
    assert REFERENCE.read_text("utf-8") == reference(), "run: make surface"


def test_every_setting_is_in_the_manual():
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    assert [name for name in Settings.model_fields if f"`{name}`" not in manual and name != "home"] == []


def test_the_manual_names_only_commands_and_flags_that_exist():
    flags = {
        name: {flag for each in command.params for flag in each.opts + each.secondary_opts}
        for name, command in commands()
    }
    for page in PAGES:
        for line in re.findall(r"(?:^|`)(tiltyard [a-z][^`#\n|&]*)", page.read_text("utf-8"), re.MULTILINE):
            name = next((name for words in (3, 2) if (name := " ".join(line.split()[:words])) in flags), None)
            assert name, f"{page.name}: {line}"
            assert set(re.findall(r" (--[a-z-]+)", line)) <= flags[name] | {"--help"}, f"{page.name}: {line}"


def test_every_link_in_the_manual_leads_somewhere():
    for page in PAGES:
        for file, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / file if file else page
            assert target.exists(), f"{page.name}: {file}"
            if heading:
                titles = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
                assert heading in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in titles], page.name


def test_the_manuals_example_of_a_check_is_the_one_that_is_tested():
    example = (ROOT / "tests" / "promises" / "greetings.py").read_text("utf-8").partition('"""\n\n')[2]
    assert f"```python\n{example}```" in (ROOT / "docs" / "internals" / "extending.md").read_text("utf-8")
