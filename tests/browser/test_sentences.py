"""Which sentences a page is sent."""

import json

import pytest

import web
from engine.language import words


@pytest.mark.parametrize("name", web._PAGES)
def test_a_page_gets_the_sentences_of_its_scripts_and_no_others_beside_the_cores(name):
    def sent(parts):
        return set(json.loads(web.asset(f"words/de/{parts}.json")[0])["words"])

    script = web._PAGES[name]
    places = {f"web/{module}" for module in web._modules(f"{script}.js")}
    used = {key for key, entry in words("de").entries.items() if places.intersection(entry.used_in)}
    assert sent(f"core+{script}") == used | sent("core")
