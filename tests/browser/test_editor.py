"""Putting a puzzle in, and taking a link or a request out."""

import json
import os
import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser.driving import Playground

OPEN = {"grid": ["S....", ".....", "....E"]}
AWKWARD = {"grid": ["'$`", "\\<é"], "legend": {"start": "'", "goal": "é", "floor": "$`\\", "wall": "<"}}


def cell(playground, row, col):
    """The middle of a cell of the drawing, in the window."""
    return playground.page.locator(".sketch").evaluate(
        "(svg, [x, y]) => { const at = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM()); return [at.x, at.y] }",
        [col + 0.5, row + 0.5],
    )


def run_copied_command(playground, **variables):
    playground.press("Copy as curl")
    command = playground.clipboard()
    ran = subprocess.run(["sh", "-c", command], env=os.environ | variables, capture_output=True, check=True)
    return command, json.loads(ran.stdout)


def test_dragging_paints_a_wall_and_a_brush_moves_the_start(playground):
    playground.open("maze", OPEN)
    mouse = playground.page.mouse
    mouse.move(*cell(playground, 0, 2))
    mouse.down()
    mouse.move(*cell(playground, 2, 2))
    mouse.up()
    expect(playground.page.locator(".view")).to_contain_text("No solution")
    playground.press("start")
    mouse.click(*cell(playground, 0, 3))
    expect(playground.fact("Least cost")).to_have_text("3")
    assert playground.puzzle() == {"grid": ["..#S.", "..#..", "..#.E"]}


def test_a_grid_is_drawn_and_resized_by_keyboard(playground):
    playground.open("maze", OPEN)
    for key in ("ArrowRight", "Space", "ArrowDown", "Space", "Space"):
        playground.page.locator(".sketch").press(key)
    playground.page.get_by_role("spinbutton", name="Rows").press("ArrowUp")
    playground.settle()
    assert playground.puzzle() == {"grid": ["S#...", ".....", "....E", "....."]}


@pytest.mark.parametrize("text", ["S.#\n..E\n", '["S.#", "..E"]', '{"grid": "S.#\\n..E"}'])
def test_a_pasted_grid_is_solved(playground, text):
    playground.open("maze")
    playground.tab("Text")
    playground.type(text)
    expect(playground.fact("Least cost")).to_have_text("3")


def test_errors_stand_beside_the_input_until_mended(playground):
    playground.watch.refusals.add(422)
    playground.open("maze")
    playground.tab("Text")
    for text, complaint in [("", "Type or paste"), ('{"grid": [', "not JSON"), ("S.\n.", "/grid/1 Row 1 has 1 cell,")]:
        playground.type(text)
        expect(playground.problem).to_contain_text(complaint)
        expect(playground.text).to_have_attribute("aria-invalid", "true")
        expect(playground.page.locator(".picture")).to_have_count(0)
    playground.type("SE")
    expect(playground.problem).to_be_empty()
    expect(playground.fact("Least cost")).to_have_text("1")


def test_a_refused_order_is_explained_in_the_form(playground):
    playground.watch.refusals.add(422)
    playground.open("maze")
    playground.page.get_by_text("Size, seed and more").click()
    playground.page.locator("#generator").get_by_label("Rows").fill("many")
    playground.press("Generate")
    expect(playground.page.locator("#generator .notice")).to_contain_text("/rows")


def test_a_puzzle_too_large_to_draw_is_still_solved(playground):
    playground.watch.refusals.add(422)
    playground.open("maze", {"grid": ["S" + "." * 10_000 + "E"]})
    expect(playground.fact("Least cost")).to_have_text("10,001")
    expect(playground.page.locator(".view")).to_contain_text("No picture")


def test_markup_in_a_puzzle_stays_text(playground, server):
    if "graph" not in server.http.get("/v1/puzzles").text:
        pytest.skip("the catalogue has no graph")
    playground.watch.refusals.add(422)
    playground.open("graph", {"edges": [["<b>&", "<img src=x>"]], "start": "<b>&"})
    for tab in ("Solve", "Play", "Trace"):
        playground.tab(tab)
        expect(playground.page.locator(".picture text", has_text="<b>&").first).to_be_attached()
        expect(playground.page.locator("main b, main img")).to_have_count(0)
    playground.type('{"edges": [], "<b>": 1}')
    expect(playground.problem).to_contain_text("<b>")


def test_the_copied_command_survives_a_shell(playground):
    playground.open("maze", AWKWARD)
    _, answer = run_copied_command(playground)
    assert answer == {"solvable": True, "cost": 3, "moves": ["R", "R", "D"]}


def test_a_shared_link_restores_the_puzzle_and_the_view(playground):
    playground.open("maze", AWKWARD)
    playground.tab("Trace")
    playground.page.get_by_label("Search").select_option("dfs")
    playground.press("Share link")
    link = playground.clipboard()
    playground.page.goto("about:blank")
    playground.page.goto(link)
    expect(playground.page.get_by_label("Search")).to_have_value("dfs")
    expect(playground.page.locator(".trace")).to_be_visible()
    assert playground.puzzle() == AWKWARD


def test_a_spoilt_link_still_opens(playground):
    playground.page.goto(f"{playground.url}/#kind=nonsense&view=nonsense&puzzle=%7B")
    expect(playground.page.locator("#toast")).to_contain_text("does not have")
    expect(playground.fact("Least cost")).to_be_visible()


def test_a_key_is_asked_for_and_kept_nowhere(watch, keyed):
    watch.refusals.add(401)
    playground, page = Playground(watch, keyed.url), watch.page
    page.goto(keyed.url)
    page.get_by_role("button", name="Cancel").click()
    page.get_by_role("button", name="Try again").click()
    for key in ("a-guess", keyed.key):
        page.get_by_label("API key").fill(key)
        page.get_by_label("API key").press("Enter")
        expect(page.locator(".refused")).to_have_text("The server refused that key.")
    expect(playground.fact("Least cost")).to_be_visible()

    command, answer = run_copied_command(playground, PUZZLE_API_KEY=keyed.key)
    assert answer["solvable"]
    assert keyed.key not in command + page.url + page.content()
    assert page.evaluate("localStorage.length + sessionStorage.length") == 0
    page.reload()
    expect(page.get_by_role("dialog")).to_be_visible()


def test_the_page_follows_a_dark_system(playground):
    playground.open("maze")
    backgrounds = []
    for scheme in ("light", "dark"):
        playground.page.emulate_media(color_scheme=scheme)
        backgrounds.append(playground.page.evaluate("getComputedStyle(document.body).backgroundColor.match(/\\d+/g)"))
    assert min(map(int, backgrounds[0])) > 200
    assert max(map(int, backgrounds[1])) < 50
