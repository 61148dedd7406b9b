"""Which earlier replies are reused, one cassette at a time."""

import itertools
import json
import random
import shutil
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from pytest_tdrs.harness.recording.cassettes.cache import Cache, empty_cache
from pytest_tdrs.harness.recording.errors import CallFailed, Forbidden, StaleCassette, StopRun
from pytest_tdrs.harness.recording.keys import Keys
from pytest_tdrs.harness.recording.network import HostRules
from pytest_tdrs.harness.settings.project import load_project
from tests.recording.studio import KEY
from tests.servers import Reply, StandIn, error


@pytest.fixture(autouse=True)
def _numbered(studio, server):
    """Each reply is the number of its call, so a reply shows which call paid for it."""
    numbers = itertools.count(1)
    server.answer = lambda request: str(next(numbers))
    configure(studio)


@pytest.fixture
def entry(studio):
    return studio.folder / ".tdrs/cache/cassettes/arm/m/REQ-1.yaml.json"


def configure(studio, **settings):
    studio.options["cache"] = Cache(load_project(studio.folder, settings))


def as_arm(studio, name, *packs):
    studio.arm = name
    return studio.chats("once", *packs)


def test_a_revert_gives_back_the_cassette_byte_for_byte(studio):
    studio.chats("once", "a", "b")
    first = studio.path.read_bytes()
    assert studio.chats("once", "a", "c") == ["1", "3"]
    with pytest.raises(StaleCassette):
        studio.chats("none", "a", "b")
    assert studio.chats("once", "a", "b") == ["1", "2"]
    assert studio.path.read_bytes() == first
    assert [call.live for call in studio.calls] == [False, False]


def test_a_recording_that_git_took_back_is_not_lost(studio):
    studio.chats("once", "a")
    committed = studio.path.read_bytes()
    studio.chats("once", "b")
    studio.path.write_bytes(committed)
    assert studio.chats("once", "b") == ["2"]


def test_a_cassette_from_another_machine_is_kept_when_displaced(studio):
    studio.chats("once", "a")
    shutil.rmtree(studio.folder / ".tdrs")
    studio.chats("rewrite", "b")
    assert studio.chats("once", "a") == ["1"]


def test_a_new_arm_takes_what_another_holds_or_has_held(studio):
    as_arm(studio, "old", "a")
    as_arm(studio, "old", "b")
    assert as_arm(studio, "new", "b", "a", "c") == ["2", "1", "3"]
    assert studio.chats("none", "b", "a", "c") == ["2", "1", "3"]


def test_vectors_are_reused(studio, server):
    first = studio.embed("once", ["a", "b"])
    studio.arm = "new"
    assert studio.embed("once", ["a", "b"]) == first
    assert len(server.requests) == 1


def test_a_request_sent_twice_gets_two_replies(studio):
    as_arm(studio, "old", "a", "a")
    assert as_arm(studio, "new", "a") == ["1"]
    assert as_arm(studio, "new", "a", "a", "a") == ["1", "2", "3"]


def test_threads_never_share_a_reply(studio, server):
    def ask(_):
        return httpx.post(f"{server.base_url}/chat/completions", json={"model": "m"}).text

    def arm():
        with ThreadPoolExecutor(4) as pool:
            return set(pool.map(ask, range(4)))

    first = studio.own("once", arm)
    studio.arm = "new"
    assert studio.own("once", arm) == first
    assert len(first) == len(server.requests) == 4


@pytest.mark.parametrize("how", ["rewrite", "delete"])
def test_a_reply_asked_for_afresh_replaces_the_old_one_for_good(studio, how):
    as_arm(studio, "twin", "a")
    assert as_arm(studio, "arm", "a") == ["1"]
    if how == "delete":
        studio.path.unlink()
    assert studio.chats("rewrite" if how == "rewrite" else "once", "a") == ["2"]
    studio.chats("once", "b")
    assert studio.chats("once", "a") == ["2"]


def test_a_deleted_cassette_is_asked_afresh_to_its_end(studio, server):
    as_arm(studio, "twin", "a", "b")
    as_arm(studio, "arm", "a", "b")
    studio.path.unlink()
    empty_cache(studio.folder)
    server.script("fresh", error(400))
    with pytest.raises(CallFailed):
        studio.chats("once", "a", "b")
    assert studio.chats("once", "a", "b") == ["fresh", "3"]


def test_what_a_deleted_cassette_held_goes_to_no_other_arm(studio):
    studio.chats("once", "a")
    studio.path.unlink()
    assert as_arm(studio, "new", "a") == ["2"]


def test_members_give_their_own_opinions(studio):
    configure(studio, arm={"panel": {"kind": "vote", "members": ["first@m", "second"]}})
    replies = [as_arm(studio, name, "a") for name in ("alone", "first", "second")]
    assert replies == [["1"], ["1"], ["2"]]


def test_another_host_or_folder_is_asked_itself(studio, server):
    studio.chats("once", "a")
    studio.chats("once", "b")
    with StandIn("elsewhere") as other:
        studio.set(base_url=other.base_url)
        assert as_arm(studio, "new", "a") == ["elsewhere"]
    studio.set(base_url=server.base_url)
    shutil.copytree(studio.cassettes, studio.folder / "others")
    studio.cassettes = studio.folder / "others"
    configure(studio, cassettes="others")
    assert as_arm(studio, "arm", "a") == ["3"]


def test_a_host_that_is_no_longer_allowed_gives_no_reply(studio):
    studio.chats("once", "a")
    studio.options["host_rules"] = HostRules(("models.example",))
    with pytest.raises(Forbidden):
        as_arm(studio, "new", "a")


def test_no_damage_to_an_entry_changes_a_reply(studio, server, entry):
    server.script("paid")
    studio.chats("once", "a")
    server.answer = "live"
    studio.chats("once", "b")
    sound, stale, dice = entry.read_bytes(), studio.path.read_bytes(), random.Random(1)
    assert json.loads(sound)["format"] == 1
    damaged = [b"", b"[" * 10_000, sound[:-9], sound.replace(b"paid", b"pain")]
    damaged.append(sound.replace(b'"format":1', b'"format":2'))
    for place in dice.sample(range(len(sound)), 10):
        damaged.append(sound[:place] + bytes([sound[place] ^ 0x81]) + sound[place + 1 :])
    for content, reply in [*((each, "live") for each in damaged), (sound, "paid")]:
        entry.write_bytes(content)
        studio.path.write_bytes(stale)
        assert studio.chats("once", "a") == [reply]


@pytest.mark.parametrize(("old", "new"), [("interactions:", "["), ('"choices"', '"other"')])
def test_another_arms_damaged_cassette_is_passed_over(studio, old, new):
    studio.chats("once", "a")
    empty_cache(studio.folder)
    studio.path.write_text(studio.path.read_text().replace(old, new))
    assert as_arm(studio, "new", "a") == ["2"]


def test_a_cache_that_cannot_be_written_stops_the_run_and_loses_nothing(studio, entry):
    studio.chats("once", "a")
    entry.unlink()
    entry.mkdir()
    with pytest.raises(StopRun, match=r"\.tdrs/cache/.* cannot be saved"):
        studio.chats("once", "b")
    assert studio.chats("none", "a", "b") == ["1", "2"]


def test_confidential_keeps_no_text_but_reuses_a_cassette(studio, entry):
    configure(studio, confidential=True)
    studio.chats("once", "Ada's school fees")
    assert as_arm(studio, "new", "Ada's school fees") == ["1"]
    assert "Ada" not in entry.read_text()
    studio.path.unlink()
    assert as_arm(studio, "arm", "Ada's school fees") == ["2"]


def test_a_secret_in_an_older_cassette_does_not_spread(studio, server):
    server.script("a-secret-of-some-length")
    studio.chats("once", "a")
    studio.options["secrets"] = lambda: Keys(["a-secret-of-some-length"])
    assert as_arm(studio, "new", "a") == ["1"]


def test_a_token_is_neither_cached_nor_stood_in_for(studio, server):
    server.answer = lambda call: Reply(body={"pass": KEY} if "login" in call.path else {})

    def arm():
        token = httpx.post(f"{server.origin}/login", json={}).json()["pass"]
        httpx.post(server.origin, json={"model": "m"}, headers={"authorization": token})
        return token

    studio.own("once", arm)
    studio.arm = "new"
    assert studio.own("once", arm) == KEY
    assert [call.path for call in server.requests] == ["/login", "/", "/login"]
    assert KEY not in studio.everything_written()


def test_emptying_leaves_no_text_even_in_a_draft(studio, entry):
    studio.chats("once", "Ada's school fees")
    shutil.copy(entry, entry.with_suffix(".tmp"))
    empty_cache(studio.folder)
    assert list(entry.parent.iterdir()) == [entry]
    assert json.loads(entry.read_text())["entry"] == {"afresh": False, "exchanges": []}
