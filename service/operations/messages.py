"""How messages for learners are described in the answers' schemas."""

from marshmallow import fields

from service.core.fields import Described, Field, Text, Whole, schema_of


def message_fields() -> dict[str, Described]:
    return {
        "code": Text("Names the message, for translation."),
        "message": Text("The message in English."),
        "params": Described({"type": "object"}, "The values in the message."),
    }


_AT = Described(
    {"anyOf": [Whole().shape, {"type": "array", "items": Whole().shape}]},
    "The index of the move or item at fault; in a sudoku, its cell.",
)
MessageSchema = schema_of("Message", message_fields())
FaultSchema = schema_of("Mistake", {"at": _AT, **message_fields()})


def fault_field(required: bool = True) -> Field:
    return fields.Nested(FaultSchema, required=required, allow_none=True)
