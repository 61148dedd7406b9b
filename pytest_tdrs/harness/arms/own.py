"""A user's own function, as an arm."""

import inspect
import pkgutil
import sys
import traceback
from collections.abc import Callable
from dataclasses import is_dataclass
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from pytest_tdrs import files
from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.arm import Arm, ArmContext, Reply
from pytest_tdrs.harness.arms import event_loop
from pytest_tdrs.harness.recording.keys import secrets_of
from pytest_tdrs.harness.recording.own.patches import importing, reading
from pytest_tdrs.harness.recording.recorder import Recorder
from pytest_tdrs.harness.settings.project import Project
from pytest_tdrs.trust.standard.pack import Pack


class ArmCrash(TdrsError):
    """An arm raised. That is not a wrong answer: nothing was measured."""

    def __init__(self, arm: str, error: BaseException, request: str, project: Project) -> None:
        report = traceback.TracebackException.from_exception(error)
        ours = (__file__, event_loop.__file__, "asyncio")
        frames = [f for f in report.stack if not any(part in f.filename for part in ours)]
        report.stack = traceback.StackSummary.from_list(frames or report.stack)
        last = report.stack[-1]
        place = f"{files.shown(Path(last.filename))}:{last.lineno}"
        # An exception's message may quote the pack.
        lines = report.stack.format() if project.settings.confidential else report.format()
        super().__init__(f"the arm {arm} raised {type(error).__name__} at {place}", where=request)
        self.traceback = "".join(lines).rstrip()


class Function(Arm):
    def __init__(self, name: str, target: str, project: Project, recorder: Recorder) -> None:
        self.name = name
        with importing(name, recorder):
            self._function = _imported(target, project)
        self._project = project

    def read(self, pack: Pack, context: ArmContext) -> Reply:
        # The graders and the other arms share this pack, and the function may change its own.
        own = replace(pack, provisions={**pack.provisions}, beneficiaries={**pack.beneficiaries})
        with reading(context.session):
            try:
                answer = self._function(own)
                if inspect.isawaitable(answer):
                    answer = event_loop.wait_for(answer)
            except (KeyboardInterrupt, TdrsError):
                raise
            # Including SystemExit and pytest's skip, with which an arm could dodge a pack.
            except BaseException as error:
                raise ArmCrash(self.name, error, pack.request, self._project) from None
        return Reply(answer=_as_plain_data(answer))


def _as_plain_data(answer: Any) -> Any:
    """A dataclass, or a pydantic or msgspec model, as a dict. The recheck judges anything else."""
    if not (is_dataclass(answer) or isinstance(answer, msgspec.Struct) or _is_pydantic(answer)):
        return answer
    try:
        return msgspec.to_builtins(answer, enc_hook=_dumped)
    except (TypeError, ValueError, RecursionError):
        return answer


def _is_pydantic(value: object) -> bool:
    return hasattr(value, "model_dump")


def _dumped(value: Any) -> object:
    if not _is_pydantic(value):
        raise TypeError
    return value.model_dump(mode="json", by_alias=True)


def _imported(target: str, project: Project) -> Callable[[Pack], Any]:
    root = project.root
    sys.path.extend(folder for folder in {str(root), str(Path.cwd())} if folder not in sys.path)
    advice = f"Name it as module:function, with the module installed or in {root.name or root}/."
    try:
        function: object = pkgutil.resolve_name(target)
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        raised = secrets_of(project, for_messages=True).scrub(f"{type(error).__name__}: {error}")
        raise TdrsError(f"cannot import the arm {target} ({raised})", advice=advice) from None
    if not callable(function):
        raise TdrsError(f"the arm {target} is not a function", advice=advice)
    return function
