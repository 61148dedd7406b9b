"""What models and servers put around an answer: thinking, a template's tokens, a code fence."""

import re
from string import ascii_letters

from pytest_tdrs import strict_json

_FENCE = "```"
_THINK = "(?:seed:)?think|thinking|thought|reasoning"
_THINKING_STARTS = re.compile(
    rf"<(?:{_THINK})>|\[THINK]|◁think▷|<\|(?:begin_of_thought|START_THINKING)\|>"
    r"|<\|channel\|?>(?:analysis|thought)",
    re.IGNORECASE,
)
_THINKING_ENDS = re.compile(
    rf"</(?:{_THINK})>|\[/THINK]|◁/think▷|<\|(?:end_of_thought|END_THINKING)\|>|<channel\|>"
    r"|<\|channel\|>final[^{}]{0,40}?<\|message\|>|assistantfinal",
    re.IGNORECASE,
)
# Granite's two phrases are plain English, so the second counts only after the first.
_GRANITE_THINKS = "Here is my thought process:"
_GRANITE_ANSWERS = re.compile("Here is my response:")
# A chat template's own tokens, which a server may leave on either side of the answer.
_MARK = r"<[|\uff5c][\w▁]{1,30}[|\uff5c]>|</?(?:answer|response|s|think)>|<end_of_turn>|<eos>"
_MARKS_BEFORE = re.compile(rf"(?:\s*(?!<think>)(?:{_MARK})){{1,4}}")
_MARKS_AFTER = re.compile(rf"(?:(?:{_MARK})\s*){{1,4}}\Z")
_MOST_THOUGHTS = 8


def is_thinking(text: str) -> bool:
    return bool(_THINKING_STARTS.match(text))


def without_thinking(text: str) -> str:
    text = text.removeprefix("\ufeff").strip()
    for _ in range(_MOST_THOUGHTS):
        if text.startswith(("{", _FENCE)):
            break
        ends = _GRANITE_ANSWERS if text.startswith(_GRANITE_THINKS) else _THINKING_ENDS
        end = ends.search(text)
        # Many templates put the opening tag in the prompt, so that only the closing one comes.
        if not end or (not is_thinking(text) and _starts_answer(text, end[0])):
            break
        text = text[end.end() :].lstrip()
    return text


def _starts_answer(text: str, tag: str) -> bool:
    """Whether what comes before a lone closing tag is an answer that quotes the tag."""
    inside, _ = unfenced(unmarked(text))
    try:
        return tag in inside and isinstance(strict_json.loads(inside), dict)
    except ValueError:
        return False


def unmarked(text: str) -> str:
    before = _MARKS_BEFORE.match(text)
    after = _MARKS_AFTER.search(text, max(len(text) - 200, 0))
    return text[before.end() if before else 0 : after.start() if after else None].strip()


def unfenced(text: str) -> tuple[str, str]:
    """A brace outside the fence could belong to a second answer, so then the fence is no guide."""
    before, _, rest = text.partition(_FENCE)
    inside, closed, after = rest.rpartition(_FENCE)
    chatter = f"{before}\n{after}".strip()
    if not closed or "{" in chatter or "}" in chatter:
        return text, ""
    return inside.strip("`").lstrip().lstrip(ascii_letters), chatter
