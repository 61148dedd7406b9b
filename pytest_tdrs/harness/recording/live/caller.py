"""A live call from start to end: the caps, the retries and the log."""

import asyncio
import logging
import threading
import time
from collections.abc import Callable, Mapping
from urllib.parse import urlsplit

import stamina

from pytest_tdrs.harness.recording.cassettes.cassette import Exchange, now
from pytest_tdrs.harness.recording.errors import StopRun
from pytest_tdrs.harness.recording.keys import Keys
from pytest_tdrs.harness.recording.live import faults
from pytest_tdrs.harness.recording.live.attempt import AttemptResult, attempt, exchange_of
from pytest_tdrs.harness.recording.live.faults import Fault
from pytest_tdrs.harness.recording.live.outgoing import Origin, Outgoing, Send
from pytest_tdrs.harness.recording.live.sender import Sender
from pytest_tdrs.harness.recording.live.throttle import Throttle
from pytest_tdrs.harness.recording.network import is_local
from pytest_tdrs.harness.recording.providers import replies
from pytest_tdrs.harness.recording.spend import tokens
from pytest_tdrs.harness.recording.spend.meter import Meter

_MOST_ATTEMPTS = 100

# Our own log has each retry, so stamina's terse warning is left to a user's own retries.
logging.getLogger("stamina").addFilter(
    lambda record: not vars(record).get("stamina.caused_by", "").startswith("_Transient(")
)


class _Transient(Exception):
    """Its argument is the wait that the server asked for, if it did."""


def _backoff(error: BaseException) -> bool | float:
    return isinstance(error, _Transient) and (error.args[0] is None or max(error.args[0], 0.001))


class Caller:
    def __init__(
        self, meter: Meter | None, environ: Mapping[str, str], secrets: Callable[[], Keys]
    ) -> None:
        self._secrets = secrets
        self._meter = meter
        self._sender = Sender(environ)
        self._stop: StopRun | None = None
        self._throttles: dict[str, Throttle] = {}
        self._interrupted = threading.Event()

    def close(self) -> None:
        self.interrupt()
        self._sender.close()

    def interrupt(self) -> None:
        """What Ctrl-C does to a call in the main thread, for the calls in any other."""
        self._interrupted.set()
        for throttle in list(self._throttles.values()):
            throttle.wait_until_idle(2)

    def stop(self, error: StopRun) -> StopRun:
        """Refuse every later call, here and in the run's other processes, with the first cause."""
        if not self._stop:
            self._stop = error  # In case the meter cannot be written.
            self._stop = self._meter.stop(error) if self._meter else error
        return StopRun(self._stop.what, advice=self._stop.advice)

    def call(
        self, outgoing: Outgoing, origin: Origin, sender: tuple[Send, Keys] | None = None
    ) -> Exchange:
        """`sender` is how a user's arm sends its own request."""
        if self._stop:
            raise self.stop(self._stop)
        send, keys = sender or self._sender.prepare(outgoing)
        _check(outgoing, keys)
        throttle = self._throttles.setdefault(urlsplit(outgoing.request.uri).netloc, Throttle())
        call, retries = object(), outgoing.model.retries
        try:
            for retry in stamina.retry_context(
                _backoff,
                _MOST_ATTEMPTS,
                timeout=None,
                wait_initial=0.5,
                wait_max=30,
                wait_jitter=0.25,
            ):
                with retry:
                    with throttle.turn(call, wait=_may_wait()) as turn:
                        outcome = self._metered(outgoing, origin, send, keys)
                        turn.refused = isinstance(outcome, Fault) and outcome.rate_limited
                    # A 429 that our own concurrency may have caused uses up no retry.
                    retries -= not turn.crowded
                    if isinstance(outcome, Fault) and outcome.transient and retries >= 0:
                        raise _Transient(outcome.wait)
        except _Transient:
            pass
        finally:
            throttle.forget(call)
        if isinstance(outcome, Fault):
            raise outcome.error
        return outcome

    def _metered(
        self, outgoing: Outgoing, origin: Origin, send: Send, keys: Keys
    ) -> Exchange | Fault:
        if self._interrupted.is_set():
            raise StopRun("the run was interrupted")
        worst, others = outgoing.worst_cost(), self._secrets().but(outgoing.model.name)
        if self._meter:
            self._meter.reserve(outgoing.model_name, worst, wait=_may_wait())
        started, result = time.monotonic(), None
        try:
            result = attempt(outgoing, send, keys.also(others), self._interrupted)
        finally:
            seconds = round(time.monotonic() - started, 3)
            if self._meter:
                _settle(self._meter, outgoing, origin, result, seconds, worst)
        if isinstance(result.outcome, Fault):
            return result.outcome
        return exchange_of(outgoing, result.outcome, result.reply, seconds)


def _may_wait() -> bool:
    """A sync call inside an async arm holds up the loop, and so any call that it would wait for."""
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        return True
    return False


def _check(outgoing: Outgoing, keys: Keys) -> None:
    model, url, host = outgoing.model, outgoing.request.uri, outgoing.host
    # SDKs insist on a key, so a user's arm may send a placeholder.
    secret = bool(keys) if outgoing.provider else keys.real
    if secret and url.startswith("http:") and not (is_local(host) or model.allow_http):
        raise StopRun(
            f"the key would go to {host} over plain HTTP, so nothing was sent",
            advice="Use https or, on a network you trust, set the model's allow_http = true, then:",
        )
    if model.context_tokens and tokens.at_least(outgoing.prompt) > model.context_tokens:
        raise faults.cut_prompt().error


def _settle(
    meter: Meter,
    outgoing: Outgoing,
    origin: Origin,
    result: AttemptResult | None,
    seconds: float,
    worst: float | None,
) -> None:
    """`result` is None after Ctrl-C."""
    usage = replies.usage_of(result and result.reply)
    outcome, billed = "ok" if result else "interrupted", True
    if result and isinstance(result.outcome, Fault):
        outcome, billed = result.outcome.outcome, result.outcome.billed
    cost = outgoing.cost(usage) if billed else 0.0
    meter.settle(
        worst,
        worst if cost is None else cost,
        at=now(),
        arm=origin.arm,
        model=outgoing.model.name,
        request=origin.request,
        variant=origin.variant,
        host=outgoing.host,
        status=result.status if result else None,
        outcome=outcome,
        seconds=seconds,
        input_tokens=usage.input,
        cached_tokens=usage.cached,
        output_tokens=usage.output,
    )
