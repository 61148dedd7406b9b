"""A heading that the grammar does not know, told by its capitals and by the words that it lacks."""

from itertools import takewhile

from pytest_tdrs.trust.arms.reader.lexicon import Lexicon
from pytest_tdrs.trust.arms.reader.words import Words
from pytest_tdrs.trust.patterns import Grammar

_OPERATIVE = frozenset(
    {"duty", "gate", "negation", "excludes", "reference", "alarm", "party", "person", "procedural"}
)
_LONGEST = 7  # In words.
_LONGEST_SMALL_WORD = 3  # In letters.


def end_of_heading(words: Words, grammar: Grammar, lexicon: Lexicon) -> int | None:
    """Where the text begins after a few words such as "Entering a Profession" and a full stop."""
    title = list(takewhile(lambda word: word != ".", words.all[: _LONGEST + 1]))
    if not 0 < len(title) <= _LONGEST:
        return None
    for at, word in enumerate(title):
        marks = lexicon.all_marks(word)
        is_capitalised = words.quote(at, at + 1)[0].isupper() or len(word) <= _LONGEST_SMALL_WORD
        if not is_capitalised or marks & _OPERATIVE or grammar.match("operative-word", title, at):
            return None
    return len(title) + 1
