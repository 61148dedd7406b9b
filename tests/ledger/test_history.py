"""Groups, differences and decisions."""

import json
import subprocess
import sys

import msgspec

from pytest_tdrs.harness.ledger.history import Change, Group, read_history
from pytest_tdrs.trust.standard import terms
from pytest_tdrs.trust.standard.rulebook import shipped_rulebook
from tests.servers import Reply


def answer_from(row):
    read = {field: row[field] for field in ("request", *terms.KEY_FIELDS)}
    rest = {"operative_words": "UNDETERMINED", "cover_note": "", "confidence": 0.5}
    return json.dumps(read | rest | {"decision_state": shipped_rulebook().decision_state})


def test_no_ledger_has_no_history(office):
    assert read_history(office.ledger) == []
    assert "No run is sealed" in office.tdrs("history")


def test_a_difference_is_taken_within_a_group_alone(sealed):
    key = (sealed.root / "corpus/gold.jsonl").read_text().splitlines()
    sealed.server.script(*(answer_from(json.loads(row)) for row in key))
    sealed.run("--record-mode=rewrite")
    sealed.server.answer = Reply("{}", model="small-v2")
    sealed.run("--record-mode=rewrite")
    sealed.edit("pyproject.toml", "retries", "seed = 1\nretries")
    sealed.plan()
    sealed.run("--record-mode=once")
    groups = read_history(sealed.ledger)
    ids = [[run.id for run in group.runs] for group in groups]
    assert ids == [["0002-run", "0003-run"], ["0004-run"], ["0006-run"]]
    first, second = groups[0].runs
    gain = second.arms["one_shot"].right - first.arms["one_shot"].right
    assert gain > 0
    assert second.changes == {"one_shot": Change(0, gain), "domain_strict": Change(0, 0)}
    assert [group.runs[0].changes for group in groups] == [{}, {}, {}]
    assert sealed.tdrs("history").count(" right)") == 2
    assert msgspec.json.decode(msgspec.json.encode(groups), type=list[Group]) == groups


def test_a_retired_run_keeps_its_figure_and_loses_its_adoption(sealed):
    sealed.adopt(2)
    [[before]] = (group.runs for group in read_history(sealed.ledger))
    sealed.retire(2, reason="Cafe\u0301 \x1b[2J")
    sealed.run()
    [[retired, later]] = (group.runs for group in read_history(sealed.ledger))
    assert (retired.arms, retired.retired) == (before.arms, "Caf\xe9 \x1b[2J")
    assert (before.adoption.state, retired.adoption.state) == ("in force", "withdrawn")
    assert later.changes == {}
    assert "Retired: Caf\xe9 \\x1b[2J" in sealed.tdrs("history")


def test_an_adoption_expires(sealed):
    sealed.adopt(2)
    sealed.forge("0003-adoption", lambda r: r["body"].update(until="2026-01-01"), sealed.key)
    assert "until 2026-01-01 (expired)" in sealed.tdrs("verify")
    sealed.adopt(2)
    assert "until 2099-01-01 (in force)" in sealed.tdrs("history")


def test_reading_an_unsigned_history_imports_nothing_heavy(office):
    office.plan("--arm=domain_strict", signed=False)
    office.run(signed=False)
    script = (
        "import pathlib, sys; from pytest_tdrs.harness.ledger.history import read_history;"
        "assert read_history(pathlib.Path('snapshots/ledger'));"
        "assert not {'cryptography', 'pytest', 'pytest_tdrs.harness.running'} & set(sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
