"""The bundled list. The words taken out are known here by their digests alone."""

import re

import pytest

from tools import build_word_list as build
from wordgames import load_words


def test_it_is_large_sorted_and_a_to_z():
    words = load_words()
    assert len(words) > 50_000
    assert list(words) == sorted(set(words))
    assert re.fullmatch("[a-z]+", "".join(words))


def test_no_removed_word_is_in_it():
    removed = build.read_removed()
    assert len(removed) > 500
    assert not removed & set(map(build.digest, load_words()))


def test_letters_and_their_plurals_are_not_words():
    words = load_words()
    assert [word for word in words if len(word) == 1] == ["a", "i"]
    assert not {"cs", "es", "ks", "brr"} & set(words)


def test_ordinary_words_that_filters_often_catch_are_kept():
    ordinary = """analysis assassin assess basement beaver black button class cockpit cocktail
        cucumber escort gay grape hoe kumquat lesbian luster oxymoron peacock pimply raccoon
        scrape sextant shiitake spice therapist tinker title welfare"""
    assert set(ordinary.split()) - set(load_words()) == set()


def test_a_word_goes_with_its_inflections():
    assert {"hops", "hopped", "hopping", "hoppers"} <= build.inflections("hop")
    assert {"baked", "baking", "baker"} <= build.inflections("bake")
    assert {"tidies", "tidiest", "tidily", "tidiness"} <= build.inflections("tidy")
    assert build.classroom_words(["hop", "b", "cat"], {build.digest("hop")}) == ["cat"]


def test_the_copyright_notice_travels_with_it():
    notice = (build.DATA / "SCOWL-COPYRIGHT.txt").read_text(encoding="utf-8")
    assert "Copyright 2000-2018 by Kevin Atkinson" in notice


@pytest.mark.skipif(not build.SCOWL.is_dir(), reason="needs Debian's scowl package")
def test_it_is_what_the_script_builds():
    assert list(load_words()) == build.classroom_words(build.scowl_words(), build.read_removed())
