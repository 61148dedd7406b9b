"""One attempt at a live call: sent within its deadline, scrubbed, and judged."""

import threading
import time
from http.client import responses

from msgspec import Struct

from pytest_tdrs.harness.recording import bodies
from pytest_tdrs.harness.recording.bodies import check_depth, dig, indented, parsed
from pytest_tdrs.harness.recording.cassettes import cassette
from pytest_tdrs.harness.recording.cassettes.cassette import Exchange, Response
from pytest_tdrs.harness.recording.errors import StopRun
from pytest_tdrs.harness.recording.keys import Keys
from pytest_tdrs.harness.recording.live import faults, split_keys
from pytest_tdrs.harness.recording.live.faults import Fault
from pytest_tdrs.harness.recording.live.outgoing import (
    SENDER,
    Incoming,
    Outgoing,
    Overdue,
    Send,
    limiter,
)
from pytest_tdrs.harness.recording.network import is_local
from pytest_tdrs.harness.recording.providers import replies, server_errors, streams
from pytest_tdrs.harness.recording.spend import tokens

JSON = "application/json"


class AttemptResult(Struct, frozen=True):
    outcome: Response | Fault
    status: int | None = None
    reply: object = None
    """The reply's JSON, from which usage is read even when the reply is of no use."""


def attempt(
    outgoing: Outgoing, send: Send, keys: Keys, interrupted: threading.Event
) -> AttemptResult:
    """The work is done in a thread of its own, for two reasons.

    The deadline then holds however slowly bytes arrive. And the HTTP library's frames, whose
    locals hold the key, are in no traceback of ours, not even on Ctrl-C.
    """
    results: list[AttemptResult] = []
    limit = limiter(outgoing.model.deadline)

    def work() -> None:
        try:
            results.append(_judged(send(limit), outgoing, keys))
        except BaseException as error:
            results.append(AttemptResult(faults.of_exception(error, outgoing, keys)))

    worker = threading.Thread(target=work, name=SENDER, daemon=True)
    worker.start()
    until = time.monotonic() + outgoing.model.deadline
    while worker.is_alive() and (left := until - time.monotonic()) > 0:
        if interrupted.is_set():
            raise StopRun("the run was interrupted")
        worker.join(min(left, 0.1))
    return results[0] if results else AttemptResult(faults.of_exception(Overdue(), outgoing, keys))


def _judged(incoming: Incoming, outgoing: Outgoing, keys: Keys) -> AttemptResult:
    status = incoming.status
    if not 200 <= status < 300:
        return AttemptResult(faults.of_status(incoming, outgoing, keys), status)
    kind = JSON if outgoing.provider else incoming.headers.get("content-type", "text/plain")
    try:
        text, reply, whole = _opened(incoming.body.decode("utf-8-sig"), kind, outgoing, keys)
    except UnicodeDecodeError:
        return AttemptResult(faults.garbled("the reply is not UTF-8 text", transient=False), status)
    except bodies.TooDeep as deep:
        return AttemptResult(faults.garbled(f"the reply {deep}", transient=False), status)
    if outgoing.provider:
        reply = replies.without_model_folder(replies.unwrapped(reply))
    elif isinstance(reply, list):
        reply = streams.of_values(reply)
    if error := server_errors.error_in(reply) or _complaint_instead(reply, outgoing):
        return AttemptResult(faults.of_error(error, incoming, outgoing, keys), status, reply)
    as_json = bool(outgoing.provider) or (whole and bool(text) and _is_json(kind))
    if fault := _unusable(reply, outgoing, as_json):
        return AttemptResult(fault, status, reply)
    body = cassette.Body(indented(reply) if outgoing.provider else text)
    headers = {"content-type": [keys.scrub(kind)]}
    response = Response(cassette.Status(status, responses.get(status, "")), headers, body)
    return AttemptResult(response, status, reply)


def _is_json(kind: str) -> bool:
    return kind.partition(";")[0].strip() == JSON


def _opened(text: str, kind: str, outgoing: Outgoing, keys: Keys) -> tuple[str, object, bool]:
    """The text to store and the reply as JSON, both without keys, and whether it came whole."""
    sent = streams.is_server_sent(text, kind)
    if sent:
        stream = list(streams.server_sent([text.encode()]))
    else:
        stream = [] if outgoing.provider else streams.json_lines(text, kind)
    whole = not (sent or stream)
    values = [bodies.loosely_parsed(text)] if whole else [event.data for event in stream]
    check_depth(*values)
    echoed = split_keys.hide(values, keys)
    if whole:
        reply = values[0]
        if reply is not None and (echoed or _is_json(kind)):
            text = indented(reply)
    else:
        for event, value in zip(stream, values, strict=True):
            event.data = value
        reply = streams.assembled(stream) if sent else streams.of_values(values)
        if echoed:
            text = streams.as_server_sent(stream) if sent else streams.as_json_lines(stream)
    return keys.scrub(text), parsed(keys.scrub(indented(reply))), whole


def _complaint_instead(reply: object, outgoing: Outgoing) -> object:
    """Any shape may answer a user's arm. Ours expects one of three fields, and no message."""
    answered = any(dig(reply, name) for name in ("choices", "content", "data"))
    return reply if outgoing.provider and not answered and server_errors.words_of(reply) else None


def _unusable(reply: object, outgoing: Outgoing, whole_json: bool) -> Fault | None:
    if whole_json and reply is None:
        return faults.garbled("the reply is not JSON, or is incomplete")
    if outgoing.provider and replies.gave_up(reply):
        return faults.garbled("the server gave up part-way through its reply")
    if dig(reply, "access_token"):
        return faults.credential()
    try:
        if outgoing.provider:
            if dig(request := parsed(outgoing.request.body), "input"):
                replies.pack_vectors(reply)
            replies.check_answers(reply, request)
    except ValueError as error:
        return faults.garbled(str(error))
    usage, window = replies.usage_of(reply), outgoing.model.context_tokens
    if outgoing.prompt and tokens.was_cut(outgoing.prompt, usage, window):
        return faults.cut_prompt()
    return None


def exchange_of(outgoing: Outgoing, response: Response, reply: object, seconds: float) -> Exchange:
    usage = replies.usage_of(reply)
    note = cassette.CallNote(
        provider=outgoing.provider,
        served_model=replies.served_model(reply),
        finish_reason=replies.finish_reason(reply),
        local=is_local(outgoing.host),
        input_tokens=usage.input,
        cached_tokens=usage.cached,
        output_tokens=usage.output,
        seconds=seconds,
        cost=outgoing.cost(usage),
        recorded_at=cassette.now(),
    )
    return Exchange(note, outgoing.request, response)
