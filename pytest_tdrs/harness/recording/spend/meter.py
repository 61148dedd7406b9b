"""A run's caps and its log of live calls, shared between processes through a folder."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

import msgspec
from msgspec import Struct

from pytest_tdrs.errors import TdrsError
from pytest_tdrs.files import MEGABYTE, keep_out_of_git, read_text, safe_name, shown, write_whole
from pytest_tdrs.harness.recording.errors import StopRun

FORMAT = 1
_GO_ON = "What is recorded is kept. To record the rest:"


class Spent(Struct):
    calls: int = 0
    usd: float = 0.0
    """A call that may have been billed but reported no usage counts at its worst case."""
    unpriced: int = 0
    """Calls that `usd` leaves out, because no price is known."""
    reused: int = 0
    """Calls that an earlier recording answered. They count against no cap."""


class _RunState(Spent):
    format: int = FORMAT
    reserved: float = 0.0
    stop: tuple[str, str | None] | None = None


class Meter:
    def __init__(
        self,
        folder: Path,
        run_id: str,
        *,
        budget: float | None = None,
        max_calls: int | None = None,
    ) -> None:
        self._folder = folder
        self._run_id = run_id
        self._path = folder / "runs" / f"{safe_name(run_id)}.json"
        self._budget = budget
        self.max_calls = max_calls
        self._settled = threading.Condition()
        self._unsettled = 0
        """This process's calls with money set aside."""

    def spent(self) -> Spent:
        return msgspec.convert(msgspec.to_builtins(self._peek()), Spent)

    def stopped(self) -> str | None:
        """The message with which any process stopped this run."""
        stop = self._peek().stop
        return str(StopRun(stop[0], advice=stop[1])) if stop else None

    def stop(self, error: StopRun) -> StopRun:
        """Stop every process before its next call. Returns the first cause that any of them met."""
        with self._locked() as state:
            what, advice = state.stop = state.stop or (error.what, error.advice)
        return StopRun(what, advice=advice)

    def reserve(self, model: str, worst: float | None, *, wait: bool = False) -> None:
        """Count one attempt and set its worst case aside, or raise StopRun."""
        with self._settled:
            # Calls on their way seldom cost their worst, so they may yet leave room for this one.
            self._settled.wait_for(
                lambda: not (wait and self._unsettled and self._refusal(self._peek(), model, worst))
            )
            with self._locked() as state:
                state.stop = state.stop or self._refusal(state, model, worst)
                if not state.stop:
                    state.calls += 1
                    state.reserved += worst or 0
            self._unsettled += bool(worst and not state.stop)
        if state.stop:
            raise StopRun(state.stop[0], advice=state.stop[1])

    def settle(self, worst: float | None, cost: float | None, **attempt: object) -> None:
        """`attempt` goes into the log, so it must hold no text of a prompt, a pack or a reply."""
        line = {"format": FORMAT, "run": self._run_id, **attempt, "cost": cost}
        with self._settled:
            self._unsettled -= bool(worst)
            self._settled.notify_all()
            with self._locked() as state:
                state.reserved -= worst or 0
                state.usd += cost or 0
                state.unpriced += cost is None
                with (self._folder / "calls.jsonl").open("ab") as log:
                    log.write(msgspec.json.encode(line) + b"\n")

    def count_reused(self) -> None:
        with self._locked() as state:
            state.reused += 1

    def _refusal(self, state: _RunState, model: str, worst: float | None) -> tuple[str, str] | None:
        if self.max_calls is not None and state.calls >= self.max_calls:
            return f"the call cap is spent (--tdrs-max-calls={self.max_calls})", _GO_ON
        if self._budget is None:
            return None
        if worst is None:
            return (
                f"a budget cannot be kept, because no price is known for {model}",
                "Set the model's price = { input = ..., output = ... } in dollars for a million "
                "tokens, or cap the run with --tdrs-max-calls instead, then:",
            )
        if not round(state.usd + state.reserved + worst, 9) <= self._budget:
            return f"the next call could go over the budget of ${self._budget:g}", _GO_ON
        return None

    def _peek(self) -> _RunState:
        """With no call made, it writes nothing."""
        with self._locked() if self._path.exists() else nullcontext(_RunState()) as state:
            return state

    def _read(self) -> _RunState:
        if not self._path.exists():
            return _RunState()
        try:
            state = msgspec.json.decode(read_text(self._path, limit=MEGABYTE), type=_RunState)
        except msgspec.DecodeError:
            state = None
        if state is None or state.format != FORMAT:
            raise TdrsError("this run's tally is damaged")
        return state

    @contextmanager
    def _locked(self) -> Iterator[_RunState]:
        from filelock import FileLock

        try:
            keep_out_of_git(self._folder)
            # The file lock is polled, so threads queue on their own lock first.
            with self._settled, FileLock(self._folder / "meter.lock"):
                state = self._read()
                before = msgspec.json.encode(state)
                yield state
                if (after := msgspec.json.encode(state)) != before:
                    write_whole(self._path, after)
        except (OSError, TdrsError) as error:
            cause = error.what if isinstance(error, TdrsError) else error.strerror
            raise StopRun(
                f"calls cannot be counted in {shown(self._folder)}: {cause}", advice=_GO_ON
            ) from None
