"""Telling a sign-in from a model call. It is never recorded, so in replay it gets a stand-in."""

import json
import os
import re
from datetime import UTC, datetime, timedelta
from urllib.parse import parse_qsl, urlsplit

from pytest_tdrs.harness.recording.bodies import parsed
from pytest_tdrs.harness.recording.live.outgoing import Incoming
from pytest_tdrs.harness.recording.own.call import HttpCall

UNUSED = "unused"
_SECONDS = 300
"""Short, in case a library saves the stand-in where the real credentials were."""
_OAUTH_GRANT = re.compile("client_credentials|refresh_token|authorization_code|password|urn:.+")
_STS_ACTION = re.compile(r"AssumeRole\w*|Get(Session|Federation)Token|GetCallerIdentity")
# In order: EC2, ECS, AWS single sign-on, Azure, Google's impersonation, OpenID's list of addresses.
_CREDENTIALS_AT = re.compile(
    r"/latest/meta-data/iam/security-credentials/.+|/v2/credentials/.+|/federation/credentials"
    r"|/metadata/identity/oauth2/token|.+:generateAccessToken|.*/\.well-known/openid-configuration"
)
_WORD_AT = re.compile(r"/latest/api/token|/latest/meta-data/iam/security-credentials/?")
_SECRET_STORE_ACTION = re.compile(r"secretsmanager\.\w*GetSecretValue|TrentService\.\w+")
_SECRET_STORE_HOST = re.compile(r".*\.vault\.azure\.net|secretmanager\..*googleapis\.com")


def signed_by_botocore(call: HttpCall) -> bool:
    """Whichever client sends it, botocore will look for its credentials where none is set."""
    return call.headers.get("authorization", "").startswith("AWS4-")


def reads_a_secret(call: HttpCall) -> bool:
    """From AWS, HashiCorp's Vault, Azure or Google. No stand-in could have the secret's form."""
    return bool(
        _SECRET_STORE_ACTION.fullmatch(call.headers.get("x-amz-target", ""))
        or _fields(call).get("WithDecryption")
        or "x-vault-token" in call.headers
        or _SECRET_STORE_HOST.fullmatch(urlsplit(call.url).hostname or "")
    )


def reply_to(call: HttpCall) -> Incoming | None:
    """Credentials that open nothing, in the form asked for. None if the call is no sign-in."""
    path, fields = urlsplit(call.url).path, _fields(call)
    if _STS_ACTION.fullmatch(action := str(fields.get("Action"))):
        return _reply("text/xml", _sts(action))
    from_google = call.headers.get("metadata-flavor") == "Google"
    if _WORD_AT.fullmatch(path) or (from_google and "/service-accounts/" not in path):
        return _reply("text/plain", "googleapis.com" if "universe" in path else UNUSED)
    if (
        _OAUTH_GRANT.fullmatch(str(fields.get("grant_type") or fields.get("grantType")))
        or _CREDENTIALS_AT.fullmatch(path)
        or from_google
        or "x-identity-header" in call.headers
        or call.url == os.environ.get("AWS_CONTAINER_CREDENTIALS_FULL_URI")
    ):
        return _reply("application/json", json.dumps(_credentials(call.url)))
    return None


def _fields(call: HttpCall) -> dict[str, object]:
    if "x-www-form-urlencoded" in call.headers.get("content-type", ""):
        return dict(parse_qsl(call.content.decode(errors="replace")))
    body = parsed(call.content)
    return body if isinstance(body, dict) else {}


def _reply(kind: str, body: str) -> Incoming:
    return Incoming(200, {"content-type": kind, "metadata-flavor": "Google"}, body.encode())


def _expiry() -> datetime:
    return datetime.now(UTC) + timedelta(seconds=_SECONDS)


def _credentials(url: str) -> dict[str, object]:
    """Every service's names at once. Each client takes its own, and passes over the rest."""
    issuer = url.partition("/.well-known/")[0]
    seconds, moment = int(_expiry().timestamp()), f"{_expiry():%Y-%m-%dT%H:%M:%SZ}"
    aws = dict.fromkeys(("accessKeyId", "secretAccessKey", "sessionToken"), UNUSED)
    return {
        **dict.fromkeys(("access_token", "accessToken", "email"), UNUSED),
        **dict.fromkeys(("AccessKeyId", "SecretAccessKey", "Token"), UNUSED),
        **dict.fromkeys(("expires_in", "expiresIn"), _SECONDS),
        **dict.fromkeys(("Expiration", "expireTime"), moment),
        "expires_on": seconds,
        "token_type": "Bearer",
        "scopes": [],
        "roleCredentials": aws | {"expiration": seconds * 1000},
        "issuer": issuer,
        "authorization_endpoint": f"{issuer}/authorize",
        "token_endpoint": f"{issuer}/token",
    }


def _sts(action: str) -> str:
    names = ("AccessKeyId", "SecretAccessKey", "SessionToken")
    keys = "".join(f"<{name}>{UNUSED}</{name}>" for name in names)
    arn = f"<Arn>arn:aws:sts::000000000000:assumed-role/{UNUSED}/{UNUSED}</Arn>"
    return (
        f"<{action}Response><{action}Result>{arn}<Account>000000000000</Account>"
        f"<AssumedRoleUser>{arn}</AssumedRoleUser>"
        f"<Credentials>{keys}<Expiration>{_expiry():%Y-%m-%dT%H:%M:%SZ}</Expiration></Credentials>"
        f"</{action}Result></{action}Response>"
    )
