"""Works out all that a new project needs before any of it is written. It only ever adds."""

import re
from collections.abc import Iterable
from pathlib import Path
from string import Template
from typing import Any

from msgspec import Struct

from pytest_tdrs import files
from pytest_tdrs import strict_toml as toml
from pytest_tdrs.errors import TdrsError
from pytest_tdrs.trust.arms.prompt import shipped_template
from pytest_tdrs.trust.standard.rulebook import EDITIONS, Rulebook
from pytest_tdrs.trust.starter.names import free_file, free_folder, is_taken
from pytest_tdrs.trust.starter.samples import sample_corpus, template
from pytest_tdrs.trust.starter.workflow import WORKFLOW, workflow_text

_OWN_PYTEST_FILES = ("pytest.toml", ".pytest.toml", "pytest.ini", ".pytest.ini")
_PYTEST_TABLE = """
# Makes this folder pytest's root, even inside another project.
[tool.pytest]
minversion = "9.2"
"""


class Addition(Struct, frozen=True):
    name: str
    purpose: str
    texts: dict[Path, str]
    """What to append to each file, which need not exist yet."""


def plan(root: Path, source: str | None, edition: Rulebook) -> list[Addition]:
    """The settings come last, so that an interrupted run can simply be repeated."""
    theirs = _parsed(_text(root / "pyproject.toml"), root)
    # setuptools would take a plainly named folder for a second package, and refuse to build.
    packaged = "project" in theirs or (root / "setup.py").exists()
    sample = sample_corpus(edition)
    copies = {
        "rulebook.toml": _text(EDITIONS[edition.name]),
        "prompt.txt": _text(shipped_template(edition)),
        "my_arm.py": template("my_arm.py"),
    }
    corpus = free_folder(root, "corpus", sample, prefixed=packaged)
    snapshots = free_folder(root, "snapshots", {}, prefixed=packaged)
    cassettes = free_folder(root, "cassettes", {}, prefixed=packaged)
    rulebook, prompt, arm = (free_file(root, name, text) for name, text in copies.items())
    settings = Template(template("settings.toml")).substitute(
        corpus=corpus,
        snapshots=snapshots,
        cassettes=cassettes,
        rulebook=rulebook,
        prompt=prompt,
        module=Path(arm).stem,
    )
    if not _configures_pytest(root, theirs):
        settings += _PYTEST_TABLE
    _parsed(f"{_text(root / 'pyproject.toml')}\n{settings}", root)

    kept = [f"{corpus}/**", f"{snapshots}/**", f"{cassettes}/**", rulebook, prompt]
    attributes = [f"/{pattern} text=auto eol=lf" for pattern in kept]
    attributes.append(f"/{cassettes}/** linguist-generated gitlab-generated")
    packs = {root / corpus / name: text for name, text in sample.items()}
    additions = [
        Addition(f"{corpus}/", f"{len(sample) - 1} sample packs and their key", _absent(packs)),
        _new(root, arm, "the arm that is graded: edit it", copies["my_arm.py"]),
        _new(root, rulebook, "the rules", copies["rulebook.toml"]),
        _new(root, prompt, "what the one_shot arm sends to a model", copies["prompt.txt"]),
        _new(root, WORKFLOW.as_posix(), "the CI recipe", workflow_text(root, source)),
        _lines(root, ".gitignore", "keeps API keys out of git", [".env", ".venv/", "__pycache__/"]),
        _lines(root, ".gitattributes", "LF endings, and cassettes folded in reviews", attributes),
        Addition(
            "pyproject.toml", "the settings and the gate", {root / "pyproject.toml": settings}
        ),
    ]
    return [addition for addition in additions if addition.texts]


def write(addition: Addition) -> None:
    for path, text in addition.texts.items():
        if not path.exists():
            files.write_whole(path, text)
            continue
        # Appending in place keeps the file's bytes, permissions and links.
        with files.trying_to("write", path), path.open("a+b") as file:
            file.seek(0)
            old = file.read()
            gap = "" if not old else "\n" if old.endswith(b"\n") else "\n\n"
            file.write((gap + text).replace("\n", "\r\n" if b"\r\n" in old else "\n").encode())


def _absent(texts: dict[Path, str]) -> dict[Path, str]:
    return {path: text for path, text in texts.items() if not is_taken(path)}


def _new(root: Path, name: str, purpose: str, text: str) -> Addition:
    return Addition(name, purpose, _absent({root / name: text}))


def _lines(root: Path, name: str, purpose: str, lines: Iterable[str]) -> Addition:
    present = {line.strip() for line in _text(root / name).split("\n")}
    text = "".join(f"{line}\n" for line in lines if line not in present)
    return Addition(name, purpose, {root / name: text} if text else {})


def _configures_pytest(root: Path, pyproject: dict[str, Any]) -> bool:
    """If so, a table of ours would shadow or clash with theirs."""
    shared = "\n".join(_text(root / name) for name in ("tox.ini", "setup.cfg"))
    return (
        "pytest" in pyproject.get("tool", {})
        or any((root / name).exists() for name in _OWN_PYTEST_FILES)
        or bool(re.search(r"^\[(tool:)?pytest\]", shared, re.MULTILINE))
    )


def _text(path: Path) -> str:
    return files.read_text(path, limit=files.MEGABYTE) if path.exists() else ""


def _parsed(text: str, root: Path) -> dict[str, Any]:
    try:
        return toml.loads(text)
    except ValueError as error:
        raise TdrsError(
            f"cannot add [tool.tdrs] to it: {error}",
            where=files.shown(root / "pyproject.toml"),
            advice="Nothing was written. Write `tool` as ordinary tables, or use another folder.",
        ) from None
