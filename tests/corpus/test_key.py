import csv
import io
import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from pytest_tdrs.errors import TdrsError
from tests.corpus.samples import (
    HEADER,
    PAIRS,
    SHEET,
    SILENT,
    SILENT_ROW,
    STATED,
    STATED_ROW,
    found,
    load,
    with_json,
    with_sheet,
)

seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)


def saved(rows=None, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows or csv.reader(io.StringIO(SHEET)))
    return text.getvalue()


def labels(corpus):
    assert found(corpus.faults()) == []
    return [(corpus.labelled(r).expected, corpus.digests(r)) for r in corpus.paths]


SAME_SHEETS = {
    "plain": SHEET,
    "excel": "\ufeff" + saved(),
    "semicolons": saved(delimiter=";"),
    "sep line": "sep=;\n" + saved(delimiter=";"),
    "tabs": saved(delimiter="\t"),
    "quoted and padded": saved(quoting=csv.QUOTE_ALL).replace('","', '" , "'),
    "title and blank rows": "Labels, March\n\n" + SHEET.replace("\n", "\n,,,\n"),
    "header twice": f"{HEADER}\n{STATED_ROW}\n{HEADER}\n{SILENT_ROW}",
    "small letters": SHEET.lower(),
    "typed": SHEET.replace("_", " ").replace("WITHIN-STATED-WORDS", "Within stated words"),
    "no-break spaces": SHEET.replace(",", ",\N{NO-BREAK SPACE}"),
    "typographic": SHEET.replace("-", "\N{NON-BREAKING HYPHEN}").replace("PRV", "\uff30RV"),
    "columns reversed": saved([row[::-1] for row in csv.reader(io.StringIO(SHEET))]),
    "brackets": SHEET.replace(PAIRS, '"CP-PROTECTOR-CONSENT (PRV-2),\nCP-WRITTEN-REQUEST:PRV-1"'),
    "json list": saved([STATED, [*list(STATED.values())[:-1], json.dumps(STATED["conditions"])]])
    + SILENT_ROW,
    "pandas": saved([[*STATED, "reading_verdict"], STATED.values()])
    + "REQ-2,,,,,,[],INSTRUMENT-SILENT",
}


@pytest.mark.parametrize("form", SAME_SHEETS)
def test_a_sheet_as_people_save_it_is_the_json_key(folder, form):
    clean = labels(with_json(folder, STATED, SILENT))
    (folder / "gold.jsonl").unlink()
    assert labels(with_sheet(folder, SAME_SHEETS[form])) == clean


def test_a_json_key_may_spell_its_ids_as_a_word_processor_does(folder):
    clean = labels(with_json(folder, STATED, SILENT))
    typed = json.dumps(STATED | {"governing_document": "INST-1"}).replace("-", r"\u2013\u200b")
    assert labels(with_json(folder, json.loads(typed), SILENT)) == clean


def test_a_label_gives_the_derived_fields(folder):
    expected = with_sheet(folder, SHEET).labelled("REQ-1").expected
    assert [entry.provision for entry in expected.conditions] == ["PRV-2", "PRV-1"]
    assert expected.conditions_verdict == "CONDITIONS-OUTSTANDING"
    assert expected.documents == ("INST-1",)


def test_the_two_files_make_one_key_whatever_the_case_of_their_names(folder):
    (folder / "Gold.CSV").write_text(f"{HEADER}\n{SILENT_ROW}")
    assert len(labels(with_json(folder, STATED))) == 2
    assert "already has a row" in found(with_json(folder, STATED, SILENT).key_faults)[0]


@pytest.mark.parametrize("field", list(STATED)[1:])
def test_a_blank_cell_is_not_filled_in(folder, field):
    cells = dict(zip(STATED, STATED_ROW.split(","), strict=True)) | {field: ""}
    corpus = with_sheet(folder, saved([cells, cells.values()]) + SILENT_ROW)
    assert found(corpus.faults()) == [f"gold.csv:2: REQ-1: {field} is not filled in"]
    with pytest.raises(TdrsError, match="not filled in"):
        corpus.labelled("REQ-1")


def test_a_blank_row_is_not_silence(folder):
    corpus = with_sheet(folder, SHEET.replace("none", ""))
    assert found(corpus.faults()) == ["gold.csv:3: REQ-2: this row is not filled in"]


@pytest.mark.parametrize(
    ("review", "counts"),
    [
        ({}, True),
        ({"prefilled_by": "reader", "reviewed_by": "AB"}, True),
        ({"prefilled_by": "reader"}, False),
        *(({"reviewed_by": nobody}, False) for nobody in ("", " ", None, False, "no", "?", "n/a")),
    ],
)
def test_an_unreviewed_row_is_no_label(folder, review, counts):
    faults = found(with_json(folder, STATED | review, SILENT).faults())
    unreviewed = "gold.jsonl:1: REQ-1: this row is unreviewed, so its pack has no label"
    assert faults == ([] if counts else [unreviewed])


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (SHEET.replace("; ", ","), "gold.csv:2: REQ-1: this row has more cells than the header"),
        (
            SHEET.replace("conditions", "conditions,notes").replace("; ", ","),
            "gold.csv:2: REQ-1: the conditions run on into the next column",
        ),
        (SHEET.replace(PAIRS, f'"{PAIRS}'), "gold.csv:2: this row is not valid CSV"),
        (SHEET.replace(PAIRS, "x" * 140_000), "gold.csv:2: this row is not valid CSV"),
        (SHEET.replace(PAIRS, "CP-OTHER"), "gold.csv:2: REQ-1: conditions: 'CP-OTHER' is no list"),
        (SHEET.replace("modality", "Conditions"), "gold.csv:1: the column conditions appears"),
        (SHEET.replace("request", "id"), "gold.csv:1: no header row"),
        (SHEET + ",PRV-1", "gold.csv:4: this row has no request id"),
        (SHEET + "REQ-9,none", "gold.csv:4: REQ-9 has a key row but no pack"),
        (SHEET + "req-2,none", "gold.csv:4: REQ-2 already has a row"),
    ],
    ids=lambda value: value[-25:],
)
def test_a_bad_sheet_has_one_fault_that_names_the_cause(folder, text, fault):
    [only] = found(with_sheet(folder, text).faults())
    assert only.startswith(fault)


def test_a_row_is_placed_at_the_line_on_which_it_starts(folder):
    text = f'Title\n{HEADER},notes\n{STATED_ROW},"a\nb"\nREQ-2,,,,,,,"c\nd"'
    assert found(with_sheet(folder, text).faults())[0].startswith("gold.csv:5: REQ-2")


def test_a_sheet_in_another_encoding_is_named_and_not_blamed_on_the_packs(folder):
    (folder / "gold.csv").write_bytes(f"{SHEET}café".encode("cp1252"))
    assert found(load(folder).faults()) == ["gold.csv:4: the file is not UTF-8 text"]


def test_a_bad_json_line_hides_no_other(folder):
    (folder / "gold.jsonl").write_text(
        '{"request": "REQ-1", "request": "REQ-2"}\n'
        f"{json.dumps(STATED | {'Modality': 'OBLIGATION'})}\n{json.dumps(SILENT | {'format': 2})}"
    )
    assert found(load(folder).faults()) == [
        "gold.jsonl:1: this line is no JSON object: the key 'request' appears twice",
        "gold.jsonl:2: REQ-1: a field appears twice, in different spellings",
        "gold.jsonl:3: REQ-2: format is 2, and this release reads format 1",
    ]


def test_a_key_saved_as_one_json_list_is_one_fault(folder):
    (folder / "gold.jsonl").write_text(json.dumps([STATED, SILENT], indent=2))
    assert found(load(folder).faults()) == ["gold.jsonl:1: no line of this file is a JSON object"]


def assert_faults_and_labels_agree(corpus):
    faulty = any(fault.what.startswith("REQ-1: ") for fault in corpus.faults())
    try:
        expected = corpus.labelled("REQ-1").expected
    except TdrsError:
        assert faulty or "REQ-1" not in corpus.rows
    else:
        assert not faulty
        assert not expected.causes


@seeded
@given(
    st.integers(0, len(SHEET)), st.integers(0, 9), st.text(",;\"'\n\r\t\0[](){}: aé", max_size=5)
)
def test_a_damaged_sheet_gives_a_whole_label_or_a_fault(folder, at, cut, insert):
    assert_faults_and_labels_agree(with_sheet(folder, SHEET[:at] + insert + SHEET[at + cut :]))


@seeded
@given(
    st.dictionaries(
        st.sampled_from([*STATED, "documents", "case", "families", "reading_verdict", "format"]),
        st.recursive(
            st.sampled_from([None, True, 1.5, "", "PRV-3", "CP-OTHER", "UNDETERMINED"]),
            lambda inner: (
                st.lists(inner, max_size=2)
                | st.dictionaries(st.sampled_from(["condition", "provision"]), inner)
            ),
            max_leaves=4,
        ),
        max_size=3,
    )
)
def test_any_json_value_gives_a_whole_label_or_a_fault(folder, changes):
    assert_faults_and_labels_agree(with_json(folder, STATED | changes))
