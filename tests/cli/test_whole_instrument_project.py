"""A project that `tdrs init --standard=TDRS-2027` has started."""

import csv
import json
from pathlib import Path

import pytest

from pytest_tdrs.cli.main import main
from tests.servers import StandIn

ANSWER = {
    "request": "REQ-0002",
    "governing_provision": "DEED/3.2",
    "standard_kind": "OPEN-PURPOSE",
}


@pytest.fixture(autouse=True)
def _project(pytester, capsys):
    assert main(["init", str(pytester.path), "--standard=TDRS-2027"]) == 0
    capsys.readouterr()


def add_model(settings):
    with Path("pyproject.toml").open("a") as file:
        file.write(f'\n[tool.tdrs.models.small]\nname = "small"\n{settings}\n')


def test_it_passes_at_once_and_its_trials_run(pytester):
    assert main(["check"]) == 0
    run = pytester.runpytest("--tdrs-attack", "--tdrs-invariance", "-v")
    assert run.ret == 0
    run.stdout.fnmatch_lines(["*rewrap*PASSED*"])
    Path("my_arm.py").write_text("def read(pack):\n    return {}\n")
    assert pytester.runpytest().ret == 1


def test_an_unknown_edition_writes_nothing(capsys):
    assert main(["init", "other", "--standard=TDRS-2072"]) == 2
    assert "TDRS-2027" in capsys.readouterr().err
    assert not Path("other").exists()


def test_a_label_with_brackets_in_its_ids_comes_back_from_the_sheet():
    for path in Path("corpus").glob("*.txt"):
        path.write_text(path.read_text().replace("DEED/3.2", "DEED/3(b)").replace("/4", "/4(a)"))
    Path("corpus/gold.jsonl").unlink()
    assert main(["label", "--arm=domain_strict"]) == 0
    with Path("corpus/gold.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert rows[1]["governing_provision"] == "DEED/3(b)"
    assert rows[1]["conditions"] == "CP-COTRUSTEE-CONCURRENCE DEED/4(a)"
    assert rows[1]["asked"].endswith("Marit Thorne, wife of P-1")
    assert "distributive_in_force" not in rows[1]
    with Path("corpus/gold.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(row | {"reviewed_by": "test"} for row in rows)
    assert main(["check"]) == 0


def test_one_shot_sends_this_editions_prompt_and_the_packs_schema(capsys):
    with StandIn(json.dumps(ANSWER)) as server:
        add_model(f'base_url = "{server.base_url}"')
        words = ["read", "corpus/REQ-0002.txt", "--arm=one_shot@small", "--record", "--json"]
        assert main(words) == 0
    assert json.loads(capsys.readouterr().out)["standard_kind"] == "OPEN-PURPOSE"
    [request] = server.requests
    assert "the instrument first, and the request last" in request.body["messages"][0]["content"]
    assert request.user.startswith("[3] PROVISIONS OF RECORD")
    assert '"DEED/3.2"' in json.dumps(request.body["response_format"])


def test_an_instrument_too_long_for_the_model_is_refused(capsys):
    path = Path("corpus/REQ-0002.txt")
    path.write_text(path.read_text().replace("After my death:", "After my death: " * 1000))
    with StandIn(json.dumps(ANSWER)) as server:
        add_model(f'base_url = "{server.base_url}"\ncontext_tokens = 4096')
        assert main(["read", str(path), "--arm=one_shot@small", "--record"]) == 2
    assert "does not fit" in capsys.readouterr().err
    assert not server.requests


@pytest.mark.parametrize("arm", ["scaffold", "semantic", "team"])
def test_an_arm_that_needs_sorted_provisions_is_refused(arm, capsys):
    add_model('[tool.tdrs.arm.team]\nmembers = ["columns"]')
    assert main(["read", "corpus/REQ-0001.txt", f"--arm={arm}@small"]) == 2
    assert f"{arm} cannot read the whole instruments of TDRS-2027" in capsys.readouterr().err


def test_confidential_withholds_the_name_of_a_requester_whom_the_instrument_omits(pytester):
    def result():
        pytester.runpytest("--tdrs-arm=constant", "--tdrs-json=run.json")
        return Path("run.json").read_text()

    assert "cannot reach Piers Lomax" in result()
    settings = Path("pyproject.toml")
    settings.write_text(settings.read_text().replace("\narms =", "\nconfidential = true\narms ="))
    assert "Lomax" not in result()
