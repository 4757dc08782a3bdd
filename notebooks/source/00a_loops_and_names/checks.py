from random import Random

from wordgames.authoring import Args, Exercise, Mistake, Prediction

from shared.word_cases import are_words, is_rack, is_word, some_words


def rack_and_tile(random: Random, size: int) -> Args:
    return list(some_words(random, size)[0]), random.choice("aest")


EXERCISES = [
    Exercise(
        id="vowel_count",
        cases=[("",), ("a",), ("b",), ("aa",), ("rhythm",), ("education",), ("banana",)],
        generate=lambda random, size: (some_words(random, size)[0],),
        valid=is_word,
        hints=[
            "Compare it with e_count. What does that loop go through?",
            "Each vowel should make the count one more than it was.",
            "The first gap is the word. The second is the old count, plus 1.",
        ],
    ),
    Exercise(
        id="with_tile",
        cases=[([], "a"), (["a"], "a"), (["t", "a"], "e")],
        generate=rack_and_tile,
        valid=lambda rack, tile: is_rack([*rack, tile]),
        hints=[
            "How many lists does the picture show? Which line was meant to make a second?",
            "bigger = rack gives the same list another name, so append changes the caller's list.",
            "Make bigger a copy of the rack, with list(rack).",
        ],
    ),
    Exercise(
        id="plurals",
        section="Building a list",
        cases=[([],), (["cat"],), (["cat", "cat"],), (["bus", "ox"],)],
        generate=lambda random, size: (some_words(random, size),),
        valid=are_words,
        mistakes=[
            Mistake(
                "returns-in-the-loop",
                "Only the first word has had its turn. A return ends the whole function at once. "
                "Where must it stand, so that the loop finishes first?",
                lambda words: [words[0] + "s"] if words else None,
                edits=["returns-too-soon"],
            )
        ],
        hints=[
            "Look at how initials was built. What came before the loop, and what came inside it?",
            'Start with an empty list. For each word, append word + "s" to that list.',
            "After the loop, return the new list. The return lines up with the for.",
        ],
    ),
]

PREDICTIONS = [
    Prediction(
        "skip-loop",
        '"at" and "ox" have two letters, and word[0] is the first letter of each.',
        [
            (["at", "ox"], "Those are the words that pass the test. What is appended for each?"),
            (["a", "b", "o"], "The append is under the if. Which words pass the test?"),
            (["a"], "The loop carries on to the end of the list."),
        ],
    ),
    Prediction(
        "skip-names",
        "append changed the one list that both names pointed to. Then + made a new list, and only "
        "second was pointed at that.",
        [
            ([1], "second = first makes no copy. How many lists are there when append runs?"),
            ([1, 2, 3], "append changes a list. Does + change one, or make a new one?"),
        ],
    ),
    Prediction(
        "skip-functions",
        "Inside twice, function is another name for double. So this is double(double(3)).",
        [
            (6, "That is the inner call. Its result is handed to the function again."),
            (9, "The second call is given 6, not 3."),
        ],
    ),
    Prediction(
        "return-in-the-loop",
        "The return is now inside the loop, so the function ends in the first turn, having seen "
        "one e. No other letter is looked at.",
        [
            (3, "A return ends the whole function at once. In which turn is it first reached?"),
            (0, "The if comes before the return. What is the first letter?"),
        ],
    ),
    Prediction(
        "who-sees-it",
        "rack and spare share the list that is changed. copy and longer each have their own.",
        [
            (1, "Follow the arrow from spare. Does another arrow end at that list?"),
            (3, "copy has the same letters as rack. Is it the same list?"),
            (4, "Count the lists in the picture. append changes only one of them."),
        ],
    ),
    Prediction(
        "another-measure",
        'This time measure is a name for e_count, which gives 0 for "quartz" and 2 for "eel".',
        [
            ("quartz", "That wins on length. Which function does measure stand for this time?"),
            (2, "That is what the winning word measures. What does winner return?"),
        ],
    ),
]
