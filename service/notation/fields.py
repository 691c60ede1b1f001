"""Strict marshmallow fields that check sizes before contents and stop at the first few faults."""

import re
from collections.abc import Collection, Mapping
from itertools import chain, groupby, islice
from typing import Any, ClassVar

import marshmallow
from marshmallow import ValidationError, fields

from service.model.errors import MAX_FAULTS, quote
from service.model.messages import Message, Shown, commas, in_english
from service.model.values import MAX_EXACT, Json
from service.notation.directions import RunTogether, step_named, typed_steps
from service.notation.lines import integer_in, words
from service.notation.schema import OverLimit, schema_of
from service.notation.sharing import once
from service.notation.typed import (
    plainly,
    says_unsolvable,
    typed_integer,
    typed_integers,
    typed_pairs,
    unreadable,
)

# A list is read in runs of up to the second length. One shorter than the first is read an item at a time.
_SHORTEST_RUN, _LONGEST_RUN = 32, 8192


class JsonField(fields.Field[Any]):
    """A field that reads a JSON value in `parse`, and gives its JSON Schema as `shape`.

    It is required unless it has a `default`; a default of None also lets the client send null.
    """

    takes_arrays: ClassVar[bool] = False
    """Whether it reads a NumPy array itself, more quickly than it would read the same values as lists."""
    takes_any_word: ClassVar[bool] = False
    """Whether -1 or "none" could be one of its values, and so does not say that there is no solution."""
    example = ""
    """A value as it might be typed."""
    list_example = ""
    """Several of them."""
    default_error_messages: ClassVar[dict[str, Any]] = {  # type: ignore[misc]
        "required": "This field is required; add it.",
        "null": "This cannot be null; give a value or leave the field out.",
    }

    def __init__(self, shape: Json, about: Message | str = "", *, default: Any = marshmallow.missing, **options: Any):
        self.shape, self.about = shape, about
        self.example = options.pop("example", self.example)
        options.setdefault("required", default is marshmallow.missing)
        metadata = shape | ({"description": in_english(about)} if about else {})
        super().__init__(load_default=default, metadata=metadata, **options)

    def parse(self, value: Any) -> Any:
        """Return the value to work with, or raise ValidationError. Output-only fields need not."""
        return value

    def parse_many(self, values: list[Any]) -> list[Any]:
        """What `parse` makes of each, for a field that can read thousands more quickly. Any may raise its error."""
        return list(map(self.parse, values))

    def check_many(self, values: list[Any]) -> None:
        """Raise ValidationError for a whole list of such values, before any is read."""

    def check_body(self, body: bytes) -> None:
        """Raise LimitExceeded for a request that plainly holds too many of these moves, before its JSON is read."""

    def _parse_repeated(self, values: list[Any]) -> list[Any]:
        """A `parse_many` that reads each different value once. Types come first, since true would pass for 1."""
        if not set(map(type, values)) <= {str, int}:
            return list(map(self.parse, values))
        meanings = {value: self.parse(value) for value in set(values)}
        return list(map(meanings.__getitem__, values))

    def from_text(self, text: str) -> Any:
        """The JSON value that a typed text means, for `parse` to read. Raises ValidationError."""
        if self.shape.get("type") == "number":
            return _number_or_word(plainly(text))
        if self.shape.get("type") == "array":
            items = words(plainly(text))
            return [None if item in ("null", "-") or says_unsolvable(item) else _number_or_word(item) for item in items]
        return text

    def list_from_text(self, text: str) -> list[Any]:
        """The same for a list of such values."""
        return [self.from_text(word) for word in words(plainly(text))]

    def _deserialize(self, value: Any, attr: str | None, data: Any, **_: Any) -> Any:
        return once(value, self, lambda: self.parse(value))


def _number_or_word(word: str) -> Any:
    if (number := integer_in(word)) is not None:
        return number
    return float(word) if re.fullmatch(r"[+-]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][+-]?[0-9]{1,2})?", word) else word


def exact_integer(value: Any) -> int:
    """Read an integer. As in JSON Schema, 3.0 is one; true, 1.5 and "1" are not."""
    if type(value) is not int and not (type(value) is float and value.is_integer()):
        raise unreadable(Message("not-an-integer", "Expected an integer, not {text}.", text=quote(value)))
    if not -MAX_EXACT <= value <= MAX_EXACT:
        raise unreadable(Message("beyond-exact", "Numbers beyond ±2^53 are refused, because JSON readers round them."))
    return int(value)


def _grouped(number: int) -> Shown:
    return Shown(number, f"{number:,}")


class Integer(JsonField):
    """An integer. Above `most` it makes no sense; above `limit` it is more than the service takes."""

    example, list_example = "12", "3 1 2"

    def __init__(
        self,
        about: Message | str = "",
        *,
        least: int | None = None,
        most: int | None = None,
        limit: int | None = None,
        **options: Any,
    ) -> None:
        self.least, self.most, self.limit = least, most, limit
        bounds = {"minimum": least, "maximum": most if limit is None else limit}
        shape = {"type": "integer"} | {key: bound for key, bound in bounds.items() if bound is not None}
        super().__init__(shape, about, **options)

    def parse(self, value: Any) -> int:
        number = exact_integer(value)
        if self.least is not None and number < self.least:
            template = "Must be at least {least}, not {number}."
            raise unreadable(Message("too-small", template, least=_grouped(self.least), number=_grouped(number)))
        if self.most is not None and number > self.most:
            template = "Must be at most {most}, not {number}."
            raise unreadable(Message("too-large", template, most=_grouped(self.most), number=_grouped(number)))
        if self.limit is not None and number > self.limit:
            raise ValidationError([OverLimit("This number", self.limit, number)])
        return number

    def parse_many(self, values: list[Any]) -> list[Any]:
        return self._parse_repeated(values)

    def from_text(self, text: str) -> int:
        return typed_integer(text, self.example)

    def list_from_text(self, text: str) -> list[Any]:
        return typed_integers(text, self.list_example, "tiles?|tokens?|slide|move")


class Boolean(JsonField):
    example = "yes"

    def from_text(self, text: str) -> Any:
        return {"true": True, "yes": True, "false": False, "no": False}.get(plainly(text).lower(), text)

    def __init__(self, about: Message | str = "", **options: Any) -> None:
        super().__init__({"type": "boolean"}, about, **options)

    def parse(self, value: Any) -> bool:
        if not isinstance(value, bool):
            raise ValidationError(f"Expected true or false, not {quote(value)}.")
        return value


class String(JsonField):
    def __init__(self, about: Message | str = "", *, limit: int | None = None, **options: Any) -> None:
        self.limit = limit
        super().__init__({"type": "string"} | ({"maxLength": limit} if limit else {}), about, **options)

    def parse(self, value: Any) -> str:
        if not isinstance(value, str):
            raise ValidationError(f"Expected a string, not {quote(value)}.")
        if self.limit is not None and len(value) > self.limit:
            raise ValidationError([OverLimit("The number of characters", self.limit, len(value))])
        return value


class Choice(JsonField):
    """One of a few integers or strings, the strings in either case."""

    def __init__(self, choices: Collection[str | int], about: Message | str = "", **options: Any) -> None:
        self._choices = {choice.lower() if isinstance(choice, str) else choice: choice for choice in choices}
        self._takes_integers = any(isinstance(choice, int) for choice in choices)
        # Generators of clients take no enum of mixed types.
        by_type = groupby(choices, lambda choice: "integer" if isinstance(choice, int) else "string")
        forms = [{"type": name, "enum": list(group)} for name, group in by_type] or [{"type": "string", "enum": []}]
        super().__init__(forms[0] if len(forms) == 1 else {"anyOf": forms}, about, **options)

    def parse(self, value: Any) -> Any:
        key = value.lower() if type(value) is str else value
        if type(key) is str and key not in self._choices and "u" in self._choices:
            key = (step_named(key) or key).lower()
        if type(key) not in (str, int, float) or key not in self._choices:
            template, known = "Expected one of {known}; not {text}.", commas(self._choices.values())
            raise unreadable(Message("not-a-choice", template, known=known, text=quote(value)))
        return self._choices[key]

    def parse_many(self, values: list[Any]) -> list[Any]:
        return self._parse_repeated(values)

    def from_text(self, text: str) -> Any:
        return _number_or_word(plainly(text)) if self._takes_integers else plainly(text)

    def list_from_text(self, text: str) -> list[Any]:
        names = names_in(self.shape)
        if names and names <= {"U", "D", "L", "R", "UL", "UR", "DL", "DR"}:
            return typed_steps(text, names)
        # Moves of one letter may be run together.
        items = super().list_from_text(text)
        if not names:
            return items
        if len(items) == 1 and set(items[0].lower()) <= self._choices.keys():
            return RunTogether(items[0])
        runs = {item for item in items if item.lower() not in self._choices and {*item.lower()} <= {*self._choices}}
        return [move for item in items for move in (item if item in runs else [item])]


def are_integer_pairs(values: list[Any]) -> bool:
    """Whether each is a list of two integers that `exact_integer` would leave as they are."""
    if not (set(map(type, values)) <= {list} and set(map(len, values)) <= {2}):
        return False
    numbers = list(chain.from_iterable(values))
    return set(map(type, numbers)) <= {int} and max(map(abs, set(numbers)), default=0) <= MAX_EXACT


class Pair(JsonField):
    """Two integers, read as a tuple. `form` names them, as in "[from, to]"."""

    example, list_example = "0, 2", "(0, 2) (1, 3)"

    def __init__(self, form: str, about: Message | str = "", **options: Any) -> None:
        self._form = form
        shape = {"type": "array", "items": {"type": "integer"}, "minItems": 2, "maxItems": 2}
        super().__init__(shape, about or form, **options)

    def parse(self, value: Any) -> tuple[int, int]:
        if not isinstance(value, list | tuple) or len(value) != 2:
            raise ValidationError(f"Expected {self._form}, two integers; not {quote(value)}.")
        return exact_integer(value[0]), exact_integer(value[1])

    def parse_many(self, values: list[Any]) -> list[Any]:
        # A subclass may have more to check.
        is_plain = type(self).parse is Pair.parse and are_integer_pairs(values)
        return list(map(tuple, values)) if is_plain else super().parse_many(values)

    def from_text(self, text: str) -> Any:
        return typed_integers(re.sub("(?<=[0-9 ])[x×]", " ", text), self.example)

    def list_from_text(self, text: str) -> list[Any]:
        return typed_pairs(text, self.list_example, "from|reverse|move")


class CellField(Pair):
    def __init__(self, about: Message | str = "", **options: Any) -> None:
        super().__init__("[row, column]", about, **options)


class ListOf(JsonField):
    """A list of `item`. Above `most` items it makes no sense; above `limit` it is more than is taken."""

    def __init__(
        self,
        item: JsonField,
        about: Message | str = "",
        *,
        least: int = 0,
        most: int | None = None,
        limit: int | None = None,
        **options: Any,
    ) -> None:
        self.item, self.least, self.most, self.limit = item, least, most, limit
        bounds = {"minItems": least, "maxItems": most or limit}
        shape = {"type": "array", "items": item.shape} | {key: bound for key, bound in bounds.items() if bound}
        super().__init__(shape, about, **{"example": item.list_example} | options)

    def from_text(self, text: str) -> Any:
        return self.item.list_from_text(text)

    def list_from_text(self, text: str) -> list[Any]:
        return [self.from_text(part) for part in re.split(r"[/;|\n]", text)]

    def parse(self, value: Any) -> list[Any]:
        if not isinstance(value, list):
            raise ValidationError(f"Expected a list, not {quote(value)}.")
        if self.limit is not None and len(value) > self.limit:
            raise ValidationError([OverLimit("The number of items", self.limit, len(value))])
        if len(value) < self.least:
            template = "Give at least {least} here, not {count}."
            raise unreadable(Message("too-few-items", template, least=self.least, count=len(value)))
        if self.most is not None and len(value) > self.most:
            template = "Give at most {most} here, not {count}."
            raise unreadable(Message("too-many-items", template, most=self.most, count=_grouped(len(value))))
        self.item.check_many(value)
        items: list[Any] = []
        while len(value) - len(items) >= _SHORTEST_RUN:
            try:
                items += self.item.parse_many(value[len(items) : len(items) + _LONGEST_RUN])
            except ValidationError:
                break
        faults: dict[Any, Any] = {}
        for index, item in enumerate(islice(value, len(items), None), len(items)):
            # Faults are looked for only near the first, since the list may go on for millions.
            if faults and index > next(iter(faults)) + _LONGEST_RUN:
                break
            try:
                items.append(self.item.parse(item))
            except ValidationError as error:
                faults[index] = error.messages
                if len(faults) == MAX_FAULTS:
                    break
        if faults:
            raise ValidationError(faults)
        return items


class Record(JsonField):
    """A small object of fixed members, described in place and not as a named schema."""

    def __init__(self, members: Mapping[str, JsonField], about: Message | str = "", **options: Any) -> None:
        self._schema = schema_of("Record", members)()
        shape = {
            "type": "object",
            "properties": {name: _member_shape(member) for name, member in members.items()},
            "required": [name for name, member in members.items() if member.required],
            "additionalProperties": False,
        }
        super().__init__(shape, about, **options)

    def parse(self, value: Any) -> Json:
        loaded: Json = self._schema.load(value)
        return loaded

    def from_text(self, text: str) -> Any:
        """Members as `name=value`, with spaces between."""
        pairs = [word.partition("=") for word in text.split()]
        members: Mapping[str, Any] = self._schema.fields
        if not all(name in members and value for name, _, value in pairs):
            template = "Write this as name=value, with spaces between. The names are: {names}."
            raise unreadable(Message("not-named-values", template, names=", ".join(members)))
        return {name: members[name].from_text(value) for name, _, value in pairs}


class Optional(JsonField):
    """Another field that may be left out."""

    def __init__(self, inner: JsonField, about: str) -> None:
        self._inner = inner
        super().__init__(inner.shape, about, default=None)

    def parse(self, value: Any) -> Any:
        return self._inner.parse(value)


def _member_shape(member: JsonField) -> Json:
    return {"anyOf": [dict(member.metadata), {"type": "null"}]} if member.allow_none else dict(member.metadata)


def names_in(shape: Json) -> set[str]:
    """The strings that a JSON Schema lists as its choices."""
    return {
        name for form in shape.get("anyOf", [shape]) if form.get("type") == "string" for name in form.get("enum", ())
    }
