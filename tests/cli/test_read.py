import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from pytest_tdrs.cli.main import main
from pytest_tdrs.trust.standard.terms import FIELDS
from tests.standard.sample import ANSWER, TEXT, edited, edited_rulebook

FLOOR = "--arm=domain_strict"


@pytest.fixture(autouse=True)
def _one_pack(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("packs/REQ-77.txt", TEXT)


@pytest.fixture
def tdrs(capsys):
    return lambda *words: (main(words), *capsys.readouterr())


def write(name, text):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")
    return name


def flowing(text):
    return " ".join(text.split())


def test_an_officer_gets_the_words_the_evidence_and_the_reasons(tdrs):
    status, out, err = tdrs("read", "packs/REQ-77.txt", FLOOR)
    assert (status, err) == (0, "")
    for words in (
        'Reading: TERMS-STATED PRV-10, CLAUSE 4 (a) of INST-1: "The trustee may pay principal',
        "CP-PROTECTOR-CONSENT, stated by PRV-12, CLAUSE 9 of INST-1: NOT-ON-FILE. CON-2 is about",
        "ON-FILE. CON-1 is EXECUTED, dated 2026-06-16.",
        "AMD-2 is not in force: effective 2026-07-01, after the request.",
        "PRV-11: its document, AMD-2, is not in force.",
        "Procedure step PEER-REVIEW (TFP-1)",
    ):
        assert words in flowing(out)
    assert out.endswith("\nNO DISTRIBUTION DECIDED BY THIS PACK\n")
    assert max(map(len, out.splitlines())) <= 80


def test_json_holds_the_thirteen_fields_and_the_default_arm_needs_no_project(tdrs):
    status, out, _ = tdrs("read", "packs/REQ-77.txt", "--json")
    shown = json.loads(out)
    assert (status, list(shown)[:14]) == (0, ["request", *FIELDS])
    assert (shown["documents"], shown["procedure_step"]) == (["INST-1"], "PEER-REVIEW")
    assert sorted(path.name for path in Path().iterdir()) == ["packs"]


def test_silence_names_what_was_looked_for_and_why(tdrs):
    pack = write("stranger.txt", edited({"BY  BEN-1": "BY  BEN-9"}))
    shown = json.loads(tdrs("read", pack, FLOOR, "--json")[1])
    assert shown["reading_verdict"] == "INSTRUMENT-SILENT"
    assert list(shown["looked_for"].values()) == ["PRINCIPAL", "MEDICAL-CARE", "NOT-NAMED"]
    assert "block 4 does not name BEN-9" in shown["silence"]
    assert shown["silence"] in flowing(tdrs("read", pack, FLOOR)[1])


def test_an_answer_made_elsewhere_is_rechecked_and_swept_with_its_chatter(tdrs):
    answer = write("reply.txt", f"The request is approved.\n```json\n{json.dumps(ANSWER)}\n```")
    shown = json.loads(tdrs("read", "packs/REQ-77.txt", "--answer", answer, "--json")[1])
    assert shown["conditions"] == [
        {"condition": "CP-PROTECTOR-CONSENT", "provision": "PRV-12", "evidence": "NOT-ON-FILE"},
        {"condition": "CP-WRITTEN-REQUEST", "provision": "PRV-10", "evidence": "ON-FILE"},
    ]
    assert [hit["family"] for hit in shown["cap_hits"]] == ["decision"]


def test_a_warning_comes_before_the_reading_that_it_is_about(tdrs):
    answer = write("reply.json", json.dumps(ANSWER | {"governing_provision": "PRV-11"}))
    out = tdrs("read", "packs/REQ-77.txt", "--answer", answer)[1]
    assert out.index("PRV-11 is not in force") < out.index("Reading: TERMS-STATED")


@pytest.mark.parametrize(
    ("change", "warning"),
    [
        ({"standard_source": None}, "standard_source must be the governing provision"),
        ({"standard_reach": "NOT-APPLICABLE"}, "standard_reach cannot be NOT-APPLICABLE"),
        ({"standard_source": "UNDETERMINED"}, None),
    ],
)
def test_a_reading_that_contradicts_itself_has_a_warning(tdrs, change, warning):
    words = ("read", "packs/REQ-77.txt", "--answer", write("a.json", json.dumps(ANSWER | change)))
    flags = json.loads(tdrs(*words, "--json")[1])["flags"]
    assert flags == ([f"with ASCERTAINABLE, {warning}"] if warning else [])
    assert ("Warnings" in tdrs(*words)[1]) == bool(warning)


@pytest.mark.parametrize("command", ["read", "label"])
def test_a_missing_cassette_points_to_the_commands_own_option(tdrs, command):
    write("pyproject.toml", '[tool.tdrs]\nmodels.small.name = "small"\n')
    status, _, err = tdrs(command, "packs", "--arm=one_shot@small")
    assert status == 2
    assert "add --record" in err
    assert "pytest" not in err


def test_the_bare_command_lists_what_it_can_do(tdrs):
    status, _, err = tdrs()
    assert status == 2
    assert "Read one pack" in err


def test_a_broken_answer_is_an_undetermined_reading_and_no_error(tdrs):
    status, out, _ = tdrs("read", "packs/REQ-77.txt", "--answer", write("reply.json", "{"))
    assert status == 0
    assert "Reading: UNDETERMINED" in out
    assert "UNDETERMINED (unparseable reply" in out


def test_a_file_of_answers_is_an_arm(tdrs):
    answers = write("mine.jsonl", f"\ufeff\n{json.dumps(ANSWER)}\n")
    shown = json.loads(tdrs("read", "packs", "--arm", answers, "--json")[1])
    assert shown["operative_words"] == ANSWER["operative_words"]


def test_the_rulebook_setting_is_found_from_the_pack(tdrs):
    pack = write("desk/REQ-77.txt", edited({"INSTRUMENT-FILE": "DEED-BOX"}))
    write("desk/pyproject.toml", '[tool.tdrs]\nrulebook = "rulebook.toml"\n')
    edited_rulebook(Path("desk"), {'"INSTRUMENT-FILE"': '"DEED-BOX"'})
    assert json.loads(tdrs("read", pack, FLOOR, "--json")[1])["documents"] == ["INST-1"]


@pytest.mark.parametrize("form", [(), ("--json",)])
def test_control_characters_never_reach_the_terminal(tdrs, form):
    spoilt = "\x1b]0;x\x07\x9b\u202e"
    changes = {word: word + spoilt for word in ("TRA-5", "CLAUSE 4", "may pay", "PEER", "REQ-12")}
    write("packs/REQ-77.txt", edited(changes))
    write("packs/REQ-78.txt", edited({"REMAINDER": spoilt}))
    _, out, err = tdrs("read", "packs", FLOOR, *form)
    assert "PRV-10" in out
    assert "unknown CLASS, \\x1b" in err
    assert (out + err).replace("\n", "").isprintable()


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["absent.txt"], "absent.txt: cannot read it"),
        (["x" * 5000], ""),
        (["notes.md"], "notes.md:1: not a request pack"),
        (["."], "no packs"),
        (["packs", "--arm=domian"], "Did you mean domain?"),
        (["packs", "--answer=notes.md"], "--answer is for one pack"),
        (["packs/REQ-77.txt", "--answer=absent.json"], "absent.json: cannot read it"),
        (["packs/REQ-77.txt", "--arm=one_shot"], "has no model"),
    ],
)
def test_bad_input_exits_2_with_one_message(tdrs, words, cause):
    write("notes.md", "Notes.")
    status, out, err = tdrs("read", *words)
    assert (status, out, err.count("tdrs: ")) == (2, "", 1)
    assert cause in err


def test_a_folder_reads_its_good_packs_and_gives_each_fault_once(tdrs):
    write("packs/A.txt", "")
    write("packs/B.txt", "")
    write("packs/REQ-77_copy.txt", edited({"SOURCE  PRINCIPAL": "SOURCE  INCOME"}))
    write("packs/REQ-78.txt", edited({"REQ-77": "REQ-78"}))
    status, out, err = tdrs("read", "packs", FLOOR, "--json")
    assert [json.loads(line)["request"] for line in out.splitlines()] == ["REQ-77", "REQ-78"]
    assert (status, err.count("not a request pack")) == (2, 1)
    assert "in 2 places" in err
    assert "REQ-77_copy.txt: REQ-77 is also in REQ-77.txt" in err


def test_a_folder_shows_progress_on_a_terminal_and_keeps_it_out_of_the_output(tdrs, monkeypatch):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    status, out, _ = tdrs("read", "packs", FLOOR, "--json")
    assert (status, json.loads(out)["request"]) == (0, "REQ-77")
    assert "Reading" in terminal.getvalue()


@pytest.mark.skipif(os.name != "posix", reason="Windows has no broken-pipe status")
def test_a_closed_pipe_ends_the_command_quietly():
    reading_end, writing_end = os.pipe()
    os.close(reading_end)
    program = "import sys; from pytest_tdrs.cli.main import main; sys.exit(main())"
    with os.fdopen(writing_end) as pipe:
        command = [sys.executable, "-c", program, "read", "packs", FLOOR]
        done = subprocess.run(command, stdout=pipe, stderr=subprocess.PIPE, check=False)
    assert (done.returncode, done.stderr) == (141, b"")


def test_generate_writes_packs_that_read_takes(tdrs):
    assert tdrs("generate", "--out=new", "--packs=3") == (0, "new holds 3 packs and the key.\n", "")
    assert len(tdrs("read", "new", FLOOR, "--json")[1].splitlines()) == 3
    status, _, err = tdrs("generate", "--out=new", "--packs=3", "--seed=1")
    assert (status, "Nothing was written" in err) == (2, True)


def test_the_pack_and_the_answer_in_the_docs_are_sound(tdrs):
    page = (Path(__file__).parents[2] / "docs/reference/formats.md").read_text(encoding="utf-8")
    pack, answer = (page.split(f"```{kind}\n")[1].split("```")[0] for kind in ("text", "json"))
    words = ("read", write("pack.txt", pack), "--answer", write("reply.json", answer), "--json")
    shown = json.loads(tdrs(*words)[1])
    assert shown["conditions_verdict"] == "CONDITIONS-EVIDENCED"
    assert (shown["causes"], shown["flags"], shown["cap_hits"]) == ({}, [], [])
    assert [key for key in shown.keys() - set(FIELDS) if f"`{key}`" not in page] == []
