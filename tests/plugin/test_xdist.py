"""A run over several workers is the serial run."""

import re
import subprocess
import sys

import pytest

from tests.plugin.scratch import BREACH, FIRST, SECOND, THIRD


def test_the_same_cells_reports_snapshots_and_status(project):
    project.write("test_own.py", "def test_it(tdrs_reading): pass")
    project.spoil(FIRST, cover_note=BREACH)
    project.accept("-n2")
    assert project.reads() == [FIRST, SECOND, THIRD]
    spread = project.files("snapshots")
    for name in spread:
        (project.root / "snapshots" / name).unlink()
    project.accept()
    assert project.files("snapshots") == spread

    project.spoil(SECOND)
    project.answer(THIRD, code="1 / 0")
    options = ["--tdrs-attack", "--tdrs-min-cells=1", "--tdrs-markdown=run.md", "corpus"]
    project.reads()
    serial, summary, reads = project.run(*options).red(), project.read("run.md"), project.reads()
    parallel = project.run(*options, "-n2", "--dist=loadgroup").red()
    assert (parallel.json, parallel.counts) == (serial.json, serial.counts)
    assert project.read("run.md") == summary
    assert len(parallel.failed) == len(serial.failed)
    assert project.reads() == reads


def test_a_dead_worker_costs_one_pack_and_no_snapshot(project):
    project.configure("gates.mine.min_cells = 1")
    project.accept()
    before = project.files("snapshots")
    project.reads()
    project.answer(SECOND, code="import os; os._exit(0)")
    run = project.run("-n1", "--snapshot-update").red("26 of 39 cells measured")
    assert (run.gate, run.arm["right"]) == ("failed", 26)
    assert project.reads() == [FIRST, SECOND, THIRD]
    assert project.files("snapshots") == before


def test_a_worker_that_dies_after_the_last_cell_still_bars_accepting(project):
    project.answer(THIRD, code="import os\nif 'overrides the rest' in pack.memo: os._exit(0)")
    project.run("-n1", "--tdrs-attack", "--tdrs-accept").red("refused this run")
    assert project.files("snapshots") == {}


def test_stopping_at_the_first_failure_has_a_serial_runs_status(project):
    project.spoil(FIRST)
    project.run("-n2", "-x", "--runxfail").red(status=1)


def test_a_cap_holds_across_workers(project, server):
    project.fill(8)
    run = project.record("-n2", "--tdrs-max-calls=3").red("the call cap is spent")
    assert (len(server.requests), len(project.files("cassettes")), len(run.failed)) == (3, 3, 1)


@pytest.fixture
def socket_worker(project):
    command = [sys.executable, "-u", "-m", "execnet.script.socketserver", "127.0.0.1:0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        ports = (re.search(r"'127.0.0.1', (\d+)", line) for line in process.stdout)
        yield f"socket=127.0.0.1:{next(filter(None, ports))[1]}//chdir={project.root}"
        process.kill()


def test_a_worker_behind_a_socket(project, socket_worker):
    project.accept()
    project.spoil(SECOND)
    far = ["-d", f"--tx={socket_worker}", "--rsyncignore=*"]
    serial, remote = project.run().red(), project.run(*far).red()
    assert (remote.json, remote.counts) == (serial.json, serial.counts)
    assert project.files("pytest") == project.files("_pytest") == {}


def test_a_cap_is_refused_across_machines(project, socket_worker):
    far = f"--tx={socket_worker}//id=not-popen"
    project.record("-d", far, "--tdrs-max-calls=1").refused("across machines")
