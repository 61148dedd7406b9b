"""One event loop for every async arm, so that a client made once outlives a pack."""

import asyncio
import atexit
import threading
from collections.abc import Awaitable

_LOOP = asyncio.new_event_loop()
_RUNNING = threading.Lock()


def wait_for(answer: Awaitable[object]) -> object:
    """Whichever caller is waiting runs the loop, so an arm that reads alone keeps its thread."""

    async def caught() -> tuple[object, BaseException | None]:
        try:
            return await answer, None
        except BaseException as error:  # SystemExit would stop the loop, under another pack.
            return None, error

    outcome = asyncio.run_coroutine_threadsafe(caught(), _LOOP)
    while not outcome.done():
        if _RUNNING.acquire(timeout=0.005):
            try:
                _LOOP.run_until_complete(asyncio.wrap_future(outcome, loop=_LOOP))
            finally:
                _RUNNING.release()
    value, error = outcome.result()
    if error:
        raise error
    return value


@atexit.register
def _close() -> None:
    if _RUNNING.acquire(blocking=False):
        if tasks := asyncio.all_tasks(_LOOP):
            for task in tasks:
                task.cancel()
            _LOOP.run_until_complete(asyncio.wait(tasks, timeout=1))
        _LOOP.run_until_complete(_LOOP.shutdown_asyncgens())
        _LOOP.close()
