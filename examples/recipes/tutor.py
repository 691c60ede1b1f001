"""Set a puzzle, give a hint, grade two attempts and read a refusal, with the standard library."""

import json
import os
import time
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

URL = os.environ.get("PUZZLE_URL", "http://localhost:8000")
KEY = os.environ.get("PUZZLE_API_KEY")


class Refused(Exception):
    def __init__(self, problem: dict[str, Any]) -> None:
        super().__init__(problem["detail"])
        self.code = problem["code"]


def call(path: str, body: object, retries: int = 3) -> Any:
    headers = {"Authorization": f"Bearer {KEY}"} if KEY else {}
    try:
        with urlopen(Request(f"{URL}/v1/{path}", json.dumps(body).encode(), headers), timeout=30) as response:
            return json.load(response)
    except HTTPError as error:
        seconds = error.headers["Retry-After"]
        if not seconds or retries == 0:
            raise Refused(json.load(error)) from None
    time.sleep(int(seconds))
    return call(path, body, retries - 1)


puzzle = call("maze/generate", {"seed": "ada", "cost": 12})["puzzle"]
solution = call("maze/solve", puzzle)
print(f"least cost: {solution['cost']}")

hint = call("maze/hint", {"puzzle": puzzle, "moves": solution["moves"][:5], "level": 2})
print(f"left after five moves: {hint['remaining']}")

attempts = [{"puzzle": puzzle, "moves": solution["moves"]}, {"puzzle": puzzle, "answer": solution["cost"] + 1}]
for grade in call("maze/check/batch", {"items": attempts})["results"]:
    print("grade:", grade["verdict"], *(mistake["code"] for mistake in grade["diagnosis"]))

try:
    call("maze/solve", {"grid": ["S.", "."]})
except Refused as refusal:
    print(f"refused: {refusal.code}")
