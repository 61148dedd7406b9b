"""From a project's settings to its task."""

import dataclasses
from types import MappingProxyType
from typing import Any

from msgspec.structs import asdict

from pytest_tdrs import files
from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.answers import typed
from pytest_tdrs.harness.field import Field
from pytest_tdrs.harness.settings.project import Project
from pytest_tdrs.harness.task import Task
from pytest_tdrs.harness.user_code import imported


def load_task(project: Project) -> Task[Any]:
    settings = project.settings
    task = imported("task", settings.task, project)
    if callable(task):
        task = task(MappingProxyType(asdict(settings)))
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
    for field in task.asked:
        if field.name not in own:
            _check_type(field, project)
    return dataclasses.replace(task, rules=task.rules or files.digest(" ".join(task.names)))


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
