"""Chromium, watched: a test fails on any console error, and on any request to a server that it did not start."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.driving import PATIENCE_MILLISECONDS, Playground, Watch
from tests.servers import Server, free_port

_NAMES = ("chromium", "chromium-browser", "google-chrome")


@pytest.fixture(scope="package")
def browser():
    program = next(filter(None, map(shutil.which, _NAMES)), None)
    if program is None:
        pytest.skip("the browser tests were left out: there is no Chromium on PATH")
    expect.set_options(timeout=PATIENCE_MILLISECONDS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture(scope="package")
def context(browser):
    shared = browser.new_context(viewport={"width": 1360, "height": 900}, reduced_motion="reduce")
    shared.set_default_timeout(PATIENCE_MILLISECONDS)
    shared.grant_permissions(["clipboard-read", "clipboard-write"])
    return shared


@pytest.fixture
def watch(context):
    page = context.new_page()
    watching = Watch(page)
    yield watching
    page.close()
    assert watching.faults() == []
    assert context.cookies() == []


@pytest.fixture
def playground(watch, server):
    return Playground(watch, server.url)


@pytest.fixture(scope="package")
def keyed(browser):
    """A service with a key, which lets in one site on another origin."""
    key, site_port = "key-of-the-site", free_port()
    site = f"http://localhost:{site_port}"
    with Server(api_keys=key, secret="a secret that is long enough to sign with", cors_origins=site) as running:
        running.key, running.site_port = key, site_port
        yield running
