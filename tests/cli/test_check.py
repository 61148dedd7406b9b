from pathlib import Path

from pytest_tdrs.cli.main import main
from pytest_tdrs.trust.standard.rulebook import SHIPPED
from tests.corpus.samples import SHEET, with_sheet, write_packs


def test_the_shipped_corpus_is_sound(capsys):
    assert main(["check", str(Path(__file__).parents[2] / "corpus")]) == 0
    assert "64 packs, no fault" in capsys.readouterr().out


def test_it_lists_the_faults_of_the_key_and_the_register(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    folder = write_packs(tmp_path / "corpus")
    with_sheet(folder, SHEET.replace("DISCRETION", "MAYBE") + "REQ-\x1b[2J,none\n")
    (folder / "requests.json").write_text('[{"request": "REQ-1", "source": "INCOME"}]')
    assert main(["check", "corpus"]) == 2
    lines = [line for line in capsys.readouterr().out.split("\n") if line.startswith("corpus")]
    assert lines == [
        "corpus/gold.csv:4: REQ-\\x1b[2J has a key row but no pack",
        "corpus/gold.csv:2: REQ-1: modality: 'MAYBE' is outside the vocabulary",
        "corpus/requests.json:1: source is given as INCOME, but the pack has PRINCIPAL",
        "corpus: 2 packs, 3 faults.",
    ]


def test_it_finds_the_projects_corpus_and_rulebook_from_anywhere(tmp_path, monkeypatch):
    root = tmp_path / "desk"
    root.mkdir()
    with_sheet(write_packs(root / "packs"), SHEET.replace("CP-PROTECTOR-CONSENT", "CP-NOD"))
    (root / "rules.toml").write_text(SHIPPED.read_text().replace("CP-PROTECTOR-CONSENT", "CP-NOD"))
    (root / "pyproject.toml").write_text('[tool.tdrs]\ncorpus = "packs"\nrulebook = "rules.toml"')
    for here, words in (("", ["desk"]), ("", ["desk/packs"]), ("desk/packs", []), ("desk", ["."])):
        monkeypatch.chdir(tmp_path / here)
        assert main(["check", *words]) == 0
