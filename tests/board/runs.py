"""Real runs of small projects, made without a test runner."""

import csv
import json
import shutil
from pathlib import Path

from playwright.sync_api import expect

from pytest_tdrs.git import run_git
from pytest_tdrs.harness.loading import load_task
from pytest_tdrs.harness.running import trials
from pytest_tdrs.harness.running.assemble import assemble, measure_all
from pytest_tdrs.harness.running.evaluation import Evaluation
from pytest_tdrs.harness.settings.project import load_project
from pytest_tdrs.trust.standard.terms import READ_FIELDS

TOP = Path(__file__).parents[2]
CORPUS = TOP / "corpus"
VIEWS = ("verdict", "packs", "breakdown", "safety", "cost", "record")


def project_in(root, arms, more="", *, packs=64, corpus="corpus"):
    """The first packs of the shipped corpus."""
    root.mkdir(exist_ok=True)
    (root / corpus).mkdir()
    rows = (CORPUS / "gold.jsonl").read_text().splitlines(keepends=True)[:packs]
    (root / corpus / "gold.jsonl").write_text("".join(rows))
    for row in rows:
        shutil.copy(CORPUS / f"{json.loads(row)['request']}.txt", root / corpus)
    table = f"[tool.tdrs]\ncorpus = {json.dumps(corpus)}\narms = {json.dumps(arms)}\n{more}\n"
    (root / "pyproject.toml").write_text(table)
    return root


def commit_all(root):
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.invalid")
    run_git(root, "init")
    run_git(root, "add", ".")
    run_git(root, *author, "commit", "--no-gpg-sign", "--message=Start")


def invoices_in(root):
    """The example of another task, with a file of answers in place of its model."""
    example = TOP / "docs/examples/invoices"
    shutil.copytree(example / "corpus", root / "corpus")
    shutil.copy(example / "invoices.py", root)
    with (root / "corpus/gold.csv").open(encoding="utf-8") as key:
        rows = {row["request"]: row for row in csv.DictReader(key)}
    rows["INV-02"]["total"] = "1120.00"
    answers = (row | {"due": None} if row["due"] == "none" else row for row in rows.values())
    (root / "mine.jsonl").write_text("\n".join(map(json.dumps, answers)))
    (root / "pyproject.toml").write_text(
        "[tool.tdrs]\ntask = 'invoices:TASK'\ncorpus = 'corpus'\narms = ['patterns', 'mine']\n"
        "arm.mine.answers = 'mine.jsonl'\n"
    )
    return root


def task_in(root):
    return load_task(load_project(root, {}))


def run_in(root, mode="none", task=None, **settings):
    evaluation = Evaluation(load_project(root, settings), mode, task=task)
    found = measure_all(evaluation)
    for label in evaluation.arms:
        for attack in trials.attacks_of(evaluation):
            found.trials[label].append(trials.run_attack(evaluation, label, attack))
        for change in trials.changes_of(evaluation):
            for request in evaluation.requests:
                trial = trials.run_invariance(evaluation, label, request, change)
                found.trials[label].append(trial)
    return assemble(evaluation, found)


def visit(tab, address):
    tab.evaluate("address => { location.hash = address }", address)
    view = tab.locator(f"#{address.partition('?')[0]}")
    expect(view).to_be_visible()
    return view


def every_view(run):
    return (*VIEWS, f"pack?id={next(iter(run.packs))}")


def write_answers(path, run, changes=None, leave_out=()):
    """The key's own reading of each pack, as a file of answers."""
    rows = []
    for request, pack in run.packs.items():
        right = pack.expected
        answer = {field: right[field] for field in ("request", *READ_FIELDS)}
        answer["conditions"] = [
            {"condition": c.condition, "provision": c.provision} for c in right.conditions
        ]
        if request not in leave_out:
            rows.append(json.dumps(answer | (changes or {}).get(request, {})))
    path.write_text("\n".join(rows))
