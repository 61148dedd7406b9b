import errno
import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from pytest_tdrs.harness.recording.errors import CallFailed, MissingCassette, StaleCassette, StopRun
from pytest_tdrs.harness.recording.exchange import Completion
from pytest_tdrs.harness.recording.live.outgoing import Origin
from pytest_tdrs.harness.recording.recorder import Recorder
from pytest_tdrs.harness.recording.session import CassetteSession
from pytest_tdrs.harness.settings.model import Model, Price
from tests.recording.studio import SCHEMA, prompt
from tests.servers import Reply, error, vector


def echo(request):
    return request.user.upper()


def test_replay_gives_what_was_recorded_with_no_host_and_no_key(studio, server):
    server.script(
        Reply("hello", model="m-2026", usage={"prompt_tokens": 9, "completion_tokens": 2})
    )
    assert studio.chat("once") == Completion("hello")
    [live] = studio.calls
    studio.set(base_url=None)
    studio.options["environ"] = {}
    assert studio.chat("none") == Completion("hello")
    [again] = studio.calls
    assert (live.live, again.live, len(server.requests)) == (True, False, 1)
    assert (again.served_model, again.input_tokens, again.output_tokens) == ("m-2026", 9, 2)
    assert (again.seconds, again.recorded_at) == (live.seconds, live.recorded_at)
    assert (again.local, again.cost) == (True, 0)


def test_replay_imports_nothing_heavy_and_opens_no_socket(studio):
    studio.chat("once")
    script = f"""
import sys
sys.addaudithook(lambda event, _: event.startswith("socket.") and sys.exit(event))
from pathlib import Path
from pytest_tdrs.harness.recording.exchange import Prompt
from pytest_tdrs.harness.recording.spend.meter import Meter
from pytest_tdrs.harness.recording.live.outgoing import Origin
from pytest_tdrs.harness.recording.recorder import Recorder
from pytest_tdrs.harness.recording.session import CassetteSession
from pytest_tdrs.harness.settings.model import Model
meter = Meter(Path(".tdrs"), "run", budget=1)
recorder = Recorder(Path("cassettes"), mode="once", meter=meter)
with CassetteSession(recorder, Origin("arm", "REQ-1", None, ""), Model(name="m")) as session:
    session.chat({prompt()!r})
recorder.close()
heavy = "httpx httpx2 requests vcr stamina filelock genai_prices asyncio".split()
print(meter.spent().calls, meter.stopped(), [name for name in heavy if name in sys.modules])
"""
    run = [sys.executable, "-c", script]
    assert subprocess.check_output(run, cwd=studio.folder, text=True) == "0 None []\n"
    assert [path.name for path in studio.folder.iterdir()] == ["cassettes"]


@pytest.mark.parametrize("mode", ["none", "once", "rewrite", "plan"])
def test_a_tape_with_no_call_touches_no_file(studio, mode):
    studio.path.parent.mkdir(parents=True)
    studio.path.write_text("not a cassette")
    with studio.session(mode):
        pass
    assert studio.everything_written() == "not a cassette"


def test_a_missing_cassette_reads_the_same_for_every_pack(studio, server):
    seen = []
    for request in ("REQ-1", "REQ-2"):
        with pytest.raises(MissingCassette) as caught:
            studio.chat("none", request=request)
        assert caught.value.where.endswith(f"{request}.yaml")
        seen.append((caught.value.what, caught.value.advice_with("")))
    assert seen[0] == seen[1]
    assert "pytest --record-mode=once" in seen[0][1]
    assert not server.requests


REORDERED = SCHEMA | {"properties": dict(reversed(SCHEMA["properties"].items()))}


@pytest.mark.parametrize("provider", ["compatible", "anthropic"])
@pytest.mark.parametrize(
    ("asked", "settings", "part"),
    [
        (prompt("Another pack."), {}, "the pack's part"),
        (prompt(stable="Other rules."), {}, "the stable prompt"),
        (prompt(schema=REORDERED), {}, "the schema"),
        (prompt(max_tokens=51), {}, "the setting max_tokens"),
        (prompt(), {"temperature": 1}, "the setting temperature"),
        (prompt(), {"omit": ("temperature",)}, "the setting temperature"),
        (prompt(), {"extra_body": {"top_k": 1}}, "the setting top_k"),
        (prompt("B", stable="A"), {}, "the stable prompt and the pack's part"),
    ],
)
def test_a_stale_cassette_names_what_changed(studio, provider, asked, settings, part):
    studio.set(provider=provider, name="claude-haiku-4-5")
    studio.chat("once")
    studio.set(**settings)
    with pytest.raises(StaleCassette, match=f"stale: {part} changed"):
        studio.chat("none", asked)


def test_a_cassette_copied_from_another_model_is_stale(studio):
    studio.chat("once")
    studio.path.parent.rename(studio.path.parent.with_name("other"))
    studio.set(name="other")
    with pytest.raises(StaleCassette, match="the model changed"):
        studio.chat("none")


def test_how_a_call_is_carried_does_not_make_it_stale(studio):
    studio.chat("once")
    studio.set(stream=True, deadline=5, retries=0, price=Price(input=1, output=1))
    assert studio.chat("none").text == '{"ok": true}'


def test_once_calls_only_for_what_changed_and_drops_the_stale(studio, server):
    server.answer = echo
    studio.chats("once", "first", "second")
    assert studio.chats("once", "first", "third") == ["FIRST", "THIRD"]
    assert [request.user for request in server.requests] == ["first", "second", "third"]
    assert '"second"' not in studio.path.read_text()
    assert studio.chats("none", "third", "first") == ["THIRD", "FIRST"]


def test_the_same_request_twice_replays_both_replies_and_no_third(studio, server):
    server.script("one", "two")
    assert studio.chats("once", "a", "a") == studio.chats("none", "a", "a") == ["one", "two"]
    with pytest.raises(MissingCassette, match="a call is missing"):
        studio.chats("none", "a", "a", "a")


@pytest.mark.parametrize("mode", ["once", "rewrite"])
def test_a_paid_exchange_outlives_a_later_failure(studio, server, mode):
    server.script("paid", error(400))
    with pytest.raises(CallFailed):
        studio.chats(mode, "a", "b")
    assert studio.chats("once", "a", "b")[0] == "paid"
    assert [request.user for request in server.requests] == ["a", "b", "b"]


def test_a_paid_exchange_is_on_disk_before_the_next_call(studio, server):
    server.script("paid", lambda request: str("paid" in studio.path.read_text()))
    assert studio.chats("once", "a", "b") == ["paid", "True"]


def test_a_failure_that_the_arm_swallows_drops_nothing(studio, server):
    studio.chats("once", "a", "b")
    server.script(error(400))
    with studio.session("once") as session:
        session.chat(prompt("a"))
        with pytest.raises(CallFailed):
            session.chat(prompt("c"))
    assert len(studio.chats("none", "a", "b")) == 2


def test_rewrite_replaces_the_file_only_when_it_succeeds(studio, server):
    studio.chats("once", "a", "b")
    before = studio.path.read_bytes()
    server.script("new", error(401))
    with pytest.raises(StopRun):
        studio.chats("rewrite", "a", "b")
    assert studio.path.read_bytes() == before
    server.script("newer", "newest")
    studio.chats("rewrite", "a", "b")
    assert studio.chats("none", "a", "b") == ["newer", "newest"]


@pytest.mark.parametrize("mode", ["once", "rewrite"])
def test_a_full_disk_stops_the_run_and_keeps_the_old_file(studio, monkeypatch, mode):
    studio.chat("once")
    before = studio.everything_written()

    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(StopRun, match="No space left"):
        studio.chat(mode, prompt("changed"))
    assert studio.everything_written() == before


def test_two_runs_at_once_leave_one_whole_recording(studio, server):
    together = threading.Barrier(2)
    server.answer = lambda request: f"reply {together.wait(10)}"

    def run(_):
        recorder = Recorder(studio.cassettes, mode="once")
        with CassetteSession(recorder, Origin("arm", "REQ-1", None, ""), studio.model) as session:
            session.chat(prompt())
        recorder.close()

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(run, range(2)))
    assert studio.chat("none").text in ("reply 0", "reply 1")
    assert list(studio.path.parent.iterdir()) == [studio.path]


@pytest.mark.parametrize("fault", [None, "floats"])
def test_vectors_are_kept_as_base64_and_replay_exactly(studio, server, fault):
    server.answer = Reply(fault=fault)
    texts = [f"text {n}" for n in range(130)]
    live = studio.embed("once", texts)
    assert [list(found) for found in live] == [vector(text) for text in texts]
    assert studio.embed("none", texts) == live
    assert len(server.requests) == 2
    assert '"embedding": [' not in studio.path.read_text()


@pytest.mark.parametrize(
    "vectors", [[[1.0]], [[1.0], [1.0, 2.0]], [[], []], [[1.0], [float("nan")]]]
)
def test_vectors_that_do_not_fit_the_texts_are_not_recorded(studio, server, vectors):
    server.answer = Reply(vectors=vectors)
    with pytest.raises(CallFailed, match="vector"):
        studio.embed("once", ["a", "b"])
    assert not studio.path.exists()


def test_plan_lists_what_is_missing_or_stale_and_changes_nothing(studio, server):
    studio.chat("once")
    before = studio.everything_written()
    studio.meter()
    studio.set(price=Price(input=1_000_000, output=2_000_000))
    assert studio.chat("plan").failure is None
    assert studio.recorder.planned == []
    assert studio.chat("plan", prompt("x" * 3489)) == Completion("", "empty")
    [stale] = studio.recorder.planned
    assert (stale.reason, stale.host, stale.model) == ("stale", "127.0.0.1", "m")
    assert (stale.input_tokens, stale.max_tokens, stale.cost) == (1000, 50, 1100)
    studio.set(base_url=None, price=None)
    studio.chat("plan", request="REQ-2")
    [missing] = studio.recorder.planned
    assert (missing.reason, missing.host, missing.cost) == ("missing", None, None)
    assert (len(server.requests), studio.everything_written()) == (1, before)


@pytest.mark.parametrize("order", [("old", "new"), ("new", "old")])
def test_planned_vectors_can_be_compared_with_replayed_ones(studio, order):
    studio.embed("once", ["old"])
    with studio.session("plan") as session:
        [first], [second] = (session.embed([text]) for text in order)
    assert len(first) == len(second)
    assert [call.max_tokens for call in studio.recorder.planned] == [0]


def test_any_name_makes_a_path_inside_the_folder(tmp_path):
    recorder = Recorder(tmp_path)
    assert recorder.path("a", None, "REQ-1", "v2") == tmp_path / "a/own/REQ-1.v2.yaml"
    path = recorder.path("mod:fn", Model(name="org/model:7b"), "../../x", "../y")
    assert len(path.resolve().relative_to(tmp_path.resolve()).parts) == 3
    assert ":" not in path.relative_to(tmp_path).as_posix()


@pytest.mark.parametrize(
    ("served", "kept"),
    [("/home/desk/m.gguf", "m.gguf"), ("C:\\desk\\m.gguf", "m.gguf"), ("maker/m", "maker/m")],
)
def test_a_model_that_is_served_by_its_path_is_kept_without_its_folder(
    studio, server, served, kept
):
    server.answer = Reply(model=served)
    studio.chat("once")
    assert studio.calls[0].served_model == kept
    assert "desk" not in studio.path.read_text()
