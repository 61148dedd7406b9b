"""The fixtures for users' own tests."""

from tests.plugin.scratch import SECOND


def test_each_fixture_follows_the_pack(project):
    project.spoil(SECOND)
    project.write(
        "test_own.py",
        """
def test_modality(tdrs_pack, tdrs_gold, tdrs_reading):
    assert tdrs_pack.request in tdrs_pack.text
    assert tdrs_reading["modality"] == tdrs_gold.modality

def test_floors(tdrs_pack, tdrs_floors, floor_constant, floor_columns, floor_domain,
                floor_domain_strict, floor_memo):
    assert tdrs_floors == dict(constant=floor_constant, columns=floor_columns, memo=floor_memo,
                               domain=floor_domain, domain_strict=floor_domain_strict)
    assert floor_memo.request == tdrs_pack.request
""",
    )
    run = project.run("-k", "test_own").red()
    assert run.failed == ["test_own.py::test_modality[REQ-0002]"]
    assert run.counts["passed"] == 5


def test_a_reading_for_each_arm_is_shared_with_the_cells(project):
    project.write("test_own.py", "def test_it(tdrs_reading): assert tdrs_reading.modality")
    project.run("-v", "--tdrs-arm=mine", "--tdrs-arm=memo").green(
        "test_it[REQ-0003-mine] PASSED", "test_it[REQ-0003-memo] PASSED"
    )
    assert project.reads() == list(project.right)


def test_a_test_may_choose_its_packs(project):
    project.write(
        "test_own.py",
        """
import pytest

@pytest.mark.parametrize("tdrs_pack", ["REQ-0002", "REQ-0020"], indirect=True)
def test_it(tdrs_gold):
    assert tdrs_gold.modality == "OBLIGATION"
""",
    )
    run = project.run("test_own.py").red("the corpus has no pack REQ-0020")
    assert run.counts == {"passed": 1, "errors": 1}


def test_a_missing_cassette_is_an_error_in_plain_words(project, server):
    project.write("test_own.py", "def test_it(tdrs_reading): pass")
    run = project.run("test_own.py").red("the cassette is missing", "--record-mode=once")
    assert run.counts == {"errors": 3}
    assert "fixtures.py" not in run.text


def test_a_right_reading_equals_the_key_and_can_be_stored(project):
    project.write(
        "test_own.py",
        """
import json, pickle, pytest

@pytest.mark.parametrize("tdrs_pack", ["REQ-0002"], indirect=True)
def test_it(tdrs_gold, tdrs_reading):
    unkeyed = ("operative_words", "cover_note", "confidence")
    assert tdrs_reading | {name: tdrs_gold[name] for name in unkeyed} == tdrs_gold
    assert pickle.loads(pickle.dumps(tdrs_gold)) == tdrs_gold
    assert json.dumps(tdrs_gold.causes) == "{}"
""",
    )
    assert project.run("test_own.py").green().counts == {"passed": 1}
