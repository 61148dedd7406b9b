"""Three common claims about designs, each put to the paired test on whole packs."""

from collections.abc import Mapping

from pytest_tdrs.harness.running.design_results import Claim, ClaimComparison, ClaimState, Design
from pytest_tdrs.harness.running.results import ArmScore

_Scores = Mapping[str, ArmScore]


def judge_claims(scores: _Scores, designs: Mapping[str, Design]) -> list[Claim]:
    """Those whose designs were all run."""
    claims = [
        _beats("Scaffolding beats one shot", scores, "scaffold", "one_shot"),
        _beats("A team beats one shot and a vote", scores, "team", "one_shot", "vote"),
        _for_less(
            _beats("The router does as well as the team for less", scores, "router", "team"),
            designs,
        ),
    ]
    return [claim for claim in claims if claim]


def _beats(claim: str, scores: _Scores, kind: str, *rival_kinds: str) -> Claim | None:
    """Held if significantly better than every rival, and falsified if worse than any."""
    of_kind = {
        wanted: [label for label, score in scores.items() if score.kind == wanted]
        for wanted in (kind, *rival_kinds)
    }
    if not all(of_kind.values()):
        return None
    ours = of_kind[kind][0]
    model = scores[ours].guards.model
    # A rival on the same model tests the design. One on another model tests the models too.
    rivals = [
        min(of_kind[rival], key=lambda label: scores[label].guards.model != model)
        for rival in rival_kinds
    ]
    if partial := [label for label in (ours, *rivals) if scores[label].not_measured]:
        return Claim(claim, "undetermined", (f"Not measured in full: {', '.join(partial)}.",))

    comparisons = tuple(ClaimComparison(ours, r, scores[ours].versus(scores[r])) for r in rivals)
    reasons = [f"{c.ours} and {c.theirs}, {c.paired}." for c in comparisons]
    reasons += [
        f"{ours} and {rival} use different models, so this compares more than their designs."
        for rival in rivals
        if model and scores[rival].guards.model not in (None, model)
    ]
    state: ClaimState = "undetermined"
    if any(comparison.paired.worse for comparison in comparisons):
        state = "falsified"
    elif all(comparison.paired.better for comparison in comparisons):
        state = "held"
    return Claim(claim, state, tuple(reasons), comparisons)


def _for_less(claim: Claim | None, designs: Mapping[str, Design]) -> Claim | None:
    """A tie does not show "as well", since a small corpus ties easily. Only doing better does."""
    if not claim or not claim.comparisons:
        return claim
    [comparison] = claim.comparisons
    cheaper, costs = _costs(designs[comparison.ours], designs[comparison.theirs])
    reasons = (*claim.reasons, costs)
    state = claim.state
    if cheaper is False:
        state = "falsified"
    elif state == "undetermined":
        reasons += ("No evidence of a difference is not evidence of equality.",)
    elif state == "held" and cheaper is None:
        state = "undetermined"
    return Claim(claim.claim, state, reasons, claim.comparisons)


def _costs(ours: Design, theirs: Design) -> tuple[bool | None, str]:
    """Whether ours is the cheaper: in dollars, or where both are free, in tokens or else calls."""
    if ours.cost is None or theirs.cost is None:
        return None, "The cost of one of them is not measured."
    if ours.cost or theirs.cost:
        return ours.cost < theirs.cost, f"It cost ${ours.cost:.4f} against ${theirs.cost:.4f}."
    unit, one, other = "tokens", ours.tokens, theirs.tokens
    if one is None or other is None:
        unit, one, other = "calls", ours.calls or 0, theirs.calls or 0
    return one < other, f"Both cost $0; it used {one:,} {unit} against {other:,}."
