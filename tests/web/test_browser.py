"""The real command and the Chromium on PATH."""

import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from rulegen import load, verify
from rulegen.kit import BuildOptions, make_kit
from tests.pdfs import page_texts
from tests.web.visitor import photo, unzipped

PATIENCE = 120_000
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
DESKTOP, PHONE = {"width": 1280, "height": 800}, {"width": 340, "height": 700}


@contextmanager
def serving(port=0):
    command = [sys.executable, "-m", "rulegen", "serve", "--port", str(port), "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            url = process.stdout.readline().strip()
            assert url.startswith("http://127.0.0.1:")
            yield url
        finally:
            process.terminate()


@pytest.fixture(scope="module")
def url():
    with serving() as url:
        yield url


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    assert chromium, "The browser tests need chromium on PATH."
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def visit(browser):
    """Opens the page. An error in a script, or anything that the content security policy stops, fails the test."""
    contexts, faults = [], []

    def open_page(url, locale="en-GB", viewport=DESKTOP):
        contexts.append(browser.new_context(locale=locale, viewport=viewport, reduced_motion="reduce"))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", faults.append)
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        page.on("request", lambda sent: sent.url.startswith((url, "data:", "blob:")) or faults.append(sent.url))
        page.goto(url)
        wait_until(page, "current")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(visit, url):
    return visit(url)


def wait_until(page, state):
    expect(page.locator("#preview")).to_have_attribute("data-state", state)


def first_page(page):
    wait_until(page, "current")
    return page.locator("#pages img").first.get_attribute("src")


def answer(page, question, words):
    page.get_by_role("group", name=question).get_by_label(words).check()


def download(page, button):
    with page.expect_download() as started:
        page.get_by_role("button", name=button).click()
    return started.value.suggested_filename, Path(started.value.path()).read_bytes()


def make_endless(page):
    page.locator("summary").click()
    page.check("[name='rule.hand_over'][value=one]")
    page.check("[name='rule.after_hit'][value=left]")
    wait_until(page, "stale")


def upload(name, data):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": data}


def test_a_changed_rule_shows_in_the_preview_and_in_the_download(page):
    before = first_page(page)
    page.get_by_role("group", name="How many new cards").get_by_role("combobox").select_option("9")
    assert first_page(page) != before
    expect(page.get_by_alt_text("Rules, page 2 of 2")).to_be_visible()
    name, pdf = download(page, "Download all")
    assert name == "Go Fish.pdf"
    assert "draw 9" in page_texts(pdf)[0]
    assert len(page_texts(download(page, "Only this sheet")[1])) == 2 < len(page_texts(pdf))
    page.get_by_role("button", name="Undo").click()
    assert first_page(page) == before


def test_a_page_that_comes_late_is_never_shown_as_current(page):
    before, held = first_page(page), []
    expect(page.locator("#pages img")).to_have_count(2)
    page.route("**/api/page*", lambda route: held.append(route))
    with page.expect_request("**/api/page*"):
        answer(page, "Must you hold", "No")
    expect(page.locator("#pages img:not(.old)")).to_have_count(0)
    with page.expect_response("**/api/form*"):
        page.get_by_label("What do you call the game?").fill("Later")
    with page.expect_request("**/api/page*"):  # the next, which is asked for once the late one is dealt with
        held.pop().continue_()
    assert page.locator("#preview").get_attribute("data-state") == "updating"
    assert page.locator("#pages img.old").first.get_attribute("src") == before
    page.unroute_all(behavior="ignoreErrors")


def test_an_endless_game_is_cured_by_the_button(page):
    make_endless(page)
    expect(page.get_by_text("This sheet is out of date")).to_be_visible()
    expect(page.locator("#pages img.old").first).to_be_visible()
    for button in ("Download all", "Only this sheet"):
        expect(page.get_by_role("button", name=button)).to_be_disabled()
    question = page.get_by_role("group", name="You get what you asked for")
    expect(question).to_contain_text("can go on for ever")
    question.get_by_role("button", name="All of them").click()
    wait_until(page, "current")
    expect(page.get_by_label("All of them")).to_be_checked()
    expect(question.get_by_label("The player to your left")).to_be_focused()
    expect(page.get_by_role("button", name="Download all")).to_be_enabled()


def test_a_name_full_of_html_stays_text(page):
    name = '<img src=x onerror=alert(1)></textarea>{{7*7}}"&amp'
    page.get_by_label("Your rule no. 1").fill(name)
    page.get_by_label("Names").fill(name)
    # Pressed before the answers have reached the server.
    texts = page_texts(download(page, "Only this sheet")[1])
    assert name.replace(" ", "") in texts[0].replace(" ", "")
    page.reload()
    for label in ("Names", "Your rule no. 1"):
        expect(page.get_by_label(label, exact=True)).to_have_value(name)
    expect(page.locator("#answers img")).to_have_count(0)


def test_the_keyboard_is_enough_and_typing_is_not_disturbed(page):
    page.get_by_role("radio", name="Go Fish", exact=True).focus()
    page.keyboard.press("Tab")
    page.keyboard.press("ArrowDown")
    wait_until(page, "current")
    expect(page.get_by_label("we play with pairs")).to_be_focused()
    expect(page.get_by_label("we play with pairs")).to_be_checked()
    page.get_by_label("Your rule no. 1").focus()
    page.keyboard.type("Say ")
    expect(page.get_by_label("It stands by itself")).to_be_visible()
    page.keyboard.type("thanks.")
    for key in ("Tab", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_label("Your rule no. 2")).to_be_focused()
    assert download(page, "Save")[1].decode().endswith("set_size: 2\nnotes:\n  - Say thanks.\n")


def test_photos_outlast_a_reload_a_restart_and_a_saved_file(visit):
    with serving() as url:
        page = visit(url)
        page.get_by_label("Cards that we make ourselves").check()
        page.get_by_label("Choose a photo for Mum").wait_for(state="attached")
        without = first_page(page)
        page.get_by_label("Choose a photo for Mum").set_input_files(upload("mum.jpg", photo("red")))
        expect(page.locator(".card img")).to_have_count(1)
        dropped = page.evaluate_handle(DRAGGED, [list(photo("green")), list(photo("blue"))])
        page.locator(".card").nth(1).dispatch_event("drop", {"dataTransfer": dropped})
        expect(page.locator(".card img")).to_have_count(3)
        assert first_page(page) != without
    page.get_by_label("Name of card no. 1 in Family").fill("Mamma")
    expect(page.get_by_text("lost touch")).to_be_visible()

    with serving(url.rstrip("/").rpartition(":")[2]):
        page.reload()
        expect(page.get_by_label("Name of card no. 1 in Family")).to_have_value("Mamma")
        with_photos = first_page(page)
        name, data = download(page, "Save")
        assert len(unzipped(data)) == 4
        page.get_by_role("button", name="Start again").click()
        expect(page.locator(".card")).to_have_count(0)
        page.get_by_label("Open").set_input_files(upload(name, data))
        expect(page.locator(".card img")).to_have_count(3)
        page.locator(".tabs").get_by_text("Deck").click()
        assert first_page(page) == with_photos


DRAGGED = """photos => {
    const transfer = new DataTransfer();
    for (const bytes of photos) transfer.items.add(new File([new Uint8Array(bytes)], "photo.jpg"));
    return transfer;
}"""


def test_a_file_that_cannot_be_opened_is_explained_and_the_work_stays(page):
    page.get_by_label("Names").fill("Åse")
    page.get_by_label("Open").set_input_files(upload("easter.yaml", b"extends: <b>cabin</b>.yaml"))
    expect(page.get_by_role("alert")).to_contain_text("builds on the file “<b>cabin</b>.yaml”")
    expect(page.get_by_label("Names")).to_have_value("Åse")


@pytest.mark.parametrize(
    ("locale", "viewport", "title"), [("nb-NO", PHONE, "Våre egne"), ("en-GB", DESKTOP, "Our own")]
)
def test_axe_finds_nothing_and_nothing_is_wider_than_the_window(visit, url, locale, viewport, title):
    page = visit(url, locale, viewport)
    expect(page.locator("h1")).to_contain_text(title)
    make_endless(page)
    page.fill("[name='note.0.text']", "A note")
    page.check("[name='note.0.stance'][value=beside]")
    page.check("[name='rule.winner'][value=most_points]")
    page.check("[name=deck][value=own]")
    expect(page.locator(".card")).to_have_count(32)
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()
    assert page.evaluate("document.documentElement.scrollWidth") <= viewport["width"]


def test_a_kit_as_html_fits_a_phone(browser):
    page = browser.new_page(viewport=PHONE)
    page.set_content(
        make_kit(verify(load(preset="finns-i-sjon")), BuildOptions(format="html")).files["kit.html"].decode()
    )
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    line, instruction = (page.locator(f".tally-cards {part}").first.bounding_box() for part in (".top .blank", ".sea"))
    assert line["width"] > 80
    assert line["y"] < instruction["y"]
    page.close()
