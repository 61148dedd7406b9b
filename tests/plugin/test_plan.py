"""`tdrs plan` foretells what pytest then records."""

import pytest

STRAY = "cassettes/one_shot/small-1/REQ-0003.yaml"


def test_the_bill_before_any_call(project, server, plan):
    project.use_model(server, model="price = { input = 1, output = 2 }")
    shown = plan()
    assert "one_shot: small-1 at 127.0.0.1 missing 3 calls: REQ-0001, REQ-0002, REQ-0003" in shown
    assert "at most 1,536 out cost up to about $0.0" in shown
    assert (server.requests, project.files("cassettes"), project.files(".tdrs")) == ([], {}, {})
    project.record()
    assert "Nothing to record" in plan()
    project.write("corpus/REQ-0002.txt", project.read("corpus/REQ-0002.txt") + "A later note.\n")
    assert "stale 1 call: REQ-0002" in plan()


@pytest.mark.parametrize("extra", ["attack", "invariance", "repeat=2"])
def test_trials_and_repeats_are_counted(project, server, plan, extra):
    shown = plan(f"--{extra}")
    project.record(f"--tdrs-{extra}").green()
    assert len(server.requests) > 3
    assert f"In all: {len(server.requests)} calls" in shown
    assert shown.endswith(f"pytest --record-mode=once --tdrs-{extra}")


def test_a_fault_is_not_taken_for_nothing_to_record(project, server, plan):
    project.record()
    project.write(STRAY, "interactions: [")
    assert "Nothing to record" not in plan(status=2)


def test_unused_cassettes_are_reported_and_removed_only_on_request(project, server, plan):
    project.record()
    project.drop_pack("REQ-0003")
    project.record().green(f"No pack uses 1 cassette, such as {STRAY}")
    assert f"No pack uses {STRAY}" in plan()
    project.fill(1, "other")
    plan("--prune", "--corpus=other")
    assert len(project.files("cassettes")) == 3
    assert f"Removed {STRAY}" in plan("--prune")
    assert len(project.files("cassettes")) == 2
