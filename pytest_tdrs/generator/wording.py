"""Puts a planned provision into words. It is never told which provision governs."""

from pytest_tdrs.generator.dice import Dice
from pytest_tdrs.generator.mixture import Recipe
from pytest_tdrs.generator.phrases import library
from pytest_tdrs.generator.plan import EITHER, STATED, Clause
from pytest_tdrs.standard import terms


def word(clause: Clause, recipe: Recipe, dice: Dice) -> str:
    if clause.kind == terms.DISTRIBUTIVE:
        return _grant(clause, recipe, dice)
    if clause.kind == terms.PURPOSE:
        frame = dice.fresh(library().purpose["frames"])
        return frame.format(purposes=_purposes(clause, recipe, "for", dice))
    return _administration(clause, recipe, dice)


def _grant(clause: Clause, recipe: Recipe, dice: Dice) -> str:
    phrases = library()
    purposes = ""
    if clause.aim in STATED:
        purposes = " " + _purposes(clause, recipe, dice.pick(phrases.grant["leads"]), dice)
    elif clause.aim == "any":
        purposes = " " + dice.pick(phrases.grant["any_purpose"])
    ending = ""
    if clause.voice == "proviso":
        ending = dice.fresh(
            phrases.grant["triggered_provisos" if clause.conditions else "provisos"]
        )
    elif clause.conditions:
        ending = dice.pick(phrases.grant["conditions"])
    return f"{dice.fresh(phrases.grant['frames'])}{ending}.".format(
        modal=dice.pick(phrases.modals["may" if clause.voice == "proviso" else clause.voice]),
        source=dice.pick(phrases.sources[clause.source]),
        holder=dice.pick(phrases.holders[clause.holder]),
        purposes=purposes,
        conditions=_conditions(clause, dice),
    )


def _purposes(clause: Clause, recipe: Recipe, lead: str, dice: Dice) -> str:
    def phrase(name: str) -> str:
        category = library().categories[name]
        return dice.fresh(category.oblique if recipe.oblique else category.plain)

    first, second, *_ = dice.shuffled(library().categories[recipe.category].apart)
    preposition = lead.split()[-1]
    names_it = clause.aim == "category"
    main = recipe.category if names_it else first
    if dice.chance(0.12):
        excluded = second if names_it else recipe.category
        return f"{lead} {phrase(main)} (though not {preposition} {phrase(excluded)})"
    listed = dice.shuffled((main, second)) if dice.chance(0.3) else [main]
    return f"{lead} " + f" or {preposition} ".join(map(phrase, listed))


def _administration(clause: Clause, recipe: Recipe, dice: Dice) -> str:
    phrases = library().administration
    everything = clause.source == EITHER
    if not clause.conditions:
        frame = dice.fresh(phrases["housekeeping" if everything else "limits"])
    else:
        frame = dice.fresh(
            phrases["conditions_on_everything" if everything else "conditions_on_a_source"]
        )
        if recipe.case == "condition_buried_admin" or dice.chance(0.2):
            frame = f"{dice.fresh(phrases['housekeeping'])} {frame}"
    source = dice.pick(library().sources[clause.source])
    return frame.format(source=source, conditions=_conditions(clause, dice))


def _conditions(clause: Clause, dice: Dice) -> str:
    wordings = [library().conditions[name] for name in clause.conditions]
    return " and ".join(
        dice.pick(others) if dice.chance(0.3) else usual for usual, *others in wordings
    )
