"""One of the task's floors, as an arm."""

from typing import Any

from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.arm import Arm, ArmContext, Reply
from pytest_tdrs.harness.pack import TextPack
from pytest_tdrs.harness.settings.project import Project
from pytest_tdrs.harness.task import Task
from pytest_tdrs.harness.user_code import ArmCrash, as_plain_data


class Floor(Arm):
    def __init__(self, name: str, task: Task[Any], project: Project) -> None:
        self.name = name
        self._rule = task.floors[name]
        self._project = project

    def read(self, pack: TextPack, context: ArmContext | None = None) -> Reply:
        try:
            answer = self._rule(pack)
        except TdrsError:
            raise
        except Exception as error:
            raise ArmCrash(f"the floor {self.name}", error, pack.request, self._project) from None
        return answer if isinstance(answer, Reply) else Reply(answer=as_plain_data(answer))
