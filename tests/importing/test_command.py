"""`tdrs import`, from the sheets to the packs."""

import csv
import re
import shlex
import subprocess
import sys
from datetime import date, datetime
from pathlib import Path

import openpyxl
import pytest

from pytest_tdrs.cli.main import main
from pytest_tdrs.trust.importing.formats import EXAMPLE
from pytest_tdrs.trust.standard.parser import load_pack
from pytest_tdrs.trust.standard.rulebook import shipped_rulebook
from tests.importing.data.make import SHEETS

REQUESTS = (
    "request,account,date,requested_by,source,category\nR-1,Reed,2027-01-05,Ann Reed,income,gift\n"
)
DOCUMENTS = "document,file,kind,status,effective\nWILL,will.txt,instrument,executed,2001-02-03\n"
DATA = Path(__file__).with_name("data")


@pytest.fixture
def tdrs(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])  # A command adds its project, with its my_arm.py.

    def run(command, status=0):
        code = main(shlex.split(command))
        printed = "".join(capsys.readouterr())
        assert code == status, printed
        return printed

    return run


@pytest.fixture
def imported(tdrs):
    """Saves these sheets as CSV files, and imports them."""

    def run(options="", status=0, **sheets):
        Path("will.txt").write_text("1. Pay the income to Ann.\n\n2. Keep the capital.\n")
        for name, text in ({"requests": REQUESTS, "documents": DOCUMENTS} | sheets).items():
            Path(f"{name}.csv").write_text(text, encoding="utf-8")
        return tdrs(f"import . --out out {options}", status)

    return run


def pack(request):
    return load_pack(Path(f"out/{request}.txt"), shipped_rulebook("TDRS-2027"))


def texts_in(folder):
    return {path.name: path.read_text(encoding="utf-8") for path in Path(folder).iterdir()}


def test_the_page_leads_from_the_example_to_a_passing_gate(tdrs, monkeypatch):
    page = (Path(__file__).parents[2] / "docs/documents.md").read_text(encoding="utf-8")
    for step in re.findall(r"(?ms)^\$ (.*?)(?=^\$ |^```)", page):
        command, *shown = step.splitlines()
        if command == "tdrs check":
            fill_in_the_key(page)
        if command == "pytest -q --tdrs-accept":
            settings = Path("pyproject.toml")
            for old, new in re.findall(r"(?m)^-(.*\n)((?:\+.*\n)+)", page):
                settings.write_text(settings.read_text().replace(old, new.replace("+", "")))
        if command.startswith("cd "):
            monkeypatch.chdir(command.removeprefix("cd "))
        elif command.startswith("tdrs "):
            printed = tdrs(command.removeprefix("tdrs "))
        else:
            run = subprocess.run(command, shell=True, capture_output=True, text=True)
            assert run.returncode == 0, run.stdout
            printed = run.stdout
        assert [line for line in shown if line not in printed] == []
    assert "Gate: passed" in printed

    arm = Path("my_arm.py")
    arm.write_text(arm.read_text().replace('== {"may"}', '== {"shall"}'))
    run = subprocess.run(["pytest", "-q"], capture_output=True, text=True)
    assert (run.returncode, "Gate: FAILED" in run.stdout) == (1, True)

    key = Path("corpus/gold.csv")
    key.write_text(key.read_text().replace("TRUST/3.1", "Section 3.1"))
    assert "Use a provision of the pack: TRUST/3.1" in tdrs("check", 2)


def fill_in_the_key(page):
    table = re.findall(r"(?m)^\| ((?:request|REQ-\d) \|.*) \|$", page)
    columns, *answers = (line.split(" | ") for line in table)
    path = Path("corpus/gold.csv")
    rows = list(csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()))
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        for row, answer in zip(rows, answers, strict=True):
            writer.writerow(row | dict(zip(columns, answer, strict=True)) | {"reviewed_by": "me"})


def test_each_sheet_reaches_the_pack_whichever_way_it_was_saved(tdrs):
    tdrs("import --example papers")
    tdrs("import papers/desk.xlsx --out out")
    tessa = pack("REQ-2")
    assert (tessa.request_date, tessa.source, tessa.category) == (
        date(2027, 2, 15),
        "PRINCIPAL",
        "HOUSING",
    )
    assert (tessa.requester_class, tessa.person.relation) == (
        "REMAINDER",
        "daughter of ADA-MARLOWE",
    )
    assert [(e.kind, e.person) for e in tessa.events] == [
        ("BIRTH", "JUN-MARLOWE"),
        ("DEATH", "ADA-MARLOWE"),
    ]
    assert [(r.id, r.kind) for r in tessa.records] == [("CON-1", "PROTECTOR-CONSENT")]
    assert pack("REQ-3").records == ()
    assert pack("REQ-3").memo == "Jun has quoted Section 3.3."
    assert "Study Costs of any grandchild" in tessa.provisions["AMD-1/1"].text

    Path("papers/desk.ods").write_bytes((DATA / "desk.ods").read_bytes())
    for name, text in SHEETS.items():
        Path(f"papers/Desk - {name.title()}.csv").write_text(text.replace("|", ";"))
    for source in ("papers/desk.ods", "papers"):
        assert "0 new packs, 0 replaced, 3 unchanged" in tdrs(f"import {source} --out out")


def test_a_workbook_as_a_person_types_it(tdrs):
    Path("will.txt").write_text("1. Pay.")
    book = openpyxl.Workbook()
    for title, rows in {
        "Requests ": [
            [],
            [None, "Requests for January"],
            [
                None,
                "Request ID",
                "Account",
                "Request date",
                "Requester",
                "Source",
                "Category",
                "Sum",
            ],
            [
                None,
                1001,
                "Reed Family Account",
                datetime(2027, 1, 5, 9),
                "Ann",
                "Corpus",
                "Health",
                5,
            ],
        ],
        "Documents 2027": [
            ["Document #", "File:", "Kind *", "Status", "Effective"],
            ["WILL", "will.txt", "Instrument", "Executed", "3 Feb 2001"],
            ["COD", "will.txt", "Amendment", "Draft"],
        ],
        "Procedure": [
            ["Revision", "Effective", "Step", "Status"],
            [1, date(2020, 1, 1), "Peer review", "Published"],
        ],
    }.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save("desk.xlsx")
    assert 'The column "Sum" of requests is not read' in tdrs("import desk.xlsx --out out")
    made = pack("1001")
    assert (made.request_date, made.source, made.category, made.procedure.step) == (
        date(2027, 1, 5),
        "PRINCIPAL",
        "MEDICAL-CARE",
        "PEER-REVIEW",
    )
    assert [d.effective for d in made.documents] == [date(2001, 2, 3), None]

    book["Requests "]["D4"] = None
    book.save("desk.xlsx")
    assert "sheet Requests , row 4: the date cell is empty" in tdrs("import desk.xlsx --out out", 2)


def test_all_faults_are_listed_with_their_rows_and_nothing_is_written(imported):
    printed = imported(
        status=2,
        requests=REQUESTS
        + "r-1,Reed,03/04/2027,Ann,incme,gift\n../R-3,Reed,2027-01-05,Ann,income,gift\n"
        + "R-4,Reed,2027-01-05,Reed, Ann,income,gift\n",
        documents=DOCUMENTS + "COD,will.txt,amendment,,\nTWO,lost.pdf,amendment,executed,\n",
        people="name,class\nAnn Reed,current\n",
        events="date,kind,person\n2020-01-01,death,Anne Reed\n",
        records="record,request,kind,status,date\nC-1,R-9,written request,served,2027-01-01\n",
    )
    for fault in [
        "requests.csv:3: r-1 is also at requests.csv:2",
        "requests.csv:3: under date, the date 03/04/2027 is ambiguous",
        "requests.csv:3: unknown source, INCME\n  Did you mean INCOME?",
        'requests.csv:4: the request "../R-3" cannot be an id',
        "requests.csv:5: the row has more cells than the header",
        "documents.csv:3: the status cell is empty",
        "documents.csv:4: the effective cell is empty",
        "documents.csv:4: lost.pdf: cannot read it",
        "events.csv:2: the people sheet has no Anne Reed\n  Did you mean Ann Reed?",
        "records.csv:2: the requests sheet has no R-9",
        "10 faults, so nothing was written",
    ]:
        assert fault in printed
    assert not Path("out").exists()


@pytest.mark.parametrize(
    ("sheets", "fault"),
    [
        ({"requests": REQUESTS.replace("source", "fund")}, "no column is headed source"),
        ({"requests": "a,b\n1,2\n"}, "no row has the headings request, account"),
        ({"events": "date,kind,person\n2020-01-01,death,\n"}, "the person cell is empty"),
        ({"documents": ""}, "documents.csv: the sheet has no rows"),
        ({"requests": REQUESTS + "R-2,Vale,2027-01-05,Bo,income,gift"}, "names no account"),
        (
            {
                "documents": DOCUMENTS
                + "".join(f"{n},will.txt,restatement,executed,2020-01-01\n" for n in "AB")
            },
            "requests.csv:2: its pack would be refused: the restatements A and B tie",
        ),
    ],
)
def test_a_sheet_that_cannot_be_used_says_why(imported, sheets, fault):
    assert fault in imported(status=2, **sheets)
    assert not Path("out").exists()


def test_an_accounts_papers_reach_only_its_own_packs(imported):
    Path("deed.txt").write_text("1. Pay Bo.")
    imported(
        requests=REQUESTS + "R-2,Vale,2027-01-05,Bo Vale,income,gift\n",
        documents="document,account,file,kind,status,effective\n"
        "D,reed.,will.txt,instrument,executed,2001-02-03\n"
        "D,Vale,deed.txt,instrument,executed,2001-02-03\n",
        people="Name,Account\nAnn Reed,Reed\nBo Vale,Vale\nCy Orr,Orr\n",
        events="date,kind,person,account\n2020-01-01,death,Cy Orr,Orr\n",
    )
    texts = texts_in("out")
    assert "ORR" not in "".join(texts.values()).upper()
    assert ("Ann" in texts["R-1.txt"], "Bo" in texts["R-1.txt"]) == (True, False)
    assert ("Ann" in texts["R-2.txt"], "Pay Bo." in texts["R-2.txt"]) == (False, True)


def test_likely_slips_that_would_change_an_answer_are_pointed_out(imported):
    printed = imported(
        requests=REQUESTS.replace("gift", "educaton"),
        people="name\nAnne Reed\n",
        records="record,request,kind,status,date\nC-1,R-1,written request,signed,2027-01-01\n",
    )
    printed = " ".join(printed.split())
    assert "no grant reaches them. Did you mean Anne Reed?" in printed
    assert "the category EDUCATON. Did you mean EDUCATION?" in printed
    assert "C-1 meets no condition: it is SIGNED" in printed


def test_a_grant_that_turns_on_a_death_is_pointed_out_until_one_is_listed(imported):
    assert "turns on" not in imported()
    Path("deed.txt").write_text("1. Keep it.\n\n2. After the Settlor's death, pay Ann.")
    sheets = {"documents": DOCUMENTS.replace("will.txt", "deed.txt"), "people": "name\nAnn Reed"}
    printed = " ".join(imported("--replace", **sheets).split())
    assert "WILL/2 turns on a death" in printed
    assert "counts as not having happened" in printed
    events = "date,kind,person\n2020-01-01,death,Ann Reed"
    assert "turns on" not in imported("--replace", events=events, **sheets)


def test_a_curled_apostrophe_makes_no_other_person_or_account(imported, tdrs):
    requests = REQUESTS.replace("Ann Reed", "Perpetua O'Reed-Vantongeren").replace(",Reed", ",O'R")
    people = "name,account\nPerpetua O\u2019Reed-Vantongeren,O\u2019R\nBo Reed,O'R"
    assert "*" not in imported(requests=requests, people=people)
    asked = "by Perpetua O\u2019Reed-Vantongeren (PERPETUA-O-REED-VANTONGEREN), on 2027-01-05"
    assert asked in " ".join(tdrs("read out/R-1.txt").split())


def test_an_accent_stored_apart_from_its_letter_gives_the_same_id(imported):
    imported(people="name\nAnn Reed\nIne\u0300s Reed")
    assert "IN\u00c8S-REED" in pack("R-1").people


def test_both_parents_are_given_by_id(imported):
    imported(people="name,relation\nAnn Reed,daughter of Bo Reed and cy orr\nBo Reed\nCy Orr\nBo")
    assert pack("R-1").person.relation == "daughter of BO-REED and CY-ORR"


def test_importing_again_adds_packs_and_overwrites_only_when_told(imported):
    imported()
    first = texts_in("out")
    more = REQUESTS + "R-2,Reed,2027-01-06,Ann Reed,income,gift\n"
    assert "1 new pack, 0 replaced, 1 unchanged" in imported(requests=more)

    Path("out/R-1.txt").write_text(first["R-1.txt"] + "My own note.\n")
    edited = texts_in("out")
    more += "R-3,Reed,2027-01-07,Ann Reed,income,gift\n"
    assert "it would change R-1.txt" in imported(status=2, requests=more)
    assert texts_in("out") == edited

    assert "left as they are: R-2.txt" in imported("--replace")
    assert texts_in("out") == edited | first


def test_the_example_overwrites_nothing(tdrs):
    Path("desk.xlsx").write_text("mine")
    assert "it would change desk.xlsx" in tdrs("import --example .", 2)
    assert texts_in(".") == {"desk.xlsx": "mine"}


def test_packs_do_not_go_into_a_corpus_of_the_other_edition(tdrs):
    tdrs("import --example papers")
    assert "tdrs init --standard=TDRS-2027" in tdrs("import papers/desk.xlsx", 2)
    tdrs("init .")
    assert "this is not a TDRS-2027 corpus" in tdrs("import papers/desk.xlsx", 2)


def test_without_the_extra_it_says_what_to_install(tdrs, monkeypatch):
    monkeypatch.setitem(sys.modules, "pdfplumber", None)
    assert "pytest-tdrs[import]\n  Run: python -m pip install pdfplumber" in tdrs("import a.pdf", 2)


@pytest.mark.parametrize("path", [*sorted(EXAMPLE.iterdir()), DATA / "old.doc", None])
def test_tdrs_read_points_here(tdrs, path):
    name = path.name if path else "will.txt"
    Path(name).write_bytes(path.read_bytes() if path else b"1. Pay the income to Ann.")
    assert "tdrs import --example DIR" in tdrs(f"read {name}", 2)
