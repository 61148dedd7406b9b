from types import SimpleNamespace

import pytest

from pytest_tdrs.harness.reports.cells import root_of
from pytest_tdrs.trust.standard.terms import FIELDS
from tests.standard.sample import TASK


@pytest.mark.parametrize(
    ("named", "amiss", "root"),
    [
        ("PRV-2", {"governing_provision": "wrong", "modality": "wrong"}, "governing_provision"),
        ("PRV-1", {"modality": "wrong"}, "modality"),
        ("PRV-2", {"governing_provision": "wrong", "operative_words": "wrong"}, "operative_words"),
        (None, {"governing_provision": "wrong", "operative_words": "wrong"}, "governing_provision"),
        ("PRV-1", {"conditions": "wrong", "conditions_verdict": "wrong"}, "conditions"),
        ("UNDETERMINED", {"governing_provision": "undetermined", "modality": "wrong"}, "modality"),
        (
            "UNDETERMINED",
            {"governing_provision": "undetermined", "reading_verdict": "undetermined"},
            "governing_provision",
        ),
    ],
)
def test_the_last_cell_points_to_what_explains_it(named, amiss, root):
    said = "it is not in the provision" if named and "operative_words" in amiss else None
    result = SimpleNamespace(cells=dict.fromkeys(FIELDS, "right") | amiss, grader_said=said)
    assert root_of(TASK.by_name[[*amiss][-1]], result) == root
