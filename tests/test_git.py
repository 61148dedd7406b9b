import os

import pytest

from pytest_tdrs.git import GitRefused, check_out, run_git


@pytest.fixture
def project(tmp_path, monkeypatch):
    """A committed folder below the top of its repository."""
    for name in [name for name in os.environ if name.startswith("GIT_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    root = tmp_path / "repository" / "project"
    root.mkdir(parents=True)
    (root / "file").write_text("then")
    run_git(root.parent, "init")
    run_git(root, "add", ".")
    run_git(root, "-c", "user.name=Test", "-c", "user.email=t@example.invalid", "commit", "-mA")
    return root


def test_a_copy_has_the_commits_files_and_leaves_staged_work_alone(project, tmp_path):
    (project / "file").write_text("now")
    run_git(project, "add", ".")
    assert (check_out(project, "HEAD", tmp_path) / "file").read_text() == "then"
    assert run_git(project, "status", "--porcelain") == "M  project/file"


def test_a_folder_that_the_commit_lacks_has_no_copy(project, tmp_path):
    (project / "newer").mkdir()
    assert not check_out(project / "newer", "HEAD", tmp_path).exists()


def test_an_unknown_commit_is_refused_in_gits_words(project, tmp_path):
    with pytest.raises(GitRefused, match="nowhere"):
        check_out(project, "nowhere", tmp_path)
