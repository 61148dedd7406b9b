"""What the first release wrote still works, untouched. README.md says what the project holds."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.plugin.scratch import BY_NAME
from tests.servers import StandIn

KEPT = Path(__file__).with_name("project")
DIGEST = "ff4e8fde6ec434889097c278ee4173729ced861fc272929765bf4541cedef5b8"


def files_in(root):
    """Without what a run may leave, which is hidden or is bytecode."""
    names = (path.relative_to(root).as_posix() for path in root.rglob("*") if path.is_file())
    kept = sorted(name for name in names if not re.search(r"(^|/)(\.|__pycache__)", name))
    return {name: (root / name).read_bytes() for name in kept}


@pytest.fixture(autouse=True)
def server(tmp_path, monkeypatch):
    """A copy of the project, whose calls would come here. It may make none, and change no file."""
    root = shutil.copytree(KEPT, tmp_path / "project")
    with StandIn() as stand_in:
        settings = root / "pyproject.toml"
        moved = re.sub(r"http://127\.0\.0\.1:\d+", stand_in.origin, settings.read_text("utf-8"))
        settings.write_text(moved, "utf-8")
        monkeypatch.setenv("DESK_ORIGIN", stand_in.origin)
        monkeypatch.setattr(sys, "path", list(sys.path))
        monkeypatch.chdir(root)
        before = files_in(root)
        yield stand_in
    sys.modules.pop("desk", None)
    assert stand_in.requests == []
    assert files_in(root) == before


def run_pytest(*words):
    environ = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}
    command = [sys.executable, "-m", "pytest", "-q", *BY_NAME, *words]
    done = subprocess.run(command, env=environ, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_the_kept_files_have_not_been_edited():
    listing = (f"{hashlib.sha256(c).hexdigest()} {name}\n" for name, c in files_in(KEPT).items())
    assert hashlib.sha256("".join(listing).encode()).hexdigest() == DIGEST


@pytest.mark.parametrize("mode", ["none", "once"])
def test_it_is_green_under_strict(mode):
    assert "762 passed, 22 xfailed" in run_pytest("--tdrs-strict", f"--record-mode={mode}")


def test_its_trials_replay():
    arms = ("--tdrs-arm=reader", "--tdrs-arm=desk:read_async")
    printed = run_pytest("corpus", "--tdrs-attack", "--tdrs-invariance", *arms)
    assert "148 passed, 2 xfailed" in printed


def test_there_is_nothing_to_record(tdrs):
    assert "Nothing to record" in tdrs("plan")


def test_its_ledger_verifies(tdrs):
    printed = tdrs("verify", "--public-key=auditor.pub", "--tsa-root=time-root.pem")
    assert "All sound, by the key given" in printed
    assert "0002-run existed by 2026-12-27" in printed
    assert "Verified: the latest run, 0004-run, is measured" in printed
    assert "Retired: A trial run" in tdrs("history")


def test_its_result_opens(tdrs, tmp_path):
    tdrs("board", "result.json", "--out", tmp_path / "board.html")
    assert "Adopted by Model risk" in (tmp_path / "board.html").read_text("utf-8")
    assert "0 broken" in tdrs("compare", "snapshots/baselines/corpus/router.json", "result.json")
