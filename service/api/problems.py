"""Every error as an RFC 9457 problem document."""

import logging

from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from service.api.monitoring import note
from service.core.encoding import to_json
from service.core.errors import NotFound, Refusal

PROBLEM_TYPE = "application/problem+json"


class Unauthorized(Refusal):
    status = 401
    code = "unauthorized"


class Forbidden(Refusal):
    status = 403
    code = "forbidden"


class WrongMethod(Refusal):
    status = 405
    code = "method_not_allowed"


class IncompleteBody(Refusal):
    status = 408
    code = "incomplete_body"


class BodyTooLarge(Refusal):
    status = 413
    code = "body_too_large"


class RateLimited(Refusal):
    status = 429
    code = "rate_limited"


class InternalError(Refusal):
    status = 500
    code = "internal_error"


def register(app: Flask) -> None:
    app.register_error_handler(Refusal, _refuse)
    app.register_error_handler(HTTPException, _refuse_route)
    app.register_error_handler(Exception, _confess)


def _refuse(refusal: Refusal) -> Response:
    note(outcome=refusal.code)
    response = Response(to_json(refusal.problem()), refusal.status, content_type=PROBLEM_TYPE)
    if refusal.status in (429, 503):
        response.headers["Retry-After"] = str(refusal.members.get("retry_after", 1))
    if refusal.status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def _refuse_route(error: HTTPException) -> Response | HTTPException:
    if isinstance(error, MethodNotAllowed):
        allowed = ", ".join(sorted(error.valid_methods or ()))
        response = _refuse(WrongMethod(f"This route takes {allowed}."))
        response.headers["Allow"] = allowed
        return response
    if error.code == NotFound.status:
        return _refuse(NotFound("There is no such route. See /docs, or /v1/puzzles for the kinds."))
    return error


def _confess(error: Exception) -> Response:
    logging.getLogger(__name__).error("%s failed", request.endpoint, exc_info=error)
    return _refuse(InternalError("The service failed. Please report it, with the X-Request-ID of this answer."))
