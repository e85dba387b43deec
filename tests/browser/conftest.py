from contextlib import closing

import pytest
from playwright.sync_api import sync_playwright

from tests.support.browser import Room, launch


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright, closing(launch(playwright)) as chromium:
        yield chromium


@pytest.fixture
def room(browser, own_hub):
    with closing(Room(browser, own_hub.port)) as screens:
        yield screens
