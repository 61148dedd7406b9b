"""The manual's links lead somewhere, it lists every option, and its output is what is printed."""

import os
import re
import shlex
import subprocess
import sys
import sysconfig
from functools import cache
from pathlib import Path

import pytest

from pytest_tdrs.cli.main import _COMMANDS
from pytest_tdrs.harness.settings.model import Model
from pytest_tdrs.harness.settings.schema import ArmSettings, Settings
from pytest_tdrs.plugin import options

REPO = Path(__file__).parents[1]
README = REPO / "README.md"
PAGES = [
    README,
    *(page for top in ("docs", "exam", "pytest_tdrs") for page in (REPO / top).rglob("*.md")),
]


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text("utf-8"))


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text("utf-8"))


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@cache
def run(command):
    program, *words = shlex.split(command, comments=True)
    start = {
        "pytest": [sys.executable, "-m", "pytest", "-p", "no:cacheprovider"],
        "tdrs": [Path(sysconfig.get_path("scripts"), "tdrs")],
    }[program]
    environ = os.environ | {"COLUMNS": "80"}
    return subprocess.run(
        start + words, cwd=REPO, env=environ, capture_output=True, encoding="utf-8"
    )


def test_every_link_leads_somewhere():
    broken = []
    for page in PAGES:
        for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.relative_to(REPO)}: {path}#{anchor}")
    assert broken == []


def test_the_options_page_names_every_option_setting_and_command():
    page = prose(REPO / "docs/reference/options.md")
    flags = {options.flag(name) for name in options._OPTIONS}
    assert set(re.findall(r"--tdrs-[a-z-]+", page)) == flags
    names = [name for table in (Settings, ArmSettings, Model) for name in table.__struct_fields__]
    assert [name for name in [*names, *_COMMANDS] if not re.search(f"`{name}[`.]", page)] == []


def test_the_manual_shows_what_the_first_command_prints():
    first = run("pytest -q")
    assert first.returncode == 0
    assert blocks(README, "text")[0] in first.stdout
    [scoreboard] = blocks(REPO / "docs/run.md", "console")
    assert scoreboard.removeprefix("$ pytest -q\n") in first.stdout
    start = first.stdout.rindex("\n", 0, first.stdout.index(" scoreboard "))
    assert len(first.stdout[start:].strip().splitlines()) <= 25


@pytest.mark.parametrize("page", ["README.md", "docs/failures.md", "docs/gate.md"])
def test_a_page_shows_lines_that_its_commands_print(page):
    examples = blocks(REPO / page, "console")
    assert examples
    for example in examples:
        command, *shown = example.removeprefix("$ ").splitlines()
        result = run(command)
        assert result.returncode == command.endswith("# exits 1"), result.stdout + result.stderr
        assert [line for line in shown if line not in result.stdout.splitlines()] == []
