"""Wall time to record 64 packs, 16 at a time, from a stand-in that takes a second a call.

    tox -e benchmark-recording [-- --rounds N] [--rival 'NAME=COMMAND' ...]

A rival is run in the project's folder. It finds the packs in `corpus/`, the server in BASE_URL, and
is to send each pack's text as one chat call.
"""

import argparse
import os
import shlex
import shutil
import statistics
import tempfile
import time
from pathlib import Path

from pytest_tdrs.trust.generator.build import write_corpus
from tests.benchmarks.speed import PYTEST, SETTINGS, answering, report, run
from tests.servers import Reply, StandIn

PACKS, AT_ONCE, SECONDS = 64, 16, 1
OWN_ARM = """
import os, httpx

client = httpx.AsyncClient(base_url=os.environ["BASE_URL"])

async def read(pack):
    body = {"model": "stand-in", "messages": [{"role": "user", "content": pack.text}]}
    reply = await client.post("/chat/completions", json=body)
    return reply.json()["choices"][0]["message"]["content"]
"""


def timed(command, folder, server, calls):
    before, start = len(server.requests), time.monotonic()
    output = run(command, folder)[2]
    assert len(server.requests) - before == calls, output
    return time.monotonic() - start


def measure(folder, rounds, rivals):
    write_corpus(folder / "corpus", PACKS)
    answer = answering(folder)

    def slowly(request):
        time.sleep(SECONDS)
        usage = {"prompt_tokens": 1500, "completion_tokens": 200, "total_tokens": 1700}
        return Reply(answer(request), usage=usage)

    with StandIn(slowly) as server:
        os.environ["BASE_URL"] = server.base_url
        (folder / "pyproject.toml").write_text(SETTINGS.format(url=server.base_url))
        (folder / "own.py").write_text(OWN_ARM)

        def turn(arm):
            shutil.rmtree(folder / "cassettes", ignore_errors=True)
            replay = [*PYTEST, f"--tdrs-arm={arm}"]
            record = [*replay, "--record-mode=once", f"--tdrs-concurrency={AT_ONCE}"]
            return timed(record, folder, server, PACKS), timed(replay, folder, server, 0)

        print(f"{'Wall seconds':<44}{'ours':>8}{'against':>9}{'ratio':>7}  target")
        for arm in ("own:read", "one_shot"):
            turns = [turn(arm) for _ in range(rounds + 1)][1:]
            ours, replay = map(statistics.median, zip(*turns, strict=True))
            least = PACKS / AT_ONCE * SECONDS + replay
            report(f"{arm}, against 4 s and a replay", ours, least, "1.25")
        for name, _, command in (rival.partition("=") for rival in rivals):
            turns = [timed(shlex.split(command), folder, server, PACKS) for _ in range(rounds + 1)]
            report(f"one_shot, against {name}", ours, statistics.median(turns[1:]), "1")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--rival", action="append", default=[], metavar="NAME=COMMAND")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        measure(Path(scratch), arguments.rounds, arguments.rival)


if __name__ == "__main__":
    main()
