"""Each prediction's answer is worked out here, with the lesson's own functions."""

import re

import pytest

from tests.notebooks import sources
from wordgames import predict, trace
from wordgames.checking.compare import same
from wordgames.exercises import LESSONS, find_prediction
from wordgames.measure.calls.recorder import record_calls

ASKED = {
    question: lesson
    for lesson in LESSONS
    for question in re.findall(
        r'predict\("(.*?)", \.\.\.\)', "".join(sources.code(lesson, "student"))
    )
}

TRUTH = {
    "first-prediction": "min([25, 10, 50])",
    "wow-score": 'word_score("wow", [["o", 10], ["w", 42]])',
    "map-of-len": 'list(map(len, ["at", "bat", ""]))',
    "map-twice": '[list(lengths := map(len, ["at", "bat"])), list(lengths)][1]',
    "total-calls": "len(calls(total, [4, 1, 7]))",
    "return-order": "[c.result for c in sorted(calls(total, [4, 1, 7]), key=lambda c: c.ended)]",
    "subset-calls": "len(calls(subset_sum, 3, [2, 3]))",
    "biggest-first": "wordgames.greedy_change(6, [1, 3, 4]).count",
    "use-it-call": "calls(change, 7, [3, 5])[1].args",
    "dead-end-zero": "[globals().update(inf=0), change(6, [1, 3, 4])][1]",
    "change-calls": "len(calls(change, 2, [1, 2]))",
    "list-plus-pair": "[4] + [5, [3, 2]]",
    "append-result": "[3, 2].append(4)",
    "load-lose-it": "calls(best_load, 5, [4, 3, 2])[0].children[1].result",
    "same-call-twice": "[c.args for c in calls(change, 3, [1, 2])].count((1, [2]))",
    "outer-cache": '"same" if len(calls(cache(change), 48, tuple(us_coins))) == 2878 else "fewer"',
    "one-more-number": "round(subset_calls(9) / subset_calls(8))",
    "next-entry": "change_table(8, [1, 4, 5])[8]",
    "table-turns": "len([change_table(100, coins := Counted(us_coins)), coins.given][1])",
    "max-of-pairs": 'max([["ax", 9], ["tea", 3]])',
    "first-of-a-tie": 'max(["bat", "tree", "tab"], key=word_score)',
    "greedy-stuck": "greedy_count(6, [3, 4])",
    "no-nickel": "greedy_count(30, [1, 10, 25])",
    "hidden-count": 'still_hidden(["hello", "world"], "lo")',
    "true-answer": 'wordgames.fewest_letters("abc", ["aabbccc"], 3)',
    "skip-a-letter": 'fewest_letters("abcd", ["abbcccdddd"], 4)',
    "best-value-first": "packs_greedily(6, [[4, 9], [3, 6], [3, 6]], lambda i: i[1] / i[0])",
    "common-length": 'len(longest_common("planet", "paint"))',
    "edit-count": 'edit_distance("stone", "tones")',
}
TOOLS = """
import wordgames
from wordgames.course.lessons.on_your_own import packs_greedily
"""


class Counted:
    """Coins that keep a note of each one handed to a loop."""

    def __init__(self, coins):
        self.coins, self.given = coins, []

    def __iter__(self):
        self.given += self.coins
        return iter(self.coins)


def calls(function, *args):
    return record_calls(function, args).calls


def subset_calls(length):
    return trace(sources.names("02_thinking_recursively")["subset_sum"], 999, [1] * length).calls


def test_the_lessons_ask_every_question():
    assert ASKED.keys() == TRUTH.keys()
    assert len(ASKED) >= 20


@pytest.mark.parametrize("question", ASKED)
def test_the_answer_is_true_and_each_wrong_one_has_its_reply(question):
    names = sources.names(ASKED[question])
    exec(TOOLS, names)
    names.update(calls=calls, subset_calls=subset_calls, Counted=Counted)
    truth, prediction = eval(TRUTH[question], names), find_prediction(question)
    assert same(truth, prediction.answer)
    assert predict(question, truth).kind == "right"
    assert prediction.replies
    for wrong, reply in prediction.replies:
        card = predict(question, wrong)
        assert (card.kind, card.paragraphs[0]) == ("wrong", reply)
    assert prediction.why not in " ".join(str(predict(question, ...)).split())
