"""No request is paid for twice, as a user meets it."""

import shutil
import subprocess

import pytest

TWIN = "[tool.tdrs.arm.twin]\nkind = 'one_shot'\n"
PRICE = "price = { input = 1, output = 2 }\n"
OWN_ARM = """
import json, urllib.request

def read(pack):
    body = {{"model": "m", "messages": [{{"role": "user", "content": {words!r} + pack.text}}]}}
    with urllib.request.urlopen("{url}/chat/completions", json.dumps(body).encode()) as reply:
        return json.load(reply)["choices"][0]["message"]["content"]
"""


def git(*words):
    settings = ("user.name=Test", "user.email=test@example.invalid", "commit.gpgsign=false")
    command = ["git", *(word for each in settings for word in ("-c", each)), *words]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def edit_and_revert(project, server):
    for seed in (1, 2):
        project.use_model(server, model=f"{PRICE}seed = {seed}")
        project.record().green("Recording: 3 live calls")
    project.use_model(server, model=f"{PRICE}seed = 1")


@pytest.mark.parametrize("how", ["--tdrs-concurrency=1", "--tdrs-concurrency=3", "-n2"])
def test_a_revert_is_free_and_counts_against_no_cap(project, server, how):
    edit_and_revert(project, server)
    project.run().red("the cassette is stale")
    project.record(how, "--tdrs-max-calls=0", "--tdrs-budget=0").green(
        "Recording: 0 live calls, $0.00 spent, 3 earlier calls reused."
    )
    shutil.rmtree(project.root / ".tdrs")
    assert project.run().green().arm["usage"]["cost"] > 0
    assert len(server.requests) == 6


def test_the_plan_bills_only_what_will_be_sent(project, server, plan):
    edit_and_revert(project, server)
    before = project.files()
    assert (
        plan() == "3 earlier calls will be reused, at no cost. To record: pytest --record-mode=once"
    )
    assert project.files() == before
    project.fill(4)
    shown = plan()
    assert "In all: 1 call," in shown
    assert "3 earlier calls will be reused" in shown
    project.record().green("Recording: 1 live call,", "3 earlier calls reused")


def test_a_new_name_is_free_but_repeats_are_not(project, server):
    project.use_model(server, model=TWIN)
    project.record("--tdrs-repeat=2").green("Recording: 6 live calls")
    twin = project.record("--tdrs-arm=twin", "--tdrs-repeat=2")
    twin.green("Recording: 3 live calls", "3 earlier calls reused")
    assert len(server.requests) == 9


def test_git_ignores_the_cache_and_tells_of_a_deletion_in_a_fresh_clone(project, server):
    project.use_model(server, model=TWIN)
    git("init")
    project.record("--tdrs-arm=one_shot", "--tdrs-arm=twin").green("3 earlier calls reused")
    git("add", ".")
    git("commit", "-m", "Record")
    assert project.files(".tdrs/cache")
    assert ".tdrs" not in git("ls-files")
    shutil.rmtree(project.root / ".tdrs")
    git("rm", "cassettes/twin/small-1/REQ-0001.yaml")
    git("commit", "-m", "Delete")
    (project.root / "cassettes/twin/small-1/REQ-0002.yaml").unlink()
    assert "reused." not in project.record("--tdrs-arm=twin").green("Recording: 2 live calls").text


def test_an_own_arms_calls_are_reused(project, server, plan):
    project.configure()
    for name, words in (("first", "Read."), ("second", "Read well."), ("third", "Read.")):
        project.write(f"{name}.py", OWN_ARM.format(words=words, url=server.base_url))
    for module in ("first", "second"):
        project.configure(f"[tool.tdrs.arm.own]\ncall = '{module}:read'", arms=["own"])
        project.record().green("Recording: 3 live calls")
    before = project.files("cassettes")
    assert "3 earlier calls will be reused" in plan("--arm=third:read")
    assert project.files("cassettes") == before
    project.record("--tdrs-arm=third:read").green("0 live calls", "3 earlier calls reused")
    project.run("--tdrs-arm=third:read", "--block-network").green()
    assert len(server.requests) == 6


def test_emptying_and_pruning_remove_the_text(project, server, plan):
    def cached():
        return b"".join(project.files(".tdrs").values()).decode()

    edit_and_revert(project, server)
    project.drop_pack("REQ-0003")
    assert "REQUEST  REQ-0003" in cached()
    plan("--prune")
    assert "REQUEST  REQ-0003" not in cached()
    assert "REQUEST  REQ-0001" in cached()
    assert plan("--empty-cache") == "The cache is empty."
    assert "REQUEST" not in cached()
    project.record().green("Recording: 2 live calls")
