"""Find where a failing answer goes wrong, for mistakes that nobody listed.

`source` finds the learner's definitions, and `copies` runs them away from the learner's own names.
`observe` notes what each part of them does, `edits` proposes small changes, and `search` tries
those until the whole check passes. `pointing` finds a line to look at even when none does.
"""
