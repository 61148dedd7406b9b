"""`--tdrs-html`, `tdrs board`, and the command that the page offers."""

import json
import shlex
import subprocess
import sys

import pytest

from pytest_tdrs.cli.main import main
from pytest_tdrs.harness.reports.board.data import rerun_command
from tests.board.runs import project_in, run_in


def in_a_shell(command, root):
    python = shlex.quote(sys.executable)
    return subprocess.run(f"{python} -m {command}", shell=True, cwd=root, capture_output=True)


def test_a_redrawn_page_is_the_page_that_pytest_wrote(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(project_in(tmp_path, ["domain"], packs=2))
    in_a_shell("pytest --tdrs-html=first.html --tdrs-json=run.json", tmp_path)
    assert main(["board", "run.json", "--out", "out/again.html"]) == 0
    assert (tmp_path / "out/again.html").read_bytes() == (tmp_path / "first.html").read_bytes()

    saved = (tmp_path / "run.json").read_bytes()
    assert main(["board", "run.json", "--out", "./run.json"]) == 2
    assert (tmp_path / "run.json").read_bytes() == saved
    assert main(["board", "first.html", "--out", "never.html"]) == 2
    assert "--tdrs-json" in capsys.readouterr().err
    assert not (tmp_path / "never.html").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="the command is for a POSIX shell")
@pytest.mark.parametrize("corpus", ["-it's $(touch here); a folder", "../outside"])
def test_the_rerun_command_runs_that_cell_alone(tmp_path, corpus):
    arm = "my arm's `name`"
    vote = "{kind = 'vote', members = ['memo', 'constant']}"
    settings = f"per_pack = true\narm.{json.dumps(arm)} = {vote}"
    root = project_in(tmp_path / "project", ["constant"], settings, packs=2, corpus=corpus)
    command = rerun_command(run_in(root, arms=[arm]), arm, "REQ-0001")
    done = in_a_shell(
        f"{command} --tdrs-field=governing_provision --tdrs-json=run.json --tdrs-html=one.html",
        root,
    )
    assert done.returncode == 1, done.stderr
    arms = json.loads((root / "run.json").read_bytes())["arms"]
    assert {label: score["results"] for label, score in arms.items()} == {
        arm: {"REQ-0001": {"governing_provision": "wrong"}}
    }
    assert "No pack had all its answers measured" in (root / "one.html").read_text("utf-8")
    assert not (root / "here").exists()
