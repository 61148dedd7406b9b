"""Recording and replaying through pytest, against a stand-in."""

import re
import shlex
import signal
import subprocess
import sys
import threading

import pytest

from tests.plugin.scratch import BREACH, BY_NAME, FIRST, SECOND, THIRD
from tests.servers import Reply, error

CASSETTE = "cassettes/one_shot/small-1/REQ-0002.yaml"
PRICE = "price = { input = 0, output = 1000 }"


def test_one_call_a_pack_and_then_none(project, server):
    recorded = project.record().green("recording 3 of 3", "Recording: 3 live calls")
    assert list(project.files("cassettes")) == [
        f"one_shot/small-1/{request}.yaml" for request in (FIRST, SECOND, THIRD)
    ]
    project.record().green("Recording: 0 live calls")
    replayed = project.run("--tdrs-detail").green("one_shot (small-1)", "latency median")
    assert replayed.arm["results"] == recorded.arm["results"]
    assert (replayed.arm["whole"], len(server.requests)) == (3, 3)


def test_rewrite_records_what_is_selected(project, server):
    project.record()
    project.spoil(FIRST)
    project.spoil(SECOND)
    project.run("--record-mode=rewrite", "-k", SECOND).green()
    assert (project.run().arm["wrong"], len(server.requests)) == (1, 4)


def test_missing_stale_and_corrupt_are_three_red_errors(project, server):
    project.record()
    (project.root / CASSETTE.replace(SECOND, FIRST)).unlink()
    project.write("corpus/REQ-0002.txt", project.read("corpus/REQ-0002.txt") + "A later note.\n")
    project.write(CASSETTE.replace(SECOND, THIRD), "interactions: [")
    run = project.run().red("is missing", "is stale", "--record-mode=once", f"rewrite -k {THIRD}")
    kinds = [problem["kind"] for problem in run.json["problems"]]
    assert kinds == ["CorruptCassette", "MissingCassette", "StaleCassette"]
    assert (len(run.failed), len(server.requests)) == (3, 3)


def test_the_command_that_a_failure_advises_mends_it(project, server):
    def follow_advice(run):
        advice = re.search(r"pytest (--[^`\n]+)", "\n".join(run.lines))[1]
        project.run(*shlex.split(advice)).green()

    project.configure(f"[tool.tdrs.models.m]\nname = 'm'\nbase_url = '{server.base_url}'")
    chosen = ["--tdrs-arm=one_shot@m", "--tdrs-cassettes=my tapes", "--tdrs-repeat=2"]
    follow_advice(project.run(*chosen).red("the cassette is missing"))
    project.accept(*chosen)
    project.edit("corpus/gold.jsonl", '"modality": "DISCRETION"', '"modality": "OBLIGATION"')
    follow_advice(project.run(*chosen).red("relabelled"))
    project.run(*chosen, "--tdrs-strict").green()


@pytest.mark.parametrize("mode", ["once", "rewrite"])
def test_another_corpus_with_the_same_ids_replaces_no_recording(project, server, mode):
    project.record()
    before = project.files("cassettes")
    project.fill(2, "other")
    project.record("--tdrs-corpus=other").green("0 live calls")
    project.write("other/REQ-0002.txt", project.read("other/REQ-0002.txt") + "A later note.\n")
    other = ["--tdrs-corpus=other", f"--record-mode={mode}"]
    project.run(*other).refused("corpus has a REQ-0002 too", "--tdrs-cassettes=DIR")
    project.run(*other, "--tdrs-cassettes=others").green("2 live calls")
    assert project.files("cassettes") == before


def test_only_the_command_line_starts_a_recording(project, server):
    config = "import pytest\n@pytest.fixture\ndef vcr_config(): return {'record_mode': 'all'}"
    project.write("conftest.py", config)
    project.run("--record-mode=none").red("the cassette is missing")
    project.record("--disable-recording").red("the cassette is missing")
    project.record("--collect-only").green()
    assert server.requests == []


def test_a_final_error_stops_the_run_with_one_message(project, server):
    server.answer = error(401)
    run = project.record().red("it wants a key, and none was sent", "TDRS_API_KEY")
    assert (len(run.failed), len(server.requests), project.files("cassettes")) == (1, 1, {})


def test_a_failed_rewrite_is_red_and_keeps_the_old_recording(project, server):
    project.record()
    before = project.files("cassettes")
    server.answer = error(500)
    run = project.run("--record-mode=rewrite").red("the retries are spent")
    assert (len(run.failed), "stamina" in run.text) == (1, False)
    assert project.files("cassettes") == before


def test_a_cut_off_reply_is_undetermined_with_its_cause(project, server):
    server.script(Reply('{"request"', finish="length"))
    project.record()
    assert project.run().green("unusable cells: cut-off reply 10").arm["undetermined"] == 10


@pytest.mark.parametrize(
    ("cap", "said"), [("--tdrs-max-calls=2", "cap is spent"), ("--tdrs-budget=0.65", "over the")]
)
def test_a_spent_cap_is_red_and_once_records_the_rest(project, server, cap, said):
    project.use_model(server, model=PRICE)
    project.record(cap).red(said)
    assert 0 < len(server.requests) == len(project.files("cassettes")) < 3
    project.record("--tdrs-detail").green("for each whole pack gained over the floor")
    assert len(server.requests) == 3


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGKILL"])
def test_after_a_signal_once_records_only_what_is_left(project, server, name):
    project.use_model(server, model="api_key_env = 'TDRS_API_KEY'")
    project.write(".env", "TDRS_API_KEY=sk-planted-Zq81mXv04TkeWd7")
    waiting = threading.Event()
    server.script(project.reply, lambda call: waiting.set() or Reply(fault="hang"))
    command = [sys.executable, "-m", "pytest", *BY_NAME, "--record-mode=once", "-l", "--full-trace"]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        reached = waiting.wait(120)
        process.send_signal(getattr(signal, name))
        output = process.communicate()[0]
    assert reached
    assert "sk-planted" not in output
    if name == "SIGINT":
        assert (process.returncode, "1 failed" in output.splitlines()[-1]) == (2, True)
    assert list(project.files("cassettes")) == ["one_shot/small-1/REQ-0001.yaml"]
    project.record().green("Recording: 2 live calls")


@pytest.mark.parametrize("source", ["environment", ".env"])
def test_three_variables_are_enough(project, server, monkeypatch, source):
    project.record()
    before = project.files("cassettes")
    variables = {"TDRS_BASE_URL": server.base_url, "TDRS_MODEL": "org/big:7b", "TDRS_API_KEY": "k1"}
    if source == ".env":
        project.write(".env", "".join(f"{name}={value}\r\n" for name, value in variables.items()))
    else:
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
    project.record().green("CI will not use this model until the settings name it")
    assert server.requests[-1].headers["authorization"] == "Bearer k1"
    assert server.requests[-1].body["model"] == "org/big:7b"
    assert before.items() < project.files("cassettes").items()
    project.run("--tdrs-arm=one_shot@small").green("one_shot@small (small-1)")


def test_there_is_no_default_host(project, monkeypatch):
    project.configure(arms=[])
    monkeypatch.setenv("TDRS_MODEL", "big")
    project.record().red("base_url")


def test_several_models_in_one_run(project, server):
    project.use_model(server, f"models.big = {{ name = 'big-1', base_url = '{server.base_url}' }}")
    server.answer = lambda call: project.reply(call) if call.body["model"] == "big-1" else "{}"
    arms = ["--tdrs-arm=one_shot@small", "--tdrs-arm=one_shot@big"]
    scores = project.accept("--record-mode=once", *arms).json["arms"]
    assert {arm: score["whole"] for arm, score in scores.items()} == {
        "one_shot@small": 0,
        "one_shot@big": 3,
    }
    assert len(project.files("snapshots/baselines")) == 2
    project.run("--tdrs-strict").green()


def test_repeats_report_what_flips_and_are_swept(project, server):
    def slip(call):
        project.spoil(FIRST, cover_note=BREACH)
        return project.reply(call)

    server.script(project.reply, project.reply, slip)
    said = "asked 3 times: 38 to 39 right cells, 2 to 3 whole packs; 1 cell flipped: REQ-0001"
    project.record("--tdrs-repeat=3").green(said, "1 hit in 3 packs")
    project.run("--tdrs-repeat=3").green(said)
    assert len(server.requests) == 9
    project.run("--tdrs-repeat=4").red("the cassette is missing")


def test_a_nightly_run_leaves_the_approved_cassettes_alone(project, server):
    project.accept("--record-mode=once")
    before = project.files("cassettes"), project.files("snapshots")
    project.spoil(FIRST)
    server.answer = lambda call: Reply(project.reply(call), model="small-2")
    nightly = ["--tdrs-cassettes=night", "--tdrs-counts-only", "--tdrs-min-whole=2"]
    project.record(*nightly).green("The model as served changed from small-1 to small-2")
    assert (project.files("cassettes"), project.files("snapshots")) == before


def test_a_users_arm_is_recorded_and_cannot_swallow_a_missing_cassette(project, server):
    project.write(
        "mine.py",
        f"""
import httpx

def read(pack):
    body = {{"model": "theirs", "messages": [{{"role": "user", "content": pack.text}}]}}
    try:
        reply = httpx.post("{server.base_url}/chat/completions", json=body)
    except BaseException:
        return {{}}
    return reply.json()["choices"][0]["message"]["content"]
""",
    )
    project.run("--tdrs-arm=mine").red("the cassette is missing")
    project.record("--tdrs-arm=mine").green()
    assert (project.run("--tdrs-arm=mine").arm["whole"], len(server.requests)) == (3, 3)
