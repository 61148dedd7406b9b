import json
import subprocess

import pytest

from pytest_tdrs.cli.main import main
from pytest_tdrs.trust.generator.build import write_corpus
from pytest_tdrs.trust.standard.rulebook import SHIPPED

SETTINGS = """
[tool.tdrs]
corpus = "corpus"
arms = ["mine"]
arm.mine.answers = "answers.jsonl"
"""
OTHER = {"OBLIGATION": "DISCRETION", "DISCRETION": "OBLIGATION"}


class Project:
    def __init__(self, pytester, capsys):
        self.pytester, self.capsys, self.root = pytester, capsys, pytester.path
        write_corpus(self.root / "corpus", packs=8)
        self.key = self.root / "corpus" / "gold.jsonl"
        self.rows = [json.loads(line) for line in self.key.read_text().splitlines()]
        self.governed = [row["request"] for row in self.rows if row["modality"]]
        self.configure()
        self.answer()

    def configure(self, more=""):
        self.pytester.makepyprojecttoml(SETTINGS + more)

    def answer(self, *wrong):
        (self.root / "answers.jsonl").write_text(self._flipped(wrong))

    def relabel(self, request):
        self.key.write_text(self._flipped([request]))

    def _flipped(self, requests):
        rows = (
            row | {"modality": OTHER[row["modality"]]} if row["request"] in requests else row
            for row in self.rows
        )
        return "\n".join(map(json.dumps, rows))

    def save(self, name, *options):
        self.pytester.runpytest(f"--tdrs-json={name}", *options)

    def accept(self):
        assert self.pytester.runpytest("--tdrs-accept").ret == 0

    def commit(self):
        who = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
        for command in (["init", "-q"], ["add", "-A"], [*who, "commit", "-qm", "Start"]):
            subprocess.run(["git", *command], cwd=self.root, check=True)

    def compare(self, *arguments):
        self.capsys.readouterr()
        status = main(["compare", *arguments])
        return status, " ".join("".join(self.capsys.readouterr()).split())


@pytest.fixture
def project(pytester, capsys):
    return Project(pytester, capsys)


def test_it_lists_cells_fixed_and_broken(project):
    first, second = project.governed[:2]
    project.answer(first)
    project.save("a.json")
    project.answer(second)
    project.save("b.json")
    status, said = project.compare("a.json", "b.json")
    assert status == 0
    assert "1 fixed, 1 broken" in said
    assert f"fixed {first} modality: wrong to right" in said
    assert f"broken {second} modality: right to wrong" in said
    assert "no evidence of a difference" in said


def test_a_relabelled_or_changed_pack_is_counted_and_not_compared(project):
    relabelled, changed = project.governed[:2]
    project.save("a.json")
    project.relabel(relabelled)
    with (project.root / "corpus" / f"{changed}.txt").open("a") as pack:
        pack.write("One more line of memo.\n")
    project.save("b.json")
    _, said = project.compare("a.json", "b.json")
    assert "differs the corpus, the key" in said
    assert "6 packs; left out: 1 relabelled, 1 with changed text" in said
    assert "0 fixed, 0 broken" in said


def test_another_rulebook_is_refused_by_name(project):
    project.save("a.json")
    (project.root / "rules.toml").write_text(SHIPPED.read_text().replace("= 220", "= 200"))
    project.configure('rulebook = "rules.toml"')
    project.save("b.json")
    status, said = project.compare("a.json", "b.json")
    assert status == 2
    assert "the rulebooks or fields differ" in said


def test_other_graders_are_refused_by_name(project):
    project.save("a.json")
    run = (project.root / "a.json").read_text()
    (project.root / "b.json").write_text(run.replace('"graders": 1', '"graders": 2'))
    status, said = project.compare("a.json", "b.json")
    assert status == 2
    assert "the graders' versions differ (1 and 2)" in said


def test_a_baseline_is_compared_with_a_run_and_an_outage_is_not_a_break(project):
    project.accept()
    answers = project.root / "answers.jsonl"
    answers.write_text("\n".join(answers.read_text().splitlines()[2:]))
    project.save("b.json")
    _, said = project.compare("snapshots/baselines/corpus/mine.json", "b.json")
    assert "0 fixed, 0 broken" in said
    assert "outage 2 packs not measured" in said
    assert "has no answer for this pack" in said


def test_packs_that_were_not_selected_are_no_outage(project):
    project.accept()
    project.save("b.json", "-k", project.governed[0])
    _, said = project.compare("snapshots/baselines/corpus/mine.json", "b.json")
    assert "left out: 7 not run" in said
    assert "outage" not in said


def test_a_cell_that_flips_on_the_same_input_is_noise_and_a_steady_one_is_drift(project):
    flaky, steady = project.governed[:2]
    project.save("a.json")
    project.pytester.makepyfile(
        reader=f"""
        import json
        rows = {{row["request"]: row for row in map(json.loads, open("answers.jsonl"))}}
        asked = []

        def read(pack):
            asked.append(pack.request)
            first_time = asked.count(pack.request) == 1
            spoilt = pack.request == {steady!r} or (pack.request == {flaky!r} and first_time)
            return rows[pack.request] | ({{"modality": None}} if spoilt else {{}})
        """
    )
    project.save("b.json", "--tdrs-arm=reader:read", "--tdrs-repeat=2")
    _, said = project.compare("a.json", "b.json")
    assert "1 of the moved cells also flip on the same input; 1 moved steadily" in said
    assert f"{flaky} modality: right to wrong (noise)" in said
    assert f"{steady} modality: right to wrong (noise)" not in said


@pytest.mark.parametrize("text", ["", "[]", '{"format": 1}', '{"format": 2, "arm": "x"}'])
def test_a_file_that_is_no_result_is_named(project, text):
    (project.root / "a.json").write_text(text)
    status, said = project.compare("a.json", "a.json")
    assert status == 2
    assert said.startswith("tdrs: a.json:")


def test_against_a_ref_shows_what_the_branch_makes_worse(project):
    broken, relabelled = project.governed[:2]
    project.configure('gates.mine = { min_cells = "80%", fields.conditions.max_wrong = 0 }')
    project.accept()
    project.commit()
    assert project.compare("--against=HEAD") == (
        0,
        "corpus/mine: the baseline is unchanged Labels edited: none Gates lowered: none",
    )

    project.answer(broken)
    project.relabel(relabelled)
    project.configure("gates.mine = { min_cells = 70 }")
    project.accept()
    status, said = project.compare("--against=HEAD")
    assert status == 0
    assert f"broken {broken} modality: right to wrong" in said
    assert f"{relabelled} is relabelled: modality" in said
    assert "the gate mine min_cells is lowered from 80% to 70" in said
    assert "the gate mine fields.conditions.max_wrong is removed" in said


def test_against_a_ref_names_a_deleted_baseline_and_passes_over_a_raised_gate(project):
    project.configure("max_wrong = 9")
    project.accept()
    project.commit()
    (project.root / "snapshots/baselines/corpus/mine.json").unlink()
    project.configure("max_wrong = 8")
    _, said = project.compare("--against=HEAD")
    assert "the baseline is deleted" in said
    assert "Gates lowered: none" in said


@pytest.mark.parametrize("ref", ["no-such-branch", "--output=x"])
def test_an_unknown_ref_is_an_error(project, ref):
    project.commit()
    status, said = project.compare(f"--against={ref}")
    assert status == 2
    assert "git cannot read that ref" in said


def test_any_two_arms_of_one_run(project):
    project.save("a.json", *(f"--tdrs-arm={arm}" for arm in ("constant", "reader", "memo")))
    _, every = project.compare("a.json")
    assert "allowing for 3 comparisons" in every
    assert every.count(" over ") == 3
    status, said = project.compare("a.json", "--arm=constant", "--arm=reader")
    assert status == 0
    assert "reader against constant: 8 against 0: won 8, lost 0, p = 0.008" in said
    assert "reader over constant: +100%" in said
    assert "p = 0.023" in said
    assert said.count(" over ") == 1
    assert "Did you mean reader?" in project.compare("a.json", "--arm=raeder", "--arm=memo")[1]
    assert project.compare("a.json", "--arm=reader")[0] == 2


@pytest.mark.parametrize("from_the_first_release", [False, True])
def test_picked_packs_get_no_p_value(project, from_the_first_release):
    project.answer(*project.governed)
    project.save("a.json")
    project.answer()
    project.save("b.json", "-k", " or ".join(project.governed[:6]))
    if from_the_first_release:
        run = json.loads((project.root / "b.json").read_text())
        del run["ranking"], run["arms"]["mine"]["scope"]
        (project.root / "b.json").write_text(json.dumps(run))
    for files in (("a.json", "b.json"), ("b.json", "a.json")):
        _, said = project.compare(*files)
        assert "not tested" in said
        assert "p =" not in said
    project.save("c.json", "--tdrs-split=tune")
    assert "p =" in project.compare("a.json", "c.json")[1]


def test_a_corpus_cut_down_to_its_failures_gets_no_p_value(project):
    project.answer(*project.governed[:6])
    project.save("a.json")
    for row in project.rows:
        if row["request"] not in project.governed[:6]:
            (project.root / "corpus" / f"{row['request']}.txt").unlink()
    project.answer()
    project.save("b.json")
    assert "not tested" in project.compare("a.json", "b.json")[1]


@pytest.mark.parametrize(
    ("now", "said"),
    [
        ("no_worse_than = 'memo', margin = '6%'", "mine no_worse_than memo is widened from 5% to"),
        ("no_worse_than = 'memo', margin = '4.5%'", "Gates lowered: none"),
        ("no_worse_than = 'constant'", "the gate mine no_worse_than memo is removed"),
        ("", "the gate mine no_worse_than memo is removed"),
    ],
)
def test_against_a_ref_shows_a_looser_gate_on_another_arm(project, now, said):
    project.configure("gates.mine = { no_worse_than = 'memo' }")
    project.commit()
    project.configure(f"gates.mine = {{ {now} }}")
    assert said in project.compare("--against=HEAD")[1]
