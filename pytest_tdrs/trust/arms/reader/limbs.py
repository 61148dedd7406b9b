"""A provision that makes two grants: "shall pay the income to A and may apply capital for B"."""

from collections.abc import Callable
from itertools import islice

from msgspec.structs import replace

from pytest_tdrs.trust.arms.reader.pieces import ProvisionReader
from pytest_tdrs.trust.standard import terms
from pytest_tdrs.trust.standard.facts import Facts

_DUTY_THEN_POWER = (terms.OBLIGATION, terms.DISCRETION)
_JOINTS_TRIED = 8  # Each try reads the whole provision.


def read_limbs(passage: ProvisionReader, read: Callable[[ProvisionReader], Facts]) -> Facts:
    """The facts of the one limb that may reach the request, less any that the other may change."""
    limbs = _limbs(passage)
    if not limbs:
        return Facts()
    first, second = map(read, limbs)
    names_its_payee = limbs[1].has("one-class") or limbs[1].has("anyone")
    if not names_its_payee:
        is_open = second.covers_class is True or limbs[1].has("same-payee")
        is_same_payee = is_open and not limbs[1].has("kin")
        second = replace(second, covers_class=first.covers_class if is_same_payee else None)
    if first.covers_source is False and second.covers_source is False:
        return Facts(covers_source=False)
    if first.covers_class is False and second.covers_class is False:
        return Facts(covers_class=False)
    if (first.covers_source is False) == (second.covers_source is False):
        return Facts()
    own, other = (second, first) if first.covers_source is False else (first, second)
    if other.doubts:
        return Facts()
    if other.conditions:
        own = replace(own, conditions=None)
    # A bare limb may share the purposes or the discretion of the other.
    is_plain_duty = own is first and (first.modality, second.modality) == _DUTY_THEN_POWER
    if other.purposes != "none" and own.purposes != "stated" and not is_plain_duty:
        own = replace(own, purposes=None, names_category=None, modality=None)
    if own is second and limbs[1].widened().has("looks-back"):
        own = replace(own, purposes=None, names_category=None, conditions=None)
    return own


def _limbs(passage: ProvisionReader) -> tuple[ProvisionReader, ProvisionReader] | None:
    words = passage.words
    joints = (passage.piece_at(at, "next-limb") for at in range(1, len(words.all)))
    for joint in islice(filter(None, joints), _JOINTS_TRIED):
        rest = words.quote(joint.end - 1, len(words.all))
        first, second = (
            ProvisionReader(replace(passage.provision, text=text), passage.pack, passage.lexicon)
            for text in (f"{words.quote(0, joint.start)}.", f"The trustee {rest}")
        )
        has_a_payee = first.has("one-class") or first.has("anyone")
        if has_a_payee and first.has("trustee") and second.has("sources"):
            return first, second
    return None
