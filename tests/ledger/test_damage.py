"""Each file of a ledger, damaged in each way, for each command that reads it."""

import shutil
from pathlib import Path

import pytest

from pytest_tdrs.cli.main import main

KEPT = Path(__file__).parents[1] / "release/project"
RECORD_FILES = [f"0002-run/record.{end}" for end in ("json", "sha256", "sig", "tsr")]
DAMAGE = {
    "emptied": lambda old: b"",
    "blank": lambda old: b"\n",
    "cut short": lambda old: old[:-12],
    "zeroed": lambda old: bytes(len(old)),
    "not text": lambda old: b"\xff" + old,
    "conflict": lambda old: b"<<<<<<< HEAD\n%b\n=======\n%b\n>>>>>>> topic\n" % (old, old),
}


@pytest.fixture
def ledger(tmp_path, monkeypatch):
    """A signed one, with time tokens."""
    monkeypatch.chdir(tmp_path)
    shutil.copy(KEPT / "pyproject.toml", tmp_path)
    return shutil.copytree(KEPT / "snapshots/ledger", tmp_path / "snapshots/ledger")


@pytest.fixture
def complaints(capsys):
    def of_each_command():
        decision = ("4", "--operator=Risk", "--reason=Why")
        for status, *words in (
            (1, "verify"),
            (2, "history"),
            (2, "seal", "run"),
            (2, "seal", "adoption", *decision, "--until=2099-01-01"),
            (2, "retire", *decision),
        ):
            assert main(words) == status
            yield " ".join("".join(capsys.readouterr()).split())

    return of_each_command


@pytest.mark.parametrize("how", DAMAGE)
@pytest.mark.parametrize("name", ["head.sha256", "public.pem", *RECORD_FILES])
def test_a_damaged_file_is_named(ledger, complaints, name, how):
    (ledger / name).write_bytes(DAMAGE[how]((ledger / name).read_bytes()))
    for printed in complaints():
        assert f"snapshots/ledger/{name}: " in printed
        assert ("conflict markers" in printed) == (how == "conflict")


@pytest.mark.parametrize("name", ["head.sha256", "public.pem", *RECORD_FILES[:3]])
def test_one_changed_character_is_noticed(ledger, complaints, name):
    old = (ledger / name).read_bytes()
    (ledger / name).write_bytes(old[:60] + (b"b" if old[60:61] == b"a" else b"a") + old[61:])
    for printed in complaints():
        assert Path(name).name in printed


@pytest.mark.parametrize("head", ["none", "0003-retirement"])
def test_a_head_further_behind_than_a_crash_leaves_it(ledger, complaints, head):
    if head != "none":
        head = (ledger / head / "record.sha256").read_text().replace("  ", f"  {head}/")
    (ledger / "head.sha256").write_text(head)
    for printed in complaints():
        assert "head.sha256: it is " in printed
        assert "records behind" in printed


@pytest.mark.parametrize("name", ["head.sha256", "public.pem", *RECORD_FILES])
def test_the_board_names_a_damaged_file(ledger, name):
    (ledger / name).write_bytes(b"")
    assert main(["board", shutil.copy(KEPT / "result.json", "."), "--out=board.html"]) == 0
    assert f"{name}: the file is empty" in Path("board.html").read_text("utf-8")
