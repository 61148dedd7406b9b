"""The date and commit of a run."""

from datetime import UTC, datetime
from pathlib import Path

from pytest_tdrs.git import ask_git
from pytest_tdrs.harness.running.results import RunStamp
from pytest_tdrs.harness.settings.project import Project


def origin_now(project: Project) -> RunStamp:
    commit = ask_git(project.root, "rev-parse", "--verify", "HEAD")
    today = datetime.now(UTC).date().isoformat()
    return RunStamp(today, commit or None, bool(commit) and _is_edited(project))


def _is_edited(project: Project) -> bool:
    """Reports do not count, or one replay would change the result of the next."""
    root, settings = project.root, project.settings

    def spelled(magic: str, *paths: Path | None) -> list[str]:
        return [f":({magic}){path}" for path in paths if path and path.is_relative_to(root)]

    written = (settings.json, settings.csv, settings.markdown, settings.html)
    reports = spelled("exclude,literal", *written)
    inputs = spelled("literal", project.corpus_folder(), settings.cassettes)
    return bool(
        ask_git(root, "status", "--porcelain", "--untracked-files=no", "--", ".", *reports)
        or (inputs and ask_git(root, "ls-files", "--others", "--exclude-standard", "--", *inputs))
    )
