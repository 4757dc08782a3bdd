from wordgames import classic
from wordgames.classic import Dictionary, scrabbleScores


def test_change_comes_back_as_plain_lists():
    assert classic.change(48, [1, 5, 10, 25, 50]) == 6
    assert classic.giveChange(48, [1, 7, 24, 42]) == [2, [24, 24]]
    assert classic.giveChange(3, [2]) == [float("inf"), []]


def test_scoring():
    assert len(scrabbleScores) == 26 and scrabbleScores[16] == ["q", 10]
    assert classic.letterScore("c", scrabbleScores) == 3
    assert classic.wordScore("wow", [["o", 10], ["w", 42]]) == 94
    assert classic.wordsWithScore(Dictionary, scrabbleScores) == [
        ["a", 1], ["am", 4], ["at", 2], ["apple", 9], ["bat", 5], ["bar", 5], ["babble", 12],
        ["can", 5], ["foo", 6], ["spam", 8], ["spammy", 15], ["zzyzva", 39],
    ]  # fmt: skip


def test_racks_are_played_against_the_small_dictionary_in_its_order():
    assert classic.scoreList(iter("abrt")) == [["a", 1], ["at", 2], ["bat", 5], ["bar", 5]]
    assert classic.scoreList("fo?") == [["a", 0], ["foo", 5]]
    assert classic.bestWord(list("asmtp")) == ["spam", 8]
    assert classic.bestWord(list("gye")) == ["", 0]


def test_the_contest_class():
    assert classic.ScrabFortune().getMin("abc", ("aabbccc",), 3) == "ab"
