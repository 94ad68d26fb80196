import pytest

from tests.helpers import fce


@pytest.fixture
def open_page(browser, tmp_path):
    """Writes a page with fce and opens it. Any error or request of the page fails the test."""
    pages, complaints = [], []

    def opened(*arguments, size=None, scripts=True):
        assert fce(*arguments, "-o", tmp_path / "page.html").exit_code == 0
        page = browser.new_page(viewport=size, java_script_enabled=scripts)
        page.on("console", lambda message: complaints.append(message.text))
        page.on("pageerror", complaints.append)
        page.on(
            "request", lambda asked: asked.is_navigation_request() or complaints.append(asked.url)
        )
        page.goto((tmp_path / "page.html").as_uri())
        pages.append(page)
        return page

    yield opened
    for page in pages:
        page.close()
    assert complaints == []
