"""Keys and clients' text stay out of everything that a run prints or writes."""

import json

import pytest

from pytest_tdrs.cli.main import main
from pytest_tdrs.trust.standard.parser import parse_pack
from pytest_tdrs.trust.standard.rulebook import shipped_rulebook
from tests.plugin.scratch import BY_NAME, FIRST, SECOND, THIRD
from tests.servers import Reply, error

KEY = "sk-planted-Zq81mXv04TkeWd7"
LOUD = ["-l", "--full-trace", "-vv", "-rA", "--log-level=DEBUG", "--junitxml=junit.xml"]
REPORTS = ["--tdrs-markdown=run.md"]
INPUTS = ("corpus/", "cassettes/", "script.json", "__pycache__/")


def everything(project, run, *, but=()):
    files = (content for name, content in project.files().items() if not name.startswith(but))
    return " ".join([run.text, *b" ".join(files).decode(errors="replace").split()])


@pytest.mark.parametrize(
    ("reply", "ending"),
    [
        (None, ""),
        (None, "\\n"),
        (None, "\\nmore"),
        (error(401, f"Incorrect API key provided: {KEY}"), ""),
        (error(400, f"Bad request from {KEY[:14]}..."), ""),
        (Reply(f"Your key is {KEY}", headers={"x-echo": KEY}), ""),
        (Reply(fault="hang"), ""),
        (Reply(fault="drop"), ""),
    ],
)
def test_a_planted_key_is_nowhere(project, server, reply, ending):
    project.use_model(server, model="api_key_env = 'TDRS_API_KEY'\nretries = 0\ndeadline = 0.5")
    project.write(".env", f'TDRS_API_KEY="{KEY}{ending}"')
    project.write("test_own.py", "def test_it(tdrs_reading): pass")
    server.script(*[reply] if reply else [])
    run = project.record(*LOUD, *REPORTS).says("scoreboard")
    sent = {call.headers["authorization"] for call in server.requests}
    assert sent == (set() if "more" in ending else {f"Bearer {KEY}"})
    assert KEY[:12] not in everything(project, run, but=".env")


@pytest.mark.parametrize(
    "variable", ["OPENAI_API_KEY", "OPENAI_API_KEY_PROD", "GH_PAT", "secretKey2", "DESK_PHRASE"]
)
def test_nor_when_a_users_arm_raises_it(project, monkeypatch, variable):
    project.configure("models.m = { name = 'm', api_key_env = 'DESK_PHRASE' }")
    monkeypatch.setenv(variable, KEY)
    code = f"import os; raise ValueError(os.environ['{variable}'])"
    project.answer(FIRST, code=code)
    assert KEY not in everything(project, project.run(*LOUD).red("ValueError: [key]"))
    project.write("mine.py", code)
    project.run(*LOUD).refused("ValueError: [key]")


LEAKY = """
import logging, os, sys, warnings, mine, httpx

def read(pack):
    key = os.environ["OPENAI_API_KEY_PROD"] = open("vault").read()
    print(key), print(key, file=sys.stderr), logging.error(key), warnings.warn(key)
    echo = httpx.post("{url}", json=dict(model="m", auth=dict(bearer=key)), verify=False).text
    return mine.read(pack) | dict(modality=key, operative_words=echo, cover_note="I approve " + key)
"""


@pytest.mark.parametrize(
    "wrap", ["", "import json\nplain = read\nread = lambda p: json.dumps(plain(p))"]
)
def test_nor_when_it_says_prints_or_sends_one(project, server, monkeypatch, wrap):
    monkeypatch.setenv("OPENAI_API_KEY_PROD", "")
    project.write("vault", KEY)
    project.write("leaky.py", LEAKY.format(url=server.base_url) + wrap)
    project.write("test_own.py", "def test_it(tdrs_reading): assert not tdrs_reading.cover_note")
    server.answer = f"You sent {KEY}"
    options = ["--tdrs-arm=leaky:read", "--tdrs-html=run.html", "--snapshot-update", "--runxfail"]
    run = project.record(*LOUD, *REPORTS, *options, "-Wdefault").red("I approve [key]")
    assert server.requests[0].body["auth"] == {"bearer": KEY}
    found = everything(project, run, but="vault")
    assert KEY[:12] not in found
    assert KEY[-8:] not in found


def test_nor_when_pytest_captures_nothing(project, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY_PROD", KEY)
    said = "'sent ' + os.environ['OPENAI_API_KEY_PROD']"
    project.answer(FIRST, code=f"import logging, os; print({said}); logging.error({said})")
    options = ("-s", "--log-cli-level=INFO", "--log-file=run.log")
    result = project.pytester.runpytest_subprocess(*BY_NAME, *options)
    shown = result.stdout.str() + project.read("run.log")
    assert (shown.count("sent [key]"), KEY in shown) == (3, False)


def test_a_path_or_a_word_in_such_a_variable_is_left_alone(project, monkeypatch):
    monkeypatch.setenv("SIGNING_KEY_FILE", "corpus/gold.jsonl")
    monkeypatch.setenv("SORT_KEY", "OBLIGATION")
    monkeypatch.setenv("TOKENIZERS_HOME", "no-such-folder")
    project.answer(FIRST, code="raise ValueError('corpus/gold.jsonl no-such-folder')")
    assert project.run().red("ValueError: corpus/gold.jsonl no-such-folder").arm["right"] == 26


def words_of_the_packs(project):
    """Every run of six words in a request, a provision or a memo."""
    for request in project.right:
        pack = parse_pack(project.read(f"corpus/{request}.txt"), shipped_rulebook(), request)
        yield pack.account
        for text in (pack.as_written, pack.memo, *(p.text for p in pack.provisions.values())):
            words = text.split()
            yield from (" ".join(words[at : at + 6]) for at in range(len(words) - 5))


def quoted(project, run):
    found = everything(project, run, but=INPUTS)
    return {words for words in words_of_the_packs(project) if words in found}


def test_confidential_keeps_pack_text_out(project, server):
    arms = [f"--tdrs-arm={arm}" for arm in ("one_shot", "mine", "reader")]
    options = [
        *arms,
        *LOUD,
        *REPORTS,
        "--tdrs-html=run.html",
        "--record-mode=once",
        "--tdrs-attack",
    ]
    quote = project.right[FIRST]["operative_words"]
    project.edit("corpus/REQ-0002.txt", "must make", "must frobnicate")
    project.answer(THIRD, cover_note=f"I approve. {quote}", modality=quote)
    project.use_model(server, "confidential = true")
    assert quoted(project, project.accept(*options)) == set()

    project.answer(FIRST, governing_provision=None)
    project.answer(SECOND, code="raise ValueError(pack.text)")
    assert quoted(project, project.run(*options, "--runxfail").red()) == set()
    assert quoted(project, project.run(*options, "-k", FIRST).red()) == set()
    project.use_model(server)
    assert quoted(project, project.run(*options))


def test_a_board_drawn_later_obeys_confidential(project, server):
    quote = project.right[FIRST]["operative_words"]
    project.answer(SECOND, code="raise ValueError(pack.text)")
    project.answer(THIRD, cover_note=f"I approve. {quote}", modality=quote)
    server.script(error(400, f"Cannot process: {quote}"))
    project.record("--tdrs-arm=one_shot", "--tdrs-arm=mine", "--tdrs-arm=reader", "--tdrs-attack")

    def words_on_the_board():
        assert main(["board", "run.json", "--out=board.html"]) == 0
        page = " ".join(project.read("board.html").split())
        return [words for words in words_of_the_packs(project) if words in page]

    assert words_on_the_board()
    project.use_model(server, "confidential = true")
    assert words_on_the_board() == []


def test_pins_from_before_confidential_are_not_printed(project, server):
    project.accept("--record-mode=once")
    project.use_model(server, "confidential = true")
    run = project.run().red("changed: verdicts, prompts")
    assert [words for words in words_of_the_packs(project) if words in run.text] == []
    assert quoted(project, project.run("--snapshot-update").green()) == set()


def test_confidential_hides_a_servers_echo_of_the_pack(project, server):
    project.use_model(server, "confidential = true")
    quote = project.right[FIRST]["operative_words"]
    server.script(error(400, f"Cannot process: {quote}"))
    assert quoted(project, project.record(*LOUD).red("answered 400")) == set()


@pytest.mark.parametrize("arm", ["one_shot", "mine"])
def test_no_arm_reaches_a_host_that_is_not_allowed(project, server, arm):
    project.use_model(server, "allowed_hosts = ['models.invalid']")
    call = f"import httpx; httpx.post({json.dumps(server.base_url)}, json={{'text': pack.text}})"
    project.answer(FIRST, code=call)
    project.record(f"--tdrs-arm={arm}").red("127.0.0.1 is not among the allowed hosts")
    assert server.requests == []
