"""The `reader` arm: free, and silent on whatever it does not recognise."""

from pytest_tdrs.harness.arm import Arm, ArmContext, Reply
from pytest_tdrs.trust.arms.reader.provisions import read_provisions
from pytest_tdrs.trust.standard.ladder import climb
from pytest_tdrs.trust.standard.pack import Pack
from pytest_tdrs.trust.standard.rulebook import Rulebook


class Reader(Arm):
    def __init__(self, name: str, rulebook: Rulebook) -> None:
        self.name = name
        self._rulebook = rulebook

    def read(self, pack: Pack, context: ArmContext) -> Reply:
        if pack.whole_instrument:
            from pytest_tdrs.trust.instrument_reader.settling import read_whole

            return read_whole(pack, self._rulebook)
        return climb(pack, read_provisions(pack, self._rulebook), self._rulebook)
