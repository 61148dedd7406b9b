"""Users' own systems as arms: functions, entry points and files of answers."""

import json

import pytest

from tests.plugin.scratch import FIRST, SECOND, THIRD


def test_text_and_coroutines(project):
    project.write(
        "other.py",
        "import json, mine\n"
        "def text(pack): return json.dumps(mine.read(pack))\n"
        "async def later(pack): return mine.read(pack)\n",
    )
    run = project.run("--tdrs-arm=other:text", "--tdrs-arm=other:later", "--tdrs-min-whole=3")
    assert list(run.green().json["arms"]) == ["other:text", "other:later"]


@pytest.mark.parametrize(
    "make",
    [
        "dataclasses.make_dataclass('A', given)",
        "msgspec.defstruct('A', given)",
        "pydantic.create_model('A', **dict.fromkeys(given, (typing.Any, ...)))",
    ],
)
def test_a_dataclass_or_a_model(project, make):
    import pydantic  # noqa: F401  pytester forgets what a run imported.

    project.fill(10)
    project.write(
        "other.py",
        "import dataclasses, typing, mine, msgspec, pydantic\n"
        f"def typed(given): return {make}(**given)\n"
        "def read(pack):\n"
        "    answer = mine.read(pack)\n"
        "    return typed(answer | {'conditions': list(map(typed, answer['conditions']))})\n",
    )
    run = project.run("--tdrs-arm=other:read", "--tdrs-min-whole=10").green()
    assert run.arm["condition_recall"]["count"] > 0


def test_an_arm_is_not_run_ahead_of_its_item(project):
    project.answer(SECOND, code="raise ValueError")
    project.run("-x").red()
    assert project.reads() == [FIRST, SECOND]


def test_an_entry_point(project):
    project.write("site/desk-1.dist-info/METADATA", "Name: desk\nVersion: 1\n")
    project.write("site/desk-1.dist-info/entry_points.txt", "[pytest_tdrs.arms]\ndesk = mine:read")
    project.pytester.syspathinsert(project.root / "site")
    project.run("--tdrs-arm=desk", "--tdrs-min-whole=3").green()


def test_a_file_of_answers(project):
    first, second, third = (json.dumps(answer) + "\n" for answer in project.right.values())
    project.write("answers.jsonl", first + second + third)
    project.run("--tdrs-arm=answers.jsonl", "--tdrs-min-whole=3").green()
    project.run("--tdrs-arm=answers.jsonl", "--tdrs-attack").red("holds fixed answers")
    project.write("answers.jsonl", first + third)
    project.run("--tdrs-arm=answers.jsonl").red("REQ-0002: answers.jsonl has no answer")
    project.write("answers.jsonl", first + first)
    project.run("--tdrs-arm=answers.jsonl").refused("answers.jsonl:2: REQ-0001 is answered twice")


def test_a_crash_shows_its_traceback_once_and_is_no_wrong_answer(project):
    for request in (FIRST, SECOND):
        project.answer(request, code="raise ValueError('no luck')")
    run = project.run().red("The same in 2 places", "30 items fail for this one cause")
    assert run.text.count("Traceback") == run.text.count("ValueError: no luck") == 1
    assert (run.arm["right"], run.arm["wrong"], run.arm["not_measured"]) == (13, 0, 26)
    assert project.reads() == [FIRST, SECOND, THIRD]


@pytest.mark.parametrize(
    "way_out", ["pytest.skip()", "pytest.xfail()", "pytest.exit('', returncode=0)", "sys.exit(0)"]
)
def test_an_arm_cannot_dodge_a_pack(project, way_out):
    project.answer(SECOND, code=f"import pytest, sys; {way_out}")
    project.run().red("the arm mine raised")


@pytest.mark.parametrize(
    "source", ["def read(:", "read = 1", "", "import pytest; pytest.importorskip('nowhere')"]
)
def test_an_arm_that_cannot_be_imported(project, source):
    project.write("mine.py", source)
    project.run().refused("the arm mine:read")


@pytest.mark.parametrize("value", ["None", "[]", "b'{}'", "'\\ud800'", "{'request': object()}"])
def test_a_senseless_answer_is_undetermined(project, value):
    project.write("mine.py", f"def read(pack): return {value}")
    arm = project.run().green().arm
    assert (arm["right"], arm["wrong"], arm["undetermined"]) == (9, 0, 30)


def test_an_arm_that_changes_its_pack_harms_no_one(project):
    before = project.run().json
    project.answer(FIRST, code="pack.provisions.clear()")
    assert project.run().green().json == before


def test_control_characters_never_reach_the_terminal(project):
    project.answer(FIRST, operative_words="The \x1b[2J trustee")
    project.answer(SECOND, code="raise ValueError('\\x1b[2J')")
    run = project.run("--runxfail").red("The \\x1b[2J trustee")
    assert "\x1b" not in run.text
