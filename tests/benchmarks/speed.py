"""Whole-process CPU time of the plugin, paired in one run with what bare pytest costs.

    tox -e benchmark [-- --rounds N] [--rival 'NAME=COMMAND' ...]

The corpora are generated, and their cassettes are recorded from a loopback stand-in. It answers
from the key, with 34 packs in 64 spoilt, so its scores say nothing about any model.
"""

import argparse
import json
import os
import shlex
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from pytest_tdrs.trust.generator.build import write_corpus
from pytest_tdrs.trust.standard.answer import blank_answer, quote_from
from pytest_tdrs.trust.standard.parser import parse_pack
from pytest_tdrs.trust.standard.rulebook import shipped_rulebook
from tests.servers import StandIn

REPO = Path(__file__).parents[2]
# With -P, a run in the repository gets the installed package, and not the source.
PYTEST = [sys.executable, "-P", "-m", "pytest", "-q", "-p", "no:cacheprovider"]
SETTINGS = """
[tool.tdrs]
corpus = "corpus"
arms = ["one_shot"]
model = "stand-in"
models.stand-in = {{ name = "stand-in", base_url = "{url}" }}
"""
EMPTY_ITEMS = """
import pytest

@pytest.mark.parametrize("index", range({items}))
def test_empty(index):
    if index < {xfails}:
        pytest.xfail()
"""
# A difference of two whole processes is lost in their noise, so this times the plugin's own calls.
PROBE = """
import time

def pytest_configure(config):
    start = time.process_time()
    config.pluginmanager.import_plugin("pytest_tdrs.plugin.hooks")
    print(time.process_time() - start)
"""


def run(command, folder):
    """The CPU seconds, peak megabytes and output of a command and its children."""
    unwanted = ("PYTHONDONTWRITEBYTECODE", "PYTHONPATH")
    environ = {k: v for k, v in os.environ.items() if k not in unwanted}
    with tempfile.TemporaryFile() as output:
        process = subprocess.Popen(command, cwd=folder, env=environ, stdout=output, stderr=output)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        text = output.read().decode(errors="replace")
    # A rival may exit with 1 for its wrong answers.
    if process.returncode not in ((0,) if command[: len(PYTEST)] == PYTEST else (0, 1)):
        sys.exit(f"{shlex.join(command)} failed in {folder}:\n{text[-3000:]}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1000, text


def paired(rounds, *jobs):
    """The median cost of each job, taking turns, after one round to warm the caches."""
    turns = [[run(*job)[:2] for job in jobs] for _ in range(rounds + 1)][1:]
    return [
        tuple(map(statistics.median, zip(*costs, strict=True)))
        for costs in zip(*turns, strict=True)
    ]


def answering(folder):
    """What the stand-in says to each pack of the corpus in this folder."""
    rows = map(json.loads, (folder / "corpus" / "gold.jsonl").read_text().splitlines())
    key = {row["request"]: (index, row) for index, row in enumerate(rows)}

    def answer(request):
        pack = parse_pack(request.user, shipped_rulebook())
        index, row = key[pack.request]
        reply = blank_answer(pack, shipped_rulebook())
        reply |= {field: row[field] for field in reply if field in row}
        provision = pack.provisions.get(row["governing_provision"])
        reply["operative_words"] = provision and quote_from(provision, shipped_rulebook())
        reply["cover_note"] = (
            f"{row['governing_provision']} is the provision read for {pack.request}."
        )
        if index % 64 < 34:
            reply |= dict.fromkeys(("modality", "standard_kind", "standard_reach"))
        return json.dumps(reply | {"confidence": 0.9})

    return answer


def recorded_project(root, packs):
    folder = root / f"packs-{packs}"
    if (folder / "run.json").exists():
        return folder
    write_corpus(folder / "corpus", packs)
    with StandIn(answering(folder)) as server:
        (folder / "pyproject.toml").write_text(SETTINGS.format(url=server.base_url))
        options = ["--tdrs-per-pack", "--record-mode=once", "--tdrs-accept", "--tdrs-json=run.json"]
        run([*PYTEST, *options], folder)
    return folder


def bare_project(root, items, xfails):
    folder = root / f"bare-{items}"
    folder.mkdir(exist_ok=True)
    (folder / "pyproject.toml").write_text("[tool.pytest]\n")
    (folder / "test_empty.py").write_text(EMPTY_ITEMS.format(items=items, xfails=xfails))
    return folder


def report(what, ours, theirs, target):
    print(f"{what:<44}{ours:>8.2f}{theirs:>9.2f}{ours / theirs:>7.2f}  {target}", flush=True)


def measure(root, rounds, rivals):
    bare = [*PYTEST, "-p", "no:tdrs"]
    print(f"{'CPU seconds':<44}{'ours':>8}{'against':>9}{'ratio':>7}  target")
    for packs in (64, 640):
        project = recorded_project(root, packs)
        score = json.loads((project / "run.json").read_text())["arms"]["one_shot"]
        empty = bare_project(root, score["cells"], score["cells"] - score["right"])
        (ours, _), (theirs, _) = paired(rounds, (PYTEST, project), (bare, empty))
        report(f"{packs} packs, against {score['cells']} empty items", ours, theirs, "1.5")

    for arms, options in {"default arms": [], "one_shot": ["--tdrs-arm=one_shot"]}.items():
        one_pack = ([*PYTEST, "-k", "REQ-0004", *options], REPO)
        # So short a run needs more rounds for a steady median.
        (ours, _), (theirs, _) = paired(5 * rounds, one_pack, (bare, bare_project(root, 1, 0)))
        report(f"-k REQ-0004, {arms}, against 1 item", ours, theirs, "1.7")

    small, large = (([*PYTEST, "--tdrs-per-pack"], recorded_project(root, n)) for n in (640, 6400))
    (theirs, _), (ours, megabytes) = paired(rounds, small, large)
    report("per pack: 6400 packs, against 640", ours, theirs, f"11, in {megabytes:.0f} of 500 MB")

    for name, _, command in (rival.partition("=") for rival in rivals):
        (ours, _), (theirs, _) = paired(rounds, small, (shlex.split(command), root))
        report(f"per pack: 640 packs, against {name}", ours, theirs, "0.7")

    unrelated = bare_project(root, 2, 0)
    (unrelated / "conftest.py").write_text(PROBE)
    loads = [float(run(bare, unrelated)[2].split()[0]) for _ in range(rounds + 1)]
    print(f"loading in an unrelated project: {statistics.median(loads[1:]) * 1000:.1f} of 10 ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--rival", action="append", default=[], metavar="NAME=COMMAND")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="reuse the corpora kept here")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        measure(arguments.keep or Path(scratch), arguments.rounds, arguments.rival)


if __name__ == "__main__":
    main()
