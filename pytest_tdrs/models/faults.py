"""What a failed attempt means: try again, give up on this pack, or stop the run."""

import re
import time
from email.utils import parsedate_to_datetime

from msgspec import Struct

from pytest_tdrs.errors import TdrsError
from pytest_tdrs.files import MEGABYTE
from pytest_tdrs.models.bodies import MAX_REPLY, dig, parsed
from pytest_tdrs.models.boundary import host_of
from pytest_tdrs.models.errors import CallFailed, StopRun
from pytest_tdrs.models.keys import Keys
from pytest_tdrs.models.outgoing import Incoming, Outgoing, Overdue, Oversized

AGAIN = "pytest --record-mode=once"
_LONGEST_WAIT = 120
_UNREACHABLE = {"ConnectError", "ConnectTimeout", "ProxyError", "SSLError", "NewConnectionError"}
_BROKEN = {"TransportError", "DecodingError", "RequestException"}


class Fault(Struct, frozen=True):
    outcome: str
    """A word for the log."""
    error: TdrsError
    """What to raise if this attempt is the last."""
    transient: bool = False
    wait: float | None = None
    billed: bool = False
    """Whether the provider may charge for it all the same."""


def garbled(cause: str, *, transient: bool = True) -> Fault:
    error = CallFailed(cause, mend=f"Check base_url and the server, then: {AGAIN}")
    return Fault("bad-reply", error, transient, billed=True)


def cut_prompt() -> Fault:
    error = CallFailed(
        "the prompt does not fit the model's context, so the server would read only part of it",
        mend="Give the model a longer context (in Ollama, num_ctx or OLLAMA_CONTEXT_LENGTH), "
        f"then: {AGAIN}",
    )
    return Fault("prompt-cut", error, billed=True)


def credential() -> Fault:
    error = CallFailed(
        "the reply holds an access token, which must not go into a cassette",
        mend="Sign in before the arm is called, and only when recording.",
    )
    return Fault("bad-reply", error)


def of_exception(error: BaseException, outgoing: Outgoing, keys: Keys) -> Fault:
    """Judged by class name, since httpx, httpx2 and requests each have their own classes."""
    host = host_of(outgoing.request.uri)
    reason = getattr(dig(error.args, 0), "reason", None)
    kinds = {kind.__name__ for kind in (*type(error).__mro__, type(reason))}
    if isinstance(error, Oversized):
        return garbled(f"the reply is over {MAX_REPLY // MEGABYTE} MB", transient=False)
    if isinstance(error, Overdue) or (outgoing.provider and "ReadTimeout" in kinds):
        late = CallFailed(
            f"{host} did not finish its reply within the deadline of {outgoing.model.deadline:g} s",
            mend=f"Raise the model's deadline in the settings, then: {AGAIN}",
        )
        return Fault("deadline", late, billed=True)
    if kinds & {"LocalProtocolError", "InvalidHeader"}:
        # Its message would quote the header.
        bad = "a header cannot be sent: the key may hold a space or a line break"
        return Fault("not-sent", StopRun(bad, mend=f"Mend the key, then: {AGAIN}"))
    if kinds & _BROKEN and not kinds & _UNREACHABLE:
        broke = CallFailed(
            f"the connection to {host} broke before the reply was complete",
            mend=f"Try again: {AGAIN}",
        )
        return Fault("broken", broke, transient=True, billed=True)
    if "CancelledError" in kinds:
        dropped = CallFailed("the arm cancelled a call", mend="Let it wait for each reply.")
        return Fault("interrupted", dropped, billed=True)
    said = keys.quotable(f"{type(error).__name__}: {error}")
    down = StopRun(
        f"cannot reach {host} ({said})",
        mend=f"Check base_url, and that the server is running, then: {AGAIN}",
    )
    return Fault("unreachable", down, transient=bool(kinds & _UNREACHABLE))


def of_status(incoming: Incoming, outgoing: Outgoing, keys: Keys) -> Fault:
    status, reply = incoming.status, parsed(incoming.body)
    answered = f"{host_of(outgoing.request.uri)} answered {status}"
    found = (dig(reply, "error", "message"), dig(reply, "error"), dig(reply, "message"))
    said = keys.quotable(next((text for text in found if isinstance(text, str)), ""))
    labels = f"{dig(reply, 'error', 'type')} {dig(reply, 'error', 'code')} {said}"
    if final := _final(status, labels, outgoing, keys):
        return Fault("final", StopRun(f"{answered}: {final[0]}", mend=f"{final[1]}, then: {AGAIN}"))
    if status not in (408, 409, 429) and 400 <= status < 500:
        ours = "the model's settings (provider, extra_body, omit)"
        mend = f"Check {ours if outgoing.provider else 'what the arm sends'}, then: {AGAIN}"
        # Without its counts and ids, one cause reads the same for every pack.
        cause = re.sub(r"\w+", _masked, said) or "it rejects the request"
        return Fault("rejected", CallFailed(f"{answered}: {cause}", mend=mend))
    wait = retry_after(incoming)
    later = f"Try again later: {AGAIN}"
    if wait is not None and wait > _LONGEST_WAIT:
        asks = f"{answered}, and asks for a wait of over {_LONGEST_WAIT} s"
        return Fault("final", StopRun(asks, mend=later))
    what = f"{answered} with an error in its body" if status < 300 else answered
    busy = CallFailed(f"{what}, and the retries are spent", mend=later)
    return Fault("busy", busy, transient=True, wait=wait, billed=status < 300)


def _masked(word: re.Match[str]) -> str:
    return "#" if sum(map(str.isdigit, word[0])) > 2 else word[0]


def _final(status: int, labels: str, outgoing: Outgoing, keys: Keys) -> tuple[str, str] | None:
    """The server's own words are left out: they may echo a key in ways that no one can foresee."""
    if 300 <= status < 400:
        return "a redirect, which is never followed", "Set base_url to the final address"
    if status in (401, 403) and outgoing.provider and not keys:
        place = outgoing.model.api_key_env or "TDRS_API_KEY, or the variable in api_key_env"
        return "it wants a key, and none was sent", f"Put it in {place}"
    if status in (401, 403):
        return "it does not accept the key", f"Check {outgoing.model.api_key_env or 'the key'}"
    if status == 402 or re.search("insufficient_quota|credit balance", labels):
        return "the account has no credit or quota left", "Add credit"
    unknown = r"model_not_found|(unknown|invalid) model|model\b.{0,80}not (exist|found)"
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
