"""TDRS as a task. The harness is given it as it would be given a user's."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from msgspec.structs import asdict

from pytest_tdrs import files
from pytest_tdrs.harness.task import Task
from pytest_tdrs.harness.task_parts import Combining, Key, Prompting, Trials
from pytest_tdrs.trust.arms import verify
from pytest_tdrs.trust.arms.floors import FLOORS
from pytest_tdrs.trust.arms.kinds import arm_kinds
from pytest_tdrs.trust.arms.prompt import prompt_text, shipped_template
from pytest_tdrs.trust.cap.sweep import sweep
from pytest_tdrs.trust.explaining import explainer
from pytest_tdrs.trust.fields import DANGERS, graded_fields
from pytest_tdrs.trust.key import cells, labels, register
from pytest_tdrs.trust.standard.answer import answer_schema
from pytest_tdrs.trust.standard.editions import choose_rulebook
from pytest_tdrs.trust.standard.pack import Pack
from pytest_tdrs.trust.standard.parser import parse_pack
from pytest_tdrs.trust.standard.recheck import fields_of
from pytest_tdrs.trust.standard.rulebook import Rulebook
from pytest_tdrs.trust.trials.attacks import plan_attacks
from pytest_tdrs.trust.trials.invariance import CHANGES


def from_settings(settings: Mapping[str, Any]) -> Task[Pack]:
    return task_under(rulebook_of(settings))


def rulebook_of(settings: Mapping[str, Any]) -> Rulebook:
    return choose_rulebook(settings["rulebook"], settings["standard"], settings["corpus"])


def task_under(rulebook: Rulebook) -> Task[Pack]:
    return Task(
        name=rulebook.name,
        fields=graded_fields(rulebook),
        floors={name: partial(floor, rulebook=rulebook) for name, floor in FLOORS.items()},
        floor_of_record="domain_strict",
        prompt=files.read_text(shipped_template(rulebook), limit=files.MEGABYTE),
        parse=lambda text, where: parse_pack(text, rulebook, where),
        recheck=partial(fields_of, rulebook=rulebook),
        sweep=partial(sweep, rulebook=rulebook),
        rules=rulebook.digest,
        arms=arm_kinds(rulebook),
        default_arm="reader",
        dangers=DANGERS,
        key=Key(
            expect=partial(labels.expect, rulebook=rulebook),
            comparable=labels.comparable,
            from_cells=cells.from_cells,
            to_cells=cells.to_cells,
            context=cells.context,
            guide=cells.guide(rulebook),
            other_faults=register.register_faults,
        ),
        prompting=_prompting(rulebook),
        combining=Combining(
            objections=lambda reading, pack: dict(verify.contradictions(reading, pack, rulebook)),
            # Members who agree on a provision quote it differently, so no quote is put to a vote.
            unkeyed=lambda votes, readings, pack: {
                "operative_words": verify.quote_for(
                    votes["governing_provision"], readings, pack, rulebook
                )
            },
        ),
        trials=Trials(plan_attacks, CHANGES),
        explainer=explainer(rulebook),
    )


def _prompting(rulebook: Rulebook) -> Prompting:
    rules = rulebook.rules_in_words()
    return Prompting(
        placeholders={
            "name": rulebook.name,
            "rules": "\n".join(f"{title}. {rule}" for title, rule in rules.items()),
            "cap": "; ".join(rulebook.cap.forbids.values()),
            "decision_state": rulebook.decision_state,
            **asdict(rulebook.budgets),
        },
        text=prompt_text,
        properties=lambda pack: answer_schema(rulebook, pack)["properties"],
    )
