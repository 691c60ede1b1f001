import random

import marshmallow
import pytest

from service.grids.grid import ALL_STEPS
from service.model.errors import MAX_FAULTS, FieldRefusal
from service.notation.fields import Boolean, CellField, Choice, Integer, ListOf, Record, String
from service.notation.move_fields import Moves
from service.notation.schema import Schema, load


class ExampleSchema(Schema):
    count = Integer(least=1, limit=10, default=None)
    cells = ListOf(CellField(), limit=100, default=None)
    closed = Boolean(default=False)
    neighbours = Choice((4, 8), default=4)
    names = Record({"wall": String(limit=3)}, default=None)
    moves = Moves(Choice(ALL_STEPS), default=None)


def problem(data):
    with pytest.raises(FieldRefusal) as refused:
        load(ExampleSchema(), data)
    return refused.value.problem()


@pytest.mark.parametrize("value", [True, 1.5, "1", 0, [1], 2**53 + 1, -1e300])
def test_what_is_not_a_count(value):
    refused = problem({"count": value})
    assert (refused["code"], refused["errors"][0]["pointer"]) == ("invalid_request", "/count")


@pytest.mark.parametrize(
    ("data", "pointer", "limit", "actual"),
    [
        ({"count": 11}, "/count", 10, 11),
        ({"cells": [None] * 101}, "/cells", 100, 101),
        ({"names": {"wall": "abcd"}}, "/names/wall", 3, 4),
    ],
)
def test_a_stated_maximum_is_a_limit(data, pointer, limit, actual):
    refused = problem(data)
    assert (refused["code"], refused["limit"], refused["actual"]) == ("limit_exceeded", limit, actual)
    assert refused["errors"][0]["pointer"] == pointer


@pytest.mark.parametrize("data", [{"cells": [None] * 100}, {f"field {n}": n for n in range(1000)}])
def test_faults_are_few(data):
    assert len(problem(data)["errors"]) == MAX_FAULTS


def test_pointers_are_escaped_and_short():
    assert problem({"a/b~": 1})["errors"][0]["pointer"] == "/a~1b~0"
    assert len(problem({"x" * 10_000: 1})["detail"]) < 200


@pytest.mark.parametrize("data", [{"closed": 1}, {"neighbours": "4"}, {"neighbours": [4]}, {"moves": "ddx"}])
def test_types_are_strict(data):
    assert problem(data)["code"] == "invalid_request"


@pytest.mark.parametrize(
    ("moves", "expected"),
    [("ul", ["U", "L"]), ("dd rr", ["D", "D", "R", "R"]), ("UL, d", ["UL", "D"]), (["ul"], ["UL"]), ("", [])],
)
def test_letters(moves, expected):
    assert load(ExampleSchema(), {"moves": moves})["moves"] == expected


def loaded(load_by, schema, data):
    try:
        return load_by(schema, data)
    except marshmallow.ValidationError as error:
        return error.messages


class RenamedSchema(ExampleSchema):
    closed = Boolean(data_key="is-closed")


class HookedSchema(ExampleSchema):
    @marshmallow.post_load
    def double(self, data, **_):
        return data | {"neighbours": 2 * data["neighbours"]}


class MarshmallowsSchema(ExampleSchema):
    count = marshmallow.fields.Integer(required=True, validate=marshmallow.validate.Range(max=3))
    cells = marshmallow.fields.List(marshmallow.fields.Raw(), load_default=list)
    closed = marshmallow.fields.Boolean(dump_only=True)


@pytest.mark.parametrize("schema", [ExampleSchema, RenamedSchema, HookedSchema, MarshmallowsSchema])
def test_a_schema_loads_just_what_marshmallow_would(schema):
    rng = random.Random(1)
    values = [None, 2, 8, True, "U", [[1, 2]], {"wall": "x"}, {"floor": 1}]
    for _ in range(300):
        names = rng.sample([*ExampleSchema().fields, "is-closed"], rng.randint(0, 2))
        data = {name: rng.choice(values) for name in names}
        assert loaded(Schema.load, schema(), data) == loaded(marshmallow.Schema.load, schema(), data)
