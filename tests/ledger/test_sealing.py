"""Plans, the preflight, caps and adoptions."""

import json
import shutil

import pytest

from pytest_tdrs.harness.ledger.records import canonical
from tests.ledger.office import CASSETTE, key_pair
from tests.servers import Reply


def test_an_incomplete_plan_is_refused_with_all_that_it_lacks(office):
    printed = office.tdrs("seal", "plan", "--arm=one_shot", "--arm=memo", status=2)
    for lack in ("no operator", "memo has no gate", "no spend cap", "no allowed hosts"):
        assert lack in printed
    assert "one_shot has no gate" not in printed
    assert not office.ledger.exists()


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("corpus/gold.jsonl", '"DISCRETION"', '"MAYBE"', "gold.jsonl:1"),
        ("pyproject.toml", "127.0.0.1", "localhost", "would call localhost"),
        ("pyproject.toml", "arms =", 'cassettes = "../tapes"\narms =', "outside the project"),
    ],
)
def test_a_plan_that_no_run_could_follow_is_refused(office, name, old, new, message):
    office.edit(name, old, new)
    assert message in office.plan(status=2)


def test_a_run_needs_a_plan(office):
    assert "no plan" in office.run(status=2)


def test_a_run_holds_what_pytest_measures(sealed, pytester):
    report = sealed.outside / "run.json"
    pytester.runpytest_inprocess(sealed.root / "corpus", f"--tdrs-json={report}", "-q")
    run = sealed.record("0002-run")["body"]
    for label, arm in json.loads(report.read_text())["arms"].items():
        assert run["arms"][label]["figure"]["right"] == arm["right"]
        assert run["arms"][label]["cells"] == {
            request: "".join(cells[field][0] for field in run["fields"])
            for request, cells in arm["results"].items()
        }
    assert (run["plan"], run["gate"]) == (sealed.digest("0001-plan"), "passed")
    assert len(run["cassettes"]) == run["live_calls"] == len(sealed.server.requests) == 2


@pytest.mark.parametrize(
    ("name", "old", "new", "named"),
    [
        ("corpus/REQ-0002.txt", "trustee", "Trustee", "corpus/REQ-0002.txt"),
        ("corpus/gold.jsonl", '"DISCRETION"', '"DIRECTION"', "corpus/gold.jsonl"),
        ("prompt.txt", "Read", "Study", "prompt.txt"),
        ("pyproject.toml", "min_cells = 5", "min_cells = 4", "gates.domain_strict"),
        ("pyproject.toml", 'name = "small"', 'name = "large"', "one_shot.model"),
        ("pyproject.toml", "retries", "temperature = 1\nretries", "one_shot.setup"),
        ("pyproject.toml", "retries", "price = {input=0, output=0}\nretries", "limits.prices"),
        ("pyproject.toml", ', "domain_strict"]', "]", "guards.arms.domain_strict"),
        ("pyproject.toml", "127.0.0.1", "localhost", "would call localhost"),
    ],
)
def test_the_preflight_refuses_before_any_call(office, name, old, new, named):
    (office.root / "prompt.txt").write_text("Read the pack.")
    office.edit("pyproject.toml", "arms =", 'prompt = "prompt.txt"\narms =')
    office.plan()
    office.edit(name, old, new)
    assert named in office.run("--record-mode=once", status=2)
    assert (office.server.requests, office.ids()) == ([], ["0001-plan"])


def test_a_file_changed_during_the_run_stops_the_seal(office):
    office.plan()
    office.server.script(lambda _: office.edit("corpus/REQ-0001.txt", "trustee", "Trustee") or "{}")
    assert "corpus/REQ-0001.txt" in office.run("--record-mode=once", status=2)
    assert office.ids() == ["0001-plan"]


def test_the_runs_of_a_plan_share_its_call_cap(office):
    office.plan(calls=3)
    office.run("--record-mode=once")
    assert "call cap is spent" in office.run("--record-mode=rewrite", status=1)
    office.run("--record-mode=rewrite", status=1)
    assert len(office.server.requests) == 3


def test_the_plans_budget_binds_whatever_the_settings_say_later(office):
    office.edit("pyproject.toml", "retries", "price = {input=100, output=100}\nretries")
    office.plan("--budget=0.01")
    office.edit("pyproject.toml", "arms =", "budget = 50\narms =")
    assert "budget of $0.01" in office.run("--record-mode=once", status=1)
    assert office.server.requests == []


def test_the_plans_hosts_bind_a_users_own_arm(office):
    call = f"httpx.post('{office.server.base_url}/chat/completions', json={{}}).text"
    (office.root / "sealed_arm.py").write_text(f"import httpx\ndef read(pack): return {call}\n")
    office.edit("pyproject.toml", "arms =", "min_cells = 0\narms =")
    terms = ("--operator=Risk", "--max-calls=9", "--allow-host=localhost", "--arm=sealed_arm:read")
    office.seal("seal", "plan", *terms)
    assert "not among the allowed hosts" in office.run("--record-mode=once", status=1)
    assert office.server.requests == []


def test_recordings_older_than_the_plan_are_counted(office):
    office.plan(at=None)
    assert "older" not in office.run("--record-mode=once")
    office.plan(at=None)
    assert "recordings older than 0003-plan" in office.run()
    arms = [office.record(run)["body"]["arms"]["one_shot"] for run in ("0002-run", "0004-run")]
    assert [(arm["recordings"], arm["older_than_plan"]) for arm in arms] == [(2, 0), (2, 2)]


def test_the_environments_model_changes_nothing(office, monkeypatch):
    (office.root / ".env").write_text("TDRS_MODEL=another\n")
    monkeypatch.setenv("TDRS_BASE_URL", f"{office.server.origin}/elsewhere")
    assert "TDRS_MODEL is ignored" in office.plan()
    office.run("--record-mode=once")
    asked = {(request.path, request.body["model"]) for request in office.server.requests}
    assert asked == {("/v1/chat/completions", "small")}
    monkeypatch.setenv("TDRS_MODEL", "a-third")
    office.tdrs("verify")


def test_no_record_holds_a_path_a_secret_or_pack_text(office, monkeypatch):
    monkeypatch.setenv("SMALL_KEY", "sk-secret-one")
    more = 'api_key_env = "SMALL_KEY"\nextra_body = {token = "sk-secret-two"}\nretries'
    office.edit("pyproject.toml", "retries", more)
    weights = f"{office.outside}/weights.gguf"
    office.server.script(lambda request: Reply(request.user, model=weights))
    office.server.script(lambda request: Reply(status=400, body={"error": request.user}))
    office.plan()
    office.run("--record-mode=once", status=1)
    text = "".join(path.read_text() for path in office.ledger.rglob("*.*"))
    assert "weights.gguf" in text
    for leak in (str(office.outside), "sk-secret", "trustee", office.key.read_text().split()[3]):
        assert leak not in text


def test_provenance_is_taken_from_the_repository(office, monkeypatch):
    commit = office.commit()
    monkeypatch.setenv("GIT_DIR", str(office.outside / "another"))
    office.plan()
    office.plan()
    office.run("--record-mode=once")
    taken = [office.record(name)["provenance"] for name in office.ids()]
    assert {each["commit"] for each in taken} == {commit}
    assert [each["uncommitted"] for each in taken] == [False, False, True]


def test_only_a_passed_standing_run_that_verifies_is_adopted(sealed):
    assert "Adopted" not in sealed.tdrs("history")
    assert "no run 0001-plan" in sealed.adopt("0001-plan", status=2)
    assert "has passed" in sealed.adopt(2, until="2020-01-01", status=2)
    shutil.move(sealed.root / CASSETTE, sealed.outside / "kept")
    assert "is unverifiable" in sealed.adopt(2, status=2)
    sealed.run(status=1)
    assert "did not pass" in sealed.adopt(3, status=2)
    shutil.move(sealed.outside / "kept", sealed.root / CASSETTE)
    sealed.adopt("0002-run")
    assert "Adopted by Board until 2099-01-01 (in force)" in sealed.tdrs("history")
    sealed.retire(2)
    assert "already retired" in sealed.adopt(2, status=2)
    assert "already retired" in sealed.retire(2, status=2)


def test_a_signed_ledger_takes_no_other_key_and_calls_nothing(office):
    office.plan()
    assert "there is no key" in office.run("--record-mode=once", signed=False, status=2)
    office.key, _ = key_pair(office.outside, "theirs")
    assert "not its key" in office.run("--record-mode=once", status=2)
    assert office.server.requests == []


def test_the_private_key_must_be_one_and_outside_the_repository(office):
    office.key = shutil.copy(office.key, office.root)
    assert "inside the repository" in office.plan(status=2)
    office.key = office.public
    assert "not an unencrypted Ed25519 private key" in office.plan(status=2)


def test_canonical_bytes_are_nfc_then_rfc_8785():
    value = {"z": [1.0, 1e21, "e\u0301\n"], "e\u0301": None, "\ufb01": 0, "\U0001f600": True}
    expected = '{"z":[1,1e+21,"\xe9\\n"],"\xe9":null,"\U0001f600":true,"\ufb01":0}'
    assert canonical(value) == expected.encode()


def test_text_that_is_not_unicode_is_refused(sealed):
    assert "no canonical form" in sealed.retire(2, reason="\udcff", status=2)
    assert sealed.ids() == ["0001-plan", "0002-run"]


def test_a_reused_reply_is_still_older_than_the_plan(office):
    office.plan()
    office.run("--record-mode=once")
    assert office.record("0002-run")["body"]["arms"]["one_shot"]["older_than_plan"] == 0
    twin = '[tool.tdrs.arm.twin]\nkind = "one_shot"\n[tool.tdrs.gates.twin]'
    office.edit("pyproject.toml", "[tool.tdrs.gates.one_shot]", twin)
    office.edit("pyproject.toml", '["one_shot",', '["twin",')
    office.plan(at=None)
    assert "recordings older than 0003-plan" in office.run("--record-mode=once")
    run = office.record("0004-run")["body"]
    assert (run["live_calls"], run["arms"]["twin"]["older_than_plan"]) == (0, 2)
    assert "the latest run, 0004-run, is measured" in office.tdrs("verify")


def test_a_plan_fixes_the_prices_that_an_own_arm_may_pay(office):
    (office.root / "sealed_arm.py").write_text("def read(pack): return {}")
    office.edit("pyproject.toml", '"one_shot", "domain_strict"]', '"sealed_arm:read"]\nmin_cells=0')
    office.edit("pyproject.toml", "retries = 0", "price = { input = 5, output = 5 }")
    office.plan()
    office.edit("pyproject.toml", "input = 5", "input = 0")
    assert "limits.prices is not as planned" in office.run(status=2)


def test_a_gate_that_a_record_cannot_hold_is_refused(office):
    office.edit("pyproject.toml", "min_cells = 0", "no_worse_than = 'domain_strict'")
    assert "cannot seal the gate no_worse_than domain_strict" in office.plan(status=2)
    assert office.ids() == []
