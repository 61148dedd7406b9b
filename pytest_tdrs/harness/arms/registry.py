"""From a name on the command line or in the settings to an arm. Each is imported when asked for."""

from pathlib import Path
from typing import get_args

from pytest_tdrs.errors import TdrsError, choose_from
from pytest_tdrs.harness.arm import Arm
from pytest_tdrs.harness.recording.recorder import Recorder
from pytest_tdrs.harness.settings.model import Model
from pytest_tdrs.harness.settings.project import Project
from pytest_tdrs.harness.settings.schema import ArmSettings, Kind
from pytest_tdrs.trust.arms.floors import FLOORS, Floor
from pytest_tdrs.trust.standard.rulebook import Rulebook

BUILT_IN = (*FLOORS, "reader", *get_args(Kind))
_ENTRY_POINTS = "pytest_tdrs.arms"
_WITH_MODEL = ("one_shot", "scaffold", "semantic", "team")
_TAKES = {
    "call": ("call",),
    "answers": ("answers",),
    "one_shot": ("kind", "model", "prompt"),
    "scaffold": ("kind", "model", "questions"),
    "semantic": ("kind", "model"),
    "vote": ("kind", "members"),
    "team": ("kind", "model", "members"),
    "router": ("kind", "members", "max_cost"),
}


class Registry:
    def __init__(self, project: Project, rulebook: Rulebook, recorder: Recorder) -> None:
        self._project = project
        self._recorder = recorder
        self._settings = project.settings
        self._rulebook = rulebook
        self._arms: dict[tuple[str, str | None], Arm] = {}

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
        if kind not in _WITH_MODEL:
            raise TdrsError(f"the arm {name} takes no model", advice=f"Drop @{alias}.")

    def _resolve(self, asked: str, parents: tuple[str, ...]) -> Arm:
        name, _, alias = asked.partition("@")
        if name in parents:
            raise self._misconfigured(name, "is among its own members", "Break the circle.")
        given = self._settings_of(name)
        kind = self._kind(name, given)
        if alias:
            self._check_takes_model(name, kind, alias)
        model = self._model(asked, given, member=bool(parents)) if kind in _WITH_MODEL else None
        key = (name, model.name if model else None)
        if key not in self._arms:
            members = tuple(self._resolve(member, (*parents, name)) for member in given.members)
            self._arms[key] = self._build(name, kind, given, model, members)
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
        if name in BUILT_IN:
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
        known = dict.fromkeys([*BUILT_IN, *self._settings.arm, *sorted(installed.names)])
        raise TdrsError(
            f"unknown arm {name}", advice=f"{choose_from(name, known)} Or give module:function."
        )

    def _kind(self, name: str, given: ArmSettings) -> str:
        kind = "call" if given.call else "answers" if given.answers else given.kind or name
        if name in BUILT_IN and kind != name:
            raise self._misconfigured(name, "is built in", "Give yours another name.")
        if kind not in (*BUILT_IN, "call", "answers"):
            raise self._misconfigured(name, "is not defined", "Set `call`, `answers` or `kind`.")
        for setting in given.__struct_fields__:
            if getattr(given, setting) not in (None, ()) and setting not in _TAKES.get(kind, ()):
                raise self._misconfigured(name, f"does not take `{setting}`", "Remove it.")
        if "members" in _TAKES.get(kind, ()) and not given.members:
            advice = f'Set members = ["...", "..."] under [tool.tdrs.arm.{name}].'
            raise self._misconfigured(name, "has no members", advice)
        return kind

    def _model(self, asked: str, given: ArmSettings, *, member: bool) -> Model:
        name, _, alias = asked.partition("@")
        # A chat model is no default for an arm that needs embeddings.
        default = None if "semantic" in (name, given.kind) else self._settings.model
        alias = alias or given.model or default or ""
        model = self._project.named_model(alias) if alias else None
        if asked == "one_shot" and not member:
            model = self._project.model_from_environment(model)
        if model is None:
            variables = ", or set TDRS_BASE_URL and TDRS_MODEL" if name == "one_shot" else ""
            advice = f'Name one under [tool.tdrs.models] and ask for "{name}@NAME"{variables}.'
            raise self._misconfigured(name, "has no model", advice)
        return model

    def _build(
        self,
        name: str,
        kind: str,
        given: ArmSettings,
        model: Model | None,
        members: tuple[Arm, ...],
    ) -> Arm:
        if model:
            return self._build_with_model(name, kind, given, model, members)
        if given.call or given.answers:
            return self._build_own(name, given)
        if kind == "reader":
            from pytest_tdrs.trust.arms.reader.arm import Reader

            return Reader(name, self._rulebook)
        if kind == "vote":
            from pytest_tdrs.harness.arms.vote import Vote

            return Vote(name, self._rulebook, members)
        if kind == "router":
            from pytest_tdrs.harness.arms.router import Router

            return Router(name, self._rulebook, members, given.max_cost)
        return Floor(name, self._rulebook)

    def _build_own(self, name: str, given: ArmSettings) -> Arm:
        if given.answers:
            from pytest_tdrs.harness.arms.answers import Answers

            return Answers(name, given.answers)
        from pytest_tdrs.harness.arms.own import Function

        return Function(name, str(given.call), self._project, self._recorder)

    def _build_with_model(
        self, name: str, kind: str, given: ArmSettings, model: Model, members: tuple[Arm, ...]
    ) -> Arm:
        if kind == "scaffold":
            from pytest_tdrs.trust.arms.scaffold import Scaffold

            return Scaffold(name, self._rulebook, model, form=given.questions == "form")
        if kind == "semantic":
            from pytest_tdrs.trust.arms.semantic import Semantic

            return Semantic(name, self._rulebook, model)
        if kind == "team":
            from pytest_tdrs.trust.arms.team import Team

            return Team(name, self._rulebook, model, members)
        from pytest_tdrs.harness.arms.one_shot import OneShot

        return OneShot(name, self._rulebook, model, given.prompt or self._settings.prompt)

    def _misconfigured(self, name: str, what: str, advice: str) -> TdrsError:
        return TdrsError(f"the arm {name} {what}", where=self._project.where, advice=advice)
