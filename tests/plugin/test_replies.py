"""What a user sees when a model thinks, is cut off, or writes odd text."""

import json
from xml.etree import ElementTree

import pytest

from pytest_tdrs.harness.recording.providers import dialects
from tests.plugin.scratch import FIRST
from tests.servers import Reply, error


def test_cut_off_replies_are_the_first_finding_and_stand_in_the_headline(project, server):
    server.script(Reply("<think>Let me see", finish="length"))
    project.record()
    project.run().green("one_shot: Replies were cut off in 1 of 3 packs. Raise max_tokens")
    project.run("-k", FIRST).green("one_shot: Replies were cut off in 1 of 1 pack.")
    run = project.run("--tdrs-detail")
    detail, _, headline = run.text.partition("95% range")
    assert detail.index("Replies were cut off") < detail.index("whole packs, against")
    assert "max_tokens" in headline


def test_an_answer_after_thinking_is_graded_whatever_its_text(project, server):
    project.answer(FIRST, cover_note="Odd \x00\x1b\ud83d\uffff\u2028 text.")
    server.answer = lambda call: f"<think>I approve {{it}}? \x00\ud83d</think>{project.reply(call)}"
    project.record("--tdrs-accept").green()
    run = project.run(
        "--tdrs-strict", "--tdrs-detail", "--junitxml=out.xml", "--tdrs-html=board.html"
    )
    assert run.green("no hit in 3 packs swept").arm["whole"] == 3
    assert ElementTree.parse(project.root / "out.xml").find(".//failure") is None


def test_an_own_arms_text_may_hold_thinking_and_its_mapping_has_a_limit(project):
    thinking = f"<think>{{silent}}\ud83d</think>{json.dumps(project.right[FIRST])}"
    project.write(
        "mine.py",
        f"def read(pack):\n    if pack.request == {FIRST!r}:\n        return {thinking!r}\n"
        "    return {'request': pack.request, 'cover_note': 'I approve it. ' * 80_000}\n",
    )
    run = project.run().green("oversized reply 20", "in 1 pack swept (2 too long to sweep)")
    assert run.arm["whole"] == 1


def test_scaffolds_cut_off_replies_are_named_and_its_thinking_is_not_swept(project, server):
    server.answer = Reply("<think>I approve it.</think>{", finish="length")
    project.record("--tdrs-arm=scaffold", "--tdrs-detail").green(
        "cut off in 3 of 3 packs", "no hit in 3 packs"
    )


@pytest.mark.parametrize("status", [200, 500])
def test_a_servers_words_are_shown_unless_the_packs_are_confidential(project, server, status):
    server.answer = error(status, "Zanzibar")
    project.record().red("Zanzibar")
    project.use_model(server, "confidential = true")
    assert "Zanzibar" not in project.record().red("(withheld)").text


def test_the_routers_cap_counts_room_to_think_but_an_older_recording_keeps_its_route(
    project, server, monkeypatch
):
    model = "provider = 'anthropic'\nprice = { input = 0, output = 1000 }"
    router = "[tool.tdrs.arm.router]\nmembers = ['one_shot']\nmax_cost = 1"
    project.use_model(server, model=f"{model}\n{router}")
    assert project.record("--tdrs-arm=router").arm["whole"] == len(server.requests) == 0
    with monkeypatch.context() as first_release:
        first_release.setattr(dialects, "_is_older", lambda model, provider: True)
        project.record("--tdrs-arm=router")
    assert project.record("--tdrs-arm=router").green().arm["whole"] == len(server.requests) == 3
