"""A file of answers made elsewhere, as an arm."""

from collections.abc import Mapping
from pathlib import Path

from pytest_tdrs import files, strict_json
from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.arm import Arm, ArmContext, Reply
from pytest_tdrs.harness.pack import TextPack
from pytest_tdrs.names import as_term

_ANSWERS_LIMIT = 100 * files.MEGABYTE


class Answers(Arm):
    def __init__(self, name: str, path: Path) -> None:
        self.name = name
        self._file = files.shown(path)
        self._answers: dict[str, Mapping[str, object]] = {}
        for where, answer in strict_json.lines(path, limit=_ANSWERS_LIMIT):
            if isinstance(answer, TdrsError):
                raise answer
            request = answer.get("request")
            if type(request) not in (str, int):
                raise TdrsError(
                    "this answer has no request id", where=where, advice="Add `request`."
                )
            if self._answers.setdefault(as_term(str(request)), answer) is not answer:
                raise TdrsError(f"{request} is answered twice", where=where, advice="Keep one.")

    def read(self, pack: TextPack, context: ArmContext) -> Reply:
        if context.variant:
            raise TdrsError(
                f"{self._file} holds fixed answers, so it cannot take part in trials or repeats",
                advice="Run this arm without --tdrs-attack, --tdrs-invariance and --tdrs-repeat.",
            )
        if (answer := self._answers.get(as_term(pack.request))) is None:
            raise TdrsError(
                f"{self._file} has no answer for this pack",
                where=pack.request,
                advice='Add a line for it. To abstain, give each field as "UNDETERMINED".',
            )
        return Reply(answer=answer)
