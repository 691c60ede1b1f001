"""Schemas, and turning what they find wrong into refusals with JSON pointers."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any, ClassVar

import marshmallow
from marshmallow import ValidationError, fields, missing

from service.model.errors import MAX_FAULTS, InvalidRequest, LimitExceeded, clip, over_limit
from service.model.messages import Message
from service.model.values import Json
from service.notation.typed import Worded

Field = fields.Field[Any]


class OverLimit(str):
    """A validation message that `load` turns into `limit_exceeded`."""

    facts: tuple[str, int, int]

    def __new__(cls, what: str, limit: int, actual: int) -> "OverLimit":
        message = super().__new__(cls, over_limit(what, limit, actual))
        message.facts = what, limit, actual
        return message


class Schema(marshmallow.Schema):
    error_messages: ClassVar[dict[str, str]] = {"type": "Send a JSON object here."}  # type: ignore[misc]

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._names = {field.data_key or name for name, field in self.fields.items()}
        self.error_messages["unknown"] = f"Unknown field. The fields are: {', '.join(sorted(self._names))}."
        is_renamed = any(field.data_key or field.attribute or "." in name for name, field in self.fields.items())
        self._is_plain = not (options or self.many or is_renamed or any(type(self).resolve_hooks().values()))
        defaults = {name: field.load_default for name, field in self.load_fields.items()}
        self._defaults = {name: value for name, value in defaults.items() if not (value is missing or callable(value))}

    def load(self, data: Any, **options: Any) -> Any:
        if self._is_plain and not options and type(data) is dict and data.keys() <= self.load_fields.keys():
            return self._load_each_field(data)
        # marshmallow would report every one of a million unknown fields.
        if isinstance(data, dict) and len(data) > len(self._names) + MAX_FAULTS:
            kept = [*islice(data, len(self._names) + MAX_FAULTS), *self._names & data.keys()]
            data = {name: data[name] for name in kept}
        return super().load(data, **options)

    def _load_each_field(self, data: Json) -> Json:
        """All that marshmallow would do here. Its own loop allows for so much more that it outlasts a small solve."""
        loaded, faults = {}, {}
        for name, field in self.load_fields.items():
            if name not in data and name in self._defaults:
                loaded[name] = self._defaults[name]
                continue
            try:
                if (value := field.deserialize(data.get(name, missing), name, data)) is not missing:
                    loaded[name] = value
            except ValidationError as error:
                faults[name] = error.messages
        if faults:
            raise ValidationError(faults)
        return loaded


def schema_of(name: str, members: Mapping[str, Field]) -> type[Schema]:
    """A schema whose fields are known only at run time. `name` is its name in the OpenAPI document."""
    schema: Any = Schema.from_dict(dict(members), name=name)
    return schema  # type: ignore[no-any-return]


def load(schema: Schema, data: object) -> Json:
    """Validate `data`, refusing with a JSON pointer to each fault."""
    try:
        loaded: Json = schema.load(data)
    except ValidationError as error:
        faults = list(islice(_flatten(error.messages, ""), MAX_FAULTS))
        for pointer, message in faults:
            if isinstance(message, OverLimit):
                what, limit, actual = message.facts
                raise LimitExceeded(pointer, what, limit=limit, actual=actual) from None
        pointer, message = faults[0]
        refusal = cannot_read(pointer, message.message) if isinstance(message, Worded) else InvalidRequest(*faults[0])
        raise refusal.also(faults[1:]) from None
    return loaded


def cannot_read(pointer: str, message: Message) -> InvalidRequest:
    """Refuse an attempt in words for a learner."""
    return InvalidRequest(pointer, str(message), reason_code=message.code, reason_params=message.params)


def first_fault(error: ValidationError) -> str:
    return next(_flatten(error.messages, ""))[1]


def _flatten(messages: Any, pointer: str) -> Iterator[tuple[str, str]]:
    if isinstance(messages, str):
        yield pointer, messages
    elif isinstance(messages, dict):
        # marshmallow finds unknown fields in the order of a set, which differs from process to process.
        for key, inner in sorted(messages.items()):
            token = clip(str(key)).replace("~", "~0").replace("/", "~1")
            yield from _flatten(inner, pointer if key == "_schema" else f"{pointer}/{token}")
    else:
        for inner in messages:
            yield from _flatten(inner, pointer)
