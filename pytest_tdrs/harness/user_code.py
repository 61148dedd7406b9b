"""Importing and calling what a user wrote, so that its faults are reported as such."""

import pkgutil
import sys
import traceback
from collections.abc import Callable
from dataclasses import is_dataclass
from pathlib import Path
from typing import Any

import msgspec

from pytest_tdrs import files
from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.pack import TextPack
from pytest_tdrs.harness.recording.keys import secrets_of
from pytest_tdrs.harness.settings.project import Project

_OURS = (str(Path(__file__).parent), "asyncio")


class ArmCrash(TdrsError):
    """A user's code raised. That is not a wrong answer: nothing was measured."""

    def __init__(
        self, who: str, error: BaseException, request: str | None, project: Project
    ) -> None:
        report = traceback.TracebackException.from_exception(error)
        frames = [f for f in report.stack if not any(part in f.filename for part in _OURS)]
        report.stack = traceback.StackSummary.from_list(frames or report.stack)
        place = _place(report.stack[-1])
        # An exception's message may quote the pack.
        lines = report.stack.format() if project.settings.confidential else report.format()
        super().__init__(f"{who} raised {type(error).__name__} at {place}", where=request)
        self.traceback = secrets_of(project, for_messages=True).scrub("".join(lines).rstrip())


def guarded(
    who: str,
    function: Callable[..., Any],
    project: Project,
    fits: Callable[[Any], bool] = lambda found: True,
    wanted: str = "",
    may_raise: tuple[type[Exception], ...] = (),
) -> Callable[..., Any]:
    """The function, raising `TdrsError` if it crashes or if what it returns is not as wanted."""

    def call(*arguments: Any) -> Any:
        try:
            if fits(found := function(*arguments)):
                return found
        except Exception as error:
            if isinstance(error, (TdrsError, *may_raise)):
                raise
            raise ArmCrash(who, error, _request_in(arguments), project) from None
        what = f"{who} returned an unusable {type(found).__name__}"
        raise TdrsError(what, where=_request_in(arguments), advice=f"Return {wanted}.")

    return call


def _request_in(arguments: tuple[Any, ...]) -> str | None:
    return next((each.request for each in arguments if isinstance(each, TextPack)), None)


def imported(noun: str, target: str, project: Project) -> Any:
    root = project.root
    sys.path.extend(folder for folder in {str(root), str(Path.cwd())} if folder not in sys.path)
    try:
        return pkgutil.resolve_name(target)
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        raised = secrets_of(project, for_messages=True).scrub(f"{type(error).__name__}: {error}")
        what = f"cannot import the {noun} {target} ({raised})"
        for frame in traceback.extract_tb(error.__traceback__):
            if frame.name == "<module>":  # It was found, and one of its own lines failed.
                raise TdrsError(what, where=_place(frame)) from None
        raise TdrsError(
            what,
            advice=f"Name it as module:{'function' if noun == 'arm' else 'object'}, with the module"
            f" installed or in {root.name or root}/.",
        ) from None


def _place(frame: traceback.FrameSummary) -> str:
    return f"{files.shown(Path(frame.filename))}:{frame.lineno}"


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
