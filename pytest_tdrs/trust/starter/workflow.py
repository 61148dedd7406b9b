"""The CI recipe. The package is on no index, so a bare name could install a stranger's code."""

import json
import sys
from importlib.metadata import distribution
from pathlib import Path
from string import Template
from urllib.parse import urlsplit

WORKFLOW = Path(".github", "workflows", "tdrs.yml")
_TEMPLATE = Path(__file__).with_name("templates") / "workflow.yml"
_FORM = "git+https://HOST/OWNER/pytest-tdrs@COMMIT"


def installed_from() -> str | None:
    """The git URL and commit of this install, with no credential, if it came from one."""
    origin = json.loads(distribution("pytest-tdrs").read_text("direct_url.json") or "{}")
    if origin.get("vcs_info", {}).get("vcs") != "git":
        return None
    url = origin["url"]
    user, at, _ = urlsplit(url).netloc.rpartition("@")
    if at and user != "git":
        url = url.replace(f"{user}@", "", 1)
    inside = f"#subdirectory={origin['subdirectory']}" if "subdirectory" in origin else ""
    return f"git+{url}@{origin['vcs_info']['commit_id']}{inside}"


def workflow_text(root: Path, source: str | None) -> str:
    if source is None:
        note = f"FILL IN where CI gets pytest-tdrs, as in {_FORM}"
    elif _is_local(source):
        note = f"FILL IN a URL that CI can reach, if it cannot reach this one: {_FORM}"
    else:
        note = "Where CI gets pytest-tdrs: the commit that wrote this file."
    return Template(_TEMPLATE.read_text(encoding="utf-8")).substitute(
        source_note=note,
        source=json.dumps(source or ""),
        folder=json.dumps(root.relative_to(_repository(root)).as_posix(), ensure_ascii=False),
        python=f"{sys.version_info.major}.{sys.version_info.minor}",
    )


def workflow_chores(root: Path, source: str | None) -> list[str]:
    """What the user must do before the recipe can run."""
    chores = []
    if source is None or _is_local(source):
        chores.append(f"In {WORKFLOW.as_posix()}, set TDRS_SOURCE to a git URL that CI can reach.")
    if (top := _repository(root)) != root:
        chores.append(f"GitHub reads workflows only at the top: move it to {top / WORKFLOW}")
    return chores


def _is_local(source: str) -> bool:
    return source.startswith("git+file:")


def _repository(root: Path) -> Path:
    return next((folder for folder in (root, *root.parents) if (folder / ".git").exists()), root)
