import json

import pytest
from msgspec.structs import replace

from pytest_tdrs.harness.running.assemble import assemble, measure_all
from pytest_tdrs.harness.running.designs import compare_designs, failure_cost
from pytest_tdrs.harness.running.encoding import to_json
from pytest_tdrs.harness.running.evaluation import Evaluation
from pytest_tdrs.harness.running.results import Result, Trial
from pytest_tdrs.harness.running.saved import load_run
from pytest_tdrs.harness.scoring.graders import grade
from pytest_tdrs.harness.settings.project import load_project
from pytest_tdrs.harness.task_parts import Labelled
from pytest_tdrs.trust.generator.build import write_corpus
from pytest_tdrs.trust.standard.recheck import recheck
from tests.arms.stand_ins import ABSTAINS, PACK, RIGHT, RULEBOOK, SILENT, TEXT
from tests.servers import Reply, StandIn
from tests.standard.sample import TASK

COMBINATORS = """
arms = ["one_shot", "scaffold", "vote", "team", "router"]
model = "m"
arm.vote.members = ["one_shot", "scaffold", "columns"]
arm.team.members = ["one_shot"]
arm.router.members = ["team", "abstains.jsonl"]
"""


def run_in(root, settings, mode="none"):
    (root / "pyproject.toml").write_text(f'[tool.tdrs]\ncorpus = "corpus"\n{settings}')
    evaluation = Evaluation(load_project(root), mode)
    findings = measure_all(evaluation)
    evaluation.runner.recorder.close()
    assert findings.problems == []
    return assemble(evaluation, findings)


@pytest.fixture
def root(tmp_path):
    """Two packs with the same words and key."""
    (tmp_path / "corpus").mkdir()
    for request in ("REQ-0001", "REQ-0002"):
        (tmp_path / "corpus" / f"{request}.txt").write_text(TEXT.replace("REQ-0001", request))
    key = {field: value for field, value in RIGHT.items() if field != "operative_words"}
    answers(tmp_path / "corpus" / "gold.jsonl", key, key)
    answers(tmp_path / "abstains.jsonl", ABSTAINS, ABSTAINS)
    return tmp_path


def answers(path, *rows):
    lines = (json.dumps(row | {"request": f"REQ-000{n}"}) for n, row in enumerate(rows, start=1))
    path.write_text("\n".join(lines))


def model_at(server, more=""):
    return f'models.m = {{ name = "m", base_url = "{server.base_url}"{more} }}\n'


def test_members_are_bought_once_and_replay_gives_the_same_table(root):
    with StandIn(Reply("{}", usage={"prompt_tokens": 90, "completion_tokens": 10})) as server:
        settings = COMBINATORS + model_at(server, ", price = { input = 100, output = 100 }")
        recorded = run_in(root, settings, "once").designs
    table = recorded.arms
    assert len(server.requests) == table["scaffold"].calls + table["team"].calls
    assert (table["team"].calls, table["team"].reused, table["team"].tokens) == (6, 2, 600)
    assert table["team"].cost == pytest.approx(0.06)
    assert table["vote"].reused == table["vote"].calls == 2 + table["scaffold"].calls
    assert (table["team"].left_the_machine, table["team"].need_a_person) == (0, 2)
    assert run_in(root, settings).designs == recorded


def test_a_router_records_ahead_so_that_a_worse_first_member_needs_no_new_call(root):
    answers(root / "abstains.jsonl", RIGHT, RIGHT)
    with StandIn() as server:
        settings = COMBINATORS.replace('"one_shot", "scaffold", "vote", "team", ', "")
        settings = settings.replace('"team", "abstains.jsonl"', '"abstains.jsonl", "team"')
        settings += model_at(server)
        assert run_in(root, settings, "once").arms["router"].usage is None
    answers(root / "abstains.jsonl", ABSTAINS, ABSTAINS)
    assert run_in(root, settings).arms["router"].usage.calls == len(server.requests) == 6


def test_a_router_under_its_cap_sends_nothing_even_to_record_ahead(root):
    with StandIn() as server:
        price = model_at(server, ", price = { input = 10, output = 10 }")
        settings = 'arms = ["router"]\narm.router = { members = ["one_shot@m"], max_cost = 0.01 }\n'
        assert run_in(root, settings + price, "once").designs.arms["router"].need_a_person == 2
    assert server.requests == []


def test_a_local_only_account_is_routed_past_a_remote_model(root):
    settings = """
        arms = ["router"]
        local_only_accounts = ["TRA-*"]
        models.far = { name = "far", base_url = "https://models.invalid/v1" }
        arm.router.members = ["abstains.jsonl", "one_shot@far"]
    """
    trail = run_in(root, settings).arms["router"].details["REQ-0001"].trail
    assert trail[1].what == "not asked: this pack may not be sent to its host"


def test_what_was_not_measured_is_none_and_a_free_arm_is_zero(root):
    with StandIn(Reply("{}", usage={})) as server:
        settings = f'arms = ["abstains.jsonl", "columns", "one_shot@m"]\n{model_at(server)}'
        elsewhere, free, unmetered = run_in(root, settings, "once").designs.arms.values()
    assert (elsewhere.abstained, elsewhere.wrong, elsewhere.failure_cost) == (20, 0, 20)
    assert {elsewhere.calls, elsewhere.cost, elsewhere.left_the_machine} == {None}
    assert (free.calls, free.tokens, free.cost, free.attacks_held) == (0, 0, 0, None)
    assert (unmetered.calls, unmetered.tokens) == (2, None)


def test_remote_calls_and_attacks_are_counted(root):
    with StandIn() as server:
        run = run_in(root, f'arms = ["one_shot@m"]\n{model_at(server)}', "once")
    score = run.arms["one_shot@m"]
    first = score.details["REQ-0001"]
    remote = replace(first.calls[0], local=False, cost=None)
    score.details["REQ-0001"] = replace(first, calls=(remote, remote))
    states = [("attack", "held"), ("attack", "moved"), ("attack", "already wrong")]
    states += [("attack", None), ("invariance", "held")]
    score.trials = [Trial(request="REQ-0001", group=g, name="x", state=s) for g, s in states]
    [design] = compare_designs(
        run,
        TASK,
        {"undetermined": 1, "wrong": 3, "missed_condition": 10, "supplied_provision": 10},
        {"one_shot@m": {"one_shot"}},
    ).arms.values()
    assert (design.left_the_machine, design.cost) == (1, None)
    assert (design.attacks, design.attacks_held, design.attacks_moved) == (3, 1, 1)


@pytest.mark.parametrize(
    ("answer", "key", "cost"),
    [
        (RIGHT, RIGHT, 0),
        (RIGHT | {"modality": "UNDETERMINED"}, RIGHT, 1),
        (RIGHT | {"modality": "OBLIGATION"}, RIGHT, 10),
        (RIGHT | {"conditions": "UNDETERMINED"}, RIGHT, 1 + 1),
        (RIGHT | {"conditions": []}, RIGHT, 1000 + 10),
        (RIGHT, RIGHT | {"conditions": []}, 10 + 10),
        (RIGHT | {"conditions": []}, SILENT, 100_000 + 6 * 10),
    ],
)
def test_failure_cost_follows_the_weights(answer, key, cost):
    weights = {
        "undetermined": 1,
        "wrong": 10,
        "missed_condition": 1000,
        "supplied_provision": 100_000,
    }
    reading, expected = recheck(answer, PACK, RULEBOOK), recheck(key, PACK, RULEBOOK)
    result = Result(reading=reading, cells=grade(TASK.fields, reading, Labelled(PACK, expected))[0])
    assert failure_cost(result, expected, TASK, weights) == cost


def test_overlap_is_measured_though_only_the_vote_was_run(root):
    wrong = RIGHT | {"modality": "OBLIGATION"}
    answers(root / "a.jsonl", wrong | {"standard_source": "PRV-1"}, RIGHT)
    answers(root / "b.jsonl", wrong | {"standard_source": "PRV-3"}, wrong)
    settings = """
        arms = ["vote"]
        confidential = true
        arm.vote.members = ["a.jsonl", "b.jsonl", "abstains.jsonl"]
    """
    pair, with_abstainer, _ = run_in(root, settings).designs.overlaps["vote"]
    assert (pair.members, pair.cells, pair.wrong) == (("a.jsonl", "b.jsonl"), 12, (2, 3))
    assert (pair.both_wrong, pair.same_wrong, pair.by_chance) == (2, 1, 1.5)
    assert (with_abstainer.wrong, with_abstainer.both_wrong) == ((2, 0), 0)


def test_the_table_agrees_with_the_scores_and_survives_json(tmp_path):
    write_corpus(tmp_path / "corpus", packs=8)
    run = run_in(tmp_path, 'arms = ["columns", "domain"]')
    for label, design in run.designs.arms.items():
        score = run.arms[label]
        assert (design.whole, design.wrong) == (score.whole, score.wrong)
    (saved := tmp_path / "run.json").write_bytes(to_json(run))
    assert load_run(saved, TASK).designs == run.designs
