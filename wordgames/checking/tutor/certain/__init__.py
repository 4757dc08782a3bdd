"""Faults that need no mend to prove them. Each comes with its own fixes, which are tried first.

A finder takes one definition, with what was seen of it on the probes. Its message must be true of
the learner's code whatever the exercise is, and must not spell a fix out.
"""

from collections.abc import Mapping

from wordgames.checking.tutor.certain import classes, crashes, flow, lists, names, results, uncalled
from wordgames.checking.tutor.certain.fault import Certain
from wordgames.checking.tutor.code import Code
from wordgames.checking.tutor.setbacks import or_do_without

# Causes stand before their effects: a None is made before it is used, and used before it crashes.
FINDERS = [
    classes.faults_of_form,
    names.unknown_names,
    names.reused_names,
    uncalled.uncalled_functions,
    uncalled.called_too_soon,
    names.names_in_quotes,
    results.nones_kept,
    results.dropped_results,
    lists.items_as_places,
    lists.places_as_items,
    lists.shared_between_calls,
    lists.two_names_for_one,
    lists.changed_under_a_loop,
    flow.loops_that_never_turn,
    flow.loops_never_entered,
    flow.elses_of_loops,
    flow.unreachable_lines,
    flow.standstills,
    flow.memos_out_of_use,
    results.never_equal,
    results.half_comparisons,
    results.signs_after_equals,
    results.items_spread_out,
    results.swaps_that_overwrite,
    flow.resets_in_loops,
    names.values_never_used,
    names.loop_variables_used_after,
    results.missing_returns,
    crashes.explained,
    lists.changed_arguments,
]


def certain_faults(codes: Mapping[int, Code]) -> list[tuple[int, Certain]]:
    """Each with the place of its definition. Those that the failing example meets come first."""
    found = []
    for finder in FINDERS:
        with or_do_without():
            for place, code in codes.items():
                found += [(place, one._replace(fixes=list(one.fixes))) for one in finder(code)]

    def lateness(one: tuple[int, Certain]) -> tuple[bool, bool]:
        place, fault = one
        run = codes[place].first_failure(fault.node) if fault.run is None else fault.run
        return fault.is_a_symptom, bool(run)

    return sorted(found, key=lateness)
