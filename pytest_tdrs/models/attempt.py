"""One attempt at a live call: sent within its deadline, scrubbed, and judged."""

import threading
from http.client import responses

from msgspec import Struct

from pytest_tdrs.models import faults, replies, streams, tokens
from pytest_tdrs.models.bodies import MAX_DEPTH, dig, indented, parsed, too_deep
from pytest_tdrs.models.boundary import host_of, is_local
from pytest_tdrs.models.cassette import Body, Exchange, Note, Response, Status, now
from pytest_tdrs.models.faults import Fault
from pytest_tdrs.models.keys import Keys
from pytest_tdrs.models.outgoing import SENDER, Incoming, Outgoing, Overdue, Send, pacer

JSON = "application/json"


class Result(Struct, frozen=True):
    outcome: Response | Fault
    status: int | None = None
    reply: object = None
    """The reply's JSON, from which usage is read even when the reply is of no use."""


def attempt(outgoing: Outgoing, send: Send, keys: Keys) -> Result:
    """The work is done in a thread of its own, for two reasons.

    The deadline then holds however slowly bytes arrive. And the HTTP library's frames, whose
    locals hold the key, are in no traceback of ours, not even on Ctrl-C.
    """
    results: list[Result] = []
    pace = pacer(outgoing.model.deadline)

    def work() -> None:
        try:
            results.append(_judged(send(pace), outgoing, keys))
        except BaseException as error:
            results.append(Result(faults.of_exception(error, outgoing, keys)))

    worker = threading.Thread(target=work, name=SENDER, daemon=True)
    worker.start()
    worker.join(outgoing.model.deadline)
    return results[0] if results else Result(faults.of_exception(Overdue(), outgoing, keys))


def _judged(incoming: Incoming, outgoing: Outgoing, keys: Keys) -> Result:
    status = incoming.status
    if not 200 <= status < 300:
        return Result(faults.of_status(incoming, outgoing, keys), status)
    try:
        text = keys.scrub(incoming.body.decode())
    except UnicodeDecodeError:
        return Result(faults.garbled("the reply is not UTF-8 text", transient=False), status)
    kind = JSON if outgoing.provider else incoming.headers.get("content-type", "text/plain")
    streamed = streams.EVENT_STREAM in kind
    reply = streams.assembled(streams.events([text.encode()])) if streamed else parsed(text)
    if too_deep(reply):
        deep = f"the reply is nested over {MAX_DEPTH} levels deep"
        return Result(faults.garbled(deep, transient=False), status)
    # Again, now that escapes are undone and a stream's pieces are joined.
    reply = parsed(keys.scrub(indented(reply)))
    if dig(reply, "error"):
        failed = Incoming(status, incoming.headers, indented(reply).encode())
        return Result(faults.of_status(failed, outgoing, keys), status, reply)
    whole_json = kind.partition(";")[0].strip() == JSON and bool(text or outgoing.provider)
    if fault := _unusable(reply, outgoing, whole_json):
        return Result(fault, status, reply)
    body = Body(indented(reply) if whole_json else text)
    headers = {"content-type": [keys.scrub(kind)]}
    return Result(Response(Status(status, responses.get(status, "")), headers, body), status, reply)


def _unusable(reply: object, outgoing: Outgoing, whole_json: bool) -> Fault | None:
    if whole_json and reply is None:
        return faults.garbled("the reply is not JSON, or is incomplete")
    if dig(reply, "access_token"):
        return faults.credential()
    try:
        if outgoing.provider and (texts := dig(parsed(outgoing.request.body), "input")):
            replies.pack_vectors(reply)
            replies.vectors_of(reply, len(texts))
        elif outgoing.provider:
            replies.completion_of(reply)
    except ValueError as error:
        return faults.garbled(str(error))
    usage, window = replies.usage_of(reply), outgoing.model.context_tokens
    if outgoing.prompt and tokens.was_cut(outgoing.prompt, usage, window):
        return faults.cut_prompt()
    return None


def exchange_of(outgoing: Outgoing, response: Response, reply: object, seconds: float) -> Exchange:
    usage = replies.usage_of(reply)
    note = Note(
        provider=outgoing.provider,
        served_model=replies.served_model(reply),
        finish_reason=replies.finish_reason(reply),
        local=is_local(host_of(outgoing.request.uri)),
        input_tokens=usage.input,
        cached_tokens=usage.cached,
        output_tokens=usage.output,
        seconds=seconds,
        cost=outgoing.cost(usage),
        recorded_at=now(),
    )
    return Exchange(note, outgoing.request, response)
