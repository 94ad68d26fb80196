import pytest

from tools.drivers.helpers import fce


@pytest.fixture(scope="module")
def contexts(browser):
    """With scripts and without. A page opens much faster in one that is already there."""
    return {scripts: browser.new_context(java_script_enabled=scripts) for scripts in (True, False)}


@pytest.fixture
def open_page(contexts, tmp_path):
    """Writes a page with fce and opens it. Any error or request of the page fails the test."""
    pages, complaints = [], []

    def opened(*arguments, size=None, scripts=True):
        assert fce(*arguments, "-o", tmp_path / "page.html").exit_code == 0
        page = contexts[scripts].new_page()
        if size:
            page.set_viewport_size(size)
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
