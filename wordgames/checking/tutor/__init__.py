"""Find where a failing answer goes wrong, for mistakes that nobody listed.

`source` finds the learner's definitions, and `neighbours` says which of them can be trusted.
`observe` notes what each part does, `edits` proposes small changes, and `search` tries `versions`
with those until the whole check passes. `pointing` finds a line to look at even when none does.
"""
