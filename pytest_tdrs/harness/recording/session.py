"""An arm's calls for one pack: replayed, recorded or planned, as the mode says."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, partial
from typing import Any, Self, TypeVar

import msgspec
from msgspec.structs import replace

from pytest_tdrs.errors import TdrsError
from pytest_tdrs.files import shown
from pytest_tdrs.harness.recording.bodies import indented, loosely_parsed, parsed
from pytest_tdrs.harness.recording.cassettes import cassette
from pytest_tdrs.harness.recording.cassettes.cassette import Exchange, Request, Response
from pytest_tdrs.harness.recording.cassettes.cassette_file import CassetteFile, Compare
from pytest_tdrs.harness.recording.cassettes.changes import changes
from pytest_tdrs.harness.recording.errors import CallFailed, StaleCassette, StopRun
from pytest_tdrs.harness.recording.exchange import Call, Completion, Prompt
from pytest_tdrs.harness.recording.keys import HIDDEN, Keys
from pytest_tdrs.harness.recording.live.outgoing import Origin, Outgoing, Send
from pytest_tdrs.harness.recording.providers import dialects, replies
from pytest_tdrs.harness.recording.recorder import Recorder
from pytest_tdrs.harness.recording.spend import prices
from pytest_tdrs.harness.settings.model import Model, Price, Provider

T = TypeVar("T")


class CassetteSession:
    def __init__(self, recorder: Recorder, origin: Origin, model: Model | None) -> None:
        self.calls: list[Call] = []
        self.model = model
        self.recorder = recorder
        self.origin = origin
        self._failed = False
        self._width = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: type[BaseException] | None, *rest: object) -> None:
        """After a recording that went through, the cassette keeps only what it used."""
        if self.recorder.records and self.calls and not (failure or self._failed):
            try:
                self._file.finish()
            except StopRun as error:
                raise self.recorder.caller.stop(error) from None

    def chat(self, prompt: Prompt) -> Completion:
        model = self._own_model()
        exchange = self._ask(
            lambda provider: dialects.chat_bodies(model, provider, prompt),
            f"{prompt.stable}\n{prompt.varying}",
        )
        return self._read(exchange, replies.completion_of) if exchange else Completion("", "empty")

    def embed(self, texts: Sequence[str]) -> list[Sequence[float]]:
        vectors: list[Sequence[float]] = []
        while len(vectors) < len(texts):
            vectors += self._embed(texts[len(vectors) :])
        if self.recorder.mode != "plan" or not texts:
            return vectors
        # The arm compares what it gets, so stand-ins and replayed vectors must have one length.
        self._width = self._width or max(1, *map(len, vectors))
        if all(len(vector) == self._width for vector in vectors):
            return vectors
        return [(1.0, *[0.0] * (self._width - 1))] * len(texts)

    def _embed(self, texts: Sequence[str]) -> list[Sequence[float]]:
        """For as many texts as one call takes, which a recording decides. Empty if only planned."""
        model = self._own_model()
        exchange = self._ask(lambda provider: [dialects.embed_body(model, provider, texts)])
        if exchange is None:
            return [()] * min(len(texts), dialects.texts_a_call(dialects.provider_of(model)))
        count = len(self._recorded_body(exchange)["input"])
        return self._read(exchange, lambda reply: replies.vectors_of(reply, count))

    def recorded_ceilings(self, arm: str, model: Model) -> set[int]:
        """The output ceilings in another arm's cassette for this pack, if that is to be kept."""
        path = self.recorder.path(arm, model, self.origin.request, self.origin.variant)
        recorded = cassette.load(path) if self.recorder.mode != "rewrite" and path.exists() else []
        return {Outgoing(request=e.request, model=model, provider=None).ceiling for e in recorded}

    def _own_model(self) -> Model:
        if self.model is None:
            raise TdrsError(
                f"the arm {self.origin.arm} has no model to call",
                advice="Name one in the settings, or set TDRS_MODEL and TDRS_BASE_URL.",
            )
        return self.model

    def _ask(
        self, build: Callable[[Provider], Iterable[dict[str, Any]]], text: str = ""
    ) -> Exchange | None:
        """`build` gives the body to send, then any older form that a recording may hold."""
        model = self._own_model()

        def compare(recorded: Exchange) -> list[str]:
            # A dialect that was inferred from the host must not tie the cassette to that host.
            forms = build(model.provider or recorded.call.provider or "compatible")
            found = []
            for wanted in map(msgspec.json.encode, forms):
                # Most requests have not changed at all, and then neither side need be parsed.
                if msgspec.json.format(wanted).decode() == recorded.request.body.rstrip():
                    return []
                found.append(changes(self._recorded_body(recorded), parsed(wanted)))
            return min(found, key=len)

        found = self.replay(compare, model.price)
        if isinstance(found, Exchange):
            return found
        provider = dialects.provider_of(model)
        body = next(iter(build(provider)))
        url = dialects.endpoint(model.base_url or "", provider, body)
        request = Request("POST", url, {"content-type": ["application/json"]}, indented(body))
        outgoing = Outgoing(request=request, model=model, provider=provider, prompt=text)
        return self.record(outgoing, compare, found)

    def _recorded_body(self, exchange: Exchange) -> Any:
        if (body := parsed(exchange.request.body)) is None:
            raise cassette.corrupt(self._file.path, "a request is not JSON")
        return body

    def _read(self, exchange: Exchange, reader: Callable[[object], T]) -> T:
        try:
            return reader(parsed(exchange.response.body.string))
        except ValueError as error:
            self._failed = True
            raise cassette.corrupt(self._file.path, str(error)) from None

    def hide_in_earlier_replies(self, keys: Keys) -> None:
        """A key that an arm now sends may have come from a sign-in that was not recognised."""
        if keys.real and self.recorder.records:
            self._file.scrub(keys.scrub)

    def whole(self, exchange: Exchange) -> Response:
        """A user's arm would take a damaged reply for the server's, and crash or carry on."""
        response, text = exchange.response, exchange.response.body.string
        is_json = "".join(response.headers.get("content-type", ())).startswith("application/json")
        # Some streams have that type too, but only whole JSON is stored indented.
        if is_json and text.startswith("{\n") and loosely_parsed(text) is None:
            raise cassette.corrupt(self._file.path, "a reply is not JSON")
        return response

    @cached_property
    def _file(self) -> CassetteFile:
        origin = self.origin
        path = self.recorder.path(origin.arm, self.model, origin.request, origin.variant)
        cache = None if origin.is_repeat else self.recorder.cache
        return CassetteFile(path, rewrite=self.recorder.mode == "rewrite", cache=cache)

    def replay(self, compare: Compare, price: Price | None) -> Exchange | TdrsError:
        """The recorded exchange, or why there is none."""
        found = self._file.take(compare)
        if isinstance(found, Exchange):
            self._count(found, price, live=False)
        return found

    def record(
        self,
        outgoing: Outgoing,
        compare: Compare,
        missing: TdrsError,
        sender: tuple[Send, Keys] | None = None,
    ) -> Exchange | None:
        """Reuse or make the call that `replay` lacked, if the mode allows. None if only planned."""
        recorder = self.recorder
        if recorder.mode == "none":
            raise missing
        try:
            if refusal := recorder.host_rules.refusal(outgoing.host, self.origin.account):
                refusal.where = shown(self._file.path)
                raise refusal
            fits = partial(self._can_reuse, outgoing, compare)
            reused = exchange = self._file.reuse(fits, save=recorder.records)
            if not recorder.records:
                stale = isinstance(missing, StaleCassette)
                recorder.plan(self.origin, outgoing, stale=stale, reused=bool(reused))
            elif not reused:
                self._file.add(exchange := recorder.caller.call(outgoing, self.origin, sender))
            elif recorder.meter:
                recorder.meter.count_reused()
        except TdrsError as error:
            self._failed = True
            if isinstance(error, StopRun):
                raise recorder.caller.stop(error) from None
            if isinstance(error, CallFailed):
                error.where = shown(self._file.path)
            raise
        if exchange:
            self._count(exchange, outgoing.model.price, live=not reused)
        return exchange

    def _can_reuse(self, outgoing: Outgoing, compare: Compare, earlier: Exchange) -> bool:
        """Unlike in replay, the host counts: another may serve another model by the same name."""
        asked, reply = earlier.request, earlier.response.body.string
        try:
            if asked.uri.partition("?")[0] != outgoing.address or compare(earlier):
                return False
            self.whole(earlier)
            if outgoing.provider:
                replies.check_answers(parsed(reply), parsed(asked.body))
        except (TdrsError, ValueError):
            return False
        # No secret may spread to another cassette, and a sign-in is no use without its token.
        text, secrets = asked.uri + asked.body + reply, self.recorder.secrets()
        return HIDDEN not in reply and secrets.but(outgoing.model.name).scrub(text) == text

    def _count(self, exchange: Exchange, price: Price | None, *, live: bool) -> None:
        note = exchange.call
        call = msgspec.convert(note, Call, from_attributes=True)
        if price:
            usage = replies.TokenCounts(note.input_tokens, note.cached_tokens, note.output_tokens)
            call = replace(call, cost=prices.at_rate(price, usage))
        self.calls.append(replace(call, cut_off=replies.is_cut_off(note.finish_reason), live=live))
