import json
import tomllib
from types import SimpleNamespace

import pytest
import yaml

from pytest_tdrs.cli.main import main
from pytest_tdrs.trust.starter import workflow

THEIRS = {
    "pyproject.toml": b'[project]\r\nname = "theirs"  # no final newline',
    ".gitignore": b"build/",
    ".gitattributes": b"*.png binary\n",
    "tests/test_theirs.py": b"def test_theirs():\n    assert 1 + 1 == 2\n",
    "corpus/poem.txt": b"Not a pack.",
    "snapshots/page.ambr": b"theirs",
    "cassettes/call.yaml": b"theirs",
    "prompt.txt": b"theirs",
    "my_arm.py": b"",
}
GIT = {"vcs_info": {"vcs": "git", "commit_id": "abc123"}}


def contents(root):
    found = (path for path in root.rglob("*") if path.is_file())
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in found}


def lay_out(root, texts):
    for name, content in texts.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content)


def test_a_new_project_passes_inside_another_and_its_gate_can_fail(pytester, monkeypatch):
    pytester.makeini("[pytest]\ntestpaths = elsewhere")
    assert main(["init", "evals/desk"]) == 0
    assert pytester.runpytest("evals/desk").ret == 0
    monkeypatch.chdir("evals/desk")
    (pytester.path / "evals/desk/my_arm.py").write_text("def read(pack):\n    return {}\n")
    run = pytester.runpytest()
    assert run.ret == 1
    run.stdout.fnmatch_lines(["*mine min_cells: 36 right cells of 156*"])


def test_an_existing_project_keeps_its_bytes_and_its_tests(pytester):
    theirs = THEIRS | {"pytest.ini": b"[pytest]\ntestpaths = tests\n"}
    lay_out(pytester.path, theirs)
    assert main(["init", "."]) == 0
    accepted = pytester.runpytest("--tdrs-accept", "-v")
    assert accepted.ret == 0
    accepted.stdout.fnmatch_lines(["tests/test_theirs.py::test_theirs PASSED*", "Gate: passed*"])
    after = contents(pytester.path)
    extended = {name for name in theirs if after[name] != theirs[name]}
    assert extended == {"pyproject.toml", ".gitignore", ".gitattributes"}
    assert all(after[name].startswith(theirs[name]) for name in extended)
    shared = ("corpus/", "snapshots/", "cassettes/")
    assert {name for name in after if name.startswith(shared)} <= theirs.keys()
    assert b"\n" not in after["pyproject.toml"].replace(b"\r\n", b"")
    assert {b"build/", b".env"} <= set(after[".gitignore"].split())
    [generated] = (line for line in after[".gitattributes"].splitlines() if b"linguist-gen" in line)
    assert generated.split()[0].endswith(b"cassettes/**")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("pyproject.toml", b"[tool.pytest.ini_options]\ntestpaths = ['tests']"),
        ("tox.ini", b"[pytest]\n"),
        ("setup.cfg", b"[tool:pytest]\n"),
    ],
)
def test_their_pytest_settings_are_not_shadowed(tmp_path, name, content):
    lay_out(tmp_path, {name: content})
    assert main(["init", str(tmp_path)]) == 0
    tool = tomllib.loads((tmp_path / "pyproject.toml").read_text())["tool"]
    assert set(tool.get("pytest", {})) <= {"ini_options"}


def test_a_rerun_changes_nothing_and_finishes_an_interrupted_one(tmp_path):
    assert main(["init", str(tmp_path)]) == 0
    whole = contents(tmp_path)
    for name in ("pyproject.toml", "corpus/REQ-0003.txt"):
        (tmp_path / name).unlink()
    assert main(["init", str(tmp_path)]) == 0
    assert contents(tmp_path) == whole
    (tmp_path / "my_arm.py").write_text("# mine")
    assert main(["init", str(tmp_path)]) == 0
    assert contents(tmp_path) == whole | {"my_arm.py": b"# mine"}


@pytest.mark.parametrize("content", [b"[project", b"tool = {a = 1}", b"[tool.tdrs]\nrepeat = 2"])
def test_settings_that_cannot_be_extended_stop_everything(tmp_path, capsys, content):
    lay_out(tmp_path, {"pyproject.toml": content})
    assert main(["init", str(tmp_path)]) == 2
    assert contents(tmp_path) == {"pyproject.toml": content}
    assert "pyproject.toml: " in capsys.readouterr().err


@pytest.mark.parametrize(
    ("origin", "source", "to_fill_in"),
    [
        (None, "", True),
        ({"url": "file:///a.whl", "archive_info": {}}, "", True),
        (GIT | {"url": "file:///src"}, "git+file:///src@abc123", True),
        (GIT | {"url": "https://me:pw@git.example/a"}, "git+https://git.example/a@abc123", False),
        (GIT | {"url": "ssh://git@git.example/a"}, "git+ssh://git@git.example/a@abc123", False),
    ],
)
def test_the_recipe_installs_only_from_a_git_url(
    tmp_path, monkeypatch, capsys, origin, source, to_fill_in
):
    installed = SimpleNamespace(read_text=lambda name: origin and json.dumps(origin))
    monkeypatch.setattr(workflow, "distribution", lambda name: installed)
    assert main(["init", str(tmp_path)]) == 0
    text = (tmp_path / workflow.WORKFLOW).read_text()
    recipe = yaml.safe_load(text)
    install, gate = (step["run"] for step in recipe["jobs"]["eval"]["steps"] if "run" in step)
    assert recipe["env"]["TDRS_SOURCE"] == source
    assert '"pytest-tdrs @ ${TDRS_SOURCE:?' in install
    assert gate == "pytest --tdrs-strict --block-network"
    assert ("FILL IN" in text) == ("TDRS_SOURCE" in capsys.readouterr().out) == to_fill_in


def test_below_a_repositorys_top_the_recipe_says_where_to_run(tmp_path, capsys):
    (tmp_path / ".git").mkdir()
    assert main(["init", str(tmp_path / "evals")]) == 0
    recipe = yaml.safe_load((tmp_path / "evals" / workflow.WORKFLOW).read_text())
    assert recipe["jobs"]["eval"]["defaults"]["run"]["working-directory"] == "evals"
    assert "move it to" in capsys.readouterr().out
    assert not (tmp_path / ".github").exists()
