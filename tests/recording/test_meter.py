import re
import subprocess
import sys

import httpx
import pytest

from pytest_tdrs.harness.recording.errors import CallFailed, StopRun
from pytest_tdrs.harness.recording.spend import prices
from pytest_tdrs.harness.recording.spend.meter import Meter, Spent
from pytest_tdrs.harness.settings.model import Model, Price
from tests.recording.studio import prompt
from tests.servers import Reply, error

A_DOLLAR_A_TOKEN_OUT = Price(input=0, output=1_000_000)
TEN_OUT = Reply(usage={"prompt_tokens": 100, "completion_tokens": 10})


def test_retries_count_as_calls_and_each_is_logged(studio, server):
    meter = studio.meter(max_calls=3)
    server.script(error(429), "the reply", error(500))
    with pytest.raises(StopRun, match="call cap"):
        studio.chats("once", "secret pack", "b")
    assert len(server.requests) == meter.spent().calls == 3
    log = studio.log()
    assert [(line["status"], line["outcome"]) for line in log] == [
        (429, "busy"),
        (200, "ok"),
        (500, "busy"),
    ]
    assert {(line["format"], line["run"], line["request"]) for line in log} == {(1, "run", "REQ-1")}
    assert not re.search("secret pack|the reply|The rules", str(log))
    assert (studio.folder / ".tdrs" / ".gitignore").read_text() == "*\n"


def test_a_budget_reserves_the_worst_case_and_settles_at_the_real_one(studio, server):
    server.answer = TEN_OUT
    studio.set(price=A_DOLLAR_A_TOKEN_OUT)
    meter = studio.meter(budget=70)
    with pytest.raises(StopRun, match=r"budget of \$70"):
        studio.chats("once", *"abcde")
    assert meter.spent() == Spent(calls=3, usd=30)
    later = studio.meter("next run", budget=70)
    assert len(studio.chats("once", *"abcde")) == 5
    assert later.spent() == Spent(calls=2, usd=20)


def test_what_may_have_been_billed_counts_at_its_worst(studio, server):
    server.script(error(500), Reply(fault="drop"), Reply(usage={}))
    studio.set(price=A_DOLLAR_A_TOKEN_OUT)
    studio.meter()
    studio.chat("once")
    assert [line["cost"] for line in studio.log()] == [0, 50, 50]
    assert studio.calls[0].cost is None


def test_a_call_in_flight_holds_its_share_of_the_budget(tmp_path):
    Meter(tmp_path, "run", budget=1).reserve("m", 0.6)
    with pytest.raises(StopRun, match="budget"):
        Meter(tmp_path, "run", budget=1).reserve("m", 0.6)


def test_the_cap_holds_across_processes(tmp_path):
    script = """
import pathlib, sys
from pytest_tdrs.harness.recording.errors import StopRun
from pytest_tdrs.harness.recording.spend.meter import Meter
meter = Meter(pathlib.Path(sys.argv[1]), "run", max_calls=40)
try:
    while True:
        meter.reserve("m", None)
        print("call")
except StopRun:
    pass
"""
    command = [sys.executable, "-c", script, tmp_path]
    workers = [subprocess.Popen(command, stdout=subprocess.PIPE, text=True) for _ in range(3)]
    assert sum(worker.communicate()[0].count("call") for worker in workers) == 40


def test_one_process_stops_the_others_but_not_their_replay(studio, server):
    studio.chat("once")
    studio.meter()
    server.script(error(401))
    with pytest.raises(StopRun) as first:
        studio.chat("once", request="REQ-2")
    other = studio.meter()
    with pytest.raises(StopRun) as second:
        studio.chat("once", request="REQ-3")
    assert str(first.value) == str(second.value) == other.stopped()
    assert studio.chat("once").failure is None
    assert len(server.requests) == 2


def test_a_failed_pack_does_not_stop_the_run(studio, server):
    meter = studio.meter()
    server.script(error(400))
    with pytest.raises(CallFailed):
        studio.chat("once")
    assert meter.stopped() is None


def test_a_damaged_tally_stops_the_run_rather_than_lift_its_caps(studio, server):
    studio.meter(max_calls=1)
    studio.chat("once")
    (studio.folder / ".tdrs" / "runs" / "run.json").write_text("{")
    with pytest.raises(StopRun, match="damaged"):
        studio.chat("once", prompt("b"))
    assert len(server.requests) == 1


def test_a_rate_in_the_settings_wins_at_replay(studio, server):
    cached = {"prompt_tokens_details": {"cached_tokens": 60}}
    server.answer = Reply(usage=TEN_OUT.usage | cached)
    studio.chat("once")
    studio.set(price=Price(input=2, cached_input=1, output=10))
    studio.chat("none")
    assert studio.calls[0].cost == pytest.approx((40 * 2 + 60 * 1 + 10 * 10) / 1e6)


def test_a_projection_prices_each_call_not_one_giant_prompt():
    assert prices.project(10**6, 0, 10**6, 1000, "gpt-4o-mini") == pytest.approx(0.75)
    assert prices.project(10**6, 10**6, 0, 1000, "openai:gpt-4o-mini") == pytest.approx(0.075)
    assert prices.project(10**6, 0, 0, 1000, "claude-sonnet-4-5") == pytest.approx(3)
    assert prices.project(1, 0, 1, 1, "no-such-model") is None
    assert re.fullmatch(r"\d{4}-\d\d-\d\d, as listed in genai-prices \S+", prices.prices_date())


@pytest.mark.parametrize(
    ("path", "body"),
    [("/v1", {"model": "m:1"}), ("/model/m%3A1/converse", {})],
    ids=["in the body", "in the path"],
)
@pytest.mark.parametrize(("host", "rate"), [("127.0.0.1", 2), ("elsewhere.example", 5)])
def test_an_own_call_has_its_hosts_price_or_the_dearest(studio, server, path, body, host, rate):
    server.answer = Reply(body={"usage": {"prompt_tokens": 10**6, "completion_tokens": 0}})
    studio.options["models"] = (
        Model(name="m:1", base_url=f"https://{host}/v1", price=Price(input=2, output=0)),
        Model(name="m:1", price=Price(input=5, output=0)),
        Model(name="other", price=Price(input=9, output=0)),
    )
    for mode in ("once", "none"):
        studio.own(mode, lambda: httpx.post(server.origin + path, json=body))
        assert [call.cost for call in studio.calls] == [rate]
