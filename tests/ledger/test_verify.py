"""What `tdrs verify` says of sound ledgers, changed files and other releases."""

import os
import re
import shutil

import pytest

from pytest_tdrs.harness.arm import Reply
from pytest_tdrs.harness.arms.floor import Floor
from pytest_tdrs.harness.ledger import provenance
from tests.ledger.office import CASSETTE


def test_a_sound_ledger_verifies_offline_and_says_whose_key_it_used(sealed):
    sealed.server.close()
    printed = sealed.tdrs("verify")
    assert "0002-run measured gate passed signed" in printed
    assert "Only a key obtained independently proves who signed" in printed
    assert "independently" not in sealed.tdrs("verify", "--public-key", sealed.public)


def test_no_ledger_is_not_a_success(office):
    assert "there is no ledger" in office.tdrs("verify", status=2)


def test_it_verifies_elsewhere_with_crlf_and_no_git(sealed, monkeypatch):
    copy = shutil.copytree(sealed.root, sealed.outside / "a cöpy")
    shutil.rmtree(sealed.root / "cassettes")
    for path in filter(lambda path: path.is_file(), copy.rglob("*")):
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    monkeypatch.chdir(copy / "corpus")
    monkeypatch.setenv("PATH", "")
    assert "Verified" in sealed.tdrs("verify")


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        (CASSETTE, "local: true", "local: false"),
        ("corpus/gold.jsonl", '"DISCRETION"', '"DIRECTION"'),
        ("corpus/REQ-0001.txt", "trustee", "Trustee"),
        ("pyproject.toml", "retries", "seed = 1\nretries"),
    ],
)
def test_a_changed_file_is_named(sealed, name, old, new):
    sealed.commit()
    sealed.edit(name, old, new)
    printed = sealed.tdrs("verify", status=1)
    assert "0002-run unverifiable" in printed
    assert f"{name}: " in printed


def test_both_files_of_a_key_are_sealed(office):
    header = "request,governing_provision,reviewed_by\n"
    (office.root / "corpus/gold.csv").write_text(header)
    office.plan("--arm=domain_strict")
    office.run()
    office.edit("corpus/gold.csv", "reviewed_by", "notes")
    assert "corpus/gold.csv: it has changed" in office.tdrs("verify", status=1)
    assert "corpus/gold.csv: it has changed" in office.run(status=2)


def test_a_digest_cut_short_is_a_usage_error_and_no_broken_ledger(sealed, capsys):
    digest = sealed.digest("0002-run")
    sealed.tdrs("verify", "--head", digest.upper())
    with pytest.raises(SystemExit, match="2"):
        sealed.tdrs("verify", "--head", digest[:12])
    assert "all 64" in capsys.readouterr().err


def test_a_missing_cassette_and_an_added_pack_are_named(sealed):
    shutil.copy(sealed.root / "corpus/REQ-0001.txt", sealed.root / "corpus/REQ-0009.txt")
    assert "REQ-0009.txt: it is in use, and was not sealed" in sealed.tdrs("verify", status=1)
    (sealed.root / CASSETTE).unlink()
    assert f"{CASSETTE}: it was sealed, and is missing" in sealed.tdrs("verify", status=1)


def test_the_gates_are_the_plans_and_a_failed_run_is_still_measured(office):
    office.edit("pyproject.toml", "min_cells = 5", "min_cells = 999")
    office.plan("--arm=domain_strict")
    office.run(status=1)
    office.edit("pyproject.toml", "min_cells = 999", "min_cells = 1")
    assert "0002-run measured gate failed" in office.tdrs("verify")


def test_a_run_with_unmeasured_cells_is_undetermined_until_retired(sealed):
    shutil.move(sealed.root / CASSETTE, sealed.outside / "kept")
    sealed.run(status=1)
    shutil.move(sealed.outside / "kept", sealed.root / CASSETTE)
    assert "0003-run undetermined gate failed" in sealed.tdrs("verify", status=1)
    sealed.retire(3)
    printed = sealed.tdrs("verify")
    assert "0003-run retired" in printed
    assert "the latest run, 0002-run, is measured" in printed


def test_another_release_is_blamed_only_when_it_regrades_differently(sealed, monkeypatch):
    monkeypatch.setattr(provenance, "tool_code", lambda: "f" * 64)
    monkeypatch.setattr(provenance, "tool_version", lambda: "9.0")
    assert "0002-run measured" in sealed.tdrs("verify")
    monkeypatch.setattr(Floor, "read", lambda *_: Reply(answer={}))
    printed = sealed.tdrs("verify", status=1)
    assert "0002-run undetermined" in printed
    assert "the tool's version differs" in printed
    assert "this is 9.0" in printed
    assert "domain_strict regrades differently" in printed
    assert "one_shot regrades" not in printed
    assert "has changed" not in printed


def test_a_release_with_another_prompt_is_not_tampering(sealed, monkeypatch):
    monkeypatch.setattr(provenance, "tool_code", lambda: "f" * 64)
    monkeypatch.setattr("pytest_tdrs.harness.arms.one_shot._render", lambda *_: "A better prompt.")
    printed = sealed.tdrs("verify", status=1)
    assert "0002-run undetermined" in printed
    assert "one_shot regrades differently" in printed


@pytest.mark.parametrize("top", [".", ".."], ids=["at-the-top", "in-a-subfolder"])
def test_an_older_run_is_checked_at_its_own_commit_with_its_own_arm(office, monkeypatch, top):
    office.key = shutil.move(office.key, office.outside.with_suffix(".pem"))
    (office.root / "sealed_arm.py").write_text("def read(pack): return {'modality': 'DISCRETION'}")
    office.edit("pyproject.toml", '"domain_strict"]', '"sealed_arm:read"]\nmin_cells = 0')
    office.commit(top)
    office.plan()
    office.run("--record-mode=once")
    first = office.commit(top)
    office.edit("sealed_arm.py", "DISCRETION", "DIRECTION")
    assert "sealed_arm.py: it has changed" in office.tdrs("verify", status=1)
    office.add_pack()
    office.plan()
    office.run("--record-mode=once")
    office.commit(top)
    monkeypatch.setenv("PYTHONPATH", str(office.root), prepend=os.pathsep)
    printed = office.tdrs("verify")
    assert "0002-run measured" in printed
    assert f"checked at commit {first[:12]}" in printed
    assert office.git("status", "--porcelain", ".") == ""


def test_a_shallow_clone_verifies_the_latest_run_alone(sealed, monkeypatch):
    sealed.commit()
    sealed.add_pack()
    sealed.plan()
    sealed.run("--record-mode=once")
    sealed.commit()
    sealed.git("clone", "--depth=1", "-c", "core.autocrlf=true", sealed.root.as_uri(), "../clone")
    monkeypatch.chdir("../clone")
    printed = sealed.tdrs("verify")
    assert "0002-run unverifiable" in printed
    assert "--unshallow" in printed
    assert "0004-run measured" in printed
    verdict = printed.partition("Verified:")[2]
    assert "The older 0002-run is unverifiable" in verdict
    assert "Not checked: whether records were removed or replaced, since this clone" in verdict
    sealed.git("fetch", "--unshallow")
    assert sealed.tdrs("verify").endswith("Verified: the latest run, 0004-run, is measured.")


def test_a_gate_sealed_before_accounts_were_allowed_for_still_verifies(office):
    for _ in range(14):
        office.add_pack()
    for path in office.root.glob("corpus/*.txt"):
        path.write_text(re.sub(r"TRA-26-\d+", "TRA-26-0001", path.read_text()))
    office.edit("pyproject.toml", "one_shot]\nmin_cells = 0", "reader]\nbeat_floor = true")
    office.plan("--arm=reader", signed=False)
    office.run(signed=False, status=1)
    office.forge("0002-run", lambda record: record["body"].update(gate="passed"))
    assert "sealed as passed, and regrades as failed" in office.tdrs("verify", status=1)
    office.forge("0002-run", lambda record: record["provenance"].update(code="0" * 64))
    assert "0002-run, is measured" in office.tdrs("verify")
