import pytest

from pytest_tdrs.harness.reading import ABSTAINED, Cause, Reading
from pytest_tdrs.harness.reports.cells import root_of
from pytest_tdrs.harness.running.results import Result
from tests.standard.sample import TASK

PROVISION = "governing_provision"
UNUSABLE = Cause("id not in the pack")


@pytest.mark.parametrize(
    ("amiss", "said", "root"),
    [
        ({PROVISION: "wrong", "modality": "wrong"}, None, PROVISION),
        ({"modality": "wrong"}, None, "modality"),
        ({PROVISION: "wrong", "operative_words": "wrong"}, "it is not there", "operative_words"),
        ({PROVISION: "wrong", "operative_words": "wrong"}, None, PROVISION),
        ({PROVISION: "wrong", "conditions": "wrong"}, None, "conditions"),
        ({"conditions": "wrong", "conditions_verdict": "wrong"}, None, "conditions"),
        ({PROVISION: ABSTAINED, "modality": "wrong"}, None, "modality"),
        ({PROVISION: ABSTAINED, "reading_verdict": ABSTAINED}, None, PROVISION),
        ({PROVISION: ABSTAINED, "standard_source": UNUSABLE}, None, "standard_source"),
        ({PROVISION: "wrong", "standard_source": UNUSABLE}, None, "standard_source"),
    ],
)
def test_the_last_cell_points_to_what_explains_it(amiss, said, root):
    causes = {name: cause for name, cause in amiss.items() if cause != "wrong"}
    cells = dict.fromkeys(TASK.names, "right") | amiss | dict.fromkeys(causes, "undetermined")
    reading = Reading(**dict.fromkeys(TASK.names) | {"conditions": ()}, causes=causes)
    result = Result(reading=reading, cells=cells, grader_said=said)
    assert root_of(TASK.by_name[[*amiss][-1]], result) == root
