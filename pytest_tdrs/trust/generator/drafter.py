"""The moves from which each case builds its plan."""

from datetime import date, timedelta

from pytest_tdrs.trust.generator.phrases import library
from pytest_tdrs.trust.generator.plan import (
    CURRENT,
    EITHER,
    INCOME,
    OPPOSITE,
    PRINCIPAL,
    STATED,
    UNSTATED,
    Aim,
    Clause,
    PackPlan,
    Paper,
    Recipe,
    Voice,
)
from pytest_tdrs.trust.generator.seeded_random import SeededRandom
from pytest_tdrs.trust.standard import terms

_PREFIXES = {"INSTRUMENT": "INST", "AMENDMENT": "AMD", "RESTATEMENT": "RST", "MEMORANDUM": "MEM"}
_VOICES: tuple[Voice, ...] = ("shall", "shall", "may", "may", "may")


class Drafter:
    """Adds documents and provisions to a plan. What a case leaves open, is drawn at random."""

    def __init__(self, request: str, recipe: Recipe, rng: SeededRandom) -> None:
        self.rng = rng
        self.recipe = recipe
        asked = date(2026, 1, 12) + timedelta(rng.between(0, 300))
        self.plan = PackPlan(
            request=request,
            recipe=recipe,
            request_date=asked,
            pack_date=asked + timedelta(rng.between(3, 10)),
            source=rng.pick((INCOME, PRINCIPAL)),
        )
        self.instrument = self.paper(terms.INSTRUMENT, days_ago=(3000, 7500))

    def paper(self, kind: str, *, days_ago: tuple[int, int]) -> Paper:
        asked = self.plan.request_date
        effective = asked - timedelta(self.rng.between(*days_ago))
        executed = min(effective, asked) - timedelta(self.rng.pick((0, 0, 6, 14, 30)))
        identifier = self.rng.identifier(f"{_PREFIXES[kind]}-4", 4)
        self.plan.papers.append(Paper(identifier, kind, executed, effective))
        return self.plan.papers[-1]

    def amendment(self) -> Paper:
        return self.paper(terms.AMENDMENT, days_ago=(200, 1200))

    def clause(self, kind: str, paper: Paper | None = None) -> Clause:
        paper = paper or self.rng.pick([p for p in self.plan.papers if p.in_force])
        self.plan.clauses.append(Clause(self.rng.identifier("PRV-5", 4), kind, paper))
        return self.plan.clauses[-1]

    def grant(self, aim: Aim, paper: Paper | None = None, voice: Voice | None = None) -> Clause:
        """A distributive provision that reaches the requester and the source asked for."""
        plan, rng = self.plan, self.rng
        clause = self.clause(terms.DISTRIBUTIVE, paper)
        held = CURRENT if plan.requester_class == terms.NOT_NAMED else plan.requester_class
        clause.source = EITHER if rng.chance(0.25) else plan.source
        clause.holder = EITHER if rng.chance(0.3) else held
        clause.aim = aim
        clause.voice = voice or self._voice(aim)
        if rng.chance(0.6):
            clause.conditions = self._some_conditions()[0]
        return clause

    def govern(
        self, aim: Aim | None = None, paper: Paper | None = None, voice: Voice | None = None
    ) -> Clause:
        """The provision that will govern, and the conditions that will bind the request."""
        clause = self.plan.governing = self.grant(aim or self._usual_aim(), paper, voice)
        own, elsewhere = self._some_conditions() if self.recipe.conditioned else ((), ())
        if self.recipe.case == "condition_buried_admin":
            own, elsewhere = (), (*own, *elsewhere)[:2]
        clause.conditions = own
        self.plan.binding.append(clause)
        if elsewhere:
            source = self.rng.pick((self.plan.source, EITHER))
            self.plan.binding.append(self.restrict(source, elsewhere))
        return clause

    def restrict(
        self, source: str, conditions: tuple[str, ...] = (), paper: Paper | None = None
    ) -> Clause:
        """An administrative provision that sets conditions on a source."""
        clause = self.clause(terms.ADMINISTRATIVE, paper)
        clause.source = source
        clause.conditions = conditions or (self.rng.fresh(list(library().conditions)),)
        return clause

    def purpose(self, aim: Aim) -> Clause:
        clause = self.clause(terms.PURPOSE)
        clause.aim = aim
        return clause

    def wrong_source(self) -> None:
        self.grant(self._tempting_aim()).source = OPPOSITE[self.plan.source]

    def wrong_class(self) -> None:
        self.grant(self._tempting_aim()).holder = OPPOSITE[self.plan.requester_class]

    def loser(self) -> None:
        """A distributive provision in force that the ladder drops or ranks lower."""
        governing = self.plan.governing
        if self.plan.requester_class == terms.NOT_NAMED:
            self.grant(self._tempting_aim())
        elif governing and governing.aim != "elsewhere" and self.rng.chance(0.4):
            self.grant("elsewhere")
        else:
            self.rng.pick((self.wrong_source, self.wrong_class))()

    def lapsed(self, paper: Paper) -> None:
        """Fill a document that does not count with words that would matter if it did."""
        paper.in_force = False
        self.contrary(paper)
        if self.rng.chance(0.3):
            self.restrict(self.plan.source, paper=paper)

    def contrary(self, paper: Paper) -> Clause:
        """A grant for the category asked for, in the modality that the governing one lacks."""
        governing = self.plan.governing
        commands = governing is not None and governing.modality == terms.OBLIGATION
        return self.grant("category", paper, "may" if commands else "shall")

    def _usual_aim(self) -> Aim:
        if not self.recipe.oblique and self.rng.chance(0.2):
            return self.rng.pick(UNSTATED)
        return "elsewhere" if self.rng.chance(0.15) else "category"

    def _tempting_aim(self) -> Aim:
        return self.rng.pick(UNSTATED) if self.rng.chance(0.15) else "category"

    def _voice(self, aim: Aim) -> Voice:
        if aim not in STATED:
            return "sole" if aim == "sole" else "may"
        # Decoys take a case's rare wording too, or the wording would mark the answer.
        if self.rng.chance(0.6 if self.recipe.case == "modality_proviso" else 0.02):
            return "proviso"
        if self.rng.chance(0.5 if self.recipe.case.startswith("modality_authorised") else 0.03):
            return "authorised"
        return self.rng.pick(_VOICES)

    def _some_conditions(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """One to three conditions: those for a grant, and those for an administrative provision."""
        own, elsewhere = self.rng.pick(
            ((1, 0), (1, 0), (1, 0), (1, 0), (2, 0), (2, 0), (0, 1), (1, 1), (1, 1), (2, 1))
        )
        names = self.rng.shuffled(library().conditions)
        return tuple(names[:own]), tuple(names[own : own + elsewhere])
