"""The daily loop: edit a prompt, try it on the misses, confirm it on every pack."""

import csv
import re
import socket

import pytest

from pytest_tdrs.harness.arms.floor import Floor
from pytest_tdrs.trust.arms.floors import FLOORS
from tests.plugin.scratch import FIRST, SECOND, THIRD

PRICE = "price = { input = 1000, output = 0 }"
REPORTS = ["--tdrs-markdown=run.md", "--tdrs-html=run.html", "--tdrs-detail"]


def summary(run):
    start = next(number for number, line in enumerate(run.lines) if " scoreboard " in line)
    return run.lines[start : run.lines.index(run.last_line)]


def next_command(run):
    [line] = (line for line in run.lines if line.startswith("Next, "))
    return line.partition(": pytest")[2].split()


def test_each_summary_gives_the_next_command(project, server):
    project.fill(10)
    project.write("prompt.txt", "Read the pack.")
    project.use_model(server, "prompt = 'prompt.txt'\nper_pack = true", PRICE)
    missed = list(project.right)[:7]
    for request in missed:
        project.spoil(request)
    run = project.run().red()
    for flags in (["--record-mode=once"], ["--tdrs-accept"]):
        assert next_command(run) == flags
        run = project.run(*flags).green()

    project.write("prompt.txt", "Read the pack with care.")
    for request in missed:
        project.answer(request)
    flags, asked = next_command(project.run().red()), len(server.requests)
    assert flags == ["--tdrs-misses", "--record-mode=once"]
    tried = project.run(*flags, *REPORTS).says(
        "cells fixed, 0 broken; whole packs won 7, lost 0.", "takes 3 calls, for up to about $"
    )
    assert len(server.requests) - asked == 7
    assert tried.json["rest"]["calls"] == 3
    assert not re.search(r'"(unadjusted_)?p": [^n]', project.read("run.json"))
    for text in (tried.text, project.read("run.md"), project.read("run.html")):
        assert not re.search(r"\bp (=|<|&lt;|\\<) 0|significantly", text.replace("p &lt; 0.05", ""))

    confirmed = project.run(*next_command(tried)).says("p = 0.016, significantly better")
    assert len(server.requests) - asked == 10
    project.run(*next_command(confirmed)).green("Accepted one_shot")
    project.run().green("No cell has moved since the baseline.")


def test_a_run_that_only_breaks_is_not_offered_as_the_baseline(project):
    project.accept()
    project.spoil(SECOND)
    run = project.run().red("0 cells fixed, 1 broken", f"Broken: {SECOND} modality.")
    assert next_command(run) == ["-k", SECOND]


@pytest.mark.parametrize("workers", [[], ["-n2"]])
def test_misses_are_each_arms_own_and_include_changed_packs(project, workers):
    project.configure(arms=["mine", "domain_strict"])
    project.spoil(SECOND)
    whole = project.accept().json["floors"]["domain_strict"]["results"]
    project.write(f"corpus/{THIRD}.txt", project.read(f"corpus/{THIRD}.txt") + "More memo.\n")
    arms = project.run("--tdrs-misses", *workers).json["arms"]
    assert list(arms["mine"]["results"]) == [SECOND, THIRD]
    floors = {r for r, cells in whole.items() if {*cells.values()} != {"right"}} | {THIRD}
    assert arms["domain_strict"]["results"].keys() == floors


def test_misses_need_a_baseline_with_one(project):
    project.run("--tdrs-misses").refused("mine has no baseline", "pytest --tdrs-accept")
    project.accept()
    project.run("--tdrs-misses").refused("the baseline has every pack whole")


@pytest.mark.parametrize(
    ("selection", "scope"),
    [
        (["--tdrs-split=tune"], "the tune half"),
        (["--tdrs-family=discretion"], "the family discretion"),
        (
            ["--tdrs-family=discretion", "--tdrs-split=tune"],
            "the family discretion in the tune half",
        ),
        (["--tdrs-family=discretion", "-k", f"not {FIRST}"], None),
        (["-k", f"not {FIRST}"], None),
    ],
)
def test_only_a_whole_half_or_family_is_tested(project, selection, scope):
    project.fill(16)
    run = project.run(*selection, "--tdrs-per-pack", "--tdrs-arm=mine", "--tdrs-arm=memo")
    mine, [pair] = run.json["arms"]["mine"], run.json["ranking"]["pairs"]
    assert mine["scope"] == scope
    tested = {mine["versus_floor"]["p"] is not None, pair["paired"]["p"] is not None}
    assert tested == {" over memo" in run.text} == {bool(scope)}


def test_planning_the_rest_lets_no_connection_out(project, server):
    project.configure()
    call = f"import httpx; httpx.post('{server.base_url}/chat/completions', json={{'model': 'm',"
    call += " 'messages': [{'role': 'user', 'content': pack.request}]})"
    for request in project.right:
        project.answer(request, code=f"print('arm' + 'says'); {call}")
    assert "armsays" not in project.record("-k", FIRST).green("takes 2 calls").text
    assert len(server.requests) == 1
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        code = f"import socket; socket.create_connection({listener.getsockname()})"
        project.answer(THIRD, code=code)
        project.record("-k", FIRST).green("What it would cost to record is not known")
        with pytest.raises(BlockingIOError):
            listener.accept()


def test_seven_arms_fit_a_screen_with_no_name_cut(project):
    name = "a_reader_with_a_name_too_long_for_any_column:read"
    project.write(name.replace(":read", ".py"), "from mine import read")
    arms = [name, "mine", "reader", "memo", "domain", "columns", "constant"]
    options = [f"--tdrs-arm={arm}" for arm in arms]
    short, full = (summary(project.run(*options, *more)) for more in ([], ["--tdrs-detail"]))
    assert len(short) <= 36 < len(full)
    assert [line for line in full if "..." in line] == []
    assert sum(" over " in line for line in full) == 21


@pytest.mark.parametrize(
    ("options", "scored"),
    [
        ([], {"domain_strict"}),
        (["--tdrs-no-worse-than=memo"], {"domain_strict", "memo"}),
        (["--tdrs-detail"], set(FLOORS)),
        (["-k", FIRST], set(FLOORS)),
    ],
)
def test_a_floor_that_nothing_shows_is_not_scored(project, monkeypatch, options, scored):
    project.spoil(SECOND)
    with_a_report = project.run(*options)
    assert with_a_report.json["floors"].keys() == FLOORS.keys()
    asked, read = set(), Floor.read
    monkeypatch.setattr(Floor, "read", lambda floor, *on: asked.add(floor.name) or read(floor, *on))
    without = project.run(*options, saving=False)
    assert asked == scored
    assert (without.status, summary(without)) == (with_a_report.status, summary(with_a_report))


def test_under_k_the_packs_table_is_the_summary(project):
    lines = summary(project.run("-k", FIRST).says("Partial run", "No baseline for mine"))
    assert lines[1].startswith(f"corpus/{FIRST}.txt")
    assert not any("95% range" in line for line in lines)


@pytest.mark.parametrize("gate", [[], ["--tdrs-min-cells=1"]])
def test_a_problem_that_no_item_met_is_printed_once(project, gate):
    project.write(
        "own.py",
        "import dataclasses\nfrom pytest_tdrs.trust.task import from_settings\n"
        "def task(settings):\n    usual = from_settings(settings)\n"
        "    return dataclasses.replace(usual, floors={**usual.floors, 'bad': lambda p: 1 / 0})",
    )
    project.configure("task = 'own:task'")
    project.answer(SECOND, code="raise KeyError('other')")
    run = project.run("-rN", *gate).red()
    assert len(run.json["problems"]) == 2
    assert [run.text.count(problem["what"]) for problem in run.json["problems"]] == [1, 1]


def rows_of(project):
    with (project.root / "cells.csv").open(encoding="utf-8-sig", newline="") as file:
        return {(row["request"], row["field"]): row for row in csv.DictReader(file)}


def test_the_csv_has_a_row_for_each_cell(project):
    project.accept()
    project.spoil(FIRST, operative_words="=HYPERLINK(1);@x\n+y")
    project.answer(SECOND, conditions="UNDETERMINED")
    run = project.run("--tdrs-csv=cells.csv", "-k", f"not {THIRD}")
    rows = rows_of(project)
    assert len(rows) == 39
    for outcome in ("right", "wrong", "undetermined", "not measured"):
        counted = sum(row["outcome"] == outcome for row in rows.values())
        assert counted == run.arm[outcome.replace(" ", "_")] > 0
    spoilt = rows[FIRST, "modality"]
    assert spoilt["expected"] == project.right[FIRST]["modality"] != spoilt["got"]
    assert (spoilt["baseline"], bool(spoilt["cause"])) == ("right", True)
    assert rows[SECOND, "conditions"]["cause"] == "abstained"
    assert rows[FIRST, "operative_words"]["got"] == "'=HYPERLINK(1);'@x +y"


@pytest.mark.parametrize("confidential", [False, True])
def test_the_csv_obeys_confidential(project, confidential):
    project.configure(f"csv = 'cells.csv'\nconfidential = {str(confidential).lower()}")
    project.answer(FIRST, operative_words="Mrs Private", modality="Mr Private")
    project.run()
    text = project.read("cells.csv")
    quoted = ("Mrs Private", "Mr Private", project.right[SECOND]["operative_words"][:30])
    assert [words in text for words in quoted] == [not confidential] * 3


@pytest.mark.parametrize("path", ["corpus/gold.csv", "corpus/GOLD.CSV", "run.json"])
def test_the_csv_never_becomes_the_key(project, path):
    project.run(f"--tdrs-csv={path}").refused("the csv report would replace")
