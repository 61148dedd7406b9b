"""From a name on the command line or in the settings to an arm. Costly ones are imported late."""

from pathlib import Path
from typing import Any

from pytest_tdrs.errors import TdrsError, choose_from
from pytest_tdrs.harness.arm import Arm, ArmKind, ArmSpec
from pytest_tdrs.harness.arms.answers import Answers
from pytest_tdrs.harness.arms.floor import Floor
from pytest_tdrs.harness.arms.one_shot import OneShot
from pytest_tdrs.harness.arms.vote import Vote
from pytest_tdrs.harness.recording.recorder import Recorder
from pytest_tdrs.harness.settings.model import Model
from pytest_tdrs.harness.settings.project import Project
from pytest_tdrs.harness.settings.schema import ArmSettings
from pytest_tdrs.harness.task import Task

_ENTRY_POINTS = "pytest_tdrs.arms"


class Registry:
    def __init__(self, project: Project, task: Task[Any], recorder: Recorder) -> None:
        self._project = project
        self._recorder = recorder
        self._settings = project.settings
        self._task = task
        self._arms: dict[tuple[str, str | None], Arm] = {}
        floor = ArmKind(lambda spec: Floor(spec.name, task, project))
        self._built_in = {
            **dict.fromkeys(task.floors, floor),
            "one_shot": ArmKind(self._one_shot, ("kind", "model", "prompt")),
            "vote": ArmKind(lambda spec: Vote(spec.name, task, spec.members), ("kind", "members")),
            "router": ArmKind(self._router, ("kind", "members", "max_cost")),
            **task.arms,
        }
        self._kinds = self._built_in | {
            "call": ArmKind(self._function, ("call",)),
            "answers": ArmKind(self._answers, ("answers",)),
        }

    def arm(self, asked: str) -> Arm:
        """`asked` is a name, with or without `@model`."""
        return self._resolve(asked, ())

    def kind_of(self, arm: Arm) -> str:
        """A built-in arm's name, or `call` or `answers` for a user's own."""
        return self._kind(arm.name, self._settings_of(arm.name))

    def check_name(self, asked: str) -> None:
        """Refuse a name that could never be run, without importing or reading anything."""
        name, _, alias = asked.partition("@")
        given = self._settings_of(name)
        if alias:
            self._check_takes_model(name, self._kind(name, given), alias)
            self._project.named_model(alias)

    def _check_takes_model(self, name: str, kind: str, alias: str) -> None:
        if "model" not in self._kinds[kind].takes:
            raise TdrsError(f"the arm {name} takes no model", advice=f"Drop @{alias}.")

    def _resolve(self, asked: str, parents: tuple[str, ...]) -> Arm:
        name, _, alias = asked.partition("@")
        if name in parents:
            raise self._misconfigured(name, "is among its own members", "Break the circle.")
        given = self._settings_of(name)
        kind = self._kind(name, given)
        if alias:
            self._check_takes_model(name, kind, alias)
        model = self._model(asked, given, self._kinds[kind], member=bool(parents))
        key = (name, model.name if model else None)
        if key not in self._arms:
            members = tuple(self._resolve(member, (*parents, name)) for member in given.members)
            self._arms[key] = self._kinds[kind].build(ArmSpec(name, given, model, members))
        if self._arms[key].model != model:
            raise self._misconfigured(
                name,
                f"is run with two models named {key[1]}, whose cassettes would share a folder",
                'Give one of them its own arm, as in [tool.tdrs.arm.other] kind = "one_shot".',
            )
        return self._arms[key]

    def _settings_of(self, name: str) -> ArmSettings:
        if name in self._settings.arm:
            return self._settings.arm[name]
        if name in self._built_in:
            return ArmSettings()
        if name.lower().endswith(".jsonl"):
            near = Path(name).absolute()
            return ArmSettings(answers=near if near.exists() else self._project.root / name)
        if ":" in name:
            return ArmSettings(call=name)
        from importlib.metadata import entry_points

        installed = entry_points(group=_ENTRY_POINTS)
        if name in installed.names:
            return ArmSettings(call=installed[name].value)
        known = dict.fromkeys([*self._built_in, *self._settings.arm, *sorted(installed.names)])
        raise TdrsError(
            f"unknown arm {name}", advice=f"{choose_from(name, known)} Or give module:function."
        )

    def _kind(self, name: str, given: ArmSettings) -> str:
        kind = "call" if given.call else "answers" if given.answers else given.kind or name
        if name in self._built_in and kind != name:
            raise self._misconfigured(name, "is built in", "Give yours another name.")
        if kind not in self._kinds:
            kinds = [each for each, design in self._kinds.items() if "kind" in design.takes]
            advice = f"Set `call`, `answers` or `kind`. {choose_from(kind, kinds)}"
            raise self._misconfigured(name, "is not defined", advice)
        takes = self._kinds[kind].takes
        for setting in given.__struct_fields__:
            if getattr(given, setting) not in (None, ()) and setting not in takes:
                raise self._misconfigured(name, f"does not take `{setting}`", "Remove it.")
        if "members" in takes and not given.members:
            advice = f'Set members = ["...", "..."] under [tool.tdrs.arm.{name}].'
            raise self._misconfigured(name, "has no members", advice)
        return kind

    def _model(
        self, asked: str, given: ArmSettings, kind: ArmKind, *, member: bool
    ) -> Model | None:
        if "model" not in kind.takes:
            return None
        name, _, alias = asked.partition("@")
        default = None if kind.embeds else self._settings.model
        alias = alias or given.model or default or ""
        model = self._project.named_model(alias) if alias else None
        if asked == "one_shot" and not member:
            model = self._project.model_from_environment(model)
        if model is None:
            variables = ", or set TDRS_BASE_URL and TDRS_MODEL" if name == "one_shot" else ""
            advice = f'Name one under [tool.tdrs.models] and ask for "{name}@NAME"{variables}.'
            raise self._misconfigured(name, "has no model", advice)
        return model

    def _one_shot(self, spec: ArmSpec) -> Arm:
        assert spec.model
        template = spec.given.prompt or self._settings.prompt
        return OneShot(spec.name, self._task, spec.model, template)

    def _router(self, spec: ArmSpec) -> Arm:
        from pytest_tdrs.harness.arms.router import Router

        return Router(spec.name, self._task, spec.members, spec.given.max_cost)

    def _function(self, spec: ArmSpec) -> Arm:
        from pytest_tdrs.harness.arms.own import Function

        return Function(spec.name, str(spec.given.call), self._project, self._recorder)

    def _answers(self, spec: ArmSpec) -> Arm:
        assert spec.given.answers
        return Answers(spec.name, spec.given.answers)

    def _misconfigured(self, name: str, what: str, advice: str) -> TdrsError:
        return TdrsError(f"the arm {name} {what}", where=self._project.where, advice=advice)
