"""Each way to alter the ledger itself."""

import shutil

import pytest

from tests.ledger.office import key_pair

RUN = "snapshots/ledger/0002-run/record.json"


def raise_the_score(record):
    arm = record["body"]["arms"]["one_shot"]
    arm["cells"] = dict.fromkeys(arm["cells"], "r" * 13)
    arm["figure"].update(whole=2, right=26, wrong=0, undetermined=0)


def test_an_edited_record_fails_its_checksum(sealed):
    sealed.edit(RUN, '"whole":0', '"whole":2')
    printed = sealed.tdrs("verify", status=1)
    assert f"{RUN}: its SHA-256" in printed
    assert "0002-run unverifiable" in printed
    assert RUN in sealed.tdrs("history", status=2)
    assert RUN in sealed.plan(status=2)


def test_a_changed_score_fails_its_signature_and_then_its_regrade(sealed):
    sealed.forge("0002-run", raise_the_score)
    assert f"{RUN}: the signature" in sealed.tdrs("verify", status=1)
    sealed.forge("0002-run", raise_the_score, sealed.key)
    assert f"{RUN}: one_shot regrades differently" in sealed.tdrs("verify", status=1)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda r: r["body"].update(gate="failed"), "regrades as passed"),
        (lambda r: r["body"]["arms"]["one_shot"].update(older_than_plan=1), "older_than_plan"),
        (lambda r: r["body"]["arms"]["one_shot"]["figure"].update(right=26), "sum of the cells"),
        (lambda r: r["body"]["cassettes"].popitem(), "was not sealed"),
        (lambda r: r["body"]["cassettes"].update({"../x": "0" * 64}), "not a readable record"),
        (lambda r: r["body"]["arms"].popitem(), "not the plan's"),
        (lambda r: r["body"].update(plan="0" * 64), "plan is not before it"),
        (lambda r: r["body"].update(adopted=True), "unknown field `adopted`"),
        (lambda r: r.update(format=2), "Upgrade pytest-tdrs"),
    ],
)
def test_even_the_key_holder_cannot_misstate_a_run(sealed, change, message):
    sealed.forge("0002-run", change, sealed.key)
    assert message in sealed.tdrs("verify", status=1)


def test_a_bar_lowered_afterwards_breaks_the_link(sealed):
    def lower(record):
        record["body"]["gates"]["domain_strict"] = record["body"]["gates"]["one_shot"]

    sealed.forge("0001-plan", lower, sealed.key)
    assert "0001-plan/record.json: this is not the record" in sealed.tdrs("verify", status=1)


def test_a_removed_record(sealed):
    sealed.run()
    shutil.rmtree(sealed.ledger / "0002-run")
    assert "record 0002, which comes before this, is missing" in sealed.tdrs("verify", status=1)


def test_reordered_records(sealed):
    sealed.run()
    for old, new in (("0002-run", "aside"), ("0003-run", "0002-run"), ("aside", "0003-run")):
        (sealed.ledger / old).rename(sealed.ledger / new)
    assert f"{RUN}: this is 0003-run" in sealed.tdrs("verify", status=1)


@pytest.mark.parametrize(
    "name",
    ["head.sha256", "public.pem", *(f"0002-run/record.{end}" for end in ("json", "sha256", "sig"))],
)
def test_a_removed_file(sealed, name):
    (sealed.ledger / name).unlink()
    assert f"snapshots/ledger/{name}: " in sealed.tdrs("verify", status=1)


def test_what_catches_a_removed_last_record(sealed):
    sealed.retire(2)
    receipt = sealed.digest("0003-retirement")
    sealed.tdrs("verify", "--head", receipt)
    sealed.commit()
    shutil.rmtree(sealed.ledger / "0003-retirement")
    assert "0003-retirement/record.json, is missing" in sealed.tdrs("verify", status=1)
    sealed.mend_head()
    sealed.commit()
    assert "git's history has this record" in sealed.tdrs("verify", status=1)
    sealed.run()
    assert "warning git's history has a 0003-retirement" in sealed.tdrs("verify")
    shutil.rmtree(sealed.root / ".git")
    assert "warning" not in sealed.tdrs("verify")
    assert "given with --head" in sealed.tdrs("verify", "--head", receipt, status=1)


def test_a_record_signed_again_with_another_key(sealed):
    theirs, public = key_pair(sealed.outside, "theirs")
    sealed.forge("0002-run", lambda record: None, theirs)
    assert f"{RUN}: the signature" in sealed.tdrs("verify", status=1)
    signer = public.read_text().splitlines()[1]
    sealed.forge("0002-run", lambda record: record.update(signer=signer), theirs)
    assert "signed by another key" in sealed.tdrs("verify", status=1)
    shutil.copy(public, sealed.ledger / "public.pem")
    assert "0001-plan/record.json: it should be signed" in sealed.tdrs("verify", status=1)


def test_a_record_stripped_of_its_signature(sealed):
    (sealed.ledger / "0002-run/record.sig").unlink()
    sealed.forge("0002-run", lambda record: record.update(signer=None))
    assert "but is unsigned" in sealed.tdrs("verify", status=1)


@pytest.mark.parametrize("signed", [True, False])
def test_without_git_only_an_independent_key_catches_a_ledger_made_anew(sealed, signed):
    shutil.rmtree(sealed.ledger)
    sealed.key, _ = key_pair(sealed.outside, "theirs")
    sealed.plan(signed=signed)
    sealed.run(signed=signed)
    assert ("signatures none" in sealed.tdrs("verify")) is not signed
    printed = sealed.tdrs("verify", "--public-key", sealed.public, status=1)
    assert "should be signed by the key given" in printed


def test_git_shows_that_the_key_holder_began_again_with_a_lower_bar(sealed):
    sealed.commit()
    assert "warning" not in sealed.tdrs("verify")
    shutil.rmtree(sealed.ledger)
    sealed.edit("pyproject.toml", "min_cells = 5", "min_cells = 1")
    sealed.plan()
    sealed.run()
    printed = sealed.tdrs("verify", "--public-key", sealed.public)
    assert "warning git's history has a 0001-plan" in printed


def test_an_unsigned_record_is_never_signed_later(office):
    assert "(unsigned)" in office.plan("--arm=domain_strict", signed=False)
    office.run(signed=False)
    office.plan("--arm=domain_strict")
    assert "0002-run measured gate passed unsigned" in office.tdrs("verify")
    assert "cannot vouch" in office.tdrs("verify", "--public-key", office.public, status=1)
    office.forge("0002-run", lambda record: None, office.key)
    assert "sealed without this file" in office.tdrs("verify", status=1)
