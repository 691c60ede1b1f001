"""Schemas of the answers that belong to no single kind."""

from typing import get_args

from marshmallow import INCLUDE, fields

from service.core.fields import Choice, Described, Flag, ListOf, Record, Schema, Text, Whole
from service.core.outcomes import Verdict
from service.operations.messages import MessageSchema, fault_field
from service.operations.play import ControlSchema


def _object(about: str = "", required: bool = True) -> Described:
    return Described({"type": "object"}, about, required=required)


class ProblemSchema(Schema):
    type = Text()
    title = Text()
    status = Whole()
    code = Text("Stable: match on this.")
    detail = Text("What is wrong, where, and how to mend it.")
    errors = ListOf(Record({"pointer": Text(), "detail": Text()}), "Faults in fields, at most 20.", required=False)
    limit = Whole(required=False)
    actual = Whole(required=False)
    lower_bound = Whole("With `budget_exceeded`: the least cost is proved to be at least this.", required=False)
    line = Whole("In a judge's text: the line at fault.", required=False)
    retry_after = Whole("Seconds.", required=False)


class FailedItemSchema(Schema):
    error = fields.Nested(ProblemSchema, required=True)


class KindSchema(Schema):
    kind = Text()
    title = Text()
    description = Text()
    operations = ListOf(Text())
    limits = Described({"type": "object", "additionalProperties": {"type": "integer"}})
    example = _object("A small, solvable puzzle.")
    move_puzzle = Flag("Whether it is won by moves, at a least cost.")
    answer_form = Text("What `check` takes as `answer`.")
    extras = ListOf(Text(), "What `?include=` can add.")
    shows = ListOf(Text(), "What `picture` can show.")
    symbols = Described({"type": "object", "additionalProperties": {"type": "string"}}, "A grid symbol for each role.")
    algorithms = ListOf(Text())
    mistakes = ListOf(Record({"code": Text(), "message": Text()}))
    generator = Whole("The generator's version.")
    sizes = ListOf(Text(), "The sizes that `generate` takes.")
    measured_by = Text("What the bands measure.")
    bands = _object("For each difficulty, the `lowest` and `highest` measure; null where there is no upper end.")
    judge_problems = ListOf(Text())


class CatalogueSchema(Schema):
    puzzles = fields.List(fields.Nested(KindSchema), required=True)


class HealthSchema(Schema):
    status = Text()


class JobSchema(Schema):
    id = Text()
    status = Choice(("queued", "running", "done", "failed", "cancelled"))
    progress = Described({"type": "number"}, "From 0 to 1: the share of a batch's items done.")
    result = _object("When done: what the request would have answered.", required=False)
    error = fields.Nested(ProblemSchema)


class ExerciseLinkSchema(Schema):
    token = Text()
    url = Text("A page to frame.")


class ExerciseViewSchema(Schema):
    kind = Text()
    title = Text()
    description = Text()
    move_puzzle = Flag()
    answer_form = Text()
    puzzle = _object()
    allow = ListOf(Text())
    max_hint_level = Whole()
    picture = Text("SVG.")
    state = Described({}, "This and the fields after it are those of `play`, where the kind has it.", required=False)
    cost = Whole(required=False)
    finished = Flag(required=False)
    legal = ListOf(Described({}), required=False)
    controls = fields.List(fields.Nested(ControlSchema))
    mistake = fault_field(required=False)


class ExerciseGradeSchema(Schema):
    """Under `full` feedback, also the other fields of the kind's `check`."""

    correct = Flag()
    verdict = Choice(get_args(Verdict))

    class Meta:
        unknown = INCLUDE


class ExerciseHintSchema(MessageSchema):  # type: ignore[valid-type,misc]
    """From level 2, also the other fields of the kind's `hint`."""

    on_track = Flag(allow_none=True)

    class Meta:
        unknown = INCLUDE
