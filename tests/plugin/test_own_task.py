"""A user's own task, through the same doors as TDRS."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from pytest_tdrs.cli.main import main

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"
TRUST_WORDS = re.compile(
    r"(?i)trust(?!ed)|provision|instrument|distribut|beneficiar|TDRS-20|constant"
)
PETS = """
from datetime import date
from pytest_tdrs import UNDETERMINED, Field, Task, TextPack

FIELDS = [Field("name", "Who?", compare_as=str.casefold), Field("born", "When?", date | None)]

def words(pack):
    name, born = pack.text.split()[:2]
    return {"name": name.upper(), "born": born}

def name_only(pack):
    return {"name": pack.text.split()[0]}

TASK = Task(name="Pets", fields=FIELDS, floors={"name_only": name_only}, MORE)
"""


@pytest.fixture
def pets(project):
    def configure(more="", settings="", arms=("pets:words",), code=""):
        project.write("pets.py", PETS.replace("TASK =", f"{code}\nTASK =").replace("MORE", more))
        project.configure(f"task = 'pets:TASK'\n{settings}", arms=arms, corpus="pets")
        return project

    project.write("pets/a.txt", "Biscuit 2020-01-18")
    project.write("pets/b.txt", "Pepper none")
    project.write("pets/gold.csv", "request;name;born\na;Biscuit;18 January 2020\nb;Pepper;none\n")
    yield configure
    sys.modules.pop("pets", None)


def test_the_public_names_cost_little_to_import():
    code = "import sys; from pytest_tdrs import *; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout
    assert b"pytest_tdrs.harness.task" in loaded
    assert {b"pytest", b"httpx", b"yaml", b"jinja2"}.isdisjoint(loaded.split())


def test_the_invoices_have_no_word_of_trusts(project):
    shutil.rmtree(project.root / "corpus")
    shutil.copytree(EXAMPLES / "invoices", project.root, dirs_exist_ok=True)
    reports = ("--tdrs-html=board.html", "--tdrs-markdown=run.md")
    whole = project.run("-q", "--tdrs-strict", "--tdrs-detail", *reports).green("Invoices")
    failing = project.run("-q", "-k", "INV-06", "--runxfail").red("expected", "got")
    assert len(whole.arm["fields"]) == 5
    assert whole.arm["versus_floor"]["packs"] == 12
    shown = [whole.text, failing.text, project.read("run.md"), project.read("board.html")]
    texts = [re.sub(r"(?s)<(script|style|meta).*?(</\1>|>(?=\n))", "", text) for text in shown]
    assert TRUST_WORDS.findall(" ".join(texts)) == []
    assert len((EXAMPLES / "invoices" / "invoices.py").read_text("utf-8").splitlines()) < 100


@pytest.mark.parametrize("workers", [(), ("-n2",)])
def test_a_task_has_cells_baselines_and_pins(pets, workers):
    project = pets()
    assert project.accept(*workers).arm["whole"] == 2
    assert "born                 right         2020-01-18" in project.read(
        next(name for name in project.files() if name.endswith("verdicts.ambr"))
    )
    project.edit("pets.py", '"born": born', '"born": "2020-01-19"')
    run = project.run(*workers).red("born [pets:words] wrong (was right)", "got 2020-01-19")
    assert "pets/a.txt::born[pets:words]" in run.failed


def test_its_dates_stay_dates_in_a_spreadsheet(pets):
    project = pets()
    project.run("--tdrs-csv=cells.csv").green()
    assert "a,born,2020-01-18,2020-01-18,right" in project.read("cells.csv")


def test_its_floors_are_fixtures(pets):
    project = pets()
    test = "def test_it(floor_name_only, tdrs_gold): assert floor_name_only.name == tdrs_gold.name"
    project.write("test_floor.py", test)
    assert project.run("test_floor.py").green().counts == {"passed": 2}


def test_an_arm_gains_nothing_by_leaving_out_what_the_floor_answers(pets):
    project = pets(arms=["pets:dates"], code="def dates(pack): return {'born': None}")
    versus = project.run().green().arm["versus_floor"]
    assert (versus["ours"], versus["theirs"]) == (0, 2)


def test_a_vote_and_a_router_serve_any_task(pets):
    arms = """[tool.tdrs.arm.vote]\nmembers = ['pets:words', 'pets:again', 'name_only']
              [tool.tdrs.arm.router]\nmembers = ['name_only', 'pets:words']"""
    run = pets(settings=arms, arms=["vote", "router"], code="again = words").run().green()
    assert [score["whole"] for score in run.json["arms"].values()] == [2, 2]


def test_a_vote_grades_as_the_task_does_and_keeps_what_no_key_holds(pets):
    code = """FIELDS.append(Field('why', '?', role='unkeyed', grade=lambda r, *_: r.why == 'good'))
def good(pack): return words(pack) | {'why': 'good'}
def rex(pack): return words(pack) | {'name': 'Rex', 'why': 'bad'}
def loud(pack): return rex(pack) | {'name': 'REX'}
again = more = good"""
    members = [f"pets:{name}" for name in ("rex", "loud", "good", "again", "more")]
    settings = f"confidential = true\narm.vote.members = {members}"
    run = pets(settings=settings, arms=["vote"], code=code).run().green()
    assert run.arm["whole"] == 2
    alike, unlike, *_ = run.json["designs"]["overlaps"]["vote"]
    assert (alike["wrong"], alike["same_wrong"], unlike["wrong"]) == ([2, 2], 2, [2, 0])


def test_a_report_expects_nothing_of_a_field_that_no_key_holds(pets):
    code = """FIELDS.append(Field('why', '?', role='unkeyed', grade=lambda *_: 'Too short.'))
def terse(pack): return words(pack) | {'why': 'so'}"""
    project = pets(arms=["pets:terse"], code=code)
    report = project.pytester.runpytest("--runxfail", "--tdrs-field=why").stdout
    report.fnmatch_lines(["*why [[]pets:terse]  wrong", "  got       so"], consecutive=True)


def test_the_register_of_trusts_is_not_looked_for(pets):
    pets().write("pets/requests.json", "[1, 2]")
    assert main(["check"]) == 0


def test_a_right_list_has_all_its_entries_and_an_empty_one_is_a_value(pets):
    code = """FIELDS[0] = Field('name', '?', list[str], compare_as=len)
FIELDS[1] = Field('born', '?', list[date] | None)
def one(pack): return {'name': ['Rex'], 'born': []}"""
    run = pets(arms=["pets:one"], code=code).run("--runxfail")
    run.red("An empty list is not the same as no value.")
    assert run.arm["condition_recall"] == {"count": 2, "out_of": 2}


def test_a_task_may_parse_derive_sweep_explain_and_have_trials(pets):
    code = """
from pytest_tdrs.harness.task_parts import Changed, Explainer, Trials
class Card(TextPack, frozen=True, kw_only=True):
    size: int
FIELDS.append(Field("size", "How long?", int, role="free"))
def rude(pack): return words(pack) | {"name": "Bad dog"}
"""
    more = """parse=lambda text, at: Card(request=at[-5:-4] or at, text=text, size=len(text)),
        recheck=lambda answer, card: {"size": card.size},
        sweep=lambda texts, card: [("scolding", t) for t in texts if "Bad" in t],
        explainer=Explainer(why=lambda name, got, pack: [f"No pet is called {got.name}."]),
        trials=Trials(changes={"more": lambda card: Changed(card.text + " again")})"""
    run = pets(more, arms=["pets:rude"], code=code).run("--tdrs-invariance", "--runxfail")
    run.red("No pet is called Bad dog.", "scolding: Bad dog", "moved size")
    assert run.arm["fields"]["size"]["right"] == 2


def test_a_floor_that_raises_is_an_error_and_no_score(pets):
    project = pets(code="def name_only(pack): raise KeyError")
    run = project.run().red("the floor name_only raised KeyError at pets.py:")
    assert run.json["floors"]["name_only"]["not_measured"] == 4


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"code": "FIELDS.append(FIELDS[0])"}, "two fields are named name"),
        ({"code": "Field('cap', '?')"}, "cap already means something"),
        ({"code": "FIELDS.append(Field('x', '?', dict))"}, "the field x cannot have the type"),
        ({"code": "Field('total', int)"}, "pets.py:14: cannot import the task"),
        ({"code": "Field('x', '?', role='key')"}, "the role of x is not one of keyed"),
        ({"more": "version='2'"}, "`version` takes a value of type int, not '2'"),
        ({"code": "FIELDS = [Field('x', '?', role='free')]"}, "a field that its key holds"),
        ({"more": "floor_of_record='none'"}, "floor_of_record must name one"),
        ({"code": "Task = dict"}, "pets:TASK is not a Task"),
        ({"settings": "fields = ['pets:words']"}, "bad `fields`"),
        ({"settings": "attack = true"}, "the task Pets has no attack trials"),
        ({"arms": ["reader"]}, "unknown arm reader"),
    ],
)
def test_a_bad_task_is_refused_with_its_cause(pets, change, cause):
    pets(**change).run().refused(cause)


def test_confidential_withholds_its_values(pets):
    project = pets(settings="confidential = true")
    run = project.accept("--tdrs-html=board.html")
    stored = b"".join(project.files("snapshots").values()).decode()
    assert not re.search("(?i)biscuit|2020-01", run.text + json.dumps(run.json) + stored)
    assert run.arm["whole"] == 2


def graded_by(grade):
    return {"code": f"FIELDS[0] = Field('name', '?', grade=lambda got, key, pack: {grade})"}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (graded_by("(False, 'no')"), "the grader of name returned an unusable tuple"),
        (graded_by("0.1"), "the grader of name returned an unusable float"),
        (graded_by("int(pack.text)"), "the grader of name raised ValueError at pets.py:"),
        ({"code": "FIELDS[0] = Field('name', '?', compare_as=int)"}, "compare_as of name raised"),
        ({"more": "recheck=lambda said, pack: {'born': said['died']}"}, "recheck raised KeyError"),
        ({"more": "recheck=lambda said, pack: None"}, "recheck returned an unusable NoneType"),
        ({"more": "parse=lambda text, where: text"}, "parse returned an unusable str"),
        ({"more": "sweep=lambda texts, pack: [('no', 1)]"}, "Return (family, phrase) pairs"),
        ({"code": "FIELDS.append(Field('age', '?', role='derived'))"}, "recheck does not give it"),
    ],
)
def test_a_fault_in_the_tasks_code_is_an_error_that_quotes_no_pack(pets, change, cause):
    assert "Biscuit" not in pets(settings="confidential = true", **change).run().red(cause).text


def test_what_a_recheck_hands_on_is_still_read_by_its_type(pets):
    code = "def sure(pack): return words(pack) | {'confidence': 1, 'causes': 'none'}"
    project = pets("recheck=lambda said, pack: {**said}", arms=["pets:sure"], code=code)
    assert project.run().green().arm["whole"] == 2


@pytest.mark.parametrize(
    ("code", "more", "whole"),
    [
        ("def name_only(pack): return {'name': 'Pepper'} if pack.request == 'b' else None", "", 1),
        ("", "recheck=lambda said, pack: {'born': said.get('born')}", 2),
        (
            "FIELDS.append(Field('dated', '?', bool, role='derived'))",
            "recheck=lambda said, pack: {'dated': 'born' in said}",
            2,
        ),
    ],
)
def test_a_floor_is_never_scored_on_a_field_that_it_leaves_out(pets, code, more, whole):
    floor = pets(more, code=code).run().green().json["floors"]["name_only"]
    assert (list(floor["fields"]), floor["whole"]) == (["name"], whole)


@pytest.mark.parametrize(
    ("born", "outcome"),
    [("'18 Jan 2020'", "right"), ("'soon'", "undetermined"), ("UNDETERMINED", "undetermined")],
)
def test_a_field_is_derived_only_from_a_sound_value(pets, born, outcome):
    code = f"""FIELDS.append(Field('young', '?', bool, role='derived', follows=('born',)))
def one(pack): return {{'born': {born}}}"""
    more = "recheck=lambda said, _: {'young': (said.get('born') or date.max).year > 2019}"
    run = pets(more, arms=["pets:one"], code=code).run().green()
    assert run.arm["results"]["a"]["young"] == outcome


def test_a_floor_that_answers_nothing_is_an_error(pets):
    project = pets(code="def name_only(pack): return {'nmae': pack.text}")
    project.run().red("the floor name_only answers no field of any pack")


def test_confidential_withholds_what_a_grader_says_and_that_there_is_no_value(pets):
    project = pets(settings="confidential = true", **graded_by("f'not {pack.text}'"))
    run = project.run("--runxfail", "--tdrs-csv=cells.csv").red("name [pets:words] wrong")
    assert "Biscuit" not in run.text + json.dumps(run.json)
    assert "b,born,(withheld),(withheld),right" in project.read("cells.csv")


def test_confidential_gives_no_recall_of_a_list_that_it_withholds(pets):
    code = """FIELDS[0] = Field('name', '?', list[str])
def one(pack): return {'name': ['Biscuit']} if pack.request == 'a' else {}"""
    run = pets(settings="confidential = true", arms=["pets:one"], code=code).run().green()
    assert run.arm["condition_recall"] == {"count": 0, "out_of": 0}


@pytest.mark.parametrize("name", ["17", "scan (2) and more", "c\N{EN DASH}1"])
def test_a_pack_may_be_named_as_people_name_files(pets, name):
    code = """def echo(pack):
        return words(pack) | {'request': int(r) if (r := pack.request).isdigit() else r}"""
    project = pets(arms=["pets:echo"], code=code)
    (project.root / "pets/a.txt").rename(project.root / f"pets/{name}.txt")
    project.edit("pets/gold.csv", "\na;", f"\n{name};")
    assert project.accept().arm["whole"] == 2
    project.edit("pets.py", "name.upper()", "name.replace('Biscuit', 'Rex')")
    [selection] = re.findall("accept this: pytest -k '?(.+?)'? Verdict", project.run().red().text)
    project.run("-k", selection).red("got Rex", "Partial run")


def test_a_file_of_answers_may_give_an_id_as_a_number(pets):
    project = pets(arms=["given.jsonl"])
    (project.root / "pets/a.txt").rename(project.root / "pets/17.txt")
    project.edit("pets/gold.csv", "\na;", "\n17;")
    project.write("given.jsonl", '{"request": 17, "name": "Biscuit"}\n{"request": "b"}')
    assert project.run().green().arm["right"] == 1


def test_a_baseline_from_other_graders_is_said_to_be_so(pets):
    pets().accept()
    pets("version=2").run().green("accepted under other rules, fields or graders")


def test_a_graders_words_name_their_field_if_there_are_several(pets):
    code = "FIELDS[:] = [Field(n, '?', grade=lambda *_, n=n: n[0]) for n in ('name', 'born')]"
    pets(code=code).run("--runxfail").red("In name, n; in born, b.")


def test_a_derived_value_need_not_be_of_its_fields_type(pets):
    code = """from fractions import Fraction
FIELDS += [Field(name, '?', int, role='free') for name in ('half', 'third')]"""
    project = pets("recheck=lambda said, pack: {'half': 0.5, 'third': Fraction(1, 3)}", code=code)
    assert project.run().green().arm["whole"] == 2


def test_a_prefilled_list_comes_back_from_the_sheet(pets, tdrs):
    code = """FIELDS[:] = [Field('toys', '?', list[str] | None)]
def name_only(pack): return {'toys': ['rope; red', '-1'] if pack.request == 'a' else []}"""
    project = pets(arms=["name_only"], code=code)
    (project.root / "pets/gold.csv").unlink()
    tdrs("label", "--arm=name_only")
    project.write("pets/gold.csv", project.read("pets/gold.csv").replace(",,name", ",me,name"))
    assert project.run().green().arm["whole"] == 2


def test_a_derived_list_or_set_matches_its_own_pin(pets):
    code = "FIELDS += [Field(name, '?', list[str], role='free') for name in ('row', 'heap')]"
    project = pets("recheck=lambda _, p: {'row': [*p.text], 'heap': {*p.text}}", code=code)
    project.accept()
    project.run("--tdrs-strict").green()


def test_the_commands_serve_it(pets, tdrs):
    project = pets()
    project.accept()
    project.write("pets/c.txt", "Moss 03/02/2021")
    assert "born When? Give a date, as YYYY-MM-DD, or none." in tdrs("label", "--arm=pets:words")
    assert "c;MOSS;;;pets:words" in project.read("pets/gold.csv")
    assert "c: born is not filled in" in tdrs("check", status=2)
    assert "name Biscuit born UNDETERMINED" in tdrs("read", "pets/a.txt")
    assert "0 broken" in tdrs("compare", "run.json", "run.json")
    assert "Wrote" in tdrs("board", "run.json", "--out=board.html")


def test_a_key_saved_again_by_a_spreadsheet_is_not_relabelled(pets):
    project = pets()
    project.accept()
    project.edit("pets/gold.csv", "18 January 2020", "1/18/2020")
    project.run("--tdrs-strict").green()


def test_the_ledger_seals_the_tasks_own_file(pets, tdrs):
    project = pets(settings="min_whole = 2")
    tdrs("seal", "plan", "--operator=desk", "--max-calls=0", "--allow-host=localhost")
    tdrs("seal", "run")
    assert "Verified" in tdrs("verify")
    project.edit("pets.py", "Who?", "Whom?")
    assert "pets.py: it has changed since it was sealed" in tdrs("verify", status=1)
