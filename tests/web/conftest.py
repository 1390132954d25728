import pytest
from playwright.sync_api import expect, sync_playwright

from rulegen.web import create_app
from tests.web.tabs import DESKTOP, PATIENCE, Tab, find_program, serving
from tests.web.visitor import Visitor

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@pytest.fixture
def client():
    app = create_app()
    app.testing = True  # what would be an error page fails the test
    return app.test_client()


@pytest.fixture
def visitor(client):
    return Visitor(client)


@pytest.fixture(scope="session")
def url():
    with serving() as url:
        yield url


@pytest.fixture(scope="session")
def browser():
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        chromium = find_program("chromium", "chromium-browser", "chrome")
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def visit(browser, url):
    """Opens the first screen in a browser with nothing stored. Only with `previews` are pages drawn, which is slow.

    An error in a script, a request to elsewhere, or anything that the content security policy stops fails the test.
    """
    contexts, faults = [], []

    def open_page(address=url, locale="en-GB", viewport=DESKTOP, *, previews=False):
        context = browser.new_context(locale=locale, viewport=viewport, reduced_motion="reduce")
        contexts.append(context)
        context.set_default_timeout(PATIENCE)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        context.on("request", lambda sent: sent.url.startswith((address, "data:", "blob:")) or faults.append(sent.url))
        if not previews:
            context.add_init_script(NO_PREVIEWS)
        tab = Tab(context.new_page())
        tab.goto(address)
        return tab.go_home()

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


NO_PREVIEWS = """{
    const real = fetch;
    window.fetch = (path, options) => (path.startsWith("/api/page") ? new Promise(() => {}) : real(path, options));
}"""


@pytest.fixture
def rules_tab(visit):
    return visit().begin("Our rules")


@pytest.fixture
def deck_tab(visit):
    return visit().begin("A deck of our own")
