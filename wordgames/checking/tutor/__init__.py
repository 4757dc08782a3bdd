"""Find something true and useful to say of a wrong answer, for mistakes that nobody listed.

`source` finds the learner's definitions, and `neighbours` says which of them can be trusted.
`observe` notes what each part does on the `probes`, and `certain` finds the faults so proved.
`search` tries their fixes, the table's `edits`, pieces from `borrowing` and what `expressions`
finds, until the whole check passes. `progress` says how far the answer has got, `diagnosis`
chooses what to say, and `clues` tells it a step at a time.
"""
