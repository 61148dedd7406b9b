"""Real runs of small projects, made without a test runner."""

import json
import shutil
from pathlib import Path

from pytest_tdrs.git import run_git
from pytest_tdrs.harness.running.assemble import assemble, measure_all
from pytest_tdrs.harness.running.evaluation import Evaluation
from pytest_tdrs.harness.settings.project import load_project
from pytest_tdrs.trust.standard.terms import READ_FIELDS

CORPUS = Path(__file__).parents[2] / "corpus"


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


def run_in(root, mode="none", **settings):
    evaluation = Evaluation(load_project(root, settings), mode)
    return assemble(evaluation, measure_all(evaluation))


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
