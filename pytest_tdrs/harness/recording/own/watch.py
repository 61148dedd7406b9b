"""What becomes of each thing that a user's arm does on the network."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.recording.cassettes.cassette import Exchange, Response
from pytest_tdrs.harness.recording.errors import Blocked, CallFailed, Planned
from pytest_tdrs.harness.recording.live.outgoing import Incoming, Send
from pytest_tdrs.harness.recording.network import Unrecorded, Way, host_and_port
from pytest_tdrs.harness.recording.own import matching, recorded_clients, sign_in
from pytest_tdrs.harness.recording.own.call import HttpCall, Live
from pytest_tdrs.harness.recording.recorder import Recorder
from pytest_tdrs.harness.recording.session import CassetteSession

_ADVICE: dict[Way, str] = {
    "client": "Its calls through {client} were never recorded. Run: pytest --record-mode=once",
    "ignored": "The settings leave it out of cassettes. Turn that call off in tests.",
    "socket": "No cassette can hold this connection. Read the data from a file, or over HTTP.",
    "program": "A child process cannot be watched. If it calls a model, call that from Python.",
    "import": "It connects while it is imported. Do that inside its function, or not in tests.",
}
_OTHER_CLIENT = "This HTTP client is not recorded. Use another, or connect inside the function."


class Halt(BaseException):
    """Not an Exception, so that an SDK does not sleep and retry, nor an arm fall back."""


class Watcher:
    """One arm, while it reads one pack. With no session, while it is imported."""

    def __init__(self, recorder: Recorder, arm: str, session: CassetteSession | None) -> None:
        self.error: TdrsError | None = None
        """Fails the pack, whatever the arm makes of it."""
        self.refusal: TdrsError | None = None
        """Fails the pack only if the arm cannot do without what was refused."""
        self._recorder = recorder
        self._arm = arm
        self._session = session
        self._folder = recorder.path(arm, None, "any").parent

    def keeps_offline(self, client: str) -> bool:
        mode = self._recorder.mode
        return mode == "plan" or (mode == "none" and recorded_clients.has(self._folder, client))

    def scrub(self, text: str) -> str:
        return self._recorder.secrets().scrub(text)

    def ignores(self, call: HttpCall) -> bool:
        return self._recorder.ignored.covers(*host_and_port(call.url))

    def answer(self, call: HttpCall) -> Incoming | Live | None:
        """The reply, or a way to get one, or None if the call is to go out untouched."""
        if self.ignores(call):
            # Never halted: that would kill an exporter's thread, which the arm may wait for.
            self._let_out(call, "ignored")
            return None
        with self._halting():
            if stand_in := sign_in.reply_to(call):
                return self._sign_in(call, stand_in)
            if self._session:
                return self._through_cassette(call, self._session)
            self._let_out(call, "import")
            return None

    def connect(self, names: tuple[str, ...], port: int | None, *, http: bool) -> None:
        """A connection that no recorded client made. `names` are a host's name and address."""
        ignored = self._recorder.ignored.covers(names[0], port)
        if self.error and not ignored:
            raise Halt
        way: Way = "ignored" if ignored else "socket" if self._session else "import"
        try:
            if http:
                self._check_host(names[0], way)
            self._admit(names, port, way, _OTHER_CLIENT if http and way == "socket" else None)
        except TdrsError as error:
            # As an OSError, so that the library closes its socket.
            self.error = error
            raise ConnectionRefusedError(error.what) from None

    def look_up(self, name: str, port: int | None) -> None:
        """Where no address could be allowed, the name is refused before it is looked up."""
        block = self._recorder.block
        if self._recorder.mode == "plan" or (block and not (block.allowed or block.private_ips)):
            self.connect((name,), port, http=False)

    def start(self, program: str) -> None:
        self._recorder.unrecorded.add(Unrecorded(self._arm, program, "program", _ADVICE["program"]))
        if self._recorder.mode == "plan":
            what = f"the arm {self._arm} starts {program}, which a plan does not let it do"
            self.refusal = Blocked(what, advice=_ADVICE["program"])
            raise PermissionError(what)

    def _through_cassette(self, call: HttpCall, session: CassetteSession) -> Incoming | Live | None:
        ignored, secrets = self._recorder.ignored, self._recorder.secrets()
        try:
            outgoing, keys = matching.described(call, ignored, secrets)
        except CallFailed:
            if self._still_live(call):
                return None
            raise
        outgoing = outgoing.priced_by(self._recorder.models)
        compare = partial(matching.differences, outgoing.request, ignored, secrets)
        found = session.replay(compare, outgoing.model.price)
        if isinstance(found, Exchange):
            return _incoming(session.whole(found))
        if self._still_live(call):
            return None
        found.advice = matching.advice(outgoing.request, ignored, found) + str(found.advice)
        if sign_in.reads_a_secret(call):
            raise CallFailed(
                "the arm reads from a store of secrets, which must not go into a cassette",
                advice=f"Do that only when recording. {matching.leave_host_out(call.url)}\n  Then:",
            )

        def live(send: Send) -> Incoming:
            with self._halting():
                session.hide_in_earlier_replies(keys)
                if not (exchange := session.record(outgoing, compare, found, (send, keys))):
                    raise Planned("the arm may make more calls once it has this one's reply")
                if self._recorder.records:
                    recorded_clients.add(self._folder, call.client)
                    if sign_in.signed_by_botocore(call):
                        recorded_clients.add(self._folder, "botocore")
                return _incoming(exchange.response)

        return live

    def _sign_in(self, call: HttpCall, stand_in: Incoming) -> Incoming | None:
        if self._recorder.mode in ("none", "plan"):
            return None if self._still_live(call) else stand_in
        self._check_host(host_and_port(call.url)[0], "client")
        recorded_clients.add(self._folder, call.client)
        return None

    def _still_live(self, call: HttpCall) -> bool:
        """A client that was once not covered goes out as it did, until it is first recorded."""
        recorder = self._recorder
        if recorder.mode != "none" or recorded_clients.has(self._folder, call.client):
            return False
        self._let_out(call, "client" if self._session else "import")
        if recorder.meter and recorder.meter.max_calls is not None:
            recorder.meter.reserve(self._arm, 0)
        return True

    def _let_out(self, call: HttpCall, way: Way) -> None:
        host, port = host_and_port(call.url)
        self._check_host(host, way)
        self._admit((host,), port, way, _ADVICE[way].format(client=call.client))

    def _check_host(self, host: str, way: Way) -> None:
        account = self._session.origin.account if self._session else None
        if forbidden := self._recorder.host_rules.refusal(host, account):
            self._refuse(forbidden, way)

    def _admit(
        self, names: tuple[str, ...], port: int | None, way: Way, advice: str | None
    ) -> None:
        host, recorder = names[0] + f":{port}" * bool(port), self._recorder
        advice = advice or _ADVICE[way]
        if recorder.mode == "plan":
            why = "a plan lets no connection out"
        elif recorder.block and not recorder.block.allows(*names):
            why = "--block-network refuses that"
            advice += f"\n  Or let it through: --allowed-hosts={names[0]}"
        else:
            recorder.unrecorded.add(Unrecorded(self._arm, host, way, advice))
            return
        self._refuse(
            Blocked(f"the arm {self._arm} connects to {host}, and {why}", advice=advice), way
        )

    def _refuse(self, error: TdrsError, way: Way) -> None:
        """Tracing, or a price list fetched on import, is written to do without its host."""
        if way not in ("ignored", "import"):
            raise error
        self.refusal = error
        raise ConnectionRefusedError(error.what)

    @contextmanager
    def _halting(self) -> Iterator[None]:
        if self.error:
            raise Halt
        try:
            yield
        except TdrsError as error:
            self.error = self.error or error
            raise Halt from None


def _incoming(response: Response) -> Incoming:
    headers = {name: ", ".join(values) for name, values in response.headers.items()}
    return Incoming(response.status.code, headers, response.body.string.encode())
