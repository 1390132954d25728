from scripts.options_page import PAGE, page


def test_the_reference_is_current():
    assert PAGE.read_text(encoding="utf-8") == page(), "run scripts/options_page.py"
