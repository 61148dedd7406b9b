"""A user's own function, as an arm."""

import inspect

from msgspec.structs import asdict, replace

from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.arm import Arm, ArmContext, Reply
from pytest_tdrs.harness.arms import event_loop
from pytest_tdrs.harness.pack import TextPack
from pytest_tdrs.harness.recording.clients.patches import importing, reading
from pytest_tdrs.harness.recording.recorder import Recorder
from pytest_tdrs.harness.settings.project import Project
from pytest_tdrs.harness.user_code import ArmCrash, as_plain_data, imported


class Function(Arm):
    def __init__(self, name: str, target: str, project: Project, recorder: Recorder) -> None:
        self.name = name
        with importing(name, recorder):
            self._function = imported("arm", target, project)
        if not callable(self._function):
            raise TdrsError(f"the arm {target} is not a function", advice="Give module:function.")
        self._project = project

    def read(self, pack: TextPack, context: ArmContext) -> Reply:
        # The graders and the other arms share this pack, and the function may change its own.
        own = replace(pack, **{k: {**v} for k, v in asdict(pack).items() if isinstance(v, dict)})
        with reading(context.session):
            try:
                answer = self._function(own)
                if inspect.isawaitable(answer):
                    answer = event_loop.wait_for(answer)
            except (KeyboardInterrupt, TdrsError):
                raise
            # Including SystemExit and pytest's skip, with which an arm could dodge a pack.
            except BaseException as error:
                raise ArmCrash(f"the arm {self.name}", error, pack.request, self._project) from None
        return Reply(answer=as_plain_data(answer))
