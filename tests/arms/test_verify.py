import pytest

from pytest_tdrs.trust.arms.verify import objections
from pytest_tdrs.trust.generator.build import generate
from pytest_tdrs.trust.standard.ladder import climb
from pytest_tdrs.trust.standard.parser import parse_pack
from pytest_tdrs.trust.standard.recheck import recheck
from tests.arms.stand_ins import PACK, RIGHT, RULEBOOK, SILENT, STRANGERS_PACK

STANDARD = {"standard_kind", "standard_source", "standard_reach"}


def objected_to(answer, pack=PACK):
    return set(objections(recheck(answer, pack, RULEBOOK), pack, RULEBOOK))


def test_code_never_objects_to_a_right_reading():
    for planted in generate(seed=8):
        pack = parse_pack(planted.text, RULEBOOK)
        assert objected_to(climb(pack, planted.facts, RULEBOOK).answer, pack) == set()


@pytest.mark.parametrize(
    ("change", "fields"),
    [
        ({"governing_provision": "PRV-4"}, {"governing_provision"}),
        ({"governing_provision": "PRV-3"}, {"governing_provision"}),
        ({"modality": None}, {"modality"}),
        ({"modality": "PERHAPS"}, {"modality"}),
        ({"standard_source": "PRV-1"}, STANDARD),
        ({"standard_kind": "PURPOSE-IMPLIED"}, STANDARD),
        ({"standard_reach": "NOT-APPLICABLE"}, STANDARD),
        ({"standard_reach": "UNDETERMINED"}, {"standard_reach"}),
        ({"conditions": [{"condition": "CP-OTHER", "provision": "PRV-1"}]}, {"conditions"}),
        ({"operative_words": "the trustee may pay what it likes"}, {"operative_words"}),
        (SILENT | {"modality": "DISCRETION"}, {"modality"}),
    ],
)
def test_what_the_printed_pack_contradicts(change, fields):
    assert objected_to(RIGHT | change) == fields


def test_no_provision_reaches_a_requester_who_is_not_named():
    assert objected_to(RIGHT, STRANGERS_PACK) == {"governing_provision"}
    assert objected_to(SILENT, STRANGERS_PACK) == set()
