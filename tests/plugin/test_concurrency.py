"""Several packs recorded at a time give what one at a time gives."""

import json
import os
import re
import signal
import subprocess
import sys
import threading

import pytest

from pytest_tdrs.harness.running.ahead import concurrent_arms
from pytest_tdrs.harness.running.evaluation import Evaluation
from pytest_tdrs.harness.settings.project import load_project
from tests.plugin.scratch import BY_NAME, SECOND
from tests.servers import Reply, error

PACKS = 8
ARMS = """
import json, threading, urllib.request
from concurrent.futures import ThreadPoolExecutor
import openai

URL = "{url}"
AT = dict(base_url=URL, api_key="unused")
plain, later = openai.OpenAI(**AT), openai.AsyncOpenAI(**AT)
on_aiohttp = openai.AsyncOpenAI(**AT, http_client=openai.DefaultAioHttpClient())
POOL = ThreadPoolExecutor(8)

def body(pack):
    return dict(model="m", messages=[dict(role="user", content=pack.text)])

def sync(pack):
    return plain.chat.completions.create(**body(pack)).choices[0].message.content

async def awaited(pack):
    return (await later.chat.completions.create(**body(pack))).choices[0].message.content

async def aiohttp(pack):
    return (await on_aiohttp.chat.completions.create(**body(pack))).choices[0].message.content

def by_urllib(pack):
    with urllib.request.urlopen(URL, json.dumps(body(pack)).encode()) as reply:
        return json.load(reply)["choices"][0]["message"]["content"]

def in_a_pool(pack):
    return POOL.submit(by_urllib, pack).result()

def in_a_thread(pack):
    said = []
    thread = threading.Thread(target=lambda: said.append(sync(pack)))
    thread.start()
    thread.join()
    return said[0]
"""


@pytest.fixture(autouse=True)
def _eight_packs(project, server):
    import openai  # noqa: F401  pytester forgets what a run imported.

    project.fill(PACKS)
    project.write("theirs.py", ARMS.format(url=server.base_url))


def together(project, count):
    """Answers only when this many requests are waiting at once."""
    barrier = threading.Barrier(count)

    def answer(request):
        barrier.wait(20)
        return project.reply(request)

    return answer


def requests_in(cassette):
    return set(re.findall(r"REQUEST  (REQ-\d+)", cassette.decode()))


@pytest.mark.parametrize(
    "arm",
    [
        "one_shot",
        *(f"theirs:{n}" for n in ("sync", "awaited", "aiohttp", "in_a_pool", "in_a_thread")),
    ],
)
def test_all_at_once_and_each_in_its_own_cassette(project, server, arm):
    server.answer = together(project, PACKS)
    options = (f"--tdrs-arm={arm}", f"--tdrs-min-whole={PACKS}")
    recorded = project.record(*options, f"--tdrs-concurrency={PACKS}").green()
    server.close()
    cassettes = {n: c for n, c in project.files("cassettes").items() if n.endswith(".yaml")}
    assert [requests_in(c) for c in cassettes.values()] == [{r} for r in project.right]
    assert (
        project.run(*options, "--block-network").green().arm["results"] == recorded.arm["results"]
    )
    assert len(server.requests) == PACKS


@pytest.mark.parametrize("arm", ["theirs:awaited", "theirs:aiohttp"])
def test_a_client_made_once_serves_every_pack(project, server, arm):
    project.record(f"--tdrs-arm={arm}", f"--tdrs-min-whole={PACKS}").green()
    assert len(server.requests) == PACKS


def test_an_arm_that_reads_alone_stays_in_the_thread_that_imported_it(project):
    project.write(
        "kept.py",
        "import sqlite3, mine\nDB = sqlite3.connect(':memory:')\n"
        "async def read(pack):\n    DB.execute('select 1')\n    return mine.read(pack)\n",
    )
    project.record("--tdrs-arm=kept:read", f"--tdrs-min-whole={PACKS}").green()


def test_a_worker_that_serves_several_packs_is_refused_and_not_misfiled(project, server):
    project.write(
        "shared.py",
        """
import queue, threading, theirs
JOBS, BOTH = queue.Queue(), threading.Barrier(2)

def serve():
    while True:
        pack, done = JOBS.get()
        try:
            done.put(theirs.by_urllib(pack))
        except BaseException:
            done.put(None)

threading.Thread(target=serve, daemon=True).start()

def read(pack):
    JOBS.put((pack, done := queue.Queue()))
    return done.get()

def read_together(pack):
    BOTH.wait(20)
    answer = read(pack)
    BOTH.wait(20)
    return answer
""",
    )
    run = project.record("--tdrs-arm=shared:read_together", "--tdrs-concurrency=2")
    run.red("serves several packs", "--tdrs-concurrency=1")
    assert server.requests == []
    project.record("--tdrs-arm=shared:read", f"--tdrs-min-whole={PACKS}").green()


@pytest.mark.parametrize(
    ("url", "more", "arms"),
    [
        ("https://api.openai.com/v1", "", {"one_shot", "hosted_vote"}),
        ("http://127.0.0.1:1/v1", "", set()),
        ("http://192.168.1.9/v1", "", set()),
        ("https://api.openai.com/v1", "concurrency = 1", set()),
        ("http://127.0.0.1:1/v1", "concurrency = 2", {"one_shot", "mine", "hosted_vote", "vote"}),
    ],
)
def test_only_hosted_models_are_concurrent_by_default(project, url, more, arms):
    project.configure(
        f"{more}\nmodel = 'm'\nmodels.m = {{ name = 'm', base_url = '{url}' }}\n"
        "arm.vote.members = ['one_shot', 'mine']\n"
        "arm.hosted_vote = { kind = 'vote', members = ['one_shot', 'domain'] }",
        arms=["one_shot", "mine", "hosted_vote", "vote"],
    )
    assert concurrent_arms(Evaluation(load_project(project.root), "once")) == arms
    assert concurrent_arms(Evaluation(load_project(project.root), "none")) == set()


def test_only_what_is_selected_is_recorded_and_nothing_twice(project, server):
    project.use_model(server, "concurrency = 4\narm.vote.members = ['one_shot', 'mine']")
    project.record("-k", f"{SECOND} or REQ-0005").green()
    assert len(server.requests) == 2
    arms = ("--tdrs-arm=one_shot", "--tdrs-arm=vote", "--tdrs-attack", "--record-mode=rewrite")
    trials = project.run(*arms).green().json["arms"]["vote"]["trials"]
    assert len(server.requests) == 2 + PACKS + len(trials) > 2 + PACKS


def test_the_call_cap_holds_and_what_was_paid_for_is_kept(project, server):
    project.record("--tdrs-concurrency=8", "--tdrs-max-calls=3").red("the call cap is spent")
    assert len(server.requests) == len(project.files("cassettes")) == 3


def test_money_set_aside_for_other_calls_does_not_stop_the_run(project, server):
    project.use_model(server, model="price = { input = 0, output = 1000 }")
    server.answer = lambda request: Reply(
        project.reply(request), usage={"prompt_tokens": 5000, "completion_tokens": 10}
    )
    project.record("--tdrs-concurrency=8", "--tdrs-budget=1.1").green("8 live calls, $0.0800")


def test_a_429_slows_every_pack_and_fails_none(project, server):
    lock, first_wave, refused = threading.Lock(), threading.Barrier(PACKS), []

    def one_at_a_time(request):
        if not lock.acquire(blocking=False):
            refused.append(request)
            return error(429)
        threading.Event().wait(0.05)
        lock.release()
        return project.reply(request)

    def all_arrive(request):
        first_wave.wait(20)
        return one_at_a_time(request)

    project.use_model(server, model="retries = 0")
    server.script(*[all_arrive] * PACKS)
    server.answer = one_at_a_time
    project.record("--tdrs-concurrency=8", f"--tdrs-min-whole={PACKS}").green()
    # Unslowed, each wave would let one through: 7 + 6 + ... + 1 refusals.
    assert 0 < len(refused) < 28


def test_a_server_that_always_answers_429_is_given_up(project, server):
    server.answer = error(429)
    project.record("--tdrs-concurrency=8").red("answered 429, and the retries are spent")
    assert len(server.requests) < PACKS * 10


@pytest.mark.skipif(os.name == "nt", reason="sends SIGINT")
@pytest.mark.parametrize("arm", ["one_shot", "theirs:awaited"])
def test_ctrl_c_keeps_what_has_come_and_starts_nothing_more(project, server, arm):
    stuck = threading.Semaphore(0)

    def two_answers(request):
        if re.search("REQ-000[23]", request.user):
            return project.reply(request)
        stuck.release()
        return Reply(fault="hang")

    server.answer = two_answers
    options = ["--record-mode=once", "--tdrs-concurrency=3", f"--tdrs-arm={arm}"]
    command = [sys.executable, "-m", "pytest", *BY_NAME, *options]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        # A background job inherits an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            assert all(stuck.acquire(timeout=60) for _ in range(3))
        finally:
            process.send_signal(signal.SIGINT)
        print(process.communicate(timeout=60)[0].decode())
    log = [json.loads(line)["outcome"] for line in project.read(".tdrs/calls.jsonl").splitlines()]
    assert (process.returncode, sorted(log)) == (2, ["interrupted"] * 3 + ["ok"] * 2)
    assert (len(server.requests), len(project.files("cassettes"))) == (5, 2)
