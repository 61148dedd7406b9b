"""From a project's settings to its task."""

import dataclasses
from collections.abc import Mapping
from functools import partial
from types import MappingProxyType
from typing import Any

from msgspec.structs import asdict

from pytest_tdrs import files
from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.answers import typed
from pytest_tdrs.harness.answers.envelope import UnusableError
from pytest_tdrs.harness.answers.recheck import typed_recheck
from pytest_tdrs.harness.field import Field
from pytest_tdrs.harness.pack import TextPack
from pytest_tdrs.harness.reading import Hit
from pytest_tdrs.harness.settings.project import Project
from pytest_tdrs.harness.task import Task
from pytest_tdrs.harness.user_code import guarded, imported


def load_task(project: Project) -> Task[Any]:
    settings = project.settings
    task = imported("task", settings.task, project)
    if callable(task):
        task = guarded(settings.task, task, project)(MappingProxyType(asdict(settings)))
    if not isinstance(task, Task):
        raise TdrsError(
            f"{settings.task} is not a Task",
            where=project.where,
            advice="Name a pytest_tdrs.Task, or a function of the settings that returns one.",
        )
    added = [imported("field", target, project) for target in settings.fields]
    try:
        if added:
            task = dataclasses.replace(task, fields=(*task.fields, *added))
            rules = " ".join([task.rules, *(field.name for field in added)])
            task = dataclasses.replace(task, rules=files.digest(rules))
    except ValueError as error:
        advice = "List each as module:object, naming a pytest_tdrs.Field."
        raise TdrsError(f"bad `fields`: {error}", where=project.where, advice=advice) from None
    own = task.prompting.properties(None)
    by_type = [field for field in task.asked if field.name not in own]
    for field in by_type:
        _check_type(field, project)
    task = _guarded_task(task, project)
    return dataclasses.replace(
        task,
        rules=task.rules or files.digest(" ".join(task.names)),
        recheck=partial(typed_recheck, task, by_type),
    )


def _guarded_task(task: Task[Any], project: Project) -> Task[Any]:
    parse, sweep = task.parse, task.sweep
    return dataclasses.replace(
        task,
        fields=[_guarded_field(field, project) for field in task.fields],
        parse=parse
        and guarded(
            "the task's parse",
            parse,
            project,
            lambda pack: isinstance(pack, TextPack),
            "a TextPack",
            may_raise=(ValueError,),
        ),
        recheck=guarded(
            "the task's recheck",
            task.recheck,
            project,
            lambda values: isinstance(values, Mapping),
            "a dict of fields' values",
            may_raise=(UnusableError,),
        ),
        sweep=sweep
        and guarded(
            "the task's sweep",
            lambda texts, pack: list(sweep(texts, pack)),
            project,
            lambda hits: all(isinstance(h, Hit) or _is_pair_of_texts(h) for h in hits),
            "(family, phrase) pairs of strings",
        ),
    )


def _is_pair_of_texts(hit: object) -> bool:
    return isinstance(hit, tuple) and [isinstance(each, str) for each in hit] == [True, True]


def _guarded_field(field: Field, project: Project) -> Field:
    return dataclasses.replace(
        field,
        compare_as=field.compare_as
        and guarded(f"compare_as of {field.name}", field.compare_as, project),
        # A score of 0.1, or (False, "why"), would pass for true.
        grade=field.grade
        and guarded(
            f"the grader of {field.name}",
            field.grade,
            project,
            lambda found: isinstance(found, str) or found in (True, False, None),
            "True, or else False or a sentence",
        ),
    )


def _check_type(field: Field, project: Project) -> None:
    try:
        typed.schema_of(field)
    except TypeError:
        raise TdrsError(
            f"the field {field.name} cannot have the type {field.type}",
            where=project.where,
            advice="Use str, int, float, Decimal, bool, date, a Literal, or a list of one of them."
            " Add `| None` if there may be no value.",
        ) from None
