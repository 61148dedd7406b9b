import pytest

from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.corpus.folder import half_of, pack_files
from tests.corpus.samples import PACK, SILENT, STATED, found, with_json


def test_hidden_and_lock_files_are_not_packs(folder):
    for name in ("._REQ-1.txt", "~$REQ-1.txt", "notes.md", "REQ-3.TXT"):
        (folder / name).touch()
    assert list(pack_files(folder)) == ["REQ-1", "REQ-2", "REQ-3"]


@pytest.mark.parametrize(
    ("name", "cause"),
    [("absent", "no such folder"), (".", "no packs"), ("corpus/REQ-1.txt", "cannot list it")],
)
def test_a_folder_with_no_packs_is_refused(folder, name, cause):
    with pytest.raises(TdrsError, match=cause):
        pack_files(folder.parent / name)


def test_a_misnamed_pack_and_a_missing_row_are_both_found(folder):
    (folder / "REQ-2.txt").write_text(PACK)
    assert found(with_json(folder, STATED).faults()) == [
        "REQ-2.txt:1: the file holds REQ-1, but is named for REQ-2",
        "REQ-2.txt:1: the key has no row for this pack",
    ]


def test_cases_come_before_families(folder):
    rows = STATED | {"case": "Roof", "families": ["Hard"]}, SILENT | {"families": ["hard"]}
    assert list(with_json(folder, *rows).families.items()) == [
        ("roof", ["REQ-1"]),
        ("hard", ["REQ-1", "REQ-2"]),
    ]


def test_the_halves_never_move():
    assert [n for n in range(1, 13) if half_of(f"REQ-{n:04}") == "measure"] == [
        3,
        4,
        5,
        7,
        8,
        9,
        10,
        11,
    ]
