import time
from email.utils import formatdate

import pytest
import stamina

from pytest_tdrs.harness.recording.bodies import MAX_REPLY
from pytest_tdrs.harness.recording.errors import CallFailed, StopRun
from pytest_tdrs.harness.recording.live.faults import retry_after
from pytest_tdrs.harness.recording.live.outgoing import Incoming
from tests.recording.studio import prompt
from tests.servers import Reply, error

TRANSIENT = {
    **{str(status): error(status) for status in (408, 409, 429, 500, 503, 529)},
    "dropped": Reply(fault="drop"),
    "cut": Reply("half of this reply is lost", fault="cut"),
    "error after 200": error(200),
    "not JSON": Reply(body=b"<html>"),
    "another shape": Reply(body={"choices": []}),
    "gave up": Reply(finish="insufficient_system_resource"),
}


@pytest.mark.parametrize("fault", TRANSIENT)
def test_a_transient_fault_is_retried_and_only_the_success_is_kept(studio, server, fault):
    server.script(TRANSIENT[fault], "good")
    assert studio.chat("once").text == studio.chat("none").text == "good"
    assert studio.path.read_text().count("- call:") == 1


@pytest.mark.parametrize("provider", ["compatible", "anthropic"])
@pytest.mark.parametrize("fault", ["cut", "error-event"])
def test_a_stream_that_fails_after_its_200_is_not_recorded(studio, server, provider, fault):
    server.answer = Reply("a reply that never ends well", fault=fault)
    studio.set(provider=provider, stream=True, retries=2)
    with pytest.raises(CallFailed, match="retries are spent"):
        studio.chat("once")
    assert (len(server.requests), studio.path.exists()) == (3, False)


def test_spent_retries_fail_only_that_pack(studio, server):
    server.script(*[error(500)] * 4)
    with studio.session("once") as session:
        with pytest.raises(CallFailed, match="answered 500") as caught:
            session.chat(prompt())
        assert session.chat(prompt()).failure is None
    assert caught.value.where.endswith("REQ-1.yaml")


def test_the_wait_is_the_servers_or_else_grows(studio, server, monkeypatch):
    waits = []
    monkeypatch.setattr(time, "sleep", waits.append)
    server.script(error(429, headers={"retry-after": "45"}), error(500), error(500))
    with stamina.set_testing(False):
        studio.chat("once")
    assert waits[0] == 45
    assert 0.5 < waits[1] < waits[2] < 5


@pytest.mark.parametrize(
    ("headers", "seconds"),
    [
        ({"retry-after-ms": "1500", "retry-after": "9"}, 1.5),
        ({"retry-after": "9"}, 9),
        ({"retry-after": formatdate(1030, usegmt=True)}, 30),
        ({"retry-after": formatdate(0, usegmt=True)}, 0),
        ({"retry-after": "nan"}, None),
        ({}, None),
    ],
)
def test_retry_after(monkeypatch, headers, seconds):
    monkeypatch.setattr(time, "time", lambda: 1000)
    assert retry_after(Incoming(429, headers, b"")) == seconds


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (error(401), "does not accept the key"),
        (error(402), "no credit"),
        (error(429, kind="insufficient_quota"), "no credit"),
        (error(400, "Your credit balance is too low"), "no credit"),
        (error(404), "does not know the model m"),
        (error(400, "Model Not Exist"), "does not know the model m"),
        (error(429, headers={"retry-after": "86400"}), "asks for a wait"),
    ],
)
def test_a_final_error_stops_every_later_call_with_one_message(studio, server, reply, cause):
    server.script(reply)
    messages = set()
    with studio.session("once") as session:
        for pack in "ab":
            with pytest.raises(StopRun, match=cause) as caught:
                session.chat(prompt(pack))
            messages.add(str(caught.value))
    assert (len(messages), len(server.requests)) == (1, 1)


def test_a_rejected_request_quotes_the_server_without_its_counts(studio, server):
    server.answer = error(400, "9123 tokens is too\x1b long (req_8a7b6c)")
    with pytest.raises(CallFailed) as caught:
        studio.chat("once")
    assert caught.value.what == "127.0.0.1 answered 400: # tokens is too long (#)"
    assert len(server.requests) == 1


def test_a_server_that_is_down_stops_the_run_after_retries(studio, server):
    server.close()
    meter = studio.meter()
    with pytest.raises(StopRun, match="cannot reach"):
        studio.chat("once")
    assert meter.spent().calls == 4


def test_there_is_no_default_host(studio):
    studio.set(base_url=None)
    with pytest.raises(StopRun, match="no base_url"):
        studio.chat("once")


@pytest.mark.parametrize("fault", ["hang", "keep-alive"])
def test_the_deadline_is_total_and_is_not_retried(studio, server, fault):
    server.answer = Reply(fault=fault)
    studio.set(deadline=0.1)
    studio.meter()
    with pytest.raises(CallFailed, match=r"deadline of 0\.1 s"):
        studio.chat("once")
    assert [line["outcome"] for line in studio.log()] == ["deadline"]


@pytest.mark.parametrize("provider", ["compatible", "anthropic"])
@pytest.mark.parametrize(
    ("text", "ceiling"), [(" \n", 10**6), ("again and ", 10**6), (str(list(range(99))), 50)]
)
def test_a_runaway_stream_is_stopped_and_kept_as_cut_off(studio, server, provider, text, ceiling):
    server.answer = Reply(text * 8, fault="endless")
    studio.set(provider=provider, stream=True, max_tokens=ceiling)
    live = studio.chat("once")
    assert (live.failure, live) == ("cut-off", studio.chat("none"))
    assert len(live.text) < 2100
    assert studio.calls[0].output_tokens is None


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b" " * (MAX_REPLY + 1), "over 10 MB"),
        (b"[" * 100 + b"]" * 100, "nested"),
        (b"\xff", "not UTF-8"),
    ],
    ids=["size", "depth", "bytes"],
)
def test_a_reply_past_the_limits_is_refused_at_once(studio, server, body, cause):
    server.answer = Reply(body=body, fault="gzip")
    with pytest.raises(CallFailed, match=cause):
        studio.chat("once")
    assert len(server.requests) == 1


LONG = prompt("word " * 5000)


@pytest.mark.parametrize(
    ("reported", "window"), [(4096, None), (4095, None), (2050, None), (5500, 5500)]
)
def test_a_silently_cut_prompt_is_an_error(studio, server, reported, window):
    server.answer = Reply(usage={"prompt_tokens": reported})
    studio.set(context_tokens=window)
    with pytest.raises(CallFailed, match="does not fit"):
        studio.chat("once", LONG)
    assert (len(server.requests), studio.path.exists()) == (1, False)


def test_a_prompt_that_cannot_fit_a_stated_context_is_not_sent(studio, server):
    studio.set(context_tokens=3000)
    with pytest.raises(CallFailed, match="does not fit"):
        studio.chat("once", LONG)
    assert not server.requests


@pytest.mark.parametrize(
    "usage",
    [
        {},
        *({"prompt_tokens": placeholder} for placeholder in (0, 1, 100, 1024, 3000, "many")),
        {"prompt_tokens": 8192},
        {"prompt_tokens": 2048, "prompt_tokens_details": {"cached_tokens": 3000}},
        {"input_tokens": 2048, "cache_read_input_tokens": 3000},
    ],
    ids=str,
)
def test_an_honest_server_is_not_accused_of_cutting(studio, server, usage):
    server.answer = Reply(usage=usage)
    assert studio.chat("once", LONG).failure is None
