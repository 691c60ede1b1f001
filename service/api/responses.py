"""Successful answers."""

from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Response

from service.core.encoding import to_json

JSON = "application/json"
SVG = "image/svg+xml"


class Answer(Response):
    """A finished body for a POST. Werkzeug's last look for redirects, HEAD and streams has nothing to find."""

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        start_response(self.status, self.headers.to_wsgi_list())
        return self.iter_encoded()


def json_response(answer: object, status: int = 200) -> Response:
    return Response(to_json(answer), status, content_type=JSON)
