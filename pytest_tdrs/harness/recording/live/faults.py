"""What a failed attempt means: try again, give up on this pack, or stop the run."""

import errno
import re
import time
from email.utils import parsedate_to_datetime

from msgspec import Struct

from pytest_tdrs.errors import TdrsError
from pytest_tdrs.files import MEGABYTE
from pytest_tdrs.harness.recording.bodies import MAX_REPLY, dig, loosely_parsed
from pytest_tdrs.harness.recording.errors import CallFailed, StopRun
from pytest_tdrs.harness.recording.keys import Keys
from pytest_tdrs.harness.recording.live import refused_fields
from pytest_tdrs.harness.recording.live.outgoing import Incoming, Outgoing, Overdue, Oversized
from pytest_tdrs.harness.recording.providers import server_errors, streams

_LONGEST_WAIT = 120
# Classes by name: httpx and httpx2, requests and urllib3, botocore, aiohttp, the standard library.
_UNREACHABLE = (
    {"ConnectError", "ConnectTimeout", "ProxyError"}
    | {"SSLError", "NewConnectionError", "ConnectTimeoutError"}
    | {"EndpointConnectionError", "ProxyConnectionError"}
    | {"ClientConnectorError", "ConnectionTimeoutError", "ClientHttpProxyError"}
    | {"URLError", "ConnectionRefusedError", "gaierror"}
)
_BROKEN = (
    {"TransportError", "DecodingError"}
    | {"RequestException", "ProtocolError", "DecodeError"}
    | {"HTTPClientError", "IncompleteReadError", "ParserError"}
    | {"ClientError", "HttpProcessingError"}
    | {"HTTPException", "ConnectionError", "TimeoutError", "SSLEOFError"}
)
_NO_ROUTE = (errno.ENETUNREACH, errno.EHOSTUNREACH, errno.EADDRNOTAVAIL)


class Fault(Struct, frozen=True):
    outcome: str
    """A word for the log."""
    error: TdrsError
    """What to raise if this attempt is the last."""
    transient: bool = False
    wait: float | None = None
    billed: bool = False
    """Whether the provider may charge for it all the same."""
    rate_limited: bool = False


def garbled(cause: str, *, transient: bool = True) -> Fault:
    error = CallFailed(cause, advice="Check base_url and the server, then:")
    return Fault("bad-reply", error, transient, billed=True)


def cut_prompt() -> Fault:
    error = CallFailed(
        "the prompt does not fit the model's context, so the server would read only part of it",
        advice="Give the model a longer context (in Ollama, num_ctx or OLLAMA_CONTEXT_LENGTH), "
        "then:",
    )
    return Fault("prompt-cut", error, billed=True)


def credential() -> Fault:
    error = CallFailed(
        "the reply holds an access token, which must not go into a cassette",
        advice="Add that host to ignore_hosts, and sign in there only when recording, then:",
    )
    return Fault("bad-reply", error)


def of_exception(error: BaseException, outgoing: Outgoing, keys: Keys) -> Fault:
    """Judged by class name, since each HTTP library has its own classes."""
    host = outgoing.host
    reason = getattr(error, "reason", None) or getattr(dig(error.args, 0), "reason", None)
    kinds = {kind.__name__ for kind in (*type(error).__mro__, *type(reason).__mro__)}
    if isinstance(error, Oversized):
        return garbled(f"the reply is over {MAX_REPLY // MEGABYTE} MB", transient=False)
    if isinstance(error, Overdue) or (outgoing.provider and "ReadTimeout" in kinds):
        late = CallFailed(
            f"{host} did not finish its reply within the deadline of {outgoing.model.deadline:g} s",
            advice="Raise the model's deadline in the settings, then:",
        )
        return Fault("deadline", late, billed=True)
    if kinds & {"LocalProtocolError", "InvalidHeader"} or (
        isinstance(error, ValueError) and "header" in str(error)
    ):
        # Its message would quote the header.
        bad = "a header cannot be sent: the key may hold a space or a line break"
        return Fault("not-sent", StopRun(bad, advice="Fix the key, then:"))
    said = keys.quotable(f"{type(error).__name__}: {error}")
    if _is_untrusted(error):
        bundles = (
            ""
            if outgoing.provider
            else " (REQUESTS_CA_BUNDLE for requests, AWS_CA_BUNDLE for boto3)"
        )
        untrusted = StopRun(
            f"the certificate of {host} is not trusted ({said})",
            advice="If a private authority signed it, put the path of that authority's PEM file in "
            f"SSL_CERT_FILE{bundles}, then:",
        )
        return Fault("unreachable", untrusted)
    # SSLEOFError is an SSLError, but may come after the request has gone.
    unreachable = bool(kinds & _UNREACHABLE) and type(error).__name__ != "SSLEOFError"
    if kinds & _BROKEN and not unreachable:
        broke = CallFailed(
            f"the connection to {host} broke before the reply was complete",
            advice="Try again:",
        )
        return Fault("broken", broke, transient=True, billed=True)
    if "CancelledError" in kinds:
        dropped = CallFailed("the arm cancelled a call", advice="Let it wait for each reply, then:")
        return Fault("interrupted", dropped, billed=True)
    down = StopRun(
        f"cannot reach {host} ({said})",
        advice="Check base_url, and that the server is running, then:",
    )
    no_route = isinstance(error, OSError) and error.errno in _NO_ROUTE
    return Fault("unreachable", down, transient=unreachable or no_route)


def _is_untrusted(error: BaseException | None) -> bool:
    """The system's own verifier, which truststore uses, has other words but the same class."""
    for _ in range(8):
        if type(error).__name__ == "SSLCertVerificationError" or "CERTIFICATE_VERIFY" in str(error):
            return True
        error = error and (error.__cause__ or error.__context__)
    return False


def of_status(incoming: Incoming, outgoing: Outgoing, keys: Keys) -> Fault:
    text = incoming.body.decode("utf-8-sig", errors="replace")
    if (reply := loosely_parsed(text)) is None and streams.is_server_sent(text, ""):
        reply = next((e.data for e in streams.server_sent([text.encode()]) if e.data), "")
    error = server_errors.error_in(reply) or reply or server_errors.words_of_page(text)
    return of_error(error, incoming, outgoing, keys)


def of_error(error: object, incoming: Incoming, outgoing: Outgoing, keys: Keys) -> Fault:
    """An error that came with status 200 is judged by the status that it names."""
    status = incoming.status
    answered = f"{outgoing.host} answered {status}"
    if billed := status < 300:
        answered += " with an error in its body"
        status = server_errors.status_of(error) or status
    said = keys.quotable(server_errors.words_of(error))
    kinds = (dig(error, "type"), dig(error, "code"), incoming.headers.get("x-amzn-errortype"))
    labels = " ".join([*(kind for kind in kinds if isinstance(kind, str)), said])
    if final := _final(status, labels, outgoing, keys):
        return Fault("final", StopRun(f"{answered}: {final[0]}", advice=f"{final[1]}, then:"))
    # Without its counts and ids, one cause reads the same for every pack.
    cause = re.sub(r"\w+", _masked, said)
    if status not in (408, 409, 424, 429) and 400 <= status < 500:
        advice = "Check what the arm sends"
        if outgoing.provider:
            line = refused_fields.for_refusal(f"{dig(error, 'param')} {said}", outgoing)
            advice = line or "Check the model's settings (provider, extra_body, omit)"
        what = f"{answered}: {cause or 'it rejects the request'}"
        return Fault("rejected", CallFailed(what, advice=f"{advice}, then:"), billed=billed)
    wait = retry_after(incoming)
    later = "Try again later:"
    if wait is not None and wait > _LONGEST_WAIT:
        asks = f"{answered}, and asks for a wait of over {_LONGEST_WAIT} s"
        return Fault("final", StopRun(asks, advice=later))
    spent = f"{answered}, and the retries are spent"
    busy = CallFailed(f"{spent}: {cause}" if cause else spent, advice=later)
    return Fault("busy", busy, transient=True, wait=wait, billed=billed, rate_limited=status == 429)


def _masked(word: re.Match[str]) -> str:
    return "#" if sum(map(str.isdigit, word[0])) > 2 else word[0]


def _final(status: int, labels: str, outgoing: Outgoing, keys: Keys) -> tuple[str, str] | None:
    """The server's own words are left out: they may echo a key in ways that no one can foresee."""
    if 300 <= status < 400:
        return "a redirect, which is never followed", "Set base_url to the final address"
    # Gemini answers 400 to a bad key.
    denied = status in (401, 403) or re.search("API key not valid|pass a valid API key", labels)
    if denied and outgoing.provider and not keys:
        place = outgoing.model.api_key_env or "TDRS_API_KEY, or the variable in api_key_env"
        return "it wants a key, and none was sent", f"Put it in {place}"
    if denied:
        return "it does not accept the key", f"Check {outgoing.model.api_key_env or 'the key'}"
    if status == 402 or re.search("insufficient_quota|credit balance", labels):
        return "the account has no credit or quota left", "Add credit"
    unknown = r"model_not_found|(unknown|invalid) model|model\b.{0,80}not (exist|found)"
    unknown += "|model identifier is invalid"
    if status in (404, 405) or (status < 500 and re.search(unknown, labels, re.IGNORECASE)):
        return (
            f"it does not know the model {outgoing.model.name}, or the path",
            "Check the model's name, and base_url (it usually ends in /v1)",
        )
    return None


def retry_after(incoming: Incoming) -> float | None:
    for name, unit in (("retry-after-ms", 1000), ("retry-after", 1)):
        if re.fullmatch(r"\d+(\.\d+)?", value := incoming.headers.get(name, "")):
            return float(value) / unit
    try:
        return max(0.0, parsedate_to_datetime(value).timestamp() - time.time())
    except (ValueError, OverflowError):
        return None
