"""A field that a user adds to TDRS."""

import json
import sys

import pytest

from tests.plugin.scratch import FIRST, SECOND, THIRD
from tests.servers import StandIn

CAP = "from pytest_tdrs import Field\nCAP = Field('amount_cap', 'What is the cap?', int | None)"


@pytest.fixture
def capped(project):
    project.write("desk.py", CAP)
    rows = (json.loads(row) for row in project.read("corpus/gold.jsonl").splitlines())
    project.write(
        "corpus/gold.jsonl", "".join(f"{json.dumps(r | {'amount_cap': 5})}\n" for r in rows)
    )
    project.configure("fields = ['desk:CAP']")
    for request in (FIRST, SECOND, THIRD):
        project.answer(request, amount_cap=5)
    yield project
    sys.modules.pop("desk", None)


def test_a_new_field_is_an_item_a_gate_and_a_pin(capped):
    capped.accept()
    assert "amount_cap           right         5" in capped.read(
        "snapshots/pins/corpus/mine/verdicts.ambr"
    )
    capped.answer(FIRST, amount_cap=6)
    capped.configure(
        "fields = ['desk:CAP']\n[tool.tdrs.gates.mine.fields.amount_cap]\nmin_cells = 3"
    )
    run = capped.run("--tdrs-html=board.html").red("fields.amount_cap.min_cells: 2 right cells")
    assert f"corpus/{FIRST}.txt::amount_cap[mine]" in run.failed
    assert "What is the cap?" in capped.read("board.html")


def test_a_new_field_need_not_be_in_the_key(capped):
    capped.edit(
        "desk.py", "int | None", "int, role='unkeyed', grade=lambda r, *_: r.amount_cap > 4"
    )
    assert capped.run().green().arm["fields"]["amount_cap"]["right"] == 3


def test_a_new_field_does_not_make_the_floors_easy_to_beat(capped):
    with_it = capped.run().green("fields that both answer", "amount_cap")
    capped.configure()
    without = capped.run().green()
    assert without.json["floors"]["domain_strict"]["whole"] > 0
    assert with_it.arm["versus_floor"] == without.arm["versus_floor"]
    assert with_it.json["floors"]["domain_strict"]["whole"] == without.arm["versus_floor"]["theirs"]


def test_a_new_field_is_in_the_prompt_and_the_schema(capped):
    with StandIn(capped.reply) as server:
        capped.use_model(server, "fields = ['desk:CAP']")
        assert capped.record().green().arm["whole"] == 3
    sent = json.dumps(server.requests[0].body)
    assert "amount_cap: What is the cap? Give a whole number, or null." in sent
    assert '"amount_cap": {"anyOf": [{"type": "integer"}, {"type": "string"}' in sent


def test_a_new_field_needs_its_column_and_a_new_baseline(project, tdrs):
    (project.root / "corpus" / "gold.jsonl").rename(project.root / "old.jsonl")
    tdrs("label", "--arm=mine")
    project.write("corpus/gold.csv", project.read("corpus/gold.csv").replace(",,mine", ",me,mine"))
    project.accept()
    project.write("desk.py", CAP)
    project.configure("fields = ['desk:CAP']")
    project.run().red("amount_cap is not filled in")
    assert "Added the column amount_cap" in tdrs("label")
    project.write("corpus/gold.csv", project.read("corpus/gold.csv").replace(",\n", ",none\n"))
    project.run().red("the pack is relabelled since the baseline")
    sys.modules.pop("desk", None)
