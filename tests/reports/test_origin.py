from datetime import UTC, datetime

import pytest

from pytest_tdrs.git import run_git
from pytest_tdrs.harness.reports.origin import origin_now
from pytest_tdrs.harness.settings.project import load_project
from tests.board.runs import commit_all, project_in


@pytest.mark.parametrize(
    ("written", "edited"),
    [
        ("run.json", False),
        ("an-earlier-run.json", False),
        ("corpus/REQ-0001.txt", True),
        ("corpus/REQ-9999.txt", True),
    ],
)
def test_inputs_count_as_edits_and_reports_do_not(tmp_path, written, edited):
    root = project_in(tmp_path, ["domain"], "json = 'run.json'", packs=1)
    (root / "run.json").write_text("")
    commit_all(root)
    (root / written).write_text("new")
    origin = origin_now(load_project(root, {}))
    assert (origin.commit, origin.edited) == (run_git(root, "rev-parse", "HEAD"), edited)


def test_a_project_outside_git_has_a_date_and_no_commit(tmp_path):
    before = datetime.now(UTC).date().isoformat()
    origin = origin_now(load_project(project_in(tmp_path, ["domain"], packs=1), {}))
    assert origin.commit is None
    assert before <= origin.date <= datetime.now(UTC).date().isoformat()
