"""Importing and calling what a user wrote, so that its faults are reported as such."""

import pkgutil
import sys
import traceback
from dataclasses import is_dataclass
from pathlib import Path
from typing import Any

import msgspec

from pytest_tdrs import files
from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.recording.keys import secrets_of
from pytest_tdrs.harness.settings.project import Project

_OURS = (str(Path(__file__).parent), "asyncio")


class ArmCrash(TdrsError):
    """An arm or a floor raised. That is not a wrong answer: nothing was measured."""

    def __init__(self, who: str, error: BaseException, request: str, project: Project) -> None:
        report = traceback.TracebackException.from_exception(error)
        frames = [f for f in report.stack if not any(part in f.filename for part in _OURS)]
        report.stack = traceback.StackSummary.from_list(frames or report.stack)
        last = report.stack[-1]
        place = f"{files.shown(Path(last.filename))}:{last.lineno}"
        # An exception's message may quote the pack.
        lines = report.stack.format() if project.settings.confidential else report.format()
        super().__init__(f"{who} raised {type(error).__name__} at {place}", where=request)
        self.traceback = secrets_of(project, for_messages=True).scrub("".join(lines).rstrip())


def imported(noun: str, target: str, project: Project) -> Any:
    root = project.root
    sys.path.extend(folder for folder in {str(root), str(Path.cwd())} if folder not in sys.path)
    try:
        return pkgutil.resolve_name(target)
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        raised = secrets_of(project, for_messages=True).scrub(f"{type(error).__name__}: {error}")
        raise TdrsError(
            f"cannot import the {noun} {target} ({raised})",
            advice=f"Name it as module:{'function' if noun == 'arm' else 'object'}, with the module"
            f" installed or in {root.name or root}/.",
        ) from None


def as_plain_data(answer: Any) -> Any:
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
