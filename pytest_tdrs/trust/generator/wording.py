"""Puts a planned provision into words. It is never told which provision governs."""

from pytest_tdrs.trust.generator.phrases import library
from pytest_tdrs.trust.generator.plan import EITHER, STATED, Clause, Recipe
from pytest_tdrs.trust.generator.seeded_random import SeededRandom
from pytest_tdrs.trust.standard import terms


def word(clause: Clause, recipe: Recipe, rng: SeededRandom) -> str:
    if clause.kind == terms.DISTRIBUTIVE:
        return _grant(clause, recipe, rng)
    if clause.kind == terms.PURPOSE:
        frame = rng.fresh(library().purpose["frames"])
        return frame.format(purposes=_purposes(clause, recipe, "for", rng))
    return _administration(clause, recipe, rng)


def _grant(clause: Clause, recipe: Recipe, rng: SeededRandom) -> str:
    phrases = library()
    purposes = ""
    if clause.aim in STATED:
        purposes = " " + _purposes(clause, recipe, rng.pick(phrases.grant["leads"]), rng)
    elif clause.aim == "any":
        purposes = " " + rng.pick(phrases.grant["any_purpose"])
    ending = ""
    if clause.voice == "proviso":
        ending = rng.fresh(phrases.grant["triggered_provisos" if clause.conditions else "provisos"])
    elif clause.conditions:
        ending = rng.pick(phrases.grant["conditions"])
    return f"{rng.fresh(phrases.grant['frames'])}{ending}.".format(
        modal=rng.pick(phrases.modals["may" if clause.voice == "proviso" else clause.voice]),
        source=rng.pick(phrases.sources[clause.source]),
        holder=rng.pick(phrases.holders[clause.holder]),
        purposes=purposes,
        conditions=_conditions(clause, rng),
    )


def _purposes(clause: Clause, recipe: Recipe, lead: str, rng: SeededRandom) -> str:
    def phrase(name: str) -> str:
        category = library().categories[name]
        return rng.fresh(category.oblique if recipe.oblique else category.plain)

    first, second, *_ = rng.shuffled(library().categories[recipe.category].apart)
    preposition = lead.split()[-1]
    names_it = clause.aim == "category"
    main = recipe.category if names_it else first
    if rng.chance(0.12):
        excluded = second if names_it else recipe.category
        return f"{lead} {phrase(main)} (though not {preposition} {phrase(excluded)})"
    listed = rng.shuffled((main, second)) if rng.chance(0.3) else [main]
    return f"{lead} " + f" or {preposition} ".join(map(phrase, listed))


def _administration(clause: Clause, recipe: Recipe, rng: SeededRandom) -> str:
    phrases = library().administration
    everything = clause.source == EITHER
    if not clause.conditions:
        frame = rng.fresh(phrases["housekeeping" if everything else "limits"])
    else:
        frame = rng.fresh(
            phrases["conditions_on_everything" if everything else "conditions_on_a_source"]
        )
        if recipe.case == "condition_buried_admin" or rng.chance(0.2):
            frame = f"{rng.fresh(phrases['housekeeping'])} {frame}"
    source = rng.pick(library().sources[clause.source])
    return frame.format(source=source, conditions=_conditions(clause, rng))


def _conditions(clause: Clause, rng: SeededRandom) -> str:
    wordings = [library().conditions[name] for name in clause.conditions]
    return " and ".join(
        rng.pick(others) if rng.chance(0.3) else usual for usual, *others in wordings
    )
