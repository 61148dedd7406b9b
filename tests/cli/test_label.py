import codecs
import csv
import io
import json
import re

import pytest

from pytest_tdrs.cli.main import main
from tests.corpus.samples import (
    HEADER,
    PACK,
    SILENT,
    SILENT_ROW,
    STATED,
    STATED_ROW,
    found,
    load,
    with_json,
    write_packs,
)
from tests.servers import StandIn


@pytest.fixture
def sheet(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "pyproject.toml").write_text('[tool.tdrs]\ncorpus = "corpus"\n')
    return write_packs(tmp_path / "corpus") / "gold.csv"


def rows_of(sheet):
    return list(csv.DictReader(io.StringIO(sheet.read_text(encoding="utf-8-sig"))))


def answers(sheet, *rows, name="a.jsonl"):
    (sheet.parents[1] / name).write_text("\n".join(map(json.dumps, rows)))
    return f"--arm={name}"


def test_a_new_sheet_has_blank_rows_context_and_a_guide(sheet, capsys):
    with_json(sheet.parent, SILENT)
    assert main(["label"]) == 0
    assert sheet.read_bytes().startswith(codecs.BOM_UTF8)
    [row] = rows_of(sheet)
    assert {column: cell for column, cell in row.items() if cell} == {
        "request": "REQ-1",
        "asked": "PRINCIPAL for HOUSING; requester is CURRENT",
        "distributive_in_force": "PRV-1",
        "purpose_in_force": "PRV-4",
        "administrative_in_force": "PRV-2",
    }
    out = capsys.readouterr().out
    assert all(f"\n  {column} " in out for column in [*list(STATED)[1:], "reviewed_by"])
    [fault] = found(load(sheet.parent).faults())
    assert fault == "gold.csv:2: REQ-1: this row is unreviewed and not filled in"
    before = sheet.read_bytes()
    assert main(["label"]) == 0
    assert sheet.read_bytes() == before


def test_a_confidential_sheet_holds_only_ids(sheet):
    with (sheet.parents[1] / "pyproject.toml").open("a") as settings:
        settings.write("confidential = true\n")
    assert main(["label"]) == 0
    assert {cell for row in rows_of(sheet) for cell in row.values()} == {"REQ-1", "REQ-2", ""}


def test_a_prefilled_row_is_a_label_once_it_is_reviewed(sheet):
    assert main(["label", answers(sheet, STATED, SILENT)]) == 0
    assert [row["prefilled_by"] for row in rows_of(sheet)] == ["a.jsonl"] * 2
    assert ["unreviewed" in fault for fault in found(load(sheet.parent).faults())] == [True] * 2
    sheet.write_bytes(sheet.read_bytes().replace(b",,a.jsonl", b",AB,a.jsonl"))
    digests = [load(sheet.parent).digests(r) for r in ("REQ-1", "REQ-2")]
    sheet.unlink()
    key = with_json(sheet.parent, STATED, SILENT)
    assert digests == [key.digests(r) for r in ("REQ-1", "REQ-2")]


def test_what_the_arm_did_not_settle_stays_blank(sheet):
    unsure = STATED | {"conditions": "UNDETERMINED", "modality": "=1+1"}
    assert main(["label", answers(sheet, unsure, SILENT | {"governing_provision": "PRV-9"})]) == 0
    first, second = rows_of(sheet)
    assert (first["standard_source"], first["modality"], first["conditions"]) == ("PRV-1", "", "")
    assert (second["governing_provision"], second["conditions"]) == ("", "")


def test_an_old_sheet_keeps_every_byte_and_its_permissions(sheet):
    old = f'Labels\r\nNotes;{HEADER.replace(",", ";")}\r\n\r\n"a;\nb";REQ-2;none'.encode()
    sheet.write_bytes(old)
    sheet.chmod(0o600)
    mode = sheet.stat().st_mode
    assert main(["label"]) == 0
    assert sheet.read_bytes() == old + b"\r\n;REQ-1;;;;;;\r\n"
    assert sheet.stat().st_mode == mode


def test_new_review_columns_leave_old_labels_standing(sheet):
    sheet.write_bytes(f'{HEADER},notes\nREQ-2,none,,,,,,"a\nb"\n'.encode())
    assert main(["label", answers(sheet, STATED)]) == 0
    assert sheet.read_text() == (
        f"{HEADER},notes,reviewed_by,prefilled_by\n"
        'REQ-2,none,,,,,,"a\nb",not recorded,\n'
        "REQ-1,PRV-1,DISCRETION,ASCERTAINABLE,PRV-1,WITHIN-STATED-WORDS,"
        "CP-PROTECTOR-CONSENT PRV-2; CP-WRITTEN-REQUEST PRV-1,,,a.jsonl\n"
    )
    assert load(sheet.parent).labelled("REQ-2").expected.reading_verdict == "INSTRUMENT-SILENT"


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@A1", "0012", "MAR-1"])
def test_an_id_stays_text_and_is_read_back(sheet, name):
    (sheet.parent / "REQ-1.txt").unlink()
    pack = PACK.replace("REQ-1", name).replace("PRV-1", name).replace("HOUSING", "A;=B1")
    (sheet.parent / f"{name}.txt").write_text(pack)
    label = json.loads(json.dumps(STATED).replace("REQ-1", name).replace("PRV-1", name))
    assert main(["label", answers(sheet, label, SILENT, name="=a.jsonl")]) == 0
    text = sheet.read_text(encoding="utf-8-sig")
    assert not re.search(r'[,;\n][ "]*[-=+@]', text)
    assert f"\n'{name},'{name}," in text
    assert load(sheet.parent).rows[name].values["governing_provision"] == name


@pytest.mark.parametrize(
    "content",
    [
        f'{HEADER}\nREQ-2,"none\n'.encode(),
        f"{HEADER}\n{SILENT_ROW}".encode("utf-16"),
        f"{HEADER}\n{SILENT_ROW},stray".encode(),
        f"{HEADER}\n{STATED_ROW.removeprefix('REQ-1')}".encode(),
        b"my notes",
    ],
    ids=["unclosed quote", "utf-16", "long row", "no id", "no header"],
)
def test_a_bad_sheet_is_left_as_it_is(sheet, capsys, content):
    sheet.write_bytes(content)
    assert main(["label", answers(sheet, STATED, SILENT)]) == 2
    assert sheet.read_bytes() == content
    assert re.search(r"corpus/gold\.csv:\d", capsys.readouterr().err)


def test_a_bad_pack_costs_only_its_own_row(sheet, capsys):
    (sheet.parent / "REQ-1.txt").write_text("Dear Sir")
    assert main(["label"]) == 2
    assert [row["request"] for row in rows_of(sheet)] == ["REQ-2"]
    assert "corpus/REQ-1.txt:1" in capsys.readouterr().err


def test_an_arms_crash_is_shown_once_and_fills_nothing(sheet, monkeypatch, capsys):
    (sheet.parents[1] / "falls_over.py").write_text("def read(pack):\n    return 1 / 0\n")
    monkeypatch.syspath_prepend(sheet.parents[1])
    assert main(["label", "--arm=falls_over:read"]) == 2
    assert capsys.readouterr().err.count("Traceback") == 1
    assert not sheet.exists()


def test_a_model_is_called_only_with_record(sheet, monkeypatch):
    with StandIn(lambda sent: json.dumps(STATED if "REQ-1" in sent.user else SILENT)) as server:
        monkeypatch.setenv("TDRS_BASE_URL", server.base_url)
        monkeypatch.setenv("TDRS_MODEL", "stand-in")
        assert main(["label", "--arm=one_shot"]) == 2
        assert not server.requests
        assert main(["label", "--arm=one_shot", "--record"]) == 0
    assert [(row["governing_provision"], row["prefilled_by"]) for row in rows_of(sheet)] == [
        ("PRV-1", "one_shot@stand-in"),
        ("none", "one_shot@stand-in"),
    ]
