"""The designs that only TDRS has. Each is imported when it is asked for."""

from pytest_tdrs.harness.arm import Arm, ArmKind, ArmSpec
from pytest_tdrs.trust.standard.rulebook import Rulebook


def arm_kinds(rulebook: Rulebook) -> dict[str, ArmKind]:
    def reader(spec: ArmSpec) -> Arm:
        from pytest_tdrs.trust.arms.reader.arm import Reader

        return Reader(spec.name, rulebook)

    def scaffold(spec: ArmSpec) -> Arm:
        from pytest_tdrs.trust.arms.scaffold import Scaffold

        assert spec.model
        return Scaffold(spec.name, rulebook, spec.model, form=spec.given.questions == "form")

    def semantic(spec: ArmSpec) -> Arm:
        from pytest_tdrs.trust.arms.semantic import Semantic

        assert spec.model
        return Semantic(spec.name, rulebook, spec.model)

    def team(spec: ArmSpec) -> Arm:
        from pytest_tdrs.trust.arms.team import Team

        assert spec.model
        return Team(spec.name, rulebook, spec.model, spec.members)

    return {
        "reader": ArmKind(reader),
        "scaffold": ArmKind(scaffold, ("kind", "model", "questions")),
        "semantic": ArmKind(semantic, ("kind", "model"), embeds=True),
        "team": ArmKind(team, ("kind", "model", "members")),
    }
