"""Conditions that turn on the facts of a life, such as a job or a degree.

The grammar knows only how one opens. It is CP-OTHER if its clause has a word for such a fact and
none that could state a listed condition, a waiver or more of the grant.
"""

from collections.abc import Sequence

from pytest_tdrs.trust.arms.reader.lexicon import Lexicon, valued
from pytest_tdrs.trust.patterns import Grammar, Marks, Piece

_SAYS_MORE = frozenset({"party", "duty", "reference", "excludes", "alarm"})
_LONGEST = 30  # In words.
_SOON = 5


def completed(words: Sequence[str], opening: Piece, grammar: Grammar, lexicon: Lexicon) -> Piece:
    """The whole condition, or as much of it as can be trusted."""
    start, end, marks = opening.start, opening.end, opening.marks
    # What an outsider must do is never a listed condition, whatever paperwork it takes.
    forbidden = _SAYS_MORE | {"listed" if "outside" in marks else "procedural"}
    rest = _rest_of_clause(words, end, forbidden, grammar, lexicon)
    # Whatever follows an "and" may be a second condition, which must show its own fact.
    starts = [at + 1 for at in range(end, rest.end) if words[at] == "and"] if rest else []
    starts += [end] if "unanchored" in marks else []
    if rest and all(_tells_a_fact(words[at : rest.end], lexicon) for at in starts):
        end = rest.end
        marks |= {f"touches:{category}" for category in valued(rest.marks, "names")}
    elif "unanchored" in marks:
        return Piece(start, end, marks - {"condition", "loose"} | {"opens"})
    if any("needful" in lexicon.circumstances.every_mark(word) for word in words[start:end]):
        marks |= {"needful"}
    return Piece(start, end, marks)


def _tells_a_fact(words: Sequence[str], lexicon: Lexicon) -> bool:
    """A fact that comes late may be only the subject of some paper: "a plea for school fees"."""
    return any("milestone" in lexicon.circumstances.every_mark(word) for word in words[:_SOON])


def _rest_of_clause(
    words: Sequence[str], start: int, forbidden: Marks, grammar: Grammar, lexicon: Lexicon
) -> Piece | None:
    at, marks = start, Marks()
    while at < len(words) and words[at] not in (",", ".", ";"):
        if at - start > _LONGEST:
            return None
        if mention := grammar.match("mention", words, at):
            at = mention.end
            continue
        word = words[at]
        found = lexicon.all_marks(word)
        # In "if he is employed, or for travel" the purposes have resumed.
        resumes = words[at - 1] in ("and", "or") and word in ("for", "to", "toward", "towards")
        if resumes or (found & forbidden and word not in ("#", "$")):
            return None
        marks |= found
        at += 1
    return Piece(start, at, marks)
