"""Nothing that an arm does on the network goes unseen."""

import json
import sys

import pytest

from pytest_tdrs.cli.main import main
from tests import clouds
from tests.plugin.scratch import ARM, FIRST
from tests.servers import Reply, StandIn

SOCKET = "import socket; socket.create_connection(('{host}', {port})).close()"
URLLIB = "import urllib.request; urllib.request.urlopen('http://{host}:{port}', b'{{}}').close()"
REQUESTS = "import requests; requests.post('http://{host}:{port}', json={{}})"
SWALLOWED = "try:\n    {}\nexcept BaseException:\n    pass"


@pytest.fixture
def other():
    """A host that is no model's."""
    with StandIn(Reply(body={})) as running:
        running.port = int(running.origin.rpartition(":")[2])
        running.address = f"127.0.0.1:{running.port}"
        running.code = lambda code, host="127.0.0.1": code.format(host=host, port=running.port)
        yield running


def plan(capsys):
    capsys.readouterr()
    return main(["plan"]), " ".join(" ".join(capsys.readouterr()).split())


@pytest.mark.parametrize(("code", "way"), [(SOCKET, "socket"), (URLLIB, "client")])
def test_what_cannot_be_replayed_still_runs_and_is_reported(project, other, code, way):
    project.accept()
    assert project.run().json["unrecorded"] == []
    project.answer(FIRST, code=other.code(code))
    run = project.run("--tdrs-strict", "--tdrs-markdown=run.md")
    run.green(f"Not a replay: mine reached {other.address}")
    [seen] = run.json["unrecorded"]
    assert (seen["arm"], seen["host"], seen["way"]) == ("mine", other.address, way)
    run.says(seen["mend"])
    assert "Not a replay" in project.read("run.md")


def test_the_advice_makes_it_a_replay(project, other):
    project.answer(FIRST, code=other.code(URLLIB))
    project.run().green("Run: pytest --record-mode=once")
    project.record().green()
    other.close()
    assert project.run("--block-network").green().json["unrecorded"] == []
    project.write("cassettes/mine/own/clients.json", "<<<<<<< HEAD")
    (project.root / "cassettes/mine/own/REQ-0001.yaml").unlink()
    project.run().red("clients.json:1: the file holds git's conflict markers")


def test_workers_and_users_own_tests_report_it_too(project, other):
    project.answer(FIRST, code=other.code(SOCKET))
    project.write("test_own.py", "def test_it(tdrs_reading): pass")
    assert len(project.run("-n2", "corpus").green("Not a replay").json["unrecorded"]) == 1
    result = project.pytester.runpytest("test_own.py")
    result.stdout.fnmatch_lines(["Not a replay: mine reached*", "*3 passed*"])


@pytest.mark.parametrize("code", [SOCKET, URLLIB, SWALLOWED.format(SOCKET)])
def test_block_network_and_a_plan_refuse_it(project, other, capsys, code):
    project.answer(FIRST, code=other.code(code))
    refused = f"connects to {other.address}, and --block-network refuses that"
    project.run("--block-network").red(refused, "--allowed-hosts=127.0.0.1")
    project.run("--block-network", "--allowed-hosts=db,10\\..*").red(refused)
    assert "Nothing to record" not in plan(capsys)[1]
    assert other.requests == []
    for leave in ("--allowed-hosts=db,127\\.0", "--allow-private-ips"):
        project.run("--block-network", leave).green("Not a replay")


def test_a_host_is_allowed_by_its_name_or_its_address(project, other):
    project.answer(FIRST, code=other.code(SOCKET, "localhost"))
    for host in ("localhost", "127.0.0.1"):
        project.run("--block-network", f"--allowed-hosts={host}").green("reached localhost:")
    project.run("--block-network", "--allowed-hosts=(").refused("not a regular expression")


def test_a_blocked_name_is_not_even_looked_up(project):
    project.answer(FIRST, code=SOCKET.format(host="db.invalid", port=5432))
    project.run("--block-network").red("connects to db.invalid:5432")


def test_block_network_lets_a_recording_through(project, server):
    project.record("--block-network").green()
    assert len(server.requests) == 3


def test_a_connection_made_before_the_arm_ran_is_held_to_the_allowed_hosts(project, other):
    made = f"import http.client\nKEPT = http.client.HTTPConnection('{other.address}')\n"
    project.write("mine.py", made + ARM)
    project.answer(FIRST, code="KEPT.request('POST', '/', pack.text); KEPT.close()")
    project.configure("allowed_hosts = ['models.invalid']")
    project.run().red("127.0.0.1 is not among the allowed hosts")
    assert other.requests == []


@pytest.mark.parametrize(
    "setting", ["ignore_hosts = ['127.0.0.1:{port}']", "ignore_localhost = true"]
)
@pytest.mark.parametrize("code", [URLLIB, REQUESTS])
def test_an_ignored_host_is_left_out_of_cassettes(project, other, setting, code):
    project.configure(setting.format(port=other.port))
    project.answer(FIRST, code=other.code(code))
    project.record("--tdrs-max-calls=0").green()
    project.run().green("The settings leave it out")
    assert (len(other.requests), project.files("cassettes")) == (2, {})
    project.run("--block-network").red("--block-network refuses that")
    project.answer(FIRST, code=SWALLOWED.format(other.code(code)))
    project.run("--block-network").green()
    project.configure(setting.format(port=other.port) + "\nallowed_hosts = []")
    project.record().green()
    assert len(other.requests) == 2


def test_a_call_that_cannot_be_recorded_names_the_setting(project, other):
    project.answer(FIRST, code=f"import requests; requests.post('{other.origin}', b'\\xff')")
    project.record().red(f'ignore_hosts = ["{other.address}"]')


def test_what_an_arm_does_on_import_is_watched(project, other, capsys):
    project.write("mine.py", other.code(URLLIB) + ARM)
    project.run().green("It connects while it is imported")
    project.run("--block-network").refused(f"connects to {other.address}")
    assert plan(capsys)[0] == 2
    project.write("mine.py", SWALLOWED.format(other.code(URLLIB)) + ARM)
    project.run("--block-network").green()
    assert len(other.requests) == 1


def test_a_client_made_on_import_needs_no_credentials_at_replay(project, other, monkeypatch):
    for name in ("EC2_METADATA_DISABLED", "ACCESS_KEY_ID", "SECRET_ACCESS_KEY", "PROFILE"):
        monkeypatch.delenv(f"AWS_{name}", raising=False)
    for name in ("CONFIG_FILE", "SHARED_CREDENTIALS_FILE"):
        monkeypatch.setenv(f"AWS_{name}", str(project.root / "none"))
    monkeypatch.setenv("AWS_EC2_METADATA_SERVICE_ENDPOINT", other.origin)
    other.answer = clouds.sign_in
    with StandIn(clouds.any_model(lambda request: json.dumps(project.right[request]))) as model:
        project.write(
            "mine.py",
            f"""
import boto3
client = boto3.Session().client("bedrock-runtime", "us-east-1", endpoint_url="{model.origin}")

def read(pack):
    messages = [{{"role": "user", "content": [{{"text": pack.request}}]}}]
    reply = client.converse(modelId="m", messages=messages)
    return reply["output"]["message"]["content"][0]["text"]
""",
        )
        project.record("--tdrs-min-whole=3").green()
    signed_in = len(other.requests)
    assert project.run("--block-network", "--tdrs-min-whole=3").green().json["unrecorded"] == []
    assert len(other.requests) == signed_in > 0


def test_a_child_process_is_reported_and_kept_out_of_a_plan(project, capsys):
    project.answer(FIRST, code="import platform; platform._Processor.from_subprocess()")
    assert project.run().json["unrecorded"] == []
    touch = [sys.executable, "-Sc", "open('ran', 'w')"]
    project.answer(FIRST, code=f"import subprocess; subprocess.run({touch})")
    status, shown = plan(capsys)
    assert (status, "starts python" in shown, (project.root / "ran").exists()) == (2, True, False)
    project.run("--block-network").green("Not a replay: mine started python")


@pytest.mark.parametrize("how", ["spawn", "fork"])
def test_so_is_multiprocessing(project, capsys, how):
    start = f"(child := multiprocessing.get_context('{how}').Process(target=int)).start()"
    project.answer(FIRST, code=f"import multiprocessing; {start}; child.join()")
    assert "starts multiprocessing" in plan(capsys)[1]
    run = project.run("-Wignore::DeprecationWarning").green()
    assert [seen["host"] for seen in run.json["unrecorded"]] == ["multiprocessing"]


def test_a_connection_class_imported_by_name_is_recorded(project, other):
    project.write("mine.py", "from http.client import HTTPConnection\n" + ARM)
    call = f"(c := HTTPConnection('{other.address}')).request('POST', '/', '1'); c.getresponse()"
    project.answer(FIRST, code=call)
    project.record().green()
    assert project.run("--block-network").green().json["unrecorded"] == []
    assert len(other.requests) == 1


def test_the_allowed_hosts_bind_a_call_on_import(project, other):
    project.write("mine.py", f"import httpx; httpx.get('{other.origin}', verify=False)" + ARM)
    project.configure("allowed_hosts = ['models.invalid']")
    project.run().refused("127.0.0.1 is not among the allowed hosts")
    assert other.requests == []


def test_tracing_goes_on_after_a_call_has_failed(project, other):
    project.configure(f"ignore_hosts = ['{other.address}']")
    missing = other.code(REQUESTS, "localhost")
    project.answer(FIRST, code=f"try:\n    {missing}\nfinally:\n    {other.code(REQUESTS)}")
    project.run().red("the cassette is missing")
    assert len(other.requests) == 1
