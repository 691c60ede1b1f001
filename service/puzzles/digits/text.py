"""The digits, the modulus and the remainder, as text."""

import re

from service.model.errors import InvalidRequest, quote
from service.model.messages import Message
from service.model.values import Json
from service.notation.lines import integer_in, words
from service.notation.text_form import Text, TextForm
from service.puzzles.digits.rules import Digits

_NAMES = ("digits", "modulus", "remainder")
_HOW = "Write the digits, the modulus and the remainder, as in `35 13 4`."


def _read(text: Text) -> Json:
    lines, below_titles = text.lines(titles=False), text.lines()
    named = [re.fullmatch(r"\s*(digits|modulus|remainder)\s*[:=](.*)", line.text.lower()) for line in lines]
    if any(named):
        found = {match[1]: (line, "".join(words(match[2]))) for line, match in zip(lines, named, strict=True) if match}
        for line, match in zip(lines, named, strict=True):
            if (match and found[match[1]][0] != line) or (not match and line in below_titles):
                raise line.fault("Write one line each for `digits`, `modulus` and `remainder`, as in `modulus: 13`.")
        for name in _NAMES:
            if name not in found:
                raise InvalidRequest("", f"The text has no {name}. Add a line for it, as `{name}: 4`.")
    else:
        items = [(line, word) for line in below_titles for word in words(line.text)]
        # The digits may stand apart, as in "3 5 13 4".
        if len(items) < len(_NAMES) or (len(items) > len(_NAMES) and any(len(word) > 1 for _, word in items[:-2])):
            raise lines[-1].fault(f"Expected three numbers, but found {len(items)}. {_HOW}")
        if items[0][0] != items[-3][0] and len(below_titles) < len(items):
            raise items[0][0].fault(f"This may be a count of cases, or a digit. {_HOW}")
        found = dict(zip(_NAMES, [(items[0][0], "".join(word for _, word in items[:-2])), *items[-2:]], strict=True))
    fields: Json = {}
    for name, (line, word) in found.items():
        text.blame(f"/{name}", line)
        fields[name] = word if name == "digits" else integer_in(word)
        if fields[name] is None:
            raise line.fault(f"{quote(word)} is not a whole number. {_HOW}")
    return fields


TEXT: TextForm[Digits] = TextForm(
    Message("text-form", "The digits run together, then the modulus, then the remainder."),
    _NAMES,
    _read,
    lambda plain: " ".join(str(plain[name]) for name in _NAMES),
    lambda puzzle, fields: {"digits": "".join(map(str, puzzle.digits))},
)
