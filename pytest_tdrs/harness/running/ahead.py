"""Reading several packs at a time, ahead of whoever asks for their results."""

import threading
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Self

from pytest_tdrs.harness.arm import Arm
from pytest_tdrs.harness.recording.network import host_of, is_local, is_private
from pytest_tdrs.harness.running.evaluation import Evaluation
from pytest_tdrs.harness.running.guards import with_members

HOSTED_CONCURRENCY = 4
Step = Callable[[], object]


def concurrent_arms(evaluation: Evaluation) -> set[str]:
    """The arms that are to record more than one pack at a time."""
    asked = evaluation.settings.concurrency
    if evaluation.runner.recorder.mode not in ("once", "rewrite") or asked == 1:
        return set()
    return {label for label, arm in evaluation.arms.items() if asked or _hosted(evaluation, arm)}


def replays_in_batches(evaluation: Evaluation) -> bool:
    """A user's function runs within its own item, so that what it prints is reported there."""
    own = any(_calls_users_function(evaluation, arm) for arm in evaluation.arms.values())
    return evaluation.runner.recorder.mode == "none" and not own


def _calls_users_function(evaluation: Evaluation, arm: Arm) -> bool:
    return "call" in map(evaluation.runner.registry.kind_of, with_members(arm))


def _hosted(evaluation: Evaluation, arm: Arm) -> bool:
    """A user's function may not be safe in threads, and a local server gains nothing by them."""
    models = [each.model for each in with_members(arm) if each.model]
    hosts = [host_of(model.base_url) or "localhost" for model in models]
    own = _calls_users_function(evaluation, arm)
    return bool(hosts) and not own and not any(is_local(h) or is_private(h) for h in hosts)


class ReadAhead:
    """Runs each pack's steps in order, in one thread. The evaluation keeps what they find."""

    def __init__(self, evaluation: Evaluation, steps: Mapping[str, Sequence[Step]]) -> None:
        self._caller = evaluation.runner.recorder.caller if steps else None
        self._queue = deque(steps.items())
        self._done = {request: threading.Event() for request in steps}
        self._ending = False
        width = min(evaluation.settings.concurrency or HOSTED_CONCURRENCY, len(steps))
        # Not an executor, whose threads would hold up the exit after Ctrl-C.
        self._threads = [threading.Thread(target=self._work, daemon=True) for _ in range(width)]

    def __enter__(self) -> Self:
        for thread in self._threads:
            thread.start()
        return self

    def __exit__(self, kind: type[BaseException] | None, *rest: object) -> None:
        """Calls that are on their way are paid for, so only Ctrl-C does not wait for them."""
        self._ending = True
        interrupted = kind is KeyboardInterrupt
        if self._caller and interrupted:
            self._caller.interrupt()
        for thread in self._threads:
            thread.join(1 / len(self._threads) if interrupted else None)

    def wait_for(self, request: str) -> None:
        if request in self._done:
            self._done[request].wait()

    def _work(self) -> None:
        with suppress(IndexError):
            while True:
                request, steps = self._queue.popleft()
                for step in steps:
                    # Whoever asks for this result meets its error again.
                    with suppress(BaseException):
                        if not self._ending:
                            step()
                self._done[request].set()
