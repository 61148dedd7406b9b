"""Two writers, and a crash at each step."""

import subprocess
import sys
from pathlib import Path

import pytest

from pytest_tdrs import files
from pytest_tdrs.harness.ledger import writer
from pytest_tdrs.harness.settings.project import load_project

WRITER = """
import sys
from pytest_tdrs.cli import main, seal
print("ready", flush=True)
sys.stdin.read()
sys.exit(sum(main.main(sys.argv[1:]) for _ in range(3)))
"""


class Crash(BaseException):
    pass


def test_two_writers_make_one_chain(office):
    office.plan("--arm=domain_strict")
    command = [sys.executable, "-c", WRITER, "seal", "run", "--key", office.key]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, **pipes) as one, subprocess.Popen(command, **pipes) as other:
        for process in (one, other):
            process.stdout.readline()
        for process in (one, other):
            process.stdin.close()
        assert [one.wait(), other.wait()] == [0, 0]
    assert "7 records" in office.tdrs("verify")


def test_a_writer_kept_waiting_says_so(office, monkeypatch):
    monkeypatch.setattr(writer, "PATIENCE_SECONDS", 0.01)
    with writer.writing(load_project(office.root)):
        assert "another writer holds the ledger" in office.plan(status=2)


def crash_at(step, patch):
    """Stop dead before that write or rename, counting from 0."""
    steps = iter(range(99))

    def crashing(real):
        def call(*arguments):
            if next(steps) == step:
                raise Crash
            return real(*arguments)

        return call

    patch.setattr(files, "write_whole", crashing(files.write_whole))
    patch.setattr(Path, "rename", crashing(Path.rename))


@pytest.mark.parametrize(("step", "kept"), [*((n, 0) for n in range(6)), (6, 1), (7, 1)])
def test_a_crash_in_the_first_record(office, monkeypatch, step, kept):
    with monkeypatch.context() as patch:
        crash_at(step, patch)
        with pytest.raises(Crash):
            office.plan("--arm=domain_strict")
    assert len(office.ids()) == kept
    office.tdrs("verify", status=0 if kept else 2)
    office.plan("--arm=domain_strict")
    office.run()
    assert f"{kept + 2} records" in office.tdrs("verify")


def test_crash_after_crash_leaves_the_head_one_behind(office, monkeypatch):
    for step in (6, 6, 5):
        with monkeypatch.context() as patch:
            crash_at(step, patch)
            with pytest.raises(Crash):
                office.plan("--arm=domain_strict")
    printed = office.tdrs("verify")
    assert "3 records" in printed
    assert "head.sha256 is one record behind" in printed


@pytest.mark.parametrize(("step", "kept"), [*((n, 0) for n in range(4)), (4, 1)])
def test_a_crash_in_a_later_record(office, monkeypatch, step, kept):
    office.plan("--arm=domain_strict")
    with monkeypatch.context() as patch:
        crash_at(step, patch)
        with pytest.raises(Crash):
            office.run()
    assert ("0002-run measured" in office.tdrs("verify")) == kept
    office.run()
    assert office.digest(office.ids()[-1]) in (office.ledger / "head.sha256").read_text()
    assert f"{kept + 2} records" in office.tdrs("verify")
