from tests.notebooks.sources import calls, names

TRUTH = {
    "recall-03a-use-it": 'calls(names("03")["change"], 9, [2, 5])[1].args',
    "recall-03a-or": "False or (False or True)",
    "paths-to-eleven": "box_paths(11)",
    "handfuls-for-six": "wordgames.count_ways(6, [1, 2, 5])",
}


def test_change_meets_each_handful_once():
    for amount, coins in [(11, [3, 5]), (12, [1, 5, 10])]:
        paid = [call for call in calls(names("03")["change"], amount, coins) if call.args[0] == 0]
        assert len(paid) == names("03a")["count_ways"](amount, coins)


def test_the_pencils_have_more_paths_than_purchases():
    lesson = names("03a")
    assert [lesson["box_paths"](8), lesson["count_ways"](8, [3, 5])] == [2, 1]
    assert lesson["count_ways"](11, [3, 5]) == 1
