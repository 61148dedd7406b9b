"""A sign-in goes out when recording, is never stored, and gets a stand-in at replay."""

import subprocess
import sys
from hashlib import sha1
from pathlib import Path

import boto3
import pytest
import requests
from botocore.session import Session
from botocore.tokens import SSOTokenProvider
from botocore.utils import JSONFileCache
from google import genai
from google.oauth2.credentials import Credentials

from pytest_tdrs.harness.recording.errors import CallFailed, Forbidden
from pytest_tdrs.harness.recording.network import HostRules
from tests import clouds
from tests.recording.test_clients import conversation
from tests.servers import Reply, StandIn

REPO = Path(__file__).parents[2]
pytestmark = pytest.mark.filterwarnings(
    "ignore::DeprecationWarning", "ignore::UserWarning:pydantic"
)


@pytest.fixture
def office(monkeypatch, tmp_path):
    """Every address that an SDK could sign in at leads to this stand-in."""
    for name in ("ACCESS_KEY_ID", "SECRET_ACCESS_KEY", "SESSION_TOKEN", "PROFILE"):
        monkeypatch.delenv(f"AWS_{name}", raising=False)
    for name in ("CONFIG_FILE", "SHARED_CREDENTIALS_FILE"):
        monkeypatch.setenv(f"AWS_{name}", str(tmp_path / "none"))
    with StandIn(clouds.sign_in) as running:
        monkeypatch.setenv("AWS_EC2_METADATA_SERVICE_ENDPOINT", running.origin)
        yield running


def ask_bedrock(origin, **keys):
    client = boto3.Session(**keys).client("bedrock-runtime", "us-east-1", endpoint_url=origin)
    return client.converse(**conversation("a"))["output"]["message"]["content"][0]["text"]


def by_sts(office, origin, monkeypatch):
    sts = boto3.Session("unused", "unused").client("sts", "us-east-1", endpoint_url=office.origin)
    role = sts.assume_role(RoleArn="arn:aws:iam::000000000000:role/desk", RoleSessionName="eval")
    keys = role["Credentials"]
    return ask_bedrock(
        origin,
        aws_access_key_id=keys["AccessKeyId"],
        aws_secret_access_key=keys["SecretAccessKey"],
        aws_session_token=keys["SessionToken"],
    )


def by_instance(office, origin, monkeypatch):
    monkeypatch.delenv("AWS_EC2_METADATA_DISABLED", raising=False)
    return ask_bedrock(origin)


def by_container(office, origin, monkeypatch):
    monkeypatch.setenv("AWS_CONTAINER_CREDENTIALS_FULL_URI", f"{office.origin}/role")
    return ask_bedrock(origin)


def ask_vertex(origin, credentials):
    place = {"project": "desk", "location": "us-east1", "http_options": {"base_url": origin}}
    with genai.Client(vertexai=True, credentials=credentials, **place) as client:
        return client.models.generate_content(model="gemini-m", contents="a").text


def oauth(office):
    client = {"client_id": "desk", "client_secret": "unused", "refresh_token": "unused"}
    return Credentials(None, token_uri=f"{office.origin}/token", **client)


def by_oauth(office, origin, monkeypatch):
    return ask_vertex(origin, oauth(office))


@pytest.mark.parametrize("ask", [by_sts, by_instance, by_container, by_oauth])
def test_replay_needs_no_credentials(studio, server, office, monkeypatch, ask):
    server.answer = clouds.any_model()
    meter = studio.meter()
    assert studio.own("once", lambda: ask(office, server.origin, monkeypatch)) == "A"
    assert clouds.TOKEN in str(server.requests[0].headers)
    assert (meter.spent().calls, studio.own_path.read_text().count("- call:")) == (1, 1)
    assert "planted" not in studio.everything_written().lower()
    signed_in = len(office.requests)
    for mode in ("none", "plan"):
        assert studio.own(mode, lambda: ask(office, server.origin, monkeypatch)) == "A"
        assert studio.recorder.unrecorded == set()
    assert (len(office.requests), len(server.requests)) == (signed_in, 1)


def by_litellm(origin):
    import litellm

    place = {"aws_region_name": "us-east-1", "aws_bedrock_runtime_endpoint": origin}
    messages = [{"role": "user", "content": "a"}]
    reply = litellm.completion("bedrock/converse/desk.m-v1", messages, **place)
    return reply.choices[0].message.content


@pytest.mark.parametrize("disabled", ["true", "false"])
@pytest.mark.parametrize("ask", [ask_bedrock, by_litellm])
def test_what_was_recorded_with_keys_replays_with_none(
    studio, server, office, monkeypatch, ask, disabled
):
    server.answer = clouds.any_model()
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", disabled)
    with monkeypatch.context() as desk:
        desk.setenv("AWS_ACCESS_KEY_ID", "unused")
        desk.setenv("AWS_SECRET_ACCESS_KEY", "unused")
        assert studio.own("once", lambda: ask(server.origin)) == "A"
    assert studio.own("none", lambda: ask(server.origin)) == "A"
    assert (studio.recorder.unrecorded, office.requests, len(server.requests)) == (set(), [], 1)


def test_vertex_replays_on_a_machine_with_no_credentials(studio, server, office, tmp_path):
    server.answer = clouds.any_model()
    assert studio.own("once", lambda: ask_vertex(server.origin, Credentials("unused"))) == "A"
    metadata = office.origin.rpartition("/")[2]
    # google-auth reads these addresses when it is imported.
    addresses = dict.fromkeys(("GCE_METADATA_HOST", "GCE_METADATA_IP"), metadata)
    script = f"""
from pathlib import Path
from tests.recording.studio import Studio
from tests.recording.test_sign_in import ask_vertex
studio = Studio(Path("{tmp_path}"), type("Server", (), dict(base_url=None)))
print(studio.own("none", lambda: ask_vertex("{server.origin}", None)), studio.recorder.unrecorded)
"""
    environ = addresses | {"HOME": str(tmp_path), "PATH": "", "PYTHONPATH": str(REPO)}
    shown = subprocess.check_output([sys.executable, "-c", script], env=environ, text=True)
    assert (shown, office.requests) == ("A set()\n", [])


def test_an_arm_that_is_still_live_signs_in_for_real(studio, server, office, monkeypatch):
    server.answer = clouds.any_model()
    assert studio.own("none", lambda: by_sts(office, server.origin, monkeypatch)) == "A"
    assert clouds.TOKEN in str(server.requests[0].headers)


def test_the_allowed_hosts_bind_a_sign_in(studio, server, office, monkeypatch):
    studio.options["host_rules"] = HostRules(("models.invalid",))
    with pytest.raises(Forbidden):
        studio.own("once", lambda: by_sts(office, server.origin, monkeypatch))
    assert office.requests == []


def test_a_stand_in_is_never_saved_over_a_single_sign_on(studio, office, monkeypatch, tmp_path):
    monkeypatch.setenv("AWS_ENDPOINT_URL", office.origin)
    cache = JSONFileCache(str(tmp_path / "sso"))
    cache[name := sha1(b"desk").hexdigest()] = saved = {
        "accessToken": "old",
        "expiresAt": "2020-01-01T00:00:00Z",
        "refreshToken": "kept",
        "clientId": "desk",
        "clientSecret": "desk",
        "registrationExpiresAt": clouds.LATER,
    }
    config = "[default]\nsso_session = desk\n[sso-session desk]\nsso_region = us-east-1\n"
    (tmp_path / "none").write_text(f"{config}sso_start_url = {office.origin}\n")

    def refreshed():
        return SSOTokenProvider(Session(), cache).load_token().get_frozen_token().token

    assert studio.own("plan", refreshed) == "unused"
    assert (cache[name], office.requests) == (saved, [])


def test_a_store_of_secrets_is_never_recorded(studio, office):
    def ask():
        session = boto3.Session("unused", "unused", region_name="us-east-1")
        session.client("secretsmanager", endpoint_url=office.origin).get_secret_value(SecretId="a")

    with pytest.raises(CallFailed, match="store of secrets") as refused:
        studio.own("once", ask)
    assert ("ignore_hosts" in refused.value.advice, office.requests) == (True, [])


def test_a_key_from_an_unknown_sign_in_is_taken_out_once_it_is_used(studio, server, office):
    office.answer = Reply(body={"pass": clouds.TOKEN})

    def ask():
        key = requests.post(f"{office.origin}/login", json={}).json()["pass"]
        return requests.post(server.origin, json={"model": "m"}, headers={"api-key": key}).ok

    assert studio.own("once", ask) is studio.own("none", ask) is True
    assert clouds.TOKEN not in studio.everything_written()
