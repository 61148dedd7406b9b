"""Follows docs/tutorial.md: runs its commands, saves its code and makes its edits."""

import csv
import json
import os
import re
import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest

PAGE = Path(__file__).parents[2] / "docs" / "tutorial.md"


class Follower:
    def __init__(self, folder):
        self.folder = folder
        self.commands = []

    def console(self, block, prose):
        if 'Save it as "CSV UTF-8"' in prose:
            self.review_the_sheet()
        for step in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
            command, *shown = step.splitlines()
            self.commands.append(command)
            if command.startswith("cd "):
                self.folder /= command.removeprefix("cd ")
                continue
            run = subprocess.run(
                command, shell=True, cwd=self.folder, capture_output=True, text=True
            )
            assert run.returncode == command.endswith("# exits 1"), run.stdout + run.stderr
            for line in shown:
                assert line in run.stdout

    def python(self, block, prose):
        self.file_named_in(prose).write_text(block)

    def diff(self, block, prose):
        path = self.file_named_in(prose)
        text = path.read_text()
        for old, new in re.findall(r"^-(.*)\n\+(.*)", block, flags=re.MULTILINE):
            assert old in text
            text = text.replace(old, new)
        path.write_text(text)

    def file_named_in(self, prose):
        return self.folder / re.findall(r"`(\w+\.(?:py|toml))`", prose)[-1]

    def review_the_sheet(self):
        """The person's part, played from the key that the stand-in packs came with."""
        lines = (self.folder.parent / "inbox" / "gold.jsonl").read_text().splitlines()
        key = {label["request"]: label for label in map(json.loads, lines)}
        path = self.folder / "corpus" / "gold.csv"
        rows = list(csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()))
        for row in rows:
            label = key[row["request"]]
            pairs = "; ".join(" ".join(entry.values()) for entry in label["conditions"])
            label |= {"conditions": pairs, "reviewed_by": "AB"}
            row.update({column: label[column] or "none" for column in row if column in label})
        with path.open("w", encoding="utf-8-sig", newline="") as file:
            writer = csv.DictWriter(file, rows[0])
            writer.writeheader()
            writer.writerows(rows)


@pytest.mark.skipif(os.name != "posix" or not shutil.which("git"), reason="needs sh and git")
def test_the_tutorial_can_be_followed(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)
    monkeypatch.delenv("PYTEST_ADDOPTS", raising=False)
    for name in [name for name in os.environ if name.startswith("GIT_")]:
        monkeypatch.delenv(name)
    (tmp_path / "gitconfig").write_text("[user]\nname = Test\nemail = test@example.invalid\n")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "gitconfig"))
    follower = Follower(tmp_path)
    blocks = re.findall(r"(.*?)^```(\w+)\n(.*?)^```", PAGE.read_text(), re.DOTALL | re.MULTILINE)
    for prose, language, block in blocks:
        if language != "sh":  # The install, which would need a network.
            getattr(follower, language)(block, prose)
    assert "pytest -q --tdrs-strict" in follower.commands
    assert list((follower.folder / "snapshots" / "baselines").rglob("mine.json"))
