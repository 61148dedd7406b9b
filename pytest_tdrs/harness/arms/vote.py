"""`vote`: each field is what more than half of all the members say, or else undetermined."""

from typing import Any

import msgspec

from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.answers.recheck import reading_of
from pytest_tdrs.harness.arm import Arm, ArmContext, Reply, Step
from pytest_tdrs.harness.arms.members import ballot_step, written_in
from pytest_tdrs.harness.field import Field
from pytest_tdrs.harness.pack import TextPack
from pytest_tdrs.harness.reading import UNDETERMINED, Reading
from pytest_tdrs.harness.task import Task


class Vote(Arm):
    def __init__(self, name: str, task: Task[Any], members: tuple[Arm, ...]) -> None:
        if len(set(members)) < max(len(members), 2):
            raise TdrsError(
                f"the vote {name} needs two or more members, each listed once",
                advice=f"Change `members` under [tool.tdrs.arm.{name}].",
            )
        self.name = name
        self.members = members
        self._task = task

    def read(self, pack: TextPack, context: ArmContext) -> Reply:
        task = self._task
        replies = [context.consult(member) for member in self.members]
        readings = [reading_of(task, reply, pack) for reply in replies]
        settled = {field.name: _majority(field, readings) for field in task.with_role("keyed")}
        votes = msgspec.to_builtins(settled)
        ballots = (
            ballot_step(member.identity, reading, votes)
            for member, reading in zip(self.members, readings, strict=True)
        )
        split = ", ".join(name for name, value in votes.items() if value == UNDETERMINED)
        count = f"no majority settles {split}" if split else "a majority settles every field"
        return Reply(
            answer={
                "request": pack.request,
                **votes,
                **msgspec.to_builtins(_unkeyed(task, settled, readings)),
                **task.combining.unkeyed(votes, readings, pack),
            },
            trail=(*ballots, Step(self.name, count)),
            model_text=written_in(replies),
        )


def _majority(field: Field, readings: list[Reading]) -> object:
    given = [reading[field.name] for reading in readings if field.name not in reading.causes]
    for value in given:
        if 2 * sum(field.agree(value, other) for other in given) > len(readings):
            return value
    return UNDETERMINED


def _unkeyed(
    task: Task[Any], settled: dict[str, object], readings: list[Reading]
) -> dict[str, object]:
    """No two members word a free text alike, so it comes from the one nearest to the majority."""

    def agreements(reading: Reading) -> int:
        return sum(
            task.by_name[name].agree(reading[name], value)
            for name, value in settled.items()
            if UNDETERMINED not in (reading[name], value)
        )

    nearest = sorted(readings, key=agreements, reverse=True)
    return {
        name: next((each[name] for each in nearest if name not in each.causes), UNDETERMINED)
        for name in (field.name for field in task.with_role("unkeyed"))
    }
