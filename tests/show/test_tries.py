from xml.etree import ElementTree

import pytest

from wordgames import show

WORDS = ["at", "ate", "tea", "tee", "to", "zoo"]


def test_each_prefix_has_one_node_in_its_own_place_and_each_word_a_ring():
    root = ElementTree.fromstring(show.trie_picture(WORDS).svg())
    nodes = [group for group in root.iterfind(".//{*}g") if group.find("{*}text") is not None]
    assert [node.find("{*}text").text for node in nodes] == ["root", *"ateteaeozoo"]
    assert len({node.get("transform") for node in nodes}) == len(nodes)
    assert sum(len(node.findall("{*}circle")) == 2 for node in nodes) == len(WORDS)


def test_the_widget_steps_through_the_nodes_that_the_rack_reaches():
    panel = show.trie_widget("eat", WORDS)
    captions = [panel.steps.picture(step).caption for step in range(panel.steps.last + 1)]
    places = [caption.split(",")[0] for caption in captions[1:-1]]
    assert places == [f'At "{prefix}"' for prefix in ("a", "at", "ate", "t", "te", "tea")]
    assert "with a on the rack. It can go on with a." in captions[5]
    assert "visited 7 of the 12 nodes. Words found: at, ate and tea." in captions[-1]


@pytest.mark.parametrize(
    ("rack", "words", "said"),
    [
        ("a1", WORDS, "No tile shows '1'"),
        ("a" * 11, WORDS, "10 at most"),
        ("a", [], "1 to 14 words"),
        ("a", ["<b>"], "No tile shows '<'"),
    ],
)
def test_bad_typing_gets_a_sentence(rack, words, said):
    assert said in show.trie_widget(rack, words).problem


def test_the_trie_may_be_of_other_tiles():
    assert "nodes ñ, ñu, ch and che" in show.trie_picture(["ché", "ñu"], scores="es").alt
    panel = show.trie_widget(["c", "h", "e", "ñ", "?"], ["ché", "ñu", "chal"], scores="es")
    assert "Words found: ñu and che." in panel.picture.caption
